"""What is said for a view, as keys of the script. Each module here registers its game's views."""

import re
from functools import singledispatch

from tablebox.seats import NEAR, RIGHT
from tablebox.sound.voice.script import script
from tablebox.views.base import Action, Scene, View
from tablebox.views.common import (
    Joining,
    MenuEntry,
    Message,
    PlayerChoice,
    Seating,
    Standings,
    Victory,
    WhoIsIt,
)
from tablebox.views.words import Text, Words, translate

Speech = list[str]


@singledispatch
def speech(view: View, scene: Scene) -> Speech:
    """A view that is not registered is shown in silence."""
    return []


def lines_for(*texts: Words | None, prefix: str = "=") -> Speech:
    """The script's lines for a view's own words. It has none for words that need not be said."""
    keys = (prefix + re.sub(r"\d+", "#", text.en) for text in texts if isinstance(text, Text))
    return [key for key in keys if key in script()]


def has_usual_buttons(view: View) -> bool:
    """False once a stuck button has moved a menu's keys from the sides that the lines name."""
    agrees = view.buttons.get(NEAR) in (Action.YES, Action.HOLD)
    return agrees and all(s == RIGHT for s, does in view.buttons.items() if does is Action.NEXT)


@speech.register
def _entry(view: MenuEntry, scene: Scene) -> Speech:
    title = lines_for(view.title)
    numbers = re.findall(r"\d+", translate(view.title, "en")) if title else []
    return [
        *title,
        *numbers,
        *lines_for(view.caption),
        *_how_to_hold(view),
    ]


def _how_to_hold(view: View) -> Speech:
    return ["hold-to-agree"] if view.on_hold and has_usual_buttons(view) else []


@speech.register
def _message(view: Message, scene: Scene) -> Speech:
    return [*lines_for(view.title), *(["tap-to-go-on"] if view.buttons else [])]


@speech.register
def _victory(view: Victory, scene: Scene) -> Speech:
    named = lines_for(view.title, prefix="leader=")
    return [scene.players[view.seat].badge, *named] if named else lines_for(view.title)


@speech.register
def _standings(view: Standings, scene: Scene) -> Speech:
    if Action.SLAP in view.buttons.values():
        return ["referee-waits", "how-to-score"]
    if named := lines_for(view.title, prefix="leader="):
        return [*(scene.players[seat].badge for seat in view.leaders), *named]
    return [*lines_for(view.title), *_how_to_hold(view)]


@speech.register
def _joining(view: Joining, scene: Scene) -> Speech:
    if view.latest is None:
        return ["join"]
    return [
        scene.players[view.latest].badge,
        "joined",
        "hold-to-start" if view.may_start else "join",
    ]


@speech.register
def _seating(view: Seating, scene: Scene) -> Speech:
    return ["seating"]


@speech.register
def _players(view: PlayerChoice, scene: Scene) -> Speech:
    if view.changed is None:
        return ["who-needs-help" if view.of_help else "badges"]
    player = view.players[view.changed]
    if not view.of_help:
        return [player.badge]
    return [player.badge, "gets-help" if player.is_helped else "no-help"]


@speech.register
def _question(view: WhoIsIt, scene: Scene) -> Speech:
    if view.menu:
        return [*(scene.players[seat].badge for seat in view.seats), "is-it-this"]
    return lines_for(view.title)
