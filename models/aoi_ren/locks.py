"""Locks of hair: flat, pointed blades that lie over the scalp and are lit as one mass.

Lengths are the head's millimetres. Arrays are shaped (locks, rows, columns), and then 3 for points.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from models.aoi_ren.head_surface import SHADED, Surface, spline, vectors
from models.geometry.arrays import Floats, cross, normalized

# A place is (degrees round from the nose, height on the scalp, distance off the scalp).
Place = tuple[float, float, float]
Lock = tuple[float, Place, Place, Place, Place, Place]  # A half-width, and places from the root.

SCALP, WIDEST_LEVEL, SQUARENESS = (
    (98, 105, 112),
    30,
    2.3,
)  # Its radii, and the height of its middle.
NAPE_TAPER = 190  # How far below its middle the scalp would narrow to nothing.
ROWS = (6, 19)  # Coarse, and fine.
COLUMNS = ((-1, 0, 1), (-1, -0.5, 0, 0.5, 1))
LEAF = (0.25, 0.7, 0.96, 1, 0.86, 0.58, 0.26, 0)  # A lock's width, from root to point.
INK = (0, 0, 0.7, 1, 1, 1, 0.9, 0.4)
# How far a lock's edges turn their normals from those of the whole mass, at the root and the point.
OWN_NORMAL = (0.15, 0.6)
FACET = 2.4  # The toon shift that is lost across the shaded side of a lock.

SHINE_LEVEL, SHINE_TILT = 100, -0.05  # The band of highlight, which rises towards the back.
# Its shape on one lock: (across, how far it reaches towards the root, and towards the tip).
SHINE = (
    ((-0.7, 2, 2), (0, 5, 8), (0.7, 2, 2)),
    (
        *((-0.8, -1, 1), (-0.66, 3, 7), (-0.5, 1, 2), (-0.36, 4.5, 5), (-0.2, 5.5, 15)),
        *((0, 5, 6), (0.14, 9, 9), (0.32, 4, 4), (0.46, 1, 1.5), (0.6, 5, 8), (0.76, 0, 0)),
    ),
)


class Style(NamedTuple):
    ridge: float = 0.2  # How high the middle stands, as a share of the half-width.
    belly: float = 0.0  # Likewise for the underside.
    covered: float = 0.0  # The share of its length that is in the shadow of the locks above.
    widths: Sequence[float] = LEAF


class Locks(NamedTuple):
    top: Surface
    underside: Surface


def on_scalp(places: Floats) -> Floats:
    """Over the ears hair follows the skull, and below them it hangs."""
    around, height, lift = np.radians(places[..., 0]), places[..., 1], places[..., 2]
    rise = np.clip((height - WIDEST_LEVEL) / SCALP[2], 0, 1)
    level = np.sqrt(1 - rise**2)
    taper = 1 - (np.minimum(height - WIDEST_LEVEL, 0) / NAPE_TAPER) ** 2
    x, y = np.sin(around), -np.cos(around)
    reach = level * (np.abs(x) ** SQUARENESS + np.abs(y) ** SQUARENESS) ** (-1 / SQUARENESS)
    x, y = x * reach * (SCALP[0] * taper + lift), y * reach * (SCALP[1] * taper + lift)
    return vectors(x, y, height + lift * rise)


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
    width = (widths[:, None] * (spline(len(style.widths), count) @ style.widths))[..., None, None]
    ink = (spline(len(INK), count) @ INK).clip(0, 1)[:, None] * (0.6, 1)[fine]

    def section(across: Floats, bulge: float) -> Floats:
        height = bulge * width * (1 - np.abs(across) ** 1.5) - (across * width) ** 2 / 260
        points: Floats = paths[:, :, None] + aside * across * width + out * height
        return points

    across = np.array(COLUMNS[fine], float)[:, None]
    points = section(across, style.ridge)
    down = np.linspace(0, 1, count)[:, None]
    normals = facing[:, :, None] + aside * across * np.interp(down, (0, 1), OWN_NORMAL)[..., None]
    facet_edge = np.interp(down, (0.2, 0.55, 1), (-1.1, -0.25, 0.35))
    shift = FACET * (sign * across.T - facet_edge)
    if style.covered:
        shift = np.minimum(shift, (down - 0.14 * np.abs(across.T) + 0.06 - style.covered) * 7)
    shift = shift.clip(2 * SHADED, 0)
    top = Surface(points, normals, shift=shift, ink=ink)

    # The underside's normals point sideways, so that its hull draws the line round the lock.
    across = np.array([1.0, 0, -1] if style.belly else [1.0, -1])[:, None]
    normals = aside * across - out * (1.1 - np.abs(across))
    return Locks(top, Surface(section(across, -style.belly), normals, shift=SHADED, ink=ink))


def shine(top: Surface, fine: bool) -> Surface:
    """Each lock's piece of the band of highlight."""
    across, up, down = np.transpose(SHINE[fine])
    columns = np.array(
        [np.interp(across, COLUMNS[fine], own) for own in np.eye(len(COLUMNS[fine]))]
    )
    # Each lock's points and normals, down lines at the places that the band's shape names.
    lines = columns.T @ np.concatenate([top.points, top.normals], axis=-1)
    above = lines[..., 2] + SHINE_TILT * lines[..., 1] - SHINE_LEVEL
    sizes = 0.9 + 0.35 * np.sin(2.4 * np.arange(len(lines)))[:, None]
    rows = []
    for level in (up * sizes, 0 * up * sizes, -down * sizes)[:: 2 - fine]:
        gaps = (above - level[:, None])[..., None]
        row = np.argmax(gaps[:, 1:] < 0, axis=1)[:, None]
        high, low, start, end = (
            np.take_along_axis(each, row + step, axis=1)
            for each in (gaps, lines)
            for step in (0, 1)
        )
        rows.append(start + (end - start) * np.clip(high / (high - low), 0, 1))
    points, normals = np.split(np.concatenate(rows, axis=1), 2, axis=-1)
    return Surface(points + normals * (1.5, 0.6)[fine], normals)
