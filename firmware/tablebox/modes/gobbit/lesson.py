"""A few minutes of Гоббит for one learner, on the real rules with stacked decks."""

from typing import NamedTuple

from tablebox.engine.stage import Paused, Stage
from tablebox.gobbit.cards import card
from tablebox.gobbit.round import Round
from tablebox.gobbit.timing import SLOW_BEAT
from tablebox.gobbit.umpire import Umpire
from tablebox.gobbit.verdict import Outcome
from tablebox.modes.gobbit.dealing import Dealing
from tablebox.modes.seating import whose_button
from tablebox.modes.teaching import READY, WHO_LEARNS, explain, once_more
from tablebox.modes.winning import celebrate
from tablebox.seats import SEATS, clockwise_after, opposite
from tablebox.units import SECOND
from tablebox.views.common import MenuEntry, Message, Victory
from tablebox.views.gobbit import GobbitCue, LessonPage, Nudge
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

ENTRY = MenuEntry(
    Symbol.BOOK, Text("Lesson"), Text("learn Gobbit in 3 minutes", says="about-gobbit-lesson")
)


class Step(NamedTuple):
    words: Text
    example: tuple[str | Symbol, ...]  # cards by name, and what they do
    mine: str | None  # None: the learner is a ghost
    theirs: str  # with commas between, if there are several rivals
    goal: Outcome | None  # None: keep still


STEPS = (
    Step(
        Text("A chameleon eats flies. See it? Slap!", says="teach-chameleon"),
        ("blue chameleon", Symbol.JAWS, "blue flies"),
        "blue chameleon",
        "blue flies",
        Outcome.ATE,
    ),
    Step(
        Text("A snake eats a chameleon. Slap!", says="teach-snake"),
        ("yellow snake", Symbol.JAWS, "yellow chameleon"),
        "yellow snake",
        "yellow chameleon",
        Outcome.ATE,
    ),
    Step(
        Text("Different frames? Do not slap!", says="teach-waiting"),
        ("red snake", Symbol.CROSS, "blue chameleon"),
        "red snake",
        "blue chameleon",
        None,
    ),
    Step(
        Text("Being hunted? Slap to hide!", says="teach-defence"),
        ("red chameleon", Symbol.SHIELD, "red snake"),
        "red chameleon",
        "red snake",
        Outcome.DEFENDED,
    ),
    Step(
        Text("A gorilla squashes all in its frame. Slap!", says="teach-gorilla"),
        ("yellow gorilla", Symbol.SQUASH, "yellow snake"),
        "yellow gorilla",
        "yellow snake",
        Outcome.SQUASHED,
    ),
    Step(
        Text("Half your frame is enough. Slap!", says="teach-two-colours"),
        ("yellow chameleon", Symbol.JAWS, "blue yellow flies"),
        "yellow chameleon",
        "blue yellow flies",
        Outcome.ATE,
    ),
    Step(
        Text("Flies in all 3 frames? Gobbit! Be first!", says="teach-ritual"),
        ("blue flies", "red flies", "yellow flies"),
        "blue yellow flies",
        "red flies",
        Outcome.WON_RITUAL,
    ),
    Step(
        Text("Four cards. Find your prey!", says="teach-four-cards"),
        ("blue snake", Symbol.JAWS, "blue chameleon"),
        "blue snake",
        "red flies,yellow chameleon,blue chameleon",
        Outcome.ATE,
    ),
    Step(
        Text("No cards? A ghost squashes twins!", says="teach-ghost"),
        (Symbol.GHOST, "red snake", "red snake"),
        None,
        "red snake,red snake",
        Outcome.SQUASHED_PAIR,
    ),
)
FRAMES = Text("Three frames. Hunt only in the same frame", says="teach-colours")


async def teach(stage: Stage) -> None:
    try:
        with stage.pausable():
            learner = await whose_button(stage, WHO_LEARNS, Symbol.CHILD, SEATS)
            await _explain(stage, learner, ("blue snake", "red snake", "yellow snake"), FRAMES)
            for step in STEPS:
                failures = 0
                while not await _try(stage, learner, step, failures):
                    failures += 1
                    await once_more(stage, learner)
            await celebrate(stage, Victory(learner, Symbol.STAR, READY, names_winner=False))
    except Paused:
        pass  # a lesson is short, so pausing it is leaving it


async def _explain(stage: Stage, learner: int, names: tuple[str, ...], words: Text) -> None:
    example = tuple(name if isinstance(name, Symbol) else card(name).face for name in names)
    await explain(stage, learner, LessonPage(example, words, learner))


async def _try(stage: Stage, learner: int, step: Step, failures: int) -> bool:
    """After each failure the table waits longer. After two, the box also says when to slap."""
    await _explain(
        stage, learner, (*step.example, *([Symbol.HAND] if step.goal else [])), step.words
    )
    theirs, spare = step.theirs.split(","), [card("red gorilla")] * 4
    rivals = [opposite(learner)] if len(theirs) == 1 else clockwise_after(learner)
    decks = {seat: [card(name), *spare] for seat, name in zip(rivals, theirs, strict=False)}
    decks[learner] = [card(step.mine), *spare] if step.mine else []
    dealing = Dealing(stage, Umpire(Round.arrange(decks, turn=learner), SLOW_BEAT))
    last_beat = 2 * SLOW_BEAT * (1 + min(failures, 3) if step.goal else 1)
    earlier_cards = len(theirs) if step.mine else len(theirs) - 1
    for beat in (*[SLOW_BEAT // 2] * earlier_cards, last_beat):
        if failures > 1 or step.goal is Outcome.WON_RITUAL:  # the ritual would wait for ever
            dealing.nudge = Nudge(learner, slap=beat == last_beat and step.goal is not None)
        dealing.umpire.beat = beat
        dealing.flip()
        if ruling := await dealing.watch():
            await dealing.tell(ruling)
            deeds = ruling.verdict.deeds
            return any(deed.seat == learner and deed.outcome is step.goal for deed in deeds)
    if step.goal is None:
        stage.show(
            Message(learner, Symbol.YES, Text("Well waited!", says="waited-well")), [learner]
        )
        stage.announce(GobbitCue.WAITED_WELL, learner)
        await stage.linger(2 * SECOND)
    return step.goal is None
