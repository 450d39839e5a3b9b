"""The record as results.csv, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Mapping

from tablebox.badges import BADGE_NAMES, Badge
from tablebox.home.games import MODES, mode_class
from tablebox.seats import SEATS
from tablebox.storage.declared import Entrant, Result
from tablebox.words.text import Text, Words, printable, translate

# Excel splits a row where the system's language does: at semicolons, if commas are decimal points.
SEPARATOR = Text("comma", context="between the columns of results.csv: comma or semicolon")
TRUTH_VALUES = ("true", "false", "истина", "ложь")
SEPARATORS = {"comma": ",", "semicolon": ";"}


def results_table(results: Iterable[Result], names: Mapping[Badge, str], language: str) -> bytes:
    """Makes a row for each game. The byte order mark tells Excel that the file is UTF-8."""

    def words(text: Words) -> str:
        return translate(text, language)

    called: dict[Badge | None, str] = {None: words(Text("Bot"))}
    called |= {badge: _as_text(names.get(badge) or words(BADGE_NAMES[badge])) for badge in Badge}
    modes = {name: words(mode_class(name).entry.title) for name in MODES}
    table = io.StringIO()
    rows = csv.writer(table, delimiter=SEPARATORS[words(SEPARATOR)])
    columns = [text.format(n) for n in SEATS for text in (Text("Player {}"), Text("Score {}"))]
    rows.writerow(map(words, (Text("Game"), Text("Mode"), Text("Winner"), *columns)))
    for number, result in enumerate(results, 1):
        by_seat: dict[int, Entrant] = {each.seat: each for each in result.entrants}
        cells = [
            cell
            for each in map(by_seat.get, SEATS)
            for cell in ((called[each.badge], each.score) if each else (None, None))
        ]
        mode = modes.get(result.mode) or _as_text(result.mode)
        rows.writerow([number, mode, called[result.winner.badge], *cells])
    return table.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Puts an apostrophe before a name that a spreadsheet might take for anything but text."""
    name = printable(name)
    is_plain = name[:1].isalpha() and not any(char.isdigit() or char in "=+@" for char in name)
    return name if is_plain and name.lower() not in TRUTH_VALUES else f"'{name}"
