"""All that a table can do at a screen, going by the signs on show."""

from itertools import combinations
from typing import NamedTuple

from tablebox.circus.views.companion import DiceAndRing
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.gobbit.views.races import RaceResult
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.simulator.robots import Robots
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import NOBODY, PERSON, Joining, PlayerChoice, Seating, Victory
from tests.explorer.ledger import is_in_play

TABLE = NEAR, LEFT, FAR  # the right seat stays empty
LINEUPS = [seats for size in (1, 2, 3) for seats in combinations(TABLE, size)]


class Move(NamedTuple):
    name: str
    seat: int = 0
    seats: tuple = ()


def moves_at(view, fewest):
    moves = [Move("cut"), Move("sleep"), Move("pause", LEFT)]
    if isinstance(view, Joining):
        return [
            *moves[:2],
            *(Move("join", seats=seats) for seats in LINEUPS if len(seats) >= fewest),
        ]
    if isinstance(view, Seating):
        return [*moves[:2], Move("hold", RIGHT), Move("bot", RIGHT)]
    if isinstance(view, PlayerChoice):
        return [*moves[:2], Move("hold", NEAR), *[Move("new badge", NEAR)] * (not view.of_help)]
    if is_in_play(view) and not isinstance(view, RaceResult | DiceAndRing):
        moves += [Move("play", seat) for seat in view.buttons if not hasattr(view, "marks")]
    for seat, does in view.buttons.items():
        moves += [Move("tap", seat)] * (does is not Action.HOLD)
        moves += [Move("hold", seat)] * (does in (Action.HOLD, Action.CHOOSE))
    if isinstance(view, DiceAndRing):
        moves.append(Move("walk the magician"))
    return moves if view.buttons else [*moves, Move("wait")]


def make(move, table):
    """Makes any move but a cut, and lets the box come to its next question or celebration."""
    before = table.screen
    match move.name:
        case "tap" | "hold" | "pause":
            getattr(table, move.name)(move.seat)
        case "sleep":
            table.wait(11 * MINUTE, lambda: table.screen is not before and _is_a_win(table))
            if not _is_a_win(table) or isinstance(before, Victory):
                table.wait(11 * MINUTE)
                table.tap(RIGHT)
                table.wait(2 * SECOND)  # the presses that wake the box do nothing else
        case "join":
            Robots(table).join(move.seats)
        case "bot":
            while table.screen.sitters[move.seat] != (
                PERSON + 1 if before.sitters[move.seat] == NOBODY else NOBODY
            ):
                table.tap(move.seat)
            table.hold(move.seat)
        case "new badge":
            others = {each.badge for each in before.players.values()}
            while table.screen.players[move.seat].badge in others:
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
    while not (_is_a_win(table) or table.screen.menu):
        view = table.screen
        if isinstance(view, LiveTable) and not table.bench.lamps:
            hunters = [
                s for s in view.buttons if view.table.hands(s) and s not in view.table.threats
            ]
            for each in (s for s in hunters if s not in view.table.ghosts):
                table.slap(each, (250 if each == seat else 400) * MS)
        elif Action.ROLL in view.buttons.values():
            table.slap(*view.buttons, 700 * MS)
        elif Action.CHOOSE in view.buttons.values():
            table.slap(*view.buttons, 700 * MS, held=SECOND)
        table.wait_for(lambda view=view: table.screen is not view)
