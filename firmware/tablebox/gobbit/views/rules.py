"""Гоббит's illustrated pages."""

from tablebox.gobbit.cards import Back, card
from tablebox.gobbit.views.examples import BACKS, symbol_of
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.views.common import Illustration
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text

JAWS, SQUASH = GobbitSymbol.JAWS, GobbitSymbol.SQUASH


def page(words: Text, *parts: str | Picture) -> Illustration:
    """Cards are given by name."""
    return Illustration(tuple(p if isinstance(p, Picture) else card(p).face for p in parts), words)


def _back_page(back: Back) -> Illustration:
    words, example = BACKS[back]
    wheel = card("blue snake").face, JAWS, card("red chameleon").face
    return Illustration((symbol_of(back), *(example or wheel)), words)


LAYING_OUT = (
    page(
        Text("Share out all the cards, face down", says="lay-cards"),
        GobbitSymbol.DECK,
        Symbol.ARROW,
        Symbol.PERSON,
        Symbol.PERSON,
    ),
    page(Text("Flip your cards next to your button", says="lay-piles"), GobbitSymbol.TABLE),
    page(
        Text("One hand on the button, one on the pile", says="lay-hands"),
        GobbitSymbol.HAND_ON_BUTTON,
        GobbitSymbol.HAND_ON_PILE,
    ),
    page(
        Text("Won the round? Tap, tap, hold", says="lay-scoring"),
        GobbitSymbol.CHAMELEON,
        Symbol.ARROW,
        Symbol.STAR,
    ),
)
RULES = (
    page(
        Text("A chameleon eats flies of its colour", says="rule-chameleon"),
        *("blue chameleon", JAWS, "blue flies"),
    ),
    page(
        Text("A snake eats a chameleon of its colour", says="rule-snake"),
        *("red snake", JAWS, "red chameleon"),
    ),
    page(
        Text("A gorilla squashes anyone of its colour", says="rule-gorilla"),
        *("yellow gorilla", SQUASH, "yellow snake"),
    ),
    page(
        Text("Cover your pile first, and it goes under your deck", says="rule-defence"),
        *("red chameleon", GobbitSymbol.SHIELD, "red snake"),
    ),
    page(
        Text("A mistake? Your pile goes to the cemetery", says="rule-mistake"),
        *("red snake", Symbol.CROSS, "blue chameleon"),
    ),
    page(
        Text('"Gobbit!" The first hand takes the last one\'s pile', says="rule-ritual"),
        *("blue flies", "red flies", "yellow flies"),
    ),
    page(
        Text("No cards? You are a ghost: squash twins", says="rule-ghost"),
        *(GobbitSymbol.GHOST, "red snake", "red snake"),
    ),
    *map(_back_page, Back),
)
