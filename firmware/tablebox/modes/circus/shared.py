"""What both circus modes share: picking pairs, one-button choices, and the tumbling die."""

import logging
from abc import abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence
from itertools import cycle, islice

import msgspec

from tablebox.circus.magician import Magician, Pair, Spell
from tablebox.engine.memory import Checkpoint
from tablebox.engine.menus import choose
from tablebox.engine.mode import Command, Mode, State, Trophy, go_on_command
from tablebox.engine.stage import Paused, Stage
from tablebox.modes.seating import Players, whose_button
from tablebox.modes.winning import PLAY_AGAIN
from tablebox.seats import clockwise_from
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.units import MS
from tablebox.views.base import Action, DieFace, Position
from tablebox.views.circus import CircusCue, PairOffer
from tablebox.views.common import Mark, MenuEntry, Standings
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

YOUNGEST = Text("Youngest?", says="ask-youngest")
UNDO = Text("Undo", says="about-undo")
UNDONE = {
    "pair": Text("the choice of a pair"),
    "partner": Text("the partner's place"),
    "fork": Text("the choice of a path"),
    "prop": Text("the choice at a prop"),
    "sidestep": Text("the step aside"),
    "arrival": Text("the arrival at the tent"),
}
PLAY_ON = MenuEntry(
    Symbol.TENT,
    Text("Play on?", says="offer-places"),
    Text("until all are in the tent"),
)

MOST_THROWS_UNDONE = 8  # Undo mends a slip. Later on, it would erase the game since then
TUMBLE = (50, 50, 60, 70, 80, 100, 130)  # milliseconds for each face


async def pick(
    stage: Stage,
    seat: int,
    options: int,
    show: Callable[[int], None],
    news: Callable[[], bool] = lambda: False,
) -> int:
    """A tap offers the next option, and a hold takes the one on offer. There is no hurry.

    A tap counts when it ends, as it might become the hold. `news` has `show` called again.
    """
    since, index, down = stage.now, 0, None
    with stage.undisturbed():
        while True:
            show(index)
            try:
                event = await stage.event(condition=None if news() else news)
            except Paused as pause:
                # Tap, tap, hold is also the way to a third option. Any other button still pauses.
                if options < 3 or down is None or pause.seat != down or pause.since < since:
                    raise
                break
            if (
                isinstance(event, Press)
                and event.t_ns >= since
                and event.seat in stage.hands_for(seat)
            ):
                down = event.seat
            elif isinstance(event, Hold) and event.seat == down:
                break
            elif isinstance(event, Release) and event.seat == down:
                index, down = (index + 1) % options, None
                stage.announce(BoxCue.BROWSED)
    stage.announce(BoxCue.AGREED)
    return index


async def order_of_picking(stage: Stage, players: Players) -> list[int]:
    """The youngest, who also starts; the other people; then the bots."""
    people = players.people
    first = await whose_button(stage, YOUNGEST, Symbol.CHILD, people) if people[1:] else people[0]
    return [*clockwise_from(first, people), *players.bots]


async def pick_pair(
    stage: Stage, pairs: Mapping[int, Pair], picking: Sequence[int], bots: Container[int] = ()
) -> tuple[dict[int, Pair], bool]:
    """The first seat of `picking` picks. Gives everybody's pairs, and whether it was asked.

    Seats that are still to pick hold any of the free pairs meanwhile.
    """
    seat, *waiting = picking
    taken = {other: pair for other, pair in pairs.items() if other not in picking}
    free = [pair for pair in Pair if pair not in taken.values()]

    def show(index: int) -> None:
        pair = free[index]
        view = PairOffer(seat, pair, Position(index + 1, len(free)), buttons={seat: Action.CHOOSE})
        stage.show(view, [seat], DieFace(pair, seat))

    asked = seat not in bots and len(free) > 1
    taken[seat] = free.pop(await pick(stage, seat, len(free), show) if asked else 0)
    return taken | dict(zip(waiting, free, strict=False)), asked


async def tumble(stage: Stage, faces: Sequence[int | str], towards: int) -> None:
    """Only a show: the result is drawn, and on the disk, before it stops."""
    faces = list(dict.fromkeys(faces))
    for pause, face in zip(TUMBLE, islice(cycle(faces[::2] + faces[1::2]), 1, None), strict=False):
        stage.die = DieFace(face, towards)
        stage.announce(CircusCue.RATTLED)
        await stage.sleep(pause * MS)
    await stage.saved()


def magicians_cue(magician: Magician) -> CircusCue:
    """For the step that he has just made."""
    if magician.one_step_from_home:
        return CircusCue.MAGICIAN_NEARLY_HOME
    return CircusCue.MAGICIAN_STEPPED


def log_spell(spell: Spell, seats: Sequence[int]) -> None:
    log.info(
        "The magician's die shows %s; sent back: %s",
        spell,
        ", ".join(f"seat {n}" for n in seats) or "nobody",
    )


class CircusMode(Mode[State]):
    """Adds Undo. Luck is saved with the game, so the dice then fall as they did."""

    trophy = Trophy(Symbol.TENT, Text("Circus wins", says="fame-of-circus"))

    @abstractmethod
    def throws(self, game: State) -> int:
        """How many dice have been thrown so far."""

    def allow_undo(self, before: msgspec.Raw, what: str, who: Pair) -> None:
        self.slot.allow_undo(Checkpoint(what, who, before))

    def pause_commands(self, game: State) -> Sequence[Command]:
        undo = (Command(entry, self._undo, needs_hold=True) for entry in self._undo_entries(game))
        return [go_on_command(game), *undo]

    async def show_places(
        self,
        game: State,
        pairs: Mapping[int, Pair],
        in_the_tent: Sequence[int],
        again: Callable[[], State],
    ) -> State | None:
        """Shows the places, and offers to play again or to undo the end."""
        places = {seat: place for place, seat in enumerate(in_the_tent, 1)}
        marks = {seat: Mark(pair, places.get(seat)) for seat, pair in pairs.items()}
        bravo = Standings(Text("Bravo!", says="places"), marks, frozenset(in_the_tent[:1]))
        await choose(self.stage, [bravo], back=False)
        chosen = await choose(self.stage, [PLAY_AGAIN, *self._undo_entries(game)], needs_hold=[1])
        if chosen == 1:
            self.save(game := await self._undo())
            return await self.play(game)
        return None if chosen is None else again()

    def _undo_entries(self, game: State) -> list[MenuEntry]:
        return [
            MenuEntry(Pair(last.who), UNDO, UNDONE[last.what])
            for last in self.slot.checkpoints[-1:]
            if self.throws(game) - self.throws(self.slot.last_checkpoint()) <= MOST_THROWS_UNDONE
        ]

    async def _undo(self) -> State:
        log.info("Undone: %s", UNDONE[self.slot.checkpoints[-1].what].en)
        return self.slot.undo()
