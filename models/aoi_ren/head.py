"""Head and neck, modelled about the head's centre. Features lie on the face like paint."""

from collections.abc import Sequence
from math import exp

from models.aoi_ren import materials as made
from models.aoi_ren.rig import EYE_LEVEL, ON_HEAD
from models.geometry.form import Form, Ring
from models.geometry.mesh import Part
from models.geometry.patch import WHITE, Patch, Vec3, both_sides, ramp
from models.geometry.shapes import FRONT, LEFT, UP, curve, mm, smoothstep, tube

# Lines on the face are in millimetres: (towards his left, above the eyes' level).
Line = Sequence[tuple[float, float]]

SKULL = Form(
    Ring(0.12, 0, 0),
    Ring(0.1, 0.06, 0.066),
    Ring(0.06, 0.093, 0.098),
    Ring(0.02, 0.102, 0.106),
    Ring(-0.02, 0.1, 0.104),
    Ring(-0.052, 0.091, 0.098, y=-0.005),
    Ring(-0.082, 0.076, 0.084, y=-0.016),
    Ring(-0.106, 0.054, 0.064, y=-0.031),
    Ring(-0.131, 0.022, 0.034, y=-0.056),
    squareness=2.45,
)
# The skull is cut off along the jaw: degrees round from the chin, and the height there.
JAW = {
    **{0: -0.13, 4: -0.13, 10: -0.1298, 18: -0.129, 28: -0.1275, 39: -0.124, 51: -0.117},
    **{64: -0.107, 78: -0.094, 92: -0.08, 108: -0.052, 140: -0.052, 180: -0.052},
}
NECK = Form(
    Ring(-0.04, 0.04, 0.046, y=0.004),
    Ring(-0.115, 0.035, 0.035, y=0.002),
    Ring(-0.2, 0.046, 0.05, y=0.026),
)
# What makes his profile: (height, half-height, half-width, how far it stands out).
MUZZLE = (-0.078, 0.028, 0.066, 0.006)
UPPER_LIP = (-0.0835, 0.004, 0.028, 0.0026)
LOWER_LIP = (-0.094, 0.005, 0.024, 0.0034)
CHIN_HOLLOW = (-0.104, 0.006, 0.026, -0.0012)
CHIN = (-0.122, 0.014, 0.05, 0.0055)
# Rows start where the hair no longer hides them.
FACE_LEVELS = (0.08, 0.05, 0.015, -0.005, -0.024, -0.042)
JAW_LEVELS = (-0.056, -0.072, -0.083, -0.0885, -0.094, -0.103, -0.112, -0.122, -0.128, -0.13)
# Down the nose: (height, half-width, how far it stands out).
NOSE = (
    (-0.016, 0.006, -0.0005),
    (-0.036, 0.007, 0.003),
    (-0.052, 0.009, 0.008),
    (-0.0605, 0.009, 0.0115),
    (-0.064, 0.0075, 0.009),
    (-0.0705, 0.003, -0.0004),
)
EAR = mm((96, -8, -24), (103, 1, -13), (108, 13, -21), (105, 12, -41), (96, 2, -56), (89, -6, -57))
EAR_HOLE = Vec3(0.094, -0.003, -0.039)
MOUTH: Line = ((-20, -67), (-8, -64.6), (0, -65), (9, -64.4), (20, -65.6))
UNDER_THE_LIP: Line = ((-7, -73.6), (0, -74.8), (7, -73.4))
SKIN_SHADOW = Vec3(0.7, 0.53, 0.53)
UNDER_HAIR = 0.008  # How far the crown is sunk, so that it never shows between the locks.
COAT = 0.0005  # How far each coat of paint stands off the one under it.


def parts() -> list[Part]:
    head = ("head",)
    listed = [
        Part("head", made.SKIN, head, [face(), *both_sides(ear()), lip_shadow()]),
        Part("nose", made.SKIN, head, both_sides([half_nose()])),
        Part("mouth", made.LIPS, head, [stroke(MOUTH, (0.3, 1.1, 0.7, 1.1, 0.9, 0.3), coat=2)]),
        Part("neck", made.SKIN, ("chest",), [neck()]),
    ]
    return [part.placed(ON_HEAD) for part in listed]


def face() -> Patch:
    """Its lower rows follow the jaw up to the ear. The last two are the shade under the jaw."""
    columns = [*JAW.items(), *((-angle, z) for angle, z in list(JAW.items())[-2:0:-1])]
    cheek, chin = FACE_LEVELS[-1], JAW_LEVELS[-1]
    rows = [
        [SKULL.point(angle, z, -UNDER_HAIR * (z > 0.04)) for angle, _ in columns]
        for z in FACE_LEVELS
    ]
    for z in JAW_LEVELS:
        down = (z - cheek) / (chin - cheek)
        rows.append([SKULL.point(angle, cheek + (jaw - cheek) * down) for angle, jaw in columns])
    skin = Patch.of(rows, closed=True).bent(modelled).tinted(complexion)
    edge = skin.points[-1]
    throat = [NECK.point(angle, jaw * 0.8 - 0.016, -0.004) for angle, jaw in columns]
    rounded = [a + (b - a) * 0.12 - UP * 0.003 for a, b in zip(edge, throat, strict=True)]
    shades = [[SKIN_SHADOW * shade] * len(edge) for shade in (0.85, 0.45)]
    return Patch([*skin.points, rounded, throat], skin.tints + shades, closed=True)


def modelled(point: Vec3) -> Vec3:
    if point.y > -0.06 or point.z > -0.03:
        return point
    out = sum(
        stands * exp(-(((point.z - z) / tall) ** 2)) * smoothstep(wide, 0, abs(point.x))
        for z, tall, wide, stands in (MUZZLE, UPPER_LIP, LOWER_LIP, CHIN_HOLLOW, CHIN)
    )
    return point + FRONT * out


def complexion(point: Vec3) -> Vec3:
    under_fringe = smoothstep(-0.046, -0.012, point.z)
    under_cheekbone = smoothstep(-0.085, -0.045, point.y) * 0.85
    return WHITE + (SKIN_SHADOW - WHITE) * max(under_fringe, under_cheekbone)


def lip_shadow() -> Patch:
    return stroke(UNDER_THE_LIP, (0, 1.3, 0), coat=2).tinted(lambda _: SKIN_SHADOW * 1.05)


def neck() -> Patch:
    return NECK.skin(10).tinted(lambda _: SKIN_SHADOW).shaded((0.35, 0.5, 0.7))


def ear() -> list[Patch]:
    rim = curve(EAR, 8)
    hollow = Patch.of([rim, [EAR_HOLE] * len(rim)]).shaded((0.7, 0.22))
    inner = [point + (EAR_HOLE - point) * 0.5 + LEFT * 0.001 for point in rim[1:-1]]
    ridge = tube(inner, (0, 0.002, 0.002, 0), 4, LEFT).shaded([0.8])
    shell = tube(rim, (0.002, 0.0036, 0.0034, 0.003, 0.004), 5, LEFT)
    return [
        patch.tinted(lambda _: SKIN_SHADOW * 1.3)
        for patch in (shell, ridge, hollow, hollow.turned_over())
    ]


def half_nose() -> Patch:
    """Two halves meet in a crisp ridge, as on a carved figure."""
    rows = [
        [
            modelled(SKULL.front(x, z, lift))
            for x, lift in ((0, out), (wide * 0.4, out * 0.5), (wide, -COAT))
        ]
        for z, wide, out in NOSE
    ]
    return Patch.of(rows).tinted(
        lambda point: complexion(point) if point.z > -0.062 else SKIN_SHADOW * 1.1
    )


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
