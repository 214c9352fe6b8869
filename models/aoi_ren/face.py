"""The form of his face, how light crosses it, and the lines that are drawn on it.

Lengths are the head's millimetres. A line is a row of (towards his left, up) places.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from models.aoi_ren.head_surface import LIT, Surface, spline, vectors
from models.geometry.arrays import Floats, smoothsteps

Line = tuple[tuple[float, float], ...]

# From the chin up: (height, half-width, Y of the profile, Y where it is widest, squareness).
# Below the ear, the widest place is the edge of the jaw. Squareness 2 is an ellipse.
# It is flat across the eyes, so that the far one stays open in a three-quarter view.
SKULL = (
    (-99, 7, -80, -74, 1.9),
    (-95.5, 18, -87, -66, 1.95),
    (-87, 33.5, -90.5, -53, 1.95),
    (-74, 52.5, -91.5, -34, 2.05),
    (-61, 68.5, -94, -13, 2.2),
    (-48, 78.5, -98, -1, 2.5),
    (-31, 86, -100, 5, 2.85),
    (-14, 90.5, -99, 8, 3.4),
    (2, 93, -98, 8, 3.55),
    (20, 95, -100, 8, 3.25),
    (45, 95, -101, 8, 2.8),
    (80, 85, -92, 6, 2.25),
    (115, 60, -66, 4, 2.2),
    (138, 1, -1, 0, 2.2),
)
CHIN, TOP = SKULL[0][0], SKULL[-1][0]
# What makes his profile: (height, half-height, half-width, how far it stands out).
MUZZLE = (-59, 15, 28, 4.6)  # It sets the mouth's corners back, so that the line shows in profile.
UPPER_LIP = (-58.4, 3.4, 20, 2)
LIPS_MEET = (-61, 1.5, 26, -1.2)
LOWER_LIP = (-65, 3.4, 17, 2.2)
CHIN_HOLLOW = (-74, 5, 24, -1.4)
# Down the nose: (height, half-width, how far it stands out).
NOSE = (
    (4, 1.5, 0),
    (-8, 1.8, 1.2),
    (-18, 2.6, 4.4),
    (-28, 5, 9.6),
    (-34, 6.4, 12.6),
    (-37, 5.8, 10.6),
    (-40.5, 4, 4.4),
    (-45, 2, 0),
)

# The left eye, from its inner corner outwards; then the mouth, from his right.
BROW: Line = ((14, 15.5), (26, 18), (44, 22), (63, 25), (80, 23))
UPPER_LID: Line = ((22, -5.5), (27, 0.8), (38, 6), (53, 8.6), (66, 8), (75, 5))
LOWER_LID: Line = ((22, -5.5), (30, -9), (43, -12), (57, -11.4), (68, -6), (75, 5))
SHUT_LINE: Line = ((22, -5.5), (34, -8), (49, -9), (63, -7), (75, -2.5))
MOUTH: Line = ((-18, -61.7), (-9, -61), (0, -60.9), (9, -61), (18, -61.7))
INNER_CORNER, OUTER_CORNER, MOUTH_WIDTH = UPPER_LID[0][0], UPPER_LID[-1][0], MOUTH[-1][0]

# Degrees that the normals turn aside as soon as they leave the middle, and at the edge of the face.
RIDGE_TURN, EDGE_TURN = 20, 98
# The normal of all that is drawn on the face. It points down, where no rim light can grey it.
DRAWN_NORMAL = (0, -0.4, -0.9)
CHEEKBONE = (-26, 14, 1.8)  # Its height and half-height, and how strongly it holds the shade back.

_SKULL = (spline(len(SKULL), 160) @ SKULL).T
_NOSE = (spline(len(NOSE), 50) @ NOSE[::-1]).T
_BUMPS = np.array([MUZZLE, UPPER_LIP, LIPS_MEET, LOWER_LIP, CHIN_HOLLOW]).T


def half_width(z: Floats) -> Floats:
    widths: Floats = np.interp(z, _SKULL[0], _SKULL[1])
    return widths


def depth(x: Floats, z: Floats) -> Floats:
    """The Y of the face where it is seen from straight ahead, without the nose or the lips."""
    width, profile, widest, power = (np.interp(z, _SKULL[0], sizes) for sizes in _SKULL[1:])
    ahead = (1 - np.minimum(np.abs(x) / width, 1) ** power) ** (1 / power)
    depths: Floats = widest + (profile - widest) * ahead
    return depths


def on_face(x: Floats, z: Floats, lift: Floats | float = 0) -> Floats:
    """Points of the skin, lips included, brought `lift` nearer the viewer."""
    level, tall, wide, out = _BUMPS
    across = smoothsteps(wide, 0, np.abs(x)[..., None])
    lips = (np.exp(-(((z[..., None] - level) / tall) ** 2)) * across) @ out
    return vectors(x, depth(x, z) - lips - lift, z)


def under(points: Floats) -> Floats:
    """The X of the face straight in from each point, towards the upright through the head."""
    x, y, z = np.moveaxis(points, -1, 0)
    width, profile, widest, power = (np.interp(z, _SKULL[0], sizes) for sizes in _SKULL[1:])
    ahead = np.maximum(widest - y, 1) / (widest - profile)
    inward: Floats = x * (np.abs(x / width) ** power + ahead**power) ** (-1 / power)
    return inward


def nose_relief(x: Floats, z: Floats) -> Floats:
    wide, out = (np.interp(z, _NOSE[0], sizes) for sizes in _NOSE[1:])
    relief: Floats = out * np.interp(np.abs(x) / wide, (0, 0.16, 0.55, 1), (1, 0.93, 0.42, 0))
    return relief


def turn_of_normals(points: Floats) -> Floats:
    """Degrees from straight ahead. Each contour of this is the shadow's edge under some light.

    It only grows from the middle outwards, so the shadow is always one shape.
    """
    across, z = np.abs(points[..., 0]), points[..., 2]
    level, tall, held_back = CHEEKBONE
    share = np.minimum(across / half_width(z), 1)
    power = 1.4 + held_back * np.exp(-(((z - level) / tall) ** 2))
    turns: Floats = RIDGE_TURN * np.minimum(across / 2.5, 1)
    turns += (EDGE_TURN - RIDGE_TURN) * (0.2 * share + 0.8 * share**power)
    return turns * np.sign(points[..., 0])


def level_normals(degrees: Floats) -> Floats:
    return vectors(np.sin(np.radians(degrees)), -np.cos(np.radians(degrees)), 0)


def drawn(x: Floats, z: Floats, lift: Floats | float) -> Surface:
    """A shape that lies on the face, and is always lit."""
    return Surface(on_face(x, z, lift), np.array(DRAWN_NORMAL), shift=LIT)


def stroke(line: Line, widths: Sequence[float], lift: float, count: int) -> Surface:
    """A brush line, left to right. `widths` are half-widths, spread evenly along it."""
    x, z = (spline(len(line), count) @ line).T
    return drawn(x, z + np.array([[1], [-1]]) * (spline(len(widths), count) @ widths), lift)


def disc(
    centre: tuple[float, float],
    size: tuple[float, float],
    lift: float,
    sides: int,
    rings: Sequence[float] = (0, 1),
) -> Surface:
    angles, reach = np.linspace(0, 2 * np.pi, sides + 1), np.array(rings)[:, None]
    x, z = size[0] * reach * np.cos(angles), size[1] * reach * np.sin(angles)
    return drawn(centre[0] + x, centre[1] + z, lift)


def height_of(line: Line, x: Floats) -> Floats:
    """A line's height at each x. Past its ends it stays level."""
    heights: Floats = np.interp(x, *_traced(line))
    return heights


@cache
def _traced(line: Line) -> tuple[Floats, Floats]:
    x, z = (spline(len(line), 8 * len(line)) @ line).T
    return x, z
