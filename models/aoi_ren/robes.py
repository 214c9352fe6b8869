"""The robes, from the collar to the waist wrap and its sashes."""

from collections.abc import Sequence
from dataclasses import replace

from models.aoi_ren import materials
from models.aoi_ren.rig import (
    ON_UPPER_ARM,
    SASH_CHAIN,
    SASH_TAIL,
    SPINE,
    TORSO,
    WAIST,
    bending,
    pair,
    roughly,
    symmetric,
)
from models.figure.part import Part
from models.figure.weights import graded, height
from models.geometry.cloth import bunched, hemmed, knife_pleats, streamer, tucked
from models.geometry.form import Form, Ring
from models.geometry.patch import WHITE, Patch, Vec3, both_sides, ramp
from models.geometry.shapes import FRONT, UP, at, curve, mm, raised, ribbon, smoothstep

SLEEVE = Form(
    Ring(0.04, 0.01, 0.01),
    Ring(0.022, 0.042, 0.052),
    Ring(-0.04, 0.056, 0.064, x=-0.004),
    Ring(-0.13, 0.056, 0.068, x=-0.004),
    Ring(-0.21, 0.06, 0.078, x=-0.004, y=0.002),
    Ring(-0.28, 0.066, 0.09, x=-0.001, y=-0.008),
)
# Round the sleeve from the front: (degrees, how far it is pressed in).
SLEEVE_FOLDS = (
    *((0, 0), (22, 1), (34, 0), (66, 0), (88, 0.8), (100, 0), (128, 0), (146, 1)),
    *((160, -0.4), (190, -0.5), (220, 0.7), (250, 0), (290, 0.6), (325, 0)),
)
UNDER_THE_ARM = (1, 1, 1, 1, 1, 0.8, 0.4, 0.5)
# The outer robe hangs open, and is turned back: (height, its two edges in degrees, lift).
LAPEL = (
    (1.452, 70, 120, 0.004),
    (1.43, 38, 64, 0.012),
    (1.385, 26, 43, 0.018),
    (1.32, 27, 44, 0.024),
    (1.24, 27, 42, 0.023),
    (1.16, 25, 41, 0.019),
    (1.125, 23, 39, 0.006),
    (WAIST, 21, 36, -0.003),
)
ROBE_LEVELS = (1.466, 1.445, 1.4, 1.355, 1.29, 1.25, 1.21, 1.15, 1.12, WAIST)

KNOT = Vec3(0, -0.116, WAIST - 0.008)
# These are measured from the knot.
OVER_THE_KNOT = mm((-8, 12, 26), (-5, -8, 19), (0, -16, 0), (5, -8, -19), (8, 12, -26))
KNOT_ENDS = (
    mm((4, -2, -2), (22, -12, -14), (34, -14, -44), (37, -16, -88)),
    mm((-4, -2, 2), (-20, -12, -4), (-40, -14, -16), (-58, -12, -36)),
)


def parts(fine: bool = False) -> list[Part]:
    cuff = sleeve_cuff()
    # Over the shoulder the robe lifts with the collar bone, and the sleeve starts from there.
    yoke = graded(height, {1.27: SPINE, 1.37: bending("chest", "clavicle", blends=[0.12])})
    armpit = graded(height, {1.19: SPINE, 1.32: bending("shoulder")})
    robe = graded(lambda points: points[:, 0], {0.04: SPINE, 0.152: yoke, 0.2: armpit})
    arm = bending("clavicle", "shoulder", "elbow", blends=(0.06, 0.075))
    return [
        *pair("lapel", materials.BLUE_SILK, robe, [lapel(fine)], materials.RED_SILK),
        Part("inner_robe", materials.LINEN, (), inner_robe(fine), symmetric(robe)),
        Part("waist_wrap", materials.LINEN, ("hips",), [*knot(), *waist_wrap()], tolerance=0.0012),
        *roughly(0.001, pair("sash", materials.BLUE_SILK, SASH_TAIL, [sash()], materials.RED_SILK)),
        Part("outer_robe", materials.OUTER_ROBE, (), both_sides([half_robe()]), symmetric(robe)),
        *pair("sleeve", materials.OUTER_ROBE, arm, sleeve()),
        *pair("sleeve_cuff", materials.LINEN, arm, [cuff, cuff.turned_over().shaded([0.5])]),
    ]


def half_robe() -> Patch:
    """From under a lapel to his spine, with folds that deepen towards the waist."""
    angles = knife_pleats(30, 180, (1, 1.2, 1.4, 1, 1))
    rows = [
        [
            TORSO.point(angle, z, 0.014 * smoothstep(100, 38, angle) * (1.16 < z < 1.4))
            for angle in angles
        ]
        for z in ROBE_LEVELS
    ]
    cloth = tucked(Patch.of(rows), 0.008)
    smooth = [[WHITE] * len(row) for row in cloth.tints[:3]]  # It lies flat over the shoulder.
    return replace(cloth, tints=smooth + cloth.tints[3:]).shaded((0.4, 0.7, 1, 1, 1, 1, 0.8, 0.3))


def inner_robe(fine: bool = False) -> list[Patch]:
    """The pale panel between the lapels. Its collar crosses left over right."""

    def half(sign: int, lift: float) -> list[Patch]:
        edge = curve(
            ((24 * sign, 1.44, 0), (3 * sign, 1.355, 0), (-24 * sign, 1.29, 0)), 9 if fine else 5
        )

        def strip(shares: Sequence[float], rises: Sequence[float]) -> Patch:
            rows = [
                [
                    TORSO.point(sign * min(sign * a + out, 40), z, lift + rise)
                    for out, rise in [*zip(shares, rises, strict=True)][::sign]
                ]
                for a, z, _ in edge
            ]
            return Patch.of(rows).shaded((0.4, 0.9, 1, 1, 0.6))

        # A rolled band, which shades the cloth beside it.
        collar = strip((0, 1.5, 6, 10.5, 12), (-0.004, 0.003, 0.005, 0.003, -0.002))
        cloth = strip((11, 15, 26, 40), (0, 0, 0.001, 0)).shaded(
            around=(0.08, 0.36, 0.5, 0.26)[::sign]
        )
        return [collar.shaded(around=(0.25, 1, 1, 0.9, 0.25)), cloth]

    under = TORSO.panel(ramp((-44, 44), 5), [1.45], [WAIST], [-0.005], rows=6).shaded([0.02])
    right = [patch.shaded([0.85]) for patch in half(-1, 0)]
    return [*half(1, 0.007), *right, *both_sides([piping(fine)]), under]


def piping(fine: bool = False) -> Patch:
    """The edge of the inner robe, just showing along a lapel."""
    rows = [
        [
            TORSO.point(inner + angle, z, lift + rise)
            for angle, rise in ((-3, -0.008), (-2.4, -0.003), (1, -0.003))
        ]
        for z, inner, _, lift in lapel_rows(fine)
    ]
    return Patch.of(rows).shaded((0.2, 0.9, 0.9, 0.4), around=(0.3, 1, 0.6))


def lapel(fine: bool = False) -> Patch:
    """It rolls over at its inner edge, and its outer edge stands off the robe."""
    cut = ((0, -0.004), (0.12, 0.002), (0.3, 0.005), (0.6, 0.002), (0.88, 0.003), (1, 0.003))
    rows = [
        [TORSO.point(inner + (outer - inner) * share, z, lift + roll) for share, roll in cut]
        for z, inner, outer, lift in lapel_rows(fine)
    ]
    cloth = Patch.of(rows).shaded(
        (0.1, 0.2, 0.7, 0.9, 0.9, 0.8, 0.6, 0.4), (0.4, 1, 1, 0.5, 0.75, 1)
    )
    return raised(cloth, 0.008, edge_shade=0.3)


def lapel_rows(fine: bool) -> Sequence[tuple[float, float, float, float]]:
    if not fine:
        return LAPEL
    edges, lifts = curve([row[:3] for row in LAPEL], 15), ramp([row[3] for row in LAPEL], 15)
    return [(edge.x, edge.y, edge.z, lift) for edge, lift in zip(edges, lifts, strict=True)]


def waist_wrap() -> list[Patch]:
    return [
        turn(WAIST + 0.008, WAIST - 0.034, lift=0.011, tilt=0.09).shaded([0.9]),
        turn(WAIST + 0.036, WAIST - 0.014, lift=0.008, tilt=-0.05).shaded([0.62]),
    ]


def turn(top: float, bottom: float, lift: float, tilt: float) -> Patch:
    """Once round the waist, from the knot and back to it, where it is drawn tight."""
    way = [TORSO.point(angle, (top + bottom) / 2, lift) for angle in ramp((0, 360), 15)]
    tilted = [point + UP * point.x * tilt for point in way]
    widths = [(top - bottom) / 2 * share for share in (0.7, 1, 1, 1, 1, 1, 1, 1, 0.7)]
    drift = (tilt * 20, tilt * 20 + 13)
    band = bunched(tilted, widths, [0.007], lambda p: Vec3(p.x, p.y * 2, 0), drift=drift)
    return hemmed(band, 0.016)


def knot() -> list[Patch]:
    """One fold pulled tight over two short ends."""
    core = curve(OVER_THE_KNOT, 7)
    fold = bunched(core, (0.009, 0.017, 0.01), [0.008], lambda p: p - Vec3(0, 0.01, 0), 2)
    ends = [
        ribbon(curve(end, 6), (0.006, 0.014, 0.019, 0.015), FRONT, (0, 0)).shaded((0.25, 0.9, 1))
        for end in KNOT_ENDS
    ]
    return [patch.placed(at(KNOT)) for patch in (fold, *ends)]


def sash() -> Patch:
    way = curve([KNOT + Vec3(0.008, 0.012, -0.006), *SASH_CHAIN.places], 9)
    tail = streamer(
        way, (0.012, 0.018, 0.025, 0.025, 0.025, 0.025), FRONT, twist=(0, 0, -22, 30, -10)
    )
    return tail.shaded((0.3, 1, 1, 1))


def sleeve() -> list[Patch]:
    cloth = sleeve_rows([ring.z for ring in SLEEVE.rings]).shaded((1, 0.6, 0.4, 0.8, 1, 1))
    hem = cloth.points[-1]
    hollow = Patch.of([hem, [Vec3(0, 0, -0.2)] * len(hem)], closed=True).shaded((0.5, 0.1))
    return [patch.bent(drooping).placed(ON_UPPER_ARM) for patch in (cloth, hollow)]


def sleeve_cuff() -> Patch:
    """The inner robe, just showing at the end of the sleeve."""
    edge = sleeve_rows((-0.278, -0.292)).shaded((0.25, 0.5))
    return edge.bent(drooping).placed(ON_UPPER_ARM)


def sleeve_rows(levels: Sequence[float]) -> Patch:
    """Its folds wind backwards on the way down, as the sleeve's weight pulls them."""
    rows = [
        [SLEEVE.point(a - 130 * (z + 0.28), z, folds(a, z)) for a, _ in SLEEVE_FOLDS]
        for z in levels
    ]
    shades = [1 - 0.8 * max(press, 0) for _, press in SLEEVE_FOLDS]
    return Patch.of(rows, closed=True).shaded(around=shades).shaded(around=UNDER_THE_ARM)


def folds(angle: float, z: float) -> float:
    return 0.004 - 0.015 * dict(SLEEVE_FOLDS).get(round(angle), 0) * smoothstep(0, -0.16, z)


def drooping(point: Vec3) -> Vec3:
    """A wide sleeve rides on the forearm in front, and hangs in a bag behind the elbow."""
    slack = smoothstep(-0.05, 0.1, point.y) * smoothstep(-0.1, -0.3, point.z)
    raised_by_the_arm = smoothstep(0, -0.08, point.y) * smoothstep(-0.1, -0.3, point.z)
    return point + Vec3(-0.02, -0.03, -0.11) * slack + Vec3(0, -0.014, 0.03) * raised_by_the_arm
