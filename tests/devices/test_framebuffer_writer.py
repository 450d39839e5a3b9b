import platform
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tablebox.devices import rgb565
from tablebox.devices.framebuffer import Framebuffer
from tablebox.devices.framebuffer_writer import FramebufferWriter

# isort: split
import pygame

WIDTH, HEIGHT, PADDING, BLANK = 53, 21, 6, b"\xa5"


def packed(colour, depth):
    red, green, blue = colour
    if depth == 16:
        return (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).to_bytes(2, "little")
    return bytes((blue, green, red, 0)[: depth // 8])


@pytest.mark.linux_only("the quick conversion is built for it alone")
def test_a_pi_and_a_pc_have_the_quick_conversion():
    assert bool(rgb565.load()) == (platform.machine() in ("aarch64", "x86_64"))


@pytest.mark.parametrize(("depth", "machine"), [(16, None), (16, "armv7l"), (24, None), (32, None)])
@settings(max_examples=25, deadline=None)
@given(st.integers(), st.sampled_from([0, 90, 180, 270]))
def test_an_area_arrives_exactly_and_no_other_byte_changes(
    tmp_path_factory, depth, machine, seed, turn
):
    luck, step = random.Random(seed), depth // 8
    size = (HEIGHT, WIDTH) if turn % 180 else (WIDTH, HEIGHT)
    source = Image.frombytes("RGB", size, luck.randbytes(WIDTH * HEIGHT * 3))
    picture = pygame.Surface(size, depth=32)
    picture.blit(pygame.image.frombytes(source.tobytes(), size, "RGB"), (0, 0))
    (left, right), (top, bottom) = (sorted(luck.sample(range(side + 1), 2)) for side in size)
    path, stride = (
        tmp_path_factory.getbasetemp() / f"fb{seed}-{turn}-{depth}",
        WIDTH * step + PADDING,
    )
    path.write_bytes(BLANK * stride * HEIGHT)

    with pytest.MonkeyPatch.context() as patch:
        if machine:
            patch.setattr(platform, "machine", lambda: machine)
        writer = FramebufferWriter(Framebuffer(path, (WIDTH, HEIGHT), stride, depth, turn))
    writer.copy(picture, [pygame.Rect(left, top, right - left, bottom - top)])
    del writer

    mask = Image.new("1", size)
    mask.paste(1, (left, top, right, bottom))
    colours, inside = (each.rotate(-turn, expand=True).load() for each in (source, mask))
    assert path.read_bytes() == b"".join(
        b"".join(
            packed(colours[x, y], depth) if inside[x, y] else BLANK * step for x in range(WIDTH)
        )
        + BLANK * PADDING
        for y in range(HEIGHT)
    )
