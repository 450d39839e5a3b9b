"""The line that the light path follows: a stadium-shaped spiral, out from the tent."""

import cmath
import math
from dataclasses import dataclass
from itertools import count

SWAY = 0.33
SWAY_LENGTH = 7.0


@dataclass(frozen=True)
class Spiral:
    """The line that the light path follows. The tent stands at 0, and lengths are in cells."""

    ring_radius: float
    straight: float
    gap: float  # between one lap and the next

    def point(self, distance: float, offset: float) -> complex:
        """The point `distance` from the entrance, and `offset` to the outer side of the line."""
        sway = SWAY * math.sin(math.tau * distance / SWAY_LENGTH)
        position, heading = self._follow(distance + self.ring_radius)
        return position - 1j * heading * (offset + sway / (1 + offset * offset))

    def _follow(self, distance: float) -> tuple[complex, complex]:
        position, heading = 0j, 1 + 0j
        for half_lap in count(1):
            if distance <= self.straight:
                break
            position, distance = position + heading * self.straight, distance - self.straight
            radius = half_lap * self.gap / 2
            if distance <= math.pi * radius:
                turn = cmath.rect(1, distance / radius)
                return position + 1j * heading * radius * (1 - turn), heading * turn
            position += 2j * heading * radius
            heading, distance = -heading, distance - math.pi * radius
        return position + heading * distance, heading
