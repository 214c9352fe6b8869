"""A piece of his head, with colour, normal, light and ink set by hand at every point.

The head is measured in millimetres from its middle, at the level of the eyes: X is towards his
left, Y towards the back and Z up.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from models.aoi_ren.rig import EYE_LEVEL, HEAD_CENTRE, HEAD_SIZE
from models.figure.part import MorphRule, Paint, Part, WeightRule
from models.geometry.arrays import Floats, normalized
from models.geometry.patch import MIRROR, Patch
from models.geometry.srgb import linear

MILLIMETRE = HEAD_SIZE / 1000  # One of the head's, in the figure's metres.
ORIGIN = np.array(HEAD_CENTRE) + np.array([0, 0, EYE_LEVEL * HEAD_SIZE])
LIT, SHADED = 2.0, -2.0  # Toon shifts that hold whichever way the light falls.


@dataclass(frozen=True)
class Surface:
    """One grid of points, as in a `Patch`, or a stack of grids. Other fields are broadcast."""

    points: Floats
    normals: Floats
    colours: Floats | None = None  # Linear. Without them it has its part's colour.
    shift: Floats | float = 0.0
    ink: Floats | float = 0.0

    def mirrored(self) -> "Surface":
        def flipped(values: Floats | float) -> Floats:
            return np.broadcast_to(values, self.points.shape[:-1])[..., ::-1]

        def flipped_vectors(values: Floats) -> Floats:
            return np.broadcast_to(values, self.points.shape)[..., ::-1, :]

        return Surface(
            flipped_vectors(self.points) * MIRROR,
            flipped_vectors(self.normals) * MIRROR,
            None if self.colours is None else flipped_vectors(self.colours),
            flipped(self.shift),
            flipped(self.ink),
        )

    def painted(self, paint: Paint | str) -> "Surface":
        return replace(self, colours=colour_of(paint))


@cache
def colour_of(paint: Paint | str) -> Floats:
    return np.array(linear(paint if isinstance(paint, str) else paint.colour))


def both_sides(*left: Surface) -> list[Surface]:
    return [*left, *(each.mirrored() for each in left)]


def in_head(points: Floats) -> Floats:
    """From the figure's space."""
    local: Floats = (points - ORIGIN) / MILLIMETRE
    return local


def head_part(
    name: str,
    paint: Paint,
    surfaces: Sequence[Surface],
    joints: tuple[str, ...] = ("head",),
    morphs: Mapping[str, MorphRule] | None = None,
    weights: WeightRule | None = None,
) -> Part:
    """Assembly keeps a part's points in order, so its rules can be tables."""
    patches, tables = [], []
    for each in surfaces:
        table = np.ones((*each.points.shape[:-1], 11))
        table[..., 0:3] = ORIGIN + each.points * MILLIMETRE
        if each.colours is not None:
            table[..., 3:6] = each.colours / colour_of(paint)
        table[..., 6:9], table[..., 9], table[..., 10] = each.normals, each.shift, each.ink
        grids = table.reshape(-1, *table.shape[-3:])
        patches += [Patch(grid[..., 0:3], grid[..., 3:6]) for grid in grids]
        tables.append(table.reshape(-1, 11)[:, 6:])
    normals, shift, ink = np.split(np.concatenate(tables), (3, 4), axis=1)
    return Part(
        name,
        paint,
        joints,
        patches,
        weights,
        morphs or {},
        normals=lambda *_: normalized(normals),
        shift=lambda _: shift[:, 0],
        ink=lambda _: ink[:, 0],
    )


def vectors(x: Floats | float, y: Floats | float, z: Floats | float) -> Floats:
    result = np.empty((*np.broadcast(x, y, z).shape, 3))
    result[..., 0], result[..., 1], result[..., 2] = x, y, z
    return result


@cache
def spline(knots: int, samples: int) -> Floats:
    """A matrix that turns that many knots into samples of a Catmull-Rom curve through them."""
    own = np.eye(knots)
    padded = np.vstack([2 * own[0] - own[1], own, 2 * own[-1] - own[-2]])
    places = np.linspace(0, knots - 1, samples)
    spans = np.minimum(places.astype(int), knots - 2)
    a, b, c, d = (padded[spans + step] for step in range(4))
    t = (places - spans)[:, None]
    weights: Floats = (
        b + (c - a + (2 * a - 5 * b + 4 * c - d + (3 * (b - c) + d - a) * t) * t) * t / 2
    )
    return weights
