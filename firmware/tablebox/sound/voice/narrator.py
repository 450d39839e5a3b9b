"""Speaks of whatever is on show, and drops what it was saying when that changes.

So the voice is never behind the game. A mode that wants a line heard to its end waits for it.
What is routine is said only a few times in a game. But a question that nobody answers is asked in
full, once, since a child may have missed it, cut it short or forgotten what to do.
"""

from collections import Counter, deque
from collections.abc import Hashable, Iterable

from tablebox.sound.clips import lengths
from tablebox.sound.speaker import VOICE, Speaker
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


class Narrator:
    """Queues the clips for the view on show, and plays them one after another."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker, self._volume = speaker, 1.0
        self._scene: Scene | None = None
        self._said: Speech = []
        self._waiting: deque[str] = deque()
        self._turns = Counter[str]()
        self._told = Counter[Hashable]()  # in this game
        self._question: Speech = []
        self._has_asked_again = False  # since the last press or the last new view
        self.clip_ends_at: int | None = None
        self.asks_again_at: int | None = None

    def narrate(self, scene: Scene | None, volume: float) -> None:
        before, self._scene, self._volume = self._scene, scene, volume
        if scene and before and scene.game != before.game:
            self._told.clear()
        if scene and before and (scene.view, scene.language) == (before.view, before.language):
            return
        said = speech(scene.view, scene) if scene else []
        if scene is None or not said:
            self.hush()
            self._question = []
            return
        if said != self._said or (before and before.language != scene.language):
            self.hush()
            self._said = said
            self._say(said, scene)
        self._say(_menu_help(scene, before), scene)
        asks = set(scene.view.buttons.values()) - {Action.SLAP}
        self._question = said + _menu_help(scene, None) if asks else []
        self._has_asked_again, self.asks_again_at = False, None

    def hush(self) -> None:
        """Stops the voice, and forgets what it said.

        After a press, the next view is therefore spoken even if it has the same words.
        """
        if self.clip_ends_at is not None:
            self._speaker.stop(VOICE)
        self._waiting.clear()
        self._said, self.clip_ends_at = [], None
        self._has_asked_again, self.asks_again_at = False, None

    def update(self, now: int) -> None:
        if self.clip_ends_at is not None and now >= self.clip_ends_at:
            self.clip_ends_at = None
        is_silent = self.clip_ends_at is None and not self._waiting
        if self._scene and self._question and is_silent and not self._has_asked_again:
            self.asks_again_at = self.asks_again_at or now + ASKS_AGAIN_AFTER
            if now >= self.asks_again_at:
                self._say(self._question, self._scene, in_full=True)
                self._has_asked_again, self.asks_again_at = True, None
        if self.clip_ends_at is None and self._waiting:
            self._speaker.play(VOICE, clip := self._waiting.popleft(), self._volume)
            self.clip_ends_at = now + lengths()[clip]

    def _say(self, speech: Speech, scene: Scene, in_full: bool = False) -> None:
        for part in speech:
            if not isinstance(part, Sentence):
                self._queue([part], scene)
            elif in_full or self._told[part.key] < part.times:
                self._told[part.key] += 1
                self._queue(part.phrases, scene)

    def _queue(self, phrases: Iterable[Phrase], scene: Scene) -> None:
        for phrase in phrases:
            if clips := clips_of(phrase, scene.language):
                self._waiting.append(clips[self._turns[phrase] % len(clips)])
                self._turns[phrase] += 1


def _menu_help(scene: Scene, before: Scene | None) -> Speech:
    """Returns the spoken instructions for a menu that has just opened, or else nothing.

    They are said only a few times in a game, and only for a menu with the usual buttons.
    """
    menu, last = scene.view.menu, before.view.menu if before else None
    if menu is None or (last and last.total == menu.total > 1):
        return []
    if scene.view.on_hold or scene.view.labels or not has_usual_buttons(scene.view):
        return []
    return [
        at_most(INSTRUCTION, Phrase("how-to-browse") if menu.total > 1 else Phrase("how-to-agree"))
    ]
