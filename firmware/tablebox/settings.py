"""The optional settings file. docs/settings.md describes every key."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args, get_type_hints

import msgspec
from msgspec import Meta

from tablebox.badges import Badge
from tablebox.errors import BadFile, Invalid
from tablebox.pin_header import I2C_PINS, PHYSICAL_PIN, SPI_PINS
from tablebox.userfile.reading import as_keywords, convert, read_toml
from tablebox.words.catalogues import languages
from tablebox.words.text import Text

ANSWERS = "parts.json"  # in the state folder: what a new box was told of its parts

# What else may set a key, besides the file. A key with neither mark is the file's alone.
BY_BUTTONS = Meta(extra={"also": "buttons"})  # the later of a choice and an edit holds
ASKED = Meta(extra={"also": "first questions"})  # the file overrules the answer

Bcm = Annotated[int, Meta(ge=2, le=27)]
Name = Annotated[str, Meta(min_length=1, max_length=16)]
if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[languages()]
Steps = Annotated[int, Meta(ge=1, le=9)]
SpellName = Literal["lion", "strongman", "acrobat", "juggler", "sad", "smile"]
Controller = Literal["ssd1306", "ssd1309", "sh1106"]


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of the settings file. An unknown key in it is refused."""


class Pins(Section, frozen=True):
    """`[pins]`: BCM numbers, and the library that reads the buttons."""

    backend: Literal["gpiod", "lgpio", "rpigpio"] = "gpiod"
    buttons: tuple[Bcm, Bcm, Bcm, Bcm] = (5, 6, 13, 19)
    lamps: tuple[Bcm, Bcm, Bcm, Bcm] = (17, 27, 22, 23)
    buzzer: Bcm = 12
    display_reset: Bcm = 25
    display_dc: Bcm = 24


class DisplaySettings(Section, frozen=True):
    """`[display]`: the OLED, and how it is wired."""

    controller: Annotated[Controller, ASKED] = "ssd1309"
    bus: Literal["i2c", "spi"] = "i2c"
    address: Annotated[int, Meta(ge=0x08, le=0x77), ASKED] = 0x3C
    upside_down: Annotated[bool, ASKED] = False


class DieSettings(Section, frozen=True):
    """`[die]`: how the LED matrix lies, and how bright it is."""

    rotate: Annotated[Literal[0, 90, 180, 270], ASKED] = 0
    mirror: Annotated[bool, ASKED] = False
    brightness: Annotated[int, Meta(ge=0, le=15)] = 4


class Fitted(Section, frozen=True):
    """`[fitted]`: the parts that this box has. A starter box has none of them."""

    lamps: Annotated[bool, ASKED] = True
    piezo: Annotated[bool, ASKED] = True
    die: Annotated[bool, ASKED] = True


class Timings(Section, frozen=True):
    """`[timings]`: the pace of play, and of falling asleep."""

    beat_ms: Annotated[int, Meta(ge=800, le=5000)] = 1600
    choice_ms: Annotated[int, Meta(ge=600, le=5000)] = 1400
    dim_s: Annotated[int, Meta(ge=10, le=86_400)] = 120
    sleep_s: Annotated[int, Meta(ge=30, le=86_400)] = 600
    verdict_ms: Annotated[int, Meta(ge=500, le=10_000)] = 3000


class CircusDice(Section, frozen=True):
    """`[circus]`: the ring and the dice of the real set, as plain values."""

    ring: Annotated[int, Meta(ge=2, le=12), BY_BUTTONS] = 4
    die: Annotated[tuple[Steps | Literal["m"], ...], Meta(max_length=20), BY_BUTTONS] = (
        1,
        2,
        3,
        4,
        5,
        "m",
    )
    spell_die: Annotated[tuple[SpellName, ...], Meta(min_length=1, max_length=20), BY_BUTTONS] = (
        get_args(SpellName)
    )

    def __post_init__(self) -> None:
        if {face == "m" for face in self.die} != {True, False}:
            raise Invalid(Text('`die` needs a number and an "m"'))


class Settings(Section, frozen=True):
    """The whole settings file. Every key has a default."""

    language: Annotated[Language, BY_BUTTONS] = "ru"
    sound: Annotated[bool, BY_BUTTONS] = True
    pins: Pins = Pins()
    display: DisplaySettings = DisplaySettings()
    die: DieSettings = DieSettings()
    timings: Timings = Timings()
    circus: CircusDice = CircusDice()  # for Companion mode; in Full mode the board has its own
    colour_screen: bool = True  # on a Pi: use an HDMI or DSI screen, if there is one
    names: dict[Badge, Name] = {}  # of the players
    fitted: Fitted = Fitted()
    colour_screen_rotate: Literal[0, 90, 180, 270] = 0  # clockwise, for a panel on its side

    def __post_init__(self) -> None:
        users: dict[int, str] = {}
        for user, pin in self.wires().items():
            if pin in users:
                twice = Text("BCM {} (physical pin {}) is used twice: by {} and {}")
                raise Invalid(twice.format(pin, PHYSICAL_PIN[pin], users[pin], user))
            users[pin] = user

    def wires(self) -> dict[str, int]:
        """Maps each job, such as "pins.buzzer", to the GPIO pin that the box uses for it."""
        pins = self.pins
        wires = {f"SPI {name}": pin for name, pin in SPI_PINS.items()}
        if self.display.bus == "i2c":
            wires |= {f"I2C {name}": pin for name, pin in I2C_PINS.items()}
        else:
            wires["pins.display_dc"] = pins.display_dc
        wires |= {f"pins.buttons #{n}": pin for n, pin in enumerate(pins.buttons, 1)}
        if self.fitted.lamps:
            wires |= {f"pins.lamps #{n}": pin for n, pin in enumerate(pins.lamps, 1)}
        if self.fitted.piezo:
            wires["pins.buzzer"] = pins.buzzer
        return wires | {"pins.display_reset": pins.display_reset}


@cache
def keys_marked(mark: str, section: type[Section] = Settings) -> tuple[str, ...]:
    """The keys that "buttons" or "first questions" may set too, such as "display.address"."""
    keys: list[str] = []
    for name, kind in get_type_hints(section, include_extras=True).items():
        if isinstance(kind, type) and issubclass(kind, Section):
            keys += (f"{name}.{key}" for key in keys_marked(mark, kind))
        elif Meta(extra={"also": mark}) in get_args(kind):
            keys.append(name)
    return tuple(keys)


def load_settings(path: Path) -> Settings:
    tables = with_keywords(read_toml(path))
    try:
        return convert(tables, Settings)
    except Invalid as error:
        cause = error.words
        if lines := _as_bcm(tables):
            cause = Text(
                "{}; these look like physical pin numbers, and in BCM numbers it is {}"
            ).format(cause, lines)
        raise BadFile(path, cause) from error


def _as_bcm(tables: dict[str, Any]) -> str:
    """Suggests corrected lines for [pins], if the user seems to have used physical numbers.

    The lines have BCM numbers. The result is empty if converting does not fix the file.
    """
    pins, meant = tables.get("pins"), dict[str, Any]()
    if not isinstance(pins, dict):
        return ""
    for key, value in pins.items():
        with suppress(ValueError):
            bcm = PHYSICAL_PIN.index
            meant[key] = list(map(bcm, value)) if isinstance(value, list) else bcm(value)
    for change in (meant, *({key: value} for key, value in meant.items())):
        with suppress(Invalid):
            convert(tables | {"pins": pins | change}, Settings)
            return ", ".join(f"{key} = {value}" for key, value in change.items())
    return ""


def with_keywords(tables: dict[str, Any]) -> dict[str, Any]:
    return {key: value if key == "names" else as_keywords(value) for key, value in tables.items()}
