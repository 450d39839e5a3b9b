"""The few words that head the circus's views."""

from tablebox.circus.magician import Pair
from tablebox.circus.state import Phase
from tablebox.words.text import Text

PAIR_NAMES = {
    Pair.LION: Text("Lion"),
    Pair.STRONGMAN: Text("Strongman"),
    Pair.ACROBAT: Text("Acrobat"),
    Pair.JUGGLER: Text("Juggler"),
}
IN_THE_TENT = Text("In the tent!", says="inside")
WINNER = Text("Winner!", says="wins-circus")
CAUGHT = Text("Caught!", says="caught")
CAREFUL = Text("Careful!")
SPELL = Text("A spell!")
GO_BACK = Text("Go back!")
ALL_SAFE = Text("All safe!")
ON_TOKEN = Text("The token saves!", says="saved-by-token")
NOTHING_TO_LOSE = Text("Still on the start!", says="saved-by-start")
GRAB_A_PROP = Text("take a prop now", says="grab-a-prop")
CATCHES = Text("Guards")
AT_THE_DOOR = Text("the door")
STEPS = Text("{} step", "{} steps")
TO_A_SPELL = Text("to a spell")
WHERE_TO = Text("to your token,\nor else to start", says="where-to")
TO_TOKEN = Text("to token or start")
MAGICIAN = Text("Magician!")
PROPS_LAID = Text("Props")
PARTNER_WAITS = Text("Partner")
TOOK_PROP = Text("A prop!")
TOGETHER = Text("Together!")
QUESTIONS = {
    Phase.PARTNER: Text("Partner?", says="ask-partner-cell"),
    Phase.FORK: Text("Where?", says="ask-branch"),
    Phase.PROP: Text("Take it?", says="ask-prop"),
    Phase.SIDESTEP: Text("Occupied!", says="ask-sidestep"),
}
BAD_NEWS = (CAREFUL, GO_BACK, CAUGHT)
