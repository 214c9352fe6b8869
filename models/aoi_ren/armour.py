"""Plates: each overlaps the one below it, like roof tiles."""

from collections.abc import Sequence
from itertools import product

from panda3d.core import LMatrix4f

from models.aoi_ren import materials
from models.aoi_ren.limbs import CALF, FOREARM, PALM
from models.aoi_ren.rig import ON_FOREARM, ON_HAND, ON_SHIN, ON_UPPER_ARM, TORSO, pair
from models.figure.part import Part
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3
from models.geometry.plates import plate, ridged, underside
from models.geometry.shapes import FRONT, between

# An arch over the shoulder, about its own axis, which points out and a little down.
ON_SHOULDER = between((0.13, 0.012, 1.378), (0.26, 0.014, 1.318))
SHOULDER_CAP = Form(Ring(0, 0.062, 0.1), Ring(-0.06, 0.066, 0.1), Ring(-0.14, 0.078, 0.1))
# The plates that hang from it, round the upper arm.
SHOULDER_PLATES = Form(Ring(0.02, 0.07, 0.08), Ring(-0.18, 0.084, 0.098), squareness=2.6)
SHOULDER_TIERS = (0.004, -0.036, -0.076)  # Where each starts.
TIER_HEIGHT, TIER_LIFTS = 0.052, (0.001, 0.016)
LACES = (58, 66, 114, 122)  # Degrees round the arm.

BREASTPLATE_TOP, BREASTPLATE_HEM = (1.312, 1.288, 1.312), (1.25, 1.222, 1.25)
BELLY_TIERS = (1.232, 1.198, 1.164)
KEEL = 0.012  # How far the middle of the chest plate stands out.
BADGE_HEIGHT, BADGE_WIDTH, BADGE_DEPTH = 1.256, 0.015, 0.021  # The last two are halves.

KNEE_TIERS = ((-0.05, 58), (-0.092, 52))  # Where each starts, and degrees to either side.
BRACER_STRAPS, SHIN_STRAPS = (-0.115, -0.185), (-0.2, -0.29)


def parts(fine: bool) -> list[Part]:
    cap, cap_lip, cap_edge = plate(shoulder_cap(fine), fine, with_top=True)
    guard = [cap, cap_edge, underside(cap), *shoulder_plates(fine)]
    breast, breast_lip, breast_edge = plate(breastplate(fine), fine, with_top=True)
    steel, tape = materials.STEEL, materials.STRAPS
    return [
        *pair("shoulder_lacing", materials.BLUE_TRIM, ["shoulder"], lacing(), materials.RED_TRIM),
        *pair("shoulder_guard", steel, ["shoulder"], guard),
        *pair("shoulder_guard_lip", materials.BRASS, ["shoulder"], [cap_lip]),
        *pair("badge", materials.BLUE_TRIM, ["chest"], [badge()], materials.RED_TRIM),
        Part("chest_plate", steel, ("chest",), [breast, breast_edge]),
        Part("chest_plate_lip", materials.BRASS, ("chest",), [breast_lip]),
        Part("belly_plates", steel, ("spine",), belly_plates(fine)),
        *pair("hand_plate", steel, ["wrist"], hand_plate(fine)),
        *pair("bracer", steel, ["elbow"], bracer(fine)),
        *pair("bracer_straps", tape, ["elbow"], straps(FOREARM, BRACER_STRAPS, ON_FOREARM, fine)),
        *pair("shin_guard", steel, ["knee"], shin_guard(fine)),
        *pair("shin_straps", tape, ["knee"], straps(CALF, SHIN_STRAPS, ON_SHIN, fine)),
    ]


def shoulder_cap(fine: bool) -> Patch:
    """It has a ridge along its top, which runs out to a point."""
    hem = (-0.072, -0.1, -0.132, -0.1, -0.072)
    angles = ridged(90, 74, 6 if fine else 3)
    return SHOULDER_CAP.panel(angles, (-0.03, -0.004, -0.03), hem, [0], 4 if fine else 2).placed(
        ON_SHOULDER
    )


def shoulder_plates(fine: bool) -> list[Patch]:
    patches = []
    for tier, top in enumerate(SHOULDER_TIERS):
        angles = ridged(90, 66 - 4 * tier, 6 if fine else 2)
        hem = [top - TIER_HEIGHT + rise for rise in (0.008, -0.006, 0.008)]
        face = SHOULDER_PLATES.panel(angles, [top], hem, TIER_LIFTS, rows=2)
        patches += [*plate(face, fine), underside(face)]
    return [patch.placed(ON_UPPER_ARM) for patch in patches]


def lacing() -> list[Patch]:
    """The cords that hang each plate from the one above it."""
    cords = [
        SHOULDER_PLATES.panel((a - 2.4, a + 2.4), [top - 0.012], [top - 0.043], (0.006, 0.015), 2)
        for top, a in product(SHOULDER_TIERS, LACES)
    ]
    return [cord.placed(ON_UPPER_ARM) for cord in cords]


def breastplate(fine: bool) -> Patch:
    angles = ridged(0, 25, 4 if fine else 2)
    face = TORSO.panel(angles, BREASTPLATE_TOP, BREASTPLATE_HEM, (0.011, 0.017), 2)
    return face.bent(keeled)


def belly_plates(fine: bool) -> list[Patch]:
    """They point down towards the knot."""
    patches = []
    for tier, top in enumerate(BELLY_TIERS):
        upper, lower = ([z + 0.026, z, z + 0.026] for z in (top, top - 0.04))
        angles = ridged(0, 24 - 1.2 * tier, 3 if fine else 1)
        patches += plate(TORSO.panel(angles, upper, lower, (0.005, 0.012), 2).bent(keeled), fine)
    return patches


def badge() -> Patch:
    """Half of a split diamond."""
    rows = [
        [keeled(TORSO.front(x, BADGE_HEIGHT + BADGE_DEPTH * up, 0.0165)) for x in (0, width)]
        for up, width in ((1, 0), (0, BADGE_WIDTH), (-1, 0))
    ]
    return Patch.of(rows)


def keeled(point: Vec3) -> Vec3:
    return point + FRONT * KEEL * max(1 - abs(point.x) / 0.1, 0)


def bracer(fine: bool) -> list[Patch]:
    angles = ridged(70, 68, 5 if fine else 2)
    face = FOREARM.panel(
        angles, (-0.1, -0.07, -0.1), (-0.2, -0.22, -0.2), [0.009], 5 if fine else 3
    )
    return [patch.placed(ON_FOREARM) for patch in plate(face, fine, with_top=True)]


def hand_plate(fine: bool) -> list[Patch]:
    """It runs out to a point over the knuckles."""
    face = PALM.panel(ridged(90, 32, 1), [-0.016], (-0.06, -0.08, -0.06), (0.005, 0.006), 2)
    return [patch.placed(ON_HAND) for patch in plate(face, fine, with_top=True)]


def shin_guard(fine: bool) -> list[Patch]:
    """A long keeled plate, under two pointed ones at the knee."""
    steps, rows = (4, 7) if fine else (2, 3)
    shin = CALF.panel(ridged(0, 46, steps), [-0.14], (-0.315, -0.35, -0.315), [0.009], rows)
    patches = plate(shin.bent(ridge), fine)
    for top, spread in KNEE_TIERS:
        hem = [top - drop for drop in (0.045, 0.08, 0.045)]
        face = CALF.panel(ridged(0, spread, steps), [top], hem, (0.011, 0.019), 2)
        patches += plate(face.bent(ridge), fine)
    return [patch.placed(ON_SHIN) for patch in patches]


def ridge(point: Vec3) -> Vec3:
    return point + FRONT * 0.008 * max(1 - abs(point.x) / 0.04, 0)


def straps(limb: Form, heights: Sequence[float], place: LMatrix4f, fine: bool) -> list[Patch]:
    bands = [limb.skin(16 if fine else 8, (z + 0.006, z - 0.006), 0.005) for z in heights]
    return [band.placed(place) for band in bands]
