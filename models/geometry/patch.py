"""A patch is a grid of points. Every shape is made of patches, and every mesh of shapes.

Rows run along the shape and columns run around it. Seen from outside, with the first row at the
top, columns go left to right. Repeating a row or a column makes a crease there.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from operator import sub
from typing import TypeVar

from panda3d.core import LMatrix4f, LVecBase3f

Vec3 = LVecBase3f
Grid = list[list[Vec3]]
T = TypeVar("T")

CORNER = 0.25  # The cosine of a turn so sharp that refining leaves it sharp.
WHITE, NOWHERE = Vec3(1, 1, 1), Vec3(0, 0, 0)


@dataclass(frozen=True)
class Patch:
    points: Grid
    tints: Grid  # Multiplies the material's colour: the shadows that a figure painter would add.
    closed: bool  # Whether the last column joins the first.

    @staticmethod
    def of(points: Grid, closed: bool = False) -> "Patch":
        return Patch(points, [[WHITE] * len(row) for row in points], closed)

    def tinted(self, tint: Callable[[Vec3], Vec3]) -> "Patch":
        """Colour each point by where it is."""
        tints = [
            [_times(old, tint(point)) for point, old in zip(points, olds, strict=True)]
            for points, olds in zip(self.points, self.tints, strict=True)
        ]
        return replace(self, tints=tints)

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

    def pleated(self, depth: float, start: float = 0.0) -> "Patch":
        """Press every other column in, deeper on the way down, and crease them all."""
        points, tints = [], []
        depths = ramp((start, 1), len(self.points))
        for row, normals, shades, share in zip(
            self.points, self.normals(), self.tints, depths, strict=True
        ):
            # Pressing along the level keeps a pleat's hem as high as its neighbours'.
            presses = [Vec3(n.x, n.y, 0) * depth * share * (i % 2) for i, n in enumerate(normals)]
            folded = [point - press for point, press in zip(row, presses, strict=True)]
            shadows = [tint * (1 - 0.7 * share * (i % 2)) for i, tint in enumerate(shades)]
            ends = slice(None) if self.closed else slice(1, -1)
            points.append([point for point in folded for _ in range(2)][ends])
            tints.append([tint for tint in shadows for _ in range(2)][ends])
        return Patch(points, tints, self.closed)

    def turned_over(self) -> "Patch":
        points = [row[::-1] for row in self.points]
        return Patch(points, [row[::-1] for row in self.tints], self.closed)

    def mirrored(self) -> "Patch":
        return self.placed(LMatrix4f.scale_mat(-1, 1, 1)).turned_over()

    def normals(self) -> Grid:
        rows = self.points
        normals = []
        for above, row, below in zip(*_neighbours(rows, closed=False), strict=True):
            lefts, _, rights = _neighbours(row, self.closed)
            crossed = map(Vec3.cross, map(sub, below, above), map(sub, rights, lefts))
            # Scaled up first, because the engine is inexact with very short vectors.
            normals.append([(normal * 1e6).normalized() for normal in crossed])
        for index, row in enumerate(normals):
            if NOWHERE in row:
                normals[index] = [
                    _borrowed(normals, index, column) if normal == NOWHERE else normal
                    for column, normal in enumerate(row)
                ]
        return normals

    def refined(self) -> "Patch":
        """The same patch with twice the rows and columns, on curves through the old points."""
        points, tints = _split_rows(self.points, self.tints, self.closed)
        points, tints = _split_rows(_transposed(points), _transposed(tints), closed=False)
        return Patch(_transposed(points), _transposed(tints), self.closed)


def ramp(stops: Sequence[float], count: int) -> list[float]:
    """`count` evenly spaced readings of a line through `stops`."""
    if len(stops) == 1:
        return [stops[0]] * count
    places = _ramp_places(len(stops) - 1, count)
    return [stops[low] + (stops[high] - stops[low]) * part for low, high, part in places]


def both_sides(patches: Iterable[Patch]) -> list[Patch]:
    return [side for patch in patches for side in (patch, patch.mirrored())]


@cache
def _ramp_places(last: int, count: int) -> list[tuple[int, int, float]]:
    places = (divmod(step * last / max(count - 1, 1), 1) for step in range(count))
    return [(int(index), min(int(index) + 1, last), part) for index, part in places]


def _times(a: Vec3, b: Vec3) -> Vec3:
    product = Vec3(a)
    product.componentwise_mult(b)
    return product


def _neighbours(items: list[T], closed: bool) -> tuple[list[T], list[T], list[T]]:
    first, last = (items[-1], items[0]) if closed else (items[0], items[-1])
    return [first, *items[:-1]], items, [*items[1:], last]


def _borrowed(normals: Grid, row: int, column: int) -> Vec3:
    """Where a patch shrinks to a point it has no normal, so it takes the nearest one."""
    for down, across in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)):
        if 0 <= row + down < len(normals) and 0 <= column + across < len(normals[0]):
            normal = normals[row + down][column + across]
            if normal != NOWHERE:
                return normal
    return Vec3(0, 0, 1)


def _transposed(grid: Grid) -> Grid:
    return [list(column) for column in zip(*grid, strict=True)]


def _split_rows(points: Grid, tints: Grid, closed: bool) -> tuple[Grid, Grid]:
    """Put a point between each two neighbours of every row, except inside a crease."""
    count = len(points[0])
    spans = range(count if closed else count - 1)
    creased = [all(row[i] == row[(i + 1) % count] for row in points) for i in spans]
    new_points: Grid = []
    new_tints: Grid = []
    for row, row_tints in zip(points, tints, strict=True):
        befores, _, afters = _neighbours(row, closed)
        new_points.append([])
        new_tints.append([])
        for i in range(count):
            new_points[-1].append(row[i])
            new_tints[-1].append(row_tints[i])
            if i in spans and not creased[i]:
                j = (i + 1) % count
                new_points[-1].append(_midway(befores[i], row[i], row[j], afters[j]))
                new_tints[-1].append((row_tints[i] + row_tints[j]) / 2)
    return new_points, new_tints


def _bend(neighbour: Vec3, span: Vec3) -> Vec3:
    """How far a curve's direction at one end of a span differs from the span's own."""
    heading, beyond = span.normalized(), neighbour.normalized()
    if beyond.dot(heading) < CORNER:
        return NOWHERE
    # A short neighbour must not make a long span bulge.
    return ((beyond + heading).normalized() - heading) * min(span.length(), 2 * neighbour.length())


def _midway(before: Vec3, start: Vec3, end: Vec3, after: Vec3) -> Vec3:
    """Halfway along a curve through four points, however unevenly they are spaced."""
    span = end - start
    return (start + end) / 2 + (_bend(start - before, span) - _bend(after - end, span)) / 8
