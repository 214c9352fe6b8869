"""Many grids of points in one numpy array, so that a whole figure is worked on at once.

Every operation is written for rows. `transposed` turns columns into rows for a second pass.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LVecBase3f

from models.geometry.arrays import TINY, Floats, Ints, as_array, cross, dot, length, normalized

Grid = list[list[LVecBase3f]]

CORNER = 0.25  # The cosine of a turn so sharp that refining leaves it sharp.
SLIVER = 2e-9  # Twice the area of a triangle too thin to keep.
SHADING_ERROR = 0.12  # A wholly wrong shade across a span counts as this share of it, out of place.
FEWEST_SIDES = 4


@dataclass(frozen=True)
class Grids:
    values: Floats  # A row for each point: its position, its tint and, once found, its normal.
    sizes: Ints  # A row for each grid: how many rows and columns it has.
    closed: Ints  # Likewise: whether its last row joins its first, and its last column.

    @staticmethod
    def of(points: Sequence[Grid], tints: Sequence[Grid], closed: Sequence[bool]) -> "Grids":
        flat = (list(chain.from_iterable(chain.from_iterable(each))) for each in (points, tints))
        sizes = np.array([(len(grid), len(grid[0])) for grid in points])
        joins = np.array([(0, each) for each in closed], int)
        return Grids(np.hstack([as_array(each) for each in flat]), sizes, joins)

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

    def transposed(self) -> "Grids":
        owners = self.owners
        first, (rows, columns) = self.starts.take(owners), self.sizes.take(owners, 0).T
        column, row = np.divmod(np.arange(len(owners)) - first, rows)
        values = self.values.take(first + row * columns + column, 0)
        return Grids(values, self.sizes[:, ::-1], self.closed[:, ::-1])

    def refined(self, chosen: Ints | None = None) -> "Grids":
        """Twice the rows and columns in each `chosen` grid, on curves through the old points."""
        chosen = np.ones(len(self.sizes), int) if chosen is None else chosen
        return self.transposed()._split_rows(chosen).transposed()._split_rows(chosen)

    def simplified(self, tolerances: Floats, longest: Floats) -> "Grids":
        """Without the rows and columns that would hardly be missed. Both limits are in metres, for
        each grid: how far its surface may move, and how long a span may become."""
        grids = self
        for _ in ("rows", "columns"):
            for parity in (1, 0):
                grids = grids._drop_rows(parity, tolerances, longest)
            grids = grids.transposed()
        return grids

    def cut_open(self) -> "Grids":
        """Each closed grid repeats its first column at the end, as a seam in its UVs needs."""
        grids = self.transposed()
        points = np.arange(len(grids.values))
        wraps = grids.neighbours(0)[1] < points
        opened = grids._inserted(wraps, grids.values[grids.neighbours(0)[1][wraps]])
        return replace(opened, closed=np.zeros_like(self.closed)).transposed()

    @cached_property
    def _row_widths(self) -> Ints:
        return np.repeat(self.sizes[:, 1], self.sizes[:, 0])

    def _row_maxima(self, values: Floats) -> Floats:
        return np.maximum.reduceat(values, _starts(self._row_widths)[:-1])

    def _split_rows(self, chosen: Ints) -> "Grids":
        before, after = self.neighbours(0)
        start = self.positions
        spans = start[after] - start
        # Nothing goes after an open grid's last row, nor inside a crease.
        has_span = np.repeat(self._row_maxima(dot(spans, spans)) > 0, self._row_widths)
        splits = has_span & chosen.astype(bool)[self.owners]
        middles = (self.values + self.values[after]) / 2
        middles[:, :3] += (_bend(start - start[before], spans) - _bend(spans[after], spans)) / 8
        return self._inserted(splits, middles[splits])

    def _inserted(self, marked: NDArray[np.bool], values: Floats) -> "Grids":
        """With a new row of `values` after each row whose points are marked."""
        rows = _owners(self._row_widths)
        order = np.argsort(np.concatenate([2 * rows, 2 * rows[marked] + 1]), kind="stable")
        added = np.bincount(self.owners[marked], minlength=len(self.sizes)) // self.sizes[:, 1]
        sizes = self.sizes + added[:, None] * (1, 0)
        return Grids(np.concatenate([self.values, values])[order], sizes, self.closed)

    def _drop_rows(self, parity: int, tolerances: Floats, longest: Floats) -> "Grids":
        """Only every other row is a candidate, so that both neighbours of a dropped one stay."""
        counts, widths = self.sizes.T
        grids = _owners(counts)
        place = np.arange(len(grids)) - _starts(counts)[grids]
        is_inner = (place > 0) & (place < counts[grids] - 1)
        has_spare = (counts > FEWEST_SIDES + 1) | (self.closed[:, 0] == 0)
        candidates = is_inner & (place % 2 == parity) & (has_spare & (tolerances > 0))[grids]
        if not candidates.any():
            return self

        points = np.flatnonzero(np.repeat(candidates, self._row_widths))
        lengths = self._row_widths[candidates]
        step, firsts = np.repeat(lengths, lengths), _starts(lengths)[:-1]
        here = self.values.take(points, 0)
        back, on = (self.values.take(points + way, 0) - here for way in (-step, step))
        near, far = length(back[:, :3]), length(on[:, :3])
        span = near + far
        misses = back + (on - back) * (near / (span + TINY))[:, None]
        errors = length(misses[:, :3]) + SHADING_ERROR * span * length(misses[:, 3:] * 0.7)

        dropped = candidates.copy()
        dropped[candidates] = (
            np.maximum.reduceat(errors, firsts) < tolerances[grids[candidates]]
        ) & (np.maximum.reduceat(span, firsts) < longest[grids[candidates]])
        kept = np.stack([counts - np.bincount(grids[dropped], minlength=len(counts)), widths], 1)
        values = self.values.compress(np.repeat(~dropped, self._row_widths), 0)
        return Grids(values, kept, self.closed)


def _starts(counts: Ints) -> Ints:
    return np.concatenate([[0], np.cumsum(counts)])


def _owners(counts: Ints) -> Ints:
    return np.repeat(np.arange(len(counts)), counts)


def _bend(neighbour: Floats, span: Floats) -> Floats:
    """How far a curve's direction at one end of a span differs from the span's own."""
    heading, beyond = normalized(span), normalized(neighbour)
    # A short neighbour must not make a long span bulge.
    reach = np.minimum(length(span), 2 * length(neighbour)) * (dot(beyond, heading) >= CORNER)
    bend: Floats = (normalized(beyond + heading) - heading) * reach[:, None]
    return bend
