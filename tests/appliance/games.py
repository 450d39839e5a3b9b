"""The full kit with a colour screen and a speaker: Referee, a circus game, and off."""

import re
import time

from tablebox.seats import FAR, NEAR, SEATS
from tablebox.sound.voice.script import clips_of
from tablebox.sound.voice.speech import NAMES
from tablebox.units import MS, SECOND, US
from tablebox.views.base import Action
from tests.appliance.hearing import Microphone, likeness
from tests.appliance.machine import Machine, wait_for
from tests.appliance.twins import AT_REST, Twins, hold, pause, press

# ALSA writes its warnings to the log in pieces, so one may stand at the start of the line.
RACE = re.compile(r"Race: seat (\d) first, seat (\d) \+([\d.]+) ms$")
COMPANION, ROLLS = "Companion", 12


def referee_and_circus(card):
    with Machine(card, extras=True) as machine:
        twins = Twins(machine.boot())
        _check_the_sandbox(machine)
        twins.compare_colour_screen("menu")
        heard = _referee(twins)
        circus(twins)
        twins.browse_to("power off")
        machine.play(hold(NEAR))
        machine.qemu.wait(120)
        parts = machine.parts.update()
        assert (parts.lamps, parts.oled.on, parts.die.glass().getbbox()) == (set(), False, None)
        assert "Power down" in machine.console
    with Machine(card) as machine:
        log = machine.boot().run("journalctl --boot=-1 --unit=tablebox --output=cat")
        assert "in the tent" in log, log
        assert "Traceback" not in log, log
    return f"{twins.compared} pictures as on mock pins; {heard}; powered off dark; the log was kept"


def _check_the_sandbox(machine):
    status = machine.run("cat /proc/$(systemctl show --value -p MainPID tablebox)/status")
    assert f"Uid:\t{machine.run('id -u tablebox').strip()}\t" in status, status
    for line in ("NoNewPrivs:\t1", "Seccomp:\t2", "CapBnd:\t0000000000000000"):
        assert line in status, status


def _referee(twins):
    microphone = Microphone(twins.machine.sound)
    twins.begin("Referee", SEATS)
    right, wrong = [], []
    for first, second in ((2, 4), (3, 1), (4, 3), (1, 2)):
        microphone.listen()
        race(twins, first, second)
        twins.compare_colour_screen("referee")
        # The voice names the winner's badge, and no other.
        heard = microphone.listen()
        for seat, player in twins.twin.box.stage.players.items():
            clips = clips_of(NAMES[player.badge], "ru")
            (right if seat == first else wrong).append(max(likeness(c, heard) for c in clips))
    assert min(right) > max(0.85, *wrong), (right, wrong)
    leave(twins)
    return f"the winner's name was heard with likeness {min(right):.2f}, others {max(wrong):.2f}"


def race(twins, first, second):
    """The margin on show is the kernel's, so the twin gets the logged one."""
    machine, parts = twins.machine, twins.machine.parts
    told, lit = len(machine.lines("Race")), len(parts.update().lightings)
    written = machine.play(sorted(press(first) + press(second, at=20 * MS)))
    time.sleep(1)
    die_meanwhile, lamps_meanwhile = parts.update().die.glass(), set(parts.lamps)
    line = wait_for(lambda: machine.lines("Race")[told:], "verdict")[0]
    *order, margin = RACE.search(line).groups()
    gap = round(float(margin) * 1000) * US
    assert [int(seat) for seat in order] == [first, second]
    assert abs(gap - (written[1].t_ns - written[0].t_ns)) < 5 * MS
    twins.send_to_twin(press(first) + press(second, at=gap + US // 2))
    twins.twin.wait(SECOND)
    assert lamps_meanwhile == twins.twin.bench.lamps == {seat for _, seat in parts.lightings[lit:]}
    assert die_meanwhile == twins.twin.bench.die.glass()
    twins.twin.wait(AT_REST)
    twins.compare()


def leave(twins):
    twins.play(pause(NEAR))
    twins.browse_to("Leave")
    twins.play(hold(NEAR))


def begin_circus(twins):
    """Companion, for the near and the far seat."""
    twins.begin(COMPANION, (NEAR, FAR))
    twins.tap(FAR)  # the youngest
    twins.share_luck(COMPANION)


def circus(twins):
    """They roll for a while, and then say that they are at the tent until one is let in."""
    begin_circus(twins)
    for _ in range(ROLLS):
        twins.roll()
    if twins.machine.extras:
        twins.compare_colour_screen("circus")
    while not (robots := twins.robots).sees("Play on?") and robots.asked(Action.ROLL):
        seat = robots.asked(Action.ROLL)
        twins.roll()
        if isinstance(twins.twin.screen.shows, int):
            twins.play(pause(seat))
            twins.play(hold(seat), rest=12 * SECOND)
    assert twins.machine.lines("in the tent")
    while not robots.sees(COMPANION):
        twins.tap(robots.asked(Action.BACK) or NEAR)
