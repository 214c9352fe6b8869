"""The scarf: a ring of flat folds, knotted at the nape, and two long tails that the wind lifts."""

from collections.abc import Sequence
from math import cos, radians, sin

from panda3d.core import LMatrix4f

from models.aoi_ren import materials
from models.aoi_ren.rig import SCARF_CHAIN, SCARF_TAIL, pair
from models.figure.part import Part
from models.geometry.cloth import Streamer, folds, knot
from models.geometry.patch import Patch, Vec3
from models.geometry.shapes import BACK, at, curve

Lines = Sequence[Sequence[tuple[int, int]]]

# The creases of each half, from against his neck down to his chest. Each point is a height and a
# distance from his neck, in millimetres. The blue half crosses over the red one at his throat.
BLUE_ANGLES = (-60, -30, 0, 35, 80, 130, 180)
BLUE_CREASES: Lines = (
    ((1415, 105), (1425, 90), (1440, 70), (1460, 52), (1485, 44), (1490, 46), (1490, 50)),
    ((1418, 128), (1434, 118), (1457, 104), (1484, 88), (1508, 78), (1515, 80), (1505, 86)),
    ((1417, 129), (1424, 122), (1434, 115), (1457, 105), (1474, 98), (1494, 94), (1488, 95)),
    ((1415, 129), (1403, 125), (1402, 125), (1429, 118), (1463, 106), (1466, 104), (1470, 99)),
    ((1412, 128), (1386, 125), (1372, 127), (1394, 129), (1430, 134), (1436, 112), (1450, 97)),
)
BLUE_SHADOWS = ([0], (0, 0, 0, 0.3, -0.2, 0), (0, 0, 0.25, 0.7, 1, 0.2, 0.5), (1, 0.7, 0.3, 0, 0.5))
RED_ANGLES = (-180, -130, -80, -40, -5, 25, 55)
RED_CREASES: Lines = (
    ((1490, 50), (1490, 46), (1485, 44), (1470, 48), (1455, 52), (1450, 48), (1450, 44)),
    ((1505, 86), (1515, 80), (1508, 78), (1490, 84), (1473, 87), (1470, 76), (1470, 58)),
    ((1488, 95), (1484, 97), (1488, 91), (1466, 98), (1450, 96), (1452, 82), (1460, 62)),
    ((1470, 99), (1470, 102), (1455, 112), (1442, 106), (1430, 99), (1436, 86), (1450, 64)),
    ((1450, 97), (1436, 112), (1430, 134), (1404, 114), (1400, 102), (1420, 88), (1440, 64)),
)
RED_SHADOWS = ([0], (0, 0.3, -0.2, 0, 0.5, 1), (0.6, 1, 0.2, 0.45, 1, 1), (0.5, 0.1, 0.35, 1, 1, 1))
FOLD_DEPTH = 0.007
NECK_Y = 0.008

KNOT = Vec3(0.017, 0.112, 1.466)  # Its left half.
TAIL = Streamer(
    [KNOT, *SCARF_CHAIN.places],
    facing=BACK,
    widths=(0.012, 0.036, 0.054, 0.062, 0.064, 0.064, 0.06),
    twists=(0, 0, 22, 50, 18, -32, -12),
    creases=(0, 0.1, -0.2, -0.45, -0.1, 0.4, 0.2),
    folds=(0.4, 0.32, 0.18, 0.03, 0.2, 0.12, 0.01),
)
STRIPES = ((0.9, 0.925), (0.94, 0.95))  # Shares of a tail's length.


def parts(fine: bool) -> list[Part]:
    blue = half_ring(BLUE_ANGLES, BLUE_CREASES, BLUE_SHADOWS, fine)
    red = half_ring(RED_ANGLES, RED_CREASES, RED_SHADOWS, fine)
    tilted = LMatrix4f.rotate_mat(14, BACK) * at(KNOT, heading=165)
    half_knot = [patch.placed(tilted) for patch in knot(0.02, 0.03, 0.026, fine)]
    silk, stripes = TAIL.striped(STRIPES, 36 if fine else 10)
    return [
        Part("scarf_ring_left", materials.BLUE_SILK, ("chest",), blue),
        Part("scarf_ring_right", materials.RED_SILK, ("chest",), red),
        *pair("scarf_knot", materials.BLUE_SILK, ["chest"], half_knot, materials.RED_SILK),
        *pair("scarf_tail", materials.BLUE_SILK, SCARF_TAIL, silk, materials.RED_SILK),
        *pair("scarf_stripes", materials.LINEN, SCARF_TAIL, stripes),
    ]


def half_ring(
    angles: Sequence[int], creases: Lines, shadows: Sequence[Sequence[float]], fine: bool
) -> list[Patch]:
    lines = []
    for crease in creases:
        places = [(angle, *place) for angle, place in zip(angles, crease, strict=True)]
        lines.append([round_the_neck(*place) for place in curve(places, 25 if fine else 8)])
    return folds(lines, FOLD_DEPTH, shadows)


def round_the_neck(angle: float, height: float, distance: float) -> Vec3:
    x, y = distance * sin(radians(angle)), -distance * cos(radians(angle))
    return Vec3(x, y, height) / 1000 + BACK * NECK_Y
