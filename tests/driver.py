"""What the explorer, the family, the toddler and the tricksters share.

That is one box across its power cuts, and one check on all of them: a win that is celebrated is in
the record, for the seat that it names.
"""

import random

from tablebox.home.games import MODES, mode_class
from tablebox.simulator.rehearsal import Rehearsal, StoreInMemory
from tablebox.views.common import Victory

# The usual kind of help, in each mode that has any.
USUAL_HELP = {mode: kind for mode in MODES for kind in [*mode_class(mode).kinds_of_help][:1]}


class Mismatch(AssertionError):
    """The box did something other than what a driver knows to be right."""


class Driver:
    def __init__(self, seed):
        self.luck, self.table = random.Random(seed), None
        self.presses = self.power_ons = 0
        self._victory = None

    def power_on(self, documents, seed=None, **options):
        """Starts a box whose card holds these documents, in place of any that is running."""
        self.close()
        seed = self.luck.getrandbits(32) if seed is None else seed
        self.table = Rehearsal(seed=seed, store=StoreInMemory(documents), **options)
        self.power_ons += 1
        self.table.watchers.append(self._check_a_victory)

    def on_the_card(self):
        """What a pulled plug would leave."""
        return self.table.store.load() if self.table else {}

    def close(self):
        if self.table:
            self.table.close()

    def _check_a_victory(self):
        view, before = self.table.screen, self._victory
        self._victory = view if isinstance(view, Victory) else None
        if self._victory and not before:
            winners = [each.winner.seat for each in self.table.box.stage.memory.results()[-1:]]
            if winners != [view.seat]:
                raise Mismatch(
                    f"fame: seat {view.seat} is celebrated, and the record has {winners}"
                )
