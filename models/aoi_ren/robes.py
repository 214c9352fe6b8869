"""The robes, from the collar to the waist wrap and its sashes."""

from math import radians, sin

from panda3d.core import LMatrix4f

from models.aoi_ren import materials as made
from models.aoi_ren.rig import ON_UPPER_ARM, SASH_TAIL, TORSO, WAIST, pair
from models.form import Form, Ring
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import (
    FRONT,
    RIBBON,
    UP,
    at,
    circle,
    curve,
    mm,
    raised,
    ribbon,
    smoothstep,
    sweep,
)

SLEEVE = Form(
    Ring(0.042, 0, 0),
    Ring(0.028, 0.036, 0.046),
    Ring(-0.02, 0.05, 0.062),
    Ring(-0.11, 0.05, 0.064, y=0.002),
    Ring(-0.19, 0.055, 0.074, y=0.004),
    Ring(-0.25, 0.056, 0.082, y=0.004),
    Ring(-0.3, 0.054, 0.088, y=-0.002),
)
# From the nape to under the breastplate: (angle, height, lift).
LAPEL = (
    (178, 1.43, 0.004),
    (110, 1.428, 0.006),
    (52, 1.412, 0.01),
    (36, 1.365, 0.011),
    (25, 1.315, 0.006),
    (18, 1.285, 0.001),
)
KNOT = Vec3(0, -0.114, WAIST - 0.012)
# These are measured from the knot.
HITCH = mm(
    (-56, 14, 7), (-16, 2, 8), (14, -8, 12), (28, -3, 1), (14, 2, -10), (-16, -7, -8), (-56, 14, -6)
)
OVER_THE_KNOT = mm((2, 12, 24), (1, -12, 12), (0, -13, -10), (-1, 2, -30))
HALF_TURN = LMatrix4f.rotate_mat(180, FRONT)
SASH = mm((6, 2, -10), (26, -10, -108), (42, -30, -248), (62, -44, -358), (70, -56, -458))


def parts() -> list[Part]:
    chest = ("chest",)
    return [
        *pair("lapel", made.BLUE_SILK, chest, [lapel()], made.RED_SILK),
        Part("inner_robe", made.LINEN, chest, inner_robe()),
        Part("waist_wrap", made.LINEN, ("hips",), [*knot(), *waist_wrap()]),
        *pair("sash", made.BLUE_SILK, SASH_TAIL, [sash()], made.RED_SILK),
        Part("outer_robe", made.OUTER_ROBE, chest, [TORSO.skin(20).shaded((0.5, 1, 1, 0.9, 0.4))]),
        *pair("sleeve", made.OUTER_ROBE, ["shoulder"], sleeve()),
        *pair("sleeve_cuff", made.LINEN, ["shoulder"], [sleeve_cuff()]),
    ]


def inner_robe() -> list[Patch]:
    """The pale panel between the lapels. Its collar crosses left over right."""

    def half(sign: int, lift: float) -> Patch:
        edge = ((24 * sign, 1.445, lift), (6 * sign, 1.375, lift), (-18 * sign, 1.29, lift))
        outwards = ramp((0, 1), 5)[::sign]
        rows = [
            [TORSO.point(angle + (44 * sign - angle) * out, z, lift) for out in outwards]
            for angle, z, _ in curve(edge, 6)
        ]
        return raised(Patch.of(rows).shaded((0.4, 0.9, 0.8)), 0.004, edge_shade=0.2)

    return [half(1, 0.007), half(-1, 0.003).shaded([0.6])]


def lapel() -> Patch:
    band = sweep(
        TORSO.path(LAPEL, 15), (0.014, 0.016, 0.021, 0.022), [0.003], RIBBON, TORSO.outward
    )
    return band.shaded((0.4, 1, 1, 0.6), around=(0.9, 1, 0.9, 0.2, 0.2, 0.2))


def waist_wrap() -> list[Patch]:
    return [
        turn(WAIST + 0.002, WAIST - 0.024, lift=0.019, tilt=-0.05).shaded([0.42]),
        turn(WAIST + 0.048, WAIST - 0.008, lift=0.014, tilt=0.05).shaded([0.75]),
        turn(WAIST - 0.012, WAIST - 0.04, lift=0.011, tilt=0.03).shaded([0.62]),
    ]


def turn(top: float, bottom: float, lift: float, tilt: float) -> Patch:
    """Once round the waist, swelling a little in the middle."""
    band = TORSO.skin(20, ramp((top, bottom), 3), lambda _, z: lift + 0.003 * (bottom < z < top))
    tilted = band.bent(lambda point: point + UP * point.x * tilt)
    return raised(tilted.shaded((1, 0.95, 0.6)), 0.012, edge_shade=0.3)


def knot() -> list[Patch]:
    """Two bights, each through the other, under a fold that holds the sashes."""
    bight = sweep(curve(HITCH, 13), (0.012, 0.008, 0.008, 0.012), [0.005], circle(5)).shaded(
        around=(1, 0.6, 0.1, 0.1, 0.6)
    )
    fold = sweep(curve(OVER_THE_KNOT, 6), (0.011, 0.014, 0.019), [0.004], RIBBON).shaded(
        (0.4, 1, 0.9, 0.5)
    )
    return [patch.placed(at(KNOT)) for patch in (fold, bight, bight.placed(HALF_TURN))]


def sash() -> Patch:
    tail = ribbon(curve(SASH, 11), (0.011, 0.02, 0.024, 0.026), FRONT, twist=(0, -14, 18, -10))
    return tail.shaded((0.5, 1, 1, 1)).placed(at(KNOT))


def sleeve() -> list[Patch]:
    under_the_guard, under_the_arm = (1, 1, 0.4, 0.5, 1, 1, 1), (0.7, 1, 1, 1, 0.5, 0.4, 0.7)
    cloth = SLEEVE.skin(15, lift=folds).shaded(under_the_guard, under_the_arm)
    opening = Patch.of([cloth.points[-1], [Vec3(0, 0, -0.2)] * 15], closed=True).shaded([0.3])
    return [patch.bent(drooping).placed(ON_UPPER_ARM) for patch in (cloth, opening)]


def sleeve_cuff() -> Patch:
    """The inner robe, showing at the end of the sleeve."""
    edge = SLEEVE.skin(15, (-0.296, -0.314), lambda angle, z: folds(angle, z) - 0.004)
    return raised(edge, 0.004).shaded([0.5]).bent(drooping).placed(ON_UPPER_ARM)


def folds(angle: float, z: float) -> float:
    return 0.007 * sin(radians(angle * 4) + z * 22) * (z < -0.05)


def drooping(point: Vec3) -> Vec3:
    """A wide sleeve hangs lower behind the elbow than in front of it."""
    return point - UP * (0.5 * point.y * smoothstep(-0.15, -0.3, point.z))
