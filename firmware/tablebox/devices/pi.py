"""Opens a real Raspberry Pi, or says what stands in the way. It never falls back to anything."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, chdir, closing, contextmanager
from dataclasses import replace
from pathlib import Path

from gpiozero import PinUnknownPi
from gpiozero.pins.local import get_pi_revision

from tablebox.devices.buses import OWN_BUSES, Buses
from tablebox.devices.hardware import Hardware, Machine, open_hardware
from tablebox.devices.overlays import BOOT_CONFIG, taken_pins
from tablebox.errors import Refusal
from tablebox.pin_header import pin_in_words
from tablebox.settings import Settings
from tablebox.words.text import Text

DEV = Path("/dev")
IN_USE = 1  # among lgpio's flags of a line
OUR_LIBRARIES = ("tablebox", "lg")  # as the kernel names the holders of our own pins
PI_EXTRA = Text("run `sudo hardware/install.sh` in the clone, or pip install '.[pi]'")
STOP_THE_BOX = Text("if the box is running, stop it with `sudo systemctl stop tablebox`")
FREE_THE_PIN = Text(
    "stop that program, or take its dtoverlay line out of /boot/firmware/config.txt, "
    "or give {} another pin"
)
NO_RPI_GPIO = Text("RPi.GPIO is missing: run `sudo apt install python3-rpi-lgpio`")
OLD_RPI_GPIO = Text(
    "pip's RPi.GPIO cannot watch edges on kernel 6.6 or later, or on a Pi 5 ({}): "
    "uninstall it, and the system's python3-rpi-lgpio takes its place"
)


@contextmanager
def open_pi(
    settings: Settings, buses: Buses = OWN_BUSES, unsure_pins: frozenset[int] = frozenset()
) -> Iterator[Hardware]:
    try:
        get_pi_revision()
    except (PinUnknownPi, OSError) as error:
        raise Refusal(
            Text("this is not a Raspberry Pi: play in a window with `tablebox sim`")
        ) from error
    opener = _open_rpi_gpio if settings.pins.backend == "rpigpio" else _open_lgpio
    with ExitStack() as stack:
        # Importing lgpio makes a FIFO in LG_WD, and moves the process there.
        if "LG_WD" not in os.environ:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="tablebox-"))
            os.environ["LG_WD"] = folder
        yield opener(settings, buses, unsure_pins.union(taken_pins(BOOT_CONFIG)), stack)


def _open_rpi_gpio(
    settings: Settings, buses: Buses, foreign: frozenset[int], stack: ExitStack
) -> Hardware:
    try:
        with chdir(os.environ["LG_WD"]):
            from gpiozero.pins.rpigpio import RPiGPIOFactory

        if sys.modules.get("lgpio"):  # Raspberry Pi OS's RPi.GPIO is a layer over lgpio
            _refuse_taken_pins(_header_chip(), settings, foreign)
        factory = stack.enter_context(closing(RPiGPIOFactory()))
        machine = Machine(
            factory, "RPi.GPIO, which has no kernel stamps, so timing is coarser", buses
        )
        return stack.enter_context(open_hardware(replace(machine, foreign_pins=foreign), settings))
    except ImportError as error:
        raise Refusal(NO_RPI_GPIO) from error
    except RuntimeError as error:
        raise Refusal(OLD_RPI_GPIO.format(error)) from error
    except getattr(sys.modules.get("lgpio"), "error", ()) as error:
        raise Refusal(Text("cannot claim the pins ({}): {}").format(error, STOP_THE_BOX)) from error


def _open_lgpio(
    settings: Settings, buses: Buses, foreign: frozenset[int], stack: ExitStack
) -> Hardware:
    try:
        with chdir(os.environ["LG_WD"]):
            import lgpio
        from gpiozero.pins.lgpio import LGPIOFactory

        if settings.pins.backend == "gpiod":
            from tablebox.devices.kernel_buttons import KernelButtons
    except ImportError as error:
        raise Refusal(Text("{} is missing or too old: {}").format(error.name, PI_EXTRA)) from error

    try:
        number = _header_chip()
        _refuse_taken_pins(number, settings, foreign)
        chip = f"{DEV}/gpiochip{number}"
        factory = stack.enter_context(closing(LGPIOFactory(chip=number)))
        name = f"{settings.pins.backend} on {chip}"
        if settings.pins.backend == "gpiod":
            machine = Machine(
                factory, name, buses, open_buttons=lambda pins, _: KernelButtons(pins, chip)
            )
        else:
            machine = Machine(factory, name, buses)
        return stack.enter_context(open_hardware(replace(machine, foreign_pins=foreign), settings))
    except (OSError, lgpio.error) as error:
        raise Refusal(Text("cannot claim the pins ({}): {}").format(error, STOP_THE_BOX)) from error


def _refuse_taken_pins(chip: int, settings: Settings, foreign: frozenset[int]) -> None:
    """Raises Refusal if another program or a driver holds a pin that the box needs.

    It asks the kernel which pin and who holds it, because the libraries only say "busy".
    """
    import lgpio

    left_alone = foreign.difference(settings.pins.buttons)
    wires = settings.wires().items()
    own = {key: pin for key, pin in wires if key.startswith("pins.") and pin not in left_alone}
    handle = lgpio.gpiochip_open(chip)
    lines = {key: lgpio.gpio_get_line_info(handle, pin) for key, pin in own.items()}
    lgpio.gpiochip_close(handle)
    for key, (*_, flags, _, holder) in lines.items():
        if not flags & IN_USE:
            continue
        name = f'"{holder}"' if holder else Text("a driver")
        advice = STOP_THE_BOX if holder in OUR_LIBRARIES else FREE_THE_PIN.format(key)
        raise Refusal(
            Text("cannot claim the pins: {} is held by {}; {}").format(
                pin_in_words(own[key]), name, advice
            )
        )


def _header_chip() -> int:
    """Returns the number of the GPIO chip for the 40-pin header.

    The chip is found by its label, because on a Pi 5 it has had two different numbers.
    """
    import lgpio

    chips = sorted(DEV.glob("gpiochip*"))
    usable = [chip for chip in chips if os.access(chip, os.R_OK | os.W_OK)]
    for chip in usable:
        number = int(chip.name.removeprefix("gpiochip"))
        handle = lgpio.gpiochip_open(number)
        *_, label = lgpio.gpio_get_chip_info(handle)
        lgpio.gpiochip_close(handle)
        if label.startswith("pinctrl-"):
            return number
    if usable != chips:
        raise Refusal(
            Text(
                "no permission to use the GPIO chip: run `sudo hardware/install.sh` again or, to "
                "run as yourself, `sudo usermod -aG gpio,i2c,spi $USER` and log in again"
            )
        )
    raise Refusal(
        Text("no GPIO chip in {} is labelled pinctrl-…: use Raspberry Pi OS's kernel").format(DEV)
    )
