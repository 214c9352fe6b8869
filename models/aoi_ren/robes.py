"""The robes, from the collar to the hem."""

from math import cos, radians, sin
from typing import NamedTuple

from models.aoi_ren import materials as made
from models.aoi_ren.rig import ON_UPPER_ARM, SASH_TAIL, TORSO, WAIST, pair
from models.form import Form, Ring
from models.mesh import Part
from models.patch import Patch, Vec3, both_sides, ramp
from models.shapes import (
    FRONT,
    RIBBON,
    UP,
    Point,
    curve,
    raised,
    ribbon,
    slab,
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
SKIRT = Form(
    Ring(1.09, 0.116, 0.082, y=-0.004),
    Ring(1.03, 0.136, 0.098),
    Ring(0.92, 0.168, 0.12),
    Ring(0.76, 0.218, 0.144),
    Ring(0.6, 0.272, 0.164),
    squareness=2.6,
)
TROUSER_LEG = Form(
    Ring(1.05, 0.05, 0.06, x=0.04),
    Ring(0.92, 0.068, 0.084, x=0.066),
    Ring(0.74, 0.09, 0.102, x=0.104),
    Ring(0.58, 0.105, 0.114, x=0.139, y=-0.004),
    Ring(0.47, 0.108, 0.116, x=0.16, y=-0.004),
    Ring(0.415, 0.082, 0.09, x=0.162, y=-0.002),
    Ring(0.385, 0.052, 0.056, x=0.16),
)


class Panel(NamedTuple):
    """A pleated length of cloth that hangs from under the waist wrap."""

    angles: tuple[float, float]
    hem: tuple[float, float, float]  # Its height at either end and in the middle.
    lift: float
    band: float  # The width of the stripe above the hem.


FRONT_PANEL = Panel((-42, 42), (0.66, 0.61, 0.66), 0, 0.005)
BACK_PANEL = Panel((120, 240), (0.63, 0.6, 0.63), 0, 0.005)
HIP_PANEL = Panel((36, 128), (0.75, 0.66, 0.69), 0.018, 0.016)
PLEAT = 0.015
KNOT = Vec3(0, -0.121, WAIST - 0.012)


def parts() -> list[Part]:
    chest, hips = ("chest",), ("hips",)
    return [
        *pair("lapel", made.BLUE_SILK, chest, [lapel()], made.RED_SILK),
        Part("inner_robe", made.LINEN, chest, inner_robe()),
        Part("waist_wrap", made.LINEN, hips, waist_wrap()),
        *pair("sash", made.BLUE_SILK, SASH_TAIL, sash(), made.RED_SILK),
        Part("outer_robe", made.OUTER_ROBE, chest, [outer_robe()]),
        *pair("sleeve", made.OUTER_ROBE, ["shoulder"], sleeve()),
        *pair("sleeve_cuff", made.LINEN, ["shoulder"], [sleeve_cuff()]),
        *pair(
            "hip_panel",
            made.SKIRT,
            ["side_cloth"],
            pleated(HIP_PANEL),
        ),
        *pair(
            "hip_panel_hem", made.BLUE_SILK, ["side_cloth"], [hem_band(HIP_PANEL)], made.RED_SILK
        ),
        Part("skirt_hems", made.WRAPS, hips, [hem_band(FRONT_PANEL), hem_band(BACK_PANEL)]),
        Part("skirt_panels", made.OUTER_ROBE, hips, [*pleated(FRONT_PANEL), *pleated(BACK_PANEL)]),
        *pair("hakama", made.HAKAMA, ["leg"], [trouser_leg()]),
    ]


def outer_robe() -> Patch:
    def gathers(angle: float, z: float) -> float:
        return 0.004 * cos(radians(angle * 12)) * (1.15 < z < 1.25)

    return TORSO.skin(24, lift=gathers).shaded((0.5, 0.8, 1, 1, 1, 0.9, 0.6, 0.4))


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
    way = (
        (178, 1.43, 0.004),
        (110, 1.428, 0.006),
        (52, 1.412, 0.01),
        (36, 1.365, 0.011),
        (25, 1.315, 0.008),
        (16, 1.26, 0.001),
    )
    band = sweep(TORSO.path(way, 15), (0.014, 0.016, 0.021, 0.022), [0.003], RIBBON, TORSO.outward)
    return band.shaded((0.4, 1, 1, 0.6), around=(0.9, 1, 0.9, 0.2, 0.2, 0.2))


def waist_wrap() -> list[Patch]:
    def turn(top: float, bottom: float, lift: float, tilt: float) -> Patch:
        band = TORSO.skin(
            20, ramp((top, bottom), 3), lambda _, z: lift + 0.003 * (bottom < z < top)
        )
        tilted = band.bent(lambda point: point + Vec3(0, 0, point.x * tilt))
        return raised(tilted.shaded((1, 0.95, 0.6)), 0.012, edge_shade=0.3)

    hitch = curve(
        [
            KNOT + Vec3(-0.004, 0.008, 0.021),
            KNOT + FRONT * 0.008,
            KNOT + Vec3(0.004, 0.008, -0.021),
        ],
        5,
    )
    knot = sweep(hitch, [0.013], [0.006], RIBBON).shaded((0.6, 1, 1, 0.6))
    loop = curve([KNOT, KNOT + Vec3(0.03, -0.004, 0.002), KNOT + Vec3(0.058, 0.003, -0.002)], 4)
    bow = sweep(loop, (0.009, 0.018, 0.021), (0.005, 0.007, 0.004), RIBBON)
    return [
        turn(WAIST + 0.052, WAIST - 0.004, 0.019, 0.03).shaded([0.85]),
        turn(WAIST + 0.016, WAIST - 0.026, 0.026, -0.07).shaded([0.72]),
        turn(WAIST - 0.004, WAIST - 0.046, 0.018, 0.03).shaded([0.7]),
        knot,
        *both_sides([bow.shaded((0.1, 0.3, 1, 1, 1, 0.5))]),
    ]


def sash() -> list[Patch]:
    way: list[Point] = [KNOT + Vec3(0.006, 0.002, -0.01), (0.026, -0.138, 1.0), (0.042, -0.162, 0.86),
           (0.064, -0.176, 0.75), (0.074, -0.188, 0.65)]  # fmt: skip
    tail = ribbon(curve(way, 11), (0.011, 0.02, 0.024, 0.026), FRONT, twist=(0, -20, 24, -16))
    return [tail.shaded((0.5, 1, 1, 1))]


def folds(angle: float, z: float) -> float:
    return 0.007 * sin(radians(angle * 4) + z * 22) * (z < -0.05)


def drooping(point: Vec3) -> Vec3:
    """A wide sleeve hangs lower behind the elbow than in front of it."""
    return point - UP * (0.5 * point.y * smoothstep(-0.15, -0.3, point.z))


def sleeve() -> list[Patch]:
    cloth = SLEEVE.skin(15, lift=folds).shaded(
        (1, 1, 0.4, 0.5, 1, 1, 1), around=(0.7, 1, 1, 1, 0.5, 0.4, 0.7)
    )
    opening = Patch.of([cloth.points[-1], [Vec3(0, 0, -0.2)] * 15], closed=True).shaded([0.3])
    return [patch.bent(drooping).placed(ON_UPPER_ARM) for patch in (cloth, opening)]


def sleeve_cuff() -> Patch:
    """The inner robe, showing at the end of the sleeve."""
    edge = SLEEVE.skin(15, (-0.296, -0.314), lambda angle, z: folds(angle, z) - 0.004)
    return raised(edge, 0.004).shaded([0.5]).bent(drooping).placed(ON_UPPER_ARM)


def pleated(panel: Panel) -> list[Patch]:
    lifts = (-0.004, panel.lift * 0.8, panel.lift, panel.lift)
    cloth = SKIRT.panel(ramp(panel.angles, 9), [1.085], panel.hem, lifts, rows=5)
    return slab(cloth.pleated(PLEAT, start=0.2).shaded((0.35, 0.9, 1, 1, 1)), 0.006)


def hem_band(panel: Panel) -> Patch:
    top, bottom = ([z + rise for z in panel.hem] for rise in (0.012 + panel.band, 0.012))
    band = SKIRT.panel(ramp(panel.angles, 9), top, bottom, [panel.lift + 0.002], rows=2)
    return band.pleated(PLEAT, start=0.97).shaded([0.8])


def trouser_leg() -> Patch:
    """It flares to below the knee, and is gathered there into the leg wrap."""
    cloth = TROUSER_LEG.skin(18).pleated(0.018, start=0.6)
    return cloth.shaded((0.25, 0.3, 0.45, 1, 1, 0.7, 0.3))
