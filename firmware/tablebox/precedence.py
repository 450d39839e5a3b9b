"""Where a setting's value comes from. `resolve` alone decides, and each row overrules those above.

| Source                     | Has                                                              |
|----------------------------|------------------------------------------------------------------|
| The defaults               | Every key. While the file is broken, they are the last good ones |
| The answers                | What a new box was told of its parts, or a laptop's language     |
| The file, and the buttons  | For each key, whichever of the two changed it later              |

A key counts as written when it is in the file, also if its value there is the default.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import msgspec

from tablebox.errors import Invalid
from tablebox.settings import Settings, keys_marked, load_settings
from tablebox.userfile.reading import convert, read_toml

Values = Mapping[str, Any]  # by a key such as "language" or "circus.ring"


class Chosen(msgspec.Struct, frozen=True):
    """What the buttons have chosen, as it is stored."""

    by_buttons: dict[str, Any] = {}
    in_file: dict[str, Any] = {}  # as they were last read, to tell a later edit


class Sources(NamedTuple):
    """All that may set a key, but for the buttons."""

    file: Values | None  # None while it is broken, so that nothing is taken for an edit
    answers: Values = MappingProxyType({})
    defaults: Settings = Settings()


class Resolved(NamedTuple):
    """The settings in force, and the choices that still stand."""

    settings: Settings
    chosen: Chosen
    keys_set: set[str]  # by anything but the defaults


def resolve(sources: Sources, chosen: Chosen | None = None) -> Resolved:
    chosen, file, by_buttons = chosen or Chosen(), sources.file or {}, keys_marked("buttons")
    if sources.file is not None:
        in_file = {key: value for key, value in file.items() if key in by_buttons}
        edited = {key for key, value in in_file.items() if value != chosen.in_file.get(key)}
        chosen = Chosen({k: v for k, v in chosen.by_buttons.items() if k not in edited}, in_file)
    settings = _changed(sources.defaults, file)
    answers = {key: value for key, value in sources.answers.items() if key not in file}
    choices = ({key: value} for key, value in chosen.by_buttons.items() if key in by_buttons)
    for values in (answers, *choices):
        with suppress(Invalid):  # such as a language that has been removed since
            settings = _changed(settings, values)
    return Resolved(settings, chosen, {*file, *answers, *chosen.by_buttons})


def written_in(path: Path) -> dict[str, Any]:
    """Reads the keys that a settings file has, with their checked values. Raises BadFile."""
    values = values_of(load_settings(path))
    return {key: values[key] for key in flat(read_toml(path)) if key in values}


def values_of(settings: Settings) -> dict[str, Any]:
    return flat(msgspec.json.decode(msgspec.json.encode(settings)))


def flat(tables: Values) -> dict[str, Any]:
    values = {name: value for name, value in tables.items() if not isinstance(value, dict)}
    sections = ((name, keys) for name, keys in tables.items() if isinstance(keys, dict))
    return values | {f"{name}.{key}": each for name, keys in sections for key, each in keys.items()}


def nested(values: Values) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for key, value in values.items():
        section, _, name = key.rpartition(".")
        (tables.setdefault(section, {}) if section else tables)[name] = value
    return tables


def _changed(settings: Settings, values: Values) -> Settings:
    return convert(nested(values_of(settings) | dict(values)), Settings) if values else settings
