"""The errors that are meant for people."""

import errno
import sys
from pathlib import Path

from tablebox.words.catalogues import ENGLISH
from tablebox.words.text import Text, Words, joined, printable, translate

USUAL_CAUSES = {
    errno.ENOENT: Text("there is no such file"),
    errno.EACCES: Text("there is no permission"),
    errno.EISDIR: Text("it is a directory"),
    errno.ENAMETOOLONG: Text("the name is too long"),
    errno.ENOSPC: Text("the disk is full"),
    errno.EROFS: Text("the disk is read-only"),
}


def cause_of(error: OSError) -> Text:
    """Returns the cause of an OSError. The usual causes are in words that we translate.

    The system's own messages are only in English. Windows also reports "permission denied" when the
    path is a folder, which this corrects.
    """
    is_folder = error.errno == errno.EACCES and error.filename and Path(error.filename).is_dir()
    number = errno.EISDIR if is_folder and sys.platform == "win32" else error.errno
    return USUAL_CAUSES.get(number or 0) or joined("", [error.strerror or str(error)])


class Refusal(Exception):
    """Input or a machine that the box cannot work with. The message names the cause in one line."""

    def __init__(self, words: Text | str) -> None:
        self.words = words
        # A file's name or a key that it quotes may hold line breaks or terminal escapes.
        super().__init__(printable(translate(words, ENGLISH)))


class BadFile(Refusal):
    """A settings or board file that is refused. The box's own screen can show its `cause`."""

    def __init__(self, file: Path, cause: Text) -> None:
        super().__init__(joined(": ", [str(file), cause]))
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
