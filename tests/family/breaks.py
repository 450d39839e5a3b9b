"""Ways to break the code behind each of the judge's rules, to show that the judge notices."""

from dataclasses import replace
from typing import NamedTuple
from unittest.mock import patch

from tablebox.circus.modes.companion.showing import show_arrival
from tablebox.gobbit.heap import Heap
from tablebox.gobbit.order import in_order
from tablebox.units import MS
from tests.driver import Mismatch
from tests.family.players import Family

MOST_FAMILIES, PRESSES = 40, 600
JOINED_BY = Heap.joined_by


class Break(NamedTuple):
    rule: str
    mode: str
    target: str  # under `tablebox`
    broken: object


async def as_an_arrival(stage, before, game):
    await show_arrival(stage, game.throws[-1].seat, is_caught=False)


async def always(*_):
    return True


def with_no_mark(heap, press):
    return replace(JOINED_BY(heap, press), not_counted=frozenset())


def with_no_head_start_for_the_first_hand(round_, presses):
    first = min(presses, key=presses.get, default=None)
    lead = round_.head_starts.get(first, 0)
    return in_order(round_, {seat: t + lead * (seat == first) * 2 for seat, t in presses.items()})


def nothing(*_):
    return None


BREAKS = {
    "a win is not recorded": Break("fame", "companion", "storage.record.Record.add", nothing),
    "a saved game goes to whoever sits there": Break(
        "fame", "referee", "lifecycle.runner.sit_as_before", always
    ),
    "a press at the ring arrives": Break(
        "accident", "companion", "circus.modes.companion.mode.show_throw", as_an_arrival
    ),
    "a resting palm is a hold": Break("accident", "referee", "menus.menus.let_go", always),
    "a pause at a set-up's end loses the old game": Break(
        "accident sign", "companion", "lifecycle.slot.Slot.take_back_beginning", nothing
    ),
    "a worn contact presses twice": Break("sign", "full", "slaps.contact.SECOND_SLAP", 15 * MS),
    "a repeat is not marked": Break("slap", "referee", "gobbit.heap.Heap.joined_by", with_no_mark),
    "a quick next card joins the race before": Break(
        "arrow", "referee", "gobbit.heap.NEXT_CARD", 3000 * MS
    ),
    "a slap at the card still on show is dropped": Break(
        "slap", "dealer", "gobbit.modes.dealer.round_loop.RoundLoop._take_flip_back_for", nothing
    ),
    "a quick slap loses its head start": Break(
        "sooner", "dealer", "gobbit.race.in_order", with_no_head_start_for_the_first_hand
    ),
}


def presses_until_noticed(name):
    """None if the judge never objects, or objects by another rule."""
    rule, mode, target, broken = BREAKS[name]
    with patch(f"tablebox.{target}", broken):
        for seed in range(MOST_FAMILIES):
            try:
                (family := Family(seed, [mode])).play(PRESSES)
            except Mismatch as objection:
                is_that_rule = str(objection).partition(":")[0] in rule.split()
                return seed * PRESSES + family.presses if is_that_rule else None
    return None
