"""How long Full mode's walks and scenes take, and what the magician's steps sound like."""

from collections import defaultdict
from itertools import pairwise

import pytest

from tablebox.circus.views.full import Moment
from tablebox.seats import FAR, SEATS
from tablebox.sound.speaker import EFFECTS
from tablebox.units import MS
from tests.looking import watch


def moments_of_a_game(power_on, seed):
    """How long each moment lasted, every time. A walk is apart from the die's landing before it."""
    table, robots = power_on(mode="full", seed=seed)
    changes = []

    def note():
        moment = getattr(table.screen, "moment", None)
        if moment is Moment.WALKING and table.screen.came_from is None:
            moment = "landing"
        if getattr(table.screen, "taunt", None):  # his words take as long to read every time
            moment = "taunt"
        if not changes or changes[-1][1] != moment:
            changes.append((table.now, moment))

    table.watchers.append(note)
    robots.play_full(SEATS, lambda: robots.sees("Play on?"))
    durations = defaultdict(list)
    for (began, moment), (ended, _) in pairwise(changes):
        durations[moment].append(ended - began)
    return durations


def test_walking_takes_under_a_quarter_and_only_the_first_of_each_scene_is_long(power_on):
    durations = moments_of_a_game(power_on, seed=1)
    assert sum(durations[Moment.WALKING]) < sum(map(sum, durations.values())) / 4
    for scene in (Moment.MAGICIAN, Moment.CASTING, Moment.SPELL, Moment.TOOK_PROP):
        first, *later = durations[scene]
        assert first > 1.5 * max(later)


@pytest.mark.parametrize("scene", [Moment.SPELL, Moment.MET_PARTNER, Moment.IN_THE_TENT])
def test_any_press_skips_a_scene_and_is_no_roll(power_on, scene):
    table, robots = power_on(mode="full", seed=1)
    robots.play_full(SEATS, lambda: getattr(table.screen, "moment", None) is scene)
    moments = watch(table, lambda: getattr(table.screen, "moment", None))
    table.slap(table.screen.turn % 4 + 1 if scene is Moment.MET_PARTNER else FAR)
    table.wait(200 * MS)
    assert (moments[-1] is not scene, Moment.TUMBLING in moments) == (True, False)


def test_each_step_of_the_magician_sounds_nearer(power_on):
    table, robots = power_on(mode="full", seed=1, speaker=True)
    robots.play_full(SEATS, lambda: robots.sees("A spell!"))
    heard = [each.clip for each in table.tape.channels[EFFECTS] if each.clip.startswith("creep")]
    assert heard[:3] == ["creep-1", "creep-2", "creep-3"]
