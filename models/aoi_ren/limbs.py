"""Forearms and hands, calves and feet. Each is modelled hanging from its joint."""

from models.aoi_ren import materials as made
from models.aoi_ren.rig import ELBOW, ON_FOOT, ON_FOREARM, ON_SHIN, WRIST, pair
from models.form import Form, Ring
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import UP, at, between, box, circle, curve, raised, sweep, tube

FOREARM = Form(
    Ring(0.03, 0.036, 0.038),
    Ring(-0.06, 0.039, 0.041),
    Ring(-0.15, 0.031, 0.034),
    Ring(-0.235, 0.022, 0.027),
    Ring(-0.25, 0.02, 0.026),
)
CALF = Form(
    Ring(-0.06, 0.046, 0.05),
    Ring(-0.16, 0.052, 0.058, y=0.006),
    Ring(-0.26, 0.042, 0.047, y=0.004),
    Ring(-0.36, 0.031, 0.036),
    Ring(-0.41, 0.031, 0.038),
)
# The palm faces -X, and the thumb is in front.
PALM = Form(
    Ring(0.01, 0.017, 0.023),
    Ring(-0.035, 0.018, 0.034),
    Ring(-0.078, 0.014, 0.038),
    Ring(-0.088, 0, 0.03),
    squareness=2.8,
)
HAND_SIZE = 0.9
ON_HAND = at((0, 0, 0), (HAND_SIZE,) * 3) * between(
    WRIST, WRIST * 2 - ELBOW + Vec3(-0.03, 0.02, 0), facing=Vec3(-0.55, -1, 0)
)
# (place across the knuckles, length, how far it curls)
FINGERS = ((-0.029, 0.08, 0.35), (-0.009, 0.086, 0.62), (0.011, 0.08, 0.85), (0.029, 0.066, 1.0))
SOLE_TOP = 0.058


def parts() -> list[Part]:
    return [
        *pair("forearm", made.UNDER_ROBE, ["elbow"], [FOREARM.skin(10).placed(ON_FOREARM)]),
        *pair("hand_guard", made.UNDER_ROBE, ["wrist"], [hand_guard()]),
        *pair("hand", made.SKIN, ["wrist"], [patch.placed(ON_HAND) for patch in hand()]),
        *pair("knee_band", made.UNDER_ROBE, ["leg"], [knee_band()]),
        *pair("leg_wrap", made.WRAPS, ["leg"], [leg_wrap()]),
        *pair("sandal_straps", made.BLUE_SILK, ["foot"], sandal_straps(), made.RED_SILK),
        *pair("foot", made.WRAPS, ["foot"], foot()),
        *pair("sandal", made.WOOD, ["foot"], sandal()),
    ]


def hand() -> list[Patch]:
    digits = []
    for y, length, curl in FINGERS:
        knuckle = Vec3(0.002, y, -0.072)
        middle = knuckle + Vec3(-0.16 * curl, y * 1.5, -0.56) * length
        tip = middle + Vec3(-0.62 * curl, 0, -0.46 + 0.2 * curl) * length
        digits.append(tube(curve([knuckle, middle, tip], 5), (0.01, 0.0092, 0.0084, 0.0066), 5))
    thumb = curve([(-0.004, -0.014, -0.016), (-0.016, -0.041, -0.052), (-0.026, -0.047, -0.098)], 5)
    digits.append(tube(thumb, (0.015, 0.013, 0.0105, 0.008), 6, facing=Vec3(1, 0, 0)))
    return [patch.shaded([0.66]) for patch in (PALM.skin(10), *digits)]


def hand_guard() -> Patch:
    """Cloth over the back of the hand, coming to a point at the middle knuckle."""
    cloth = PALM.panel(
        ramp((-10, 190), 7), [0.01], (-0.02, -0.055, -0.078, -0.055, -0.02), [0.003], 4
    )
    return raised(cloth, 0.003).placed(ON_HAND)


def knee_band() -> Patch:
    """Gathers the hakama under the knee."""
    band = CALF.skin(12, (-0.075, -0.095, -0.118, -0.12), lambda _, z: 0.009 * (z > -0.119))
    return band.placed(ON_SHIN)


def leg_wrap() -> Patch:
    """Each turn of the bandage laps over the next, on a slant."""
    turns = ramp((-0.1, -0.41), 9)
    heights = [z + lap for z in turns for lap in (0.003, 0)]
    wrap = CALF.skin(10, heights, lambda _, z: 0 if z in turns else 0.003)
    slanted = wrap.bent(lambda point: point + Vec3(0, 0, point.x * 0.22 + point.y * 0.12))
    return slanted.shaded([1, 0.45] * len(turns)).placed(ON_SHIN)


def foot() -> list[Patch]:
    """A split-toed sock."""
    instep = curve([(0, 0.052, 0.088), (0, 0.0, 0.098), (0, -0.06, 0.086), (0, -0.125, 0.074)], 7)
    sock = sweep(
        instep,
        (0.02, 0.034, 0.036, 0.041, 0.04),
        (0.022, 0.044, 0.036, 0.023, 0.017),
        circle(8),
        UP,
    )
    toes = [
        sweep(
            curve([(x, -0.11, 0.074), (x, tip, 0.07)], 4),
            (wide, wide, wide, wide * 0.6),
            (0.016, 0.015, 0.013, 0.008),
            circle(6),
            UP,
        )
        for x, tip, wide in ((-0.025, -0.166, 0.015), (0.015, -0.158, 0.024))
    ]
    return [patch.shaded([0.8]).placed(ON_FOOT) for patch in (sock, *toes)]


def sandal() -> list[Patch]:
    sole = box(0.106, 0.25, 0.022, bevel=0.016).placed(at((0, -0.052, SOLE_TOP - 0.011)))
    tooth = box(0.098, 0.026, SOLE_TOP - 0.02, bevel=0.003).shaded((0.2, 0.3, 0.6, 0.6))
    teeth = [tooth.placed(at((0, y, (SOLE_TOP - 0.02) / 2))) for y in (-0.118, 0.022)]
    return [patch.placed(ON_FOOT) for patch in (sole, *teeth)]


def sandal_straps() -> list[Patch]:
    between_toes = (-0.009, -0.136, 0.082)
    ways = [
        [
            between_toes,
            (side * 0.02, -0.092, 0.105),
            (side * 0.039, -0.052, 0.094),
            (side * 0.046, -0.026, SOLE_TOP),
        ]
        for side in (1, -1)
    ]
    return [tube(curve(way, 6), (0.006, 0.0085, 0.007), 5, UP).placed(ON_FOOT) for way in ways]
