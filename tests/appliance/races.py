"""Two bouncing hands at a time in Referee, while the colour screen and the voice run."""

import io
import random
import time
from collections import Counter, defaultdict
from itertools import cycle, product
from statistics import median

from tablebox.doctor.buttons import MAX_BOUNCE
from tablebox.seats import SEATS
from tablebox.settings import Settings, Timings
from tablebox.slaps.trace import read_edges
from tablebox.units import MS, US
from tests.appliance.games import RACE
from tests.appliance.hearing import RATE, Microphone
from tests.appliance.machine import Machine, wait_for
from tests.appliance.twins import Twins
from tests.kernel import injector

RACES = 1000
GAPS = (600 * US, 1200 * US, 3 * MS)
VERDICT_MS = 500
MOST_TRIES = 10  # of one race
TRACE = "/var/lib/tablebox/trace.csv"


def race(card):
    with Machine(card) as machine:
        setting = f"[timings]\\nverdict_ms = {VERDICT_MS}\\n"
        machine.boot().run(f"printf '{setting}' >>/etc/tablebox/settings.toml")
        # The kernel's stamps are recorded, to explain any wrong verdict.
        unit = "/etc/systemd/system/tablebox.service"
        machine.run(f"sed -i 's|^ExecStart=.*|& --record {TRACE}|' {unit} && sync")
    with Machine(card, extras=True) as machine:
        twins = Twins(machine.boot(), Settings(timings=Timings(verdict_ms=VERDICT_MS)))
        twins.begin("Referee", SEATS)
        races, spoiled = _race(machine)
        result = _judge(machine, races, spoiled)
        time.sleep(35)  # the journal is synced every 30 s
    with Machine(card) as machine:
        kept = machine.boot().run("journalctl --boot=-1 --unit=tablebox --output=cat")
        assert kept.count("Race") == len(races), "the log did not outlive a power cut"
    return result


def _race(machine):
    """Each race's edges as they were written, and the numbers of those that had to be run again."""
    luck, races, spoiled, pictures = random.Random(1), [], set(), set()
    microphone, cases = Microphone(machine.sound), cycle(product(GAPS, injector.PAIRS))
    for number in range(1, RACES + 1):
        gap, pair = next(cases)
        for _ in range(MOST_TRIES):
            races.append(machine.play(planned := injector.race(luck, *pair, gap)))
            # Or a slow emulator would light this race's lamp during the next.
            wait_for(lambda: len(machine.lines("Race")) >= len(races), "verdict")
            if not _was_stretched(planned, races[-1]):
                break
            spoiled.add(len(races) - 1)
        else:
            raise AssertionError("the host is too busy to make one honest slap")
        if number % 100 == 0:
            pictures.add(machine.screenshot().tobytes())
            print(f"{number} races, {len(spoiled)} run again", *machine.lines("not working"))
            assert any(microphone.listen()[-5 * RATE :]), "the speaker has fallen silent"
    assert len(pictures) >= RACES // 200, "the colour screen stands still"
    return races, spoiled


def _was_stretched(planned, written):
    """The host can halt the emulator in mid-bounce. What the kernel then sees is no slap."""
    closing = defaultdict(list)
    for plan, edge in zip(planned, written, strict=True):
        if plan.t_ns < injector.HELD:
            closing[edge.seat].append(edge.t_ns)
    return any(times[-1] - times[0] > MAX_BOUNCE for times in closing.values())


def _judge(machine, races, spoiled):
    time.sleep(3)
    verdicts = machine.lines("Race")
    assert len(verdicts) == len(races), f"{len(verdicts)} verdicts on {len(races)} races"
    lightings, tally, errors, delays = machine.parts.update().lightings, Counter(), [], []
    recorded = list(read_edges(io.StringIO(machine.run(f"cat {TRACE}")), print))
    ends = [edges[0].t_ns for edges in races[1:]] + [float("inf")]
    for number, (edges, line, end) in enumerate(zip(races, verdicts, ends, strict=True)):
        if number in spoiled:
            continue
        first, verdict = edges[0], RACE.search(line)
        second = next(edge for edge in edges if edge.seat != first.seat)
        if verdict and (int(verdict[1]), int(verdict[2])) == (first.seat, second.seat):
            errors.append(abs(float(verdict[3]) - (second.t_ns - first.t_ns) / MS))
        else:
            tally["verdicts"] += 1
            _explain(recorded, line, edges, end)
        lit = [(t_ns, seat) for t_ns, seat in lightings if first.t_ns <= t_ns < end]
        if not lit:
            tally["skipped"] += 1
            _explain(recorded, "no lamp", edges, end)
        elif lit[0][1] != first.seat:
            tally["lamps"] += 1
            _explain(recorded, f"the lamp of seat {lit[0][1]}", edges, end)
        else:
            delays.append((lit[0][0] - first.t_ns) / MS)
    result = (
        f"{RACES} races: {tally['verdicts']} wrong verdicts, {tally['lamps']} wrong first "
        f"lamps, {tally['skipped']} skipped; median error of the margin {median(errors):.2f} ms; "
        f"lamp after {median(delays):.0f} ms in the median, {max(delays):.0f} ms at most; "
        f"{len(spoiled)} were run again"
    )
    assert tally["verdicts"] == tally["lamps"] == 0, result
    return result


def _explain(recorded, line, written, end):
    start = written[0].t_ns
    print(f"wrong: {line}")
    for what, edges in (("written", written), ("stamped", recorded)):
        print(what, [((t - start) // US, *rest) for t, *rest in edges if start <= t < end])
