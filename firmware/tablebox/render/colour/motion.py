"""How sprites move. Every motion ends, so that a picture left alone is still."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple


class Pose(NamedTuple):
    """A sprite's shift and stretch at one moment."""

    offset: complex = 0  # from where the sprite rests
    width: float = 1
    height: float = 1


AT_REST, HIDDEN = Pose(), Pose(0, 0, 0)


class Motion(NamedTuple):
    """A sprite's movement.

    It starts when its key first appears, and never again while that stays.
    """

    key: Hashable
    seconds: float
    pose: Callable[[float], Pose]  # for a progress from 0 to 1
    delay: float = 0


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def arc(progress: float) -> float:
    """Returns a value that rises from 0 to 1 and back, as `progress` goes from 0 to 1."""
    return 4 * progress * (1 - progress)


def pop(key: Hashable, delay: float = 0) -> Motion:
    """Makes a sprite grow from nothing to a little too large, then shrink to normal size."""

    def pose(progress: float) -> Pose:
        size = smooth(progress) + 0.35 * arc(progress)
        return Pose(0, size, size)

    return Motion(key, 0.22, pose, delay)


def land(key: Hashable) -> Motion:
    """Makes a sprite appear slightly enlarged, and shrink to its normal size.

    It is complete from its first frame, so that nobody can read it before anybody else.
    """
    return Motion(key, 0.12, lambda p: Pose(0, 1 + 0.1 * (1 - p), 1 + 0.1 * (1 - p)))


def arrive(
    key: Hashable, origin: complex, seconds: float, lift: float = 0, delay: float = 0
) -> Motion:
    """Moves a sprite to its place from the offset `origin`. With `lift`, it jumps there."""
    return Motion(
        key, seconds, lambda p: Pose(origin * (1 - smooth(p)) - 1j * lift * arc(p)), delay
    )


def fly_off(key: Hashable, goal: complex, delay: float) -> Motion:
    """Makes a sprite appear, shrink as it moves towards `goal`, and disappear."""

    def pose(progress: float) -> Pose:
        size = 1 - 0.45 * progress
        return Pose(goal * smooth(progress), size, size) if 0 < progress < 1 else HIDDEN

    return Motion(key, 0.45, pose, delay)


def stamp(key: Hashable, goal: complex) -> Motion:
    """Makes a sprite jump to `goal`, flatten briefly as it lands, and disappear."""

    def pose(progress: float) -> Pose:
        leap, landing = min(1, 2 * progress), max(0, 2 * progress - 1)
        squashed = 0.25 * arc(landing)
        return (
            Pose(goal * smooth(leap) - 16j * arc(leap), 1 + squashed, 1 - squashed)
            if progress < 1
            else HIDDEN
        )

    return Motion(key, 0.7, pose)


def follow(key: Hashable, points: Sequence[complex], seconds: float, lift: float = 0) -> Motion:
    """Moves a sprite along a line of points. The last point is the sprite's own place."""

    def pose(progress: float) -> Pose:
        index, part = divmod(smooth(progress) * (len(points) - 1), 1)
        here, there = points[int(index)], points[min(int(index) + 1, len(points) - 1)]
        return Pose(here + (there - here) * part - points[-1] - 1j * lift * arc(progress))

    return Motion(key, seconds, pose)


def bounce(key: Hashable, height: float, times: int = 2) -> Motion:
    return Motion(
        key, 0.35 * times, lambda p: Pose(-1j * height * abs(math.sin(math.pi * times * p)))
    )
