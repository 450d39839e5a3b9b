"""`tablebox sim`: the box in a window."""

from argparse import Namespace

from msgspec.structs import replace

from tablebox.commands import parts, places
from tablebox.commands.language import complain, system_language
from tablebox.commands.live import live_box
from tablebox.errors import NoWindow, Refusal
from tablebox.settings import DieSettings, DisplaySettings, Fitted
from tablebox.storage.lock import claimed
from tablebox.words.text import Text


def main(options: Namespace) -> None:
    # The window's box has every part, and none is mounted the way a real box's may be.
    settings = replace(
        places.read_settings(options.config),
        display=DisplaySettings(),
        die=DieSettings(),
        fitted=Fitted(),
    )
    try:
        from tablebox.simulator.window import run_window

        if "language" not in parts.keys_in(places.settings_path(options.config)):
            settings = replace(settings, language=system_language())
        with claimed(state := places.state_folder(options.state_dir)):
            run_window(
                settings,
                state,
                lambda hardware, *extras: live_box(hardware, options, settings, *extras),
            )
    except NoWindow as cause:
        if not options.or_demo:
            raise Refusal(Text("{}; `tablebox demo` needs no window").format(cause)) from cause
        from tablebox.simulator.demo import run_demo

        complain(Text("{}; here is the demo instead").format(cause))
        run_demo(settings, options.seed or 1)
