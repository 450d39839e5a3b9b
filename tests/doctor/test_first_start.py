"""A new box's questions, answered by what its OLED, die, lamps and piezo really show."""

from itertools import product

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageOps

from tablebox.cli import main
from tablebox.commands import run
from tablebox.devices.box import Box
from tablebox.devices.hardware import open_hardware
from tablebox.doctor import first_start
from tablebox.errors import Refusal
from tablebox.precedence import Sources
from tablebox.render.die import draw_face
from tablebox.seats import FAR, LEFT, NEAR, SEATS
from tablebox.settings import ANSWERS, DieSettings, DisplaySettings, Fitted, Settings, keys_marked
from tablebox.simulator.bench import Bench
from tablebox.units import SECOND
from tablebox.views.base import DieFace
from tablebox.views.common import LanguageChoice
from tests.looking import watch

ALL, NONE = Fitted(), Fitted(False, False, False)


def mounted(image, turn, is_mirrored=False):
    return (ImageOps.mirror(image) if is_mirrored else image).rotate(turn)


def pointed_to(glass):
    arrows = {seat: draw_face(DieFace("down", seat)) for seat in SEATS}
    return next((s for s, arrow in arrows.items() if arrow.tobytes() == glass.tobytes()), None)


@pytest.fixture
def set_up(power_on):
    def set_up(chip="ssd1309", oled_turn=0, has=ALL, die=(0, False), known=(), address=0x3C):
        """The settings that the box ends with, and the taps that it took."""
        found, taps = [], 0

        async def program(box):
            await box.stage.sleep(SECOND)
            found.append(await first_start.ask_about_the_parts(box, known))

        wiring = Settings(display=DisplaySettings(chip, address=address))
        sources = Sources({"language": "ru"} if "language" in known else {})
        table, _ = power_on(wiring=wiring, program=program, asked=True, sources=sources)
        bench, pitches = table.bench, watch(table, lambda: table.bench.hertz)
        while not table.wait(5 * SECOND, lambda: found):
            view, glass = table.screen, bench.oled.glass().rotate(oled_turn)
            words = getattr(view, "words", None) or getattr(view, "title", None)
            arrow = has.die and pointed_to(mounted(bench.die.glass(), *die))
            if view == first_start.THIS_BUTTON:
                is_right = ImageChops.difference(glass, bench.oled.glass()).getbbox() is None
                seat = NEAR if is_right else FAR
            elif isinstance(view, LanguageChoice):
                seat = next(seat for seat, name in view.names.items() if name.text == "English")
            elif "points" in words.en:
                seat = arrow
            else:
                edges = [glass.crop((x, 0, x + 1, 64)).histogram()[255] for x in (0, 127)]
                seen = {
                    "line": edges == [64, 64],
                    "alight": has.lamps and bench.lamps,
                    "beep": has.piezo and any(pitches),
                    "arrow": arrow,
                }
                seat = NEAR if next(seen[word] for word in seen if word in words.en) else FAR
            del pitches[:-1]
            table.tap(seat)
            taps += 1
            assert taps < 12, view
        return found[0], taps

    return set_up


@pytest.mark.parametrize(("chip", "turn"), list(product(("ssd1309", "sh1106"), (0, 180))))
def test_a_starter_finds_its_oled_and_that_it_has_nothing_else(set_up, chip, turn):
    settings, taps = set_up(chip, turn, NONE)
    assert settings == Settings(display=DisplaySettings(chip, upside_down=bool(turn)), fitted=NONE)
    assert taps <= 7


@pytest.mark.parametrize("die", list(product((0, 90, 180, 270), (False, True))))
def test_a_die_that_lies_any_way_shows_true_afterwards(set_up, die):
    settings, _ = set_up(die=die)
    bench = Bench(Settings())
    with open_hardware(bench.machine, settings) as hardware:
        hardware.die.show(face := draw_face(DieFace("2")))
        assert mounted(bench.die.glass(), *die).tobytes() == face.tobytes()
    assert settings.fitted == ALL


def test_what_the_settings_file_says_is_not_asked(set_up):
    every_key = set(keys_marked("first questions"))
    assert set_up(known=every_key | {"language"}) == (Settings(), 0)
    settings, _ = set_up(oled_turn=180, has=NONE, known={"display.controller", "fitted.lamps"})
    assert (settings.display.upside_down, settings.fitted) == (True, Fitted(True, False, False))


def test_an_oled_at_the_other_address_is_found_and_with_none_nothing_is_asked(set_up):
    assert set_up(address=0x3D)[0].display.address == 0x3D
    assert set_up(address=0x10) == (None, 0)


@pytest.fixture
def boot(monkeypatch, tmp_path):
    """Starts the service. Gives whether it asked, and the settings that it went on to play with."""
    answers, seen = Settings(fitted=NONE, die=DieSettings(rotate=90)), []

    async def answer(box, known):
        seen.append("asked")
        boot.known = set(known)
        return replace(box.stage.settings, fitted=answers.fitted, die=answers.die)

    def run_it(box, heartbeat):
        while not (box.finished or isinstance(box.stage.view, LanguageChoice)):
            box.step()
        seen.append(box.stage.settings)
        boot.builds += 1
        boot.hardware = box.hardware.fitted, box.hardware.die and box.hardware.die.mounting
        box.close()

    monkeypatch.setattr(first_start, "ask_about_the_parts", answer)
    monkeypatch.setattr(run, "open_pi", lambda s, **_: open_hardware(Bench(s).machine, s))
    monkeypatch.setattr(Box, "run", run_it)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("tablebox.commands.live.tune_interpreter", lambda: None)

    def boot(text="", how=("--service", "--state-dir", str(tmp_path))):
        seen.clear()
        boot.builds = 0
        (path := tmp_path / "settings.toml").write_text(text)
        assert main(["run", "--config", str(path), *how]) == 0
        return "asked" in seen, seen[-1]

    return boot


def test_a_new_box_asks_once_and_a_key_in_the_file_overrules_its_answer(boot):
    answered = Settings(fitted=NONE, die=DieSettings(rotate=90))
    assert boot() == (True, answered)
    assert boot() == (False, answered)
    assert boot("[fitted]\ndie = true") == (False, replace(answered, fitted=Fitted(False, False)))


def test_a_first_start_builds_the_box_once_and_goes_on_with_the_answers(boot):
    boot()
    assert (boot.builds, boot.hardware) == (1, (NONE, DieSettings(rotate=90)))


def test_a_box_that_has_learnt_that_it_is_a_starter_lets_go_of_the_other_parts(power_on):
    table, _ = power_on(mode="referee")
    table.box.refit(Settings(fitted=NONE))
    starter, _ = power_on(Settings(fitted=NONE), mode="referee")
    for each in table, starter:
        each.tap(LEFT)
    assert (table.bench.lamps, table.bench.hertz or None, table.bench.die.glass().getbbox()) == (
        set(),
        None,
        None,
    )
    assert table.bench.oled.glass().tobytes() == starter.bench.oled.glass().tobytes()


def test_a_new_card_has_the_answers_of_its_copy_and_keeps_them(boot, tmp_path, monkeypatch):
    _, answered = boot()
    (copy := tmp_path / "memory").mkdir()
    (tmp_path / ANSWERS).rename(copy / ANSWERS)
    monkeypatch.setattr("tablebox.commands.places.COPY_ON_THE_CARD", copy)
    assert boot() == (False, answered)
    (copy / ANSWERS).write_text('{"die": {"rotate": 180}}')
    assert boot() == (False, answered)


def test_a_run_by_hand_and_a_report_have_the_services_answers(boot, tmp_path, monkeypatch):
    def refuse(_):
        raise Refusal("the pins are taken")

    _, answered = boot()
    monkeypatch.setattr("tablebox.commands.places.INSTALLED_STATE", tmp_path)
    assert boot(how=["--state-dir", str(tmp_path / "mine")]) == (False, answered)
    monkeypatch.setattr("tablebox.commands.doctor.open_pi", refuse)
    config, report = tmp_path / "settings.toml", tmp_path / "report.txt"
    main(["doctor", "--config", str(config), "--report", str(report)])
    assert "'rotate': 90" in report.read_text("utf-8")


def test_a_box_asks_whatever_it_does_not_know_and_nothing_else(boot, tmp_path):
    (tmp_path / "tablebox.sqlite").touch()
    assert boot("[display]\ncontroller = 'sh1106'")[0]
    assert boot()[0]
    assert set(keys_marked("first questions")) - boot.known == {"display.controller"}
    assert not boot()[0]


@pytest.mark.parametrize("damaged", ['{"die": {"rotate": 45}}', '{"die": {"rot', "[]"])
def test_damaged_answers_are_asked_for_again(boot, tmp_path, damaged):
    (tmp_path / ANSWERS).write_text(damaged)
    assert boot() == (True, Settings(fitted=NONE, die=DieSettings(rotate=90)))


def asking(power_on):
    async def program(box):
        await box.stage.sleep(SECOND)
        found.append(await first_start.ask_about_the_parts(box, []))

    found = []
    table, robots = power_on(program=program, asked=True, sources=Sources({"language": "ru"}))
    table.wait(2 * SECOND)
    return table, robots, found


def test_a_yes_to_a_die_that_is_not_there_can_be_taken_back(power_on):
    table, robots, found = asking(power_on)
    while not robots.sees("Tap where it points"):
        table.tap(NEAR)
        table.wait(2 * SECOND)
    table.tap(NEAR, NEAR)
    assert robots.sees("Is there an arrow on the die?")
    table.tap(FAR)
    assert found == [Settings(fitted=Fitted(die=False))]


@pytest.mark.parametrize("answered", range(1, 6))
def test_a_pause_goes_back_from_every_question(power_on, answered):
    table, _, found = asking(power_on)
    for _ in range(answered):
        table.tap(NEAR)
        table.wait(2 * SECOND)
    table.pause(LEFT)
    assert (table.screen, found) == (first_start.THIS_BUTTON, [])


def test_earlier_answers_hold_while_there_is_no_oled_to_ask_again_on(boot, tmp_path, monkeypatch):
    async def no_oled(box, known):
        return None

    _, answered = boot()
    stored = (tmp_path / ANSWERS).read_text()
    (tmp_path / ANSWERS).write_text(stored.replace('"controller":"ssd1309",', ""))
    monkeypatch.setattr(first_start, "ask_about_the_parts", no_oled)
    assert boot()[1] == answered != Settings()
