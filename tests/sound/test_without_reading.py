"""Each game from power-on, by somebody who has only the lamps and the voice. No view is read."""

import random

import pytest

from tablebox.gobbit.bots import CHILD, Bot
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.settings import Settings
from tablebox.units import MINUTE, MS, SECOND
from tests.listening import Ear


class Child:
    """She does as she is told, with whichever button is lit."""

    def __init__(self, table, seats):
        self.table, self.seats, self.ear = table, seats, Ear(table)
        self.luck = random.Random(1)

    @property
    def lit(self):
        return sorted(self.table.bench.lamps)

    def ask_for(self, words):
        for _ in range(25):
            if words in self.ear.listen():
                assert "Near button for yes. Right button for the next one." in self.ear.so_far
                return self.table.tap(NEAR)
            self.table.tap(RIGHT)
        raise AssertionError(f"never heard {words!r} in {self.ear.so_far}")

    def obey_until(self, words, otherwise=lambda heard: None):
        table, end = self.table, self.table.now + 90 * MINUTE
        while words not in (heard := self.ear.listen()):
            assert table.now < end, " ".join(self.ear.so_far.split())[-500:]
            if otherwise(heard):
                continue
            if "Hold your button to start" in heard:
                table.hold(self.seats[0])
            elif "Who is playing?" in heard:
                table.tap(*self.seats)
            elif "Near button for yes" in heard or self.table.screen.menu:
                table.tap(NEAR)
            elif "Hold to pick" in heard:
                keeps = "I would pick" in heard or (
                    "better" not in heard and self.luck.random() < 0.6
                )
                (table.hold if keeps else table.tap)(self.lit[0])
            elif (
                heard.endswith(("Slap!", "Slap to save your cards!", "shout: Gobbit!")) and self.lit
            ):
                table.slap(self.lit[0])
            elif "Tap your button" in heard or "Tap!" in heard:
                table.tap(self.lit[0])
            elif not heard:
                table.wait(SECOND)  # she hesitates, until the box says it again

    def watch_the_cards(self):
        """The cards are the one thing that she takes from the screen."""
        table, hand, seen = self.table, Bot(NEAR, CHILD, self.luck), [None]

        def look():
            if (view := table.screen) is not seen[0]:
                seen[0] = view
                if isinstance(view, LiveTable) and (delay := hand.delay(view.table)):
                    table.at(table.now + delay, lambda: table.screen is view and table.slap(NEAR))

        table.watchers.append(look)


@pytest.fixture
def child(power_on):
    return lambda *seats: Child(power_on(Settings(language="en"), speaker=True, seed=4)[0], seats)


def test_dealer_with_help(child):
    she = child(NEAR)
    she.ask_for("I deal the cards")
    she.obey_until("tap the right button for help")
    she.table.tap(RIGHT)
    she.ask_for("Help for younger players")
    assert "The cat gets a head start" in (heard := she.ear.listen())
    assert "Hold the near button" in heard
    she.table.hold(NEAR)
    assert she.ear.listen().startswith("The cat gets help. Start the game!")
    she.table.tap(NEAR)
    she.watch_the_cards()
    she.obey_until("Shall we play again?")
    for words in ("wins the pile!", "The cat wins", "nothing to catch"):
        assert words in she.ear.so_far


def test_referee(child):
    she = child(NEAR, FAR)
    table = she.table
    she.ask_for("I say who was first")
    she.obey_until("When the round is over: tap, tap, and hold.")
    table.slap(FAR)
    table.slap(NEAR, 20 * MS)
    assert (she.ear.listen(), she.lit) == ("The owl by a whisker!", [FAR])
    table.wait(4 * SECOND)
    table.pause(FAR)
    she.ask_for("Count the points")
    assert "The owl counts the chameleons. Right: one more." in she.ear.listen()
    table.tap(LEFT, LEFT, LEFT, LEFT)
    assert she.ear.listen() == "Twelve."
    table.tap(NEAR)
    she.obey_until("The owl wins! Long live")


def test_companion(child):
    she, rolls = child(NEAR, FAR), []

    def walk(heard):
        """Her own board is eight rolls long."""
        if "Tap!" in heard:
            rolls.append(she.lit[0])
            is_told = "If you reach the tent, tap, tap and hold." in she.ear.so_far
            if rolls.count(NEAR) > 8 and she.lit == [FAR] and is_told:
                rolls.remove(NEAR)
                she.table.pause(NEAR)
                assert "The cat is at the tent? If so, hold your button." in she.ear.listen()
                she.table.hold(NEAR)
                return True
        return False

    she.ask_for("I roll the dice")
    she.obey_until("your applause", walk)
    assert "The magician casts a spell!" in she.ear.so_far


def test_full(child):
    she = child(NEAR)
    she.ask_for("Full circus")
    she.obey_until("your applause")
    for words in ("Which way?", "steps!", "The magician", "is in the tent!"):
        assert words in she.ear.so_far


def test_a_first_game_of_dealer_tells_her_when_to_slap(child):
    she = child(NEAR)
    she.ask_for("I deal the cards")
    she.obey_until("wins the pile!")
    for words in ("The last player with any cards wins", "The cat can eat a card"):
        assert words in she.ear.so_far
