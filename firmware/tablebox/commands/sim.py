"""`tablebox sim`: the box in a window."""

from argparse import Namespace

from tablebox.commands import places
from tablebox.commands.language import complain, system_language
from tablebox.commands.live import live_box
from tablebox.errors import NoWindow, Refusal
from tablebox.precedence import Sources, resolve
from tablebox.storage.lock import claimed
from tablebox.words.text import Text

OF_A_REAL_BOX = ("display.", "die.", "fitted.")


def main(options: Namespace) -> None:
    options.config = options.config or places.settings_beside(options.state_dir)
    # The window's box has every part, and none is mounted the way a real box's may be.
    written = places.written(options.config).items()
    file = {key: value for key, value in written if not key.startswith(OF_A_REAL_BOX)}
    sources = Sources(file, {"language": system_language()})
    settings = resolve(sources).settings
    try:
        from tablebox.simulator.window import run_window

        with claimed(state := places.state_folder(options.state_dir)):
            run_window(
                settings,
                state,
                lambda hardware, *extras: live_box(hardware, options, sources, *extras),
            )
    except NoWindow as cause:
        if not options.or_demo:
            raise Refusal(Text("{}; `tablebox demo` needs no window").format(cause)) from cause
        from tablebox.simulator.demo import run_demo

        complain(Text("{}; here is the demo instead").format(cause))
        run_demo(settings, options.seed or 1)
