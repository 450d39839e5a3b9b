"""A few minutes of Гоббит for one learner, on the real rules with stacked decks."""

from dataclasses import replace
from typing import NamedTuple

from tablebox.engine.stage import Paused, Stage
from tablebox.gobbit.cards import card
from tablebox.gobbit.modes.dealer.round_loop import RoundLoop
from tablebox.gobbit.round import Round
from tablebox.gobbit.timing import SLOW_BEAT
from tablebox.gobbit.umpire import Umpire
from tablebox.gobbit.verdict import Outcome
from tablebox.gobbit.views.cues import GobbitCue
from tablebox.gobbit.views.dealer import Nudge
from tablebox.gobbit.views.races import Crowning
from tablebox.gobbit.views.rules import page
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.lifecycle.winning import celebrate
from tablebox.menus.picking import whose_button
from tablebox.menus.teaching import READY, WHO_LEARNS, explain, once_more
from tablebox.seats import SEATS, clockwise_after, opposite
from tablebox.units import SECOND
from tablebox.views.common import MenuEntry, Message
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text

ENTRY = MenuEntry(
    Symbol.BOOK, Text("Lesson", says="about-gobbit-lesson"), Text("Gobbit in 3 minutes")
)


class LessonStep(NamedTuple):
    """One rule to learn: its page, the cards that are then dealt, and what to do about them."""

    words: Text
    example: tuple[str | Picture, ...]  # cards by name, and what they do
    mine: str | None  # None: the learner is a ghost
    theirs: str  # with commas between, if there are several rivals
    goal: Outcome | None  # None: keep still


STEPS = (
    LessonStep(
        Text("A chameleon eats flies. See it? Slap!", says="teach-chameleon"),
        ("blue chameleon", GobbitSymbol.JAWS, "blue flies"),
        "blue chameleon",
        "blue flies",
        Outcome.ATE,
    ),
    LessonStep(
        Text("A snake eats a chameleon. Slap!", says="teach-snake"),
        ("yellow snake", GobbitSymbol.JAWS, "yellow chameleon"),
        "yellow snake",
        "yellow chameleon",
        Outcome.ATE,
    ),
    LessonStep(
        Text("Another colour? Do not slap!", says="teach-waiting"),
        ("red snake", Symbol.CROSS, "blue chameleon"),
        "red snake",
        "blue chameleon",
        None,
    ),
    LessonStep(
        Text("Being hunted? Slap to defend!", says="teach-defence"),
        ("red chameleon", GobbitSymbol.SHIELD, "red snake"),
        "red chameleon",
        "red snake",
        Outcome.DEFENDED,
    ),
    LessonStep(
        Text("A gorilla squashes its own colour. Slap!", says="teach-gorilla"),
        ("yellow gorilla", GobbitSymbol.SQUASH, "yellow snake"),
        "yellow gorilla",
        "yellow snake",
        Outcome.SQUASHED,
    ),
    LessonStep(
        Text("One fly of your colour is enough. Slap!", says="teach-two-colours"),
        ("yellow chameleon", GobbitSymbol.JAWS, "blue yellow flies"),
        "yellow chameleon",
        "blue yellow flies",
        Outcome.ATE,
    ),
    LessonStep(
        Text('Flies of all 3 colours? Slap and shout "Gobbit!"', says="teach-ritual"),
        ("blue flies", "red flies", "yellow flies"),
        "blue yellow flies",
        "red flies",
        Outcome.WON_RITUAL,
    ),
    LessonStep(
        Text("Four cards. Find your prey!", says="teach-four-cards"),
        ("blue snake", GobbitSymbol.JAWS, "blue chameleon"),
        "blue snake",
        "red flies,yellow chameleon,blue chameleon",
        Outcome.ATE,
    ),
    LessonStep(
        Text("No cards? You are a ghost: squash twins", says="teach-ghost"),
        (GobbitSymbol.GHOST, "red snake", "red snake"),
        None,
        "red snake,red snake",
        Outcome.SQUASHED_PAIR,
    ),
)
COLOURS = Text("Blue, red, yellow. Hunt only your own colour", says="teach-colours")


async def teach(stage: Stage) -> None:
    try:
        with stage.pausable():
            learner = await whose_button(stage, WHO_LEARNS, Symbol.CHILD, SEATS)
            await _explain(stage, learner, ("blue snake", "red snake", "yellow snake"), COLOURS)
            for step in STEPS:
                failures = 0
                while not await _try(stage, learner, step, failures):
                    failures += 1
                    await once_more(stage, learner)
            await celebrate(stage, Crowning(learner, Symbol.STAR, READY, names_winner=False))
    except Paused:
        pass  # a lesson is short, so pausing it is leaving it


async def _explain(stage: Stage, learner: int, names: tuple[str, ...], words: Text) -> None:
    await explain(stage, learner, replace(page(words, *names), seat=learner))


async def _try(stage: Stage, learner: int, step: LessonStep, failures: int) -> bool:
    """Plays one attempt at a lesson step, and returns whether the learner succeeded.

    After each failure the table waits longer, up to a limit. After two failures, the box also says
    when to slap.
    """
    await _explain(
        stage, learner, (*step.example, *([Symbol.HAND] if step.goal else [])), step.words
    )
    theirs, spare = step.theirs.split(","), [card("red gorilla")] * 4
    rivals = [opposite(learner)] if len(theirs) == 1 else clockwise_after(learner)
    decks = {seat: [card(name), *spare] for seat, name in zip(rivals, theirs, strict=False)}
    decks[learner] = [card(step.mine), *spare] if step.mine else []
    round_loop = RoundLoop(stage, Umpire(Round.arrange(decks, turn=learner), SLOW_BEAT))
    round_loop.ignored = set(SEATS) - {learner}
    last_beat = 2 * SLOW_BEAT * (1 + min(failures, 3) if step.goal else 1)
    earlier_cards = len(theirs) if step.mine else len(theirs) - 1
    for beat in (*[SLOW_BEAT // 2] * earlier_cards, last_beat):
        if failures > 1 or step.goal is Outcome.WON_RITUAL:  # the ritual would wait for ever
            round_loop.nudge = Nudge(learner, slap=beat == last_beat and step.goal is not None)
        round_loop.umpire.beat = beat
        round_loop.flip()
        if ruling := await round_loop.watch():
            await round_loop.show_verdict(ruling)
            deeds = ruling.verdict.deeds
            return any(deed.seat == learner and deed.outcome is step.goal for deed in deeds)
    if step.goal is None:
        stage.show(
            Message(learner, Symbol.YES, Text("Well waited!", says="waited-well")), [learner]
        )
        stage.announce(GobbitCue.WAITED_WELL, learner)
        await stage.linger(2 * SECOND)
    return step.goal is None
