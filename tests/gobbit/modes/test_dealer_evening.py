"""What Dealer does around its rounds: points that add up, the offer of help, and the tempo."""

import random
from collections import Counter
from functools import partial
from itertools import pairwise

import pytest

from tablebox.gobbit.bots import CHILD, MEDIUM, Bot
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.seats import FAR, LEFT, NEAR, SEATS
from tablebox.settings import Settings
from tablebox.units import MS, SECOND
from tests.listening import Ear
from tests.looking import watch


@pytest.fixture
def two_at_dealer(power_on):
    def two_at_dealer(near=MEDIUM, far=MEDIUM, **options):
        table, robots = power_on(Settings(language="en"), seed=1, **options)
        robots.choose("Dealer")
        robots.join([NEAR, FAR])
        robots.start()
        luck, seen = random.Random(1), [None]
        hands = [Bot(NEAR, near, luck), Bot(FAR, far, luck)] if near else []

        def look():
            if (view := table.screen) is not seen[0] and isinstance(view, LiveTable):
                seen[0] = view
                for hand in hands:
                    if (delay := hand.delay(view.table)) is not None:
                        table.at(table.now + delay, partial(robots.slap_if_still, view, hand.seat))

        table.watchers.append(look)
        return table, robots

    return two_at_dealer


def play_and_ask_for_more(table, robots):
    table.wait_for(robots.is_at_the_end, 3600 * SECOND)
    ending = table.screen
    table.tap(NEAR)
    return ending


@pytest.mark.slow
def test_g42_a_game_is_one_round_and_its_points_add_up_until_somebody_is_king(power_on):
    table, robots = power_on(seed=1)
    robots.choose("Dealer")
    robots.join(SEATS)
    robots.choose("Length")  # a quick round, in which fewer chameleons are won
    robots.start()
    scores, games = Counter(), 0
    titles = watch(table, lambda: robots.sees("You rule the island!"))
    while True not in titles:
        robots.play_dealer(SEATS, robots.is_at_the_end)
        scores[table.screen.winner] += 1 + sum(table.screen.why.numbers)
        assert Counter(table.screen.scores) == scores
        assert (True in titles) == (scores[table.screen.winner] >= 12)
        table.tap(NEAR)
        assert not robots.sees("A head start")
        games += 1
    assert len(table.box.stage.memory.results()) == games
    assert games > len(scores)  # so somebody's points were added up
    robots.play_dealer(SEATS, robots.is_at_the_end)
    assert sum(table.screen.scores.values()) == 1 + sum(table.screen.why.numbers)


def test_after_a_one_sided_game_a_hold_gives_the_slow_player_help_and_taps_do_not(two_at_dealer):
    table, robots = two_at_dealer(far=CHILD)
    assert play_and_ask_for_more(table, robots).winner == NEAR
    table.tap(*[NEAR] * 6)
    assert (robots.sees("Owl"), robots.sees("A head start")) == (True, True)
    table.hold(NEAR)
    table.wait_for(lambda: isinstance(table.screen, LiveTable))
    assert table.screen.head_starts.keys() == {FAR}
    assert table.screen.head_starts[FAR] > 300 * MS
    assert [name for name in table.store.load() if name.startswith("helped/")] == ["helped/dealer"]
    play_and_ask_for_more(table, robots)
    assert not robots.sees("A head start")


def test_help_that_was_declined_is_not_offered_again_that_evening(two_at_dealer):
    table, robots = two_at_dealer(far=CHILD)
    play_and_ask_for_more(table, robots)
    table.tap(FAR)
    assert play_and_ask_for_more(table, robots).winner == NEAR
    table.wait_for(lambda: isinstance(table.screen, LiveTable), 9 * SECOND)
    assert table.screen.head_starts == {}


def test_the_tempo_is_changed_in_mid_game(two_at_dealer):
    def beat():
        table.wait_for(lambda: isinstance(table.screen, LiveTable))
        flips = []
        while len(flips) < 3:
            shown = table.screen
            table.wait_for(lambda shown=shown: table.screen is not shown)
            flips.append(table.now)
        return {round((later - sooner) / (100 * MS)) for sooner, later in pairwise(flips)}

    table, robots = two_at_dealer(near=None)
    assert beat() == {16}
    table.pause(NEAR)
    table.wait_for(lambda: robots.sees("the game is paused"), 20 * SECOND)
    robots.choose_setting("Tempo")
    table.tap(FAR, FAR)
    assert beat() == {11}


def test_the_host_tells_of_a_new_ghost_and_names_the_winner(power_on):
    table, robots = power_on(Settings(language="en"), mode="dealer", speaker=True, seed=1)
    robots.play_dealer([NEAR, LEFT], robots.is_at_the_end)
    heard = Ear(table).listen()
    assert ("is a ghost now!" in heard, "turns into a ghost!" in heard) == (True, True)
    winner = ("cat", "rabbit", "owl", "frog")[table.screen.winner - 1]
    assert f"The {winner} is the winner." in heard
