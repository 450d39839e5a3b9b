"""The trace format: raw edges as CSV, in order of arrival."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from functools import partial
from itertools import islice
from typing import TextIO

from tablebox.errors import Invalid, Refusal
from tablebox.seats import SEATS
from tablebox.slaps.contact import CLOSED, OPEN, Edge
from tablebox.slaps.presses import STALL
from tablebox.units import MS
from tablebox.words.text import Text

HEADER = ",".join(Edge._fields) + "\n"
SEPARATORS = ",;\t| "
MAX_ROW_CHARS = 1000
MAX_TITLE_ROWS = 20
LOST_ROWS = "\0"
MAX_DIGITS = 19
IN_THOUSANDS = re.compile(r"\d{1,3}(?:[.,\s]\d{3}){2,5}")

Row = tuple[int, str]


def format_edges(edges: Iterable[Edge]) -> str:
    return "".join(f"{t_ns},{seat},{level}\n" for t_ns, seat, level in edges)


def read_edges(file: TextIO, warn: Callable[[Text], None]) -> Iterator[Edge]:
    """Streams the edges. A refusal names the row, counted as an editor counts lines.

    A last row that was cut short, as by a power cut, is left out with a warning.
    """
    rows = _rows(file)
    separator, columns = _find_header(rows)
    latest = dict.fromkeys(SEATS, 0)
    for number, line in rows:
        if line == LOST_ROWS:
            warn(
                Text("from row {} on it has only NUL bytes, as a power cut leaves it").format(
                    number
                )
            )
            return
        cells = _cells(line, separator)
        if not any(cells) or line.startswith("# "):
            continue
        if not line.endswith(("\n", "\r")) and _is_cut_short(cells, columns):
            warn(Text("row {} is cut short, as by a power cut, and is left out").format(number))
            return
        try:
            edge = _edge(cells, columns)
            if edge.t_ns < latest[edge.seat]:
                raise Invalid(Text("t_ns goes back in time for seat {}").format(edge.seat))
            if edge.t_ns < max(latest.values()) - STALL:
                raise Invalid(
                    Text("t_ns is over {} ms out of order; sort rows by t_ns").format(STALL // MS)
                )
        except ValueError as error:
            raise Refusal(Text("row {}: {}").format(number, error)) from error
        latest[edge.seat] = edge.t_ns
        yield edge


def _rows(file: TextIO) -> Iterator[Row]:
    lines = iter(partial(file.readline, MAX_ROW_CHARS + 1), "")
    for number, line in enumerate(lines, 1):
        if "\0" in line:
            if "\0" in line.rstrip("\0") or any(rest.strip("\0") for rest in lines):
                raise Refusal(
                    Text("row {}: not UTF-8 text; save it as CSV in UTF-8").format(number)
                )
            # The file system had made room for rows that never reached the card.
            yield from ((number, part) for part in (line.rstrip("\0"), LOST_ROWS) if part.strip())
            return
        if len(line) > MAX_ROW_CHARS:
            raise Refusal(Text("row {}: longer than {} characters").format(number, MAX_ROW_CHARS))
        if line.strip():
            yield number, line


def _find_header(rows: Iterator[Row]) -> tuple[str, list[str]]:
    for number, line in islice(rows, MAX_TITLE_ROWS):
        for separator in SEPARATORS:
            columns = [re.sub("[ -]", "_", cell.lower()) for cell in _cells(line, separator)]
            if set(columns) >= set(Edge._fields):
                if twice := [name for name in Edge._fields if columns.count(name) > 1]:
                    raise Refusal(Text("row {}: two columns are named {}").format(number, twice[0]))
                return separator, columns
    raise Refusal(Text("row 1: expected the header {}").format(HEADER.strip()))


def _cells(line: str, separator: str) -> list[str]:
    (cells,) = csv.reader([line.rstrip("\r\n")], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in cells]


def _is_cut_short(cells: list[str], columns: list[str]) -> bool:
    return not any(cells[max(map(columns.index, Edge._fields)) :])


def _edge(cells: list[str], columns: list[str]) -> Edge:
    if any(cells[len(columns) :]):
        raise Invalid(Text("{} values under {} columns").format(len(cells), len(columns)))
    named = dict(zip(columns, cells, strict=False))
    edge = Edge(*(_whole_number(name, named.get(name, "")) for name in Edge._fields))
    if edge.seat not in SEATS:
        raise Invalid(Text("seat must be 1 to 4, not {}").format(edge.seat))
    if edge.level not in (CLOSED, OPEN):
        raise Invalid(Text("level must be 0 or 1, not {}").format(edge.level))
    return edge


def _whole_number(name: str, cell: str) -> int:
    if not cell:
        raise Invalid(Text("{} is missing").format(name))
    if IN_THOUSANDS.fullmatch(cell):
        return int(re.sub(r"\D", "", cell))
    with suppress(InvalidOperation):
        number = Decimal(cell.replace(",", "."))
        sign, digits, exponent = number.as_tuple()
        # Three decimals could be a group of thousands.
        if isinstance(exponent, int) and not sign and exponent > -3 and len(digits) <= MAX_DIGITS:
            if exponent > 0:
                raise Invalid(
                    Text("{} is rounded, to {}: save the column with all its digits").format(
                        name, cell
                    )
                )
            if number == int(number):
                return int(number)
    raise Invalid(Text("{} must be a whole number, not {}").format(name, repr(cell[:40])))
