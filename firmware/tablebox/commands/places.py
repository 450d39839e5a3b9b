"""Where the settings, the boards and the saves are."""

from pathlib import Path

from tablebox.precedence import Sources, Values, resolve, written_in
from tablebox.settings import Settings

INSTALLED = Path("/etc/tablebox/settings.toml")
INSTALLED_STATE = Path("/var/lib/tablebox")
COPY_ON_THE_CARD = Path("/boot/firmware/tablebox/memory")


def settings_path(given: Path | None) -> Path:
    if given or INSTALLED.exists():
        return (given or INSTALLED).absolute()
    import platformdirs

    return platformdirs.user_config_path("tablebox") / "settings.toml"


def read_settings(given: Path | None) -> Settings:
    return resolve(Sources(written(given))).settings


def written(given: Path | None) -> Values:
    """Reads the keys that the settings file has. With no file, there are none.

    A missing file is an error only if the user gave its path.
    """
    path = settings_path(given)
    return written_in(path) if given or path.exists() else {}


def settings_beside(state: Path | None) -> Path | None:
    """The box's own settings file, if this state folder is the copy from its boot drive."""
    if state and state.absolute().name == COPY_ON_THE_CARD.name:
        return next(state.absolute().parent.glob("settings.toml"), None)
    return None


def boards_folder(given: Path | None) -> Path:
    return settings_path(given).parent / "boards"


def state_folder(given: Path | None) -> Path:
    if given:
        return given.absolute()
    import platformdirs

    return platformdirs.user_state_path("tablebox")
