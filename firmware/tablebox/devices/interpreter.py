"""Sets Python up for a process that must never pause for long."""

import gc
import sys

# A thread that draws may keep the GIL this long while an edge waits. Python's default is 5 ms.
SWITCH_SECONDS = 0.0002
# A full collection takes longer than a frame, and finds little. Python's default is 10.
PARTIAL_COLLECTIONS_TO_A_FULL_ONE = 1000


def tune_interpreter() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # a full collection need not walk all that was imported
    gc.set_threshold(*gc.get_threshold()[:2], PARTIAL_COLLECTIONS_TO_A_FULL_ONE)
