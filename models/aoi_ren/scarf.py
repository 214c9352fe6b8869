"""The scarf: two turns about the neck, and two long tails that the wind lifts."""

from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import NECK_BASE, SCARF_TAIL, pair
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import BACK, circle, curve, ribbon

TAIL = ((0.02, 0.085, 1.46), (0.05, 0.16, 1.42), (0.11, 0.215, 1.27), (0.21, 0.25, 1.08),
        (0.34, 0.27, 0.93), (0.43, 0.3, 0.76), (0.5, 0.31, 0.66))  # fmt: skip


def parts() -> list[Part]:
    turns = [
        half_turn(radius=0.061, z=NECK_BASE + 0.04, dip=0.017, thickness=0.016),
        half_turn(radius=0.083, z=NECK_BASE + 0.016, dip=0.031, thickness=0.02),
    ]
    tail = ribbon(
        curve(TAIL, 17), (0.022, 0.04, 0.05, 0.054, 0.054), BACK, twist=(0, 10, -28, 22, -10)
    )
    return [
        *pair("scarf_ring", made.BLUE_SILK, ["chest"], turns, made.RED_SILK),
        *pair(
            "scarf_tail", made.BLUE_SILK, SCARF_TAIL, [tail.shaded((0.5, 0.9, 1, 1))], made.RED_SILK
        ),
    ]


def half_turn(radius: float, z: float, dip: float, thickness: float) -> Patch:
    """A roll of cloth from the throat to the nape; it sags and flattens in front."""
    rows = []
    for angle in map(radians, ramp((0, 180), 9)):
        out = Vec3(sin(angle), -cos(angle), 0)
        sag = (1 + cos(angle)) / 2
        centre = out * radius * (1 + 0.1 * sag) + Vec3(0, 0.004, z - dip * sag**2)
        up = Vec3(0, 0, thickness * (1.1 + 0.2 * sag)) - out * thickness * 0.35
        rows.append([centre + out * thickness * 0.8 * b + up * a for a, b in circle(6)])
    return Patch.of(rows, closed=True).shaded(around=(1, 1, 0.6, 0.3, 0.3, 0.5))
