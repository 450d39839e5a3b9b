"""Settings, on the home screen and in every pause menu: sound, language and the screen."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from tablebox.engine.stage import Stage
from tablebox.menus.menus import Command, Menu, doing, following
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.storage.declared import LOUDEST
from tablebox.views.base import View
from tablebox.views.common import LanguageChoice, MenuEntry
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.catalogues import ENGLISH, languages
from tablebox.words.text import Text, UserText, translate

OWN_NAME = Text("English", context="the name of this language", says="language-is")
SETTINGS = MenuEntry(
    Symbol.WRENCH, Text("Settings", says="about-settings"), Text("sound, language…")
)


def settings_command(
    stage: Stage,
    first: Callable[[], Sequence[Command]],
    last: Callable[[], Sequence[Command]] = tuple,
) -> Command:
    """Makes the Settings entry, which opens a menu of all that is seldom changed.

    `first` is called again after each change.
    """

    def commands() -> list[Command]:
        return [*first(), *_preference_commands(stage), *last()]

    return Command(SETTINGS, lambda: Menu(stage, commands).run())


async def ask_for_the_language(stage: Stage, *upcoming: View) -> None:
    """Asks for the language, by showing each language's own name beside a button.

    The question itself needs no language. Any languages after the first four are in Settings.
    """
    by_seat = dict(zip((LEFT, RIGHT, NEAR, FAR), languages(), strict=False))
    names = {seat: UserText(translate(OWN_NAME, each)) for seat, each in by_seat.items()}
    stage.show(LanguageChoice(names, upcoming=upcoming), by_seat)
    press, now = await stage.press(), stage.memory.preferences
    assert press
    # Any other button keeps the language, so that a miswired box can still reach its check-up.
    stage.memory.prefer(language=by_seat.get(press.seat, now.language))
    stage.announce(BoxCue.AGREED)


def _preference_commands(stage: Stage) -> list[Command]:
    def prefer(**change: str | int | bool) -> Callable[[], Awaitable[None]]:
        return doing(partial(stage.memory.prefer, **change))

    now = stage.memory.preferences
    sound = MenuEntry(
        Symbol.SOUND if now.sound else Symbol.MUTE,
        Text("Sound", says="about-sound"),
        turn_it(now.sound),
    )
    # The caption is in the next language, for someone who cannot read this one.
    other = following(now.language, languages()) if now.language in languages() else ENGLISH
    offer = UserText(translate(Text("yes = English"), other))
    language = MenuEntry(Symbol.GLOBE, OWN_NAME, offer)
    commands = []
    if stage.has_speaker or stage.settings.fitted.piezo:
        commands.append(Command(sound, prefer(sound=not now.sound)))
    if stage.has_speaker:
        volume = MenuEntry(Symbol.SOUND, Text("Volume {}", says="volume-is").format(now.volume))
        voice = MenuEntry(Symbol.VOICE, Text("Voice", says="about-voice"), turn_it(now.voice))
        commands += [
            Command(volume, prefer(volume=now.volume % LOUDEST + 1)),
            Command(voice, prefer(voice=not now.voice)),
        ]
    commands.append(Command(language, prefer(language=other)))
    if stage.has_colour_screen or stage.shuns_colour_screen:
        commands.append(_screen_command(stage))
    return commands


def _screen_command(stage: Stage) -> Command:
    """Makes the entry that says whether the screen stands up, lies flat or is not used.

    The box cannot detect that a television is off or on another input, so the players can tell it
    here.
    """
    now = stage.memory.preferences

    def change() -> None:
        lies_flat = not (now.lies_flat or stage.shuns_colour_screen)
        stage.shuns_colour_screen = now.lies_flat
        stage.memory.prefer(lies_flat=lies_flat)

    if stage.shuns_colour_screen:
        how = Text("not used tonight", says="screen-unused")
    elif now.lies_flat:
        how = Text("lies flat", says="screen-lies")
    else:
        how = Text("stands up", says="screen-stands")
    entry = MenuEntry(Symbol.SCREEN, Text("Screen", says="about-screen"), how)
    return Command(entry, doing(change))


def turn_it(is_on: bool) -> Text:
    """The words that say whether a setting is on or off, and offer to change it."""
    return (
        Text("on. Turn off?", says="turn-off") if is_on else Text("off. Turn on?", says="turn-on")
    )
