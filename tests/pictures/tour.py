"""A long evening of play, which collects every kind of view that it meets."""

import contextlib
import io
import re
from functools import cache

from tablebox.badges import Badge
from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.full import BoardGame
from tablebox.gobbit.cards import Back
from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.gobbit.views.examples import NewBack
from tablebox.gobbit.views.races import PastRace, RaceResult
from tablebox.lifecycle.mode import YOU_WIN
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.simulator.camera import Camera
from tablebox.simulator.demo import play_every_mode
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.units import MINUTE, MS, SECOND, US
from tablebox.views.base import Action, Splash
from tablebox.views.common import Passage, Victory
from tablebox.views.fame import PersonPage
from tablebox.views.symbols import Symbol
from tablebox.words.text import translate
from tests.explorer.truth import check_news


def kind(view):
    """Views of one kind differ only in their numbers and seats."""
    words = [translate(getattr(view, part, None), "en") for part in ("title", "caption", "words")]
    shared = re.sub(r"[\d.,]+", "", str(words)), view.on_pause, view.on_hold, bool(view.menu)
    shared += getattr(view, "taunt", None), *getattr(view, "stickers", ())
    shared += tuple(news.words for news in view.news[:1])
    match view:
        case LiveTable(table=table):
            marks = view.head_starts, view.waiting
            return (
                view.nudge,
                len(table.seats),
                bool(table.ghosts),
                *map(bool, marks),
                len(table.tops) > 2,
            )
        case DeedResult(deed=deed):
            return shared, deed.outcome, deed.seat in view.during.table.ghosts
        case RaceResult():
            marks = (
                view.before,
                view.not_counted,
                view.in_doubt,
                view.time_left,
                view.race.overtaking,
            )
            return shared, *map(bool, marks), len(view.race.order)
        case PastRace(race=race):
            return tuple(race.order), view.title
        case BoardGame(choice=choice):
            return shared, view.moment, view.turn, choice and (choice.way[:2], choice.hint is None)
        case DiceAndRing():
            return shared, view.act, type(view.shows), view.points_at, tuple(view.buttons)
    return shared, getattr(view, "seat", 0)


def _watched(seen):
    table = Rehearsal(seed=3)
    table.box.outputs._devices.screen.show = lambda scene: None  # only the views are wanted here
    table.watchers.append(
        lambda: seen.__setitem__((type(table.screen), kind(table.screen)), table.screen)
    )
    table.watchers.append(lambda: check_news(table.screen, table))
    table.wait(SECOND)
    Robots(table).choose_language()
    return table


def _first_game_of_dealer(table, robots):
    robots.choose("Dealer")
    table.tap(*[NEAR] * 4)
    robots.join(SEATS)
    robots.start()
    robots.play_dealer(SEATS, robots.is_at_the_end)


@cache
def every_view():
    seen = {}
    with _watched(seen) as table:
        _first_game_of_dealer(table, Robots(table))
    robots = Robots(table := _watched(seen))
    robots.choose("hall of fame")
    table.tap(FAR)
    with contextlib.redirect_stdout(io.StringIO()):
        play_every_mode(table, Camera(table, loaded=False), seed=3)
    for tour in (
        _fame,
        _referee,
        _dealer,
        _companion,
        _players,
        _full,
        _check_up,
    ):
        tour(table, robots)
    _fame(table, robots)
    robots.browse_to("power off")
    table.hold(NEAR)
    table.wait_for(lambda: table.box.finished)
    table.close()
    victory = Victory(NEAR, Symbol.CUP, YOU_WIN)  # both games have their own, and a third might not
    return [
        Splash(),
        victory,
        *{**seen, **{(NewBack, kind(NewBack(b))): NewBack(b) for b in Back}}.values(),
    ]


def leave(table, robots):
    table.pause(NEAR)
    table.wait_for(lambda: table.screen.menu, 9 * SECOND)
    robots.browse_to("Leave")
    table.hold(NEAR)


def _read_the_rules(table, robots):
    table.pause(NEAR)
    robots.choose("Rules")
    for _ in range(table.screen.menu.total):
        table.tap(NEAR)
        table.tap(*[NEAR] * table.screen.menu.total, RIGHT)
    table.tap(FAR, FAR)


def _fame(table, robots):
    robots.choose("hall of fame")
    for _ in range(table.screen.menu.total):
        if isinstance(table.screen, PersonPage):
            table.tap(NEAR)
            table.tap(*[NEAR] * table.screen.menu.total)
        table.tap(RIGHT)
    table.tap(FAR)


def _referee(table, robots):
    robots.choose("Referee")
    robots.join([NEAR, LEFT, FAR])
    table.tap(NEAR)
    for seat, after in ((NEAR, 0), (FAR, 20 * US), (LEFT, 400 * MS)):
        table.slap(seat, after)
    table.wait(3 * SECOND)
    robots.score_round(LEFT, 3)
    _read_the_rules(table, robots)
    for hands in (
        ((LEFT, 0), (NEAR, 2_600_100), (FAR, 2_600_400)),
        ((FAR, 0), (LEFT, 900), (LEFT, 1_600_000), (FAR, 1_900_000), (FAR, 2_400_000)),
        ((FAR, 0), (LEFT, 2_888_800), (NEAR, 2_888_880)),
    ):
        for seat, after in hands:
            table.slap(seat, after * US)
        table.wait(6 * SECOND)
    table.pause(NEAR)
    robots.choose("Replay")
    table.tap(RIGHT, RIGHT, RIGHT, RIGHT, FAR)
    robots.choose("Undo")
    table.tap(*[FAR] * 6)
    leave(table, robots)
    robots.choose("Referee")
    table.tap(RIGHT, FAR)


def _dealer(table, robots):
    robots.choose("Dealer")
    robots.join([NEAR, LEFT], bots={FAR: 9, RIGHT: 9})
    for entry in ("Tempo",) * 3 + ("Length",) * 7:
        robots.choose(entry)
    robots.choose("Play!")
    end = table.now + 6 * MINUTE
    while table.now < end and robots.action(NEAR) is not Action.YES:
        table.wait(7 * SECOND)
        table.tap(LEFT)
    table.wait_for(lambda: not isinstance(table.screen, LiveTable))
    table.pause(NEAR)
    robots.choose("Replay")
    table.tap(*[RIGHT] * 25, FAR)
    robots.choose("Players")
    table.tap(LEFT)
    table.hold(NEAR)
    table.tap(NEAR)
    table.wait(SECOND)
    table.pause(NEAR)
    robots.choose_by_hold("End it")
    table.wait(4 * SECOND)


def _companion(table, robots):
    robots.choose("Companion")
    robots.join([NEAR, LEFT, FAR, RIGHT])
    for entry in ("Ring", "Magician's die", "Number die"):
        robots.choose(entry)
        table.tap(*[NEAR, FAR, FAR] if "die" in entry else [NEAR])
    robots.give_help(LEFT)
    robots.start(FAR)
    _read_the_rules(table, robots)
    for _ in range(200):
        table.wait_for(lambda: robots.asked(Action.ROLL))
        table.tap(robots.asked(Action.ROLL))
    for seat in SEATS:
        table.wait_for(lambda: robots.asked(Action.ROLL))
        table.pause(seat)
        robots.choose("A mix-up?")
        robots.choose("Magician")
        while table.screen.place:
            table.tap(RIGHT)
        table.tap(NEAR)
        table.pause(seat)
        robots.choose("A mix-up?")
        robots.choose("Whose turn?")
        table.tap(seat)
        table.wait(SECOND)
        robots.declare_arrival(seat)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    leave(table, robots)


def _full(table, robots):
    robots.choose("Full circus")
    robots.join([NEAR, LEFT, FAR, RIGHT])
    robots.pick_pairs(LEFT)
    table.wait_for(lambda: robots.asked(Action.CHOOSE))
    robots.play_full(SEATS, robots.is_at_the_end)
    robots.choose("Keep the board?")
    table.tap(FAR)
    table.wait_for(lambda: table.screen.menu)
    table.tap(NEAR)
    for _ in range(3):
        robots.choose("Board")
    table.tap(FAR)


def _players(table, robots):
    robots.choose("Referee")
    robots.give_help(NEAR)
    robots.choose("Players")
    table.tap(*SEATS, *SEATS)
    table.hold(NEAR)
    robots.say_who(
        {NEAR: Badge.GRANNY, LEFT: Badge.GRANDAD, FAR: Badge.FROG, RIGHT: Badge.MUSHROOM}
    )
    robots.choose("the saved game")
    table.tap(NEAR, LEFT, NEAR, FAR)
    table.wait(4 * SECOND)
    table.pause(NEAR)
    robots.choose("Replay")
    table.tap(RIGHT, FAR, FAR)
    leave(table, robots)
    robots.choose("Dealer")
    for seat in NEAR, LEFT:
        robots.give_help(seat)
    robots.start()
    robots.play_dealer(SEATS, lambda: getattr(table.screen, "really_later", None))
    table.pause(NEAR)
    robots.join(SEATS[1:])
    table.tap(FAR)
    table.pause(NEAR)
    robots.join(SEATS)
    table.wait_for(lambda: isinstance(table.screen, LiveTable))
    leave(table, robots)


def _check_up(table, robots):
    robots.choose("Settings")
    robots.choose("Check-up")
    table.wait_for(
        lambda: isinstance(table.screen, Passage),
        9 * MINUTE,
    )
    table.tap(RIGHT, FAR, FAR)
