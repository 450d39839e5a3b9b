"""Each diagnosis, against a bench that has that fault."""

import dataclasses
import sys
from functools import partial
from itertools import product

import pytest
from gpiozero.pins.pi import PiBoardInfo
from PIL import ImageOps

from tablebox import cli
from tablebox.commands.doctor import consult
from tablebox.doctor import report
from tablebox.doctor.checkup import STEPS, examine
from tablebox.doctor.findings import SIDES, CheckUp
from tablebox.errors import Refusal
from tablebox.render.die import draw_face
from tablebox.settings import DieSettings, DisplaySettings, Fitted, Pins, Settings
from tablebox.slaps.contact import Edge
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import DieFace
from tests.looking import watch

ENGLISH = Settings(language="en")


class Builder:
    """Answers by what the bench really shows, and presses the button that is asked for."""

    def __init__(
        self, mounted=lambda image: image, bounce=2 * MS, normally_closed=(), dead=(), pace=400 * MS
    ):
        self.pace = pace
        self.mounted, self.bounce = mounted, bounce
        self.normally_closed, self.dead = normally_closed, dead

    def sit_at(self, table):
        self.table, self.pitches = table, watch(table, lambda: table.bench.hertz)

    async def ask(self, stage, question, answers):
        await stage.sleep(SECOND)
        bench = self.table.bench
        if "line" in question.en:
            glass = bench.oled.glass()
            edges = [glass.crop((x, 0, x + 1, 64)).histogram()[255] for x in (0, 1, 126, 127)]
            seen = "yes" if edges == [64, 2, 2, 64] else "an edge is cut or snowy"
        elif "arrow" in question.en:
            glass = self.mounted(bench.die.glass()).tobytes()
            sides = [s for s in SIDES if glass == draw_face(DieFace("down", s)).tobytes()]
            seen = SIDES[sides[0]].en if sides else "no picture"
        elif "lamp" in question.en:
            seen = next((SIDES[seat].en for seat in bench.lamps), "none")
        else:
            seen = "yes" if any(self.pitches) else "no"
        return [answer.en for answer in answers].index(seen)

    def hear(self, line):
        for seat, side in SIDES.items():
            if f"Press the {side.en} " in line and seat not in self.dead:
                pin, down = self.table.bench.buttons[seat], int(seat in self.normally_closed)
                for press in range(1, 4):
                    start = self.table.now + press * self.pace
                    for after, flip in (
                        (0, 0),
                        (self.bounce // 2, 1),
                        (self.bounce, 0),
                        (120 * MS, 1),
                    ):
                        self.table.at(start + after, partial(pin.edge, start + after, down ^ flip))


@pytest.fixture
def check(power_on):
    def check(steps, builder=None, settings=ENGLISH, **faults):
        builder, check_ups = builder or Builder(), []

        async def program(box):
            check_ups.append(CheckUp(box, builder.ask, lambda line: builder.hear(line.en)))
            await box.stage.sleep(SECOND)
            await examine(check_ups[0], steps)

        table, _ = power_on(settings, program=program, **faults)
        builder.sit_at(table)
        table.wait_for(lambda: table.box.finished)
        return [fix.en for fix in check_ups[0].fixes], [note.en for note in check_ups[0].notes]

    return check


def close(seat):
    return lambda bench: bench.buttons[seat].edge(0, 0)


def test_a_sound_box_has_nothing_to_fix_and_its_bounce_is_measured(check):
    fixes, notes = check(STEPS)
    assert fixes == []
    assert "OLED: ssd1309 at 0x3C" in notes
    assert "The far button works; bounce 2.0 ms" in notes
    assert tuple(STEPS) == cli.DOCTOR_STEPS


def test_buses_that_are_off_or_slow_or_closed_to_the_user(check, tmp_path, monkeypatch):
    clock = tmp_path / "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"
    clock.parent.mkdir(parents=True)
    clock.write_bytes((100_000).to_bytes(4))
    (tmp_path / "dev").mkdir()
    (tmp_path / "dev/i2c-1").touch()
    monkeypatch.setattr("os.access", lambda *_: False)

    def rooted(bench):
        bench.machine = dataclasses.replace(bench.machine, root=tmp_path)

    off, closed, slow = check(["system"], before_power_on=rooted)[0]
    assert "dtparam=spi=on" in off
    assert "usermod -aG i2c" in closed
    assert "100 kHz" in slow


@pytest.mark.parametrize(
    ("built", "configured", "advice"),
    [
        (DisplaySettings(address=0x3D), DisplaySettings(), "set address = 0x3D"),
        (DisplaySettings(address=0x10), DisplaySettings(), "data on physical pin 3 (BCM 2)"),
        (DisplaySettings("sh1106"), DisplaySettings("ssd1306"), 'controller = "sh1106"'),
        (DisplaySettings("ssd1306"), DisplaySettings("sh1106"), 'controller = "ssd1306"'),
    ],
)
def test_the_oled(check, built, configured, advice):
    (fix,), _ = check(
        ["display"], settings=Settings(display=configured), wiring=Settings(display=built)
    )
    assert advice in fix


@pytest.mark.parametrize(("turn", "mirrored"), list(product((0, 90, 180, 270), (False, True))))
def test_the_advice_for_a_turned_or_mirrored_die_puts_it_right(check, turn, mirrored):
    def mounted(image):
        return (ImageOps.mirror(image) if mirrored else image).rotate(turn)

    die = DieSettings(rotate=90, mirror=True)
    for fix in check(["die"], Builder(mounted), Settings(die=die))[0]:
        words = fix.split()
        die = DieSettings(rotate=int(words[3]), mirror=words[7] == "true")
    assert check(["die"], Builder(mounted), Settings(die=die)) == ([], ["Die: the right way up"])


def on_a_pi(root, files, revision="c03114", **parts):
    def copy_it(bench):
        for path, text in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text)
        bench.machine.factory._info = PiBoardInfo.from_revision(int(revision, 16))
        bench.machine = dataclasses.replace(bench.machine, root=root, **parts)

    return copy_it


SOUND_PI = {
    "dev/i2c-1": "",
    "dev/spidev0.0": "",
    "usr/lib/aarch64-linux-gnu/libasound.so.2": "",
    "proc/mounts": "/dev/mmcblk0p2 / ext4 rw,noatime 0 0\n",
    "sys/class/hwmon/hwmon1/name": "rpi_volt\n",
    "sys/class/hwmon/hwmon1/in0_lcrit_alarm": "0\n",
}


@pytest.mark.parametrize(("revision", "says"), [("c03114", "enough"), ("902120", "cannot measure")])
def test_a_zeros_supply_is_never_called_good(check, tmp_path, revision, says):
    fixes, notes = check(["system"], before_power_on=on_a_pi(tmp_path, SOUND_PI, revision))
    assert fixes == []
    assert [says in note for note in notes if "Voltage" in note] == [True]


def test_faults_of_the_system_are_named(check, tmp_path, monkeypatch):
    files = {path.replace("libasound", "libc"): text for path, text in SOUND_PI.items()}
    files["proc/mounts"] = "overlayroot / overlay rw,relatime,lowerdir=/media/root-ro 0 0\n"
    monkeypatch.setattr("sys.maxsize", 2**31 - 1)
    bits, overlay, alsa = check(["system"], before_power_on=on_a_pi(tmp_path, files))[0]
    assert ("32-bit" in bits, "overlay" in overlay, "libasound2" in alsa) == (True,) * 3


def test_a_missing_spidev_is_not_blamed_on_the_wires(check, monkeypatch):
    def without_spidev(bench):
        buses = dataclasses.replace(bench.machine.buses, spidev=lambda: None)
        bench.machine = dataclasses.replace(bench.machine, buses=buses)

    monkeypatch.setattr("sys.path", [])
    monkeypatch.delitem(sys.modules, "spidev", raising=False)
    (fix,), _ = check(["die"], before_power_on=without_spidev)
    assert fix == "Python's spidev is missing: run sudo apt install python3-spidev"


def test_a_dark_die(check):
    (fix,), _ = check(["die"], Builder(mounted=lambda image: image.point(lambda _: 0)))
    assert "DIN on physical pin 19 (BCM 10)" in fix


def test_swapped_and_dead_lamps_and_a_silent_buzzer(check):
    fixes, _ = check(
        ["lamps", "buzzer"], wiring=Settings(pins=Pins(lamps=(27, 17, 22, 4), buzzer=16))
    )
    assert fixes[0] == (
        "The left lamp is wired to physical pin 11 (BCM 17): move it to physical pin 13 (BCM 27)"
    )
    assert "right lamp stays dark" in fixes[2]
    assert "physical pin 32 (BCM 12)" in fixes[3]


@pytest.mark.parametrize(
    ("builder", "faults", "advice"),
    [
        (
            Builder(dead=[2]),
            {"before_power_on": close(2)},
            "left button on physical pin 31 (BCM 6) is always closed",
        ),
        (
            Builder(normally_closed=[3]),
            {"before_power_on": close(3)},
            "far button on physical pin 33 (BCM 13) opens when pressed",
        ),
        (
            Builder(dead=[4]),
            {},
            "Nothing came from the right button: check its ground wire and physical pin 35",
        ),
        (
            Builder(),
            {"wiring": Settings(pins=Pins(buttons=(5, 6, 13, 26)))},
            "wired to physical pin 37 (BCM 26): move it to physical pin 35 (BCM 19)",
        ),
    ],
    ids=["stuck", "normally closed", "broken wire", "on a free pin"],
)
def test_one_faulty_button(check, builder, faults, advice):
    (fix,), notes = check(["buttons"], builder, **faults)
    assert advice in fix
    assert len(notes) == 3


def test_swapped_buttons(check):
    fixes, _ = check(["buttons"], wiring=Settings(pins=Pins(buttons=(6, 5, 13, 19))))
    assert fixes == [
        "The near button is wired to physical pin 31 (BCM 6): move it to physical pin 29 (BCM 5)",
        "The left button is wired to physical pin 29 (BCM 5): move it to physical pin 31 (BCM 6)",
    ]


def test_a_slow_presser_is_waited_for(check):
    assert check(["buttons"], Builder(pace=4 * SECOND))[0] == []


def test_a_worn_switch(check):
    fixes, _ = check(["buttons"], Builder(bounce=13 * MS))
    assert "bounces for 13.0 ms" in fixes[0]


def test_in_a_terminal_it_asks_and_ends_with_what_to_fix(power_on, monkeypatch, capsys):
    typed = iter(["what?", "2"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    table, _ = power_on(program=partial(consult, steps=["buzzer"], check_ups=[]))
    table.wait_for(lambda: table.box.finished)
    assert capsys.readouterr().out.splitlines()[-2] == "What to fix:"


def test_from_the_buttons_it_ends_even_if_none_works_any_more(power_on):
    table, robots = power_on(ENGLISH)
    robots.choose_setting("Check-up")
    table.wait_for(lambda: table.screen.words.en.startswith("What to fix:"), 9 * MINUTE)
    table.tap(1)
    assert table.screen.menu.number == 2
    table.tap(3)
    assert robots.sees("Check-up")


def test_from_the_buttons_a_normally_closed_one_is_named_and_asks_for_no_pause(power_on):
    starter = Settings(language="en", fitted=Fitted(False, False, False))
    table, robots = power_on(starter, before_power_on=close(2))
    builder = Builder(normally_closed=[2])
    builder.sit_at(table)
    robots.choose_setting("Check-up")
    table.wait_for(lambda: "Press the left " in table.screen.words.en)
    builder.hear(table.screen.words.en)
    table.wait_for(lambda: table.screen.words.en.startswith("What to fix:"))
    advice = watch(table, lambda: table.screen.words.en)
    table.tap(*[1] * (table.screen.menu.total - 1))
    assert any("from the NC terminal" in each for each in advice)


def test_a_starter_box_is_asked_nothing_about_parts_that_it_lacks(check):
    def no_die(bench):
        bench.die_wire.connected = False

    starter = Settings(fitted=Fitted(False, False, False))
    fixes, notes = check(STEPS, settings=starter, before_power_on=no_die)
    assert fixes == []
    assert sum("button works" in note for note in notes) == 4
    assert not any(part in note.lower() for note in notes for part in ("lamp", "die", "buzzer"))


def test_a_report_is_written_even_if_the_box_cannot_start_and_names_nobody(tmp_path, monkeypatch):
    def refuse(_):
        raise Refusal("cannot read /home/grandma/boards")

    monkeypatch.setattr("tablebox.commands.doctor.open_pi", refuse)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(report, "_log", lambda: ["Race: seat 2 first, said Маша"])
    config, file = tmp_path / "settings.toml", tmp_path / "report.txt"
    config.write_text('[pins]\nbuzzer = 4\n[names]\ncat = "Маша"', "utf-8")
    assert cli.main(["doctor", "--config", str(config), "--report", str(file)]) == 2
    text = file.read_text("utf-8")
    for wanted in ("gpiozero 2.", "pins.buzzer: BCM 4 (physical pin 7)", "cannot read", "Race:"):
        assert wanted in text
    assert not any(name in text for name in ("Маша", "grandma", str(tmp_path)))


def test_a_report_that_cannot_be_written_is_refused_before_any_question(
    tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert cli.main(["doctor", "--report", str(tmp_path / "no/report.txt")]) == 2
    assert "report.txt: there is no such folder" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("falls_open_ms", "advice"),
    [(25, "bounces for 25.0 ms"), (60, "made two presses 60.0 ms apart")],
)
def test_a_contact_that_falls_open_in_mid_press_is_named(check, falls_open_ms, advice):
    class WornSwitch(Builder):
        def hear(self, line):
            if "Press the right " not in line:
                return super().hear(line)
            for press in range(1, 4):
                start = self.table.now + press * SECOND
                levels = (0, 0), (15, 1), (15 + falls_open_ms, 0), (160, 1)
                self.table.send(Edge(start + ms * MS, 4, level) for ms, level in levels)

    (fix,), _ = check(["buttons"], WornSwitch())
    assert "right button on physical pin 35" in fix
    assert advice in fix


@pytest.mark.parametrize(
    "content",
    ['[names]\nMasha = "cat"', 'Masha = "cat"', 'language = "Masha\'s"', "[Masha]\n[Masha]"],
)
def test_a_report_has_no_word_from_a_broken_file(tmp_path, monkeypatch, capsys, content):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    (config := tmp_path / "Masha.toml").write_text(content)
    assert cli.main(["run", "--config", str(config)]) == 2
    logged = f"[ 9.1] tablebox[7]: {capsys.readouterr().err}"
    monkeypatch.setattr(report, "_log", lambda: [logged])
    assert cli.main(["doctor", "--config", str(config), "--report", str(tmp_path / "out")]) == 2
    text = (tmp_path / "out").read_text("utf-8")
    assert (text.count("a file is refused"), "masha" in text.lower()) == (2, False)


def test_from_the_buttons_of_an_installed_box_it_leaves_a_report(power_on, tmp_path, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    table, robots = power_on(ENGLISH)
    robots.choose_setting("Check-up")
    table.wait_for((tmp_path / "report.txt").exists, 20 * MINUTE)
    assert "FIX   Nothing came from the near button" in (tmp_path / "report.txt").read_text("utf-8")
