"""The engine's loop, joined to real or mock hardware."""

from pathlib import Path

from tablebox.chance import Chance
from tablebox.devices.displays import DieDisplay, OledDisplay
from tablebox.devices.hardware import Hardware
from tablebox.engine.devices import ColourScreen, Devices, Store
from tablebox.engine.loop import EventLoop
from tablebox.engine.recorder import Recorder
from tablebox.engine.workers import Workers
from tablebox.home import games
from tablebox.settings import Settings
from tablebox.sound.speaker import Speaker
from tablebox.sound.system import SoundSystem

games.load("sound")


class Box(EventLoop):
    """The event loop on this hardware. The check-up reaches the parts through it."""

    def __init__(
        self,
        hardware: Hardware,
        settings: Settings,
        store: Store,
        chance: Chance,
        boards_folder: Path | None,
        workers: Workers | None,
        recorder: Recorder | None,
        colour_screen: ColourScreen | None,
        speaker: Speaker | None,
    ) -> None:
        self.can_ask_again = self.is_to_ask_again = False  # about its parts, as a new box does
        self.hardware = hardware  # for the doctor, who looks behind the protocols
        self._oled = OledDisplay(hardware.oled, hardware.fitted)
        self._dice = [DieDisplay(hardware.die)] if hardware.die else []
        devices = Devices(
            hardware.machine.clock,
            hardware.buttons,
            hardware.lamps,
            SoundSystem(hardware.buzzer.sound, speaker),
            self._oled,
            self._dice,
            store,
            colour_screen,
        )
        super().__init__(
            devices,
            settings,
            chance=chance,
            boards_folder=boards_folder,
            workers=workers,
            recorder=recorder,
        )

    def refit(self, settings: Settings) -> None:
        """Goes on with these settings, which may lack parts that it was built with."""
        self.hardware.refit(settings)
        self.stage.settings, self._oled.fitted = settings, self.hardware.fitted
        for die in self._dice:
            die.is_fitted = settings.fitted.die
        self.outputs.refreshes += 1
