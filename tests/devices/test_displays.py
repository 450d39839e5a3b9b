"""The displays, down to the bytes: what reaches a model of the chip must be the frame."""

import random
from contextlib import ExitStack, suppress

import luma.oled.device
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from tablebox.devices.buses import Buses
from tablebox.devices.hardware import Machine, open_hardware
from tablebox.devices.oled import DIM, OFF, Oled
from tablebox.render.die import draw_face
from tablebox.settings import DieSettings, DisplaySettings, Settings
from tablebox.simulator.bench import Bench
from tablebox.views.base import DieFace

CONTROLLERS = ("ssd1306", "ssd1309", "sh1106")
every_oled = pytest.mark.parametrize(
    "wiring",
    [
        Settings(display=DisplaySettings(chip, bus))
        for chip in CONTROLLERS
        for bus in ("i2c", "spi")
    ],
    ids=lambda wiring: f"{wiring.display.controller}-{wiring.display.bus}",
)


@pytest.fixture
def build():
    with ExitStack() as stack:

        def build(wiring):
            bench = Bench(wiring)
            return bench, stack.enter_context(open_hardware(bench.machine, wiring))

        build.stack = stack
        yield build


def scribbled(luck, image):
    if luck.random() < 0.2:
        return Image.frombytes("1", (128, 64), luck.randbytes(1024))
    image = image.copy()
    for _ in range(luck.randrange(6)):
        ends = [luck.choice((0, side - 1, luck.randrange(side))) for side in (128, 64, 128, 64)]
        ImageDraw.Draw(image).line(ends, luck.choice((0, 255)))
    return image


@every_oled
@settings(max_examples=15)
@given(seed=st.integers())
def test_the_glass_shows_each_frame_even_after_a_transfer_breaks_off(build, wiring, seed):
    luck, image = random.Random(seed), Image.new("1", (128, 64))
    bench, hardware = build(wiring)
    for _ in range(12):
        if luck.random() < 0.3:
            bench.oled_wire.fails_after = luck.randrange(luck.choice((5, 40, 1000)))
            with suppress(OSError):
                hardware.oled.show(scribbled(luck, image), afresh=luck.random() < 0.5)
            bench.oled_wire.fails_after = None
        image = scribbled(luck, image)
        hardware.oled.show(image)
        assert bench.oled.glass().tobytes() == image.tobytes()


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_the_model_agrees_with_lumas_own_full_frames(controller):
    bench = Bench(Settings(display=DisplaySettings(controller)))
    image = Image.frombytes("1", (128, 64), random.Random(1).randbytes(1024))
    getattr(luma.oled.device, controller)(bench.machine.buses.i2c(0x3C)).display(image)
    assert bench.oled.glass().tobytes() == image.tobytes()


@pytest.mark.parametrize(
    ("controller", "column"), [("ssd1309", [0x05, 0x12]), ("sh1106", [0x07, 0x12])]
)
def test_one_pixel_is_one_address_and_one_byte(controller, column):
    class Smbus(list):
        def write_i2c_block_data(self, *transfer):
            self.append(transfer)

    wiring, bus = Settings(display=DisplaySettings(controller)), Smbus([None])
    oled = Oled(wiring, Bench(wiring).machine.factory, Buses(smbus=lambda: bus))
    image = Image.new("1", (128, 64))
    oled.show(image)
    bus.clear()
    image.putpixel((37, 26), 255)
    oled.show(image)
    oled.show(image)
    assert bus == [(0x3C, 0x00, [0xB3, *column]), (0x3C, 0x40, [0b100])]


@every_oled
def test_it_dims_sleeps_and_is_dark_after_closing(build, wiring):
    bench, hardware = build(wiring)
    lit = Image.new("1", (128, 64), 255)
    hardware.oled.show(lit, DIM)
    assert (bench.oled.on, bench.oled.contrast) == (True, DIM)
    hardware.oled.show(lit, OFF)
    assert not bench.oled.on
    hardware.oled.show(lit)
    hardware.die.show(draw_face(DieFace("5")))
    assert bench.oled.glass().tobytes() == lit.tobytes()  # the die did not reset it
    build.stack.close()
    assert (bench.oled.on, bench.die.glass().getbbox()) == (False, None)


def test_upside_down(build):
    bench, hardware = build(Settings(display=DisplaySettings(upside_down=True)))
    image = Image.new("1", (128, 64))
    image.putpixel((0, 0), 255)
    hardware.oled.show(image)
    assert bench.oled.glass().getbbox() == (127, 63, 128, 64)


def test_a_missing_bus_is_an_os_error():
    def no_bus():
        raise luma.core.error.DeviceNotFoundError("I2C device not found: /dev/i2c-1")

    wiring = Settings()
    machine = Machine(Bench(wiring).machine.factory, "mock", Buses(no_bus, no_bus))
    with open_hardware(machine, wiring) as hardware, pytest.raises(OSError, match="i2c-1"):
        hardware.oled.show(Image.new("1", (128, 64)))


def test_the_dies_registers(build):
    bench, hardware = build(Settings(die=DieSettings(brightness=9)))
    hardware.die.show(draw_face(DieFace("3")))
    columns = [0xC0, 0xC0, 0, 0x18, 0x18, 0, 0x03, 0x03]
    # No decoding, the brightness, all 8 rows scanned, awake, and out of its lamp test.
    assert bench.die.registers[1:] == [*columns, 0, 9, 7, 1, 0, 0, 0]


@pytest.mark.parametrize("pips", range(1, 10))
def test_the_die_shows_as_many_pips_as_it_says(build, pips):
    bench, hardware = build(Settings())
    hardware.die.show(draw_face(DieFace(str(pips))))
    assert bench.die.glass().histogram()[255] == 4 * pips


def test_an_oled_that_did_not_answer_gets_a_long_reset(build):
    bench, hardware = build(Settings())
    bench.oled_wire.connected = False
    with pytest.raises(OSError):
        hardware.oled.show(Image.new("1", (128, 64)))
    assert max(bench.sleeps) < 0.001
    bench.oled_wire.connected = True
    hardware.oled.show(Image.new("1", (128, 64)))
    assert list(bench.sleeps) == [0.1, 0.1]


@every_oled
def test_repeating_the_set_up_never_changes_the_brightness_meanwhile(build, wiring, monkeypatch):
    bench, hardware = build(wiring)
    hardware.oled.show(lit := Image.new("1", (128, 64), 255))
    levels, command = {bench.oled.contrast}, bench.oled.command
    monkeypatch.setattr(
        bench.oled, "command", lambda byte: (command(byte), levels.add(bench.oled.contrast))
    )
    hardware.oled.show(lit, whole=True)
    assert len(levels) == 1
