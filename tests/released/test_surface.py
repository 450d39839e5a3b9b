"""A program written against a release keeps working. Each test here is such a program."""

import json
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tablebox import cli, seats, units
from tablebox.chance import Chance
from tablebox.circus import bots, forecast
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.game import new_game
from tablebox.circus.magician import Pair
from tablebox.errors import Refusal
from tablebox.gobbit.cards import card
from tablebox.gobbit.round import Round
from tablebox.gobbit.umpire import Umpire
from tablebox.gobbit.verdict import Outcome
from tablebox.settings import Settings, load_settings
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.slaps.contact import Edge
from tablebox.slaps.races import find_races
from tablebox.storage import Store

EVERY_KEY = """
language = "en"
sound = false
pins = { backend = "lgpio", buttons = [5, 6, 13, 19], lamps = [17, 27, 22, 23], buzzer = 12,\
 display_reset = 25, display_dc = 24 }
display = { controller = "sh1106", bus = "spi", address = 0x3D, upside_down = true }
die = { rotate = 90, mirror = true, brightness = 9 }
timings = { beat_ms = 900, choice_ms = 700, dim_s = 11, sleep_s = 31 }
circus = { ring = 5, die = [1, "m"], spell_die = ["sad"] }
"""


def test_slaps_and_units():
    edges = [Edge(0, 3, 0), Edge(units.MS, 1, 0), Edge(80 * units.MS, 3, 1)]
    (race,) = find_races(edges)
    assert (race.order, race.gaps_us, race.tie) == ([3, 1], [0, 1000], False)


def test_gobbit():
    spare = [card("blue gorilla")]
    piles = {1: [card("red snake")], 3: [card("red chameleon")]}
    umpire = Umpire(Round.arrange({1: spare, 3: spare}, piles), 1600 * units.MS)
    umpire.appeared(0)
    umpire.press(1, 400 * units.MS)
    assert [(deed.outcome, deed.seat) for deed in umpire.close_race().deeds] == [(Outcome.ATE, 1)]


def test_circus_chance_and_seats():
    pairs = {seats.NEAR: Pair.LION, seats.opposite(seats.NEAR): Pair.JUGGLER}
    game = new_game(built_in_board(), pairs, seats.NEAR, Chance(1))
    table = forecast.solve(game.board, 2)
    while not game.in_the_tent:
        game.roll() if game.is_chance else game.apply(bots.choose(game, table))
    assert game.in_the_tent[0] in pairs


def test_every_settings_key_the_default_pins_and_errors(tmp_path):
    (path := tmp_path / "settings.toml").write_text(EVERY_KEY)
    settings, pins = load_settings(path), Settings().pins
    assert (settings.die.rotate, settings.timings.choice_ms, settings.circus.ring) == (90, 700, 5)
    assert (pins.buttons, pins.lamps, pins.buzzer) == ((5, 6, 13, 19), (17, 27, 22, 23), 12)
    assert (pins.display_reset, pins.display_dc) == (25, 24)
    path.write_text("langauge = 1")
    with pytest.raises(Refusal, match="langauge"):
        load_settings(path)


def test_storage(tmp_path):
    store = Store(tmp_path)
    assert store.load() == {}
    store.write({"mine": b"[1]"})
    assert Store(tmp_path).load() == {"mine": b"[1]"}


def test_the_command_its_json_and_its_statuses(tmp_path, capsys):
    (trace := tmp_path / "trace.csv").write_text("t_ns,seat,level\n1000000000,2,0\n")
    assert cli.main(["judge", str(trace), "--json"]) == 0
    race = {"t_ns": 1000000000, "order": [2], "gaps_us": [0], "tie": False}
    assert json.loads(capsys.readouterr().out) == race
    assert cli.main(["judge", str(tmp_path / "missing.csv")]) == 2


def test_a_rehearsal_and_its_bench(tmp_path):
    with closing(Rehearsal(Settings(), mode="referee", seed=1, store=Store(tmp_path))) as table:
        table.delays["OLED"] = units.MS
        before = table.bench.oled.glass().tobytes()
        table.slap(3)
        table.slap(1, after=180 * units.US)
        table.wait(10 * units.MS)
        bench = table.bench
        assert (bench.lamps, bench.held, bench.hertz) == ({3}, {1, 3}, 3136)
        assert bench.oled.glass().tobytes() != before
        assert bench.die.glass().getbbox()


EXAMPLES = re.findall(
    r"```python\n(.*?)```",
    (Path(__file__).parents[2] / "docs/architecture.md").read_text("utf-8"),
    re.DOTALL,
)


@pytest.mark.parametrize("number", range(4))
def test_each_example_in_the_manual_runs_as_a_program_and_ends_cleanly(number, tmp_path):
    assert len(EXAMPLES) == 4
    (tmp_path / "example.py").write_text(EXAMPLES[number], "utf-8")
    ran = subprocess.run([sys.executable, "example.py"], cwd=tmp_path, capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")
