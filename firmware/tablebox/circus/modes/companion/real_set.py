"""The ring and the dice of the players' own set, and where they were last told from.

They can be entered by the buttons, in the settings or in a board file. The box has no calendar, so
it keeps what each file said last time, and a file that now says something else is the latest.
"""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import msgspec

from tablebox.circus.board import Board
from tablebox.circus.magician import Dice, M, NumberFace, Spell
from tablebox.circus.views.companion import FaceOfDie, RingLength
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.menus import Command, agree, choose, doing
from tablebox.engine.stage import Stage
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText

Face = TypeVar("Face", bound=NumberFace | Spell)

DOCUMENT, SETTINGS = "circus-set", ""  # no board has an empty name
RINGS = range(2, 13)
NUMBER_FACES: tuple[NumberFace, ...] = (*range(1, 10), M)
NUMBER_DIE = Text("Number die", says="ask-number-die")
SPELL_DIE = Text("Magician's die", says="ask-spell-die")
ONE_SIDED = MenuEntry(
    Symbol.DIE, Text("Look again", says="die-one-sided"), Text("it needs a number and a hat")
)


class RealSet(msgspec.Struct):
    """The dice in force, and what the settings and each board said when they were last read."""

    dice: Dice = Dice()
    files: dict[str, Dice] = {}


def _plain(dice: object) -> Dice:
    """Only the ring and the dice, of a board or of the settings."""
    return msgspec.convert({key: getattr(dice, key) for key in Dice.__struct_fields__}, Dice)


def dice_in_force(stage: Stage) -> Dice:
    return (stage.memory.get(DOCUMENT, RealSet) or RealSet()).dice


def follow_files(stage: Stage, boards: Sequence[Board]) -> None:
    """A new file that has only the usual dice says nothing about the set, and changes nothing."""
    known = stage.memory.get(DOCUMENT, RealSet) or RealSet()
    files: dict[str, Dice] = {}
    for board in boards:  # two files may have one name
        twins = sum(name.startswith(f"{board.name}\n") for name in files)
        files[f"{board.name}\n{twins}"] = _plain(board)
    files[SETTINGS] = _plain(stage.settings.circus)
    changed = [dice for name, dice in files.items() if dice != known.files.get(name, Dice())]
    if changed:
        stage.memory.put(DOCUMENT, RealSet(changed[-1], known.files | files))


def set_commands(stage: Stage, boards: Sequence[Board]) -> list[Command]:
    """To enter the set by the buttons, or to take it from a board that has other dice."""
    dice = dice_in_force(stage)
    faces = " ".join(str(face).upper() for face in dice.die[:6]) + "…" * (len(dice.die) > 6)
    entry = MenuEntry(
        Symbol.DIE,
        Text("Your set", says="about-real-set"),
        Text("ring of {}").format(dice.ring),
        UserText(faces),
    )
    from_board = Text("Dice from", says="about-dice-of-board")
    return [
        Command(entry, partial(_enter, stage)),
        *(
            Command(
                MenuEntry(CircusSymbol.MAP, from_board, UserText(board.name)),
                doing(partial(_keep, stage, _plain(board))),
            )
            for board in boards
            if _plain(board) != dice
        ),
    ]


def _keep(stage: Stage, dice: Dice) -> None:
    known = stage.memory.get(DOCUMENT, RealSet) or RealSet()
    stage.memory.put(DOCUMENT, RealSet(dice, known.files))


async def _enter(stage: Stage) -> None:
    """The ring, and then six faces of each die. Each part is kept as soon as it is whole."""
    dice = dice_in_force(stage)
    ring = await choose(stage, [RingLength(n) for n in RINGS], RINGS.index(dice.ring))
    if ring is None:
        return
    _keep(stage, dice := msgspec.structs.replace(dice, ring=RINGS[ring]))

    numbers = list(dice.die if len(dice.die) == len(Dice().die) else Dice().die)
    while True:
        if not await _enter_faces(stage, NUMBER_DIE, numbers, NUMBER_FACES):
            return
        if 0 < numbers.count(M) < len(numbers):
            break
        await agree(stage, ONE_SIDED)
    _keep(stage, dice := msgspec.structs.replace(dice, die=tuple(numbers)))

    spells = list(dice.spell_die if len(dice.spell_die) == len(Spell) else Spell)
    if await _enter_faces(stage, SPELL_DIE, spells, tuple(Spell)):
        _keep(stage, msgspec.structs.replace(dice, spell_die=tuple(spells)))


async def _enter_faces(
    stage: Stage, title: Text, faces: list[Face], possible: Sequence[Face]
) -> bool:
    """Changes `faces`. Back goes to the face before, and from the first it gives False."""
    index = 0
    while 0 <= index < len(faces):
        pages = [
            FaceOfDie(title, (*faces[:index], face, *faces[index + 1 :]), index)
            for face in possible
        ]
        if (chosen := await choose(stage, pages, possible.index(faces[index]))) is None:
            index -= 1
        else:
            faces[index], index = possible[chosen], index + 1
    return index > 0
