"""His hair, lock by lock: blue on his left, red on his right, parted down the middle."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import NamedTuple

from models.aoi_ren import materials as made
from models.aoi_ren.rig import HAIR_TAIL, ON_HEAD, pair
from models.mesh import Part
from models.patch import Patch, Vec3, both_sides, ramp
from models.shapes import UP, Point, Section, between, curve, lathe, sweep

SCALP = Vec3(0.108, 0.116, 0.128)  # Radii, about the head's centre.
RIDGED: Section = ((-1, 0), (0, 1), (0, 1), (1, 0), (0, -0.5))
LEAF = (0.45, 0.85, 1, 0.95, 0.72, 0.4, 0)  # A lock's width, from root to point.


class Lock(NamedTuple):
    """Passes through (degrees round from the nose, degrees up, metres off the scalp) places."""

    width: float
    through: Sequence[tuple[float, float, float]]


FRINGE = (
    Lock(0.019, ((3, 64, 0), (7, 45, 0.018), (8, 21, 0.018), (6, 1, 0.008), (2, -14, 0.001))),
    Lock(0.025, ((6, 66, 0), (20, 49, 0.023), (27, 28, 0.024), (30, 12, 0.016), (27, 1, 0.007))),
    Lock(0.027, ((12, 68, 0), (38, 52, 0.023), (48, 28, 0.025), (54, 6, 0.018), (52, -15, 0.009))),
    Lock(0.02, ((6, 58, -0.002), (15, 42, 0.01), (17, 25, 0.01), (15, 9, 0.004))),
    Lock(0.022, ((20, 58, -0.002), (35, 40, 0.01), (40, 20, 0.01), (42, 2, 0.005))),
)
# Only on his right, so that the two halves are no mirror image.
STRAY_LOCKS = (
    Lock(0.021, ((4, 62, 0.004), (13, 46, 0.028), (22, 25, 0.03), (33, 6, 0.022), (45, -5, 0.017))),
    Lock(0.013, ((150, 70, 0), (110, 76, 0.03), (80, 70, 0.052), (66, 60, 0.068))),
)
SIDE_LOCKS = (
    Lock(
        0.022, ((30, 62, 0), (60, 36, 0.014), (67, 2, 0.011), (67, -28, 0.003), (60, -58, -0.004))
    ),
    Lock(0.025, ((40, 70, 0), (70, 46, 0.021), (78, 16, 0.02), (80, -10, 0.017), (81, -34, 0.026))),
    Lock(
        0.029, ((70, 66, 0), (92, 42, 0.018), (97, 14, 0.018), (102, -6, 0.022), (109, -21, 0.042))
    ),
)
CROWN = (
    Lock(0.03, ((4, 72, 0), (38, 66, 0.026), (55, 48, 0.034), (64, 30, 0.038), (70, 17, 0.052))),
    Lock(0.034, ((4, 84, 0), (68, 72, 0.027), (85, 53, 0.033), (93, 35, 0.038), (99, 24, 0.058))),
    Lock(
        0.034, ((176, 85, 0), (116, 72, 0.025), (116, 51, 0.03), (120, 30, 0.032), (125, 14, 0.05))
    ),
    Lock(
        0.03, ((178, 76, 0), (146, 62, 0.02), (139, 42, 0.022), (138, 18, 0.024), (139, -4, 0.038))
    ),
    Lock(0.026, ((20, 88, 0), (140, 80, 0.022), (160, 63, 0.027), (163, 47, 0.04))),
    Lock(0.024, ((2, 66, 0), (26, 76, 0.018), (84, 72, 0.033), (106, 56, 0.046))),
)
BACK_STRANDS = (
    Lock(
        0.029,
        ((110, 44, 0), (113, 10, 0.011), (115, -22, 0.007), (115, -44, 0.008), (110, -60, 0.026)),
    ),
    Lock(
        0.03,
        ((136, 44, 0), (133, 8, 0.013), (135, -26, 0.008), (135, -50, 0.01), (131, -68, 0.034)),
    ),
    Lock(
        0.029,
        ((158, 44, 0), (154, 8, 0.014), (154, -26, 0.01), (154, -52, 0.013), (152, -70, 0.038)),
    ),
    Lock(
        0.024,
        ((176, 50, 0), (173, 8, 0.015), (173, -26, 0.012), (174, -52, 0.015), (175, -70, 0.036)),
    ),
)

TAIL_ROOT, TIE, TIE_END = (
    Vec3(0.036, 0.1, 0.02),
    Vec3(0.044, 0.124, 0.004),
    Vec3(0.05, 0.148, -0.018),
)
# (half-width, the way it goes after the tie)
TAIL_LOCKS: Sequence[tuple[float, Sequence[Point]]] = (
    (0.027, ((0.058, 0.178, -0.07), (0.066, 0.196, -0.16), (0.062, 0.21, -0.26), (0.064, 0.224, -0.35), (0.09, 0.246, -0.44))),
    (0.02, ((0.07, 0.17, -0.06), (0.088, 0.184, -0.13), (0.096, 0.196, -0.2), (0.108, 0.208, -0.26), (0.138, 0.22, -0.31))),
    (0.018, ((0.046, 0.172, -0.07), (0.044, 0.19, -0.14), (0.04, 0.204, -0.22), (0.036, 0.218, -0.29), (0.024, 0.24, -0.35))),
    (0.014, ((0.058, 0.186, -0.05), (0.068, 0.21, -0.11), (0.074, 0.226, -0.17), (0.088, 0.25, -0.22))),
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
    strays = [lock(one).mirrored() for one in STRAY_LOCKS]
    listed.append(Part("stray_locks", made.RED_HAIR, ("head",), strays))
    tail = [tail_lock(*one) for one in TAIL_LOCKS]
    listed += pair("hair_tail", made.BLUE_HAIR, HAIR_TAIL, tail, made.RED_HAIR)
    binding = [(0.013, 0.004), *((0.0165 - 0.002 * (i % 2), -0.005 * i) for i in range(7))]
    tie = lathe(binding, 8).shaded([1, 1, 0.4] * 3).placed(between(TIE_END, TIE, UP))
    listed.append(Part("hair_ties", made.LINEN, ("head",), both_sides([tie])))
    return [part.placed(ON_HEAD) for part in listed]


def lock(shape: Lock) -> Patch:
    path = [over_scalp(*place) for place in curve(shape.through, 8)]
    return strand(path, [shape.width * share for share in LEAF], 0.23, Vec3(0, 0, 0))


def tail_lock(width: float, through: Sequence[Point]) -> Patch:
    bound = [0.012, 0.011, 0.011]
    loose = curve([TIE_END, *through], 11)[1:]
    widths = bound + [width * share for share in ramp((0.65, 1, 1, 0.85, 0.55, 0), len(loose))]
    return strand([TAIL_ROOT, TIE, TIE_END, *loose], widths, 0.8, Vec3(0.03, 0, -0.2))


def strand(
    path: list[Vec3], widths: list[float], plumpness: float, facing_away_from: Vec3
) -> Patch:
    depths = [half * plumpness for half in widths]
    shape = sweep(path, widths, depths, RIDGED, lambda point: point - facing_away_from)
    # Neither colour may cross the parting.
    parted = shape.bent(lambda point: Vec3(max(point.x, point.x * 1e-3 + 1e-4), point.y, point.z))
    return parted.shaded(along=(0.22, 0.9, 1, 0.92, 0.72), around=(0.55, 1, 0.82, 0.34, 0.14))


def scalp() -> Patch:
    """The shadowed hair that shows between the locks."""
    hairline = {0: 14, 15: 24, 35: 26, 55: 20, 75: -4, 100: -10, 120: -48, 150: -58, 180: -60}
    rows = [
        [over_scalp(around, 90 + (low - 90) * down / 6, 0.001) for around, low in hairline.items()]
        for down in range(7)
    ]
    return Patch.of(rows).shaded([0.2])


def over_scalp(around: float, up: float, lift: float) -> Vec3:
    """Above the ears hair follows the skull, and below them it hangs."""
    rise = radians(up)
    reach, height = (cos(rise), sin(rise)) if up > 0 else (1 - 0.13 * rise * rise, rise)
    x, y = sin(radians(around)) * reach, -cos(radians(around)) * reach
    return Vec3(x * (SCALP.x + lift), y * (SCALP.y + lift), height * (SCALP.z + lift * (up > 0)))
