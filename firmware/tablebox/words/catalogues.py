"""Finds and loads the languages. A language is a LANGUAGE.po here, which `make words` compiles."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = "en"  # the code's own language. Its catalogue has only what is spoken
SPEECH = "speech"  # the context of the voice's lines
VARIANTS = " / "  # between the ways of saying one line, which are used in turn


class Phrase(str):
    """The key of a line that the voice says. Its words, in English too, are in the catalogues."""


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.mo")))


@cache
def catalogue(language: str) -> NullTranslations:
    """Loads the translations for a language.

    If the language was removed after it was chosen, the English in the code is used.
    """
    if language not in languages():
        return NullTranslations()
    with (FOLDER / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def ways_to_say(phrase: Phrase, language: str) -> list[str]:
    """Returns each wording of a phrase in a language, or an empty list if it has none."""
    words = catalogue(language).pgettext(SPEECH, phrase)
    return [] if words == phrase else words.split(VARIANTS)
