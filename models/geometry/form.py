"""A tailor's dummy: a rounded body, described by rings, that other things can be laid on."""

from bisect import bisect_left
from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from models.geometry.patch import Patch, Vec3, ramp, reading
from models.geometry.shapes import curve


class Ring(NamedTuple):
    z: float
    width: float  # Half of the whole, as is the depth.
    depth: float
    y: float = 0.0
    x: float = 0.0


class Form:
    """Angles are in degrees: 0 is the front and 90 is +X. A lift is a distance off the surface."""

    def __init__(self, *rings: Ring, squareness: float = 2.0) -> None:
        """Rings go from the top down. Squareness 2 gives ellipses; more fills the corners."""
        self.rings = rings
        self.squareness = squareness
        self._drops = [-ring.z for ring in rings]
        self._known = {ring.z: ring for ring in rings}

    def ring(self, z: float) -> Ring:
        if z not in self._known:
            self._known[z] = self._between(z)
        return self._known[z]

    def point(self, angle: float, z: float, lift: float = 0.0) -> Vec3:
        ring = self.ring(z)
        across, ahead = sin(radians(angle)), cos(radians(angle))
        reach = (abs(across) ** self.squareness + abs(ahead) ** self.squareness) ** (
            -1 / self.squareness
        )
        x = ring.x + (ring.width + lift) * across * reach
        return Vec3(x, ring.y - (ring.depth + lift) * ahead * reach, z)

    def front(self, x: float, z: float, lift: float = 0.0) -> Vec3:
        """The point of the surface that is seen at (x, z) from straight ahead."""
        ring = self.ring(z)
        across = min(abs(x - ring.x) / (ring.width + lift), 1)
        ahead = (1 - across**self.squareness) ** (1 / self.squareness)
        return Vec3(x, ring.y - (ring.depth + lift) * ahead, z)

    def skin(self, sides: int, heights: Sequence[float] = (), lift: float = 0.0) -> Patch:
        """The whole way round, at the given heights or else at the form's own rings."""
        angles = [360 * side / sides for side in range(sides)]
        levels = heights or [ring.z for ring in self.rings]
        return Patch.of([[self.point(a, z, lift) for a in angles] for z in levels], closed=True)

    def panel(
        self,
        angles: Sequence[float],
        top: Sequence[float],
        bottom: Sequence[float],
        lifts: Sequence[float],
        rows: int,
    ) -> Patch:
        """Part of the way round. Its edges are ramps of heights, and its lifts a ramp downwards."""
        shares = [(angle - angles[0]) / (angles[-1] - angles[0]) for angle in angles]
        edges = [(reading(top, share), reading(bottom, share)) for share in shares]
        return Patch.of(
            [
                [
                    self.point(angle, high + (low - high) * down, lift)
                    for angle, (high, low) in zip(angles, edges, strict=True)
                ]
                for down, lift in zip(ramp((0, 1), rows), ramp(lifts, rows), strict=True)
            ]
        )

    def path(self, through: Sequence[tuple[float, float, float]], count: int) -> list[Vec3]:
        """A curve over the surface, through (angle, z, lift) points."""
        return [self.point(*place) for place in curve(through, count)]

    def outward(self, point: Vec3) -> Vec3:
        """Roughly the surface's normal near a point."""
        ring, above = self.ring(point.z), self.ring(point.z + 0.005)
        x, y = (point.x - ring.x) / ring.width**2, (point.y - ring.y) / ring.depth**2
        level = Vec3(x, y, 0).normalized()
        shrink = abs(level.x) * (ring.width - above.width) + abs(level.y) * (
            ring.depth - above.depth
        )
        return (level + Vec3(0, 0, shrink / 0.005)).normalized()

    def _between(self, z: float) -> Ring:
        rings, last = self.rings, len(self.rings) - 1
        index = min(max(bisect_left(self._drops, -z) - 1, 0), last - 1)
        a, b, c, d = (rings[min(max(index + step, 0), last)] for step in (-1, 0, 1, 2))
        span = c.z - b.z
        t = min(max((z - b.z) / span, 0), 1)
        # A cubic Hermite curve, whose slopes come from the rings on either side.
        ease = t * t * (3 - 2 * t)
        leave, arrive = t * (1 - t) ** 2 * span / (c.z - a.z), t * t * (t - 1) * span / (d.z - b.z)
        sizes = [
            b[i] + (c[i] - b[i]) * ease + (c[i] - a[i]) * leave + (d[i] - b[i]) * arrive
            for i in range(1, 5)
        ]
        return Ring(z, *sizes)
