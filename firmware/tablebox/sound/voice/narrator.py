"""Speaks of whatever is on show, and drops what it was saying when that changes.

So the voice is never behind the game. A mode that wants a line heard to its end waits for it.
What is routine is said only a few times in a game. But a table that makes no progress is asked
again, and is told what to do. No tap cuts that advice short, or a child who taps and taps would
never hear it.
"""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator
from itertools import filterfalse
from typing import NamedTuple

from tablebox.sound.clips import lengths
from tablebox.sound.speaker import VOICE, Speaker
from tablebox.sound.voice.advice import advice, how_to_answer
from tablebox.sound.voice.script import clips_of
from tablebox.sound.voice.speech import (
    INSTRUCTION,
    Sentence,
    Speech,
    at_most,
    has_usual_buttons,
    speech,
)
from tablebox.units import SECOND
from tablebox.views.base import Action, Scene
from tablebox.words.catalogues import Phrase

ASKS_AGAIN_AFTER = 8 * SECOND


class Line(NamedTuple):
    """A clip that waits its turn, or is being played."""

    phrase: Phrase
    clip: str
    is_advice: bool = False


class Narrator:
    """Queues the clips for the view on show, and plays them one after another."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker, self._volume = speaker, 1.0
        self._scene: Scene | None = None
        self._said: Speech = []
        self._playing: Line | None = None
        self._waiting: deque[Line] = deque()
        self._turns = Counter[str]()
        self._told = Counter[Hashable]()  # in this game
        self._pages: set[Hashable] = set()  # of this wait, that have been on show
        self._may_ask_again = False  # once after each progress, and after each press
        self.clip_ends_at: int | None = None
        self.asks_again_at: int | None = None

    def narrate(self, scene: Scene | None, volume: float) -> None:
        before, self._scene, self._volume = self._scene, scene, volume
        if scene and before and scene.game != before.game:
            self._told.clear()
        if scene and before and (scene.view, scene.language) == (before.view, before.language):
            return
        if self._is_progress(scene, before):
            self._drop(lambda line: line.is_advice)
            self._may_ask_again, self.asks_again_at = True, None
        said = speech(scene.view, scene) if scene else []
        if scene is None or not said:
            return self._stop()
        if said != self._said or (before and before.language != scene.language):
            self._stop()
            self._said = said
            self._waiting += self._lines(said, scene)
        self._waiting += self._lines(_menu_help(scene, before), scene)

    def _is_progress(self, scene: Scene | None, before: Scene | None) -> bool:
        """Whether the table has got anywhere: to another question, or to a new page of a menu."""
        if not (scene and before and _wait_of(scene) and _wait_of(scene) == _wait_of(before)):
            self._pages.clear()
            return True
        self._pages.add(before.view.menu)
        return scene.view.menu not in self._pages

    def hush(self) -> None:
        """Stops the voice for a press, unless it is giving advice."""
        self._may_ask_again = True
        self._stop()

    def _stop(self) -> None:
        """Forgets what was said too, so that the next view is spoken even with the same words."""
        self._drop(lambda line: not line.is_advice)
        self._said = []

    def _drop(self, is_unwanted: Callable[[Line], bool]) -> None:
        if self._playing and is_unwanted(self._playing):
            self._speaker.stop(VOICE)
            self._playing = self.clip_ends_at = None
        self._waiting = deque(filterfalse(is_unwanted, self._waiting))

    def update(self, now: int) -> None:
        if self.clip_ends_at is not None and now >= self.clip_ends_at:
            self._playing = self.clip_ends_at = None
        if self._scene and self._may_ask_again and self.asks_again_at is None:
            self._may_ask_again = bool(_wait_of(self._scene))
            self.asks_again_at = now + ASKS_AGAIN_AFTER if self._may_ask_again else None
        elif self._scene and self.asks_again_at is not None and now >= self.asks_again_at:
            self._may_ask_again, self.asks_again_at = False, None
            self._ask_again(self._scene)
        if self._playing is None and self._waiting:
            self._playing = self._waiting.popleft()
            self._speaker.play(VOICE, self._playing.clip, self._volume)
            self.clip_ends_at = now + lengths()[self._playing.clip]

    def _ask_again(self, scene: Scene) -> None:
        """Says what to do. If all is quiet, the question comes first, for whoever has missed it."""
        lines = [*self._lines(advice(scene.view, scene), scene, is_advice=True)]
        last = lines[-1].phrase if lines else None
        if self._playing and self._playing.phrase == last:
            self._playing = self._playing._replace(is_advice=True)
            return
        if not (self._playing or self._waiting or Action.SLAP in scene.view.buttons.values()):
            asked = speech(scene.view, scene)
            sentences = (_phrases(s) for s in asked if not (isinstance(s, Sentence) and s.is_aside))
            question: Speech = [p for each in sentences if each[-1] != last for p in each]
            self._waiting += self._lines(question, scene)
        self._drop(lambda line: line.phrase == last)
        self._waiting += lines

    def _lines(self, speech: Speech, scene: Scene, is_advice: bool = False) -> Iterator[Line]:
        for part in speech:
            if isinstance(part, Sentence):
                if self._told[part.key] >= part.times:
                    continue
                self._told[part.key] += 1
            for phrase in _phrases(part):
                if clips := clips_of(phrase, scene.language):
                    yield Line(phrase, clips[self._turns[phrase] % len(clips)], is_advice)
                    self._turns[phrase] += 1


def _phrases(part: Phrase | Sentence) -> tuple[Phrase, ...]:
    return part.phrases if isinstance(part, Sentence) else (part,)


def _wait_of(scene: Scene) -> Hashable:
    """What stays the same while the box waits for one answer, or None if it waits for none."""
    view = scene.view
    if view.menu:
        return view.menu.total, *sorted(view.buttons)
    return (type(view), *view.buttons) if advice(view, scene) else None


def _menu_help(scene: Scene, before: Scene | None) -> Speech:
    """Returns the spoken instructions for a menu that has just opened, or else nothing.

    They are said only a few times in a game, and only for a menu with the usual buttons.
    """
    menu, last = scene.view.menu, before.view.menu if before else None
    if menu is None or (last and last.total == menu.total > 1):
        return []
    if scene.view.on_hold or scene.view.labels or not has_usual_buttons(scene.view):
        return []
    return [at_most(INSTRUCTION, how_to_answer(scene.view))]
