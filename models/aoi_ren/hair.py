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
    Lock(0.024, ((2, 70, 0), (34, 76, 0.021), (84, 70, 0.036), (104, 55, 0.052))),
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
    Vec3(0.03, 0.1, 0.045),
    Vec3(0.036, 0.126, 0.046),
    Vec3(0.041, 0.156, 0.04),
)
# (half-width, the way it goes after the tie)
TAIL_LOCKS: Sequence[tuple[float, Sequence[Point]]] = (
    (0.03, ((0.05, 0.198, 0.014), (0.064, 0.218, -0.08), (0.066, 0.238, -0.2), (0.074, 0.258, -0.31), (0.11, 0.28, -0.42))),
    (0.022, ((0.06, 0.188, 0.016), (0.086, 0.202, -0.05), (0.098, 0.218, -0.13), (0.114, 0.232, -0.2), (0.15, 0.24, -0.26))),
    (0.02, ((0.038, 0.19, 0.008), (0.04, 0.208, -0.07), (0.042, 0.226, -0.16), (0.04, 0.246, -0.25), (0.028, 0.272, -0.32))),
    (0.015, ((0.05, 0.2, 0.034), (0.064, 0.234, -0.01), (0.076, 0.252, -0.07), (0.094, 0.278, -0.12))),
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
    binding = [(0.013, 0.004), *((0.0165 - 0.002 * (i % 2), -0.005 * i) for i in range(7))]
    tie = lathe(binding, 8).shaded([1, 1, 0.4] * 3).placed(between(TIE_END, TIE, UP))
    listed.append(Part("hair_ties", made.LINEN, ("head",), both_sides([tie])))
    return [part.placed(ON_HEAD) for part in listed]


def lock(shape: Lock) -> Patch:
    path = [over_scalp(*place) for place in curve(shape.through, 8)]
    return strand(path, [shape.width * share for share in LEAF], 0.27, Vec3(0, 0, 0))


def tail_lock(width: float, through: Sequence[Point]) -> Patch:
    bound = [0.012, 0.011, 0.011]
    loose = curve([TIE_END, *through], 11)[1:]
    widths = bound + [width * share for share in ramp((0.65, 1, 1, 0.85, 0.55, 0), len(loose))]
    return strand([TAIL_ROOT, TIE, TIE_END, *loose], widths, 0.7, Vec3(0, 0.1, -0.1))


def strand(
    path: list[Vec3], widths: list[float], plumpness: float, facing_away_from: Vec3
) -> Patch:
    depths = [half * plumpness for half in widths]
    shape = sweep(path, widths, depths, RIDGED, lambda point: point - facing_away_from)
    # Neither colour may cross the parting.
    parted = shape.bent(lambda point: Vec3(max(point.x, point.x * 1e-3 + 1e-4), point.y, point.z))
    return parted.shaded(along=(0.3, 0.9, 1, 0.9, 0.7), around=(0.62, 1, 0.86, 0.42, 0.2))


def scalp() -> Patch:
    """The shadowed hair that shows between the locks."""
    hairline = {0: 14, 15: 24, 35: 26, 55: 20, 75: -4, 100: -10, 120: -48, 150: -58, 180: -60}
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
