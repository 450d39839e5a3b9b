"""The voice's script: which clip says a phrase in a language."""

from zlib import crc32

from tablebox.sound.clips import lengths
from tablebox.words.catalogues import Phrase, ways_to_say


def clip_name(language: str, text: str) -> str:
    """Returns the name of the clip for this text.

    The name is computed from the text, so a reworded line cannot keep its old clip.
    """
    return f"{language}-{crc32(text.encode()):08x}"


def clips_of(phrase: Phrase, language: str) -> list[str]:
    """Returns the names of a phrase's clips, one for each way to say it.

    The list is empty if the language lacks the line, or has no voice.
    """
    names = (clip_name(language, text) for text in ways_to_say(phrase, language))
    return [name for name in names if name in lengths()]
