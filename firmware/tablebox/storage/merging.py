"""The one way in which two copies of what a box remembers become one.

| Kind of document                       | The merge has                                        |
|----------------------------------------|------------------------------------------------------|
| A result, an Undo, a Clear, a game end | Those of both. Each has an id, and never changes     |
| A saved game                           | Ours, or else theirs. Never one that either has ended |
| Anything else                          | Ours, or theirs if we have none                      |

So the record is the same in whatever order copies meet, and however often.
"""

import zlib
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from tablebox.storage import version_2
from tablebox.storage.declared import ASIDE, ENDED, GAME, MIGRATED, PLAYING, PREVIOUS, SavedGame
from tablebox.storage.documents import Documents

OF_A_GAME = (f"{GAME.name}/", PREVIOUS, PLAYING.name)


def merged(ours: Documents, other: Mapping[str, bytes]) -> Documents:
    """Merges a copy of any release into our documents, in time that grows with their sizes."""
    theirs = version_2.upgraded(Documents.of(other))
    both = {name: theirs[name] for name in theirs if _is_lacking(name, theirs, ours)} | {**ours}
    # An old release did not note which games it finished, so only the first such copy gives any.
    is_old = MIGRATED.name in theirs and MIGRATED.name not in other
    sources = [ours] if is_old and MIGRATED.name in ours else [ours, theirs]
    for slot in {*GAME.keys_in(ours), *GAME.keys_in(theirs)}:
        names = (game := GAME.of(slot).name), PREVIOUS + game
        sound = (
            each for each in sources if game in each and aside_name(game, each[game]) not in ours
        )
        source = next((each for each in sound if not _has_ended(each[game], both)), Documents())
        if source is not ours:
            for name in names:
                both.pop(name, None)
            both |= {name: source[name] for name in names if name in source}
            if source.get(PLAYING.name) == msgspec.json.encode(slot):
                both.setdefault(PLAYING.name, source[PLAYING.name])
    return Documents(both)


def aside_name(name: str, body: bytes) -> str:
    """The name under which a document that cannot be decoded is kept."""
    return f"{ASIDE}{zlib.crc32(body)}/{name}"


def _is_lacking(name: str, theirs: Documents, ours: Documents) -> bool:
    if name in ours or name.startswith(OF_A_GAME):
        return False
    return aside_name(name, theirs[name]) not in ours  # or we have tried it already


def _has_ended(game: bytes, record: Mapping[str, bytes]) -> bool:
    with suppress(msgspec.DecodeError):  # it is set aside when it is read
        return ENDED.of(msgspec.json.decode(game, type=SavedGame).id).name in record
    return False
