"""Every sign, entry, change of players, sleep and power cut, from every state of every mode."""

from concurrent.futures import ProcessPoolExecutor

from benchmarks.tools import verdict
from tests.explorer.explorer import WORLDS, Explorer


def explore(world):
    (explorer := Explorer(world)).explore()
    return len(explorer.ways), sum(map(len, explorer.edges.values())), explorer.dead_ends()


def measure():
    with ProcessPoolExecutor() as pool:
        met = [
            verdict(f"{world}: {states:,} states, {moves:,} moves, dead ends: {dead}", not dead)
            for world, (states, moves, dead) in zip(WORLDS, pool.map(explore, WORLDS), strict=True)
        ]
    return all(met)
