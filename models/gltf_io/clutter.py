"""Finding what a file holds besides its figure: a floor under it, and specks far from it.

Both go by single triangles, since an exporter may have merged them into the figure's own mesh.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.geometry.arrays import Floats, Ints

Mask = NDArray[np.bool_]

CORE = 0.1, 0.9  # On each axis, the figure is surely where this middle share of its surface is.
GAP = 0.6  # Of the figure's size. What is further from all the rest is a speck.
FLOOR_SPREAD = 1.5  # A floor covers at least this many times the area that the figure stands over,
FLOOR_WIDTH = 0.45  # and is at least this wide, as a share of the figure's height.


class Elements(NamedTuple):
    """A column for each point, line or triangle. Z is up."""

    lows: Floats
    highs: Floats
    areas: Floats
    plan_areas: Floats  # As seen from above.

    @staticmethod
    def of(points: Floats, indices: Ints) -> "Elements":
        corners = np.ascontiguousarray(points.T).take(indices.T, axis=1)  # By axis, then corner.
        (ax, ay, az), (bx, by, bz) = (
            corners[:, n % len(indices.T)] - corners[:, 0] for n in (1, 2)
        )
        x, y, z = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
        areas = np.sqrt(x * x + y * y + z * z) / 2
        return Elements(corners.min(axis=1), corners.max(axis=1), areas, np.abs(z) / 2)

    def box(self, chosen: Mask) -> tuple[Floats, Floats]:
        low = self.lows.min(axis=1, where=chosen, initial=np.inf)
        return low, self.highs.max(axis=1, where=chosen, initial=-np.inf)


def find_clutter(parts: Sequence[Elements]) -> list[dict[str, Mask]]:
    """For each part, which of its elements are "floor" and which "specks". NaNs are neither."""
    every = Elements(*(np.concatenate(field, axis=-1) for field in zip(*parts, strict=True)))
    ends = np.cumsum([len(part.areas) for part in parts])[:-1]
    kept = np.isfinite(every.areas)
    specks = _specks(every, kept)
    low, inside = _floor(every, kept & ~specks)
    # The soles of a figure are as low as its floor. A part that is more than floor keeps them.
    floors = [
        mine if mine.all() and not within.all() else mine & ~within
        for mine, within in zip(np.split(low, ends), np.split(inside, ends), strict=True)
    ]
    if low.any():
        specks |= _specks(every, kept & ~specks & ~np.concatenate(floors))
    return [{"floor": a, "specks": b} for a, b in zip(floors, np.split(specks, ends), strict=True)]


def _specks(elements: Elements, kept: Mask) -> Mask:
    """Grow a box from the middle of the figure, for as long as anything is near it."""
    sums = np.cumsum(np.where(kept, elements.areas, 0), dtype=float)
    if not sums[-1] > 0:
        return np.zeros_like(kept)
    samples = sums.searchsorted((np.arange(500) + 0.5) / 500 * sums[-1])
    low = np.sort(elements.lows[:, samples])[:, int(500 * CORE[0])]
    high = np.sort(elements.highs[:, samples])[:, int(500 * CORE[1])]
    outside = kept.copy()
    while True:
        gap = GAP * (high - low).max()
        touching = (elements.highs >= low[:, None] - gap) & (elements.lows <= high[:, None] + gap)
        near = outside & touching.all(axis=0)
        outside &= ~near
        if not (near.any() and outside.any()):
            return outside
        near_low, near_high = elements.box(near)
        low, high = np.minimum(low, near_low), np.maximum(high, near_high)


def _floor(elements: Elements, kept: Mask) -> tuple[Mask, Mask]:
    """What lies as low as the floor, if there is one, and what lies under the figure."""
    low, high = elements.box(kept)
    width, length, height = high - low
    thickness = max(0.06 * height, min(0.025 * max(width, length), 0.3 * height))
    lowest = kept & (elements.highs[2] <= low[2] + thickness)
    if not lowest.any() or not (kept & ~lowest).any():
        return np.zeros_like(kept), kept
    (floor_low, floor_high), (low, high) = elements.box(lowest), elements.box(kept & ~lowest)
    floor, figure = floor_high - floor_low, high - low
    is_floor = (
        elements.plan_areas[lowest].sum()
        > floor[0] * floor[1] / 2  # Solid, unlike a spider's feet.
        and floor[0] * floor[1] > FLOOR_SPREAD * figure[0] * figure[1]
        and floor[:2].min() > FLOOR_WIDTH * figure[2]
    )
    margin = 0.1 * figure[2]  # Toes reach further than all above them.
    inside = (elements.lows >= low[:, None] - margin) & (elements.highs <= high[:, None] + margin)
    return lowest & is_floor, inside[:2].all(axis=0)
