"""`make words [NEW=de]`: brings each catalogue up to date with the code, and compiles it."""

import sys

from tablebox.words.catalogues import FOLDER
from tools.words.catalogue import as_mo, as_po, updated, written_languages
from tools.words.source import wanted_entries

if __name__ == "__main__":
    wanted = wanted_entries()
    for language in sorted({*written_languages(), *sys.argv[1:]}):
        catalogue = updated(language, wanted)
        (FOLDER / f"{language}.po").write_bytes(as_po(catalogue))
        (FOLDER / f"{language}.mo").write_bytes(as_mo(catalogue))
        empty = [
            m for m in catalogue if m.id and not all(m.string if m.pluralizable else [m.string])
        ]
        print(f"{language}: {len(catalogue)} entries, {len(empty)} to translate")
