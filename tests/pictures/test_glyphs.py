"""No display is ever asked for a character that its font lacks."""

import ast
import re
from pathlib import Path

import pytest

import tablebox
from tablebox.render.colour import images
from tablebox.render.pixels import font as pixel_font
from tablebox.render.vector import font

SOURCE = Path(tablebox.__file__).parent
# Words that only one display shows.
NOT_IN_COLOUR, NOT_ON_OLED = ("render/oled/", "simulator/"), ("render/colour/",)


def our_words():
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("Text", "Invalid"):
                parts = [n.value for n in ast.walk(call) if isinstance(n, ast.Constant)]
                for part in filter(lambda part: isinstance(part, str), parts):
                    yield path.relative_to(SOURCE).as_posix(), re.sub(r"\{\d?\}|\n", "", part)


@pytest.mark.parametrize(("letters", "others"), [(font, NOT_IN_COLOUR), (pixel_font, NOT_ON_OLED)])
def test_each_font_has_all_of_our_words(letters, others):
    words = [text for place, text in our_words() if not place.startswith(others)]
    assert len(words) > 400
    assert [text for text in words if not letters.can_letter(text)] == []


def test_what_a_font_lacks_in_a_users_words_is_an_ellipsis_on_both_screens():
    assert pixel_font.lettering("Цирк 马戏🎪").tobytes() == pixel_font.lettering("Цирк …").tobytes()
    assert images.fit_text("Цирк 马戏🎪", 20, 400, 1) == (("Цирк …",), 20)
