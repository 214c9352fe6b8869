"""The robes, from the collar to the waist wrap and its sashes."""

from collections.abc import Sequence

import numpy as np

from models.aoi_ren import crest, materials
from models.aoi_ren.rig import (
    ON_UPPER_ARM,
    SASH_CHAIN,
    SASH_TAIL,
    SHOULDER,
    SPINE,
    TORSO,
    WAIST,
    bending,
    pair,
    symmetric,
)
from models.figure.part import Part, welded
from models.figure.weights import graded, height
from models.geometry.arrays import Floats
from models.geometry.cloth import SHADOW, Pleats, Row, Streamer, folds, hemmed, knot
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3, both_sides, ramp
from models.geometry.shapes import FRONT, UP, at, curve, mm, smoothstep

# The outer robe hangs open. Each row of a lapel: its two edges in degrees, and its height.
LAPEL = (
    (48, 84, 1.45),
    (32, 50, 1.41),
    (29, 44, 1.36),
    (29, 44, 1.29),
    (27, 43, 1.2),
    (21, 38, WAIST),
)
LAPEL_LIFT, PINSTRIPE = 0.016, (0.74, 0.83)  # The second is in shares of its width.
ROBE_TOP = 1.468
ROBE_LEVELS = (ROBE_TOP, 1.445, 1.405, 1.355, 1.29, 1.2, 1.14, WAIST)
ROBE_PLEATS = {70: 0.45, 100: 0.3, 128: 0.4, 152: 0.58, 180: 0.72}  # Each edge, and its start.
CREST_HEIGHT, CREST_RADIUS = 1.275, 0.062

COLLAR_CROSSING, COLLAR_SLANT, COLLAR_WIDTH = 1.34, 330, 13  # A height, degrees a metre, degrees.
COLLAR_LEVELS = (1.44, 1.39, 1.345, 1.3, 1.25)
LEFT_LIFT, RIGHT_LIFT = 0.002, -0.008  # The inner robe crosses left over right.
INNER_TONE = Vec3(0.7, 0.74, 0.88)

SLEEVE = Form(
    Ring(0.036, 0.004, 0.004),
    Ring(0.018, 0.042, 0.05),
    Ring(-0.04, 0.054, 0.062, x=-0.004),
    Ring(-0.15, 0.06, 0.074, x=-0.002, y=0.002),
    Ring(-0.29, 0.07, 0.096, x=0.001, y=-0.004),
)
SLEEVE_PLEATS = {0: 0.35, 52: 0.55, 112: 0.3, 160: 0.45, 205: 0.25, 255: 0.3, 310: 0.4}
SLEEVE_ROWS = (0, 0.055, 0.23, 0.5, 0.72)
CUFF = Row(0.955, peak=0.11)
GUARD_SHADOW = 0.135  # How far down the sleeve the shoulder guard shades it.

# The creases of the waist wrap: heights in millimetres, from the knot round to the knot.
WRAP_CREASES = (
    (1100, 1130, 1136, 1138, 1138, 1138, 1136, 1128, 1100),
    (1088, 1100, 1114, 1118, 1100, 1090, 1108, 1110, 1088),
    (1076, 1084, 1070, 1074, 1084, 1086, 1076, 1070, 1076),
    (1062, 1046, 1044, 1046, 1046, 1046, 1044, 1046, 1062),
)
WRAP_SHADOWS = ([0], (0.9, 0.7, 0.2, 0.4, 1, 1, 0.5, 0.2, 0.9), (0.9, 0.2, 0.3, 0.6, 0.3, 0.2, 0.8))
WRAP_LIFT = 0.011
KNOT = Vec3(0, -0.116, WAIST - 0.004)
KNOT_ENDS = (  # From the knot.
    mm((6, -2, -2), (30, -14, -14), (46, -20, -46), (52, -26, -84)),
    mm((-6, -2, 0), (-30, -12, -2), (-54, -14, -22), (-70, -14, -52)),
)
SASH = Streamer(
    [KNOT + Vec3(0.008, 0.008, -0.006), *SASH_CHAIN.places],
    facing=FRONT,
    widths=(0.01, 0.02, 0.029, 0.033, 0.034),
    twists=(0, 6, 16, 24, 14),
    creases=(0, -0.1, -0.3, -0.4),
    folds=(0.4, 0.26, 0.12, 0.01, 0.01),
    slant=-0.9,
)
SASH_STRIPES = ((0.88, 0.91),)

_LAPEL_HEIGHTS, _LAPEL_MIDDLES = np.array([(z, (a + b) / 2) for a, b, z in LAPEL[::-1]]).T

# Over the shoulder the robe lifts with the collar bone, and the sleeve starts from there.
_YOKE = graded(height, {1.27: SPINE, 1.37: bending("chest", "clavicle", blends=[0.12])})
_ARMPIT = graded(height, {1.19: SPINE, 1.32: bending("shoulder")})
ON_ROBE = graded(lambda points: points[:, 0], {0.04: SPINE, 0.152: _YOKE, 0.2: _ARMPIT})
ON_ARM = bending("clavicle", "shoulder", "elbow", blends=(0.06, 0.075))


def parts(fine: bool) -> list[Part]:
    both, blue, red = symmetric(ON_ROBE), materials.BLUE_SILK, materials.RED_SILK
    silk, stripes = SASH.striped(SASH_STRIPES, 14 if fine else 4)
    ends = [patch for end in KNOT_ENDS for patch in knot_end(end, fine)]
    tied = [patch.placed(at(KNOT)) for patch in (*knot(0.02, 0.026, 0.024, fine), *ends)]
    pinstripe = lapel_strip(PINSTRIPE, LAPEL_LIFT + 0.001, fine)
    outer = both_sides(half_robe(fine))
    return [
        *pair("lapel_stripe", materials.PALE_TRIM, ON_ROBE, [pinstripe], shift=scarf_shadow),
        Part("collar_line", materials.STRAPS, (), collar_line(fine), both),
        *pair("lapel", blue, ON_ROBE, lapel(fine), red, shift=scarf_shadow),
        Part("waist_wrap", materials.LINEN, ("hips",), [*tied, *waist_wrap(fine)]),
        Part("inner_robe", materials.LINEN, (), inner_robe(fine), both, shift=scarf_shadow),
        *pair("sash", blue, SASH_TAIL, silk, red),
        *pair("sash_stripes", materials.LINEN, SASH_TAIL, stripes),
        *crest.parts(on_his_back, both, fine),
        *sleeves(fine),
        Part("outer_robe", materials.OUTER_ROBE, (), outer, both, normals=welded),
        Part("under_collar", materials.INK, (), [under_collar()], both),
    ]


def scarf_shadow(points: Floats) -> Floats:
    """It follows the scarf's lower edge, which dips to a point on his chest."""
    edge = 1.33 + 0.36 * np.abs(points[:, 0] + 0.012)
    shift: Floats = np.minimum(45 * (edge - points[:, 2]), 0)
    return shift


def lapel_middle(z: float) -> float:
    """The angle at which the inner robe meets the outer one, under a lapel."""
    return float(np.interp(z, _LAPEL_HEIGHTS, _LAPEL_MIDDLES))


def half_robe(fine: bool) -> list[Patch]:
    """From under a lapel to his spine, with folds that gather into the waist wrap."""
    length, first = ROBE_TOP - WAIST, min(ROBE_PLEATS)

    def surface(angle: float, down: float, lift: float) -> Vec3:
        z = ROBE_TOP - length * down
        if angle < first:
            angle = first - (first - lapel_middle(z)) * (1 - angle / first)
        return TORSO.point(angle, z, lift + 0.006 * smoothstep(70, 30, angle))

    levels = ramp(ROBE_LEVELS, 15) if fine else ROBE_LEVELS[:-2] + ROBE_LEVELS[-1:]
    pleats = Pleats(surface, [0, *ROBE_PLEATS], [*ROBE_PLEATS.values()], 0.008, 4 if fine else 2)
    return pleats.band([Row((ROBE_TOP - z) / length) for z in levels])


def on_his_back(right: float, up: float) -> Vec3:
    x, z = -right * CREST_RADIUS, CREST_HEIGHT + up * CREST_RADIUS
    in_front = TORSO.front(x, z, 0.003)
    return Vec3(x, 2 * TORSO.ring(z).y - in_front.y, z)


def lapel(fine: bool) -> list[Patch]:
    return hemmed(lapel_strip((0, 1), LAPEL_LIFT, fine), 0.008)


def lapel_strip(shares: tuple[float, float], lift: float, fine: bool) -> Patch:
    """Between two shares of the way across a lapel. Its end is tucked into the waist wrap."""
    rows = [
        [
            TORSO.point(inner + (outer - inner) * share, z, lift * smoothstep(1.07, 1.16, z))
            for share in shares
        ]
        for inner, outer, z in curve(LAPEL, 21 if fine else len(LAPEL))
    ]
    return Patch.of(rows)


def inner_robe(fine: bool) -> list[Patch]:
    """The pale robe between the lapels."""

    def half(levels: Sequence[float], lift: float) -> list[Patch]:
        rows = [
            [TORSO.point(a, z, lift) for a in ramp((collar_edge(z), lapel_middle(z)), columns)]
            for z in levels
        ]
        collar = collar_strip((0, COLLAR_WIDTH), lift + 0.005, fine)
        return [Patch.of(rows).toned(INNER_TONE), *hemmed(collar, 0.004)]

    columns = 9 if fine else 5
    left, right = half((*COLLAR_LEVELS, 1.2, WAIST), LEFT_LIFT), half(COLLAR_LEVELS, RIGHT_LIFT)
    return [*left, *(patch.mirrored() for patch in right)]


def collar_line(fine: bool) -> list[Patch]:
    """A dark cord, where each collar is sewn to the robe."""
    seam = COLLAR_WIDTH - 2.2, COLLAR_WIDTH + 0.3
    left, right = (collar_strip(seam, lift + 0.0058, fine) for lift in (LEFT_LIFT, RIGHT_LIFT))
    return [left, right.mirrored()]


def collar_strip(offsets: tuple[float, float], lift: float, fine: bool) -> Patch:
    """Between two angles from the left collar's edge."""
    levels = ramp(COLLAR_LEVELS, 13) if fine else COLLAR_LEVELS
    return Patch.of([[TORSO.point(collar_edge(z) + a, z, lift) for a in offsets] for z in levels])


def collar_edge(z: float) -> float:
    """The angle of the left half's edge, which runs from his left shoulder down to his right."""
    return max((z - COLLAR_CROSSING) * COLLAR_SLANT - COLLAR_WIDTH / 2, -lapel_middle(z))


def under_collar() -> Patch:
    return TORSO.panel((-40, 0, 40), [1.46], [1.33], [-0.011], rows=3)


def sleeves(fine: bool) -> list[Part]:
    """Wide, with a row of pale peaks round the cuff."""
    top, bottom = SLEEVE.rings[0].z, SLEEVE.rings[-1].z

    def surface(angle: float, down: float, lift: float) -> Vec3:
        # The folds wind backwards on the way down, as the sleeve's weight pulls them.
        point = SLEEVE.point(angle + 40 * (down - 1), top + (bottom - top) * down, lift)
        return ON_UPPER_ARM.xform_point(drooping(point))

    def guard_shadow(points: Floats) -> Floats:
        down = (np.array(SHOULDER) - points) @ np.array(ON_UPPER_ARM.xform_vec(UP))
        shift: Floats = np.clip(32 * (down - GUARD_SHADOW), -3, 0)
        return shift

    starts = [*SLEEVE_PLEATS.values()]
    pleats = Pleats(surface, [*SLEEVE_PLEATS, 360], starts, 0.012, 5 if fine else 3)
    rows = [Row(down) for down in (ramp(SLEEVE_ROWS, 9) if fine else SLEEVE_ROWS)]
    cloth, cuff = pleats.band([*rows, CUFF]), pleats.band([CUFF, Row(1)])
    inside = [pleats.lining([Row(SLEEVE_ROWS[-1]), Row(1)], 0.003).toned(SHADOW)]
    return [
        *pair("sleeve", materials.SLEEVES, ON_ARM, cloth, shift=guard_shadow, smooth=True),
        *pair("sleeve_cuff", materials.WRAPS, ON_ARM, cuff, smooth=True),
        *pair("sleeve_lining", materials.BLUE_LINING, ON_ARM, inside, materials.RED_LINING),
    ]


def drooping(point: Vec3) -> Vec3:
    """A wide sleeve rides on the forearm in front, and hangs to a point behind the elbow."""
    down = max(-point.z - 0.08, 0) / 0.21
    slack, riding = max(point.y + 0.04, 0) / 0.13, smoothstep(0, -0.08, point.y)
    return point + (Vec3(-0.016, -0.016, -0.115) * slack + Vec3(0, -0.012, 0.026) * riding) * down


def waist_wrap(fine: bool) -> list[Patch]:
    """Once round the waist, from the knot and back to it, where it is drawn tight."""
    angles = (0, 36, 80, 130, 180, 230, 280, 324, 360)
    count = 41 if fine else 13
    creases = [
        curve([(angle, z / 1000, 0) for angle, z in zip(angles, crease, strict=True)], count)
        for crease in WRAP_CREASES
    ]
    lines = [[TORSO.point(angle, z, WRAP_LIFT) for angle, z, _ in line] for line in creases]
    top = [TORSO.point(angle, z - 0.003, -0.009) for angle, z, _ in creases[0]]
    return [*folds(lines, 0.007, WRAP_SHADOWS), Patch.of([top, lines[0]]).toned(SHADOW)]


def knot_end(path: Sequence[Vec3], fine: bool) -> list[Patch]:
    widths, creases = (0.008, 0.017, 0.019, 0.004), (0.3, 0.14, 0.01)
    end = Streamer(path, FRONT, widths, [0], [0], creases, slant=0)
    return end.band(ramp((0, 1), 7 if fine else 3))
