"""What the magician says. A screen has the few words, and his voice a line that is a little longer.

He boasts and sulks about himself. No line may frighten or mock a five-year-old.
"""

from tablebox.circus.magician import Pair
from tablebox.words.text import Text

OPENING = (
    Text("My ring!", says="magician-says-not-so-fast"),
    Text("You again?", says="magician-says-you-again"),
    Text("My tent!", says="magician-says-my-tent"),
    Text("Let's race!", says="magician-says-race"),
)
NEAR = (
    Text("One more step!", says="magician-says-one-more"),
    Text("So close!", says="magician-says-close"),
    Text("Wand, please!", says="magician-says-wand"),
    Text("Tiptoe, tiptoe", says="magician-says-tiptoe"),
    Text("My hat is ready", says="magician-says-hat"),
)
HIT = (
    Text("Ta-da!", says="magician-says-ta-da"),
    Text("What a trick!", says="magician-says-trick"),
    Text("Bravo, me!", says="magician-says-bravo"),
    Text("Enjoy the ride!", says="magician-says-ride"),
    Text("Clever me!", says="magician-says-clever"),
)
MISS = (
    Text("Oh, bother!", says="magician-says-bother"),
    Text("Wrong hat!", says="magician-says-wrong-hat"),
    Text("Not fair!", says="magician-says-unfair"),
    Text("I sneezed!", says="magician-says-sneeze"),
    Text("Oh, fine!", says="magician-says-sulk"),
)
CATCH = (
    Text("Here I am!", says="magician-says-peekaboo"),
    Text("Surprise!", says="magician-says-ticket"),
    Text("Closed for tea!", says="magician-says-closed"),
)
DEFEAT = (
    Text("How can it be?", says="magician-says-how"),
    Text("Oh, come in", says="magician-says-come-in"),
)
AT_THE_LEADER = {
    Pair.LION: Text("Slow down, lion!", says="magician-says-lion"),
    Pair.STRONGMAN: Text("Not for long!", says="magician-says-strongman"),
    Pair.ACROBAT: Text("Wait for me, acrobat!", says="magician-says-acrobat"),
    Pair.JUGGLER: Text("Wait, juggler!", says="magician-says-juggler"),
}
BY_KEY = {
    line.says: line
    for lines in (OPENING, NEAR, HIT, MISS, CATCH, DEFEAT, AT_THE_LEADER.values())
    for line in lines
}
