"""All that a table can do at a screen, going by the signs on show."""

from itertools import combinations, permutations
from typing import NamedTuple

from tablebox.badges import Badge
from tablebox.circus.views.companion import DiceAndRing
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.gobbit.views.races import RaceResult
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import NOBODY, PERSON, BadgeOffer, Joining, Seating, Victory
from tests.explorer.ledger import LATE_BY, is_in_play
from tests.explorer.stuck import make_no_progress, useless_seats, waits

TABLE = NEAR, LEFT, FAR  # the right seat stays empty
GUESTS = Badge.MUM, Badge.DAD
LINEUPS = [seats for size in (1, 2, 3) for seats in combinations(TABLE, size)]


class Move(NamedTuple):
    name: str
    seat: int = 0
    seats: tuple = ()


def moves_at(view, fewest):
    moves = [Move("cut"), Move("sleep"), Move("pause", LEFT)]
    if isinstance(view, DiceAndRing):  # whoever pauses is asked whether she has arrived
        moves += [Move("pause", NEAR), Move("pause", FAR)]
    idle = [Move("stall"), *[Move("fidget")] * bool(useless_seats(view))] if waits(view) else []
    moves += idle
    if isinstance(view, Joining):
        return [
            *moves[:2],
            *idle,
            *(Move("join", seats=seats) for seats in LINEUPS if len(seats) >= fewest),
            *(Move(name, seats=TABLE) for name in ("guest", "swap")),
        ]
    if isinstance(view, Seating):
        return [*moves[:2], *idle, Move("hold", RIGHT), Move("bot", RIGHT)]
    if is_in_play(view) and (isinstance(view, RaceResult) or hasattr(view, "marks")):
        moves += [Move("race", seats=pair) for pair in permutations(sorted(view.buttons)[:2])]
    if is_in_play(view) and not isinstance(view, RaceResult | DiceAndRing):
        moves += [Move("play", seat) for seat in view.buttons if not hasattr(view, "marks")]
    for seat, does in view.buttons.items():
        moves += [Move("tap", seat)] * (does is not Action.HOLD)
        moves += [Move("hold", seat)] * (does in (Action.HOLD, Action.CHOOSE) or seat == view.asks)
    if isinstance(view, DiceAndRing):
        moves.append(Move("walk the magician"))
    return moves if view.buttons else [*moves, Move("wait")]


def make(move, table):
    """Makes any move but a cut, and lets the box come to its next question or celebration.

    It gives the badges that were picked on the way, by seat.
    """
    before, picked = table.screen, {}
    match move.name:
        case "tap" | "hold" | "pause":
            getattr(table, move.name)(move.seat)
        case "stall" | "fidget":
            make_no_progress(table, taps=move.name == "fidget")
        case "sleep":
            table.wait(11 * MINUTE, lambda: table.screen is not before and _is_a_win(table))
            if not _is_a_win(table) or isinstance(before, Victory):
                table.wait(11 * MINUTE)
                table.tap(RIGHT)
                table.wait(2 * SECOND)  # the presses that wake the box do nothing else
        case "join" | "guest" | "swap":
            picked = _join(table, move)
        case "race":
            table.wait(4 * SECOND)
            table.slap(move.seats[0])
            table.slap(move.seats[1], LATE_BY)
            table.wait(SECOND)
        case "bot":
            while table.screen.sitters[move.seat] != (
                PERSON + 1 if before.sitters[move.seat] == NOBODY else NOBODY
            ):
                table.tap(move.seat)
            table.hold(move.seat)
        case "walk the magician":
            while table.screen.place == before.place:
                table.tap(*table.screen.buttons)
                table.wait_for(lambda: table.screen.buttons)
            table.tap(*table.screen.buttons)
        case "wait":
            table.wait(SECOND * bool(before.buttons))
        case "play":
            _play_until_a_question(table, move.seat)
    settle(table, before)
    return picked


def _join(table, move):
    """A guest takes over near's seat, and two who swap have each other's. Others sit as before."""
    joined, last = table.screen.joined, table.box.stage.memory.roster.seating
    movers = {"join": (), "guest": (NEAR,), "swap": (NEAR, LEFT)}[move.name]
    table.tap(*sorted(joined ^ {*move.seats}), *movers, *movers)
    table.hold(move.seats[-1])
    wanted, picked = dict(last), {}
    if move.name == "guest":
        wanted[NEAR] = GUESTS[last[NEAR] == GUESTS[0]]
    elif move.name == "swap":
        wanted |= {NEAR: last[LEFT], LEFT: last[NEAR]}
    while isinstance(view := table.screen, BadgeOffer):
        for _ in range(view.among.total):
            if table.screen.picture != wanted[view.seat]:
                table.tap(view.seat)
        picked[view.seat] = table.screen.picture
        table.hold(view.seat)
    return picked


def settle(table, before=None):
    was_a_win = isinstance(before, Victory)
    table.wait_for(
        lambda: table.screen.buttons or (_is_a_win(table) and not was_a_win), 30 * MINUTE
    )
    if table.screen.menu or isinstance(table.screen, DiceAndRing):
        table.wait(700 * MS)  # so that the next tap is no double tap


def _is_a_win(table):
    return isinstance(table.screen, Victory)


def _play_until_a_question(table, seat):
    """In Dealer the hunters slap, and this seat first. In the circus they take any option."""
    began = table.now
    while not (_is_a_win(table) or table.screen.menu):
        view = table.screen
        assert table.now < began + 30 * MINUTE, f"the game does not end: {view}"
        if isinstance(view, LiveTable) and view.nudge:
            table.slap(view.nudge.seats[0], 250 * MS)
        elif isinstance(view, LiveTable) and not table.bench.lamps:
            hunters = [
                s for s in view.buttons if view.table.hands(s) and s not in view.table.threats
            ]
            if table.now > began + 2 * MINUTE:  # so few cards can go round for ever, until one errs
                hunters = [s for s in view.buttons if s in hunters or s != seat]
            for each in (s for s in hunters if s not in view.table.ghosts):
                table.slap(each, (250 if each == seat else 400) * MS)
        elif Action.ROLL in view.buttons.values():
            table.slap(*view.buttons, 700 * MS)
        elif Action.CHOOSE in view.buttons.values():
            table.slap(*view.buttons, 700 * MS, held=SECOND)
        table.wait_for(lambda view=view: table.screen is not view)
