"""The pins that lines of the Pi's config.txt give to something else. The box never drives those.

The installer runs it as `python -m … SETTINGS`, to warn of each that the box would need.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TypeVar

from tablebox.errors import Refusal
from tablebox.pin_header import describe_pin
from tablebox.settings import Settings, load_settings

T = TypeVar("T")

BOOT_CONFIG = Path("/boot/firmware/config.txt")
OUR_LINES = re.compile(r"^# tablebox begin.*?^# tablebox end", re.MULTILINE | re.DOTALL)
MOST_INCLUDES = 3  # one within another
I2S = (18, 19, 20, 21)
# The pins of common overlays, from the Raspberry Pi kernel's overlays README and their sources.
# Every pattern that fits a name counts. Only a parameter like `pins_18_19` moves these.
OVERLAYS: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(("hifiberry-*", "iqaudio-*", "justboom-*", "rpi-dac*", "rpi-codeczero"), I2S),
    **dict.fromkeys(("i2s-dac", "max98357a", "wm8960-soundcard"), I2S),
    **dict.fromkeys(("iqaudio-dacplus", "rpi-digiampplus"), (*I2S, 22)),
    "googlevoicehat-soundcard": (*I2S, 16),
    "hifiberry-amp100": (4, 17),
    "hifiberry-digi-pro": (5, 6),
    **dict.fromkeys(("uart2", "uart1-pi5"), (0, 1)),
    **dict.fromkeys(("uart3", "uart2-pi5", "i2c3", "i2c2-pi5"), (4, 5)),
    **dict.fromkeys(("uart4", "uart3-pi5", "i2c4"), (8, 9)),
    **dict.fromkeys(("uart5", "uart4-pi5", "i2c5", "audremap"), (12, 13)),
    "uart0-pi5": (14, 15),
    "i2c3-pi5": (6, 7),
    "i2c6": (22, 23),
    "spi1-?cs": (19, 20, 21),
    **dict.fromkeys(("enc28j60", "mcp2515-can0"), (8,)),
    "mcp2515-can1": (7,),
    "pitft*": (8, 25),
    "pitft*-resistive": (7, 24),
    "pitft28-capacitive": (24,),
    **dict.fromkeys(("dpi18", "vc4-kms-dpi-*"), tuple(range(22))),
    "dpi18cpadhi": (*range(10), *range(12, 18), *range(20, 26)),
    **dict.fromkeys(("dpi24", "vc4-kms-dpi-hyperpixel4*"), tuple(range(28))),
}
# Pins that move one at a time, by parameter: naming one leaves the others where they were.
DEFAULTS: dict[str, dict[str, int]] = {
    "gpio-fan": {"gpiopin": 12},
    "gpio-key": {"gpio": 3},
    "gpio-led": {"gpio": 19},
    "gpio-poweroff": {"gpiopin": 26},
    "gpio-shutdown": {"gpio_pin": 3},
    **{name: {"gpio_pin": 18} for name in ("gpio-ir", "gpio-ir-tx", "pwm-ir-tx")},
    "w1-gpio*": {"gpiopin": 4},
    "w1-gpio-pullup*": {"extpullup": 5},
    "pwm": {"pin": 18},
    "pwm-2chan": {"pin": 18, "pin2": 19},
    "pwm-gpio": {"gpio": 4},
    **{name: {"i2c_gpio_sda": 23, "i2c_gpio_scl": 24} for name in ("i2c-gpio", "i2c-rtc-gpio")},
    "spi1-?cs": {"cs0_pin": 18},
    "spi1-[23]cs": {"cs1_pin": 17},
    "spi1-3cs": {"cs2_pin": 16},
    "max98357a": {"sdmode-pin": 4},
    "rotary-encoder": {"pin_a": 4, "pin_b": 17},
    "enc28j60": {"int_pin": 25},
    "mcp2515-can?": {"interrupt": 25},
}
# These set up the box's own buses, so their usual pins are no clash.
OUR_BUSES: dict[str, tuple[int, ...]] = {"i2c1*": (2, 3), "spi0-*": (7, 8)}
# Pulls, delays and pin functions have such names too, and small numbers.
NAMED_PINS = re.compile(r".*(gpio|pin).*(?<!_pull)(?<!_us)(?<!_func)|interrupt|penirq")


def fitting(table: dict[str, T], name: str) -> list[T]:
    return [entry for pattern, entry in table.items() if fnmatchcase(name, pattern)]


def overlay_pins(value: str) -> set[int]:
    name, *words = (word.strip() for word in re.split("[,:]", value))
    given = dict(word.partition("=")[::2] for word in words)
    switches = {key for key, text in given.items() if text not in ("off", "no", "false", "0")}
    pins = {pin for entry in fitting(OVERLAYS, name) for pin in entry}
    if pair := re.search(r"\bpins_(\d+)_(\d+)\b", value):
        pins = {int(pin) for pin in pair.groups()}
    if "ctsrts" in switches:  # a UART's handshake is on its next two pins
        pins |= {pin + 2 for pin in pins}
    movable = {key: pin for entry in fitting(DEFAULTS, name) for key, pin in entry.items()}
    for key, text in given.items():
        if text.isdecimal() and (key in movable or NAMED_PINS.fullmatch(key)):
            movable[key] = int(text)
    if "no-sdmode" in switches:
        movable.pop("sdmode-pin", None)
    return pins.union(movable.values()).difference(*fitting(OUR_BUSES, name))


def pins_of(line: str) -> set[int]:
    key, _, value = line.partition("#")[0].strip().partition("=")
    if key == "gpio":
        spans = re.findall(r"(\d\d?)(?:-(\d\d?))?", value.partition("=")[0])
        return {pin for first, last in spans for pin in range(int(first), int(last or first) + 1)}
    if key == "dtparam":
        named = {int(pin) for pin in re.findall(r"_gpio=(\d+)", value)}
        return named | set(I2S if re.search(r"\bi2s(=on|,|$)", value) else ())
    return overlay_pins(value) if key == "dtoverlay" else set()


def taken_pins(config: Path) -> dict[int, str]:
    """Maps each pin that config.txt takes to the line that takes it."""
    return {pin: line for line in _lines(config) for pin in pins_of(line)}


def _lines(config: Path, depth: int = 0) -> Iterator[str]:
    with suppress(OSError):
        for line in map(str.strip, OUR_LINES.sub("", config.read_text("latin-1")).splitlines()):
            if line.startswith("include ") and depth < MOST_INCLUDES:
                yield from _lines(config.parent / line.split()[1], depth + 1)
            yield line


def clashes(config: Path, settings: Settings) -> Iterator[tuple[str, int, str]]:
    """Finds the pins that config.txt takes and that the box also needs.

    Each result is the line, the pin, and what the box needs that pin for.
    """
    taken = taken_pins(config)
    return ((taken[pin], pin, job) for job, pin in settings.wires().items() if pin in taken)


def main(settings_file: str, config: Path = BOOT_CONFIG) -> None:
    try:
        settings = load_settings(Path(settings_file))
    except Refusal as error:
        print(f"Warning: {error}", file=sys.stderr)
        return
    for line, pin, job in clashes(config, settings):
        clash = f"`{line}` takes {describe_pin(pin)}, which the box needs for {job}"
        print(f"Warning: in {config}, {clash}", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1])
