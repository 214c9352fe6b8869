"""Forearms and hands, calves and feet. Each is modelled hanging from its joint."""

from itertools import pairwise
from math import radians, sin

import numpy as np

from models.aoi_ren import head_paints, materials
from models.aoi_ren.rig import (
    ANKLE,
    DIGIT_CHAINS,
    DIGITS,
    ELBOW,
    HIP,
    KNEE,
    ON_FOOT,
    ON_FOREARM,
    ON_HAND,
    ON_SHIN,
    SHOULDER,
    SPINE,
    TORSO,
    Chain,
    bending,
    pair,
)
from models.figure.part import Part, WeightRule
from models.figure.weights import graded, height
from models.geometry.arrays import Floats
from models.geometry.cloth import folds
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3, both_sides, ramp
from models.geometry.shapes import FRONT, LEFT, UP, circle, curve, mm, smoothstep, sweep, tube

FOREARM = Form(
    Ring(0.03, 0.036, 0.038),
    Ring(-0.07, 0.042, 0.043),
    Ring(-0.15, 0.034, 0.036),
    Ring(-0.245, 0.02, 0.025),
)
# The palm faces -X, and the thumb is in front.
PALM = Form(
    Ring(0.02, 0.016, 0.022),
    Ring(-0.012, 0.016, 0.027),
    Ring(-0.045, 0.016, 0.038),
    Ring(-0.086, 0.012, 0.042),
    Ring(-0.088, 0, 0.04),
    squareness=3,
)
THUMB_RADIUS, FINGER_RADIUS = 0.0105, 0.0088

CALF = Form(
    Ring(-0.04, 0.048, 0.052),
    Ring(-0.15, 0.058, 0.066, y=0.014),
    Ring(-0.25, 0.049, 0.054, y=0.008),
    Ring(-0.35, 0.035, 0.04, y=0.001),
    Ring(-0.41, 0.034, 0.04),
)
WRAP_TOP, WRAP_BOTTOM, WRAP_TURNS, WRAP_SLANT = -0.125, -0.405, 6, 0.018
SEAT = Form(
    Ring(1.02, 0.111, 0.071, y=-0.005),
    Ring(0.95, 0.105, 0.07),
    Ring(0.88, 0.07, 0.05),
    Ring(0.86, 0, 0),
    squareness=2.5,
)

FOOT = Form(
    Ring(0.16, 0.024, 0.028, y=-0.006),
    Ring(0.116, 0.03, 0.037, y=-0.002),
    Ring(0.098, 0.031, 0.056, y=-0.015),
    Ring(0.083, 0.034, 0.088, y=-0.04),
    Ring(0.07, 0.037, 0.107, y=-0.056),
    Ring(0.055, 0.035, 0.105, y=-0.056),
    squareness=2.5,
)
TOE_SLIT = mm((-11, -122, 83), (-11, -146, 77), (-12, -161, 70), (-12, -160, 57))
STRAP = mm((-11, -124, 80), (15, -88, 89), (32, -58, 82), (38, -40, 55))
# A sandal is cut from one block: a thin sole on two teeth.
SOLE_TOP = 0.056
SANDAL = mm(  # From the heel to the nose: half of its width, its y, and its underside's height.
    *((20, 60, 41), (34, 35, 41), (29, 35, 0), (30, 12, 0), (35, 8, 41)),
    *((41, -103, 41), (34, -108, 0), (34, -131, 0), (39, -146, 41), (24, -175, 41)),
)


def parts(fine: bool) -> list[Part]:
    arm = bending("shoulder", "elbow", "wrist", blends=(0.075, 0.018))
    shin = bending("leg", "knee", "foot", blends=(0.05, 0.012))
    toes = bending("foot", "toes", blends=[0.02])
    sock = graded(height, {0.1: toes, 0.135: bending("knee")})
    dark, sides = materials.UNDER_ROBE, 16 if fine else 8
    forearm = FOREARM.skin(sides if fine else 6).placed(ON_FOREARM)
    legging = CALF.skin(sides, (-0.01, WRAP_TOP - 0.01), -0.002).placed(ON_SHIN)
    slit = tube(curve(TOE_SLIT, 5), [0.0016], 4, LEFT).placed(ON_FOOT)
    return [
        *pair("glove", dark, arm, [PALM.skin(sides).placed(ON_HAND)], ink=thin_line),
        *pair("glove_thumb", dark, knuckles(DIGIT_CHAINS[0]), [ball_of_thumb(fine)], ink=thin_line),
        *(
            part
            for chain, shape in zip(DIGIT_CHAINS, digits(fine), strict=True)
            for part in pair(
                chain.name,
                head_paints.SKIN,
                knuckles(chain),
                [shape],
                shift=more_shade,
                ink=thin_line,
            )
        ),
        *pair("forearm", dark, arm, [forearm]),
        *pair("knee", dark, shin, [legging]),
        *pair("leg_wrap", materials.WRAPS, ["knee"], leg_wrap(fine), smooth=True),
        *pair("sandal_straps", materials.BLUE_TRIM, toes, sandal_straps(fine), materials.RED_TRIM),
        *pair("foot", materials.SOCKS, sock, [foot(fine)]),
        *pair("sandal", materials.WOOD, ["foot"], sandal()),
        *(pair("toe_slit", materials.INK, toes, [slit]) if fine else ()),
        *(under_robe() if fine else ()),
    ]


def under_robe() -> list[Part]:
    """His body, which shows only in a hard pose, or with the robes hidden."""
    trunk = TORSO.skin(12, lift=-0.022)
    upper_arm = curve([SHOULDER + (SHOULDER - ELBOW) * 0.06, ELBOW], 6)
    arm = tube(upper_arm, (0.022, 0.042, 0.044, 0.042, 0.039, 0.036), 10)
    hip_top = HIP + Vec3(-0.03, 0, 0.05)
    leg = [hip_top, *curve([HIP, KNEE], 5)[1:], KNEE + (ANKLE - KNEE) * 0.1]
    thigh = tube(leg, (0.05, 0.066, 0.064, 0.056, 0.049, 0.045), 10)
    dark = materials.UNDER_ROBE
    return [
        Part("trunk", dark, (), [trunk, SEAT.skin(12)], SPINE),
        *pair("upper_arm", dark, bending("shoulder", "elbow", blends=[0.04]), [arm]),
        *pair("thigh", dark, bending("hips", "leg", "knee", blends=(0.07, 0.06)), [thigh]),
    ]


def knuckles(chain: Chain) -> WeightRule:
    return bending(chain.parent, *chain.links, blends=(0.007, 0.006, 0.006))


def more_shade(points: Floats) -> Floats:
    """Skin is shifted into the light for his face's sake. Fingers need shade to look round."""
    return np.full(len(points), -0.5)


def thin_line(points: Floats) -> Floats:
    return np.full(len(points), 0.55)


def ball_of_thumb(fine: bool) -> Patch:
    """The glove covers it, and leaves the fingers bare."""
    path = curve(DIGITS["thumb"][:2], 3)
    return tube(path, (0.015, 0.017, 0.012), 10 if fine else 4, LEFT).placed(ON_HAND)


def digits(fine: bool) -> list[Patch]:
    """The thumb and the fingers, each with its root inside the glove."""
    thumb, *fingers = DIGITS.values()
    shapes = [
        digit([(thumb[0] + thumb[1]) / 2, *thumb[1:]], THUMB_RADIUS, LEFT, fine),
        *(digit([each[0] + UP * 0.008, *each], FINGER_RADIUS, FRONT, fine) for each in fingers),
    ]
    return [shape.placed(ON_HAND) for shape in shapes]


def digit(joints: list[Vec3], radius: float, facing: Vec3, fine: bool) -> Patch:
    """Straight between its knuckles, and tapered to a round tip."""
    path = [joints[0]]
    for before, knuckle, after in zip(joints, joints[1:], joints[2:], strict=False):
        either_side = [knuckle + (each - knuckle).normalized() * 0.005 for each in (before, after)]
        path += either_side if fine else [knuckle]
    if fine:
        path.append(joints[-1] + (joints[-2] - joints[-1]).normalized() * 0.004)
    sizes = [*(radius * share for share in ramp((0.8, 1.06, 1, 0.9, 0.74), len(path))), 0]
    shape = sweep([*path, joints[-1]], sizes, sizes, circle(8 if fine else 4), facing)
    return Patch(shape.points[1:], shape.tints[1:], closed=True)  # Its root needs no cap.


def leg_wrap(fine: bool) -> list[Patch]:
    """Each turn slants the other way from the last, and shades the next."""
    angles, lines = ramp((0, 360), 17 if fine else 9), []
    for turn, z in enumerate(ramp((WRAP_TOP, WRAP_BOTTOM), WRAP_TURNS + 1)):
        tilt = WRAP_SLANT * (-1) ** turn * (0 < turn < WRAP_TURNS)
        lines.append([CALF.point(a, z + tilt * sin(radians(a + 20))) for a in angles])
    turns = folds(lines, 0, [[0.22]] * WRAP_TURNS)
    return [patch.placed(ON_SHIN) for patch in turns]


def foot(fine: bool) -> Patch:
    """A sock, narrow at the heel."""

    def narrowed(point: Vec3) -> Vec3:
        heel = smoothstep(-0.09, 0, point.y) * (point.z < 0.09)
        return Vec3(point.x * (1 - 0.2 * heel), point.y, point.z)

    return FOOT.skin(24 if fine else 8).bent(narrowed).placed(ON_FOOT)


def sandal() -> list[Patch]:
    """Its teeth are dark, as they are in the sole's shadow."""
    outline = [SANDAL[index] for index in (0, 1, 5, 8, 9)]
    edge = [*outline[::-1], *(Vec3(-x, y, z) for x, y, z in outline)]
    side = Patch.of([[Vec3(x, y, SOLE_TOP) for x, y, _ in edge], edge], closed=True).toned(0.62)
    top = Patch.of([[Vec3(-x, y, SOLE_TOP), Vec3(x, y, SOLE_TOP)] for x, y, _ in outline])
    tooth_sides = both_sides(
        Patch.of([[d, a], [c, b]]) for a, b, c, d in (SANDAL[1:5], SANDAL[5:9])
    )
    undersides = [
        Patch.of([[Vec3(x, y, z), Vec3(-x, y, z)] for x, y, z in ends]) for ends in pairwise(SANDAL)
    ]
    dark = [patch.toned(0.17) for patch in (*tooth_sides, *undersides)]
    return [patch.placed(ON_FOOT) for patch in (top, side, *dark)]


def sandal_straps(fine: bool) -> list[Patch]:
    """From between the toes to each side of the sole."""
    paths = STRAP, [STRAP[0], *(Vec3(-x, y, z) for x, y, z in STRAP[1:])]
    widths, depths, section = (0.006, 0.013, 0.01), (0.006, 0.008), circle(8 if fine else 4)
    cords = [sweep(curve(path, 10 if fine else 4), widths, depths, section, UP) for path in paths]
    return [cord.placed(ON_FOOT) for cord in cords]
