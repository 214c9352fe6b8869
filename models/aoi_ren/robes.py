"""The robes, from the collar to the hem."""

from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import ON_UPPER_ARM, SASH_TAIL, TORSO, WAIST, pair
from models.form import Form, Ring
from models.mesh import Part
from models.patch import Patch, Vec3, both_sides, ramp
from models.shapes import FRONT, RIBBON, at, curve, raised, ribbon, slab, sphere, sweep

SLEEVE = Form(
    Ring(0.045, 0, 0),
    Ring(0.03, 0.036, 0.046),
    Ring(-0.02, 0.052, 0.064),
    Ring(-0.11, 0.054, 0.068, y=0.004),
    Ring(-0.21, 0.06, 0.08, y=0.008),
    Ring(-0.3, 0.066, 0.094, y=0.006),
)
SKIRT = Form(
    Ring(1.09, 0.122, 0.092),
    Ring(1.02, 0.158, 0.114),
    Ring(0.9, 0.196, 0.136),
    Ring(0.76, 0.232, 0.152),
    Ring(0.6, 0.268, 0.166),
    squareness=2.6,
)
TROUSER_LEG = Form(
    Ring(1.06, 0.06, 0.07, x=0.045),
    Ring(0.92, 0.092, 0.104, x=0.078),
    Ring(0.74, 0.108, 0.118, x=0.106),
    Ring(0.58, 0.116, 0.122, x=0.131, y=-0.004),
    Ring(0.49, 0.108, 0.112, x=0.143, y=-0.006),
    Ring(0.44, 0.078, 0.082, x=0.146, y=-0.006),
    Ring(0.425, 0.04, 0.044, x=0.146, y=-0.006),
)
KNOT = Vec3(0, -0.112, WAIST - 0.012)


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
            panel(38, 128, hem=(0.74, 0.68, 0.7), lift=0.012),
        ),
        *pair("hip_panel_hem", made.BLUE_SILK, ["side_cloth"], [hem_band()], made.RED_SILK),
        Part("skirt_panels", made.OUTER_ROBE, hips, skirt_panels()),
        *pair("hakama", made.HAKAMA, ["leg"], [trouser_leg()]),
    ]


def outer_robe() -> Patch:
    def gathers(angle: float, z: float) -> float:
        return 0.004 * cos(radians(angle * 12)) * (1.15 < z < 1.25)

    return TORSO.skin(24, lift=gathers).shaded((0.5, 0.8, 1, 1, 1, 0.9, 0.6, 0.4))


def inner_robe() -> list[Patch]:
    """The pale panel between the lapels, and its collar, crossed left over right."""
    bib = TORSO.panel(ramp((-32, 32), 5), [1.44], [1.15], [0.003], rows=7).shaded((0.3, 0.6, 0.6))
    over = TORSO.path(((42, 1.44, 0.007), (17, 1.385, 0.009), (-16, 1.315, 0.009)), 6)
    under = TORSO.path(((-42, 1.44, 0.005), (-17, 1.385, 0.005), (10, 1.33, 0.003)), 6)
    collars = [sweep(path, [0.014], [0.003], RIBBON, TORSO.outward) for path in (over, under)]
    return [collars[0], collars[1].shaded([0.8]), bib]


def lapel() -> Patch:
    way = (
        (80, 1.443, 0.006),
        (42, 1.405, 0.012),
        (32, 1.34, 0.017),
        (26, 1.25, 0.018),
        (20, 1.15, 0.008),
    )
    band = sweep(TORSO.path(way, 10), (0.018, 0.021, 0.016), [0.005], RIBBON, TORSO.outward)
    return band.shaded((0.6, 1, 1, 0.7))


def waist_wrap() -> list[Patch]:
    def turn(top: float, bottom: float, lift: float, tilt: float) -> Patch:
        band = TORSO.skin(
            20, ramp((top, bottom), 3), lambda _, z: lift + 0.003 * (bottom < z < top)
        )
        tilted = band.bent(lambda point: point + Vec3(0, 0, point.x * tilt))
        return raised(tilted.shaded((1, 1, 0.7)), 0.012)

    knot = sphere(1, 8).placed(at(KNOT, (0.021, 0.016, 0.023)))
    loop = curve([KNOT, KNOT + Vec3(0.035, -0.002, 0.012), KNOT + Vec3(0.068, 0.012, 0.004)], 5)
    bow = sweep(loop, (0.008, 0.018, 0.021, 0.012), (0.006, 0.01, 0.006), RIBBON, FRONT)
    return [
        turn(WAIST + 0.052, WAIST + 0.008, 0.012, 0.05).shaded([0.8]),
        turn(WAIST + 0.016, WAIST - 0.026, 0.017, -0.06),
        turn(WAIST - 0.016, WAIST - 0.052, 0.013, 0.03).shaded([0.7]),
        knot,
        *both_sides([bow.shaded((0.4, 1, 1))]),
    ]


def sash() -> list[Patch]:
    way = [KNOT + Vec3(0.006, 0.002, -0.01), (0.026, -0.138, 1.0), (0.042, -0.162, 0.86),
           (0.066, -0.182, 0.72), (0.082, -0.196, 0.6)]  # fmt: skip
    tail = ribbon(curve(way, 11), (0.012, 0.024, 0.029, 0.031), FRONT, twist=(0, -12, 14, -8))
    return [tail.shaded((0.5, 1, 1, 1))]


def sleeve() -> list[Patch]:
    def folds(angle: float, z: float) -> float:
        return 0.004 * sin(radians(angle * 5) + z * 14) * (z < -0.05)

    cloth = SLEEVE.skin(15, lift=folds).shaded((1, 1, 0.6, 0.9, 1))
    opening = Patch.of([cloth.points[-1], [Vec3(0, 0, -0.2)] * 15], closed=True).shaded([0.3])
    return [patch.placed(ON_UPPER_ARM) for patch in (cloth, opening)]


def sleeve_cuff() -> Patch:
    """The inner robe, showing at the end of the sleeve."""
    edge = SLEEVE.skin(15, (-0.29, -0.312), lambda angle, z: -0.005)
    return raised(edge, 0.004).shaded([0.7]).placed(ON_UPPER_ARM)


def skirt_panels() -> list[Patch]:
    front = panel(-40, 40, hem=(0.72, 0.66, 0.72), lift=0)
    back = panel(122, 238, hem=(0.66, 0.6, 0.66), lift=0)
    return [*front, *back]


def panel(start: float, end: float, hem: tuple[float, ...], lift: float) -> list[Patch]:
    """A pleated length of cloth that hangs from under the waist wrap."""
    cloth = SKIRT.panel(ramp((start, end), 9), [1.08], hem, (0, lift, lift, lift), rows=5)
    return slab(cloth.pleated(0.012).shaded((0.45, 0.9, 1, 1, 1)), 0.006)


def hem_band() -> Patch:
    hem = (0.74, 0.68, 0.7)
    band = SKIRT.panel(ramp((38, 128), 9), [z + 0.018 for z in hem], hem, [0.015], rows=2)
    return band.pleated(0.012, start=0.95)


def trouser_leg() -> Patch:
    cloth = TROUSER_LEG.skin(18).pleated(0.016, start=0.4)
    return cloth.shaded((0.3, 0.4, 0.6, 1, 1, 0.7, 0.4))
