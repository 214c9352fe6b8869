"""Forearms and hands, calves and feet. Each is modelled hanging from its joint."""

from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import ELBOW, ON_FOOT, ON_FOREARM, ON_SHIN, WRIST, pair
from models.form import Form, Ring
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import (
    LEFT,
    UP,
    Section,
    at,
    between,
    box,
    curve,
    mm,
    smoothstep,
    sweep,
    tube,
)

FOREARM = Form(
    Ring(0.03, 0.036, 0.038),
    Ring(-0.06, 0.039, 0.041),
    Ring(-0.15, 0.031, 0.034),
    Ring(-0.235, 0.022, 0.027),
    Ring(-0.25, 0.02, 0.026),
)
CALF = Form(
    Ring(-0.04, 0.048, 0.052),
    Ring(-0.16, 0.055, 0.062, y=0.009),
    Ring(-0.26, 0.046, 0.052, y=0.006),
    Ring(-0.36, 0.034, 0.039),
    Ring(-0.41, 0.031, 0.038),
)
# The palm faces -X, and the thumb is in front.
PALM = Form(
    Ring(0.01, 0.017, 0.023),
    Ring(-0.035, 0.022, 0.036),
    Ring(-0.08, 0.02, 0.045),
    Ring(-0.086, 0, 0.04),
    squareness=2.8,
)
HAND_TURN = between(WRIST, WRIST * 2 - ELBOW + Vec3(-0.03, 0.02, 0), facing=Vec3(-0.55, -1, 0))
ON_HAND = at(scale=Vec3(0.96)) * HAND_TURN
# (place across the knuckles, length, degrees that each joint curls)
FINGERS = ((-0.029, 0.086, 22), (-0.01, 0.092, 32), (0.009, 0.086, 40), (0.027, 0.07, 46))
FINGER: Section = ((-0.6, 1), (0.6, 1), (1, 0.4), (0.8, -1), (-0.8, -1), (-1, 0.4))
THUMB = mm((-4, -10, -14), (-17, -39, -52), (-24, -46, -82), (-29, -42, -106))

FOOT = Form(
    Ring(0.14, 0.028, 0.033),
    Ring(0.112, 0.032, 0.044, y=-0.004),
    Ring(0.096, 0.037, 0.066, y=-0.02),
    Ring(0.083, 0.041, 0.096, y=-0.046),
    Ring(0.071, 0.044, 0.11, y=-0.057),
    Ring(0.057, 0.042, 0.108, y=-0.057),
    squareness=2.6,
)
TOE_SLIT = mm((-12, -126, 86), (-13, -152, 78), (-14, -165, 70), (-14, -164, 59))
SOLE_TOP = 0.058
WEATHERED = Vec3(1, 0.88, 0.84)  # His hands are a little ruddier than his face.


def parts() -> list[Part]:
    return [
        *pair("forearm", made.UNDER_ROBE, ["elbow"], [FOREARM.skin(10).placed(ON_FOREARM)]),
        *pair("glove", made.UNDER_ROBE, ["wrist"], [patch.placed(ON_HAND) for patch in glove()]),
        *pair("hand", made.SKIN, ["wrist"], [patch.placed(ON_HAND) for patch in hand()]),
        *pair("knee", made.UNDER_ROBE, ["leg"], [knee()]),
        *pair("leg_wrap", made.WRAPS, ["leg"], [leg_wrap()]),
        *pair("sandal_straps", made.BLUE_SILK, ["foot"], sandal_straps(), made.RED_SILK),
        *pair("foot", made.SOCKS, ["foot"], foot()),
        *pair("sandal", made.WOOD, ["foot"], sandal()),
    ]


def hand() -> list[Patch]:
    digits = [tube(curve(THUMB[1:], 5), (0.0115, 0.0115, 0.0105, 0.009, 0.004), 6, LEFT)]
    for y, length, curl in FINGERS:
        joints = [Vec3(0.002, y, -0.078 + 3 * y * y)]
        for bends, share in ((0.5, 0.46), (1.9, 0.3), (2.8, 0.24)):
            angle = radians(curl * bends)
            joints.append(joints[-1] + Vec3(-sin(angle), -y, -cos(angle)) * (length * share))
        widths, depths = (0.0096, 0.009, 0.0076, 0.005), (0.009, 0.0084, 0.007, 0.0045)
        digits.append(
            sweep(joints, widths, depths, FINGER).shaded(around=(0.5, 0.5, 1, 0.5, 0.5, 1))
        )
    return [digit.shaded((0.5, 0.8, 0.8, 0.7)).tinted(lambda _: WEATHERED) for digit in digits]


def glove() -> list[Patch]:
    """It leaves the fingers bare."""
    return [PALM.skin(10), tube(curve(THUMB[:2], 3), (0.017, 0.017, 0.0135), 6, LEFT)]


def knee() -> Patch:
    """The dark legging, between the hakama's hem and the wrap."""
    band = CALF.skin(12, (-0.04, -0.128, -0.13), lambda _, z: 0.007 * (z > -0.129))
    return band.placed(ON_SHIN)


def leg_wrap() -> Patch:
    """Each turn of the bandage laps over the next, on a slant."""
    turns = ramp((-0.115, -0.41), 8)
    heights = [z + lap for z in turns for lap in (0.003, 0)]
    wrap = CALF.skin(9, heights, lambda _, z: 0 if z in turns else 0.003)
    slanted = wrap.bent(lambda point: point + Vec3(0, 0, point.x * 0.22 + point.y * 0.12))
    return slanted.shaded([1, 0.45] * len(turns)).placed(ON_SHIN)


def foot() -> list[Patch]:
    """A sock, narrow at the heel, with a slit beside the big toe for the strap."""
    sock = FOOT.skin(14).shaded((0.35, 0.7, 0.8, 0.8, 0.7, 0.4))
    shaped = sock.bent(lambda p: Vec3(p.x * (1 - 0.2 * smoothstep(-0.08, 0.04, p.y)), p.y, p.z))
    slit = tube(curve(TOE_SLIT, 5), [0.0022], 4, LEFT).shaded([0.06])
    return [patch.placed(ON_FOOT) for patch in (shaped, slit)]


def sandal() -> list[Patch]:
    sole = box(0.106, 0.25, 0.022, bevel=0.016).placed(at((0, -0.052, SOLE_TOP - 0.011)))
    tooth = box(0.098, 0.026, SOLE_TOP - 0.02, bevel=0.003).shaded((0.2, 0.3, 0.6, 0.6))
    teeth = [tooth.placed(at((0, y, (SOLE_TOP - 0.02) / 2))) for y in (-0.118, 0.022)]
    return [patch.placed(ON_FOOT) for patch in (sole, *teeth)]


def sandal_straps() -> list[Patch]:
    ways = [
        mm((-12, -128, 86), (side * 18, -88, 96), (side * 38, -56, 86), (side * 42, -36, 58))
        for side in (1, -1)
    ]
    return [tube(curve(way, 6), (0.006, 0.0085, 0.007), 5, UP).placed(ON_FOOT) for way in ways]
