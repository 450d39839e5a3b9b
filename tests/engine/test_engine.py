"""The engine stands apart from the devices, and outlives their renderers' bugs."""

from dataclasses import dataclass

from tablebox.sound.piezo import tune_for
from tablebox.sound.tunes import TUNES
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Splash, View
from tablebox.views.common import MenuEntry
from tablebox.views.cues import Cue
from tablebox.views.symbols import Symbol
from tablebox.words.text import UserText
from tests.kinds import all_cues
from tests.looking import oled_shows_screen, values
from tests.stored import result


def test_every_cue_has_a_tune():
    assert set(TUNES) == all_cues()
    assert all(tune_for(Cue(what, seat=1, number=1)) for what in all_cues())


@dataclass(frozen=True)
class Undrawable(View):
    pass


def test_a_renderer_that_fails_loses_one_frame_and_play_goes_on(power_on, lost_frames, caplog):
    async def program(box):
        for view in (Splash(), Undrawable(), MenuEntry(Symbol.PLAY, UserText("on"))):
            box.stage.show(view)
            await (box.stage.press() if isinstance(view, MenuEntry) else box.stage.sleep(SECOND))

    table, _ = power_on(program=program)
    splash = table.bench.oled.glass().tobytes()
    table.wait(1500 * MS)
    assert (table.bench.oled.glass().tobytes(), table.bench.lamps) == (splash, set())
    assert caplog.text.count("the OLED could not draw a Undrawable") == len(lost_frames) == 1
    table.wait(11 * MINUTE)
    assert not table.bench.oled.on
    table.tap(1)
    assert oled_shows_screen(table)
    lost_frames.clear()


def test_the_hall_of_fame_keeps_each_games_wins_apart(power_on):
    table, robots = power_on()
    for mode, winner in [("full", 1), ("chess", 2), ("dealer", 3)]:
        table.box.stage.memory.record.add(result(mode, winner, [1, 2, 3]))
    robots.choose("hall of fame")
    for title, winner in (("Gobbit", 3), ("Circus", 1), ("Other wins", 2)):
        robots.browse_to(title)
        assert {seat for seat, wins in values(table).items() if wins} == {winner}
