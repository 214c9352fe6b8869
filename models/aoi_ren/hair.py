"""His hair, lock by lock: blue on his left, red on his right, parted down the middle."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from models.aoi_ren import materials as made
from models.aoi_ren.rig import HAIR_TAIL, ON_HEAD, pair
from models.mesh import Part
from models.patch import Patch, Vec3, both_sides
from models.shapes import Point, Section, between, curve, cylinder, sweep

SCALP = Vec3(0.108, 0.116, 0.128)  # Radii, about the head's centre.
RIDGED: Section = ((-1, 0), (0, 1), (0, 1), (1, 0), (0, -0.5))
LEAF = (0.45, 0.85, 1, 0.95, 0.72, 0.4, 0)  # A lock's width, from root to point.


class Lock(NamedTuple):
    """Passes through (degrees round from the nose, degrees up, metres off the scalp) places."""

    width: float
    through: Sequence[tuple[float, float, float]]


FRINGE = (
    Lock(0.017, ((6, 62, 0), (9, 44, 0.017), (9, 20, 0.016), (5, 0, 0.006), (1, -15, 0.001))),
    Lock(0.023, ((8, 64, 0), (22, 48, 0.021), (29, 27, 0.021), (30, 11, 0.012), (24, 1, 0.004))),
    Lock(0.025, ((12, 68, 0), (38, 52, 0.022), (49, 28, 0.023), (54, 6, 0.016), (51, -13, 0.008))),
    Lock(0.018, ((8, 58, -0.002), (17, 42, 0.008), (20, 26, 0.008), (17, 12, 0.003))),
    Lock(0.02, ((20, 58, -0.002), (36, 40, 0.009), (42, 20, 0.009), (43, 3, 0.004))),
)
SIDE_LOCKS = (
    Lock(
        0.021, ((30, 62, 0), (60, 36, 0.014), (68, 0, 0.011), (66, -36, 0.002), (56, -72, -0.004))
    ),
    Lock(0.024, ((40, 70, 0), (70, 46, 0.021), (78, 14, 0.02), (80, -16, 0.017), (79, -42, 0.024))),
    Lock(
        0.027, ((70, 66, 0), (92, 42, 0.018), (98, 12, 0.018), (103, -10, 0.022), (108, -24, 0.04))
    ),
)
CROWN = (
    Lock(0.027, ((4, 72, 0), (40, 67, 0.025), (58, 48, 0.033), (66, 28, 0.036), (70, 13, 0.048))),
    Lock(0.03, ((4, 84, 0), (70, 72, 0.026), (86, 52, 0.031), (93, 32, 0.036), (98, 19, 0.054))),
    Lock(
        0.031, ((176, 85, 0), (116, 72, 0.024), (116, 50, 0.028), (120, 26, 0.028), (124, 7, 0.043))
    ),
    Lock(
        0.028,
        ((178, 76, 0), (148, 62, 0.021), (142, 42, 0.024), (142, 18, 0.024), (144, -4, 0.034)),
    ),
    Lock(0.02, ((20, 88, 0), (150, 80, 0.018), (165, 62, 0.019), (168, 44, 0.012))),
    Lock(0.014, ((10, 80, 0), (70, 80, 0.026), (100, 68, 0.042), (112, 56, 0.06))),
)
BACK_STRANDS = (
    Lock(
        0.028,
        ((110, 44, 0), (114, 10, 0.011), (118, -24, 0.008), (118, -48, 0.01), (114, -66, 0.03)),
    ),
    Lock(
        0.029,
        ((136, 44, 0), (134, 8, 0.013), (137, -26, 0.01), (138, -52, 0.013), (135, -74, 0.034)),
    ),
    Lock(
        0.028,
        ((158, 44, 0), (154, 8, 0.015), (154, -26, 0.013), (155, -54, 0.016), (154, -80, 0.036)),
    ),
    Lock(
        0.022,
        ((174, 40, 0), (171, 6, 0.016), (171, -26, 0.015), (172, -52, 0.018), (173, -74, 0.032)),
    ),
)

TIE, TIE_END = Vec3(0.03, 0.108, 0.082), Vec3(0.04, 0.146, 0.112)
# (half width, the way it goes after the tie)
TAIL_LOCKS: Sequence[tuple[float, Sequence[Point]]] = (
    (0.036, ((0.052, 0.2, 0.118), (0.074, 0.246, 0.03), (0.092, 0.252, -0.1), (0.1, 0.256, -0.25), (0.14, 0.29, -0.42))),
    (0.026, ((0.066, 0.186, 0.116), (0.104, 0.218, 0.03), (0.126, 0.226, -0.07), (0.146, 0.236, -0.17), (0.19, 0.25, -0.26))),
    (0.024, ((0.044, 0.19, 0.1), (0.048, 0.222, 0.02), (0.056, 0.232, -0.09), (0.058, 0.244, -0.21), (0.046, 0.268, -0.33))),
    (0.018, ((0.05, 0.196, 0.134), (0.07, 0.25, 0.1), (0.088, 0.282, 0.02), (0.106, 0.304, -0.07))),
)  # fmt: skip


def parts() -> list[Part]:
    groups = {
        "fringe": [lock(one) for one in FRINGE],
        "side_locks": [lock(one) for one in SIDE_LOCKS],
        "crown": [lock(one) for one in CROWN],
        "back_strands": [*(lock(one).shaded([0.8]) for one in BACK_STRANDS), scalp()],
    }
    listed = [
        part
        for name, locks in groups.items()
        for part in pair(name, made.BLUE_HAIR, ["head"], locks, made.RED_HAIR)
    ]
    tail = [tail_lock(*one) for one in TAIL_LOCKS]
    listed += pair("hair_tail", made.BLUE_HAIR, HAIR_TAIL, tail, made.RED_HAIR)
    tie = cylinder(0.019, 0.026, 8).placed(between(TIE_END, TIE))
    listed.append(Part("hair_ties", made.LINEN, ("head",), both_sides([tie])))
    return [part.placed(ON_HEAD) for part in listed]


def lock(shape: Lock) -> Patch:
    path = [over_scalp(*place) for place in curve(shape.through, 8)]
    return strand(path, shape.width, 0.36, Vec3(0, 0, 0))


def tail_lock(width: float, through: Sequence[Point]) -> Patch:
    return strand(curve([TIE, TIE_END, *through], 13), width, 0.75, Vec3(0, 0.1, -0.02))


def strand(path: list[Vec3], width: float, plumpness: float, facing_away_from: Vec3) -> Patch:
    widths = [width * share for share in LEAF]
    depths = [half * plumpness for half in widths]
    shape = sweep(path, widths, depths, RIDGED, lambda point: point - facing_away_from)
    # Neither colour may cross the parting.
    parted = shape.bent(lambda point: Vec3(max(point.x, point.x * 1e-3 + 1e-4), point.y, point.z))
    return parted.shaded(along=(0.4, 0.85, 1, 0.95, 0.8), around=(0.6, 1, 0.9, 0.55, 0.25))


def scalp() -> Patch:
    """The shadowed hair that shows between the locks."""
    hairline = {0: 36, 25: 32, 50: 24, 75: -4, 100: -12, 125: -48, 150: -56, 180: -58}
    rows = [
        [over_scalp(around, 90 + (low - 90) * down / 6, 0.001) for around, low in hairline.items()]
        for down in range(7)
    ]
    return Patch.of(rows).shaded([0.3])


def over_scalp(around: float, up: float, lift: float) -> Vec3:
    """Above the ears hair follows the skull, and below them it hangs."""
    rise = radians(up)
    reach, height = (cos(rise), sin(rise)) if up > 0 else (1 - 0.13 * rise * rise, rise)
    x, y = sin(radians(around)) * reach, -cos(radians(around)) * reach
    return Vec3(x * (SCALP.x + lift), y * (SCALP.y + lift), height * (SCALP.z + lift * (up > 0)))
