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
    Lock(0.019, ((2, 64, 0), (5, 45, 0.016), (6, 21, 0.017), (4, 1, 0.008), (1, -14, 0.001))),
    Lock(0.025, ((6, 66, 0), (20, 49, 0.025), (27, 28, 0.027), (30, 12, 0.016), (27, 1, 0.007))),
    Lock(0.027, ((12, 68, 0), (39, 52, 0.018), (49, 28, 0.02), (54, 6, 0.017), (52, -15, 0.009))),
    Lock(0.02, ((6, 58, -0.002), (15, 42, 0.01), (17, 25, 0.01), (15, 9, 0.004))),
    Lock(0.022, ((20, 58, -0.002), (35, 40, 0.01), (40, 20, 0.01), (42, 2, 0.005))),
)
# Only on his right, so that the two halves are no mirror image.
STRAY_LOCKS = (
    Lock(
        0.021, ((4, 62, 0.004), (12, 46, 0.032), (21, 25, 0.035), (33, 6, 0.025), (45, -5, 0.017))
    ),
    Lock(
        0.007, ((30, 58, 0.01), (50, 36, 0.03), (58, 8, 0.026), (58, -18, 0.016), (54, -36, 0.012))
    ),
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
    Lock(0.034, ((4, 72, 0), (38, 66, 0.021), (55, 48, 0.03), (64, 30, 0.034), (70, 16, 0.046))),
    Lock(0.04, ((4, 84, 0), (68, 72, 0.019), (85, 53, 0.027), (93, 34, 0.032), (99, 21, 0.052))),
    Lock(
        0.04, ((176, 85, 0), (116, 72, 0.016), (116, 51, 0.022), (120, 29, 0.026), (125, 11, 0.044))
    ),
    Lock(
        0.034,
        ((178, 76, 0), (146, 62, 0.014), (139, 42, 0.018), (138, 18, 0.021), (139, -6, 0.034)),
    ),
    Lock(
        0.03, ((20, 88, 0), (140, 80, 0.013), (160, 60, 0.016), (163, 38, 0.019), (161, 18, 0.032))
    ),
    Lock(0.026, ((2, 66, 0), (26, 77, 0.014), (84, 72, 0.025), (106, 56, 0.038))),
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
    Vec3(0.04, 0.11, -0.02),
    Vec3(0.045, 0.132, -0.056),
    Vec3(0.047, 0.142, -0.076),
)
# (half-width, the way it goes after the tie)
TAIL_LOCKS: Sequence[tuple[float, Sequence[Point]]] = (
    (0.025, ((0.052, 0.164, -0.14), (0.056, 0.18, -0.22), (0.052, 0.19, -0.3), (0.052, 0.2, -0.38), (0.07, 0.214, -0.46))),
    (0.018, ((0.062, 0.16, -0.13), (0.076, 0.172, -0.19), (0.08, 0.18, -0.25), (0.086, 0.188, -0.3), (0.106, 0.196, -0.35))),
    (0.016, ((0.042, 0.162, -0.13), (0.038, 0.176, -0.2), (0.034, 0.186, -0.27), (0.03, 0.194, -0.33), (0.02, 0.208, -0.39))),
    (0.012, ((0.052, 0.172, -0.125), (0.058, 0.192, -0.18), (0.062, 0.204, -0.23), (0.072, 0.22, -0.28))),
)  # fmt: skip
# These two sweep in from the back of his head, and feed the tie.
GATHERED: Sequence[Sequence[Point]] = (
    ((0.066, 0.085, 0.05), (0.072, 0.112, 0.0), (0.058, 0.126, -0.04), TIE, TIE_END),
    ((0.022, 0.112, 0.056), (0.026, 0.136, 0.004), (0.037, 0.138, -0.036), TIE, TIE_END),
)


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
    tail += [
        strand(curve(way, 7), [0.006, 0.024, 0.02, 0.009, 0.006], 0.5, Vec3(0, 0, 0))
        for way in GATHERED
    ]
    listed += pair("hair_tail", made.BLUE_HAIR, HAIR_TAIL, tail, made.RED_HAIR)
    binding = ((0.008, 0.002), (0.0155, 0), (0.0145, -0.01), (0.0155, -0.02), (0.008, -0.022))
    tie = lathe(binding, 8).placed(between(TIE_END, TIE, UP))
    listed.append(Part("hair_ties", made.UNDER_ROBE, ("head",), both_sides([tie])))
    return [part.placed(ON_HEAD) for part in listed]


def lock(shape: Lock) -> Patch:
    path = [over_scalp(*place) for place in curve(shape.through, 8)]
    return strand(path, [shape.width * share for share in LEAF], 0.19, Vec3(0, 0, 0))


def tail_lock(width: float, through: Sequence[Point]) -> Patch:
    bound = [0.012, 0.012, 0.013]
    loose = curve([TIE_END, *through], 11)[1:]
    widths = bound + [width * share for share in ramp((0.8, 1, 1, 0.85, 0.55, 0), len(loose))]
    return strand([TAIL_ROOT, TIE, TIE_END, *loose], widths, 0.75, Vec3(0.03, -0.1, -0.2))


def strand(
    path: list[Vec3], widths: list[float], plumpness: float, facing_away_from: Vec3
) -> Patch:
    depths = [half * plumpness for half in widths]
    shape = sweep(path, widths, depths, RIDGED, lambda point: point - facing_away_from)
    # Neither colour may cross the parting.
    parted = shape.bent(lambda point: Vec3(max(point.x, point.x * 1e-3 + 1e-4), point.y, point.z))
    return parted.shaded(along=(0.2, 0.95, 1, 1, 0.85), around=(0.62, 1, 0.9, 0.36, 0.14))


def scalp() -> Patch:
    """The shadowed hair that shows between the locks."""
    hairline = {0: 14, 15: 24, 35: 26, 55: 20, 75: -4, 100: -10, 120: -48, 150: -58, 180: -60}
    rows = [
        [over_scalp(around, 90 + (low - 90) * down / 6, 0.005) for around, low in hairline.items()]
        for down in range(7)
    ]
    return Patch.of(rows).shaded([0.2])


def over_scalp(around: float, up: float, lift: float) -> Vec3:
    """Above the ears hair follows the skull, and below them it hangs."""
    rise = radians(up)
    reach, height = (cos(rise), sin(rise)) if up > 0 else (1 - 0.13 * rise * rise, rise)
    x, y = sin(radians(around)) * reach, -cos(radians(around)) * reach
    return Vec3(x * (SCALP.x + lift), y * (SCALP.y + lift), height * (SCALP.z + lift * (up > 0)))
