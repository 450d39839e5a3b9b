"""The Russian guide says what the English one does, in the words that the box shows."""

import re

from tablebox.settings import load_settings
from tests.hardware.test_starter_guide import GUIDE, LEADS, ROOT
from tools.words.catalogue import read

RUSSIAN = (ROOT / "docs" / "ru.md").read_text("utf-8")


def test_it_has_the_same_pins_and_prices():
    leads = re.findall(r"\b([A-Z]{2,3}) — (\d+)", RUSSIAN)
    assert leads == [(mark, str(pin)) for (_, mark), pin in LEADS.items()]
    assert re.findall(r"(\d+) доллар", RUSSIAN) == re.findall(r"\*\*\$(\d+)\*\*", GUIDE)


def test_every_entry_that_it_names_is_in_the_box():
    shown = {message.string for message in read("ru") if not message.pluralizable}
    playing = RUSSIAN[RUSSIAN.index("## Кнопки") :].replace("Настройках", "Настройки")
    named = re.findall(r"\*\*([^*]{3,25})\*\*", playing)
    assert len(named) > 20
    assert [name for name in named if not {name, name.removesuffix(".")} & shown] == []


def test_its_settings_are_accepted(tmp_path):
    (path := tmp_path / "settings.toml").write_text(RUSSIAN.split("```")[1][4:], "utf-8")
    assert list(load_settings(path).names.values()) == ["Маша"]
