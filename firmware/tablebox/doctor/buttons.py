"""Each button in turn: is it on its pin, does it rest open, and how long does it bounce?"""

from itertools import pairwise

from tablebox.doctor.findings import SIDES, CheckUp, pin
from tablebox.seats import SEATS
from tablebox.slaps.contact import OPEN, REST, SECOND_SLAP, Edge
from tablebox.slaps.races import find_presses
from tablebox.units import MS, SECOND
from tablebox.views.common import CheckUpStep
from tablebox.words.text import Text, joined, milliseconds

PRESSES = 3
PATIENCE = 15 * SECOND
LOOK_EVERY = 40 * MS  # at the free pins, which are not watched for edges
DONE_AFTER = SECOND  # with no edge
MAX_BOUNCE = 10 * MS
SHORTEST_BREAK = 120 * MS  # between the presses of somebody who was asked to press slowly
SERIAL_CONSOLE = (14, 15)  # probing these would cut it off

PRESS = Text("Press the {} button 3 times, slowly")
WORKS = Text("The {} button works; bounce {}")
WORN = Text("The {} button on {} bounces for {}, and 10 ms is the limit: replace its switch")
DOUBLES = Text(
    "The {} button on {} made two presses {} apart. If you pressed once, replace its switch"
)
STUCK = Text("The {} button on {} is always closed: it is jammed, or its wire touches ground")
NORMALLY_CLOSED = Text(
    "The {} button on {} opens when pressed: move its wire from the NC terminal to NO"
)
MISWIRED = Text("The {} button is wired to {}: move it to {}")
SHORTED = Text("The {} button also closes {}: their wires touch")
SILENT = Text("Nothing came from the {} button: check its ground wire and {}")


async def check_buttons(check_up: CheckUp) -> None:
    # Three presses of a normally closed button are a tap, a tap and a hold: the sign for a pause.
    with check_up.stage.pausable(False):
        for seat in SEATS:
            await _check_button(check_up, seat)


async def _check_button(check_up: CheckUp, seat: int) -> None:
    stage, side = check_up.stage, SIDES[seat]
    pins = dict(zip(SEATS, stage.settings.pins.buttons, strict=True))
    await stage.sleep(DONE_AFTER)  # lets go of whatever was pressed last
    rests_closed = check_up.box.hardware.buttons.is_closed(seat)
    check_up.tell(joined("", ["  ", PRESS.format(side)]))
    edges, stray_pins = await _listen(check_up, seat)

    own = [edge for edge in edges if edge.seat == seat]
    others = sorted({pins[edge.seat] for edge in edges if edge.seat != seat}) + stray_pins
    if own and others:
        check_up.fix(SHORTED.format(side, pin(others[0])))
    elif others:
        check_up.fix(MISWIRED.format(side, pin(others[0]), pin(pins[seat])))
    elif rests_closed:
        check_up.fix((NORMALLY_CLOSED if own else STUCK).format(side, pin(pins[seat])))
    elif not own:
        check_up.fix(SILENT.format(side, pin(pins[seat])))
    elif (bounce := longest_bounce(own)) > MAX_BOUNCE:
        check_up.fix(WORN.format(side, pin(pins[seat]), milliseconds(bounce)))
    elif (gap := shortest_break(own)) < SHORTEST_BREAK:
        check_up.fix(DOUBLES.format(side, pin(pins[seat]), milliseconds(gap)))
    else:
        check_up.note(WORKS.format(side, milliseconds(bounce)))


async def _listen(check_up: CheckUp, seat: int) -> tuple[list[Edge], list[int]]:
    """Asks for presses of one button, and records what happens until they are over.

    Returns the edges of all the buttons, and the unused pins whose level changed.
    """
    stage, machine = check_up.stage, check_up.box.hardware.machine
    taken = {*stage.settings.wires().values(), *SERIAL_CONSOLE}
    free = [bcm for bcm in range(2, 28) if bcm not in taken]
    edges: list[Edge] = []
    moved: set[int] = set()
    with machine.probing(free) as closed_pins, check_up.box.buttons.overheard_by(edges.extend):
        closed, heard, presses = closed_pins(), 0, 0
        give_up_at, last_move, moves = stage.now + PATIENCE, stage.now, 0
        # A slow presser must not be cut short, or the next press is blamed on the next button.
        while stage.now < give_up_at and (presses < PRESSES or stage.now < last_move + DONE_AFTER):
            stage.show(CheckUpStep(PRESS.format(SIDES[seat]), presses=presses), [seat])
            await stage.sleep(LOOK_EVERY)
            before, closed = closed, closed_pins()
            moved |= before ^ closed
            if before != closed:
                moves += 1
            if before != closed or len(edges) > heard:
                heard, last_move = len(edges), stage.now
                presses = min(PRESSES, max((moves + 1) // 2, len(list(find_presses(edges)))))
    return edges, sorted(moved)


def longest_bounce(edges: list[Edge]) -> int:
    """Returns the duration of the longest bounce in these edges.

    If a contact opens in the middle of a press, all the time that it is open counts.
    """
    longest, began = 0, edges[0].t_ns
    for before, edge in pairwise(edges):
        if edge.t_ns - before.t_ns >= (SECOND_SLAP if before.level == OPEN else REST):
            began = edge.t_ns
        longest = max(longest, edge.t_ns - began)
    return longest


def shortest_break(edges: list[Edge]) -> int:
    """Returns the shortest time from the last edge of one press to the first of the next."""
    starts = {press.t_ns for press in list(find_presses(edges))[1:]}
    breaks = (edge.t_ns - before.t_ns for before, edge in pairwise(edges) if edge.t_ns in starts)
    return min(filter(None, breaks), default=PATIENCE)
