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
from tablebox.commands.language import complain, in_their_language, translate_argparse
from tablebox.errors import Refusal, cause_of
from tablebox.home.games import GAMES, MODES
from tablebox.seats import SEATS
from tablebox.words.text import Text, joined

PROGRAM_FAULT = 70  # EX_SOFTWARE
DOCTOR_STEPS = ("system", "display", "die", "lamps", "buzzer", "buttons")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(Text("{}; see `{} --help`").format(message, self.prog))


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # the terminal may have no Cyrillic
    try:
        options = _parser().parse_args(arguments)
        status: int | None = import_module(f"tablebox.commands.{options.command}").main(options)
        sys.stdout.flush()
    except Refusal as refusal:
        complain(refusal)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.ENOSPC):
            complain(joined(": ", [*filter(None, [error.filename]), cause_of(error)]))
            return 2
        # Or Python would try to write the rest again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE:  # as after `| head`
            return 141
        complain(Text("cannot write the output: {}").format(cause_of(error)))
        return 2
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        fault = Text("a fault in the program, at {}, line {}: {}")
        complain(fault.format(Path(place.filename).name, place.lineno, repr(error)))
        return PROGRAM_FAULT
    return status or 0


def _screen_size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*([0-9]{3,4})\s*[xх×*]\s*([0-9]{3,4})\s*", text.lower())
    if not sides or not all(240 <= int(side) <= 4096 for side in sides.groups()):
        wrong = Text("{} is not like 800x480, with sides of 240 to 4096").format(repr(text))
        raise argparse.ArgumentTypeError(in_their_language(wrong))
    return int(sides[1]), int(sides[2])


def _parser() -> argparse.ArgumentParser:
    translate_argparse()
    told = in_their_language
    parser = _Parser(
        prog="tablebox", description=told(Text("Referees and runs Gobbit and Full Moon Circus."))
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"tablebox {__version__}",
        help=told(Text("show the version")),
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: Text, *, settings: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=told(purpose), description=told(purpose))
        if settings:
            sub.add_argument(
                "--config", type=Path, metavar="FILE", help=told(Text("the settings file"))
            )
        return sub

    run = command("run", Text("run the real box, on a Raspberry Pi"), settings=True)
    sim = command("sim", Text("play the box in a window"), settings=True)
    for sub in (run, sim):
        sub.add_argument(
            "--mode", choices=MODES, help=told(Text("skip the menu, with all four seats in"))
        )
        sub.add_argument(
            "--state-dir", type=Path, metavar="DIR", help=told(Text("where saves are kept"))
        )
        sub.add_argument(
            "--record", type=Path, metavar="FILE", help=told(Text("write the raw edges as CSV"))
        )
        sub.add_argument(
            "--seed", type=int, metavar="N", help=told(Text("repeat the same dice and deals"))
        )
    run.add_argument(
        "--service", action="store_true", help=told(Text("show bad settings on the OLED and go on"))
    )
    sim.add_argument(
        "--or-demo", action="store_true", help=told(Text("with no display, run the demo"))
    )

    demo = command("demo", Text("watch robots play every mode; needs no display"), settings=True)
    demo.add_argument("--seed", type=int, default=1, metavar="N")
    demo.add_argument("--gif", type=Path, metavar="FILE", help=told(Text("also film it")))
    demo.add_argument(
        "--wav", type=Path, metavar="FILE", help=told(Text("also write what a speaker would play"))
    )
    demo.add_argument(
        "--screen",
        type=_screen_size,
        metavar="WxH",
        help=told(Text("film a colour screen of this size")),
    )

    judge = command("judge", Text("replay a recorded trace and say who was first"), settings=True)
    judge.add_argument("file", type=Path, metavar="FILE")
    judge.add_argument(
        "--json", action="store_true", help=told(Text("one line of JSON for each race"))
    )
    judge.add_argument(
        "--verdicts", action="store_true", help=told(Text("group the hands as Referee mode does"))
    )
    judge.add_argument(
        "--without",
        type=int,
        choices=SEATS,
        action="append",
        default=[],
        metavar="SEAT",
        help=told(Text("leave out a seat that was not in the game")),
    )

    simulate = command("simulate", Text("let equal bots play many games"))
    simulate.add_argument("game", choices=[name for name, game in GAMES.items() if game.simulation])
    simulate.add_argument("--players", type=int, choices=(2, 3, 4), default=4)
    simulate.add_argument(
        "--games", type=int, default=1000, metavar="N", help=told(Text("at most 1,000,000"))
    )
    simulate.add_argument("--seed", type=int, default=1, metavar="S")
    for name, game in GAMES.items():
        group = simulate.add_argument_group(
            told(Text("for {}").format(name)), argument_default=argparse.SUPPRESS
        )
        for flag, keywords in game.simulation_flags.items():
            group.add_argument(flag, **{**keywords, "help": told(keywords["help"])})
    simulate.add_argument("--json", action="store_true")

    board = command("board", Text("make, export, check or print a circus board"))
    actions = board.add_subparsers(dest="action", required=True, metavar="ACTION")
    export = actions.add_parser("export", help=told(Text("write the built-in board's TOML")))
    new = actions.add_parser("new", help=told(Text("write a new board's TOML")))
    for writer in (export, new):
        where = told(Text("default: standard output"))
        writer.add_argument("-o", "--output", type=Path, metavar="FILE", help=where)
    new.add_argument("--length", choices=("short", "normal"), default="normal")
    new.add_argument(
        "--seed", type=int, metavar="N", help=told(Text("the same number gives the same board"))
    )
    actions.add_parser("check", help=told(Text("say whether a board can be played"))).add_argument(
        "file", type=Path, metavar="FILE"
    )
    drawing = actions.add_parser("print", help=told(Text("draw a board on A4 or US Letter sheets")))
    drawing.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help=told(Text("default: the built-in one"))
    )
    drawing.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")

    card = command("card", Text("have a card with Raspberry Pi OS Lite (64-bit) install the box"))
    card.add_argument(
        "folder", type=Path, metavar="FOLDER", help=told(Text("the card's boot drive, bootfs"))
    )

    doctor = command("doctor", Text("check a newly wired box and say what to fix"), settings=True)
    doctor.add_argument("--only", choices=DOCTOR_STEPS, help=told(Text("just this step")))
    doctor.add_argument(
        "--report", type=Path, metavar="FILE", help=told(Text("also write what a bug report needs"))
    )
    return parser
