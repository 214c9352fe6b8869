"""UVs for grids, and their colours baked into one texture.

A grid unrolls into a rectangle, its chart. Each of its points lands on the centre of a texel, so
the texture gives the same colours as the vertices did.
"""

import numpy as np

from models.geometry.arrays import Floats, Ints, length
from models.geometry.grids import Grids

SIZE, PADDING = 1024, 3  # Texels.
FIRST_DENSITY, SHRINKING = 420.0, 0.96  # Texels to a metre, reduced until the charts fit.
BACKGROUND = 0.4  # What shows between charts from far away.


class Atlas:
    def __init__(self, grids: Grids, importance: Floats) -> None:
        """No grid may be closed. `importance` scales each one's chart."""
        self._grids = grids
        spans = [
            [length(np.diff(points, axis=axis)).mean(axis=1 - axis) * scale for axis in (0, 1)]
            for points, scale in zip(self._each(grids.positions), importance, strict=True)
        ]
        density, corners = FIRST_DENSITY / SHRINKING, None
        while corners is None:
            density *= SHRINKING
            if density < 1:
                raise ValueError("the mesh has more points than the atlas has texels")
            # For each chart: the texel row of each of its rows, and likewise for its columns.
            self._lines = [[_texels(way * density) for way in both] for both in spans]
            sizes = [(rows[-1] + 1, columns[-1] + 1) for rows, columns in self._lines]
            corners = _packed(np.array(sizes) + 2 * PADDING)
        self._corners: Ints = corners + PADDING

    def uvs(self) -> Floats:
        """From the top left, as glTF has them."""
        charts = [
            np.stack(np.meshgrid(columns + left, rows + top), axis=-1).reshape(-1, 2)
            for (rows, columns), (top, left) in zip(self._lines, self._corners, strict=True)
        ]
        uvs: Floats = (np.concatenate(charts) + 0.5) / SIZE
        return uvs

    def baked(self, colours: Floats) -> Floats:
        """A picture of a colour for each point, shaped (SIZE, SIZE, 3)."""
        picture = np.full((SIZE, SIZE, 3), BACKGROUND, np.float32)
        charts = zip(self._each(colours), self._lines, self._corners - PADDING, strict=True)
        for grid, (rows, columns), (top, left) in charts:
            chart = _stretched(_stretched(grid, rows).swapaxes(0, 1), columns).swapaxes(0, 1)
            picture[top : top + chart.shape[0], left : left + chart.shape[1]] = chart
        return picture

    def _each(self, values: Floats) -> list[Floats]:
        pieces = zip(np.split(values, self._grids.starts[1:-1]), self._grids.sizes, strict=True)
        return [piece.reshape(*size, -1) for piece, size in pieces]


def _texels(spans: Floats) -> Ints:
    """Even a crease gets a texel, so that its two sides can differ."""
    return np.concatenate([[0], np.cumsum(np.maximum(spans.round(), 1))]).astype(int)


def _stretched(grid: Floats, lines: Ints) -> Floats:
    """A row for each texel, padding included, interpolated from the grid's rows."""
    places = np.interp(np.arange(-PADDING, lines[-1] + PADDING + 1), lines, np.arange(len(lines)))
    low = np.minimum(places.astype(int), len(lines) - 2)
    rows: Floats = grid[low] + (grid[low + 1] - grid[low]) * (places - low)[:, None, None]
    return rows


def _packed(sizes: Ints) -> Ints | None:
    """The (top, left) of each (height, width), on shelves, tallest first. None if too many."""
    corners, top, left, shelf = np.zeros_like(sizes), 0, 0, 0
    for chart in np.argsort(-sizes[:, 0], kind="stable"):
        height, width = sizes[chart]
        if left + width > SIZE:
            top, left, shelf = top + shelf, 0, 0
        if top + height > SIZE or width > SIZE:
            return None
        corners[chart] = top, left
        left, shelf = left + width, max(shelf, height)
    return corners
