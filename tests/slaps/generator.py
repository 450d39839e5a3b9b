"""Races whose answer is known by construction, with every fault that the contract allows."""

from dataclasses import dataclass

from tablebox.seats import SEATS
from tablebox.slaps.contact import CLOSED, OPEN, Edge, Press
from tablebox.units import MS, SECOND, US

BOUNCE, SHORTEST_SLAP, LONGEST_NOISE = 10 * MS, 5 * MS, 200 * US - 1
NOISE_CLEAR, SECOND_SLAP, DISORDER = 20 * MS, 40 * MS, 2 * MS
PERIOD = 2 * SECOND


@dataclass
class Made:
    arrivals: list  # (when it arrives, edge), in order of arrival
    race: list  # each seat's first press, earliest first
    presses: list  # second slaps too

    @property
    def edges(self):
        return [edge for _, edge in self.arrivals]


def up_to(luck, limit, least=1):
    """The limits themselves come often, because that is where a threshold would be wrong."""
    return luck.choice((least, limit, luck.randint(least, limit), luck.randint(least, limit)))


def bounce(luck, seat, start, level):
    span = up_to(luck, BOUNCE, 10 * US)
    inner = sorted(luck.randint(start + 1, start + span) for _ in range(2 * luck.randrange(4) + 1))
    stamps = [start, *inner, start + span] if luck.random() < 0.8 else [start]
    edges = [Edge(t, seat, level ^ n % 2) for n, t in enumerate(stamps)]
    if len(edges) == 1:
        return edges
    first, *middle, last = edges
    if luck.random() < 0.3:  # levels read late
        first, *middle = (e._replace(level=luck.randrange(2)) for e in (first, *middle))
    return [first, *(edge for edge in middle if luck.random() > 0.2), last]


def slap(luck, seat, start):
    """One in five is on a worn contact, which falls open in mid-press, once or more."""
    edges = closure(luck, seat, start)
    while luck.random() < 0.2 and edges[-1].t_ns < start + 300 * MS:
        edges += closure(luck, seat, edges[-1].t_ns + up_to(luck, SECOND_SLAP - 1))
    return edges


def closure(luck, seat, start):
    closing = bounce(luck, seat, start, CLOSED)
    earliest = max(start + SHORTEST_SLAP, closing[-1].t_ns + LONGEST_NOISE + 1)
    opens = earliest + luck.choice((0, luck.randint(0, 20 * MS), luck.randint(0, 150 * MS)))
    return closing + bounce(luck, seat, opens, OPEN)


def noise(luck, seat, ends_by):
    """One pulse, or a train of them."""
    edges = []
    for _ in range(luck.choice((1, 1, 2, 8))):
        edges[:0] = pulse(luck, seat, ends_by)
        ends_by = edges[0].t_ns - up_to(luck, luck.choice((1, 14)) * MS)
    return edges


def pulse(luck, seat, ends_by):
    start = ends_by - (width := up_to(luck, LONGEST_NOISE))
    return [Edge(start, seat, luck.choice((CLOSED, CLOSED, OPEN))), Edge(start + width, seat, OPEN)]


def make_race(luck, start, least_gap=100 * US):
    seats = luck.sample(SEATS, luck.randint(1, 4))
    edges, race, presses, t = [], [], [], start
    for seat in seats:
        if luck.random() < 0.25:
            edges += noise(luck, seat, t - up_to(luck, 60 * MS, NOISE_CLEAR))
        race.append(Press(t, seat))
        presses.append(race[-1])
        edges += slap(luck, seat, t)
        again = edges[-1].t_ns + up_to(luck, 90 * MS, SECOND_SLAP)
        if again < start + 500 * MS and luck.random() < 0.25:
            presses.append(Press(again, seat))
            edges += slap(luck, seat, again)
        t += up_to(luck, luck.choice((1, 5, 160)) * MS, least_gap)
    for seat in SEATS:
        if seat not in seats and luck.random() < 0.4:
            edges += noise(luck, seat, start + luck.randint(-15 * MS, 15 * MS))
    arrivals, latest = [], dict.fromkeys(SEATS, 0)
    for edge in edges:
        latest[edge.seat] = max(latest[edge.seat], edge.t_ns + up_to(luck, DISORDER, 0))
        arrivals.append((latest[edge.seat], edge))
    arrivals.sort(key=lambda arrival: arrival[0])
    return Made(arrivals, race, sorted(presses, key=lambda press: (press.t_ns, press.seat)))


def make_races(luck, count, start=SECOND, period=PERIOD):
    return (make_race(luck, start + n * period) for n in range(count))
