"""The entries for sound, language and the screen, in the main menu and every pause menu."""

from collections.abc import Awaitable, Callable
from functools import partial

from msgspec.structs import replace

from tablebox.engine.memory import LOUDEST
from tablebox.engine.menus import Command, doing, following
from tablebox.engine.stage import Stage
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.catalogues import ENGLISH, languages
from tablebox.words.text import Text, UserText, translate


def preference_commands(stage: Stage) -> list[Command]:
    def prefer(**change: object) -> Callable[[], Awaitable[None]]:
        return doing(partial(stage.memory.prefer, replace(now, **change)))

    now = stage.memory.preferences
    sound = MenuEntry(
        Symbol.SOUND if now.sound else Symbol.MUTE,
        Text("Sound", says="about-sound"),
        turn_it(now.sound),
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
        commands.append(Command(sound, prefer(sound=not now.sound)))
    if stage.has_speaker:
        volume = MenuEntry(Symbol.SOUND, Text("Volume {}", says="volume-is").format(now.volume))
        voice = MenuEntry(Symbol.VOICE, Text("Voice", says="about-voice"), turn_it(now.voice))
        commands += [
            Command(volume, prefer(volume=now.volume % LOUDEST + 1)),
            Command(voice, prefer(voice=not now.voice)),
        ]
    commands.append(Command(language, prefer(language=other)))
    if stage.has_colour_screen:
        how = (
            Text("lies flat", says="screen-lies")
            if now.lies_flat
            else Text("stands up", says="screen-stands")
        )
        entry = MenuEntry(Symbol.SCREEN, Text("Screen", says="about-screen"), how)
        commands.append(Command(entry, prefer(lies_flat=not now.lies_flat)))
    return commands


def turn_it(is_on: bool) -> Text:
    """What "yes" would do to a switch."""
    return (
        Text("on. Turn off?", says="turn-off") if is_on else Text("off. Turn on?", says="turn-on")
    )
