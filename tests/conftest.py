import gc
import logging
import sys

import platformdirs
import pytest
from hypothesis import HealthCheck, settings

from tablebox.commands import places
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tests.our_games import only_our_games

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the collector would walk all the test modules, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_runtest_setup(item):
    if (marker := item.get_closest_marker("linux_only")) and sys.platform != "linux":
        pytest.skip(marker.args[0])


@pytest.fixture(autouse=True)
def away_from_the_users_files(monkeypatch, tmp_path):
    """Windows and macOS do not look at the XDG_ variables, so platformdirs itself is replaced."""
    for kind in ("config", "state"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / kind))
        monkeypatch.setattr(platformdirs, f"user_{kind}_path", (tmp_path / kind).joinpath)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(places, "INSTALLED", tmp_path / "not-installed.toml")


@pytest.fixture(autouse=True)
def games_in_question(request):
    """A test sees a third game if it lies in that game's folder, or is given one of its modes."""
    given = getattr(request.node, "callspec", None)
    mode = given and given.params.get("mode")
    with only_our_games(but_also=[*request.path.relative_to(request.config.rootpath).parts, mode]):
        yield


@pytest.fixture(autouse=True)
def lost_frames():
    """The box plays on when a renderer fails, which must not hide the failure from a test."""
    lost, log = [], logging.getLogger("tablebox.engine.outputs")
    log.addFilter(note := lambda record: lost.append(record) or True)
    yield lost
    log.removeFilter(note)
    assert [record.exc_info[1] for record in lost] == []


@pytest.fixture
def power_on():
    """Gives a box in virtual time, and robots at its buttons. A new box keeps its language."""
    tables = []

    def power_on(*settings, asked=False, **options):
        tables.append(Rehearsal(*settings, **options))
        robots = Robots(tables[-1])
        if not asked:
            robots.choose_language()
        return tables[-1], robots

    yield power_on
    for table in tables:
        table.close()
