"""What a mode is, and the life that all of them share: set up, play, pause, leave, play again."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from tablebox.engine.memory import LOUDEST, Finished
from tablebox.engine.menus import Outdated, agree, choose, following
from tablebox.engine.slot import Slot
from tablebox.engine.stage import Paused, Stage
from tablebox.views.common import Mark, MenuEntry, Standings
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.catalogues import ENGLISH, languages
from tablebox.words.text import Text, UserText, translate

State = TypeVar("State")

EVERYONE = ":everyone"

GO_ON = MenuEntry(Symbol.PLAY, Text("Go on", says="about-resuming"), Text("the game is paused"))
LEAVE = MenuEntry(Symbol.DOOR, Text("Leave", says="about-leaving"), Text("the game is kept"))
SAVED_GAME = MenuEntry(GO_ON.picture, GO_ON.title, Text("the saved game"))
START = MenuEntry(Symbol.PLAY, Text("Play!", says="about-starting"), Text("or browse the options"))
NEW_GAME = MenuEntry(
    Symbol.AGAIN, Text("New", says="about-new-game"), Text("erases the saved game")
)
SIT_AS_BEFORE = Text("Sit as before", says="ask-old-seats")


async def _nothing() -> None:
    """For an entry that ends its menu."""


class Command(NamedTuple):
    """In a pause menu, `act` returns the game to go on with, or None to stay in the menu."""

    entry: MenuEntry
    act: Callable[[], Awaitable[Any]] = _nothing
    needs_hold: bool = False


class Trophy(NamedTuple):
    """What a win earns in the hall of fame. The modes of one game share theirs."""

    picture: Picture
    title: Text


class Mode(ABC, Generic[State]):
    """`State` is all that is saved. After a pause or a power cut, `play` starts again from it."""

    entry: MenuEntry  # in the main menu
    trophy: Trophy
    shape: type[State]

    def __init__(self, stage: Stage, slot: str) -> None:
        """`slot` is the mode's name in the registry, with EVERYONE after it for such a game."""
        self.stage, self.name = stage, slot.removesuffix(EVERYONE)
        self.slot = Slot(stage.memory, slot, self.shape, self.result)
        self._set_up_at = 0

    @abstractmethod
    async def set_up(self) -> State | None:
        """Asks who plays and how. None to go back."""

    @abstractmethod
    def for_everyone(self) -> State:
        """A game with all four seats in and no questions asked."""

    @abstractmethod
    async def play(self, game: State) -> State | None:
        """Returns the next game if they want to play again."""

    @abstractmethod
    def seats(self, game: State) -> Collection[int]:
        """All that play, bots too."""

    def bots(self, game: State) -> Collection[int]:
        return ()

    @abstractmethod
    def result(self, game: State) -> Finished | None:
        """What the hall of fame has of this game. None until somebody has won."""

    def pause_commands(self, game: State) -> Sequence[Command]:
        """How the pause menu begins. Sound, language, "New" and "Leave" follow."""
        return [go_on_command(game)]

    def why_outdated(self, game: State) -> MenuEntry | None:
        """Says so, if the settings have changed in a way that this saved game does not follow."""
        return None

    def is_worth_offering(self, game: State) -> bool:
        """Whether to ask "Go on?" about this saved game at power-on."""
        return True

    def save(self, game: State) -> None:
        self.slot.save(game, self.stage.now)

    def finish(self) -> None:
        self.slot.finish(self.stage.now)

    async def open_from_menu(self) -> None:
        if saved := self.slot.load():
            await self.go_on(await self._saved_or_new(saved))
        elif game := await self._new_game():
            await self.go_on(game)

    async def open_for_everyone(self) -> None:
        # A slot of its own, so that it never replaces a game that was set up from the menu.
        self.slot = Slot(self.stage.memory, self.name + EVERYONE, self.shape, self.result)
        saved = self.slot.load()
        await (self.resume(saved) if saved else self.go_on(await self._new_game()))

    async def resume(self, game: State) -> None:
        ask = self._saved_or_new if self.why_outdated(game) else self._with_its_players
        await self.go_on(await ask(game))

    async def _saved_or_new(self, saved: State) -> State | None:
        go_on = self.why_outdated(saved) or SAVED_GAME
        answer = await choose(self.stage, [go_on, NEW_GAME], needs_hold=[1])
        if answer is None:
            return None
        return await (self._new_game() if answer == 1 else self._with_its_players(saved))

    async def _with_its_players(self, saved: State) -> State | None:
        """A game belongs to those who began it, so any who have moved are asked to sit as then."""
        stage, roster = self.stage, self.stage.memory.roster
        people = set(self.seats(saved)).difference(self.bots(saved))
        then = {seat: self.slot.seating[seat] for seat in people}
        if then.items() <= roster.seating.items():
            return saved
        marks = {seat: Mark(badge, name=stage.player(badge).name) for seat, badge in then.items()}
        if not await agree(stage, Standings(SIT_AS_BEFORE, marks)):
            return None
        stage.memory.seat(roster.reseated(then))
        return saved

    async def _new_game(self) -> State | None:
        """The saved game is replaced only once the new one is set up."""
        try:
            with self.stage.pausable(), self.stage.with_bots(()):
                everyone = self.slot.name.endswith(EVERYONE)
                game = self.for_everyone() if everyone else await self.set_up()
        except Paused:
            return None  # there is no game to pause yet, so it is the way back
        if game:
            self.slot.begin_match()
            self._set_up_at = self.stage.now
        return game

    async def go_on(self, game: State | None) -> None:
        if game:
            self.save(game)
        while game:
            with self.stage.with_bots(self.bots(game)):
                game = await self._play_until_paused(game)
        self.slot.leave()

    async def _play_until_paused(self, game: State) -> State | None:
        """Gives the game to go on with."""
        try:
            with self.stage.pausable():
                next_game = await self.play(game)
        except Paused as pause:
            # The taps that asked for the pause were no answers, no slaps and no rolls.
            if pause.since < self._set_up_at:
                self.slot.take_back_match()
                return None
            return await self._pause(self.slot.as_of(max(pause.since, self.stage.committed_at)))
        if next_game:
            self.slot.begin_match()
            self.save(next_game)
        return next_game

    async def _pause(self, game: State) -> State | None:
        def commands() -> list[Command]:
            return [
                *self.pause_commands(game),
                *preference_commands(self.stage),
                Command(NEW_GAME, self._new_game, needs_hold=True),
                Command(LEAVE, needs_hold=True),
            ]

        index = 0
        while chosen := await choose_command(self.stage, commands, index):
            index, command = chosen
            if command.entry is LEAVE:
                return None
            next_game: State | None = await command.act()
            if next_game:
                self.save(next_game)
                return next_game
        return game


async def choose_command(
    stage: Stage, make: Callable[[], list[Command]], index: int, *, back: bool = True
) -> tuple[int, Command] | None:
    """The menu is made again if a speaker or a screen comes or goes, since each has entries."""
    on_show = None
    while True:
        commands = make()
        entries = [command.entry for command in commands]
        if on_show:
            index = entries.index(on_show) if on_show in entries else 0
        try:
            chosen = await choose(
                stage,
                entries,
                min(index, len(entries) - 1),
                back=back,
                needs_hold=[n for n, command in enumerate(commands) if command.needs_hold],
                depends_on=lambda: (stage.has_speaker, stage.has_colour_screen),
            )
        except Outdated as outdated:
            on_show = entries[outdated.index]
        else:
            return None if chosen is None else (chosen, commands[chosen])


def go_on_command(game: object) -> Command:
    async def go_on() -> object:
        return game

    return Command(GO_ON, go_on)


def preference_commands(stage: Stage) -> list[Command]:
    async def prefer(**change: object) -> None:
        stage.memory.prefer(replace(stage.memory.preferences, **change))

    now = stage.memory.preferences
    sound = MenuEntry(
        Symbol.SOUND if now.sound else Symbol.MUTE,
        Text("Sound", says="about-sound"),
        on_or_off(now.sound),
    )
    # The caption is in the next language, for someone who cannot read this one.
    other = following(now.language, languages()) if now.language in languages() else ENGLISH
    offer = UserText(translate(Text("yes = English"), other))
    language = MenuEntry(
        Symbol.GLOBE,
        Text("English", context="the name of this language", says="language-is"),
        offer,
    )
    commands = []
    if stage.has_speaker or stage.settings.fitted.piezo:
        commands.append(Command(sound, partial(prefer, sound=not now.sound)))
    if stage.has_speaker:
        volume = MenuEntry(Symbol.SOUND, Text("Volume {}", says="volume-is").format(now.volume))
        voice = MenuEntry(Symbol.VOICE, Text("Voice", says="about-voice"), on_or_off(now.voice))
        commands += [
            Command(volume, partial(prefer, volume=now.volume % LOUDEST + 1)),
            Command(voice, partial(prefer, voice=not now.voice)),
        ]
    commands.append(Command(language, partial(prefer, language=other)))
    if stage.has_colour_screen:
        how = (
            Text("lies flat", says="screen-lies")
            if now.lies_flat
            else Text("stands up", says="screen-stands")
        )
        entry = MenuEntry(Symbol.SCREEN, Text("Screen", says="about-screen"), how)
        commands.append(Command(entry, partial(prefer, lies_flat=not now.lies_flat)))
    return commands


def on_or_off(value: bool) -> Text:
    return Text("on", says="is-on") if value else Text("off", says="is-off")
