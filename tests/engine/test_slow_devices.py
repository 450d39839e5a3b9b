"""A slow or stopped screen loses nothing of a game, and a broken card lets the box rest."""

import signal
import threading

import pytest

from tablebox.devices.colour_screen import ColourScreenDisplay
from tablebox.devices.framebuffer import Framebuffer
from tablebox.gobbit.verdict import Outcome
from tablebox.gobbit.views.dealer import Countdown, DeedResult, LiveTable
from tablebox.seats import NEAR, SEATS
from tablebox.simulator.rehearsal import StoreInMemory
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Scene
from tests.looking import watch


def with_a_slow_screen(power_on, mode, delay):
    """Gives also every view as it reached the screen."""
    table, robots = power_on(mode=mode, colour_screen=(240, 240), seed=1)
    table.delays["colour screen"] = delay
    return table, robots, watch(table, lambda: table.monitor.scene.view)


# Eleven times the slowest wait of `make bench`, and four times that again.
@pytest.mark.parametrize("delay", [250 * MS, 1000 * MS])
def test_a_slow_screen_loses_no_count_no_card_and_no_slap(power_on, delay):
    table, _, shown = with_a_slow_screen(power_on, "dealer", delay)
    staged, slaps = watch(table, lambda: table.screen), 0
    while slaps < 8:
        seen = len(shown)
        table.wait_for(lambda seen=seen: len(shown) > seen, MINUTE)
        if isinstance(view := shown[-1], LiveTable) and view is table.screen:
            for seat in [seat for seat in SEATS if view.table.hands(seat)][:1]:
                table.slap(seat, 600 * MS)
                table.wait_for(lambda: isinstance(shown[-1], DeedResult), 9 * SECOND)
                assert (shown[-1].deed.seat, shown[-1].deed.fault) == (seat, None)
                assert shown[-1].deed.outcome is not Outcome.LATE
                slaps += 1
    assert [view.count for view in shown if isinstance(view, Countdown)][:3] == [3, 2, 1]
    tables = [view.table for view in shown if isinstance(view, LiveTable)]
    assert all(view.table in tables for view in staged if isinstance(view, LiveTable))


def test_a_slow_screen_loses_no_step_and_no_scene_of_the_circus(power_on):
    table, robots, shown = with_a_slow_screen(power_on, "full", 250 * MS)
    staged = watch(table, lambda: table.screen)
    robots.play_full(SEATS, lambda: robots.sees("Go back!", "All safe!"))
    assert all(
        view in shown
        for view in staged[:-1]
        if view.came_from or (view.title and not view.buttons and not view.choice)
    )


def test_the_oled_has_the_cards_within_seconds_of_the_painter_stopping(power_on):
    table, _, _ = with_a_slow_screen(power_on, "dealer", 0)
    table.wait(6 * SECOND)
    assert not isinstance(table.box.outputs.on_screen.view, LiveTable)
    table.delays["colour screen"] = MINUTE
    table.wait_for(lambda: isinstance(table.box.outputs.on_screen.view, LiveTable), 4 * SECOND)
    table.delays["colour screen"] = 0
    table.wait_for(lambda: table.box.stage.has_colour_screen, 2 * MINUTE)


@pytest.mark.linux_only("the Pi's painter is stopped by a signal")
def test_closing_ends_a_painter_that_has_stopped_and_frees_whoever_waits_for_it(tmp_path):
    (path := tmp_path / "framebuffer").write_bytes(bytes(4 * 240 * 240))
    screen = ColourScreenDisplay(lambda: Framebuffer(path, (240, 240), 4 * 240, 32), lambda: None)
    screen.show(Scene())
    (process := screen._painter._process).send_signal(signal.SIGSTOP)
    painter, failures = screen._painter, []

    def show():
        with pytest.raises((OSError, ValueError)) as failure:
            painter.show(screen._target, Scene(language="en"))
        failures.append(failure)

    (waiting := threading.Thread(target=show)).start()
    screen.close()
    waiting.join()
    assert (process.returncode, len(failures)) == (-signal.SIGKILL, 1)


def test_a_card_that_cannot_be_written_is_tried_ever_more_rarely_and_at_once_after_a_move(power_on):
    class ReadOnly(StoreInMemory):
        tries = 0

        def write(self, documents):
            self.tries += 1
            raise OSError("read-only")

    table, _ = power_on(mode="companion", store=ReadOnly())
    table.wait(5 * MINUTE)
    before = table.store.tries
    table.tap(NEAR)
    assert table.store.tries > before
    table.wait(60 * MINUTE)
    assert table.store.tries < before + 50
