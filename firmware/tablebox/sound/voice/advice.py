"""What the voice tells a table that makes no progress: which button to press, and how."""

from functools import singledispatch

from tablebox.sound.voice.speech import Speech, has_usual_buttons, name_at, phrases_of
from tablebox.views.base import Action, Scene, View
from tablebox.views.common import Joining, Standings, WhoIsIt
from tablebox.words.catalogues import Phrase

FOR_ACTIONS = {
    Action.CHOOSE: Phrase("how-to-choose"),
    Action.CHANGE: Phrase("seating"),
    Action.ROLL: Phrase("your-turn"),
}


@singledispatch
def advice(view: View, scene: Scene) -> Speech:
    """Returns what to do on this view, or nothing if the view waits for nobody."""
    if view.asks:
        return [name_at(view.asks, scene), Phrase("hold-if-so")]
    if view.menu:
        return [how_to_answer(view)] if has_usual_buttons(view) else []
    for seat, does in view.buttons.items():
        if does in FOR_ACTIONS:
            return [*[name_at(seat, scene)] * (len(view.buttons) == 1), FOR_ACTIONS[does]]
    return []


def how_to_answer(view: View) -> Phrase:
    if view.on_hold:
        return Phrase("hold-to-agree")
    if view.menu and view.menu.total > 1 and not view.labels:
        return Phrase("how-to-browse")
    return Phrase("how-to-agree") if view.tile else Phrase("how-to-go-on")


@advice.register
def _joining(view: Joining, scene: Scene) -> Speech:
    return [Phrase("hold-to-start") if view.may_start else Phrase("join")]


@advice.register
def _question(view: WhoIsIt, scene: Scene) -> Speech:
    return advice.dispatch(View)(view, scene) if view.menu else [*phrases_of(view.title)]


@advice.register
def _standings(view: Standings, scene: Scene) -> Speech:
    if Action.SLAP in view.buttons.values():
        return [Phrase("referee-waits"), Phrase("how-to-score")]
    return advice.dispatch(View)(view, scene)
