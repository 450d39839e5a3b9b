"""The circus for one learner, with a tiny board and loaded dice."""

from typing import NamedTuple

from tablebox.chance import Chance
from tablebox.circus.board import Board
from tablebox.circus.game import Game
from tablebox.circus.magician import M, Magician, NumberFace, Pair, Spell
from tablebox.circus.modes.full.animator import CircusAnimator
from tablebox.circus.options import Kind
from tablebox.circus.paths import DarkLoop
from tablebox.circus.state import Phase, Player
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.stage import Paused, Stage
from tablebox.lifecycle.winning import celebrate
from tablebox.menus.picking import pick, whose_button
from tablebox.menus.teaching import READY, WHO_LEARNS, explain, once_more
from tablebox.seats import SEATS
from tablebox.views.common import MenuEntry, Message, Victory
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text

ENTRY = MenuEntry(Symbol.BOOK, Text("Lesson", says="about-circus-lesson"), Text("learn the circus"))


class LessonStep(NamedTuple):
    """One thing to learn: what is said first, and the loaded rolls that follow."""

    picture: Picture
    words: Text
    rolls: tuple[NumberFace, ...]
    goal: Kind | None = None  # of the choice that it leads to


STEPS = (
    LessonStep(Symbol.DIE, Text("Roll and walk", says="teach-roll"), (2,)),
    LessonStep(CircusSymbol.MOON, Text("Pick the moon", says="teach-fork"), (1,), Kind.DARK),
    LessonStep(Symbol.STAR, Text("Take the prop", says="teach-prop"), (2,), Kind.STOP),
    LessonStep(Symbol.PERSON, Text("Find your partner", says="teach-partner"), (3,)),
    LessonStep(CircusSymbol.HAT, Text("Beware of spells", says="teach-spell"), (2, M)),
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
    board = Board(name="Lesson", light=9, ring=2, dark=(DarkLoop("A", 7, "3", "7", (2, 4, 6, 7)),))
    prop, partner = board.dots[:2]
    player = Player(learner, Pair.LION, partner=partner)
    magician = Magician(board.ring, 0)
    return Game(
        board, {learner: player}, learner, magician, Chance(0), phase=Phase.ROLL, props=[prop]
    )


async def _try(stage: Stage, game: Game, step: LessonStep, failures: int) -> bool:
    """Plays one step of the lesson, and returns whether the learner got it right.

    After one failure the right option has a hint. After two it is also offered first.
    """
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
        stage,
        seat,
        len(options),
        lambda n, _: animator.offer(options, n, right if failures else None),
    )
    await animator.act(game.apply(options[index]), game)
    return options[index] == right
