"""Power cuts in a circus game. Its dice are saved with it, so a twin knows every roll to come."""

import random
import time
from collections import Counter

import msgspec

from tablebox.seats import NEAR
from tablebox.views.base import Action
from tests.appliance.games import begin_circus
from tests.appliance.machine import Machine
from tests.appliance.twins import AT_REST, Twins, press

CUTS = 50


def game_in(saves):
    return msgspec.json.decode(saves["game/companion"])["state"]


def cut_the_power(card):
    luck, tally = random.Random(1), Counter()
    with Machine(card) as machine:
        twins = Twins(machine.boot())
        begin_circus(twins)
        before = after = game_in(twins.twin.store.load())
        was_shown = True
        machine.run("sync")
    for cut in range(CUTS + 1):
        if cut % 10 == 5:
            with Machine(card, slow_card=True):
                time.sleep(luck.uniform(2, 15))
            tally["more cuts while it booted"] += 1
        with Machine(card, slow_card=True) as machine:
            saves = machine.boot().saves()
            assert game_in(saves) in ([after] if was_shown else [before, after]), f"cut {cut}"
            assert not machine.lines("restored") + machine.lines("cannot be read"), machine.log
            tally["one action behind"] += game_in(saves) != after
            if cut == CUTS:
                break
            twins = Twins(machine, saves=saves)
            assert twins.robots.sees("Go on?")
            twins.tap(NEAR)
            if luck.random() < 0.3:
                twins.roll()
            before, rolls = game_in(twins.twin.store.load()), len(machine.lines("rolls"))
            roll = press(twins.robots.asked(Action.ROLL))
            machine.play(roll)
            time.sleep(luck.uniform(0, luck.choice((0.4, 0.4, 2))))  # mostly, while it saves
            machine.cut_power()
            was_shown = len(machine.lines("rolls")) > rolls
            twins.send_to_twin(roll)
            twins.twin.wait(AT_REST)
            after = game_in(twins.twin.store.load())
            assert after != before
    told = ", ".join(f"{count} {what}" for what, count in tally.items())
    return (
        f"{CUTS} cuts, and it offered to go on after each: {told}; no roll that was shown was lost"
    )
