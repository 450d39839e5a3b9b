"""The ring and the dice of the players' own set, from the buttons, the settings or a board."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

import msgspec

from tablebox.circus.board import Board
from tablebox.circus.magician import Dice, M, NumberFace, Spell
from tablebox.circus.views.companion import FaceOfDie, RingPage
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.stage import Stage
from tablebox.menus.menus import Command, choose, doing
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText

Face = NumberFace | Spell
WhichDie = Literal["die", "spell_die"]

RINGS = range(2, 13)
FACES: dict[WhichDie, Sequence[Face]] = {"die": (*range(1, 7), M), "spell_die": tuple(Spell)}
RING = Text("Ring", says="ask-ring")
CELLS = Text("{} cell", "{} cells")
CHANGE_A_FACE = Text("change a face")


def _parts(dice: object) -> dict[str, object]:
    """The ring and the two dice of a board, of the settings or of `Dice`, as a dict."""
    return {key: getattr(dice, key) for key in Dice.__struct_fields__}


def _change(stage: Stage, **parts: object) -> None:
    stage.memory.prefer(**{f"circus.{key}": value for key, value in parts.items()})


def dice_in_force(stage: Stage) -> Dice:
    return msgspec.convert(_parts(stage.memory.preferences.circus), Dice)


def commands(stage: Stage) -> list[Command]:
    """The entries that change the ring and each die."""
    ring = MenuEntry(CircusSymbol.TENT, RING, CELLS.format(dice_in_force(stage).ring))
    spells = MenuEntry(
        CircusSymbol.HAT, Text("Magician's die", says="ask-spell-die"), CHANGE_A_FACE
    )
    numbers = MenuEntry(Symbol.DIE, Text("Number die", says="ask-number-die"), CHANGE_A_FACE)
    return [
        Command(ring, partial(_change_ring, stage)),
        Command(spells, partial(_change_faces, stage, "spell_die")),
        Command(numbers, partial(_change_faces, stage, "die")),
    ]


def board_commands(stage: Stage, boards: Sequence[Board]) -> list[Command]:
    """The menu commands that copy the ring and the dice from a board.

    There is one for each board whose ring or dice differ from those in use.
    """
    title = Text("Dice from", says="about-dice-of-board")
    return [
        Command(
            MenuEntry(CircusSymbol.MAP, title, UserText(board.name)),
            doing(partial(_change, stage, **_parts(board))),
        )
        for board in boards
        if _parts(board) != _parts(dice_in_force(stage))
    ]


async def _change_ring(stage: Stage) -> None:
    pages = [RingPage(CELLS.format(ring), ring) for ring in RINGS]
    if (chosen := await choose(stage, pages, RINGS.index(dice_in_force(stage).ring))) is not None:
        _change(stage, ring=RINGS[chosen])


async def _change_faces(stage: Stage, die: WhichDie) -> None:
    """Asks which face to change and what it should show, until the players go back."""
    index: int | None = 0
    while True:
        faces: tuple[Face, ...] = getattr(dice_in_force(stage), die)
        places = [place for place in range(len(faces)) if _changes_of(faces, place, die)]
        pages = [FaceOfDie(Text("Which face?", says="ask-face"), faces, place) for place in places]
        if (index := await choose(stage, pages, index or 0)) is None:
            return
        changes, question = (
            _changes_of(faces, places[index], die),
            Text("To this?", says="ask-new-face"),
        )
        chosen = await choose(stage, [FaceOfDie(question, each, places[index]) for each in changes])
        if chosen is not None:
            _change(stage, **{die: changes[chosen]})


def _changes_of(faces: tuple[Face, ...], place: int, die: WhichDie) -> list[tuple[Face, ...]]:
    """Every die that can be made by changing the face at `place`.

    A number die must keep at least one number and one M.
    """
    changes = [(*faces[:place], f, *faces[place + 1 :]) for f in FACES[die] if f != faces[place]]
    return [each for each in changes if die == "spell_die" or 0 < each.count(M) < len(each)]
