"""Words to show: ours, which the catalogues translate, and users', which stay as they were."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import PurePath

from tablebox.units import MS, SECOND, US
from tablebox.words.catalogues import ENGLISH, catalogue


@dataclass(frozen=True, slots=True)
class UserText:
    """A name or a message that came from a user's file. No character in it has any meaning."""

    text: str


@dataclass(frozen=True, slots=True)
class Text:
    """Our own words, in no language until they are shown.

    Give it literals only, since `make words` finds them by reading the source. With a `plural`,
    the first number given to `format` picks the form.
    """

    english: str
    plural: str | None = None
    _: KW_ONLY
    context: str | None = None  # tells a translator apart two uses of the same English
    says: str | None = None  # the key of the voice's line, where it is spoken
    values: tuple["Value", ...] = ()

    def format(self, *values: "Value") -> "Text":
        """Returns a copy with these values for its `{}` places, which `str.format` fills later."""
        return replace(self, values=values)

    @property
    def numbers(self) -> list[int]:
        return [value for value in self.values if isinstance(value, int)]

    @property
    def en(self) -> str:
        """The text in English, such as for the log."""
        return translate(self, ENGLISH)


Words = Text | UserText
Value = Words | str | int | PurePath | Exception | None


def translate(words: Value, language: str) -> str:
    if isinstance(words, Exception):  # ours have their words in every language
        words = getattr(words, "words", words)
    if isinstance(words, UserText):
        return printable(words.text)
    if not isinstance(words, Text):
        return "" if words is None else str(words)
    template = _look_up(words, language)
    values = [translate(value, language) for value in words.values]
    return template.format(*values) if values else template


def _look_up(text: Text, language: str) -> str:
    found, context = catalogue(language), text.context
    if not text.english:  # gettext keeps the catalogue's header under the empty key
        return ""
    if text.plural is None:
        return found.pgettext(context, text.english) if context else found.gettext(text.english)
    forms = text.english, text.plural, text.numbers[0]
    return found.npgettext(context, *forms) if context else found.ngettext(*forms)


def printable(text: str) -> str:
    """Replaces each unprintable character, such as a line break or Escape, with a space."""
    return "".join(char if char.isprintable() else " " for char in text)


def joined(separator: str, parts: Sequence[Words | str | int]) -> Text:
    return Text(separator.join(["{}"] * len(parts)) or "{}", values=tuple(parts) or ("",))


def milliseconds(ns: int, finest: int = SECOND) -> Text:
    """Formats a duration in milliseconds, with more decimals for a shorter one.

    It also adds decimals, up to two, to show a difference as small as `finest`.
    """
    if ns < MS or finest < MS // 10:
        decimals = 2
    elif ns < 100 * MS or finest < MS:
        decimals = 1
    else:
        decimals = 0
    whole, _, fraction = f"{ns // US / 1000:.{decimals}f}".partition(".")
    if fraction:
        return Text("{}.{} ms").format(whole, fraction)
    return Text("{} ms").format(whole)
