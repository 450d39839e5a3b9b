"""The box in a window. Keys and the mouse drive its mock pins; the firmware runs on a thread."""

import os
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from tablebox.devices.box import Box
from tablebox.devices.colour_screen import ColourScreenDisplay
from tablebox.devices.hardware import Hardware, open_hardware
from tablebox.devices.speaker import SYSTEM_DEFAULT, MixerSpeaker
from tablebox.errors import NoWindow
from tablebox.settings import Language, Settings
from tablebox.simulator.bench import Bench
from tablebox.simulator.buzzer import PiezoTone
from tablebox.words.catalogues import ENGLISH, languages

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
try:
    import pygame

    from tablebox.simulator.keys import Fingers, key_labels
    from tablebox.simulator.panes import Panes
except ImportError as error:
    raise NoWindow("the window needs pygame-ce: in the clone, run: pip install '.[sim]'") from error

SHAPE = 2.2  # the window's width to its height, at first
SMALLEST = (480, 270)
RESIZE_SETTLES = 150  # milliseconds with no new size, before the colour screen is drawn anew
BOX_CHANGED, NEW_FRAME, RESIZED = (pygame.event.custom_type() for _ in range(3))


def system_language() -> Language:
    """The first of ours among those that the user prefers, or else English."""
    preferred = (each["language"] for each in pygame.system.get_pref_locales())
    return next((each for each in preferred if each in languages()), ENGLISH)


def run_window(
    settings: Settings, make_box: Callable[[Hardware, ColourScreenDisplay, MixerSpeaker], Box]
) -> None:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        window = stack.enter_context(closing(Window(settings, Path(folder))))
        hardware = stack.enter_context(open_hardware(window.bench.machine, settings))
        screen = ColourScreenDisplay(
            lambda: window.panes.framebuffer, hardware.buttons.wake, window.pass_frame_on
        )
        stack.enter_context(closing(screen))
        speaker = stack.enter_context(
            closing(MixerSpeaker(window.sound_card, hardware.buttons.wake))
        )
        box = make_box(hardware, screen, speaker)
        firmware = stack.enter_context(ThreadPoolExecutor(1)).submit(box.run)
        firmware.add_done_callback(lambda _: pygame.event.post(pygame.event.Event(pygame.QUIT)))
        stack.callback(box.stop)
        screen.look()
        speaker.look()
        # With a limit, because Python sees Ctrl-C only between two waits.
        while window.handle(
            [pygame.event.wait(500), *pygame.event.get()], box.stage.memory.preferences.language
        ):
            screen.look()
            speaker.look()
    firmware.result()


class Window:
    """The laptop's window, and the bench that it shows."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._window = _open_window()
        self._box_changed, self._frame_shown = threading.Event(), threading.Event()
        self._with_colour, self._is_full_screen = True, False
        self.bench = bench = Bench(settings, changed=self._note_change)
        self._piezo = piezo = PiezoTone()
        # Sound follows the pin at once: a click is over before the next picture is drawn.
        bench.buzzer.watcher = lambda: piezo.sound(bench.hertz)
        self.panes = Panes(bench, folder)
        self.panes.lay_out(self._window.size, self._with_colour)
        self._fingers = Fingers(bench, self.panes.seat_at)

    def sound_card(self) -> str | None:
        """The box alone has only its piezo."""
        return SYSTEM_DEFAULT if self._with_colour and self._piezo.mixer else None

    def close(self) -> None:
        self._window.destroy()  # first, or pygame would free it a second time
        pygame.quit()

    def pass_frame_on(self) -> None:
        """From another thread. It waits, as a card counts as seen only once it is in the window."""
        self._frame_shown.clear()
        pygame.event.post(pygame.event.Event(NEW_FRAME))
        self._frame_shown.wait(0.1)

    def handle(self, events: list[pygame.event.Event], language: Language) -> bool:
        """False when the window is to close."""
        # The keys come first, because they are stamped as they are seen.
        redraw = any([self._fingers.follow(event) for event in events])  # noqa: C419
        kinds = {event.type for event in events}
        keys = {event.key for event in events if event.type == pygame.KEYDOWN}
        if pygame.QUIT in kinds:
            return False
        if pygame.K_F11 in keys or (pygame.K_ESCAPE in keys and self._is_full_screen):
            self._toggle_full_screen()
        if pygame.K_TAB in keys and not pygame.key.get_mods() & pygame.KMOD_ALT:
            self._with_colour = not self._with_colour
            kinds.add(RESIZED)
        if pygame.WINDOWSIZECHANGED in kinds:
            pygame.time.set_timer(RESIZED, RESIZE_SETTLES, loops=1)
        if pygame.KEYMAPCHANGED in kinds:
            self.panes.labels = key_labels()
        if RESIZED in kinds:
            self.panes.lay_out(self._window.size, self._with_colour)
        everything = bool(kinds & {RESIZED, pygame.WINDOWEXPOSED, pygame.KEYMAPCHANGED})
        if everything or NEW_FRAME in kinds:
            self.panes.draw_screen(self._window.get_surface())
            self._window.flip()
            self._frame_shown.set()
        if everything or redraw or BOX_CHANGED in kinds:
            self._box_changed.clear()
            self.panes.draw_box(self._window.get_surface(), language)
            self._window.flip()
        return True

    def _toggle_full_screen(self) -> None:
        self._is_full_screen = not self._is_full_screen
        if self._is_full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def _note_change(self) -> None:
        if not self._box_changed.is_set():
            self._box_changed.set()
            pygame.event.post(pygame.event.Event(BOX_CHANGED))


def _open_window() -> pygame.Window:
    try:
        pygame.display.init()
        # With no display SDL draws into nowhere, unless it is asked for just that.
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("no display was found")
        across, down = pygame.display.get_desktop_sizes()[0]
        width = min(across * 0.94, down * 0.85 * SHAPE)
        window = pygame.Window("tablebox", (round(width), round(width / SHAPE)), resizable=True)
        window.minimum_size = SMALLEST
        return window
    except pygame.error as error:
        raise NoWindow(f"cannot open a window: {error}") from error
