"""The red cloth on the stage: a long banner with gold stripes. It trails round the back, gathers
into folds, and spreads again to hang over the front edge."""

from math import pi

import numpy as np
from numpy.typing import NDArray

from models.geometry.arrays import Floats, length, normalized, smoothsteps
from models.geometry.grids import Grids
from models.geometry.shapes import curve
from models.geometry.srgb import linear

RED, GOLD = "#d42b3e", "#d9ad68"
ROWS, COLUMNS = 40, 24
# Along the cloth: its middle line from above, its half-width, and the height of its folds.
PATH = (
    (-0.57, 0.21), (-0.34, 0.48), (0.03, 0.56), (0.385, 0.42), (0.575, 0.12),
    (0.555, -0.2), (0.49, -0.46), (0.5, -0.62), (0.56, -0.74),
)  # fmt: skip
WIDTHS = (0.12, 0.11, 0.085, 0.07, 0.075, 0.105, 0.14, 0.155, 0.16)
HEIGHTS = (0.014, 0.024, 0.026, 0.038, 0.056, 0.05, 0.034, 0.026, 0.03)
# Stripes run across it near each end, and along each edge: (from, to), as shares.
END_STRIPES = ((0.008, 0.02), (0.942, 0.948), (0.96, 0.978))
EDGE_STRIPES = ((0.03, 0.055), (0.945, 0.97))


def red_sweep(stage_radius: float) -> Grids:
    along, is_gold_row = _striped(ROWS, END_STRIPES)
    across, is_gold_column = _striped(COLUMNS, EDGE_STRIPES)
    u, v = np.meshgrid(along, 2 * across - 1, indexing="ij")

    line = np.array(curve([(x, y, 0) for x, y in PATH], ROWS))[:, :2]
    sides = normalized(np.gradient(line, axis=0))[:, ::-1] * (-1, 1)
    middle, side = (np.stack([_read(axis, u) for axis in each.T], -1) for each in (line, sides))
    folds = _folds(u, v)
    flutter = 1 + 0.12 * np.sin(23 * u + 2 * v) * (1 - u)
    spread = middle + side * (v * _read(WIDTHS, u) * flutter)[..., None]
    points = _draped(spread, 0.003 + folds * _read(HEIGHTS, u), stage_radius)

    is_gold = is_gold_row[:, None] | is_gold_column
    colours = np.where(is_gold[..., None], np.array(linear(GOLD)), np.array(linear(RED)))
    colours *= (0.16 + 0.84 * smoothsteps(0.0, 0.75, folds))[..., None]  # Dark between the folds.
    values = np.concatenate([points, colours], axis=-1).reshape(-1, 6)
    return Grids(values, np.array([u.shape]), np.zeros((1, 2), int))


def _folds(u: Floats, v: Floats) -> Floats:
    """From 0 in a crease to 1 on a ridge. They run slantwise, and wander."""
    phase = 1.9 * v + 4.2 * u - 2.1 * u**3 + 0.22 * np.sin(13 * u + 3 * v)
    ridges = np.abs(np.sin(pi * phase)) ** 0.9 * (0.8 + 0.2 * np.sin(19 * u + 5 * v))
    heap = np.sqrt(1 - v**4 * smoothsteps(0.95, 0.75, u))  # Its edges lie on the stone.
    folds: Floats = heap * (0.18 + 0.82 * ridges)
    return folds


def _draped(spread: Floats, lift: Floats, stage_radius: float) -> Floats:
    """Lays flat cloth on the stage: over the ink ring, round the edge, and down past the step."""
    radius = length(spread)
    spare = np.maximum(radius - stage_radius + 0.015, 0)
    tipped = smoothsteps(0, 0.06, spare)
    out = radius - spare + 0.022 * tipped + 0.2 * spare + lift * tipped
    over_ring = 0.016 * smoothsteps(0.6, 0.68, radius)
    height = over_ring + lift * (1 - tipped) - spare * tipped * 0.85
    return np.dstack([spread * (out / radius)[..., None], height])


def _striped(
    count: int, stripes: tuple[tuple[float, float], ...]
) -> tuple[Floats, NDArray[np.bool]]:
    """Shares from 0 to 1, doubled at each stripe's edges; and which are in one."""
    edges, even = np.ravel(stripes), np.linspace(0, 1, count)
    is_needed = np.abs(even[:, None] - edges).min(axis=1) > 0.4 / count
    is_needed[[0, -1]] = True
    shares = np.sort(np.concatenate([even[is_needed], edges - 1e-7, edges + 1e-7]))
    return shares, edges.searchsorted(shares) % 2 == 1


def _read(stops: Floats | tuple[float, ...], shares: Floats) -> Floats:
    values: Floats = np.interp(shares, np.linspace(0, 1, len(stops)), stops)
    return values
