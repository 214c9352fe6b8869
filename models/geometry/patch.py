"""A patch is a grid of points. Every shape is made of patches, and every mesh of shapes.

Rows run along the shape and columns run around it. Seen from outside, with the first row at the
top, columns go left to right. Repeating a row or a column makes a crease there.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from panda3d.core import LMatrix4f, LVecBase3f

from models.geometry.arrays import Floats, as_array, as_vectors
from models.geometry.grids import Grids

Vec3 = LVecBase3f
Grid = list[list[Vec3]]

NOWHERE = Vec3(0, 0, 0)
MIRROR = np.array([-1, 1, 1], np.float32)


@dataclass(frozen=True, eq=False)
class Patch:
    points: Floats  # Shaped (rows, columns, 3), as are the tints.
    tints: Floats  # They multiply the material's colour: painted shadows.
    closed: bool = False  # Whether the last column joins the first.

    @staticmethod
    def of(rows: Grid, closed: bool = False) -> "Patch":
        points = as_array([point for row in rows for point in row]).reshape(len(rows), -1, 3)
        return Patch(points, np.ones(points.shape, np.float32), closed)

    def toned(self, tone: Vec3 | float) -> "Patch":
        """In one flat tint."""
        return Patch(self.points, self.tints * np.array(tone, np.float32), self.closed)

    def shaded(self, along: Sequence[float] = (1,), around: Sequence[float] = (1,)) -> "Patch":
        """Darken by two ramps, stretched over the rows and over the columns."""
        rows, columns, _ = self.points.shape
        shades = np.outer(ramp(along, rows), ramp(around, columns))
        return Patch(self.points, self.tints * shades[..., None], self.closed)

    def bent(self, move: Callable[[Vec3], Vec3]) -> "Patch":
        points = as_array([move(point) for point in as_vectors(self.points)])
        return Patch(points.reshape(self.points.shape), self.tints, self.closed)

    def placed(self, matrix: LMatrix4f) -> "Patch":
        rows = np.asarray(matrix)[:, :3]
        return Patch(self.points @ rows[:3] + rows[3], self.tints, self.closed)

    def turned_over(self) -> "Patch":
        return Patch(self.points[:, ::-1], self.tints[:, ::-1], self.closed)

    def mirrored(self) -> "Patch":
        return Patch(self.points[:, ::-1] * MIRROR, self.tints[:, ::-1], self.closed)


def as_grids(patches: Sequence[Patch]) -> Grids:
    points = np.concatenate([patch.points.reshape(-1, 3) for patch in patches], dtype=np.float32)
    tints = np.concatenate([patch.tints.reshape(-1, 3) for patch in patches], dtype=np.float32)
    sizes = np.array([patch.points.shape[:2] for patch in patches])
    closed = np.array([(0, patch.closed) for patch in patches], int)
    return Grids(np.hstack([points, tints]), sizes, closed)


def ramp(stops: Sequence[float], count: int) -> list[float]:
    """`count` evenly spaced readings of a line through `stops`."""
    if len(stops) == 1:
        return [stops[0]] * count
    places = _ramp_places(len(stops) - 1, count)
    return [stops[low] + (stops[high] - stops[low]) * part for low, high, part in places]


def reading(stops: Sequence[float], share: float) -> float:
    """One reading of that line, which starts at a share of 0 and ends at 1."""
    index, part = divmod(share * (len(stops) - 1), 1)
    low, high = stops[int(index)], stops[min(int(index) + 1, len(stops) - 1)]
    return low + (high - low) * part


def both_sides(patches: Iterable[Patch]) -> list[Patch]:
    return [side for patch in patches for side in (patch, patch.mirrored())]


@cache
def _ramp_places(last: int, count: int) -> list[tuple[int, int, float]]:
    places = (divmod(step * last / max(count - 1, 1), 1) for step in range(count))
    return [(int(index), min(int(index) + 1, last), part) for index, part in places]
