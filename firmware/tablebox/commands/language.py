"""The language of whoever gives a command, and messages in it."""

import argparse
import locale
import os
import re
import sys

from tablebox.words.catalogues import ENGLISH, languages
from tablebox.words.text import Text, Value, printable, translate

# As argparse asks gettext for them. Python comes with no translation.
ARGPARSE_WORDS = (
    Text("usage: "),
    Text("positional arguments"),
    Text("options"),
    Text("show this help message and exit"),
    Text("the following arguments are required: %s"),
    Text("unrecognized arguments: %s"),
    Text("argument %(argument_name)s: %(message)s"),
    Text("expected one argument"),
    Text("invalid %(type)s value: %(value)r"),
    Text("invalid choice: %(value)r (choose from %(choices)s)"),
    Text("invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)"),
)


def system_language() -> str:
    """Returns the user's most preferred language that we have, or else English.

    It reads the same environment variables as gettext, in the same order.
    """
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    preferred = next(filter(None, settings), None) or _of_windows()
    codes = (re.split("[_.@-]", each)[0].lower() for each in preferred.split(":"))
    return next((code for code in codes if code in languages()), ENGLISH)


def in_their_language(words: Value) -> str:
    return translate(words, system_language())


def say(words: Value) -> None:
    print(*map(printable, in_their_language(words).split("\n")), sep="\n", flush=True)


def complain(words: Value) -> None:
    print(printable(f"tablebox: {in_their_language(words)}"), file=sys.stderr)


def translate_argparse() -> None:
    """Makes argparse show its messages in the user's language.

    It replaces argparse's gettext function, for the whole process.
    """
    ours = {text.english: text for text in ARGPARSE_WORDS}
    vars(argparse)["_"] = lambda english: in_their_language(ours.get(english, english))


def _of_windows() -> str:
    if sys.platform != "win32":
        return ""
    import ctypes

    return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
