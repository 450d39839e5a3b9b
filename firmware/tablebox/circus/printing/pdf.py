"""Writes the PDF: the poster cut into sheets, then a sheet of pieces."""

import io
from collections.abc import Iterable
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from fpdf import FPDF

from tablebox.circus.board import Board
from tablebox.circus.drawing.board import Label, Shape
from tablebox.circus.printing.cutouts import draw_cutouts
from tablebox.circus.printing.poster import draw_poster
from tablebox.circus.printing.sheets import MARGIN, UPRIGHT, plan_sheets
from tablebox.files import FileKind, write_output
from tablebox.render.vector.drawings import document
from tablebox.render.vector.font import FONT_FILE, WEIGHT, drawable
from tablebox.render.vector.palette import GREY
from tablebox.words.text import Text

PRINTED_BOARD = FileKind(Text("a printed board"), rb"%PDF-.*/BaseFont /MPDF[A-Z]{2}\+Nunito")
POINTS_PER_MM = 72 / 25.4
HALF_CAPITAL = 0.353  # of the font's size


def print_board(board: Board, out_path: Path) -> int:
    """Writes the board and its pieces as a PDF, and returns the number of sheets."""
    pdf = FPDF(unit="mm")
    pdf.set_title(board.name)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (path := Path(folder) / "Nunito.ttf").write_bytes(_font_of_one_weight())
        pdf.add_font("text", fname=path)
        write_output(out_path, _pages(pdf, board), PRINTED_BOARD)
    return pdf.pages_count


@cache
def _font_of_one_weight() -> bytes:
    """Makes a font file with a single weight from the variable font.

    fpdf2 could do this too, but it spends seconds on kerning that it then does not use.
    """
    with TTFont(FONT_FILE) as font:
        del font["GPOS"], font["GSUB"], font["GDEF"]
        instantiateVariableFont(font, {"wght": WEIGHT}, inplace=True).save(saved := io.BytesIO())
    return saved.getvalue()


def _pages(pdf: FPDF, board: Board) -> bytes:
    plan = plan_sheets(board)
    poster, tile = draw_poster(plan), plan.tile
    for row, column in product(range(plan.rows), range(plan.columns)):
        pdf.add_page(format=(plan.paper.real, plan.paper.imag))
        corner = complex(column * tile.real, row * tile.imag) - MARGIN * (1 + 1j)
        with pdf.rect_clip(MARGIN, MARGIN, tile.real, tile.imag):
            _draw(pdf, poster, corner, plan.paper)
        if plan.rows * plan.columns > 1:
            note = (
                f"Ряд / row {row + 1}, лист / sheet {column + 1}.  "
                "Срежьте поля и склейте встык / Trim the margins and tape edge to edge"
            )
            foot = complex(plan.paper.real / 2, plan.paper.imag - MARGIN + 2.2)
            _write(pdf, Label(note, foot, 2.8, GREY, tile.real), 0)
    pdf.add_page(format=(UPRIGHT.real, UPRIGHT.imag))
    _draw(pdf, draw_cutouts(board), 0, UPRIGHT)
    return bytes(pdf.output())


def _draw(pdf: FPDF, marks: Iterable[Shape | Label], corner: complex, paper: complex) -> None:
    """Draws the marks that fall on the current page, whose top left is at `corner`."""
    shapes, labels = [], []
    for mark in marks:
        reach = mark.radius if isinstance(mark, Shape) else mark.width
        offset = mark.centre - corner - paper / 2
        if abs(offset.real) < paper.real / 2 + reach and abs(offset.imag) < paper.imag / 2 + reach:
            if isinstance(mark, Shape):
                shapes.append(mark.svg)
            else:
                labels.append(mark)
    body = f'<g transform="translate({-corner.real} {-corner.imag})">{"".join(shapes)}</g>'
    pdf.image(io.BytesIO(document(body, paper).encode()), 0, 0, paper.real, paper.imag)
    for label in labels:
        _write(pdf, label, corner)


def _write(pdf: FPDF, label: Label, corner: complex) -> None:
    text = drawable(label.text)
    pdf.set_font("text", size=label.size * POINTS_PER_MM)
    size = label.size * min(1, label.width / max(pdf.get_string_width(text), 0.01))
    pdf.set_font("text", size=size * POINTS_PER_MM)
    pdf.set_text_color(label.colour)
    centre = label.centre - corner
    pdf.text(centre.real - pdf.get_string_width(text) / 2, centre.imag + size * HALF_CAPITAL, text)
