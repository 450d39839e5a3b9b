"""The `tablebox` command."""

import argparse
import errno
import io
import os
import re
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from tablebox import __version__
from tablebox.errors import Refusal
from tablebox.home.games import GAMES, MODES
from tablebox.seats import SEATS
from tablebox.words.text import printable

PROGRAM_FAULT = 70  # EX_SOFTWARE
DOCTOR_STEPS = ("system", "display", "die", "lamps", "buzzer", "buttons")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message}; see `{self.prog} --help`")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # the terminal may have no Cyrillic
    try:
        options = _parser().parse_args(arguments)
        status: int | None = import_module(f"tablebox.commands.{options.command}").main(options)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"tablebox: {refusal}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.ENOSPC):
            cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
            print(printable(f"tablebox: {cause}"), file=sys.stderr)
            return 2
        # Or Python would try to write the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:  # as after `| head`
            return 141
        print(f"tablebox: cannot write the output: {error.strerror}", file=sys.stderr)
        return 2
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(place.filename).name}, line {place.lineno}"
        print(
            printable(f"tablebox: a fault in the program, at {where}: {error!r}"), file=sys.stderr
        )
        return PROGRAM_FAULT
    return status or 0


def _screen_size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*([0-9]{3,4})\s*[xх×*]\s*([0-9]{3,4})\s*", text.lower())
    if not sides or not all(240 <= int(side) <= 4096 for side in sides.groups()):
        raise argparse.ArgumentTypeError(f"{text!r} is not like 800x480, with sides of 240 to 4096")
    return int(sides[1]), int(sides[2])


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="tablebox", description="Referees and runs Gobbit and Full Moon Circus.")
    parser.add_argument("--version", action="version", version=f"tablebox {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str, *, settings: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=purpose, description=purpose)
        if settings:
            sub.add_argument("--config", type=Path, metavar="FILE", help="the settings file")
        return sub

    run = command("run", "run the real box, on a Raspberry Pi", settings=True)
    sim = command("sim", "play the box in a window", settings=True)
    for sub in (run, sim):
        sub.add_argument("--mode", choices=MODES, help="skip the menu, with all four seats in")
        sub.add_argument("--state-dir", type=Path, metavar="DIR", help="where saves are kept")
        sub.add_argument("--record", type=Path, metavar="FILE", help="write the raw edges as CSV")
        sub.add_argument("--seed", type=int, metavar="N", help="repeat the same dice and deals")
    run.add_argument(
        "--service", action="store_true", help="show bad settings on the OLED and go on"
    )
    sim.add_argument("--or-demo", action="store_true", help="with no display, run the demo")

    demo = command("demo", "watch robots play every mode; needs no display", settings=True)
    demo.add_argument("--seed", type=int, default=1, metavar="N")
    demo.add_argument("--gif", type=Path, metavar="FILE", help="also film it")
    demo.add_argument(
        "--wav", type=Path, metavar="FILE", help="also write what a speaker would play"
    )
    demo.add_argument(
        "--screen", type=_screen_size, metavar="WxH", help="film a colour screen of this size"
    )

    judge = command("judge", "replay a recorded trace and say who was first", settings=True)
    judge.add_argument("file", type=Path, metavar="FILE")
    judge.add_argument("--json", action="store_true", help="one line of JSON for each race")
    judge.add_argument(
        "--verdicts", action="store_true", help="group the hands as Referee mode does"
    )
    judge.add_argument(
        "--without",
        type=int,
        choices=SEATS,
        action="append",
        default=[],
        metavar="SEAT",
        help="leave out a seat that was not in the game",
    )

    simulate = command("simulate", "let equal bots play many games")
    simulate.add_argument("game", choices=[name for name, game in GAMES.items() if game.simulation])
    simulate.add_argument("--players", type=int, choices=(2, 3, 4), default=4)
    simulate.add_argument("--games", type=int, default=1000, metavar="N", help="at most 1,000,000")
    simulate.add_argument("--seed", type=int, default=1, metavar="S")
    for name, game in GAMES.items():
        group = simulate.add_argument_group(f"for {name}", argument_default=argparse.SUPPRESS)
        for flag, keywords in game.simulation_flags.items():
            group.add_argument(flag, **keywords)
    simulate.add_argument("--json", action="store_true")

    board = command("board", "make, export, check or print a circus board")
    actions = board.add_subparsers(dest="action", required=True, metavar="ACTION")
    actions.add_parser("export", help="write the built-in board's TOML to standard output")
    new = actions.add_parser("new", help="write a new board's TOML to standard output")
    new.add_argument("--length", choices=("short", "normal"), default="normal")
    new.add_argument("--seed", type=int, metavar="N", help="the same number gives the same board")
    actions.add_parser("check", help="say whether a board can be played").add_argument(
        "file", type=Path, metavar="FILE"
    )
    drawing = actions.add_parser("print", help="draw a board on A4 or US Letter sheets")
    drawing.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="default: the built-in one"
    )
    drawing.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")

    doctor = command("doctor", "check a newly wired box and say what to fix", settings=True)
    doctor.add_argument("--only", choices=DOCTOR_STEPS, help="just this step")
    doctor.add_argument(
        "--report", type=Path, metavar="FILE", help="also write what a bug report needs"
    )
    return parser
