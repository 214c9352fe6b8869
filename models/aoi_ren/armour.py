"""Plates: each overlaps the one below it, like roof tiles."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from panda3d.core import LMatrix4f

from models.aoi_ren import materials
from models.aoi_ren.limbs import CALF, FOREARM, PALM
from models.aoi_ren.rig import (
    BELOW_THE_PORTRAIT,
    ON_FOREARM,
    ON_HAND,
    ON_SHIN,
    ON_UPPER_ARM,
    TORSO,
    pair,
    roughly,
)
from models.figure.part import Part
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3, both_sides, ramp
from models.geometry.plates import ridged, rimmed
from models.geometry.shapes import FRONT, at, circle, raised, slab, sphere, sweep

SHOULDER_CAP = Form(
    Ring(0.062, 0.006, 0.04, x=-0.02),
    Ring(0.03, 0.046, 0.068, x=-0.002),
    Ring(-0.01, 0.07, 0.08),
    Ring(-0.06, 0.078, 0.084),
    Ring(-0.18, 0.086, 0.092, y=0.004),
    squareness=2.8,
)
SHOULDER_TIERS = (-0.008, -0.048, -0.088)  # Where each plate starts, as do the lames.
LAMES = (1.24, 1.198, 1.156)
# The breastplate's rows: (degrees to either side, height in the middle, rise towards the side).
SHIELD = ((32, 1.3, 0.02), (32, 1.27, 0.024), (32, 1.226, 0.03))
KNEE_LAMES = ((-0.04, 66, 0.027), (-0.076, 58, 0.022))  # (top, degrees to either side, lift)
BRACER_STRAPS, SHIN_STRAPS = (-0.12, -0.18), (-0.175, -0.275)


def parts(fine: bool = False) -> list[Part]:
    plates = chest_plate()
    shoulders = [
        *pair("shoulder_guard", materials.STEEL, ["shoulder"], shoulder_guard(fine)),
        *pair(
            "shoulder_lacing",
            materials.BLUE_SILK,
            ["shoulder"],
            shoulder_lacing(fine),
            materials.RED_SILK,
        ),
    ]
    chest = [
        Part("chest_plate", materials.STEEL, ("chest",), plates[:-2]),
        Part("belly_plates", materials.STEEL, ("spine",), plates[-2:]),
        *([Part("rivets", materials.BRASS, ("chest",), both_sides([rivet()]))] if fine else ()),
        *pair("crest", materials.BLUE_SILK, ["chest"], [crest()], materials.RED_SILK),
    ]
    lower = [
        *pair("hand_plate", materials.STEEL, ["wrist"], [hand_plate()]),
        *pair("bracer", materials.STEEL, ["elbow"], bracer(fine)),
        *pair(
            "bracer_straps",
            materials.LEATHER,
            ["elbow"],
            straps(FOREARM, BRACER_STRAPS, ON_FOREARM),
        ),
        *pair("shin_guard", materials.STEEL, ["knee"], shin_guard(fine)),
        *pair("shin_straps", materials.LEATHER, ["knee"], straps(CALF, SHIN_STRAPS, ON_SHIN)),
    ]
    return [
        *(replace(part, exact=fine) for part in shoulders),
        *chest,
        *roughly(BELOW_THE_PORTRAIT, lower),
    ]


def shoulder_guard(fine: bool = True) -> list[Patch]:
    across = ramp((-1, 1), 23 if fine else 8)
    hem = [-0.028 + 0.04 * abs(x) ** 1.7 for x in across]
    cap = rimmed(
        SHOULDER_CAP, [90 + 98 * x for x in across], [0.061], hem, (0, 0.016), 4 + 4 * fine
    )
    plates = [raised(cap, 0.007)]
    for tier, top in enumerate(SHOULDER_TIERS):
        hem = [top - 0.061 + 0.018 * x * x for x in across]
        plate = rimmed(
            SHOULDER_CAP, [90 + (76 - 7 * tier) * x for x in across], [top], hem, (0.002, 0.02)
        )
        plates += slab(plate, 0.005, lining_shade=0.2) if fine else [plate]
    if not fine:  # From afar, only the lowest plate shows its underside.
        plates.append(plate.turned_over().shaded([0.2]))
    return [plate.placed(ON_UPPER_ARM) for plate in plates]


def shoulder_lacing(fine: bool = False) -> list[Patch]:
    """Cords that come out of each plate and go back into it."""
    cords = []
    for top, angle in product(SHOULDER_TIERS, (42, 51, 129, 138)):
        if fine:
            way = [
                (angle, top - down, lift)
                for down, lift in ((0.01, 0.002), (0.026, 0.014), (0.04, 0.012))
            ]
            cords.append(
                sweep(SHOULDER_CAP.path(way, 5), [0.0036], [0.002], circle(4), SHOULDER_CAP.outward)
            )
        else:
            edges = angle - 2.4, angle + 2.4
            cords.append(SHOULDER_CAP.panel(edges, [top - 0.012], [top - 0.04], (0.009, 0.02), 2))
    return [cord.placed(ON_UPPER_ARM) for cord in cords]


def chest_plate() -> list[Patch]:
    """A keeled shield with a bright rim, over lames that point down towards the knot."""
    plates = [shield(1, lift=0.014), shield(0.87, lift=0.0152).shaded((0.55, 0.42, 0.3))]
    for top in LAMES:
        upper, lower = (top + 0.026, top, top + 0.026), (top - 0.02, top - 0.046, top - 0.02)
        plates.append(rimmed(TORSO, ridged(0, 26, 2), upper, lower, (0.001, 0.008)))
    return [raised(plate.bent(keeled), 0.008, edge_shade=0.5) for plate in plates]


def shield(size: float, lift: float) -> Patch:
    across = (-1, -0.66, -0.33, 0, 0, 0.33, 0.66, 1)
    rim = 0.06 * (1 - size)
    rows = [
        [TORSO.point(spread * size * x, z + rise * abs(x) + rim * inward, lift) for x in across]
        for (spread, z, rise), inward in zip(SHIELD, (-1, 0, 1), strict=True)
    ]
    return Patch.of(rows)


def rivet() -> Patch:
    head = keeled(TORSO.point(16, 1.294, 0.0145))
    return sphere(0.0045, 5).placed(at(head))


def crest() -> Patch:
    """Half of a split diamond."""
    top, bottom = (keeled(TORSO.front(0, z, 0.017)) for z in (1.286, 1.244))
    middle = [keeled(TORSO.front(x, 1.268, 0.017)) for x in (0, 0.018)]
    return Patch.of([[top, top], middle, [bottom, bottom]])


def keeled(point: Vec3) -> Vec3:
    nearness = max(1 - abs(point.x) / 0.1, 0) * (point.y < 0)
    return point + FRONT * 0.011 * nearness


def bracer(fine: bool = True) -> list[Patch]:
    splints = splinted(FOREARM, centre=66, spread=100, top=-0.082, bottom=-0.215, fine=fine)
    return [splint.placed(ON_FOREARM) for splint in splints]


def hand_plate() -> Patch:
    """It runs out to a point over the knuckles."""
    plate = rimmed(PALM, ridged(90, 50, 2), [-0.008], (-0.062, -0.098, -0.062), (0.003, 0.007))
    return raised(plate, 0.004).placed(ON_HAND)


def shin_guard(fine: bool = True) -> list[Patch]:
    splints = splinted(CALF, centre=0, spread=66, top=-0.1, bottom=-0.335, fine=fine)
    return [plate.placed(ON_SHIN) for plate in (*knee_plates(), *splints)]


def knee_plates() -> list[Patch]:
    """Two lames that lap from under the hakama over the splints."""
    plates = []
    for top, spread, lift in KNEE_LAMES:
        hem = (top - 0.035, top - 0.07, top - 0.035)
        plates.append(raised(rimmed(CALF, ridged(0, spread, 2), [top], hem, (0.014, lift)), 0.008))
    return plates


def splinted(
    limb: Form, centre: float, spread: float, top: float, bottom: float, fine: bool = True
) -> list[Patch]:
    """A keeled and pointed plate in a bright frame, that laps over a shorter one on either side."""

    def keeled_plate(share: float, inset: float, lift: float) -> Patch:
        point = [bottom + inset + rise for rise in (0.012, -0.003, -0.02, -0.02, -0.003, 0.012)]
        return limb.panel(ridged(centre, spread * share, 2), [top - inset], point, [lift], rows=4)

    frame = raised(keeled_plate(0.54, 0, 0.012), 0.007)
    field = keeled_plate(0.42, 0.009, 0.0135).shaded((0.2, 0.62, 0.4), (0.5, 0.8, 1, 1, 0.8, 0.5))
    sides = [ridged(centre + spread * side, spread * 0.28, 1) for side in (-0.72, 0.72)]
    wings = [rimmed(limb, side, [top], [bottom + 0.026], (0.006, 0.006), 3) for side in sides]
    return [field, frame, *(raised(wing, 0.006) if fine else wing for wing in wings)]


def straps(limb: Form, heights: Sequence[float], place: LMatrix4f) -> list[Patch]:
    """They bind the side plates, and pass under the middle one."""

    def snug(angle: float, z: float) -> float:
        return 0.003 if 150 < angle < 270 else 0.008

    bands = [limb.skin(10, (z + 0.005, z - 0.005), snug) for z in heights]
    return [band.placed(place) for band in bands]
