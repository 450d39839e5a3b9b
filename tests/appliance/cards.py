"""`tablebox card` on a stand-in for a freshly written card, and the boots that follow."""

import random
import re
import subprocess
import tempfile
import time
from functools import cache, partial
from pathlib import Path

from tablebox.card.drive import prepare
from tablebox.card.wheels import wheels_for
from tablebox.circus.magician import Spell
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.settings import Settings, Timings
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.storage import Store
from tablebox.units import SECOND
from tablebox.views.base import Action
from tests.appliance.games import begin_circus, leave, race
from tests.appliance.machine import BOOT, ROOT, Machine, on_boot_drive, wait_for
from tests.appliance.twins import Twins, hold, keep, pause, press
from tests.card.boot_drive import CMDLINE, WITH_IMAGER, make_image, write
from tests.looking import values
from tools.image import boot_drive_of, change_boot_drive

CUTS = 20
NOTEPAD = '\ufeff# Настройки\r\nlanguage = "en"\r\n\r\n[timings]\r\nverdict_ms = 3000'.encode()
AS_NOTEPAD_SAYS = Settings(language="en", timings=Timings(verdict_ms=3000))

BOARD_NAMES = ("наше", "дача", "цирк")  # of one length, so that a Pi would take them for one
SHORT = (
    (Path(__file__).parents[1] / "family/short.toml").read_bytes().replace(b'name = "short"', b"")
)
RUSSIAN_BOARDS = {f"tablebox/boards/{name}.toml": SHORT for name in BOARD_NAMES}

fetch = cache(partial(wheels_for, machine="x86_64"))


def on_the_laptop(card, files=None, run_the_command=True):
    def change(drive):
        write(drive, files or {})
        if run_the_command:
            prepare(drive, fetch)

    if not (card / BOOT).exists():
        make_image(card / BOOT)
    change_boot_drive(card / BOOT, change)


def pull_the_trigger(card):
    """The boot that only leaves a unit. The machine ends where a Pi would restart."""
    if "systemd.run" in on_boot_drive(card, "cmdline.txt"):
        with Machine(card) as machine:
            machine.qemu.wait(300)
            assert "Restarting system" in machine.console
    assert on_boot_drive(card, "cmdline.txt").split() == CMDLINE.split()


def first_boot(card):
    """With Imager's customisation. Afterwards, settings from Notepad, and Check-up's report."""
    on_the_laptop(card, WITH_IMAGER)
    pull_the_trigger(card)
    with Machine(card) as machine:
        began = time.monotonic()
        wait_for(lambda: "Unpacking 2 " in machine.console, "installer", 300)
        keep("installing", bar := machine.parts.update().oled.glass())
        assert bar.getbbox(), "nothing shows that it is working"
        twins = Twins(machine.boot())
        seconds = time.monotonic() - began
        assert machine.run("cat /etc/hostname") == "customised\n"
        assert not machine.run("awk -F: '$3 >= 1000 && $3 < 60000' /etc/passwd"), "a login was made"
        _to_a_race_and_a_spell(twins)
        machine.run("sync")
    on_the_laptop(card, {"tablebox/settings.toml": NOTEPAD}, run_the_command=False)
    with Machine(card) as machine:
        again = Twins(machine.boot(), AS_NOTEPAD_SAYS, machine.saves())
        assert "Unpacking" not in machine.console
        _check_up(again)
    assert "Nothing came from the near button" in on_boot_drive(card, "tablebox/report.txt")
    return (
        f"at the menu after {seconds:.0f} s; {twins.compared + again.compared} pictures as on mock "
        "pins, with a race and a spell; Notepad's settings held; the report is on the boot drive"
    )


def _to_a_race_and_a_spell(twins):
    twins.begin("Referee", (NEAR, FAR))
    race(twins, FAR, NEAR)
    leave(twins)
    begin_circus(twins)
    while not isinstance(twins.twin.screen.shows, Spell):
        twins.roll()
    assert not twins.machine.lines("not working"), twins.machine.log


def _check_up(twins):
    """Nobody answers it, so that it finds something to report."""
    twins.tap(FAR)
    twins.choose("Settings")
    twins.browse_to("Check-up")
    twins.machine.play(press(NEAR))
    report = "cat /boot/firmware/tablebox/report.txt 2>/dev/null; sync"
    wait_for(lambda: time.sleep(5) or "== Log" in twins.machine.run(report), "report", 600)


def cuts_while_installing(card):
    """Two in the first boot, and the rest spread over the wheels and the steps after them."""
    luck, stages = random.Random(1), []
    on_the_laptop(card)
    for cut in range(CUTS):
        if cut == 2:
            pull_the_trigger(card)
        with Machine(card, slow_card=cut < 2 or cut > 12) as machine:
            if cut < 2:
                time.sleep(luck.uniform(8, 20))
            else:
                wait_for(partial(_has_got_to, cut, machine), "progress", 600)
                time.sleep(luck.uniform(0, 1.5 if cut <= 12 else 0.2))
            machine.cut_power()
            stages.append((_steps(machine) or ["the first boot"])[-1][:24])
    with Machine(card) as machine:
        twins = Twins(machine.boot())
        _to_a_race_and_a_spell(twins)
        assert "disabled" in machine.run("systemctl is-enabled tablebox-card", status=1)
    assert not on_boot_drive(card, "tablebox/problem.txt")
    return f"{CUTS} cuts, and then a race and a spell. They came at: {'; '.join(stages)}"


def _steps(machine):
    return re.findall(
        r"\]: (?:\* )?((?:Unpacking|Adding|Making|Writing|Enabling) .*?)\r?\n", machine.console
    )


def _has_got_to(cut, machine):
    steps = _steps(machine)
    late = [step for step in steps if not step.startswith("Unpacking")]
    if cut > 12:
        return len(late) > (cut - 13) % 3
    return late or any(int(step.split()[1]) >= (cut - 1) * 19 // 11 for step in steps)


def damaged_card(card):
    """A wheel is cut short, as when a card is pulled from the laptop too soon."""
    on_the_laptop(card)
    wheel = f"tablebox/install/wheels/{min(fetch('3.11'))}"
    on_the_laptop(card, {wheel: b"PK"}, run_the_command=False)
    pull_the_trigger(card)
    with Machine(card) as machine:
        wait_for(lambda: time.sleep(1) or on_boot_drive(card, "tablebox/problem.txt"), "cause", 300)
        time.sleep(5)
        keep("failed", machine.parts.update().oled.glass())
    return " / ".join(on_boot_drive(card, "tablebox/problem.txt").splitlines()[1:])


def upgrade(card):
    """The old release was installed from a clone, and has its settings in /etc."""
    make_image(card / BOOT)
    with Machine(card) as machine:
        _play_the_old_release(machine.boot())
        machine.run("""printf '[timings]\\nverdict_ms = 3000\\n' >/etc/tablebox/settings.toml""")
        machine.run("tablebox board export >/etc/tablebox/boards/дача-летом.toml && sync")
        saves, rolls = machine.saves(), len(machine.lines("rolls"))
    on_the_laptop(card, {"tablebox/settings.toml": b'language = "en"\r\n'})
    pull_the_trigger(card)
    with Machine(card) as machine:
        twins = Twins(machine.boot(), AS_NOTEPAD_SAYS, saves)
        assert twins.robots.sees("Go on?")
        twins.tap(NEAR)
        for _ in range(6):
            twins.roll()
        assert twins.robots.asked(Action.ROLL)
        wait_for(lambda: len(machine.lines("rolls")) == 6, "sixth roll in the log")
    assert "verdict_ms = 3000" in on_boot_drive(card, "tablebox/settings.toml")
    assert on_boot_drive(card, "tablebox/boards/дача-летом.toml")
    return (
        f"{rolls} rolls before it, and 6 after it as the old save foretold; "
        "its settings are merged with the card's, and its board is on the boot drive"
    )


def _play_the_old_release(machine):
    """The first questions, and then Companion for two, by the menus of that release."""
    for seat in (NEAR, RIGHT, NEAR, NEAR, NEAR, NEAR, FAR, RIGHT):
        time.sleep(3)
        machine.play(press(seat))
    wait_for(lambda: len(machine.lines("tablebox is ready")) > 1, "first menu")
    joining = *map(press, (LEFT, NEAR, FAR, NEAR, FAR)), hold(NEAR), press(NEAR), press(FAR)
    for edges in joining:
        time.sleep(2)
        machine.play(edges)
    for seat in (FAR, NEAR) * 20:
        if len(machine.lines("rolls")) < 4:
            time.sleep(2)
            machine.play(press(seat))
    time.sleep(8)
    assert len(machine.lines("rolls")) >= 4


def new_card(card):
    """A family plays, pulls the plug, lends its folder to a laptop, and moves to a tried card."""
    blank = (card / ROOT).read_bytes()
    on_the_laptop(card, RUSSIAN_BOARDS)
    write(card, RUSSIAN_BOARDS)  # for the twins
    boards = card / "tablebox/boards"
    pull_the_trigger(card)
    with Machine(card) as machine:
        first = Twins(machine.boot(), boards=boards)
        _win_at_referee(first, FAR)
        begin_circus(first)
        for _ in range(3):
            first.roll()
        leave(first)
        assert not on_boot_drive(card, "tablebox/memory/parts.json"), "it was written in play"
    with Machine(card) as machine:  # and the plug is pulled again
        machine.boot("The copy on the boot drive is renewed")
    with tempfile.TemporaryDirectory() as laptop:
        copy = ["mcopy", "-si", boot_drive_of(card / BOOT), "::tablebox", laptop]
        subprocess.run(copy, check=True)
        _win_on_a_laptop(Path(laptop, "tablebox/memory"))
        files = (path for path in Path(laptop).rglob("*") if "install" not in path.parts)
        folder = {str(p.relative_to(laptop)): p.read_bytes() for p in files if p.is_file()}

    (card / BOOT).unlink()
    (card / ROOT).write_bytes(blank)
    on_the_laptop(card)
    pull_the_trigger(card)
    with Machine(card) as machine:
        tried = Twins(machine.boot())
        _win_at_referee(tried, NEAR)
    on_the_laptop(
        card, folder | {"tablebox/settings.toml": b"sound = maybe"}, run_the_command=False
    )
    with Machine(card) as machine:
        machine.boot("The copy on the boot drive is renewed")
        wait_for(
            lambda: time.sleep(1) or on_boot_drive(card, "tablebox/settings-problem.txt"), "cause"
        )
        machine.run("echo >/etc/tablebox/settings.toml && systemctl restart tablebox")
        machine.run("test ! -e /etc/tablebox/settings-problem.txt")
        again = Twins(machine, saves=machine.saves(), boards=boards)
        _look_at_the_wins_and_boards(again)
        again.choose("Companion")
        again.choose("the saved game")
        again.roll()
        leave(again)
        again.browse_to("power off")
        machine.play(hold(NEAR))
        machine.qemu.wait(120)
        assert len(machine.lines("is renewed")) == 2, machine.log
    rows = on_boot_drive(card, "tablebox/memory/results.csv").splitlines()[1:]
    assert sorted(row.split(";")[2] for row in rows) == ["Кот", "Сова", "Сова"], rows
    return (
        f"{first.compared + tried.compared + again.compared} pictures as on mock pins; the tried "
        "card has all three wins, the saved game and three Russian boards; results.csv has the "
        "wins after Off; the cause of a broken file reached the boot drive"
    )


def _win_at_referee(twins, winner):
    twins.begin("Referee", (NEAR, FAR))
    twins.play(pause(winner))
    twins.tap(NEAR, *[LEFT] * 4)
    twins.play(press(NEAR), rest=9 * SECOND)
    twins.tap(FAR)


def _win_on_a_laptop(folder):
    with Rehearsal(store=Store(folder)) as table:
        (robots := Robots(table)).choose("Referee")
        robots.start()
        robots.score_round(FAR, 11)


def _look_at_the_wins_and_boards(twins):
    """The twin has the boards under their right names, and the machine must look the same."""
    twins.choose("Winners")
    assert values(twins.twin) == {NEAR: 1, FAR: 2}
    twins.tap(FAR)
    twins.choose("Full circus")
    twins.browse_to("Board")
    for name in sorted(BOARD_NAMES):
        twins.tap(NEAR)
        assert twins.robots.sees(name), twins.twin.screen
    twins.tap(FAR)
