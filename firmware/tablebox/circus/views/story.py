"""The views with which a circus game opens and ends."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from tablebox.circus.magician import Pair
from tablebox.circus.views.pairs import PLAY_ON
from tablebox.views.base import View
from tablebox.views.common import Ending, Victory
from tablebox.views.symbols import Picture
from tablebox.words.text import Text


@dataclass(frozen=True)
class Story(View):
    """A page of the opening: the performers on their way, or the magician who stands in it."""

    title: Text
    is_his: bool = False
    is_skippable: bool = field(default=True, kw_only=True)

    def _implied(self) -> Iterable[View]:
        return STORY


STORY = (
    Story(Text("The performers hurry to the tent", says="story-performers")),
    Story(Text("Nobody but me!", says="magician-says-story"), is_his=True),
    Story(Text("Who will get past him first?", says="story-question")),
)


@dataclass(frozen=True)
class WinningAct(Victory):
    """The winner performs in the ring. In Companion the box does not know her pair."""

    pair: Pair | None

    def _implied(self) -> Iterable[View]:
        bows = (Bow(each.faces) for each in self.upcoming if isinstance(each, Ending))
        return PLAY_ON, *bows


@dataclass(frozen=True)
class Bow(View):
    """Everybody takes a bow, and so does the magician."""

    title: ClassVar[Text] = Text("Bravo!", says="everybody-bows")
    faces: Mapping[int, Picture]  # Symbol.PERSON stands for whoever sits there
