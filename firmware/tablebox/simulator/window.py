"""The box in a window. Keys, gamepads and the mouse drive its mock pins.

The main thread only reads them, so that each is stamped as it comes. The firmware has a thread,
and so has the drawing of the window.
"""

import os
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from tablebox.devices.box import Box
from tablebox.devices.colour_screen import ColourScreenDisplay
from tablebox.devices.hardware import Hardware, open_hardware
from tablebox.devices.speaker import MixerSpeaker
from tablebox.errors import NoWindow
from tablebox.seats import NEAR
from tablebox.settings import Settings
from tablebox.simulator.bench import Bench
from tablebox.units import MS
from tablebox.views.base import Action, Scene
from tablebox.words.text import Text

try:
    # isort: split
    import pygame  # after the renderer, which checks it and silences its greeting

    from tablebox.render.colour.buttons import Click
    from tablebox.simulator.controls import FILE_NAME, Controls
    from tablebox.simulator.fingers import Fingers
    from tablebox.simulator.glass import Glass
    from tablebox.simulator.keys import Shortcut
    from tablebox.simulator.laptop_sound import LaptopSound
    from tablebox.simulator.pads import Device
    from tablebox.simulator.panes import Panes, labels_of
except ImportError as error:
    raise NoWindow(
        Text("the window needs pygame-ce: in the clone, run: pip install '.[sim]'")
    ) from error

SHAPE = 2.2  # the window's width to its height, at first
SMALLEST = (480, 270)
RESIZE_SETTLES = 150  # milliseconds with no new size, before the colour screen is drawn anew
LONGEST_WAIT = 500  # milliseconds, because Python sees Ctrl-C only between two waits
PICTURE_READY, RESIZED = (pygame.event.custom_type() for _ in range(2))


def run_window(
    settings: Settings,
    state: Path,
    make_box: Callable[[Hardware, ColourScreenDisplay, MixerSpeaker], Box],
) -> None:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        window = stack.enter_context(closing(Window(settings, Path(folder), state)))
        hardware = stack.enter_context(open_hardware(window.bench.machine, settings))
        screen = ColourScreenDisplay(
            lambda: window.panes.framebuffer, hardware.buttons.wake, window.pass_frame_on
        )
        stack.enter_context(closing(screen))
        window.box = box = make_box(hardware, screen, window.sound)
        threads = stack.enter_context(ThreadPoolExecutor(2))
        jobs = threads.submit(box.run), threads.submit(window.draw_until_stopped)
        for job in jobs:
            job.add_done_callback(lambda _: pygame.event.post(pygame.event.Event(pygame.QUIT)))
        stack.callback(box.stop)
        stack.callback(window.stop_drawing)
        event = pygame.event.Event(pygame.NOEVENT)
        while window.handle(event):
            if screen.keys != (keys := window.panes.keys):
                screen.keys = keys
                hardware.buttons.wake()
            screen.look()
            event = window.next_event()
    for job in jobs:
        job.result()


class Window:
    """The laptop's window, and the bench that it shows."""

    def __init__(self, settings: Settings, folder: Path, state: Path) -> None:
        self._window = _open_window()
        self._glass = Glass(self._window)
        self._is_stale, self._box_is_stale = threading.Event(), True
        self._frames = threading.Condition()
        self._frames_begun = self._frames_shown = 0
        self._with_colour, self._is_stopping = True, False
        self.box: Box | None = None  # it is built on this window's bench
        self.bench = bench = Bench(settings, changed=self._note_change)
        self.sound = sound = LaptopSound(self._wake_the_box)
        # Sound follows the pin at once: a click is over before the next picture is drawn.
        bench.buzzer.watcher = lambda: sound.sound_piezo(bench.hertz)
        self.panes = Panes(bench, folder)
        self.panes.lay_out(self._window.size, self._with_colour)
        self._controls = controls = Controls(state / FILE_NAME)
        self._fingers = Fingers(bench, controls, lambda at: self.panes.click_at(at, self._scene))
        self.panes.labels = labels_of(controls)

    @property
    def _scene(self) -> Scene:
        return self.box.outputs.scene if self.box else Scene()

    def _wake_the_box(self) -> None:
        if self.box:
            self.box.hardware.buttons.wake()

    def close(self) -> None:
        self.sound.close()
        self._controls.pads.close()
        self.panes.close()
        self._window.destroy()  # first, or pygame would free it a second time
        pygame.quit()

    # The main thread.

    def next_event(self) -> pygame.event.Event:
        due, now = self._fingers.next_move_at, self.bench.machine.clock()
        return pygame.event.wait(LONGEST_WAIT if due is None else max(1, (due - now) // MS))

    def handle(self, event: pygame.event.Event) -> bool:
        """Handles one pygame event, and returns False if the window must close."""
        held, seating, now = self.bench.held, self._seating(), self.bench.machine.clock()
        pads = self._pads_in_play()
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        link = self.panes.shortcut_at(event.pos) if is_click else None
        shortcut = self._controls.obey(link) if link else self._fingers.follow(event, now)
        self._fingers.pass_time(now)
        self.sound.follow(event)
        # In each of these, somebody can no longer slap.
        is_away = event.type == pygame.WINDOWFOCUSLOST or shortcut is Shortcut.SET_UP
        if self.box and (is_away or pads - self._controls.pads.awake):
            self.box.ask_for_pause()
        if event.type == pygame.QUIT or shortcut is Shortcut.QUIT:
            return False
        if shortcut is Shortcut.ESCAPE:
            self._pause_or_go_back(now)
        elif shortcut is Shortcut.FULL_SCREEN and self._glass.is_full_screen:
            self._window.set_windowed()
        elif shortcut is Shortcut.FULL_SCREEN:
            self._window.set_fullscreen(desktop=True)
        elif event.type == pygame.WINDOWSIZECHANGED:
            pygame.time.set_timer(RESIZED, RESIZE_SETTLES, loops=1)
        elif event.type == RESIZED or shortcut is Shortcut.BOX_ALONE:
            self._with_colour ^= event.type != RESIZED
            self.sound.is_piezo_only = not self._with_colour
            self.panes.lay_out(self._window.size, self._with_colour)
            self._note_change()
            self._wake_the_box()
        elif event.type == PICTURE_READY:
            self._show(event.picture, event.number)
        elif event.type == pygame.KEYMAPCHANGED or seating != self._seating():
            self.panes.labels, self.panes.asking = labels_of(self._controls), self._controls.asking
            self._note_change()
        elif event.type == pygame.WINDOWEXPOSED or held != self.bench.held:
            self._note_change()
        return True

    def _pause_or_go_back(self, now: int) -> None:
        view = self._scene.view
        backs = [seat for seat, does in view.buttons.items() if does is Action.BACK]
        if backs or view.is_skippable:
            self._fingers.play(Click([*backs, NEAR][0]), now)
        elif self.box:
            self.box.ask_for_pause(or_to_leave=True)

    def _pads_in_play(self) -> set[Device]:
        """The pads that are awake and have a seat which is not empty."""
        empty = self.box.stage.empty_seats if self.box else ()
        seated = {pad for seat, pad in self._controls.on_pads.items() if seat not in empty}
        return seated & self._controls.pads.awake

    def _seating(self) -> object:
        """All that the buttons' labels and the set-up screen depend on, but for the key layout."""
        return self._controls.asking, self._controls.on_pads, self._controls.pads.awake

    # Any thread.

    def pass_frame_on(self) -> None:
        """Asks the window to show the newest frame, and waits up to 0.1 s until it does.

        It waits because a card counts as seen only once it is in the window.
        """
        with self._frames:
            wanted = self._frames_begun + 1
            self._is_stale.set()
        self._wait_for_frame(wanted, 0.1)

    def _wait_for_frame(self, number: int, seconds: float) -> None:
        with self._frames:
            self._frames.wait_for(lambda: self._frames_shown >= number, seconds)

    def stop_drawing(self) -> None:
        self._is_stopping = True
        self._is_stale.set()

    def _note_change(self) -> None:
        self._box_is_stale = True
        self._is_stale.set()

    def _show(self, picture: pygame.Surface, number: int) -> None:
        self._glass.show(picture)
        with self._frames:
            self._frames_shown = number
            self._frames.notify_all()

    # The drawing thread.

    def draw_until_stopped(self) -> None:
        self._note_change()
        while self._is_stale.wait() and not self._is_stopping:
            with self._frames:
                self._is_stale.clear()
                self._frames_begun = number = self._frames_begun + 1
            with_box, self._box_is_stale = self._box_is_stale, False
            picture = self.panes.draw(self._scene.language, with_box)
            if self._glass.needs_main_thread:
                pygame.event.post(pygame.event.Event(PICTURE_READY, picture=picture, number=number))
                self._wait_for_frame(number, 1)
            else:
                self._show(picture, number)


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
        pygame.key.stop_text_input()  # or an input method could delay a key, or swallow it
    except pygame.error as error:
        raise NoWindow(Text("cannot open a window: {}").format(error)) from error
    with suppress(pygame.error):  # the keys work without it
        pygame.joystick.init()
    return window
