"""Plates: each overlaps the one below it, like roof tiles."""

from collections.abc import Sequence
from itertools import product

from panda3d.core import LMatrix4f

from models.aoi_ren import materials
from models.aoi_ren.limbs import CALF, FOREARM, PALM
from models.aoi_ren.rig import ON_FOREARM, ON_HAND, ON_SHIN, ON_UPPER_ARM, SKELETON, TORSO, pair
from models.figure.part import Paint, Part
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3
from models.geometry.plates import Plate, plate, ridged
from models.geometry.shapes import FRONT, between

# Tints down a plate: one that the plate above it shades, and one that is in the open.
LOWER_TIER, OPEN_PLATE = (0.14, 0.52), (0.56, 0.3)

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
KEEL, SHIN_KEEL = 0.012, 0.008  # How far the middle of a plate stands out.
BADGE_HEIGHT, BADGE_WIDTH, BADGE_DEPTH = 1.256, 0.015, 0.021  # The last two are halves.

KNEE_TIERS = ((-0.05, 58), (-0.092, 52))  # Where each starts, and degrees to either side.
BRACER_STRAPS, SHIN_STRAPS = (-0.115, -0.185), (-0.2, -0.29)


def parts(fine: bool) -> list[Part]:
    cap, chest = shoulder_cap(fine), breastplate(fine)
    shoulder, shin = shoulder_plates(fine), shin_guard(fine)
    blue, red, tape = materials.BLUE_TRIM, materials.RED_TRIM, materials.STRAPS
    return [
        *pair("shoulder_lacing", blue, ["shoulder"], lacing(), red),
        *plated("shoulder_cap", "shoulder", [cap], materials.BRASS),
        *plated("shoulder_guard", "shoulder", shoulder),
        *pair("shoulder_undersides", tape, ["shoulder"], undersides([cap, *shoulder])),
        *pair("badge", blue, ["chest"], [badge()], red),
        *plated("chest_plate", "chest", [chest], materials.BRASS),
        *plated("belly_plates", "spine", belly_plates(fine)),
        *plated("hand_plate", "wrist", [hand_plate(fine)]),
        *plated("bracer", "elbow", [bracer(fine)]),
        *pair("bracer_straps", tape, ["elbow"], straps(FOREARM, BRACER_STRAPS, ON_FOREARM, fine)),
        *plated("shin_guard", "knee", shin),
        *pair("shin_undersides", tape, ["knee"], undersides(shin)),
        *pair("shin_straps", tape, ["knee"], straps(CALF, SHIN_STRAPS, ON_SHIN, fine)),
    ]


def plated(
    name: str, joint: str, plates: Sequence[Plate], lip_paint: Paint = materials.STEEL
) -> list[Part]:
    """Steel plates on one joint, or on both if he has two of it."""
    fields, lips, edges = zip(*plates, strict=True)
    pieces = (
        ("", materials.STEEL, fields),
        ("_lip", lip_paint, lips),
        ("_edge", materials.INK, edges),
    )
    if joint in SKELETON:
        return [Part(name + end, paint, (joint,), patches) for end, paint, patches in pieces]
    return [p for end, paint, patches in pieces for p in pair(name + end, paint, [joint], patches)]


def undersides(plates: Sequence[Plate]) -> list[Patch]:
    """For plates that stand clear of him."""
    return [each.field.turned_over() for each in plates]


def shoulder_cap(fine: bool) -> Plate:
    """It has a ridge along its top, which runs out to a point."""
    top, hem = (-0.03, -0.004, -0.03), (-0.072, -0.1, -0.132, -0.1, -0.072)
    face = SHOULDER_CAP.panel(ridged(90, 74, 8 if fine else 3), top, hem, [0], 4 if fine else 2)
    return plate(face.placed(ON_SHOULDER).shaded(LOWER_TIER), fine, with_top=True)


def shoulder_plates(fine: bool) -> list[Plate]:
    plates = []
    for tier, top in enumerate(SHOULDER_TIERS):
        angles = ridged(90, 66 - 4 * tier, 6 if fine else 2)
        hem = [top - TIER_HEIGHT + rise for rise in (0.008, -0.006, 0.008)]
        face = SHOULDER_PLATES.panel(angles, [top], hem, TIER_LIFTS, rows=2)
        plates.append(plate(face.placed(ON_UPPER_ARM).shaded(LOWER_TIER), fine))
    return plates


def lacing() -> list[Patch]:
    """The cords that hang each plate from the one above it."""
    cords = [
        SHOULDER_PLATES.panel((a - 2.4, a + 2.4), [top - 0.012], [top - 0.043], (0.006, 0.015), 2)
        for top, a in product(SHOULDER_TIERS, LACES)
    ]
    return [cord.placed(ON_UPPER_ARM) for cord in cords]


def breastplate(fine: bool) -> Plate:
    angles = ridged(0, 25, 4 if fine else 2)
    face = TORSO.panel(angles, BREASTPLATE_TOP, BREASTPLATE_HEM, (0.011, 0.017), 2)
    return plate(face.bent(keeled).shaded(OPEN_PLATE), fine, with_top=True)


def belly_plates(fine: bool) -> list[Plate]:
    """They point down towards the knot."""
    plates = []
    for tier, top in enumerate(BELLY_TIERS):
        upper, lower = ([z + 0.026, z, z + 0.026] for z in (top, top - 0.04))
        angles = ridged(0, 24 - 1.2 * tier, 3 if fine else 1)
        face = TORSO.panel(angles, upper, lower, (0.005, 0.012), 2)
        plates.append(plate(face.bent(keeled).shaded(LOWER_TIER), fine))
    return plates


def badge() -> Patch:
    """Half of a split diamond."""
    rows = [
        [keeled(TORSO.front(x, BADGE_HEIGHT + BADGE_DEPTH * up, 0.0165)) for x in (0, width)]
        for up, width in ((1, 0), (0, BADGE_WIDTH), (-1, 0))
    ]
    return Patch.of(rows)


def bracer(fine: bool) -> Plate:
    angles, rows = ridged(70, 68, 5 if fine else 2), 5 if fine else 2
    face = FOREARM.panel(angles, (-0.1, -0.07, -0.1), (-0.2, -0.22, -0.2), [0.007], rows)
    return plate(face.placed(ON_FOREARM).shaded(OPEN_PLATE), fine, with_top=True)


def hand_plate(fine: bool) -> Plate:
    """It runs out to a point over the knuckles."""
    face = PALM.panel(ridged(90, 32, 1), [-0.016], (-0.06, -0.08, -0.06), (0.005, 0.006), 2)
    return plate(face.placed(ON_HAND).shaded(OPEN_PLATE), fine, with_top=True)


def shin_guard(fine: bool) -> list[Plate]:
    """A long keeled plate, under two pointed ones at the knee."""
    steps, rows = (4, 7) if fine else (2, 2)
    shin = CALF.panel(ridged(0, 46, steps), [-0.14], (-0.315, -0.35, -0.315), [0.009], rows)
    faces = [shin.shaded((0.72, 0.26))]  # It faces the dark floor, so it is tinted lighter.
    for top, spread in KNEE_TIERS:
        hem = [top - drop for drop in (0.045, 0.08, 0.045)]
        face = CALF.panel(ridged(0, spread, steps), [top], hem, (0.011, 0.019), 2)
        faces.append(face.shaded(LOWER_TIER))
    return [plate(face.bent(shin_keeled).placed(ON_SHIN), fine) for face in faces]


def keeled(point: Vec3) -> Vec3:
    return point + FRONT * KEEL * max(1 - abs(point.x) / 0.1, 0)


def shin_keeled(point: Vec3) -> Vec3:
    return point + FRONT * SHIN_KEEL * max(1 - abs(point.x) / 0.04, 0)


def straps(limb: Form, heights: Sequence[float], place: LMatrix4f, fine: bool) -> list[Patch]:
    bands = [limb.skin(16 if fine else 8, (z + 0.005, z - 0.005), 0.005) for z in heights]
    return [band.placed(place) for band in bands]
