"""`tablebox demo`: robots play every mode."""

from argparse import Namespace
from importlib.util import find_spec

from tablebox.errors import Refusal
from tablebox.files import check_output
from tablebox.settings import Settings, load_settings
from tablebox.simulator.camera import FILM
from tablebox.simulator.demo import run_demo
from tablebox.simulator.tape import SOUND_TRACK
from tablebox.words.text import Text


def main(options: Namespace) -> None:
    if options.gif:
        check_output(options.gif, FILM, [options.config, options.wav])
    if options.wav:
        check_output(options.wav, SOUND_TRACK, [options.config])
    if options.screen and not options.gif:
        raise Refusal(Text("--screen is the size of a film: also give --gif FILE"))
    if (options.screen or options.wav) and not find_spec("pygame"):
        raise Refusal(
            Text("--screen and --wav need pygame-ce: in the clone, run: pip install '.[sim]'")
        )
    # Of a settings file it takes the language alone, so a seed tells the same story anywhere.
    language = (load_settings(options.config) if options.config else Settings()).language
    run_demo(Settings(language=language), options.seed, options.gif, options.screen, options.wav)
