"""Every catalogue is whole, in step with the code, compiled, and within what the fonts can draw."""

import gettext
import io
from string import Formatter

import pytest

from tablebox.render.colour import images
from tablebox.render.pixels import font as pixel_font
from tablebox.render.vector import font
from tablebox.words.catalogues import SPEECH, catalogue, languages
from tablebox.words.text import Text, milliseconds, translate
from tools.words.catalogue import as_mo, entry_of, needs, read, written_languages
from tools.words.source import wanted_entries

WANTED = wanted_entries()
every_language = pytest.mark.parametrize("language", written_languages())


def forms(message):
    return list(message.string) if message.pluralizable else [message.string]


def messages(language):
    return [message for message in read(language) if message.id]


@every_language
def test_no_entry_is_missing_or_unused(language):
    found = read(language)
    needed = {entry for entry in WANTED if needs(language, found, entry)}
    translated = {entry_of(m) for m in messages(language) if all(forms(m)) and not m.fuzzy}
    assert (needed - translated, translated - needed) == (set(), set()), "run `make words`"


@every_language
def test_what_the_box_loads_is_not_stale(language):
    assert language in languages()
    compiled = gettext.GNUTranslations(io.BytesIO(as_mo(read(language))))
    loaded = catalogue(language)
    assert loaded._catalog | {"": ""} == compiled._catalog | {"": ""}, "run `make words`"


def places(template):
    fields = [field for _, field, _, _ in Formatter().parse(template) if field is not None]
    return {int(field or number) for number, field in enumerate(fields)}


@every_language
def test_a_translation_has_a_place_for_each_value_and_no_other(language):
    for message in (each for each in messages(language) if each.context != SPEECH):
        english = entry_of(message).english
        assert [places(form) for form in forms(message)] == [places(english)] * len(
            forms(message)
        ), english


@every_language
@pytest.mark.parametrize(
    ("letters", "not_its"), [(font, ("oled/", "simulator/")), (pixel_font, ("colour/",))]
)
def test_each_font_has_every_character_that_it_may_be_asked_for(language, letters, not_its):
    shown = {
        entry
        for entry, files in WANTED.items()
        if entry.context != SPEECH
        and not all(any(part in file for part in not_its) for file in files)
    }
    texts = [text for entry in shown for text in entry[1:] if text]
    texts += [text for m in messages(language) if entry_of(m) in shown for text in forms(m)]
    assert len(texts) > 250
    assert [text for text in texts if not letters.can_letter(text.replace("\n", ""))] == []


def test_what_a_font_lacks_in_a_users_words_is_an_ellipsis_on_both_screens():
    assert pixel_font.lettering("Цирк 马戏🎪").tobytes() == pixel_font.lettering("Цирк …").tobytes()
    assert images.fit_text("Цирк 马戏🎪", 20, 400, 1) == (("Цирк …",), 20)


@pytest.mark.parametrize(("number", "word"), [(1, "клетка"), (24, "клетки"), (12, "клеток")])
def test_a_number_picks_its_plural(number, word):
    cells = Text("{} cell", "{} cells").format(number)
    assert translate(cells, "ru") == f"{number} {word}"
    assert cells.en.endswith("cells") == (number != 1)


def test_a_decimal_has_its_languages_separator():
    assert [translate(milliseconds(2_500_000), each) for each in ("en", "ru")] == [
        "2.5 ms",
        "2,5 мс",
    ]


def test_a_language_that_was_removed_since_it_was_chosen_gives_english():
    assert translate(Text("Leave"), "xx") == "Leave"
