"""Our words: English in the code, and a gettext catalogue here for each language."""
