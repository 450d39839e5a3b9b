"""What the window shows: the colour screen, and beside it the box from above."""

import math
import mmap
import threading
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from tablebox.devices.framebuffer import Framebuffer
from tablebox.home import games
from tablebox.render.colour import images
from tablebox.render.colour.buttons import Click
from tablebox.render.colour.canvas import DEGREES, INWARD
from tablebox.render.colour.frame import compose
from tablebox.render.colour.prompts import PROMPT
from tablebox.render.vector.palette import CREAM, YELLOW
from tablebox.seats import NEAR, SEATS
from tablebox.settings import Language
from tablebox.simulator import top_view
from tablebox.simulator.bench import Bench
from tablebox.simulator.controls import Controls
from tablebox.simulator.keys import USUAL, Shortcut, full_screen_keys, key_label
from tablebox.views.base import Scene, Wakefulness
from tablebox.words.text import Text, UserText, Words, translate

# isort: split
import pygame  # after the renderer, which checks it and silences its greeting
from pygame import Rect, Surface

games.load("colour")

BOX_SHARES = 0.15, 0.27  # of the window's width. It gives way, to keep the colour screen wide
GROUND, HELP_INK = "#14122b", "#b8b3d9"
ABOUT = Text(
    "tablebox is a box with four buttons\nfor family game night.\nThis window stands in for it"
)
HELP = Text("Play by keys, arrows or mouse\nA gamepad: press it for a seat\nEsc: pause, or go back")
SHORT_HELP = Text("▬ hold for a second\n••▬ pause: tap, tap, hold")
SET_UP = Text("Press the button for this seat")
SET_UP_HELP = Text("A key, a button, a D-pad or a trigger")
OTHER_BUTTONS = Text("F2: other buttons")
SET_UP_LINKS = {
    Shortcut.SET_UP: Text("F2: skip this seat"),
    Shortcut.ESCAPE: Text("Esc: change nothing"),
}
LABELS: dict[str, Words] = {"space": Text("space"), "pad": Text("pad")}


def labels_of(controls: Controls) -> dict[int, str]:
    """Returns the word on each seat's button: its key, or its pad and whether that is asleep."""
    keys = USUAL | {s: each.number for s, each in controls.named.items() if each.kind == "key"}
    pads = {s: "pad" if d in controls.pads.awake else "zzz" for s, d in controls.on_pads.items()}
    return {seat: pads.get(seat) or key_label(keys[seat]) for seat in SEATS}


class Panes:
    """Shares the window between the colour screen and the box, and draws both."""

    def __init__(self, bench: Bench, folder: Path) -> None:
        """Sets up the panes, with no colour screen yet.

        The colour screen's pixels will be a file in `folder`, which the painter process writes.
        """
        self.framebuffer: Framebuffer | None = None
        self.labels: dict[int, str] = {}
        self.asking: int | None = None  # the seat that the set-up screen is about, if it is open
        self._bench, self._paths = bench, (folder / f"screen-{n:06}" for n in count())
        self._pixels: Surface | None = None
        self._box = self._side = Rect()
        self._links: dict[Shortcut, Rect] = {}  # as they were last drawn
        self._picture = Surface((1, 1))
        self._lock = threading.Lock()  # one thread draws, and another lays out and finds clicks

    def lay_out(self, size: tuple[int, int], with_colour: bool) -> None:
        width, height = size
        least, most = (round(width * share) for share in BOX_SHARES)
        side = max(least, min(most, width - height * 3 // 2)) if with_colour else width
        with self._lock:
            self._picture = Surface(size, depth=32)
            self._side = Rect(width - side, 0, side, height)
            self._box = Rect((0, 0), top_view.SIZE).fit(self._side)
            if with_colour:
                self._box.move_ip(0, -min(self._box.top, height // 14))
                self._make_framebuffer((width - side, height))
            else:
                self.framebuffer = self._pixels = None

    def close(self) -> None:
        """Releases the colour screen's file, which Windows cannot delete while it is mapped."""
        self.framebuffer = self._pixels = None

    @property
    def keys(self) -> dict[int, Words]:
        return {seat: LABELS.get(word) or UserText(word) for seat, word in self.labels.items()}

    def shortcut_at(self, point: tuple[int, int]) -> Shortcut | None:
        with self._lock:
            return next((each for each, at in self._links.items() if at.collidepoint(point)), None)

    def click_at(self, point: tuple[int, int], scene: Scene) -> Click | None:
        """Returns what a click at this point means, or None.

        The user can click a button of the box, or what looks like one on the colour screen.
        """
        if self.asking:
            return None
        if self.framebuffer and not self._side.collidepoint(point):
            if scene.wakefulness is Wakefulness.ASLEEP:
                return Click(NEAR)
            with self._lock:
                return compose(replace(scene, keys=self.keys), self.framebuffer.size).click_at(
                    point
                )
        zoom = self._box.width / top_view.SIZE[0]
        seat = top_view.seat_at((point[0] - self._box.x) / zoom, (point[1] - self._box.y) / zoom)
        return Click(seat) if seat else None

    def draw(self, language: Language, with_box: bool) -> Surface:
        with self._lock:
            if seat := self.asking:
                self._draw_set_up(self._picture, language, seat)
                return self._picture
            if self._pixels:
                self._picture.blit(self._pixels)
            if with_box:
                self._draw_box(self._picture, language)
            return self._picture

    def _draw_set_up(self, window: Surface, language: Language, seat: int) -> None:
        """Draws the box over the whole window, with an arrow to the button that is asked about."""
        whole, line = window.get_rect(), min(window.size) // 22
        box = Rect((0, 0), top_view.SIZE).fit(Rect(0, 3.2 * line, whole.w, whole.h - 8 * line))
        window.fill(GROUND)
        self._draw_top_view(window, box, {seat: "?"}, "")
        zoom = box.width / top_view.SIZE[0]
        at = complex(*box.topleft) + (complex(*top_view.BUTTONS[seat]) + 36 * INWARD[seat]) * zoom
        arrow = images.art("down", round(40 * zoom), YELLOW, DEGREES[seat])
        window.blit(arrow, arrow.get_rect(center=(at.real, at.imag)))
        for words, size, colour, top in (
            (SET_UP, 3 * line // 2, CREAM, line),
            (SET_UP_HELP, line, HELP_INK, box.bottom + line // 2),
        ):
            _write(window, translate(words, language), size, colour, Rect(0, top, whole.w, 0))
        room = Rect(0, box.bottom + 2 * line, whole.w, 2 * line)
        self._draw_links(window, language, SET_UP_LINKS, room, across=True)

    def _draw_links(
        self,
        window: Surface,
        language: Language,
        links: dict[Shortcut, Text],
        room: Rect,
        across: bool,
    ) -> None:
        """Draws a plate for each of the window's shortcuts, in a row or a column, to be clicked."""
        width, height = (room.w // len(links), room.h) if across else (room.w, room.h // len(links))
        self._links = {}
        for number, (shortcut, words) in enumerate(links.items()):
            place = Rect(room.topleft, (width, height))
            place.move_ip((number * width, 0) if across else (0, number * height))
            self._links[shortcut] = place = place.inflate(-width // 10, -height // 8)
            pygame.draw.rect(window, PROMPT, place, border_radius=place.h // 4)
            text = images.lettering(
                *images.fit_text(translate(words, language), place.h * 3 // 5, place.w, 1), CREAM
            )
            window.blit(text, text.get_rect(center=place.center))

    def _draw_top_view(
        self, window: Surface, box: Rect, labels: dict[int, str], caption: str
    ) -> None:
        zoom = max(2, math.ceil(box.width / top_view.SIZE[0]))
        image = top_view.top_view(self._bench, zoom, labels, caption)
        picture = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
        window.blit(pygame.transform.smoothscale(picture, box.size), box)

    def _draw_box(self, window: Surface, language: Language) -> None:
        box, alone = self._box, self.framebuffer is None
        window.fill(GROUND, self._side)
        caption = translate(SHORT_HELP, language) if alone else ""
        self._draw_top_view(window, box, self.labels, caption)
        links = {
            Shortcut.SET_UP: OTHER_BUTTONS,
            Shortcut.BOX_ALONE: Text("Tab: colour screen") if alone else Text("Tab: the box alone"),
            Shortcut.FULL_SCREEN: Text("{}: full screen").format(UserText(full_screen_keys())),
        }
        if alone:
            height = box.h // 17
            room = Rect(box.x, box.bottom - height, box.w, height)
        else:
            line = box.w // 17
            _write(window, translate(ABOUT, language), line, CREAM, box.move(0, -5 * line))
            _write(
                window, translate(HELP, language), line, HELP_INK, box.move(0, box.h + line // 2)
            )
            room = Rect(box.x, box.bottom + 5 * line, box.w, 5 * line)
        self._draw_links(window, language, links, room, across=alone)

    def _make_framebuffer(self, size: tuple[int, int]) -> None:
        if self.framebuffer and self.framebuffer.size == size:
            return
        path, old = next(self._paths), self._pixels
        # The painter may still be about to open the last file, but no earlier one.
        for unused in sorted(path.parent.iterdir())[:-1]:
            with suppress(OSError):
                unused.unlink()
        with path.open("w+b") as file:
            file.truncate(4 * size[0] * size[1])
            pixels = pygame.image.frombuffer(mmap.mmap(file.fileno(), 0), size, "BGRA")
        pixels.set_alpha(None)
        if old:  # stands in until the painter has drawn at the new size
            pygame.transform.scale(old, size, pixels)
        self._pixels, self.framebuffer = pixels, Framebuffer(path, size, 4 * size[0], 32)


def _write(window: Surface, lines: str, size: int, colour: str, room: Rect) -> None:
    """Writes centred lines from the top of `room`, smaller if they are too wide for it."""
    words = images.lettering(*images.fit_text(lines, size, room.w, lines.count("\n") + 1), colour)
    window.blit(words, words.get_rect(midtop=room.midtop))
