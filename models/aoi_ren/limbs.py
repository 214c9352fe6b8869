"""Forearms and hands, calves and feet. Each is modelled hanging from its joint."""

from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import ELBOW, ON_FOOT, ON_FOREARM, ON_SHIN, WRIST, pair
from models.geometry.cloth import crumpled
from models.geometry.form import Form, Ring
from models.geometry.mesh import Part
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import (
    FRONT,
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
    Ring(-0.07, 0.043, 0.044),
    Ring(-0.15, 0.034, 0.037),
    Ring(-0.235, 0.022, 0.027),
    Ring(-0.25, 0.02, 0.026),
)
CALF = Form(
    Ring(-0.04, 0.048, 0.052),
    Ring(-0.15, 0.06, 0.07, y=0.016),
    Ring(-0.25, 0.05, 0.056, y=0.008),
    Ring(-0.35, 0.036, 0.041, y=0.001),
    Ring(-0.41, 0.035, 0.041),
)
# The palm faces -X, and the thumb is in front.
PALM = Form(
    Ring(0.012, 0.018, 0.024),
    Ring(-0.012, 0.017, 0.027),
    Ring(-0.045, 0.017, 0.039),
    Ring(-0.086, 0.014, 0.044),
    Ring(-0.09, 0, 0.04),
    squareness=3.2,
)
ON_HAND = between(WRIST, WRIST * 2 - ELBOW + Vec3(-0.02, 0.04, 0), facing=Vec3(-0.8, -1, 0))
# (place across the knuckles, length, degrees that each joint curls)
FINGERS = ((-0.029, 0.094, 29), (-0.01, 0.1, 43), (0.01, 0.092, 53), (0.028, 0.075, 60))
FINGER: Section = ((-0.6, 1), (0.6, 1), (1, 0.4), (0.8, -1), (-0.8, -1), (-1, 0.4))
THUMB = mm((-2, -8, -14), (-14, -42, -52), (-22, -54, -82), (-32, -52, -107))

FOOT = Form(
    Ring(0.14, 0.026, 0.031),
    Ring(0.114, 0.036, 0.04, y=-0.002),
    Ring(0.098, 0.035, 0.054, y=-0.013),
    Ring(0.083, 0.038, 0.088, y=-0.04),
    Ring(0.072, 0.044, 0.112, y=-0.057),
    Ring(0.057, 0.043, 0.11, y=-0.057),
    squareness=2.5,
)
TOE_SLIT = mm((-12, -122, 82), (-13, -150, 76), (-14, -165, 70), (-14, -164, 59))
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
    digits = [digit(THUMB[1:], 0.0115, LEFT)]
    for y, length, curl in FINGERS:
        joints = [Vec3(0.002, y, -0.084 + 4 * y * y)]
        for bends, share in ((0.7, 0.46), (2.1, 0.3), (3, 0.24)):
            angle = radians(curl * bends)
            joints.append(joints[-1] + Vec3(-sin(angle), -1.4 * y, -cos(angle)) * (length * share))
        digits.append(digit(joints, 0.009, FRONT))
    return digits


def digit(joints: list[Vec3], radius: float, facing: Vec3) -> Patch:
    """Straight between its knuckles, which catch the light."""
    path = [joints[0]]
    for before, knuckle, after in zip(joints, joints[1:], joints[2:], strict=False):
        path += [knuckle + (neighbour - knuckle) * 0.16 for neighbour in (before, after)]
    sizes = [radius * share for share in (1.05, 1, 0.82, 0.45)]
    shape = sweep([*path, joints[-1]], sizes, sizes, FINGER, facing)
    return shape.shaded((0.4, 0.9, 0.8, 0.6), (0.4, 0.4, 1, 0.4, 0.4, 1)).tinted(
        lambda _: WEATHERED
    )


def glove() -> list[Patch]:
    """It leaves the fingers bare."""
    return [PALM.skin(10), tube(curve(THUMB[:2], 3), (0.016, 0.019, 0.013), 6, LEFT)]


def knee() -> Patch:
    """The dark legging, between the hakama's hem and the wrap."""
    band = CALF.skin(12, (-0.04, -0.128, -0.13), lambda _, z: 0.007 * (z > -0.129))
    return band.placed(ON_SHIN)


def leg_wrap() -> Patch:
    turns = ramp((-0.115, -0.405), 9)
    return crumpled(CALF, turns, sides=8, depth=0.002, slant=0.0135).placed(ON_SHIN)


def foot() -> list[Patch]:
    """A sock, narrow at the heel, with a slit beside the big toe for the strap."""
    sock = FOOT.skin(14).shaded((0.35, 0.7, 0.8, 0.8, 0.7, 0.4))
    shaped = sock.bent(
        lambda p: Vec3(p.x * (1 - 0.28 * smoothstep(-0.09, 0.0, p.y) * (p.z < 0.09)), p.y, p.z)
    )
    slit = tube(curve(TOE_SLIT, 5), [0.0022], 4, LEFT).shaded([0.06])
    return [patch.placed(ON_FOOT) for patch in (shaped, slit)]


def sandal() -> list[Patch]:
    sole = box(0.106, 0.25, 0.022, bevel=0.016).placed(at((0, -0.052, SOLE_TOP - 0.011)))
    tooth = box(0.098, 0.026, SOLE_TOP - 0.02, bevel=0.003).shaded((0.2, 0.3, 0.6, 0.6))
    teeth = [tooth.placed(at((0, y, (SOLE_TOP - 0.02) / 2))) for y in (-0.118, 0.022)]
    return [patch.placed(ON_FOOT) for patch in (sole, *teeth)]


def sandal_straps() -> list[Patch]:
    ways = [
        mm((-12, -122, 84), (side * 16, -84, 93), (side * 34, -54, 84), (side * 42, -36, 58))
        for side in (1, -1)
    ]
    return [tube(curve(way, 6), (0.005, 0.007, 0.006), 4, UP).placed(ON_FOOT) for way in ways]
