"""The surface of his face, and the lines on it. These functions take whole arrays of places.

Lengths are in metres from the head's centre, except lines, which are in millimetres from the point
between his eyes: (towards his left, up).
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from models.aoi_ren.rig import EYE_LEVEL, HEAD_CENTRE, HEAD_SIZE
from models.geometry.arrays import Floats, as_array, normalized, smoothsteps
from models.geometry.form import Form, Ring
from models.geometry.shapes import curve

Line = Sequence[tuple[float, float]]

SKULL = Form(
    Ring(0.12, 0, 0),
    Ring(0.1, 0.06, 0.066),
    Ring(0.06, 0.093, 0.098),
    Ring(0.02, 0.102, 0.106),
    Ring(-0.02, 0.1, 0.104),
    Ring(-0.052, 0.092, 0.098, y=-0.005),
    Ring(-0.082, 0.076, 0.084, y=-0.016),
    Ring(-0.106, 0.056, 0.064, y=-0.031),
    Ring(-0.131, 0.025, 0.034, y=-0.056),
    squareness=2.45,
)
# What makes his profile: (height, half-height, half-width, how far it stands out).
MUZZLE = (-0.078, 0.028, 0.066, 0.006)
UPPER_LIP = (-0.0845, 0.0045, 0.026, 0.002)
LOWER_LIP = (-0.0935, 0.0045, 0.022, 0.0024)
CHIN_HOLLOW = (-0.104, 0.006, 0.026, -0.001)
CHIN = (-0.122, 0.014, 0.05, 0.0055)
# Up the nose: (height, half-width, how far it stands out).
NOSE = (
    (-0.074, 0.008, 0),
    (-0.069, 0.009, 0.003),
    (-0.0645, 0.0105, 0.0095),
    (-0.06, 0.0115, 0.0118),
    (-0.051, 0.0115, 0.0085),
    (-0.036, 0.012, 0.0035),
    (-0.022, 0.012, 0.0008),
    (-0.012, 0.012, 0),
)

# The left eye, from its inner corner outwards; then the mouth, from his right.
BROW: Line = ((11.5, 12.2), (23, 14.8), (42, 17.8), (64, 20.2), (84, 18.6))
LID_CREASE: Line = ((29, 6), (43, 10.4), (63, 13.4))
UPPER_LID: Line = ((20, -6), (29, 0.4), (45, 4.9), (62, 7.5), (75, 7))
LOWER_LID: Line = ((20, -6), (32, -10.6), (48, -12.6), (64, -8), (75, 7))
SHUT_LINE: Line = ((20, -6), (34, -8.8), (50, -9.4), (64, -6.5), (75, -1))
MOUTH: Line = ((-19, -65.8), (-8, -64.7), (0, -65.1), (8, -64.7), (19, -65.8))

_LEVELS = np.linspace(-0.131, 0.118, 84)
_RINGS = np.array([SKULL.ring(z)[1:4] for z in _LEVELS.tolist()]).T
_BUMPS = np.array([MUZZLE, UPPER_LIP, LOWER_LIP, CHIN_HOLLOW, CHIN]).T
_NOSE = as_array(curve(NOSE, 50)).T
SOFTNESS = 0.003  # Normals are found over this distance, which smooths away smaller forms.


def section(z: Floats) -> list[Floats]:
    """The skull's half-width, half-depth and centre."""
    return [np.interp(z, _LEVELS, sizes) for sizes in _RINGS]


def relief(x: Floats, z: Floats) -> Floats:
    """How far the lips and chin stand out from the skull."""
    level, tall, wide, out = _BUMPS
    across = smoothsteps(wide, 0, np.abs(x)[..., None])
    bumps: Floats = (np.exp(-(((z[..., None] - level) / tall) ** 2)) * across) @ out
    return bumps


def nose_relief(x: Floats, z: Floats) -> Floats:
    wide, out = (np.interp(z, _NOSE[0], sizes) for sizes in _NOSE[1:])
    nose: Floats = np.maximum(out, 0) * smoothsteps(wide, 0, np.abs(x))
    return nose


def front(x: Floats, z: Floats) -> Floats:
    """The point of the face that is seen at (x, z) from straight ahead, leaving out the nose."""
    width, depth, centre = section(z)
    ahead = (1 - np.minimum(np.abs(x) / width, 1) ** SKULL.squareness) ** (1 / SKULL.squareness)
    return np.stack(np.broadcast_arrays(x, centre - depth * ahead - relief(x, z), z), axis=-1)


def on_face(x: Floats, z: Floats, lift: float | Floats = 0) -> Floats:
    """As `front`, from the millimetres of a line, and `lift` millimetres nearer the viewer."""
    points = front(x / 1000, EYE_LEVEL + z / 1000)
    points[..., 1] -= lift / 1000
    return points


def height_of(line: Line, x: Floats) -> Floats:
    """A line's height at each x. Past its ends it stays level."""
    heights: Floats = np.interp(x, *_traced(tuple(line)))
    return heights


def in_head(points: Floats) -> Floats:
    """From the figure's space."""
    local: Floats = (points - np.array(HEAD_CENTRE)) / HEAD_SIZE
    return local


def smooth_normals(points: Floats, normals: Floats) -> Floats:
    """The normals of the face as one smooth surface, whatever its triangles and openings."""
    nudges = np.concatenate([np.eye(3), -np.eye(3)])[:, None] * SOFTNESS
    x, y, z = np.moveaxis(in_head(points) + nudges, -1, 0)
    width, depth, centre = section(z)
    y = y + (0.7 * relief(x, z) + 0.55 * nose_relief(x, z)) * (y < -0.05)
    reach = (np.abs(x) / width) ** SKULL.squareness + (
        np.abs(y - centre) / depth
    ) ** SKULL.squareness
    outward = normalized((reach[:3] - reach[3:]).T)
    # The jaw leans in, and would be dark by its true normals.
    outward[:, 2] *= np.where(outward[:, 2] < 0, 0.6, 1)
    return normalized(outward)


@cache
def _traced(line: Line) -> tuple[Floats, Floats]:
    x, _, z = as_array(curve([(x, 0, z) for x, z in line], 6 * len(line))).T
    return x, z
