"""Edges as real switches make them."""

import random

from tablebox.slaps.contact import CLOSED, OPEN, Edge
from tablebox.units import MS, US

TAP = 80 * MS
BOUNCE = 3 * MS


def bounce(luck: random.Random, seat: int, t_ns: int, level: int, span: int) -> list[Edge]:
    """Returns the edges of a contact that bounces.

    It starts to move at `t_ns`, and has come to rest at `level` within `span`.
    """
    rebounds = luck.randrange(4) if span > 10 * US else 0
    stamps = [t_ns, *sorted(t_ns + luck.randint(1, span) for _ in range(2 * rebounds))]
    return [Edge(stamp, seat, level ^ index % 2) for index, stamp in enumerate(stamps)]


def slap(
    luck: random.Random, seat: int, t_ns: int, held: int = TAP, span: int = BOUNCE
) -> list[Edge]:
    return bounce(luck, seat, t_ns, CLOSED, span) + bounce(luck, seat, t_ns + held, OPEN, span)
