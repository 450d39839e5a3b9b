"""`tablebox judge`: replays a trace through the same code as live play."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from tablebox.commands.language import complain, say
from tablebox.errors import Refusal, cause_of
from tablebox.gobbit.heap import find_verdicts
from tablebox.slaps.contact import Edge
from tablebox.slaps.races import Race, find_races
from tablebox.slaps.trace import read_edges
from tablebox.units import MS, SECOND
from tablebox.words.text import Text

HEADING = f"{'race':>5}  {'at, s':>12}  hands"


def main(options: Namespace) -> None:
    group = _as_referee(options.config) if options.verdicts else find_races
    try:
        # A title line in another encoding does no harm, and a bad byte in a row is named there.
        file = options.file.open(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise Refusal(Text("{}: {}").format(options.file, cause_of(error))) from error

    def warn(warning: Text) -> None:
        complain(Text("{}: {}").format(options.file, warning))

    number = 0
    with file:
        try:
            edges = (edge for edge in read_edges(file, warn) if edge.seat not in options.without)
            for number, race in enumerate(group(edges), 1):
                print(_as_json(race) if options.json else _as_row(number, race))
        except Refusal as refusal:
            raise Refusal(Text("{}: {}").format(options.file, refusal)) from refusal
    if not number and not options.json:
        say(Text("No presses in this trace."))


def _as_referee(config: Path | None) -> Callable[[Iterable[Edge]], Iterator[Race]]:
    from tablebox.commands.places import read_settings

    return partial(find_verdicts, stands=read_settings(config).timings.verdict_ms * MS)


def _as_json(race: Race) -> str:
    return json.dumps(
        {"t_ns": race.t_ns, "order": race.order, "gaps_us": race.gaps_us, "tie": race.tie}
    )


def _as_row(number: int, race: Race) -> str:
    row = f"{number:>5}  {race.t_ns / SECOND:>12.3f}  {race}"
    return f"{HEADING}\n{row}" if number == 1 else row
