"""A patch is a grid of points. Every shape is made of patches, and every mesh of shapes.

Rows run along the shape and columns run around it. Seen from outside, with the first row at the
top, columns go left to right. Repeating a row or a column makes a crease there.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from panda3d.core import LMatrix4f, LVecBase3f

from models.geometry.arrays import Floats, as_vectors
from models.geometry.grids import Grid, Grids

Vec3 = LVecBase3f

WHITE, NOWHERE = Vec3(1, 1, 1), Vec3(0, 0, 0)
_MIRROR = LMatrix4f.scale_mat(-1, 1, 1).xform_vec


@dataclass(frozen=True)
class Patch:
    points: Grid
    tints: Grid  # Multiplies the material's colour: painted shadows.
    closed: bool  # Whether the last column joins the first.

    @staticmethod
    def of(points: Grid, closed: bool = False) -> "Patch":
        return Patch(points, [[WHITE] * len(row) for row in points], closed)

    @staticmethod
    def of_arrays(points: Floats, tints: Floats, closed: bool = False) -> "Patch":
        """Both are shaped (rows, columns, 3)."""
        return Patch(_rows(points, points.shape[1]), _rows(tints, points.shape[1]), closed)

    def toned(self, tone: Vec3 | float) -> "Patch":
        """In one flat tint."""
        return Patch(self.points, [[Vec3(tone)] * len(row) for row in self.points], self.closed)

    def shaded(self, along: Sequence[float] = (1,), around: Sequence[float] = (1,)) -> "Patch":
        """Darken by two ramps, stretched over the rows and over the columns."""
        by_row = ramp(along, len(self.points))
        by_column = ramp(around, len(self.points[0]))
        tints = [
            [tint * (row_shade * shade) for tint, shade in zip(row, by_column, strict=True)]
            for row, row_shade in zip(self.tints, by_row, strict=True)
        ]
        return replace(self, tints=tints)

    def bent(self, move: Callable[[Vec3], Vec3]) -> "Patch":
        return replace(self, points=[list(map(move, row)) for row in self.points])

    def placed(self, matrix: LMatrix4f) -> "Patch":
        return self.bent(matrix.xform_point)

    def turned_over(self) -> "Patch":
        points = [row[::-1] for row in self.points]
        return Patch(points, [row[::-1] for row in self.tints], self.closed)

    def mirrored(self) -> "Patch":
        points = [list(map(_MIRROR, row[::-1])) for row in self.points]
        return Patch(points, [row[::-1] for row in self.tints], self.closed)

    def normals(self) -> Grid:
        return _rows(as_grids([self]).with_normals().normals, len(self.points[0]))


def as_grids(patches: Sequence[Patch]) -> Grids:
    return Grids.of(*zip(*((p.points, p.tints, p.closed) for p in patches), strict=True))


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


def _rows(vectors: Floats, columns: int) -> Grid:
    flat = as_vectors(vectors)
    return [flat[start : start + columns] for start in range(0, len(flat), columns)]
