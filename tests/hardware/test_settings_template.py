"""The settings file that the installer leaves on the box."""

import re
import tomllib
from pathlib import Path

import msgspec

from tablebox.settings import Settings

TEMPLATE = (Path(__file__).parents[2] / "firmware/tablebox/card/system/settings.toml").read_text(
    "utf-8"
)


def test_it_sets_nothing_so_that_an_upgrade_can_improve_a_default() -> None:
    assert tomllib.loads(TEMPLATE) == {}


def test_it_shows_every_key_with_its_default() -> None:
    uncommented = re.sub(r"^#(?=\S)", "", TEMPLATE, flags=re.MULTILINE)
    assert tomllib.loads(uncommented) == msgspec.json.decode(msgspec.json.encode(Settings()))
