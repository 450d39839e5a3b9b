"""The loop's output side: from what the mode has put on the stage, to the devices."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from tablebox.engine.devices import Devices, Display
from tablebox.engine.guests import GuestHint
from tablebox.engine.lamps import LampsAndAlarm
from tablebox.engine.mirror import Mirror
from tablebox.engine.notices import Notices
from tablebox.engine.saving import Saver
from tablebox.engine.stage import SCREEN_PATIENCE, Stage
from tablebox.engine.touches import Touches
from tablebox.storage.declared import LOUDEST
from tablebox.units import MINUTE, SECOND, earliest
from tablebox.views.base import Scene, Wakefulness

log = logging.getLogger(__name__)

REPEAT_EVERY, REPEAT_AT_REST = 5 * SECOND, 10 * MINUTE


class Outputs:
    """Keeps the lamps, the sound, the displays and the disk in step with the stage."""

    def __init__(self, devices: Devices, stage: Stage) -> None:
        self.lamps, self.notices = LampsAndAlarm(devices.lamps), Notices()
        self.touches, self.guest = Touches(stage), GuestHint(stage)
        self.scene = Scene()  # the latest that the displays were given
        self.refreshes = 0  # a new number has the displays set up again
        self._devices, self._stage = devices, stage
        self._displays = {
            display: self._mirror(display) for display in (devices.screen, *devices.other_displays)
        }
        self._colour = self._mirror(devices.colour_screen) if devices.colour_screen else None
        self._saver = Saver(devices.store, stage, devices.clock, self.notices.add)
        self._repeats, self._repeated_at = 0, stage.now
        self._wakefulness = Wakefulness.AWAKE
        self._parted: Scene | None = None
        self._parts: list[Scene] = []  # of that scene, for each display
        self._sound_due: int | None = None
        self._colour_due: int | None = None

    @property
    def on_screen(self) -> Scene | None:
        """What the box's own screen drew last."""
        return self._displays[self._devices.screen].written

    def update(self, wakefulness: Wakefulness) -> None:
        """Brings the lamps, the sounds, the saves and the displays up to date with the stage.

        The lamps come first, because they show the verdict and the rest takes time.
        """
        stage, awake = self._stage, wakefulness is not Wakefulness.ASLEEP
        lamps = stage.lamps if awake else frozenset()
        self.lamps.update(lamps, stage.now, stage.holds_alarms)
        self._update_cue(awake)
        self._saver.update()
        self._wakefulness = wakefulness
        self._update_repeats()
        self.scene = scene = self._scene(wakefulness)
        self._update_voice(scene)
        self._update_displays(scene)
        self.lamps.update(lamps, stage.now, stage.holds_alarms)  # for an alarm raised just now
        stage.has_news = bool(self.notices.waiting) or self.lamps.has_alarm

    def next_deadline(self) -> int | None:
        return earliest(
            self.lamps.next_deadline(),
            self.touches.next_deadline(),
            self.guest.next_deadline(),
            self._sound_due,
            self.notices.shown_until,
            *(mirror.retry_at for mirror in self._displays.values()),
            self._saver.disk.retry_at,
            self._next_repeat(),
            self._colour_due,
        )

    def hush(self) -> None:
        with _surviving("the sound failed"):
            self._devices.sound.hush()

    def finish_saving(self) -> None:
        if self._colour:  # its painter may have stopped, and the saves do not need it
            self._stage.workers.abandon(self._colour.name)
        self._saver.finish()

    def _update_cue(self, awake: bool) -> None:
        stage, preferences = self._stage, self._stage.memory.preferences
        if stage.cue and awake and preferences.sound:
            with _surviving("the sound failed"):
                self._devices.sound.play(stage.cue, stage.now, preferences.volume / LOUDEST)
        stage.cue = None

    def _update_voice(self, scene: Scene) -> None:
        stage, sound, preferences = self._stage, self._devices.sound, self._stage.memory.preferences
        speaks = (
            preferences.sound and preferences.voice and scene.wakefulness is not Wakefulness.ASLEEP
        )
        self._sound_due, stage.is_speaking = None, False
        with _surviving("the voice failed"):
            sound.narrate(scene if speaks else None, preferences.volume / LOUDEST)
        with _surviving("the sound failed"):
            self._sound_due = sound.update(stage.now)
            stage.has_speaker, stage.is_speaking = sound.has_speaker, sound.is_speaking

    def _update_repeats(self) -> None:
        """Counts a repeat when one is due, which makes the displays receive everything again.

        A voltage spike can corrupt a display without causing any error.
        """
        stage, due = self._stage, self._next_repeat()
        if due is not None and stage.now >= due:
            self._repeats, self._repeated_at = self._repeats + 1, stage.now

    def _next_repeat(self) -> int | None:
        """Returns when to send everything to the displays again, or None during live play.

        People's hands cause the voltage spikes, so repeats become rarer while nobody presses.
        """
        if self._stage.is_live:
            return None
        if self._wakefulness is not Wakefulness.AWAKE:
            return self._repeated_at + REPEAT_AT_REST
        return self._repeated_at + max(REPEAT_EVERY, self._repeated_at - self._stage.last_press_at)

    def _scene(self, wakefulness: Wakefulness) -> Scene:
        stage = self._stage
        return Scene(
            stage.view,
            stage.memory.preferences.language,
            stage.die,
            self.notices.on_show(stage.now, stage.holds_notices),
            frozenset() if stage.holds_notices else stage.stuck,
            wakefulness,
            self.refreshes,
            stage.memory.preferences.lies_flat,
            players=stage.players,
            touches=self.touches.progress(),
            game=stage.chapter,
            guest=self.guest.seat,
        )

    def _update_displays(self, scene: Scene) -> None:
        stage = self._stage
        self._update_colour_screen(scene)
        scene = replace(
            scene, is_main=not stage.has_colour_screen, lamps=stage.lamps, repeats=self._repeats
        )
        if scene != self._parted:  # most turns of the loop change nothing that is on show
            self._parted, self._parts = scene, [_part_of(each, scene) for each in self._displays]
        for (display, mirror), part in zip(self._displays.items(), self._parts, strict=True):
            mirror.want(part, stage.now)
            if display is self._devices.screen and scene.is_main:
                self._note_main_screen(mirror, part)
            is_new_fault = self._is_new_fault(display.name, mirror.fault)
            if is_new_fault and scene.wakefulness is not Wakefulness.ASLEEP:
                self.lamps.raise_alarm(display.alarm_blinks)

    def _update_colour_screen(self, scene: Scene) -> None:
        """Sends the scene to the colour screen, and decides whether that is the main screen.

        It becomes the main screen only once it shows the current scene. If it stops responding, the
        OLED becomes the main screen again.
        """
        stage, display, mirror = self._stage, self._devices.colour_screen, self._colour
        if not (display and mirror and display.is_plugged_in):
            stage.has_colour_screen, self._colour_due = False, None
            return
        if stage.shuns_colour_screen:
            mirror.want(Scene(wakefulness=Wakefulness.ASLEEP), stage.now)
            stage.has_colour_screen, self._colour_due = False, mirror.retry_at
            return
        mirror.want(part := _part_of(display, scene), stage.now)
        stalls_at = None if mirror.busy_since is None else mirror.busy_since + SCREEN_PATIENCE
        is_working = not mirror.fault and (stalls_at is None or stage.now < stalls_at)
        stage.has_colour_screen = is_working and (stage.has_colour_screen or mirror.holds(part))
        self._colour_due = stalls_at if stage.has_colour_screen else mirror.retry_at
        if stage.has_colour_screen:
            self._note_main_screen(mirror, part)

    def _note_main_screen(self, mirror: Mirror[Scene], wanted: Scene) -> None:
        stage = self._stage
        stage.screen_fault = mirror.fault
        if stage.shown_at is not None or wanted.notice or not mirror.written:
            return
        # A button's mark may have changed since, and the view has been seen all the same.
        if replace(mirror.written, touches=wanted.touches) == wanted:
            stage.shown_at = mirror.written_at

    def _mirror(self, display: Display) -> Mirror[Scene]:
        show = partial(_show, display)
        return Mirror(display.name, show, self._stage.workers, self._devices.clock)

    def _is_new_fault(self, device: str, fault: str | None) -> bool:
        faults = self._stage.faults
        if fault is None:
            faults.pop(device, None)
        elif device not in faults:
            faults[device] = fault
            return True
        return False


@contextmanager
def _surviving(what: str) -> Iterator[None]:
    """Logs any exception in the block, so that it loses a picture or sound, not the game."""
    try:
        yield
    except Exception:
        log.exception(what)


def _part_of(display: Display, scene: Scene) -> Scene:
    with _surviving("a display failed"):
        scene = display.part_of(scene)
    return scene


def _show(display: Display, scene: Scene) -> None:
    """Shows a scene on a display, and logs any exception except OSError.

    An OSError is raised again, because it means that the display must be tried again.
    """
    try:
        display.show(scene)
    except OSError:
        raise
    except Exception:
        log.exception("the %s could not draw a %s", display.name, type(scene.view).__name__)
