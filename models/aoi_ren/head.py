"""Head and neck, modelled about the head's centre. Features lie on the face like paint."""

from collections.abc import Sequence
from math import exp

from models.aoi_ren import materials as made
from models.aoi_ren.rig import EYE_LEVEL, ON_HEAD
from models.form import Form, Ring
from models.mesh import Part
from models.patch import WHITE, Patch, Vec3, both_sides, ramp
from models.shapes import FRONT, LEFT, UP, curve, mm, smoothstep, tube

# Lines on the face are in millimetres: (towards his left, above the eyes' level).
Line = Sequence[tuple[float, float]]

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
# Down the nose: (height, half-width, how far it stands out).
NOSE = (
    (-0.026, 0.005, -0.0005),
    (-0.046, 0.008, 0.0026),
    (-0.06, 0.0095, 0.009),
    (-0.064, 0.008, 0.009),
    (-0.071, 0.003, -0.0004),
)
EAR = mm((96, -8, -24), (103, 1, -13), (108, 13, -21), (105, 12, -41), (96, 2, -56), (89, -6, -57))
EAR_HOLE = Vec3(0.094, -0.003, -0.039)
MOUTH: Line = ((-17, -68.8), (-7, -67.2), (0, -67.8), (8, -67.2), (18, -67.2))
LIP_LEVEL, CHIN_HOLLOW = -0.089, -0.11
SKIN_SHADOW = Vec3(0.62, 0.44, 0.46)
COAT = 0.0005  # How far each coat of paint stands off the one under it.


def parts() -> list[Part]:
    head = ("head",)
    listed = [
        Part("head", made.SKIN, head, [face(), *both_sides(ear())]),
        Part("nose", made.SKIN, head, both_sides([half_nose()])),
        Part("mouth", made.LIPS, head, [stroke(MOUTH, (0.4, 1.3, 0.9, 1.3, 0.4), coat=2)]),
        Part("neck", made.SKIN, ("chest",), [neck()]),
    ]
    return [part.placed(ON_HEAD) for part in listed]


def face() -> Patch:
    # Most of the columns and rows go where he is looked at.
    half = (0, 9, 18, 28, 38, 49, 61, 75, 92, 120, 150)
    angles = (*half, 180, *(-angle for angle in half[:0:-1]))
    upper, lower = ramp((0.12, 0.06, 0.015, -0.02, -0.055), 9), ramp((-0.07, -0.103, -0.131), 7)
    heights = (*upper, *lower, SKULL.rings[-1].z)
    rows = [[modelled(SKULL.point(angle, z)) for angle in angles] for z in heights]
    return Patch.of(rows, closed=True).tinted(complexion)


def modelled(point: Vec3) -> Vec3:
    lips = 0.0032 * exp(-(((point.z - LIP_LEVEL) / 0.012) ** 2))
    hollow = 0.0005 * exp(-(((point.z - CHIN_HOLLOW) / 0.008) ** 2))
    near_the_mouth = smoothstep(0.04, 0, abs(point.x)) * (point.y < -0.06)
    return point + FRONT * ((lips - hollow) * near_the_mouth)


def complexion(point: Vec3) -> Vec3:
    under_fringe = smoothstep(-0.03, 0.03, point.z) * 0.9
    beside_locks = smoothstep(-0.075, -0.01, point.y) * 0.9
    return WHITE + (SKIN_SHADOW - WHITE) * max(under_fringe, beside_locks)


def neck() -> Patch:
    return NECK.skin(10).tinted(lambda _: SKIN_SHADOW).shaded((0.3, 0.6, 1))


def ear() -> list[Patch]:
    rim = curve(EAR, 8)
    hollow = Patch.of([rim, [EAR_HOLE] * len(rim)]).shaded((0.9, 0.4))
    shell = tube(rim, (0.002, 0.0036, 0.0034, 0.003, 0.004), 5, LEFT)
    return [
        patch.tinted(lambda _: SKIN_SHADOW * 1.3) for patch in (shell, hollow, hollow.turned_over())
    ]


def half_nose() -> Patch:
    """Two halves meet in a crisp ridge, as on a carved figure."""
    rows = [
        [SKULL.front(x, z, lift) for x, lift in ((0, out), (wide * 0.4, out * 0.6), (wide, -COAT))]
        for z, wide, out in NOSE
    ]
    return Patch.of(rows).tinted(lambda point: WHITE if point.z > -0.062 else SKIN_SHADOW * 1.25)


def stroke(line: Line, widths: Sequence[float], coat: int) -> Patch:
    """A brush line, left to right; `widths` is a ramp of half-widths."""
    points = traced(line, 2 * len(line) - 1)
    marks = list(zip(points, ramp(widths, len(points)), strict=True))
    return Patch.of(
        [[painted(p + UP * width * side, coat) for p, width in marks] for side in (1, -1)]
    )


def traced(line: Line, count: int) -> list[Vec3]:
    return curve([(x, 0, z) for x, z in line], count)


def painted(point: Vec3, coat: int) -> Vec3:
    """Where a point of a line lies on the face."""
    return modelled(SKULL.front(point.x / 1000, EYE_LEVEL + point.z / 1000, coat * COAT))
