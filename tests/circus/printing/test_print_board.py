"""The printed board: cells that never overlap and hold a token, on A4 or Letter."""

import unicodedata
from itertools import combinations

import msgspec
import pypdfium2
import pytest
from hypothesis import given, settings

from tablebox.circus.board import PROPS
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.drawing.board import CELL_RADIUS, PROP_PICTURES
from tablebox.circus.magician import M
from tablebox.circus.printing.cutouts import TOKEN_RADIUS
from tablebox.circus.printing.pdf import print_board
from tablebox.circus.printing.sheets import BANNER, plan_sheets
from tablebox.errors import Refusal
from tests.circus.boards import SMALL, boards, thousand_cells

WITHIN_A4_AND_LETTER = [595, 791]  # points. A4 is 595 by 842, and US Letter 612 by 792


def page_sizes(pdf: bytes) -> list[list[int]]:
    return [sorted(map(round, page.get_size())) for page in pypdfium2.PdfDocument(pdf)]


def test_the_built_in_board_takes_four_sheets_and_one_of_pieces(tmp_path):
    assert print_board(built_in_board(), tmp_path / "board.pdf") == 5
    pdf = (tmp_path / "board.pdf").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert page_sizes(pdf) == [WITHIN_A4_AND_LETTER] * 5
    assert len(PROP_PICTURES) == PROPS


@settings(max_examples=10, deadline=None)
@given(boards())
def test_on_any_board_cells_are_apart_on_the_paper_and_hold_a_token(board):
    plan = plan_sheets(board)
    points = [*plan.layout.points, *plan.layout.ring[1:]]
    assert min(abs(one - other) for one, other in combinations(points, 2)) > 2 * CELL_RADIUS
    assert CELL_RADIUS * plan.pitch > TOKEN_RADIUS
    for point in points:
        from_middle = (point - plan.middle) * plan.pitch
        assert abs(from_middle.real) + TOKEN_RADIUS < plan.size.real / 2
        assert abs(from_middle.imag) + TOKEN_RADIUS < (plan.size.imag - BANNER) / 2


@settings(max_examples=3, deadline=None)
@given(boards())
def test_any_board_prints(tmp_path_factory, board):
    path = tmp_path_factory.mktemp("print") / "board.pdf"
    sheets = print_board(board, path)
    assert page_sizes(path.read_bytes()) == [WITHIN_A4_AND_LETTER] * sheets


@pytest.mark.parametrize(
    "board",
    [
        pytest.param(thousand_cells(), marks=pytest.mark.slow),
        msgspec.structs.replace(SMALL, name="Ёлка (№1) \\ 🎪", die=(1, 2, M)),
    ],
    ids=["largest", "odd name and die"],
)
def test_extreme_boards_print(tmp_path, board):
    sheets = print_board(board, tmp_path / "board.pdf")
    assert page_sizes((tmp_path / "board.pdf").read_bytes()) == [WITHIN_A4_AND_LETTER] * sheets


def test_a_place_that_cannot_be_written_is_refused(tmp_path):
    with pytest.raises(Refusal, match="no such folder"):
        print_board(SMALL, tmp_path / "missing" / "board.pdf")


@pytest.mark.parametrize("name", ["Café & Їжак № 1", "Мои\u0306 цирк", "<b>A<3</b>"])
def test_the_name_and_every_cell_are_real_text(tmp_path, name):
    print_board(msgspec.structs.replace(SMALL, name=name), tmp_path / "board.pdf")
    pages = pypdfium2.PdfDocument(tmp_path / "board.pdf")
    text = " ".join(page.get_textpage().get_text_bounded() for page in pages)
    assert unicodedata.normalize("NFC", name) in text
    assert all(cell.label in text for cell in SMALL.cells[1:-1])
