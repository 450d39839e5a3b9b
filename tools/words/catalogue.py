"""Reads, updates and compiles the catalogues, with Babel."""

import io

from babel.messages import Catalog, Message, mofile, pofile

from tablebox.sound.voice.script import clip_name
from tablebox.words.catalogues import ENGLISH, FOLDER, SPEECH, VARIANTS
from tools.words.source import Entry

# A language has a voice if its catalogue opens with such a comment: "# Voice: ENGINE NAME".
VOICE = "# Voice: "


def written_languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def read(language: str) -> Catalog:
    """An empty catalogue for a new language."""
    path = FOLDER / f"{language}.po"
    if not path.exists():
        return Catalog(language, header_comment=f"# tablebox's words: {language}.")
    return pofile.read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)


def voice_of(catalogue: Catalog) -> str | None:
    lines = catalogue.header_comment.splitlines()
    return next((line.removeprefix(VOICE) for line in lines if line.startswith(VOICE)), None)


def entry_of(message: Message) -> Entry:
    return Entry(message.context, *(message.id if message.pluralizable else [message.id]))


def needs(language: str, catalogue: Catalog, entry: Entry) -> bool:
    """English is in the code already, and a language with no voice needs no speech."""
    return bool(voice_of(catalogue)) if entry.context == SPEECH else language != ENGLISH


def updated(language: str, wanted: dict[Entry, set[str]]) -> Catalog:
    """With an empty entry for each new message, and none for those that the code has dropped."""
    old, english = read(language), read(ENGLISH)
    known = {entry_of(message): message for message in old if message.id}
    new = Catalog(
        language,
        header_comment=old.header_comment,
        project="tablebox",
        version="",
        fuzzy=False,
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        msgid_bugs_address="",
        last_translator="the tablebox authors",
        language_team=language,
    )
    for entry, files in wanted.items():
        if needs(language, old, entry):
            message = known.get(entry) or Message(
                "", ("",) * new.num_plurals if entry.plural else ""
            )
            model = english.get(entry.english, SPEECH) if entry.context == SPEECH else None
            new.add(
                (entry.english, entry.plural) if entry.plural else entry.english,
                message.string,
                [(file, None) for file in sorted(files)],
                flags=["fuzzy"] if message.fuzzy else [],
                auto_comments=[model.string]
                if model and model.string and language != ENGLISH
                else [],
                user_comments=message.user_comments,
                context=entry.context,
            )
    return new


def as_po(catalogue: Catalog) -> bytes:
    pofile.write_po(content := io.BytesIO(), catalogue, width=100, include_lineno=False)
    return content.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    mofile.write_mo(content := io.BytesIO(), catalogue)
    return content.getvalue()


def all_clips(keys_from: str = "") -> dict[str, tuple[str, str]]:
    """The language and the words of every clip that the catalogues ask for, by its name.

    `keys_from` keeps only the lines whose keys begin so.
    """
    return {
        clip_name(language, text): (language, text)
        for language in written_languages()
        for message in read(language)
        if message.context == SPEECH and message.string and message.id.startswith(keys_from)
        for text in message.string.split(VARIANTS)
    }
