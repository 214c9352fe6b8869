"""Locks of hair: flat, pointed blades that lie over the scalp and are lit as one mass.

Lengths are the head's millimetres. Arrays are shaped (locks, rows, columns), and then 3 for points.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from models.aoi_ren.head_surface import LIT, SHADED, Surface, spline, vectors
from models.geometry.arrays import Floats, cross, normalized, smoothsteps

# A place is (degrees round from the nose, height on the scalp, distance off the scalp).
Place = tuple[float, float, float]
Lock = tuple[float, Place, Place, Place, Place, Place]  # A half-width, and places from the root.

SCALP, WIDEST_LEVEL = (98, 105, 112), 30  # Its radii, and the height of its middle.
SQUARENESS, BROW_SQUARENESS = 2.3, 2.9  # Like the face, it is flatter across the brow.
PEAK = 13  # The top rises by this much, or the locks that start there would leave it flat.
SAG = 260  # Twice the radius of the curve that a lock wraps round.
PLUMP = 0.6  # In the coarse mesh, a lock with less belly than this is flat underneath.
NAPE_TAPER = 190  # How far below its middle the scalp would narrow to nothing.
ROWS = (6, 21)  # Coarse, and fine.
# One side of each lock is always in shade. This is where that facet ends, from root to point, as
# a place across the lock from -1 to 1.
FACET = (-1, -0.92, -0.6, -0.3, -0.1, 0.1)
LIT_COLUMNS = ((0, 1), (0, 0.35, 0.7, 1))  # Shares of the way from there to the other edge.
LEAF = (0.25, 0.7, 0.96, 1, 0.86, 0.58, 0.26, 0)  # A lock's width, from root to point.
INK = (0, 0.1, 1, 1, 1, 1, 1, 0.6)
# How far a lock's edges turn their normals from those of the whole mass, at the root and the point.
OWN_NORMAL = (0.15, 0.6)

SHINE_LEVEL, SHINE_TILT = 99, -0.05  # The band of highlight, which rises towards the back.
SHINE_LIFT, SHINE_COLUMNS = 0.8, (3, 15)
# How far it reaches either side of that level, and how much further its longest streaks do.
SHINE_REACH, STREAK_UP, STREAK_DOWN = 4.6, 9, 17
SHINE_WAVE = 3  # How far it rises and falls on its way round.


class Style(NamedTuple):
    ridge: float = 0.2  # How high the middle stands, as a share of the half-width.
    belly: float = 0.0  # Likewise for the underside.
    covered: float = 0.0  # The share of its length that is in the shadow of the locks above.
    widths: Sequence[float] = LEAF
    shines: bool = False


class Locks(NamedTuple):
    top: Surface
    underside: Surface
    shine: Surface | None  # Their pieces of the band of highlight.


def on_scalp(places: Floats) -> Floats:
    """Over the ears hair follows the skull, and below them it hangs."""
    around, height, lift = np.radians(places[..., 0]), places[..., 1], places[..., 2]
    rise = np.clip((height - WIDEST_LEVEL) / SCALP[2], 0, 1)
    level = np.sqrt(1 - rise**2)
    taper = 1 - (np.minimum(height - WIDEST_LEVEL, 0) / NAPE_TAPER) ** 2
    x, y = np.sin(around), -np.cos(around)
    power = SQUARENESS + (BROW_SQUARENESS - SQUARENESS) * (y < 0) * (1 - rise)
    reach = level * (np.abs(x) ** power + np.abs(y) ** power) ** (-1 / power)
    x, y = x * reach * (SCALP[0] * taper + lift), y * reach * (SCALP[1] * taper + lift)
    return vectors(x, y, height + lift * rise + PEAK * rise**12)


def mass_normals(points: Floats) -> Floats:
    """Of the whole head of hair, as one smooth shape."""
    away = points - (0, 0, WIDEST_LEVEL + 20)
    away[..., 2] *= np.where(away[..., 2] < 0, 0.45, 1)
    return normalized(away)


def over_scalp(table: Sequence[Lock], style: Style, fine: bool, sign: int) -> Locks:
    paths = spline(5, ROWS[fine]) @ on_scalp(np.array([lock[1:] for lock in table]))
    widths = np.array([lock[0] for lock in table])
    return blades(paths, widths, mass_normals(paths), style, fine, sign)


def blades(
    paths: Floats, widths: Floats, facing: Floats, style: Style, fine: bool, sign: int
) -> Locks:
    """A lock along each path, with its flat side towards `facing`.

    `sign` is -1 if it will be mirrored, since every lock is shaded on the viewer's left.
    """
    count = paths.shape[1]
    along = normalized(np.gradient(paths, axis=1))
    aside = normalized(cross(facing, along))[:, :, None]
    out = cross(along[:, :, None], aside)
    width = (widths[:, None] * _along(style.widths, count).T)[..., None, None]
    down, facet = np.linspace(0, 1, count)[:, None], _along(FACET, count).clip(-1, 1)
    if style.covered:
        facet += (1 - facet) * smoothsteps(style.covered + 0.2, style.covered - 0.22, down)
    ink = _along(INK, count).clip(0, 1) * (0.4, 1)[fine]  # Thinner from afar.

    def section(across: Floats, bulge: float) -> tuple[Floats, Floats]:
        """Points and normals, at places across each row."""
        across = across[..., None]
        height = bulge * width * (1 - across**2) - (across * width) ** 2 / SAG
        turn = across * np.interp(down, (0, 1), OWN_NORMAL)[..., None]
        points = paths[:, :, None] + aside * across * width + out * height
        return points, facing[:, :, None] + aside * turn

    across = np.hstack([-np.ones_like(facet), facet, facet + (1 - facet) * LIT_COLUMNS[fine]])
    shift = np.zeros_like(across)
    shift[:, :2] = SHADED
    if sign < 0:
        across, shift = -across[:, ::-1], shift[:, ::-1]
    top = Surface(*section(across, style.ridge), shift=shift, ink=ink)

    # The underside's normals point sideways, so that its hull draws the line round the lock.
    across = np.array([1.0, 0, -1] if style.belly > (PLUMP, 0)[fine] else [1.0, -1])
    normals = aside * across[:, None] - out * (1.1 - np.abs(across[:, None]))
    underside = Surface(section(across, -style.belly)[0], normals, shift=SHADED, ink=ink)
    if not style.shines:
        return Locks(top, underside, None)
    return Locks(
        top, underside, _shine(*section(np.linspace(-1, 1, SHINE_COLUMNS[fine]), style.ridge))
    )


def _shine(points: Floats, normals: Floats) -> Surface:
    """Cut the band out of lines that run down each lock. It crosses them from edge to edge."""
    lines = np.concatenate([points + normals * SHINE_LIFT, normals], axis=-1)
    above = points[..., 2] + SHINE_TILT * points[..., 1] - SHINE_LEVEL
    above += SHINE_WAVE * np.cos(5 * np.arctan2(points[..., 0], points[..., 1]))
    count, _, columns = above.shape
    # Odd columns have streaks, of uneven lengths. The band narrows where two locks meet.
    uneven = np.sin(0.7 * np.arange(count * columns).reshape(count, -1) ** 2 + points[:, 0, :1, 2])
    streaks = np.arange(columns) % 2 * uneven
    reach = SHINE_REACH * (1 - 0.7 * np.linspace(-1, 1, columns) ** 2)
    up, down = STREAK_UP * np.maximum(-streaks, 0), STREAK_DOWN * np.maximum(streaks, 0) ** 2
    rows = []
    for level in (reach + up, -reach - down):
        gaps = (above - level[:, None])[..., None]
        row = np.argmax(gaps[:, 1:] < 0, axis=1)[:, None]
        high, low, start, end = (
            np.take_along_axis(each, row + step, axis=1)
            for each in (gaps, lines)
            for step in (0, 1)
        )
        rows.append(start + (end - start) * np.clip(high / (high - low), 0, 1))
    cut = np.concatenate(rows, axis=1)
    return Surface(cut[..., :3], cut[..., 3:], shift=LIT)


def _along(values: Sequence[float], count: int) -> Floats:
    """A column of readings from a smooth curve through the values."""
    readings: Floats = spline(len(values), count) @ np.array(values)
    return readings[:, None]
