"""Forearms and hands, calves and feet. Each is modelled hanging from its joint."""

from dataclasses import replace

from models.aoi_ren import head_paints, materials
from models.aoi_ren.rig import (
    ANKLE,
    BELOW_THE_PORTRAIT,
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
    roughly,
)
from models.figure.part import Part, WeightRule
from models.figure.weights import graded, height
from models.geometry.cloth import crumpled
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import (
    FRONT,
    LEFT,
    UP,
    Section,
    at,
    box,
    curve,
    mm,
    smoothstep,
    sweep,
    tube,
)

FOREARM = Form(
    Ring(0.03, 0.036, 0.038),
    Ring(-0.02, 0.04, 0.042),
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
SEAT = Form(Ring(0.95, 0.115, 0.078), Ring(0.88, 0.07, 0.05), Ring(0.86, 0, 0))
# The palm faces -X, and the thumb is in front.
PALM = Form(
    Ring(0.022, 0.016, 0.022),
    Ring(-0.012, 0.017, 0.027),
    Ring(-0.045, 0.017, 0.039),
    Ring(-0.08, 0.014, 0.043),
    Ring(-0.084, 0, 0.04),
    squareness=3.2,
)
FINGER: Section = ((-0.6, 1), (0.6, 1), (1, 0.4), (0.8, -1), (-0.8, -1), (-1, 0.4))

FOOT = Form(
    Ring(0.16, 0.024, 0.028, y=-0.006),
    Ring(0.135, 0.03, 0.034),
    Ring(0.114, 0.036, 0.04, y=-0.002),
    Ring(0.098, 0.035, 0.054, y=-0.013),
    Ring(0.083, 0.038, 0.088, y=-0.04),
    Ring(0.072, 0.044, 0.112, y=-0.057),
    Ring(0.057, 0.043, 0.11, y=-0.057),
    squareness=2.5,
)
TOE_SLIT = mm((-12, -122, 82), (-13, -150, 76), (-14, -165, 70), (-14, -164, 59))
SOLE_TOP = 0.058
WEATHERED = Vec3(0.88, 0.76, 0.72)  # His hands are a little ruddier than his face.


def parts(fine: bool = False) -> list[Part]:
    arm = bending("shoulder", "elbow", "wrist", blends=(0.075, 0.018))
    palm, thumb = (patch.placed(ON_HAND) for patch in glove())
    shin = bending("leg", "knee", "foot", blends=(0.05, 0.012))
    toes = bending("foot", "toes", blends=[0.02])
    sock = graded(height, {0.1: toes, 0.135: bending("knee")})
    digits = zip(DIGIT_CHAINS, hand(), strict=True)
    hands = [
        *pair("glove", materials.UNDER_ROBE, arm, [palm]),
        *pair("glove_thumb", materials.UNDER_ROBE, knuckles(DIGIT_CHAINS[0]), [thumb]),
        *(
            part
            for chain, shape in digits
            for part in pair(chain.name, head_paints.SKIN, knuckles(chain), [shape.placed(ON_HAND)])
        ),
    ]
    listed = [
        *pair("forearm", materials.UNDER_ROBE, arm, [FOREARM.skin(10).placed(ON_FOREARM)]),
        *pair("knee", materials.UNDER_ROBE, shin, [knee()]),
        *pair("leg_wrap", materials.WRAPS, ["knee"], [leg_wrap()]),
        *pair("sandal_straps", materials.BLUE_SILK, toes, sandal_straps(), materials.RED_SILK),
        *pair("foot", materials.SOCKS, sock, foot()),
        *pair("sandal", materials.WOOD, ["foot"], sandal(fine)),
    ]
    hidden = [replace(part, exact=True) for part in under_robe()] if fine else []
    return [*roughly(0.0004, hands), *roughly(BELOW_THE_PORTRAIT, listed), *hidden]


def under_robe() -> list[Part]:
    """His body, which shows only in a hard pose, or with the robes hidden."""
    trunk = TORSO.skin(12, lift=lambda angle, z: -0.02)
    seat = Patch.of([trunk.points[-1], *SEAT.skin(12).points], closed=True)
    arm = tube(curve([SHOULDER + (SHOULDER - ELBOW) * 0.06, ELBOW], 4), (0.03, 0.04, 0.036), 6)
    thigh = tube(curve([HIP, KNEE, KNEE + (ANKLE - KNEE) * 0.12], 7), (0.058, 0.056, 0.044), 6)
    return [
        Part("trunk", materials.UNDER_ROBE, (), [trunk, seat], SPINE),
        *pair(
            "upper_arm", materials.UNDER_ROBE, bending("shoulder", "elbow", blends=[0.04]), [arm]
        ),
        *pair("thigh", materials.UNDER_ROBE, bending("leg", "knee", blends=[0.06]), [thigh]),
    ]


def knuckles(chain: Chain) -> WeightRule:
    return bending(chain.parent, *chain.links, blends=(0.007, 0.006, 0.006))


def hand() -> list[Patch]:
    """The thumb and the fingers, each with its root inside the glove."""
    thumb, *fingers = DIGITS.values()
    rooted = [[joints[0] + UP * 0.024, *joints] for joints in fingers]
    bare_thumb = digit([(thumb[0] + thumb[1]) / 2, *thumb[1:]], 0.0115, LEFT)
    return [bare_thumb, *(digit(joints, 0.0092, FRONT) for joints in rooted)]


def digit(joints: list[Vec3], radius: float, facing: Vec3) -> Patch:
    """Straight between its knuckles, which catch the light."""
    path = [joints[0]]
    for before, knuckle, after in zip(joints, joints[1:], joints[2:], strict=False):
        path += [knuckle + (each - knuckle).normalized() * 0.005 for each in (before, after)]
    path += [joints[-1] + (joints[-2] - joints[-1]).normalized() * 0.004, joints[-1]]
    sizes = [radius * share for share in (*ramp((1.08, 0.98, 0.68), len(path) - 1), 0.3)]
    shape = sweep(path, sizes, sizes, FINGER, facing)
    return shape.shaded((0.5, 0.95, 0.9, 0.85), (0.6, 0.6, 1, 0.6, 0.6, 1)).tinted(
        lambda _: WEATHERED
    )


def glove() -> list[Patch]:
    """It leaves the fingers bare."""
    return [PALM.skin(10), tube(curve(DIGITS["thumb"][:2], 3), (0.016, 0.019, 0.013), 6, LEFT)]


def knee() -> Patch:
    """The dark legging, between the hakama's hem and the wrap."""
    band = CALF.skin(
        10, (0.01, -0.04, -0.128, -0.13), lambda _, z: 0.007 * (z > -0.129) - 0.016 * (z > 0)
    )
    return band.placed(ON_SHIN)


def leg_wrap() -> Patch:
    turns = ramp((-0.115, -0.405), 9)
    return crumpled(CALF, turns, sides=8, depth=0.002, slant=0.0135).placed(ON_SHIN)


def foot() -> list[Patch]:
    """A sock, narrow at the heel, with a slit beside the big toe for the strap."""
    sock = FOOT.skin(10).shaded((0.35, 0.7, 0.8, 0.8, 0.7, 0.4))
    shaped = sock.bent(
        lambda p: Vec3(p.x * (1 - 0.28 * smoothstep(-0.09, 0.0, p.y) * (p.z < 0.09)), p.y, p.z)
    )
    slit = tube(curve(TOE_SLIT, 5), [0.0022], 4, LEFT).shaded([0.06])
    return [patch.placed(ON_FOOT) for patch in (shaped, slit)]


def sandal(fine: bool = True) -> list[Patch]:
    sole = box(0.106, 0.25, 0.022, bevel=0.016).placed(at((0, -0.052, SOLE_TOP - 0.011)))
    tooth = box(0.098, 0.026, SOLE_TOP - 0.02, bevel=0.003).shaded((0.2, 0.3, 0.6, 0.6))
    if not fine:  # Only its sides can be seen.
        tooth = Patch(tooth.points[2:4], tooth.tints[2:4], closed=True)
    teeth = [tooth.placed(at((0, y, (SOLE_TOP - 0.02) / 2))) for y in (-0.118, 0.022)]
    return [patch.placed(ON_FOOT) for patch in (sole, *teeth)]


def sandal_straps() -> list[Patch]:
    ways = [
        mm((-12, -122, 84), (side * 16, -84, 93), (side * 34, -54, 84), (side * 42, -36, 58))
        for side in (1, -1)
    ]
    return [tube(curve(way, 6), (0.005, 0.007, 0.006), 4, UP).placed(ON_FOOT) for way in ways]
