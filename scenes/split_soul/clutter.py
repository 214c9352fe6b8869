"""Finding what a file holds besides its figure: floors, backdrop walls and stray pieces.

All are found by single triangles, since an exporter may have merged them with the figure.
Floors and walls are removed, so the tests for them are strict: a body or a vehicle must not pass.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.geometry.arrays import Floats, Ints

Mask = NDArray[np.bool_]

SAMPLES = 500
CORE = 0.1, 0.9  # The first box spans these quantiles of the surface, on each axis.
NEAR = 0.1  # Of the figure's size. A piece that is nearer than this is never a stray.
FAR = 0.6  # A piece that is further than this always is.
SPECK = 0.001  # Of the figure's surface. Between NEAR and FAR, a smaller piece is a stray.
LEVEL = 0.985  # The cosine of the steepest floor: 10 degrees.
LEAST_LEVEL_SHARE = 0.08  # Of the surface. A rounded body has far less, and is not searched.
MOST_FLOORS = MOST_WALLS = 3
LEAST_WALL_SHARE = 0.15  # Of the surface.
LEAST_FIGURE_SHARE = 0.003  # Of the walls' surface. With less, the walls are the model.
WALL_MARGIN = 1.1  # A wall is at least this many times as tall and as wide as the figure.
# The least width of a floor, in sizes of the figure, by whether the floor is a plane and whether
# the figure is upright. A slab may be a hoverboard, and a flat body a manta ray.
FLOOR_WIDTHS = {(True, True): 0.45, (True, False): 1.5, (False, True): 1.0, (False, False): 3.0}


class Elements(NamedTuple):
    """A column for each point, line or triangle of all the parts. Z is up."""

    corners: Floats  # By axis, then corner. Points and lines repeat theirs, to make three.
    lows: Floats
    highs: Floats
    areas: Floats
    is_face: Mask
    parts: list[slice]

    @staticmethod
    def of(points: Sequence[Floats], indices: Sequence[Ints]) -> "Elements":
        ends = np.cumsum([len(rows) for rows in indices]).tolist()
        parts = list(map(slice, [0, *ends], ends))
        corners, is_face = np.empty((3, 3, ends[-1]), np.float32), np.empty(ends[-1], bool)
        for part, places, rows in zip(parts, points, indices, strict=True):
            is_face[part] = rows.shape[1] == 3
            for axis, values in enumerate(np.ascontiguousarray(places.T, np.float32)):
                for corner in range(3):
                    column = rows[:, corner % rows.shape[1]]
                    values.take(column, out=corners[axis, corner, part], mode="clip")
        x, y, z = _normals(corners)
        areas = np.sqrt(x * x + y * y + z * z) / 2
        return Elements(corners, corners.min(axis=1), corners.max(axis=1), areas, is_face, parts)

    def box(self, chosen: Mask, part: slice = slice(None)) -> tuple[Floats, Floats]:
        low = self.lows[:, part].min(axis=1, where=chosen[part], initial=np.inf)
        return low, self.highs[:, part].max(axis=1, where=chosen[part], initial=-np.inf)


def find_clutter(elements: Elements) -> tuple[Mask, Mask]:
    """Which elements are floor or wall, and which are strays. NaNs are neither."""
    shown = np.isfinite(elements.areas)
    floors = _walls(elements, shown)
    strays = _strays(elements, shown & ~floors)
    for _ in range(MOST_FLOORS):
        found = _grids(elements, shown & ~floors) | _floor(elements, shown & ~floors & ~strays)
        if not found.any():
            break
        floors |= found
        strays = _strays(elements, shown & ~floors)
    return floors, strays


def _normals(corners: Floats) -> tuple[Floats, Floats, Floats]:
    """As long as twice the area."""
    (ax, ay, az), (bx, by, bz) = (corners[:, n] - corners[:, 0] for n in (1, 2))
    return ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx


def _medians(rows: Floats) -> Floats:
    """Like `np.median`, which is slow to import."""
    return np.sort(rows)[:, rows.shape[1] // 2]


def _samples(weights: Floats, chosen: Mask) -> Ints:
    """SAMPLES of the chosen elements, in proportion to their weights. Empty if those are 0."""
    sums = np.cumsum(weights if chosen.all() else np.where(chosen, weights, 0), dtype=float)
    shares = (np.arange(SAMPLES if sums[-1] > 0 else 0) + 0.5) / SAMPLES
    samples: Ints = sums.searchsorted(shares * sums[-1])
    return samples


def _strays(elements: Elements, kept: Mask) -> Mask:
    """Grow a box from the middle of the figure to take in what is near. The rest are strays."""
    lows, highs, areas = elements.lows, elements.highs, elements.areas
    lengths = (highs - lows).max(axis=0)
    is_needle = elements.is_face & (areas < lengths**2 / 200)
    # Weighted by the square root of the area, so that a detailed figure outweighs a large box.
    if not len(samples := _samples(np.sqrt(areas), kept & ~is_needle)):
        return np.zeros_like(kept)
    # A large prop that is parked far off must not stretch the first box.
    centres = (lows[:, samples] + highs[:, samples]) / 2
    distances = np.abs(centres - _medians(centres)[:, None]).max(axis=0)
    samples = samples[distances <= 3 * np.sort(distances)[int(0.7 * SAMPLES)]]
    low = np.sort(lows[:, samples])[:, int(len(samples) * CORE[0])]
    high = np.sort(highs[:, samples])[:, int(len(samples) * CORE[1])]
    # A sliver is a triangle that is too thin to see, or far longer than the figure.
    needles, longest = np.flatnonzero(kept & is_needle), 3 * (high - low).max()
    slivers = needles[
        (areas[needles] < 1e-6 * lengths[needles] ** 2) | (lengths[needles] > longest)
    ]
    solid = kept.copy()
    solid[slivers] = False

    def within(gap: float, chosen: Ints | slice, wholly: bool = False) -> Mask:
        """Which of these elements reach into the box, once it is widened by `gap` of its size."""
        margin = gap * (high - low).max()
        first, last = (lows, highs) if wholly else (highs, lows)
        is_above_low = first[:, chosen] >= low[:, None] - margin
        is_below_high = last[:, chosen] <= high[:, None] + margin
        return np.asarray((is_above_low & is_below_high).all(axis=0))

    near = solid & within(NEAR, slice(None))
    outside = np.flatnonzero(solid & ~near)
    near_low, near_high = elements.box(near)
    while True:
        low, high = np.minimum(low, near_low), np.maximum(high, near_high)
        joining = outside[is_near := within(NEAR, outside)]
        outside = outside[~is_near]
        if not len(joining):
            apart = outside[within(FAR, outside)]
            if not len(apart) or areas[apart].sum() <= SPECK * areas.sum(where=solid):
                break
            joining = apart[[areas[apart].argmax()]]  # The rest of it is near this.
        near_low, near_high = lows[:, joining].min(axis=1), highs[:, joining].max(axis=1)
    strays = np.zeros_like(kept)
    strays[outside] = strays[slivers[~within(NEAR, slivers, wholly=True)]] = True
    return strays


def _walls(elements: Elements, shown: Mask) -> Mask:
    """Large upright planes that the whole figure stands in front of, and fits within."""
    samples = _samples(elements.areas, shown)
    corners = elements.corners[..., samples]
    normals = np.array(_normals(corners)) / (2 * elements.areas[samples])
    # Samples that lie in one plane make one candidate.
    heights = np.einsum("ai,aj->ij", normals, corners[:, 0])
    size = np.ptp(corners, axis=(1, 2)).max() if len(samples) else 0
    is_coplanar = np.abs(heights - heights.diagonal()[:, None]) < 0.002 * size
    votes = is_coplanar & (np.abs(normals.T @ normals) > LEVEL) & (np.abs(normals[2]) < 0.2)
    planes, in_planes = list[tuple[Mask, Floats]](), np.zeros_like(shown)
    while (
        len(planes) < MOST_WALLS and votes.sum(axis=1).max(initial=0) > LEAST_WALL_SHARE * SAMPLES
    ):
        best = votes.sum(axis=1).argmax()
        votes &= ~votes[best]
        away = np.einsum("a,acn->cn", normals[:, best], elements.corners) - heights[best, best]
        plane = shown & (np.abs(away).max(axis=0) < 0.02 * size)
        planes.append((plane, away.mean(axis=0)))
        in_planes |= plane
    if not planes:
        return in_planes

    # A mesh that is mostly wall and floor, such as a curved sweep, is all backdrop.
    areas = np.where(shown, elements.areas, 0)
    is_level = np.abs(_normals(elements.corners)[2]) > LEVEL * 2 * areas
    backdrop = in_planes.copy()
    for part in elements.parts if len(elements.parts) > 1 else []:
        flat = areas[part].sum(where=(in_planes | is_level)[part])
        backdrop[part] |= in_planes[part].any() and flat > 0.7 * areas[part].sum()
    figure = shown & ~backdrop & ~is_level
    if areas.sum(where=figure) < LEAST_FIGURE_SHARE * areas.sum(where=in_planes):
        return np.zeros_like(shown)
    low, high = elements.box(figure)
    for plane, away in planes:
        wall_low, wall_high = elements.box(plane)
        width, height = (wall_high - wall_low)[:2].max(), wall_high[2] - low[2]
        is_behind = away[figure].min() * away[figure].max() > 0
        is_larger = min(width / (high - low)[:2].max(), height / (high - low)[2]) > WALL_MARGIN
        # Not a wall if it is narrow, or if the figure starts high above its bottom edge.
        is_wall_shaped = width > height / 2 and low[2] - wall_low[2] < height / 2
        # Not a wall if it is close behind the figure and not very wide, as wings or a cape are.
        tall = (high - low)[2]
        is_apart = np.abs(away[figure]).min() > 0.1 * tall or width > 1.5 * tall
        if not (is_behind and is_larger and is_wall_shaped and is_apart):
            return np.zeros_like(shown)
    return backdrop & shown


def _grids(elements: Elements, kept: Mask) -> Mask:
    """Parts of lines or points that lie level at the figure's feet, and are wider than it is."""
    found = np.zeros_like(kept)
    if (kept & ~elements.is_face).any() and (faces := kept & elements.is_face).any():
        low, high = elements.box(faces)
        for part in elements.parts:
            grid_low, grid_high = elements.box(kept & ~elements.is_face, part)
            width, depth = (grid_high - grid_low)[:2].min(), grid_high[2] - grid_low[2]
            is_low = grid_high[2] < low[2] + (high[2] - low[2]) / 4
            found[part] = is_low and width > max((high - low).max(), 100 * depth)
    return found & kept


def _floor(elements: Elements, kept: Mask) -> Mask:
    """Try the heights at which much of the surface is level, from the top down."""
    samples = _samples(elements.areas, kept)
    normals = np.array(_normals(elements.corners[..., samples])) / (2 * elements.areas[samples])
    is_level = np.abs(normals[2]) > LEVEL
    if is_level.sum() >= LEAST_LEVEL_SHARE * SAMPLES:
        up = _medians(normals[:, is_level] / normals[2, is_level])
        heights = np.einsum("a,acn->cn", up, elements.corners)
        tops = np.sort(heights[:, samples[is_level]].max(axis=0))
        for level in dict.fromkeys(tops[int(len(tops) * share)] for share in (0.9, 0.5, 0.2)):
            found = _floor_at(elements, kept, heights - level, samples[is_level])
            if found.any():
                return found
    return np.zeros_like(kept)


def _floor_at(elements: Elements, kept: Mask, heights: Floats, level_samples: Ints) -> Mask:
    """The floor at one level. `heights` are those of each element's corners above that level."""
    bottoms, tops, found = heights.min(axis=0), heights.max(axis=0), np.zeros_like(kept)
    height = tops.max(where=kept, initial=0)
    lowest = kept & (tops <= 0.03 * height)
    if not height > 0:
        return found
    low, high = elements.box(kept & ~lowest)
    margin = 0.1 * height  # Toes may stick out past the rest of the body.
    under = (elements.lows >= low[:, None] - margin) & (elements.highs <= high[:, None] + margin)
    beyond, middle = lowest & ~under[:2].all(axis=0), (low + high) / 2
    for part in elements.parts:
        if beyond[part].any():
            # A tail or a dropped sword is as low as the floor, but lies on it and to one side.
            part_low, part_high = elements.box(beyond, part)
            is_around = ((part_low < middle) & (middle < part_high))[:2].all()
            if lowest[part].all():
                found[part] = is_around or tops[part].max() < 0.002 * height
            elif is_around:  # Merged with the figure, which keeps its soles.
                found[part] = beyond[part]
    if not len(level_samples := level_samples[found[level_samples]]):
        return np.zeros_like(kept)

    figure, areas = kept & ~found, elements.areas
    floor_low, floor_high = elements.box(found)
    feet_low, feet_high = elements.box(kept & ~lowest & (bottoms < height / 4))
    sides, length = (floor_high - floor_low)[:2], (high - low)[:2].max()
    width, thickness = sides.min() / max(length, height), -bottoms[level_samples].min()
    is_plane, is_upright = bool(thickness < 0.01 * sides.min()), bool(height > 0.75 * length)
    is_floor = (
        width > FLOOR_WIDTHS[is_plane, is_upright]
        and (width > 3 or ((floor_low < feet_low) & (feet_high < floor_high))[:2].all())
        and thickness < height / 3
        # It fills much of its box, unlike a spider's feet. A rotated floor fills only half.
        and len(level_samples) / SAMPLES * areas.sum(where=kept) > sides.prod() / 5
        # Not a floor if much geometry lies beneath it.
        and areas.sum(where=figure & (bottoms + tops < -margin)) < areas.sum(where=figure) / 4
    )
    return found & is_floor
