"""Robots play every mode from power-on, through the mock pins, in virtual time."""

import logging
import random
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.settings import Settings
from tablebox.simulator.camera import Camera
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.units import MINUTE, MS, SECOND, US
from tablebox.views.base import Action
from tablebox.views.common import HomeEntry


def run_demo(
    settings: Settings,
    seed: int,
    gif: Path | None = None,
    screen: tuple[int, int] | None = None,
    wav: Path | None = None,
) -> None:
    with (
        closing(
            Rehearsal(settings, seed=seed, colour_screen=screen, speaker=wav is not None)
        ) as rehearsal,
        _telling_the_story(),
    ):
        camera = Camera(rehearsal, loaded=gif is not None)
        play_every_mode(rehearsal, camera, seed)
        if gif:
            camera.save(gif)
            print(f"\nThe film is in {gif}")
        if wav and rehearsal.tape:
            rehearsal.tape.save(wav)
            print(f"\nThe sound is in {wav}")


def play_every_mode(rehearsal: Rehearsal, camera: Camera, seed: int) -> None:
    robots = Robots(rehearsal, seed)
    robots.choose_language()
    for title, play in (
        ("Gobbit, Referee: four players with real cards", _referee),
        ("Gobbit, Dealer: three players and a bot, with expert backs", _dealer),
        ("Full Moon Circus, Companion: three players with the real board", _companion),
        ("Full Moon Circus, Full: three players and a bot, on a new board", _full),
    ):
        print(f"\n{title}")
        began = rehearsal.now
        play(robots, camera, random.Random(seed))
        rehearsal.wait_for(lambda: robots.action(NEAR) is Action.YES)
        while not isinstance(rehearsal.screen, HomeEntry):
            rehearsal.tap(FAR)
            rehearsal.wait_for(lambda: robots.action(NEAR) is Action.YES)
        print(f"  ({(rehearsal.now - began) / MINUTE:.1f} minutes at the table)")


def _referee(robots: Robots, camera: Camera, luck: random.Random) -> None:
    rehearsal = robots.rehearsal
    robots.choose("Referee")
    robots.join(SEATS)
    robots.start()
    camera.film("Gobbit\nreferee", 3 * SECOND)
    while not robots.sees("You rule the island!"):
        for hands in (4, 2):
            delay = 400 * MS
            for seat in luck.sample(SEATS, hands):
                rehearsal.slap(seat, delay)
                delay += round(luck.lognormvariate(9, 1.5)) * US
            rehearsal.wait(4 * SECOND)
        robots.score_round(luck.choice(SEATS), luck.randint(5, 11))


def _dealer(robots: Robots, camera: Camera, luck: random.Random) -> None:
    rehearsal, people = robots.rehearsal, (NEAR, LEFT, FAR)
    robots.choose("Dealer")
    robots.join(people, bots={RIGHT: 5})
    robots.choose("Expert")
    robots.start()
    robots.play_dealer(people, lambda: isinstance(rehearsal.screen, DeedResult))
    robots.play_dealer(
        people,
        lambda: isinstance(rehearsal.screen, LiveTable) and len(rehearsal.screen.table.tops) > 2,
    )
    camera.film("Gobbit\ndealer", 8 * SECOND)
    robots.play_dealer(people, robots.is_at_the_end)


def _companion(robots: Robots, camera: Camera, luck: random.Random) -> None:
    robots.choose("Companion")
    robots.join((NEAR, LEFT, RIGHT))
    robots.start(youngest=LEFT)
    camera.film("Circus\ncompanion", 4 * SECOND)
    robots.play_companion(lambda: robots.sees("Play on?"))


def _full(robots: Robots, camera: Camera, luck: random.Random) -> None:
    rehearsal, people = robots.rehearsal, (NEAR, LEFT, RIGHT)
    robots.choose("Full circus")
    robots.join(people, bots={FAR: 2})
    while not robots.sees("a new board"):
        robots.choose("Board")
    robots.start(youngest=NEAR)
    for words, seconds in (("Where?", 6), ("A spell!", 9), ("In the tent!", 4)):
        robots.play_full(people, partial(robots.sees, words, "Play on?"))
        camera.film("Circus\nfull", seconds * SECOND)
    robots.play_full(people, lambda: robots.sees("Play on?"))
    rehearsal.wait(12 * SECOND)


class _Narrator(logging.Handler):
    """Prints the log. Unlike a StreamHandler, it lets a closed pipe end the demo."""

    def emit(self, record: logging.LogRecord) -> None:
        print(f"  {record.getMessage()}")


@contextmanager
def _telling_the_story() -> Iterator[None]:
    """Prints the box's log inside the block. The log says what happens in the game."""
    log, handler = logging.getLogger("tablebox"), _Narrator()
    level = log.level
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)
