"""The circus's illustrated pages."""

from tablebox.circus.magician import Pair
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.views.common import Illustration
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

LION, TO, BACK = Pair.LION, Symbol.ARROW, CircusSymbol.BEHIND

LAYING_OUT = (
    Illustration(
        (LION, TO, CircusSymbol.FLAG),
        Text("One figure of your pair on the start", says="lay-start"),
    ),
    Illustration(
        (CircusSymbol.TAMER, TO, CircusSymbol.DOT),
        Text("Its partner on any dot of the dark path", says="lay-partner"),
    ),
    Illustration(
        (CircusSymbol.PROP, TO, CircusSymbol.DOT),
        Text("Props on the other dots. Keep your token", says="lay-props"),
    ),
    Illustration(
        (CircusSymbol.MAGICIAN, Symbol.DIE, Symbol.DIE),
        Text("The box is the magician and both dice", says="lay-magician"),
    ),
    Illustration(
        (CircusSymbol.TENT, Symbol.HAND),
        Text("At the tent? Hold your button", says="how-to-arrive"),
    ),
)
RULES = (
    Illustration(
        (CircusSymbol.PROP, TO, CircusSymbol.TOKEN),
        Text("You may take a prop. Leave your token there", says="rule-prop"),
    ),
    Illustration(
        (CircusSymbol.PROP, BACK, CircusSymbol.PROP),
        Text("A new prop? Return the old one, move your token", says="rule-new-prop"),
    ),
    Illustration(
        (LION, CircusSymbol.TAMER, CircusSymbol.TOKEN),
        Text("Stop by your partner, and leave your token", says="rule-partner"),
    ),
    Illustration(
        (BACK, Pair.JUGGLER, TO),
        Text("Occupied? Take the free cell ahead or behind", says="rule-occupied"),
    ),
    Illustration(
        (CircusSymbol.TOKEN, BACK, CircusSymbol.MAGICIAN),
        Text("Hit? Go to your token, or else to start", says="rule-spell"),
    ),
    Illustration(
        (BACK, CircusSymbol.MAGICIAN, CircusSymbol.TENT),
        Text("Caught at the tent? Go to your token", says="rule-caught"),
    ),
)
