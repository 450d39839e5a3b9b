"""Two evenings from power-on, by a family that goes by the signs on the screen. Presses count."""

from collections import Counter

import pytest
from PIL import ImageChops

from tablebox.badges import Badge
from tablebox.circus.magician import Pair
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.seats import FAR, LEFT, NEAR, SEATS
from tablebox.slaps.gestures import HOLD
from tablebox.sound.speaker import VOICE
from tablebox.sound.voice.script import clips_of
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tablebox.views.symbols import Symbol
from tests.looking import values, watch

NAMES = {clip for name in (*Badge, *Pair, Symbol.BOT) for clip in clips_of(name, "en")}
TO_READ_A_SCREEN = 1500 * MS


class Family:
    """Presses whichever button the screen marks for what they want, and counts."""

    def __init__(self, table, robots):
        self.table, self.robots, self.presses = table, robots, 0

    def tap(self, seat):
        self.table.wait(TO_READ_A_SCREEN)
        self.table.tap(seat)
        self.presses += 1

    def press(self, action):
        self.table.wait_for(lambda: self.robots.asked(action), 20 * SECOND)
        self.tap(self.robots.asked(action))

    def speak(self, language):
        self.tap(next(s for s, name in self.table.screen.names.items() if name.text == language))

    def open(self, game):
        """All entries are in view, so they go round the shorter way."""
        home = self.table.screen
        titles = [entry.title.en for entry in home.entries]
        ahead = (titles.index(game) - titles.index(home.title.en)) % len(titles)
        back = len(titles) - ahead
        for action in min([Action.NEXT] * ahead, [Action.PREVIOUS] * back, key=len):
            self.press(action)
        self.press(Action.YES)

    def sit_down(self):
        for seat in sorted(self.table.screen.buttons):
            self.tap(seat)
        assert self.table.screen.on_hold
        self.table.hold(NEAR)
        self.presses += 1

    def count(self):
        presses, self.presses = self.presses, 0
        return presses


def voice_during(table, play):
    """The share of the time in which it speaks, and how often its commonest line is heard."""
    began, heard = table.now, len(table.tape.channels[VOICE])
    play()
    clips = table.tape.channels[VOICE][heard:]
    lines = Counter(each.clip for each in clips if each.clip not in NAMES)
    return sum(each.end - each.start for each in clips) / (table.now - began), max(lines.values())


def test_two_evenings(power_on):
    table, robots = power_on(asked=True, speaker=True)
    family, began = Family(table, robots), table.now
    family.speak("English")
    assert (table.screen.menu.total, [*map(len, table.screen.games.values())]) == (7, [2, 2])
    family.open("Full circus")
    family.press(Action.BACK)  # past the guide
    family.sit_down()
    family.press(Action.YES)
    family.press(Action.CLAIM)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    assert family.count() == 10
    assert table.now - began < 40 * SECOND  # with the story

    share, commonest = voice_during(table, lambda: robots.play_full(SEATS, robots.is_at_the_end))
    assert share < 0.25
    assert commonest <= 8
    first_winner = table.screen.winner

    family.press(Action.BACK)
    family.open("Dealer")
    family.press(Action.BACK)
    family.press(Action.YES)
    table.wait_for(lambda: isinstance(table.screen, LiveTable), 9 * SECOND)
    assert (family.count(), sorted(table.screen.table.seats)) == (6, list(SEATS))
    _, commonest = voice_during(table, lambda: robots.play_dealer(SEATS, robots.is_at_the_end))
    assert commonest <= 8
    wins = Counter([first_winner, table.screen.winner])
    family.press(Action.BACK)
    assert (robots.sees("Tonight"), values(table)) == (True, {seat: wins[seat] for seat in SEATS})

    table, robots = power_on(asked=True, speaker=True, store=table.store)
    family = Family(table, robots)
    assert robots.sees("Dealer")
    family.press(Action.YES)
    family.press(Action.YES)
    table.wait_for(lambda: isinstance(table.screen, LiveTable), 9 * SECOND)
    assert (family.count(), sorted(table.screen.table.seats)) == (2, list(SEATS))


@pytest.mark.parametrize("mode", [None, "referee", "dealer", "companion", "full"])
def test_a_press_that_means_nothing_still_shows_on_both_screens_within_50_ms(power_on, mode):
    table, _ = power_on(mode=mode, colour_screen=(400, 240))
    table.wait(100 * MS)
    oled, colour = table.bench.oled.glass().tobytes(), table.monitor.glass().tobytes()
    table.slap(FAR, held=SECOND)
    table.wait(50 * MS)
    assert table.bench.oled.glass().tobytes() != oled
    assert table.monitor.glass().tobytes() != colour


def test_a_hold_fills_up_and_a_tap_leaves_no_trace(power_on):
    table, robots = power_on()
    robots.browse_to("power off")
    at_rest = table.bench.oled.glass()
    table.tap(FAR)
    assert table.bench.oled.glass() == at_rest
    table.wait(SECOND)
    table.slap(NEAR, held=2 * HOLD)
    table.wait(50 * MS)
    lit = watch(
        table, lambda: ImageChops.logical_xor(table.bench.oled.glass(), at_rest).histogram()[255]
    )
    table.wait(HOLD - 60 * MS)
    assert len(lit) >= 8
    assert lit == sorted(lit)


def test_the_box_remembers_the_players_their_pairs_and_the_youngest(power_on):
    table, robots = power_on()
    robots.choose("Full circus")
    robots.join([LEFT, FAR])
    robots.start(FAR, "We pick")
    robots.take(FAR, 2)
    robots.take(LEFT, 2)
    pairs = {seat: figure.pair for seat, figure in table.screen.figures.items()}
    table.pause(NEAR)
    robots.choose_by_hold("End it")

    table, robots = power_on(store=table.store)
    table.tap(NEAR, NEAR)
    table.wait_for(lambda: robots.asked(Action.ROLL) == FAR, 20 * SECOND)
    assert {seat: figure.pair for seat, figure in table.screen.figures.items()} == pairs
    assert set(pairs.values()) == {Pair.ACROBAT, Pair.JUGGLER}
