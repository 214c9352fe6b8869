"""Plates: each overlaps the one below it, like roof tiles."""

from collections.abc import Sequence

from panda3d.core import LMatrix4f

from models.aoi_ren import materials as made
from models.aoi_ren.limbs import CALF, FOREARM, ON_HAND, PALM
from models.aoi_ren.rig import ON_FOREARM, ON_SHIN, ON_UPPER_ARM, TORSO, pair
from models.form import Form, Ring
from models.mesh import Part
from models.patch import Patch, Vec3, both_sides, ramp
from models.shapes import FRONT, at, raised, slab, sphere

SHOULDER_CAP = Form(
    Ring(0.06, 0.004, 0.006, x=-0.004),
    Ring(0.045, 0.04, 0.052),
    Ring(0.005, 0.066, 0.076),
    Ring(-0.06, 0.07, 0.08),
    Ring(-0.18, 0.074, 0.086, y=0.004),
    squareness=2.4,
)
SHOULDER_TIERS = (-0.012, -0.052, -0.092)  # Where each plate starts, as do the lames.
LAMES = (1.272, 1.238, 1.204)
# The breastplate's rows: (degrees to either side, height in the middle, rise towards the side).
SHIELD = ((44, 1.33, 0.012), (46, 1.292, 0.006), (36, 1.238, 0.024))
WORN_EDGE = (0.45, 0.8, 1)  # Dark where the plate above shades it, bright at its rim.


def parts() -> list[Part]:
    return [
        *pair("shoulder_guard", made.STEEL, ["shoulder"], shoulder_guard()),
        *pair("shoulder_lacing", made.BLUE_SILK, ["shoulder"], shoulder_lacing(), made.RED_SILK),
        Part("chest_plate", made.STEEL, ("chest",), chest_plate()),
        Part("rivets", made.BRASS, ("chest",), both_sides([rivet()])),
        *pair("crest", made.BLUE_SILK, ["chest"], [crest()], made.RED_SILK),
        *pair("hand_plate", made.STEEL, ["wrist"], [hand_plate()]),
        *pair("bracer", made.STEEL, ["elbow"], bracer()),
        *pair("bracer_straps", made.LINEN, ["elbow"], straps(FOREARM, (-0.115, -0.2), ON_FOREARM)),
        *pair("shin_guard", made.STEEL, ["leg"], shin_guard()),
        *pair("shin_straps", made.UNDER_ROBE, ["leg"], straps(CALF, (-0.21, -0.325), ON_SHIN)),
    ]


def shoulder_guard() -> list[Patch]:
    rim = (0.01, -0.022, -0.03, -0.022, 0.01)
    cap = SHOULDER_CAP.panel(ramp((-20, 200), 11), [0.059], rim, (0, 0.004, 0.012), rows=5)
    plates = [raised(cap.shaded((0.9, 1)), 0.007)]
    for tier, top in enumerate(SHOULDER_TIERS):
        hem = (top - 0.04, top - 0.052, top - 0.056, top - 0.052, top - 0.04)
        spread = 88 - 9 * tier
        plate = SHOULDER_CAP.panel(ramp((90 - spread, 90 + spread), 9), [top], hem, (0, 0.017), 3)
        plates += slab(plate.shaded(WORN_EDGE), 0.005)
    return [plate.placed(ON_UPPER_ARM) for plate in plates]


def shoulder_lacing() -> list[Patch]:
    return [
        SHOULDER_CAP.panel(
            (angle - 2.8, angle + 2.8), [top - 0.012], [top - 0.044], (0.0065, 0.0175), 2
        ).placed(ON_UPPER_ARM)
        for top in SHOULDER_TIERS
        for angle in (38, 48, 132, 142)
    ]


def chest_plate() -> list[Patch]:
    """A keeled shield with a bright rim, over three lames that go all the way round."""
    plates = [shield(1, lift=0.019), shield(0.87, lift=0.021).shaded((0.62, 0.42, 0.3))]
    for top in LAMES:
        lame = TORSO.skin(20, (top, top - 0.038), lambda _, z: 0.004 if z in LAMES else 0.011)
        plates.append(lame.shaded((0.1, 0.6)))
    return [raised(plate.bent(keeled), 0.012, edge_shade=0.7) for plate in plates]


def shield(size: float, lift: float) -> Patch:
    across = (-1, -0.66, -0.33, 0, 0, 0.33, 0.66, 1)
    rim = 0.06 * (1 - size)
    rows = [
        [TORSO.point(spread * size * x, z + rise * abs(x) + rim * inward, lift) for x in across]
        for (spread, z, rise), inward in zip(SHIELD, (-1, 0, 1), strict=True)
    ]
    return Patch.of(rows)


def rivet() -> Patch:
    return sphere(0.0055, 6).placed(at(keeled(TORSO.point(33, 1.318, 0.021))))


def crest() -> Patch:
    """Half of a split diamond."""
    top, bottom = (keeled(TORSO.front(0, z, 0.0235)) for z in (1.314, 1.266))
    middle = [keeled(TORSO.front(x, 1.292, 0.0235)) for x in (0, 0.018)]
    return Patch.of([[top, top], middle, [bottom, bottom]])


def keeled(point: Vec3) -> Vec3:
    nearness = max(1 - abs(point.x) / 0.09, 0) * (point.y < 0 and point.z > 1.19)
    return point + FRONT * 0.007 * nearness


def bracer() -> list[Patch]:
    splints = splinted(FOREARM, centre=70, spread=105, top=-0.085, bottom=-0.225)
    return [splint.placed(ON_FOREARM) for splint in splints]


def hand_plate() -> Patch:
    plate = PALM.panel(ramp((50, 130), 5), [-0.018], (-0.058, -0.072, -0.058), [0.004], 3)
    return raised(plate.shaded([0.7]), 0.004).placed(ON_HAND)


def shin_guard() -> list[Patch]:
    splints = splinted(CALF, centre=0, spread=52, top=-0.17, bottom=-0.355)
    return [splint.placed(ON_SHIN) for splint in splints]


def splinted(limb: Form, centre: float, spread: float, top: float, bottom: float) -> list[Patch]:
    """A ridged middle plate that lies over two shorter ones."""
    keel = [centre + spread * share for share in (-0.5, -0.25, 0, 0, 0.25, 0.5)]
    upper, lower = (top, top + 0.02, top), (bottom + 0.006, bottom - 0.01, bottom + 0.006)
    middle = limb.panel(keel, upper, lower, (0.011, 0.016, 0.014, 0.012), rows=5)
    sides = [
        [centre + spread * share for share in ramp(side, 3)] for side in ((-1, -0.4), (0.4, 1))
    ]
    wings = [limb.panel(side, [top - 0.012], [bottom + 0.016], [0.008], 5) for side in sides]
    return [raised(plate, 0.008) for plate in (middle, *(w.shaded([0.55]) for w in wings))]


def straps(limb: Form, heights: Sequence[float], place: LMatrix4f) -> list[Patch]:
    bands = [limb.skin(10, (z + 0.006, z - 0.006), lambda angle, z: 0.0055) for z in heights]
    return [band.placed(place) for band in bands]
