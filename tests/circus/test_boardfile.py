"""Board files as people type them: each loads, or is refused in one line."""

import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board, built_in_toml, find_boards, load_board
from tablebox.circus.magician import M, Spell
from tablebox.errors import Refusal
from tablebox.words.text import translate
from tests.circus.boards import SMALL

SMALL_TOML = """\
name = "Small"
light = 20

[dark]
A = { from = 5, to = 8, cells = 7, dots = [2, 4, 6] }
B = { from = 12, to = 15, cells = 6, dots = [2, 4, 6] }
"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("boards") / "mine.toml"

    def load(content: str | bytes) -> Board:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_board(path)

    return load


def test_the_exported_board_is_the_built_in_one(load):
    assert load(built_in_toml()) == built_in_board()


def test_the_example_in_the_docs_loads(load):
    page = (Path(__file__).parents[2] / "docs/boards.md").read_text(encoding="utf-8")
    assert load(re.findall(r"```toml\n(.*?)```", page, re.DOTALL)[0]).dots


@pytest.mark.parametrize(
    "content",
    [
        SMALL_TOML,
        "\ufeff" + SMALL_TOML,
        SMALL_TOML.replace("\n", "\r\n"),
        SMALL_TOML.upper().replace("SMALL", "Small"),
        SMALL_TOML.lower().replace("small", " Small "),
    ],
    ids=["clean", "bom", "crlf", "upper", "lower"],
)
def test_the_same_board_however_it_is_saved(load, content):
    assert load(content) == SMALL


def test_its_own_dice_in_any_case_and_the_name_of_its_file(load):
    dice = 'ring = 6\ndie = [1, 2, "M", "М"]\nspell_die = ["Sad", "SMILE"]'
    board = load(SMALL_TOML.replace('name = "Small"', dice))
    assert (board.name, board.ring, board.die) == ("mine", 6, (1, 2, M, M))
    assert board.spell_die == (Spell.SAD, Spell.SMILE)


def test_a_loop_may_branch_off_a_loop_and_have_a_cyrillic_name(load):
    board = load(SMALL_TOML + '"ж" = { from = "a3", to = "B2", cells = 2 }')
    fork = board.cells[board.find("A3")]
    assert [board.cells[way].label for way in fork.successors] == ["A4", "Ж1"]


SIDE_BY_SIDE = "".join(f"{name} = {{ from = 5, to = 8, cells = 1 }}\n" for name in "CDEFGH")
BACK_BY_WAY_OF_ANOTHER = (
    'C = { from = 16, to = "D2", cells = 1 }\nD = { from = 18, to = 16, cells = 2 }\n'
)
ISLAND = 'C = { from = "D1", to = 9, cells = 2 }\nD = { from = "C1", to = 9, cells = 2 }\n'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("from = 12, ", "", "loop B: cell B1 is unreachable: `from` is missing"),
        ("from = 12", "from = 20", "loop B: cell B1 is unreachable: 20 is the entrance"),
        ("from = 12", 'from = "C1"', "loop B: cell B1 is unreachable: there is no cell 'C1'"),
        ("[dark]\n", "[dark]\n" + ISLAND, "loop C: cell C1 is unreachable: no path"),
        ("to = 15", "to = 12", "loop B: a cycle"),
        ("to = 15", "to = 2", "loop B: a cycle"),
        ("to = 15", 'to = "B3"', "loop B: a cycle"),
        ("to = 15, ", "", "loop B: cell B6 is a dead end: `to` is missing"),
        ("to = 15", "to = 21", "loop B: cell B6 is a dead end: there is no cell 21"),
        ("[2, 4, 6]", "[2]", "too few dots: the loops have 2"),
        ("[2, 4, 6]", "[2, 4, 7]", "loop B: dot 7 is not among its cells, 1 to 6"),
        ("[2, 4, 6]", "[0, 4, 6]", "loop A: dot 0 is not among its cells, 1 to 7"),
        ("[2, 4, 6]", "[2, 2, 6]", "loop A: dot 2 is given twice"),
        ("light", "lihgt", "unknown key 'lihgt'; the keys here are ring, die,"),
        ("cells = 6", "cels = 6", "loop B: unknown key 'cels'"),
        ("cells = 6", "cells = 0", "loop B: cells: 0 will not do; it takes a whole number from 1"),
        ("B =", "B2 =", "loop B2: a loop's name is 1 to 3 letters"),
        ("B =", "BCDEF =", "loop BCDEF: a loop's name is 1 to 3 letters"),
        ("B =", "a = { from = 9, to = 11, cells = 1 }\nB =", "given twice"),
        ("[dark]\n", "[dark]\n" + BACK_BY_WAY_OF_ANOTHER, "loop D: a cycle"),
        ("Small", "x" * 41, "name: "),
        ("light = 20", 'light = 20\ndie = [10, "M"]', "die"),
        ("light = 20", f'light = 20\ndie = [{"5, " * 20}"M"]', "die"),
        ("B =", "ring = 6\nB =", "`ring` belongs above the line [dark]"),
        ("B =", "C = 6\nB =", "loop C: write C = {"),
        ("[dark]", "[[dark]]", "dark: write [dark]"),
        ("light = 20", "light = 988", "more than 1000 cells"),
        ("cells = 6", "cells = 9_000_000_000_000", "more than 1000 cells"),
        ("[dark]\n", "[dark]\n" + SIDE_BY_SIDE, "more than 6 loops run side by side"),
        ("light = 20", "light = 20\ndie = [1, 2]", "the magician never leaves"),
        ("light = 20", 'light = 20\ndie = ["M"]', "nobody ever moves"),
        (
            "light = 20",
            "light = 20\nring = 1",
            "ring: 1 will not do; it takes a whole number from 2 to 12",
        ),
        ("light = 20", "light = 900", "never end: cells B6 to 900 are 886 steps with no prop"),
        ("light = 20", 'light = 20\nring = 2\ndie = [1, "M"]\nspell_die = ["sad"]', "never end"),
        ("light = 20", 'light = 20\n"a\\nb" = 1', r"unknown key 'a\nb'"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(load, old, new, message):
    with pytest.raises(Refusal, match=r"mine\.toml: .*" + re.escape(message)) as refusal:
        load(SMALL_TOML.replace(old, new))
    assert re.search("[а-я]{3}", translate(refusal.value.cause, "ru"))
    assert not re.search(
        "недопустимое|Expected|unknown|loop | is ", translate(refusal.value.cause, "ru")
    )


def test_quoted_numbers_are_read(load):
    assert (
        load(re.sub(r"(?<=[ \[])(\d+)(?=[,\] \n])", r'"\1"', built_in_toml())).cells
        == built_in_board().cells
    )


def test_a_saved_board_is_checked_like_a_typed_one():
    saved = msgspec.json.encode(SMALL).replace(b'"to":15', b'"to":2')
    with pytest.raises(msgspec.ValidationError, match="cycle"):
        msgspec.json.decode(saved, type=Board)


def test_a_folder_gives_its_good_boards_and_why_the_others_are_not(tmp_path):
    (tmp_path / "good.TOML").write_text(SMALL_TOML)
    (tmp_path / "bad.toml").write_text("light = 3")
    (tmp_path / "._good.toml").write_bytes(b"\x00\x05")
    (tmp_path / "notes.txt").write_text("not a board")
    boards, (refusal,) = find_boards(tmp_path)
    assert boards == [SMALL]
    assert "bad.toml: too few dots" in str(refusal)
    assert find_boards(tmp_path / "missing") == ([], [])


TEXTS = ['"A3"', '"b6"', '"7"', '"M"', '"²"', '""', '"\\n"']
ODDITIES = ["[]", "[[1]]", "{}", "1.5", "nan", "true", "2024-01-01", "9" * 30, "0x" + "f" * 5000]
VALUES = st.integers(-1, 25).map(str) | st.sampled_from(TEXTS + ODDITIES)


@st.composite
def mistyped(draw: st.DrawFn) -> str:
    pieces = re.split(r'(\d+|"\w+"|\[[\d, ]+\])', 'ring = 4\ndie = [1, 5, "M"]\n' + SMALL_TOML)
    for _ in range(draw(st.integers(1, 3))):
        pieces[draw(st.sampled_from(range(1, len(pieces), 2)))] = draw(VALUES)
    text = "".join(pieces)
    if draw(st.booleans()):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.text(max_size=2)) + text[at + draw(st.integers(0, 12)) :]
    return text


@settings(max_examples=150, deadline=None)
@given(mistyped() | st.binary(max_size=40))
def test_anything_loads_or_is_refused_in_one_line(load, content):
    try:
        board = load(content)
    except Refusal as refusal:
        assert len(str(refusal).splitlines()) == 1
        assert "mine.toml" in str(refusal)
    else:
        assert msgspec.json.decode(msgspec.json.encode(board), type=Board) == board


def test_a_board_whose_dots_all_go_to_partners_is_not_for_four_unless_the_dice_are_kind(tmp_path):
    loops = "".join(
        f"{name} = {{ from = {at}, to = {at + 2}, cells = 1, dots = [1] }}\n"
        for name, at in zip("ABCD", (14, 29, 44, 59), strict=True)
    )
    harsh = 'ring = 3\ndie = [1, 2, 3, 4, "M", "M"]\nspell_die = ["sad"]\n'
    path = tmp_path / "sparse.toml"
    path.write_text(f"light = 75\n{harsh}[dark]\n{loops}")
    assert load_board(path).most_players == 3
    assert "once the partners take the dots there" in str(load_board(path).why_endless(4))
    path.write_text(f"light = 75\n[dark]\n{loops}")
    assert load_board(path).most_players == 4


@pytest.mark.parametrize(("name", "label"), [("C", "С5"), ('"С"', "c5")])
def test_a_russian_and_a_latin_letter_that_look_alike_name_the_same_loop(tmp_path, name, label):
    loops = f"{name} = {{ from = 2, to = 9, cells = 6, dots = [1, 2, 3, 4] }}\n"
    loops += f'D = {{ from = "{label}", to = 10, cells = 1 }}'
    (path := tmp_path / "board.toml").write_text(f"light = 12\n[dark]\n{loops}", "utf-8")
    board = load_board(path)
    assert board.dark[1].leaves == f"{board.dark[0].name}5"


def test_a_board_may_go_right_up_to_the_stated_limits(load):
    text = SMALL_TOML.replace("Small", "x" * 40).replace("B =", "BCD =")
    board = load(f'die = [{"9, " * 19}"M"]\n' + text + SIDE_BY_SIDE.partition("\n")[2])
    assert (len(board.name), len(board.die), max(cell.lane for cell in board.cells)) == (40, 20, 6)
