"""Many grids of points in one numpy array, so that a whole figure is worked on at once."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from models.geometry.arrays import Floats, Ints, cross, dot, length, normalized

SLIVER = 2e-9  # Twice the area of a triangle too thin to keep.


@dataclass(frozen=True)
class Grids:
    values: Floats  # A row for each point: its position, its tint and, once found, its normal.
    sizes: Ints  # A row for each grid: how many rows and columns it has.
    closed: Ints  # Likewise: whether its last row joins its first, and its last column.

    @property
    def positions(self) -> Floats:
        return self.values[:, :3]

    @property
    def tints(self) -> Floats:
        return self.values[:, 3:6]

    @property
    def normals(self) -> Floats:
        return self.values[:, 6:]

    @cached_property
    def starts(self) -> Ints:
        """Each grid's first point, and then the number of points."""
        return _starts(self.sizes.prod(axis=1))

    @cached_property
    def owners(self) -> Ints:
        """Each point's grid."""
        return _owners(self.sizes.prod(axis=1))

    def neighbours(self, axis: int) -> tuple[Ints, Ints]:
        """The points before and after each one, in the next row (0) or column (1). At an open
        edge, the point itself."""
        owners, points = self.owners, np.arange(len(self.values))
        widths = self.sizes[:, 1].take(owners)
        place = np.divmod(points - self.starts.take(owners), widths)[axis]
        last, stride = self.sizes[:, axis].take(owners) - 1, 1 if axis else widths
        wrap = last * self.closed[:, axis].take(owners)
        before, after = np.where(place == 0, wrap, -1), np.where(place == last, -wrap, 1)
        return (points + before * stride).astype(int), (points + after * stride).astype(int)

    def with_normals(self) -> "Grids":
        (above, below), (left, right) = self.neighbours(0), self.neighbours(1)
        at = np.ascontiguousarray(self.positions).take
        normals = cross(at(below, 0) - at(above, 0), at(right, 0) - at(left, 0))
        normals = normalized(normals * 1e4)
        # Where a grid shrinks to a point it has no normal, so it takes the nearest one.
        missing = np.flatnonzero(dot(normals, normals) < 0.5)
        for nearby in (below, above, right, left, below, above):
            if len(missing):
                normals[missing] = normals[nearby[missing]]
                missing = missing[~normals[missing].any(axis=1)]
        normals[missing] = 0, 0, 1
        return replace(self, values=np.hstack([self.values[:, :6], normals]))

    def triangles(self) -> Ints:
        """Anticlockwise. Tips and creases repeat points, and those with no area are left out."""
        points, below, right = np.arange(len(self.values)), *(self.neighbours(a)[1] for a in (0, 1))
        quads = np.flatnonzero((below != points) & (right != points))
        far = right[below[quads]]
        corners = np.stack([quads, below[quads], far, quads, far, right[quads]], 1).reshape(-1, 3)
        a, b, c = np.ascontiguousarray(self.positions).take(corners.T, 0)
        return corners[length(cross(b - a, c - a)) > SLIVER]

    def cut_open(self) -> "Grids":
        """Each closed grid repeats its first column at the end, as a seam in its UVs needs."""
        points, right = np.arange(len(self.values)), self.neighbours(1)[1]
        ends = np.flatnonzero(right < points)
        values = np.insert(self.values, ends + 1, self.values[right[ends]], axis=0)
        return Grids(values, self.sizes + self.closed, np.zeros_like(self.closed))


def _starts(counts: Ints) -> Ints:
    return np.concatenate([[0], np.cumsum(counts)])


def _owners(counts: Ints) -> Ints:
    return np.repeat(np.arange(len(counts)), counts)
