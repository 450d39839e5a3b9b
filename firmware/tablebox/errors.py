"""The errors that are meant for people."""

from pathlib import Path

from tablebox.words.text import Text, Words, joined, printable


class Refusal(Exception):
    """Input or a machine that the box cannot work with. The message names the cause in one line."""

    def __init__(self, message: str) -> None:
        # A file's name or a key that it quotes may hold line breaks or terminal escapes.
        super().__init__(printable(message))


class BadFile(Refusal):
    """A settings or board file that is refused. The box's own screen can show its `cause`."""

    def __init__(self, file: Path, cause: Text) -> None:
        super().__init__(f"{file}: {cause.en}")
        self.file, self.cause = file, cause


class Invalid(ValueError):
    """A wrong value in settings or a board. Whoever read the file turns it into a BadFile."""

    def __init__(self, words: Text) -> None:
        super().__init__(words.en)
        self.words = words

    def at(self, place: Words | str) -> "Invalid":
        return Invalid(joined(": ", [place, self.words]))


class NoWindow(Refusal):
    """The simulator has nowhere to draw."""
