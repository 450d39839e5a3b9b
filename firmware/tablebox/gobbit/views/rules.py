"""Гоббит's illustrated pages."""

from collections.abc import Iterable

from tablebox.gobbit.cards import Back, card
from tablebox.gobbit.views.examples import BACKS, symbol_of
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.views.common import MENU_PAGE, Illustration, MenuEntry, Topic
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text

JAWS, SQUASH = GobbitSymbol.JAWS, GobbitSymbol.SQUASH
DECK, TO = GobbitSymbol.DECK, Symbol.ARROW


def page(words: Text, *parts: str | Picture) -> Illustration:
    """Makes an illustrated page from words, pictures and the names of cards."""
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
        Text("Won the round? Tap, tap and hold: the menu", says="lay-scoring"),
        Symbol.STAR,
        Symbol.TAP_TAP_HOLD,
    ),
)
REFEREE_GUIDE = (
    page(
        Text("Share out the cards. The last with any wins", says="goal-of-referee"),
        DECK,
        TO,
        Symbol.CROWN,
    ),
    *LAYING_OUT[1:],
)
DEALER_GUIDE = (
    page(Text("Win cards. The last with any wins", says="goal-of-dealer"), DECK, TO, Symbol.CROWN),
    page(
        Text("A frame is a colour. Hunt only your own", says="teach-colours"),
        "blue snake",
        "red snake",
        "yellow snake",
    ),
    page(
        Text("Cards turn. At first I'll show when to slap", says="teach-flips"),
        DECK,
        TO,
        "yellow chameleon",
    ),
    MENU_PAGE,
)
HUNTING = Topic(
    MenuEntry(JAWS, Text("Hunting", says="topic-hunting"), Text("who eats whom?")),
    (
        page(
            Text("A chameleon eats flies of its colour", says="rule-chameleon"),
            "blue chameleon",
            JAWS,
            "blue flies",
        ),
        page(
            Text("A snake eats a chameleon of its colour", says="rule-snake"),
            "red snake",
            JAWS,
            "red chameleon",
        ),
        page(
            Text("A snake does not eat flies", says="rule-no-flies"),
            "red snake",
            Symbol.CROSS,
            "red flies",
        ),
        page(
            Text("A gorilla squashes anyone of its colour", says="rule-gorilla"),
            "yellow gorilla",
            SQUASH,
            "yellow snake",
        ),
        page(
            Text("Two-colour flies count as either colour", says="rule-two-colours"),
            "red chameleon",
            JAWS,
            "blue red flies",
        ),
        page(
            Text("You can cover your pile from a gorilla too", says="rule-gorilla-defence"),
            "red snake",
            GobbitSymbol.SHIELD,
            "red gorilla",
        ),
        page(
            Text("You may defend and attack at once", says="rule-both-hands"),
            "red snake",
            "red chameleon",
            "red flies",
        ),
        page(
            Text("You are the top card of your pile", says="rule-top-card"),
            Symbol.PERSON,
            TO,
            "blue snake",
        ),
    ),
)
PILES = Topic(
    MenuEntry(GobbitSymbol.CARDS, Text("Piles", says="topic-piles"), Text("where do they go?")),
    (
        page(
            Text("An eaten pile goes under the hunter's deck", says="rule-eaten"),
            JAWS,
            "red chameleon",
            TO,
            DECK,
        ),
        page(
            Text("A squashed pile goes to the cemetery", says="rule-squashed"),
            SQUASH,
            "yellow snake",
            TO,
            Symbol.CROSS,
        ),
        page(
            Text("Cover your pile first, and it goes under your deck", says="rule-defence"),
            "red chameleon",
            GobbitSymbol.SHIELD,
            "red snake",
        ),
        page(
            Text("A mistake? Your pile goes to the cemetery", says="rule-mistake"),
            "red snake",
            Symbol.CROSS,
            "blue chameleon",
        ),
        page(
            Text("No card comes back from the cemetery", says="rule-cemetery"),
            Symbol.CROSS,
            TO,
            DECK,
        ),
    ),
)
BY_THE_ORDER = (
    page(
        Text("Hunter or prey? The quicker hand wins", says="rule-duel"),
        "red snake",
        Symbol.HAND,
        "red chameleon",
    ),
    page(
        Text("First slap wrong? The next one counts", says="rule-next-place"),
        Symbol.CROSS,
        TO,
        Symbol.HAND,
    ),
)
RITUAL = Topic(
    MenuEntry(
        Symbol.HAND,
        Text("Ritual", context="a topic of the rules", says="topic-ritual"),
        Text("flies of all colours"),
    ),
    (
        page(
            Text("Flies of three colours? Everybody must slap", says="rule-all-slap"),
            "blue red flies",
            "yellow flies",
        ),
        page(
            Text('"Gobbit!" The first hand takes the last one\'s pile', says="rule-ritual"),
            "blue flies",
            "red flies",
            "yellow flies",
        ),
    ),
)
ON_THE_CEMETERY = page(
    Text("Slap your button, and cover the cemetery", says="rule-on-cemetery"),
    GobbitSymbol.HAND_ON_BUTTON,
    GobbitSymbol.HAND_ON_PILE,
)
GHOSTS = Topic(
    MenuEntry(GobbitSymbol.GHOST, Text("Ghosts", says="topic-ghosts"), Text("out of cards")),
    (
        page(
            Text("No cards? You are a ghost: squash twins", says="rule-ghost"),
            GobbitSymbol.GHOST,
            "red snake",
            "red snake",
        ),
        page(
            Text("Both piles go to the cemetery", says="rule-twins"),
            SQUASH,
            "red snake",
            "red snake",
        ),
        page(
            Text("Still got a pile? You're not a ghost yet", says="rule-not-ghost"),
            "blue snake",
            Symbol.CROSS,
            GobbitSymbol.GHOST,
        ),
    ),
)
POINTS = Topic(
    MenuEntry(
        Symbol.STAR,
        Text("Points", context="a topic of the rules", says="topic-points"),
        Text("who wins?"),
    ),
    (
        page(
            Text("The last one with cards wins the round", says="rule-round"), DECK, TO, Symbol.STAR
        ),
        page(
            Text("Winner gets 1 point, plus 1 per chameleon held", says="rule-points"),
            "yellow chameleon",
            TO,
            Symbol.STAR,
        ),
        page(
            Text("Deal again, up to the agreed score", says="rule-target"),
            Symbol.STAR,
            TO,
            Symbol.CROWN,
        ),
    ),
)


def _expert(backs: Iterable[Back]) -> Topic:
    entry = MenuEntry(
        GobbitSymbol.FLUTE,
        Text("Expert", context="a topic of the rules", says="topic-expert"),
        Text("only if you agree on it"),
    )
    words = Text("Cemetery's top card: its back is the rule", says="rule-backs")
    return Topic(entry, (page(words, DECK, TO, Symbol.BOOK), *map(_back_page, backs)))


# A topic that takes more presses to reach has fewer pages, so that no page is over six away.
DEALER_RULES = (HUNTING, PILES, RITUAL, GHOSTS, POINTS, _expert(Back))
REFEREE_RULES = (
    HUNTING,
    PILES._replace(pages=(*PILES.pages, *BY_THE_ORDER)),
    RITUAL._replace(pages=(*RITUAL.pages, ON_THE_CEMETERY)),
    GHOSTS,
    POINTS,
    _expert((Back.SURVIVAL, Back.FLUTE)),  # the other four are our reconstructions
    Topic(
        MenuEntry(DECK, Text("Set-up", says="topic-set-up"), Text("how to lay it out")),
        (
            *LAYING_OUT,
            page(
                Text("Whoever looks most like a fly starts", says="rule-starter"),
                "yellow flies",
                TO,
                Symbol.PERSON,
            ),
            page(
                Text("Take turns. Each new card goes on top", says="rule-turns"),
                DECK,
                TO,
                "blue snake",
            ),
            page(Text("Nobody may look at their deck", says="rule-no-peeking"), DECK, Symbol.CROSS),
        ),
    ),
)
