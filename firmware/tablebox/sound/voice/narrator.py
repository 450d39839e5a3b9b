"""Speaks of whatever is on show, and drops what it was saying when that changes.

So the voice is never behind the game. A mode that wants a line heard to its end waits for it.
A question that nobody answers is asked once more, as a child may have missed it or cut it short.
"""

from collections import Counter, deque

from tablebox.sound.clips import lengths
from tablebox.sound.speaker import VOICE, Speaker
from tablebox.sound.voice.script import clips_of
from tablebox.sound.voice.speech import Speech, has_usual_buttons, speech
from tablebox.units import SECOND
from tablebox.views.base import Action, Scene
from tablebox.words.catalogues import Phrase

ASKS_AGAIN_AFTER = 15 * SECOND


class Narrator:
    """Queues the clips for the view on show, and plays them one after another."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker, self._volume = speaker, 1.0
        self._scene: Scene | None = None
        self._said: Speech = []
        self._waiting: deque[str] = deque()
        self._turns = Counter[str]()
        self._question: Speech = []
        self.clip_ends_at: int | None = None
        self.asks_again_at: int | None = None

    def narrate(self, scene: Scene | None, volume: float) -> None:
        before, self._scene, self._volume = self._scene, scene, volume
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
        self._question, self.asks_again_at = said + _menu_help(scene, None) if asks else [], None

    def hush(self) -> None:
        """After a press the next view is spoken of, even if it has the same words."""
        if self.clip_ends_at is not None:
            self._speaker.stop(VOICE)
        self._waiting.clear()
        self._said, self.clip_ends_at, self.asks_again_at = [], None, None

    def update(self, now: int) -> None:
        if self.clip_ends_at is not None and now >= self.clip_ends_at:
            self.clip_ends_at = None
        if self._scene and self._question and self.clip_ends_at is None and not self._waiting:
            self.asks_again_at = self.asks_again_at or now + ASKS_AGAIN_AFTER
            if now >= self.asks_again_at:
                self._say(self._question, self._scene)
                self._question, self.asks_again_at = [], None
        if self.clip_ends_at is None and self._waiting:
            self._speaker.play(VOICE, clip := self._waiting.popleft(), self._volume)
            self.clip_ends_at = now + lengths()[clip]

    def _say(self, phrases: Speech, scene: Scene) -> None:
        for phrase in phrases:
            if clips := clips_of(phrase, scene.language):
                self._waiting.append(clips[self._turns[phrase] % len(clips)])
                self._turns[phrase] += 1


def _menu_help(scene: Scene, before: Scene | None) -> Speech:
    """Said once, as a menu opens."""
    menu, last = scene.view.menu, before.view.menu if before else None
    if menu is None or (last and last.total == menu.total > 1):
        return []
    if scene.view.on_hold or not has_usual_buttons(scene.view):
        return []
    return [Phrase("how-to-browse") if menu.total > 1 else Phrase("how-to-agree")]
