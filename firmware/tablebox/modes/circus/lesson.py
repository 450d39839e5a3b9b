"""The circus for one learner, with a tiny board and loaded dice."""

from typing import NamedTuple

from tablebox.chance import Chance
from tablebox.circus.board import Board
from tablebox.circus.game import Game
from tablebox.circus.magician import Face, M, Magician, Pair, Spell
from tablebox.circus.options import Kind
from tablebox.circus.paths import Loop
from tablebox.circus.state import Phase, Player
from tablebox.engine.stage import Paused, Stage
from tablebox.modes.circus.animator import CircusAnimator
from tablebox.modes.circus.shared import pick
from tablebox.modes.seating import whose_button
from tablebox.modes.teaching import READY, WHO_LEARNS, explain, once_more
from tablebox.modes.winning import celebrate
from tablebox.seats import SEATS
from tablebox.views.common import MenuEntry, Message, Victory
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

ENTRY = MenuEntry(Symbol.BOOK, Text("Lesson"), Text("learn the circus", says="about-circus-lesson"))


class Step(NamedTuple):
    picture: Symbol
    words: Text
    rolls: tuple[Face, ...]
    goal: Kind | None = None  # of the choice that it leads to


STEPS = (
    Step(Symbol.DIE, Text("Roll and walk", says="teach-roll"), (2,)),
    Step(Symbol.MOON, Text("Pick the moon", says="teach-fork"), (1,), Kind.DARK),
    Step(Symbol.STAR, Text("Take the prop", says="teach-prop"), (2,), Kind.STOP),
    Step(Symbol.PERSON, Text("Find your partner", says="teach-partner"), (3,)),
    Step(Symbol.HAT, Text("Beware of spells", says="teach-spell"), (2, M)),
)


async def teach(stage: Stage) -> None:
    try:
        with stage.pausable():
            learner = await whose_button(stage, WHO_LEARNS, Symbol.CHILD, SEATS)
            game = _new_game(learner)
            for step in STEPS:
                failures = 0
                while not await _try(stage, trial := game.clone(), step, failures):
                    failures += 1
                    await once_more(stage, learner)
                game = trial
            await celebrate(stage, Victory(learner, Symbol.STAR, READY, names_winner=False))
    except Paused:
        pass  # a lesson is short, so pausing it is leaving it


def _new_game(learner: int) -> Game:
    board = Board(name="Lesson", light=9, ring=2, dark=(Loop("A", 7, "3", "7", (2, 4, 6, 7)),))
    prop, partner = board.dots[:2]
    player = Player(learner, Pair.LION, partner=partner)
    magician = Magician(board.ring, 0)
    return Game(
        board, {learner: player}, learner, magician, Chance(0), phase=Phase.ROLL, props=[prop]
    )


async def _try(stage: Stage, game: Game, step: Step, failures: int) -> bool:
    """After one failure the right option has a hint. After two it is also offered first."""
    seat = game.turn
    await explain(stage, seat, Message(seat, step.picture, step.words))
    if M in step.rolls:  # put him one step from casting
        game.magician = Magician(game.board.ring, game.board.ring - 1)
    animator = CircusAnimator(stage, game, frozenset())
    for face in step.rolls:
        animator.ask_to_roll()
        await stage.press(stage.hands_for(seat))
        await animator.act(game.apply(face), game)
    if game.phase is Phase.SPELL:
        await animator.act(game.apply(Spell.LION), game)
    if step.goal is None:
        return True
    options = game.legal_actions()
    right = next(option for option in options if option.kind is step.goal)
    if failures > 1:
        options.sort(key=lambda option: option != right)
    index = await pick(
        stage, seat, len(options), lambda n: animator.offer(options, n, right if failures else None)
    )
    await animator.act(game.apply(options[index]), game)
    return options[index] == right
