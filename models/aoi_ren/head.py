"""Head and neck, modelled about the head's centre. The features lie on the face like paint."""

from collections.abc import Sequence
from math import cos, exp, sin, tau

from models.aoi_ren import materials as made
from models.aoi_ren.rig import EYE_LEVEL, HEAD_SIZE, LID_DEPTH, ON_HEAD, pair
from models.form import Form, Ring
from models.mesh import Part
from models.patch import WHITE, Patch, Vec3, both_sides, ramp
from models.shapes import FRONT, UP, at, between, curve, lathe, smoothstep

Line = Sequence[tuple[float, float]]  # (x, z), as seen from the front.

SKULL = Form(
    Ring(0.12, 0, 0),
    Ring(0.1, 0.06, 0.066),
    Ring(0.06, 0.093, 0.1),
    Ring(0.02, 0.102, 0.108),
    Ring(-0.02, 0.099, 0.105),
    Ring(-0.055, 0.087, 0.097, y=-0.009),
    Ring(-0.088, 0.072, 0.072, y=-0.027),
    Ring(-0.112, 0.046, 0.043, y=-0.048),
    Ring(-0.131, 0.02, 0.02, y=-0.066),
    Ring(-0.137, 0, 0, y=-0.074),
    squareness=2.4,
)
NECK = Form(
    Ring(-0.05, 0.042, 0.048, y=0.01),
    Ring(-0.13, 0.036, 0.04, y=0.01),
    Ring(-0.2, 0.045, 0.045, y=0.016),
)
SKIN_SHADOW = Vec3(0.62, 0.44, 0.46)

# The left eye, from its inner corner outwards, in heights above EYE_LEVEL.
UPPER_LID: Line = ((0.021, -0.0055), (0.03, 0.0015), (0.046, 0.005), (0.062, 0.007), (0.075, 0.006))
LOWER_LID: Line = (
    (0.021, -0.0055),
    (0.032, -0.0095),
    (0.048, -0.0112),
    (0.064, -0.007),
    (0.075, 0.006),
)
LASH_LINE: Line = ((0.019, -0.008), *UPPER_LID[1:4], (0.073, 0.0068), (0.08, 0.004))
SHUT_LINE: Line = (
    (0.02, -0.005),
    (0.034, -0.009),
    (0.052, -0.0095),
    (0.068, -0.005),
    (0.079, 0.001),
)
LID_CREASE: Line = ((0.026, 0.0065), (0.042, 0.011), (0.062, 0.013))
BROW: Line = ((0.014, 0.015), (0.036, 0.019), (0.06, 0.0228), (0.083, 0.0225))
IRIS_CENTRE, IRIS_SIZE = (0.046, 0.002), (0.0122, 0.0136)
MOUTH: Line = (
    (-0.017, -0.0688),
    (-0.007, -0.0672),
    (0, -0.0678),
    (0.008, -0.0672),
    (0.018, -0.0672),
)

# How far each coat of paint stands off the skin.
WHITE_COAT, IRIS_COAT, PUPIL_COAT, TOP_COAT = 0.0006, 0.0011, 0.0015, 0.002


def parts() -> list[Part]:
    eye, lid, head = ("eyes",), ("eyelids",), ("head",)
    lashes = stroke(LASH_LINE, (0.0005, 0.002, 0.0028, 0.0032, 0.003, 0), TOP_COAT)
    lower_lashes = stroke(LOWER_LID[1:], (0, 0.0005, 0.0009, 0.0014), TOP_COAT)
    pupil = disc(IRIS_CENTRE, (0.0042, 0.0068), PUPIL_COAT)
    brow = stroke(BROW, (0.0024, 0.0036, 0.003, 0), WHITE_COAT).shaded([0.3])
    lines = [
        stroke(MOUTH, (0.0004, 0.0013, 0.0009, 0.0013, 0.0004), IRIS_COAT),
        *both_sides([stroke(LID_CREASE, (0, 0.0006, 0), WHITE_COAT)]),
    ]
    listed = [
        Part("head", made.SKIN, head, [face(), *both_sides([ear()])]),
        Part("nose", made.SKIN, head, both_sides([half_nose()])),
        Part("mouth", made.LIPS, head, lines),
        Part("neck", made.SKIN, ("chest",), [neck()]),
        Part("eye_whites", made.EYE_WHITE, eye, both_sides([eye_white()])),
        *pair("iris", made.RED_IRIS, eye, [iris()], right_material=made.BLUE_IRIS),
        Part("pupils", made.LASHES, eye, both_sides([pupil, lower_lashes])),
        Part("catchlights", made.CATCHLIGHT, eye, catchlights()),
        Part("upper_lids", made.LASHES, lid, both_sides([lashes])),
        Part("shut_lids", made.LASHES, ("shut_lids",), both_sides([shut_lid()])),
        *pair("brow", made.BLUE_HAIR, head, [brow], right_material=made.RED_HAIR),
    ]
    return [part.placed(ON_HEAD) for part in listed]


def face() -> Patch:
    # Most of the columns go where he is looked at.
    half = (0, 9, 18, 28, 38, 49, 61, 75, 92, 120, 150)
    angles = (*half, 180, *(-angle for angle in half[:0:-1]))
    heights = (
        *ramp((0.12, 0.06, 0.015, -0.02, -0.055), 9),
        *ramp((-0.07, -0.103, -0.131), 7),
        -0.137,
    )
    rows = [[modelled(SKULL.point(angle, z)) for angle in angles] for z in heights]
    return Patch.of(rows, closed=True).tinted(complexion)


def modelled(point: Vec3) -> Vec3:
    """Lips, and the hollow between them and the chin."""
    relief = 0.003 * exp(-(((point.z + 0.089) / 0.012) ** 2)) - 0.0012 * exp(
        -(((point.z + 0.11) / 0.008) ** 2)
    )
    return point + FRONT * (relief * smoothstep(0.04, 0, abs(point.x)) * (point.y < -0.06))


def complexion(point: Vec3) -> Vec3:
    under_fringe = smoothstep(-0.03, 0.03, point.z) * 0.9
    beside_locks = smoothstep(-0.075, -0.01, point.y) * 0.9
    return WHITE + (SKIN_SHADOW - WHITE) * max(under_fringe, beside_locks)


def neck() -> Patch:
    return NECK.skin(10).tinted(lambda _: SKIN_SHADOW).shaded((0.5, 0.8, 1))


def ear() -> Patch:
    dish = lathe([(0, -0.001), (0.55, 0), (0.75, 0.005), (1, 0.004), (0.9, -0.01)], 8)
    shell = dish.shaded((0.6, 0.65, 1, 1, 0.6)).placed(at((0, 0, 0), (0.012, 0.024, 1)))
    return shell.placed(between((0.1, 0.002, -0.036), (0, 0.04, -0.02), UP)).tinted(
        lambda _: SKIN_SHADOW * 1.35
    )


def half_nose() -> Patch:
    """Two halves meet in a crisp ridge, as on a carved figure."""
    # (z, half width, how far it stands out)
    profile = ((-0.026, 0.005, -0.0005), (-0.046, 0.008, 0.0026), (-0.06, 0.0095, 0.009),
               (-0.064, 0.008, 0.009), (-0.071, 0.003, -0.0004))  # fmt: skip
    rows = [
        [
            SKULL.front(0, z, out),
            SKULL.front(wide * 0.4, z, out * 0.6),
            SKULL.front(wide, z, -0.0005),
        ]
        for z, wide, out in profile
    ]
    return Patch.of(rows).tinted(lambda p: WHITE if p.z > -0.062 else SKIN_SHADOW * 1.25)


def eye_white() -> Patch:
    upper, lower = traced(UPPER_LID, 9), traced(LOWER_LID, 9)
    rows = [
        [
            painted(high + (low - high) * down, WHITE_COAT)
            for high, low in zip(upper, lower, strict=True)
        ]
        for down in (0, 0.5, 1)
    ]
    return Patch.of(rows).shaded((0.45, 1, 1))


def shut_lid() -> Patch:
    lashes = stroke(SHUT_LINE, (0.0005, 0.0018, 0.0022, 0.002, 0), TOP_COAT)
    return lashes.placed(at((0, LID_DEPTH / HEAD_SIZE, 0)))


def iris() -> Patch:
    """Dark under the lid and at the rim, and bright where the light comes through."""
    shape = disc(IRIS_CENTRE, IRIS_SIZE, IRIS_COAT, rings=(0, 0.78, 1)).shaded((1, 1, 0.2))
    return shape.tinted(lambda p: WHITE * (1 - 0.8 * smoothstep(-0.008, 0.004, p.z - EYE_LEVEL)))


def catchlights() -> list[Patch]:
    # Not mirrored: both eyes see the same moon.
    x, z = IRIS_CENTRE
    return [disc((side * x - 0.005, z - 0.003), (0.0022, 0.0022), TOP_COAT) for side in (1, -1)]


def disc(
    centre: tuple[float, float],
    size: tuple[float, float],
    coat: float,
    rings: Sequence[float] = (0, 1),
) -> Patch:
    """An ellipse in the eye, cut off by the upper lid."""
    lid = traced(UPPER_LID, 17)

    def spot(ring: float, angle: float) -> Vec3:
        x, z = centre[0] + size[0] * ring * cos(angle), centre[1] + size[1] * ring * sin(angle)
        ceiling = min(lid, key=lambda point: abs(point.x - abs(x))).z
        return painted(Vec3(x, 0, min(z, ceiling)), coat)

    return Patch.of([[spot(ring, tau * i / 12) for i in range(12)] for ring in rings], closed=True)


def stroke(line: Line, widths: Sequence[float], coat: float) -> Patch:
    """A brush line, left to right; `widths` is a ramp of half-widths."""
    points = traced(line, 2 * len(line) - 1)
    spread = [Vec3(0, 0, width) for width in ramp(widths, len(points))]
    edges = [
        [painted(point + up * side, coat) for point, up in zip(points, spread, strict=True)]
        for side in (1, -1)
    ]
    return Patch.of(edges)


def traced(line: Line, count: int) -> list[Vec3]:
    return curve([(x, 0, z) for x, z in line], count)


def painted(point: Vec3, coat: float) -> Vec3:
    return modelled(SKULL.front(point.x, EYE_LEVEL + point.z, coat))
