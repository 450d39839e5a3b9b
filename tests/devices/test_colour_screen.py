"""The real painter's process, with files in place of the kernel's."""

import threading
from contextlib import closing

import pytest
from PIL import Image, ImageChops

from tablebox.circus.views.symbols import CircusSymbol
from tablebox.devices.colour_screen import MOST_FAILURES, ColourScreenDisplay
from tablebox.devices.framebuffer import find_framebuffer
from tablebox.simulator.monitor import Monitor
from tablebox.views.base import Scene, View
from tablebox.views.common import MenuEntry
from tablebox.words.text import UserText

SIZE = 322, 240
SCENE = Scene(MenuEntry(CircusSymbol.TENT, UserText("A<3")))


def plug_in(root, depth=16, status="connected", name="fb0", port="HDMI-A-1", modes="322x240\n"):
    folder, stride = root / "sys/class/graphics" / name, SIZE[0] * depth // 8 + 12
    (connector := folder / f"device/drm/card1/card1-{port}").mkdir(parents=True, exist_ok=True)
    (connector / "status").write_text(f"{status}\n")
    (connector / "modes").write_text(modes if status == "connected" else "")
    (writeback := connector.with_name("card1-Writeback-1")).mkdir(exist_ok=True)
    (writeback / "status").write_text("connected\n")
    for key, value in (("virtual_size", "322,240"), ("stride", stride), ("bits_per_pixel", depth)):
        (folder / key).write_text(f"{value}\n")
    (root / "dev").mkdir(exist_ok=True)
    (pixels := root / "dev" / name).touch()
    with pixels.open("r+b") as file:  # in place, since Windows will not cut short a mapped file
        file.write(bytes(stride * SIZE[1]))


def glass(target):
    mode = {16: "BGR;16", 24: "BGR", 32: "BGRX"}[target.depth]
    return Image.frombytes("RGB", target.size, target.path.read_bytes(), "raw", mode, target.stride)


@pytest.fixture
def screen(tmp_path):
    frames = threading.Semaphore(0)
    screen = ColourScreenDisplay(
        lambda: find_framebuffer(tmp_path, screen.turn), lambda: None, frames.release
    )
    screen.frames, screen.turn = frames, 0
    with closing(screen):
        yield screen


def comes_to_show_the_scene(screen, target, size=SIZE):
    """The backdrop is filled in over some frames."""
    (meant := Monitor(size, lambda: 0)).show(SCENE)
    while screen.frames.acquire(timeout=20):
        seen = glass(target).rotate(target.turn, expand=True)
        difference = ImageChops.difference(seen, meant.glass())
        if max(high for _, high in difference.getextrema()) <= (8 if target.depth == 16 else 0):
            return True
    return False


@pytest.mark.parametrize("depth", [16, 24, 32])
def test_the_picture_reaches_the_framebuffer_and_is_wiped_at_the_end(tmp_path, screen, depth):
    plug_in(tmp_path, depth)
    screen.show(SCENE)
    assert comes_to_show_the_scene(screen, find_framebuffer(tmp_path))
    screen.close()
    assert glass(find_framebuffer(tmp_path)).getbbox() is None


def test_only_a_connected_screen_counts_and_one_pulled_unnoticed_shows_no_card(tmp_path, screen):
    plug_in(tmp_path, status="disconnected")
    screen.look()
    assert not screen.is_plugged_in
    plug_in(tmp_path, name="fb1")
    screen.look()
    assert (screen.is_plugged_in, find_framebuffer(tmp_path).path.name) == (True, "fb1")
    plug_in(tmp_path, status="disconnected", name="fb1")
    with pytest.raises(OSError, match="pulled out"):
        screen.show(SCENE)
    assert not screen.is_plugged_in


def test_a_screen_that_cannot_be_drawn_on_is_given_up(tmp_path, screen, capfd):
    plug_in(tmp_path)
    (tmp_path / "dev/fb0").unlink()
    for _ in range(MOST_FAILURES):
        with pytest.raises(OSError):
            screen.show(SCENE)
    assert not screen.is_plugged_in
    assert "Traceback" not in capfd.readouterr().err


def test_a_view_that_cannot_be_drawn_costs_one_frame(tmp_path, screen, capfd):
    plug_in(tmp_path)
    screen.show(Scene(View()))
    screen.show(SCENE)
    assert glass(find_framebuffer(tmp_path)).getbbox()
    assert "could not draw a View" in capfd.readouterr().err


def test_a_screen_that_was_wiped_while_it_was_out_is_drawn_whole_again(tmp_path, screen):
    for status in ("connected", "disconnected", "connected"):
        plug_in(tmp_path, status=status)
        screen.look()
        if screen.is_plugged_in:
            screen.show(screen.part_of(SCENE))
            assert comes_to_show_the_scene(screen, find_framebuffer(tmp_path))


def test_the_picture_fits_the_smallest_screen_since_the_kernel_keeps_the_largest(tmp_path, screen):
    plug_in(tmp_path, 32)
    plug_in(tmp_path, 32, port="DSI-1", modes="280x240\n200x100\n")
    screen.show(SCENE)
    assert comes_to_show_the_scene(screen, find_framebuffer(tmp_path), (280, 240))
    plug_in(tmp_path, 32, "disconnected", port="DSI-1")
    screen.look()
    screen.show(screen.part_of(SCENE))
    assert comes_to_show_the_scene(screen, find_framebuffer(tmp_path), SIZE)


def test_a_panel_that_is_mounted_on_its_side_gets_a_turned_picture(tmp_path, screen):
    plug_in(tmp_path)
    screen.turn = 90
    screen.show(SCENE)
    assert comes_to_show_the_scene(screen, find_framebuffer(tmp_path, 90), SIZE[::-1])
