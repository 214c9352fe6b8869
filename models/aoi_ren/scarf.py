"""The scarf: three turns about the neck, and two long tails that the wind lifts."""

from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import NECK_BASE, SCARF_TAIL, pair, sided
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import BACK, circle, curve, ribbon

# The wind comes from his right, so the two tails differ.
LEFT_TAIL = (
    (0.018, 0.085, 1.455),
    (0.04, 0.155, 1.43),
    (0.085, 0.198, 1.31),
    (0.17, 0.22, 1.16),
    (0.3, 0.225, 1.07),
    (0.39, 0.23, 0.94),
    (0.49, 0.21, 0.87),
)
RIGHT_TAIL = ((-0.018, 0.085, 1.455), (-0.035, 0.16, 1.43), (-0.06, 0.205, 1.28), (-0.12, 0.225, 1.1),
              (-0.22, 0.235, 0.95), (-0.28, 0.25, 0.77), (-0.37, 0.25, 0.63))  # fmt: skip


def parts() -> list[Part]:
    turns = [
        half_turn(radius=0.06, z=NECK_BASE + 0.042, dip=0.02, thickness=0.013),
        half_turn(radius=0.074, z=NECK_BASE + 0.028, dip=0.03, thickness=0.013),
        half_turn(radius=0.089, z=NECK_BASE + 0.012, dip=0.036, thickness=0.014),
    ]
    listed = pair("scarf_ring", made.BLUE_SILK, ["chest"], turns, made.RED_SILK)
    for side, silk, way in (
        ("left", made.BLUE_SILK, LEFT_TAIL),
        ("right", made.RED_SILK, RIGHT_TAIL),
    ):
        widths, twist = (0.018, 0.032, 0.04, 0.043, 0.043), (0, 8, -18, 38, -30, 20)
        tail = ribbon(curve(way, 19), widths, BACK, twist).shaded((0.25, 0.35, 0.55, 0.6, 1, 1))
        joints = tuple(sided(joint, side) for joint in SCARF_TAIL)
        listed.append(Part(f"scarf_tail_{side}", silk, joints, [tail]))
    return listed


def half_turn(radius: float, z: float, dip: float, thickness: float) -> Patch:
    """A roll of cloth from the throat to the nape; it sags and flattens in front."""
    rows = []
    for angle in map(radians, ramp((0, 180), 9)):
        out = Vec3(sin(angle), -cos(angle), 0)
        sag = (1 + cos(angle)) / 2
        centre = out * radius * (1 + 0.04 * sag) + Vec3(0, 0.004, z - dip * sag**3)
        up = Vec3(0, 0, thickness * (1.1 + 0.2 * sag)) - out * thickness * 0.35
        rows.append([centre + out * thickness * 0.8 * b + up * a for a, b in circle(6)])
    return Patch.of(rows, closed=True).shaded(around=(0.85, 0.85, 0.35, 0.15, 0.15, 0.3))
