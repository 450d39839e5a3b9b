"""The circus's illustrated pages."""

from tablebox.circus.magician import Pair, Spell
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.views.common import MENU_PAGE, Illustration, MenuEntry, Topic
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

LION, TAMER, TO, BACK = Pair.LION, CircusSymbol.TAMER, Symbol.ARROW, CircusSymbol.BEHIND
PROP, TOKEN, TENT, HAT = CircusSymbol.PROP, CircusSymbol.TOKEN, CircusSymbol.TENT, CircusSymbol.HAT
MAGICIAN, DOT, FLAG = CircusSymbol.MAGICIAN, CircusSymbol.DOT, CircusSymbol.FLAG


def page(words: Text, *parts: str) -> Illustration:
    return Illustration(parts, words)


LAYING_OUT = (
    page(Text("One figure of your pair on the start", says="lay-start"), LION, TO, FLAG),
    page(Text("Its partner on any dot of the dark path", says="lay-partner"), TAMER, TO, DOT),
    page(Text("Props on the other dots. Keep your token", says="lay-props"), PROP, TO, DOT),
    page(
        Text("The box is the magician and both dice", says="lay-magician"),
        MAGICIAN,
        Symbol.DIE,
        Symbol.DIE,
    ),
)
HAT_STEP = page(Text("A hat? The magician moves. You stay put", says="rule-hat"), HAT, TO, MAGICIAN)
SPELL = page(
    Text("Back at the entrance, he casts a spell", says="rule-casting"), MAGICIAN, TO, TENT
)
HIT = page(
    Text("Hit? Go to your token, or else to start", says="rule-spell"), TOKEN, BACK, MAGICIAN
)
ARRIVING = page(
    Text("At the tent? Tap, tap and hold: the menu", says="how-to-arrive"),
    TENT,
    Symbol.TAP_TAP_HOLD,
)
GOAL = page(Text("The first to reach the tent wins", says="goal-of-circus"), LION, TO, TENT)
THROWS_BACK = page(
    Text("Each hat brings a spell nearer. It sends you back", says="guide-spell"), HAT, TO, MAGICIAN
)
GUIDE = (
    page(Text("First in wins, unless he is at the door", says="goal-of-companion"), LION, TO, TENT),
    page(
        Text("Set up your board. I am the dice and the magician", says="guide-companion"),
        MAGICIAN,
        Symbol.DIE,
        Symbol.DIE,
    ),
    THROWS_BACK,
    ARRIVING,
)
FULL_GUIDE = (
    GOAL,
    page(
        Text("The dark path is longer, but has props and partners", says="guide-paths"),
        CircusSymbol.MOON,
        PROP,
        TAMER,
    ),
    page(
        Text("A spell sends you back: to your prop or partner", says="guide-prop"),
        PROP,
        BACK,
        MAGICIAN,
    ),
    MENU_PAGE,
)

# A topic that takes more presses to reach has fewer pages, so that no page is over six away.
RULES = (
    Topic(
        MenuEntry(Symbol.DIE, Text("Moves", says="topic-moves"), Text("paths and cells")),
        (
            page(
                Text("The youngest starts. Then go clockwise", says="rule-order"),
                Symbol.CHILD,
                TO,
                Symbol.PERSON,
            ),
            page(
                Text("At a fork, take either path", says="rule-fork"),
                CircusSymbol.SUN,
                LION,
                CircusSymbol.MOON,
            ),
            page(
                Text("Never walk back, even to a missed fork", says="rule-forward"),
                Symbol.CROSS,
                BACK,
                LION,
            ),
            page(
                Text("Taken? Use the next free cell ahead or behind", says="rule-occupied"),
                BACK,
                Pair.JUGGLER,
                TO,
            ),
            HAT_STEP,
        ),
    ),
    Topic(
        MenuEntry(HAT, Text("Spells", says="topic-spells"), Text("who goes back?")),
        (
            SPELL,
            page(
                Text("His die shows a pair? That pair is hit", says="rule-pair-face"),
                MAGICIAN,
                TO,
                LION,
            ),
            page(
                Text("A sad face hits all. A smile hits nobody", says="rule-faces"),
                Spell.SAD,
                Spell.SMILE,
            ),
            HIT,
            page(
                Text("Still on your token? Stay where you are", says="rule-on-token"),
                LION,
                TOKEN,
                Symbol.YES,
            ),
            page(
                Text("Two who have met go back together", says="rule-both-back"),
                BACK,
                LION,
                TAMER,
            ),
        ),
    ),
    Topic(
        MenuEntry(
            PROP,
            Text("Props", context="a topic of the rules", says="topic-props"),
            Text("and your token"),
        ),
        (
            page(
                Text("You may take a prop. Leave your token there", says="rule-prop"),
                PROP,
                TO,
                TOKEN,
            ),
            page(
                Text("You may stop at a prop. Spare steps are lost", says="rule-stop-early"),
                LION,
                TO,
                PROP,
            ),
            page(
                Text("A new prop? Return the old one, move your token", says="rule-new-prop"),
                PROP,
                BACK,
                PROP,
            ),
        ),
    ),
    Topic(
        MenuEntry(TENT, Text("Tent", says="topic-tent"), Text("who wins?")),
        (
            page(
                Text("First in wins. Steps to spare are fine", says="rule-overshoot"),
                LION,
                TO,
                TENT,
            ),
            page(
                Text("The entrance counts as a step too", says="rule-entrance"), TO, MAGICIAN, TENT
            ),
            page(
                Text("Magician at the door? Go back to your token", says="rule-caught"),
                BACK,
                MAGICIAN,
                TENT,
            ),
        ),
    ),
    Topic(
        MenuEntry(
            TAMER,
            Text("Partner", context="a topic of the rules", says="topic-partner"),
            Text("the meeting"),
        ),
        (
            page(Text("Reach your partner? You must stop", says="rule-must-stop"), LION, TO, TAMER),
            page(
                Text("Return your prop, and move your token here", says="rule-partner"),
                LION,
                TAMER,
                TOKEN,
            ),
            page(
                Text("You cannot take another's partner", says="rule-own-partner"),
                Pair.JUGGLER,
                Symbol.CROSS,
                TAMER,
            ),
            page(
                Text("A pair may still take props on its way", says="rule-pair-props"),
                LION,
                TAMER,
                PROP,
            ),
        ),
    ),
)
ALONE = page(Text("You can win without your partner", says="rule-alone"), LION, TO, TENT)
COMPANION_RULES = (
    *RULES[:-1],
    # Full mode has an option that requires the partner, so this page is not among its rules.
    RULES[-1]._replace(pages=(*RULES[-1].pages, ALONE)),
    Topic(
        MenuEntry(FLAG, Text("Set-up", says="topic-set-up"), Text("how to lay it out")),
        (*LAYING_OUT, ARRIVING),
    ),
)
