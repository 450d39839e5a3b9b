"""Where the settings, the boards and the saves are."""

from pathlib import Path

from tablebox.settings import Settings, load_settings

INSTALLED = Path("/etc/tablebox/settings.toml")
INSTALLED_STATE = Path("/var/lib/tablebox")


def settings_path(given: Path | None) -> Path:
    if given or INSTALLED.exists():
        return (given or INSTALLED).absolute()
    import platformdirs

    return platformdirs.user_config_path("tablebox") / "settings.toml"


def read_settings(given: Path | None) -> Settings:
    """Reads the settings file, or returns the defaults if there is none.

    A missing file is an error only if the user gave its path.
    """
    path = settings_path(given)
    return load_settings(path) if given or path.exists() else Settings()


def boards_folder(given: Path | None) -> Path:
    return settings_path(given).parent / "boards"


def state_folder(given: Path | None) -> Path:
    if given:
        return given.absolute()
    import platformdirs

    return platformdirs.user_state_path("tablebox")
