"""The expert backs, each shown by an example."""

from dataclasses import dataclass
from typing import ClassVar

from tablebox.gobbit.cards import Back, Colour, Creature, Face
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.views.base import View
from tablebox.views.symbols import Picture
from tablebox.words.text import Text

Example = tuple[Face | Picture, ...]  # cards, with what they do to one another between them


def _face(creature: Creature, colour: Colour = Colour.YELLOW) -> Face:
    return Face(creature, (colour,))


FLIES, CHAMELEON, SNAKE, GORILLA = map(_face, Creature)

# Each back's meaning, and an example of what it newly allows.
BACKS: dict[Back, tuple[Text, Example]] = {
    Back.SURVIVAL: (
        Text("Hunt only other colours", says="survival"),
        (SNAKE, GobbitSymbol.JAWS, _face(Creature.CHAMELEON, Colour.BLUE)),
    ),
    Back.FLUTE: (
        Text("Flies eat chameleons, chameleons eat snakes", says="flute"),
        (FLIES, GobbitSymbol.JAWS, CHAMELEON),
    ),
    Back.FLY_FEAST: (
        Text("Snakes eat flies too", says="fly_feast"),
        (SNAKE, GobbitSymbol.JAWS, FLIES),
    ),
    Back.HAUNTING: (
        Text("Everyone may squash others' twins", says="haunting"),
        (SNAKE, GobbitSymbol.SQUASH, SNAKE),
    ),
    Back.EXPLODING_FLIES: (
        Text("Flies can't be eaten. They squash", says="exploding_flies"),
        (FLIES, GobbitSymbol.SQUASH, CHAMELEON),
    ),
    Back.COLOUR_WHEEL: (
        Text("Blue hunts red, red yellow, yellow blue", says="colour_wheel"),
        (),
    ),
}


def symbol_of(back: Back) -> GobbitSymbol:
    return GobbitSymbol[back.name]


@dataclass(frozen=True)
class NewBack(View):
    """The expert rule that has just come into force."""

    title: ClassVar[Text] = Text("New rule")
    back: Back

    @property
    def caption(self) -> Text:
        return BACKS[self.back][0]

    @property
    def example(self) -> Example:
        """An example of what the new rule allows.

        It is empty for the colour wheel, which is about colours and not cards.
        """
        return BACKS[self.back][1]
