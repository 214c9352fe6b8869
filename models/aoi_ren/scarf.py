"""The scarf: a folded ring, knotted at the nape, and two long tails that the wind lifts."""

from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import NECK_BASE, SCARF_TAIL, sided
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import BACK, UP, at, curve, ribbon, smoothstep, sphere

# The wind comes from his right, so the two tails differ.
LEFT_TAIL = (
    (0.012, 0.1, 1.452),
    (0.035, 0.134, 1.4),
    (0.075, 0.156, 1.27),
    (0.15, 0.19, 1.11),
    (0.255, 0.215, 0.99),
    (0.315, 0.21, 0.86),
    (0.39, 0.18, 0.77),
)
RIGHT_TAIL = ((-0.012, 0.1, 1.452), (-0.03, 0.138, 1.4), (-0.06, 0.16, 1.26), (-0.12, 0.19, 1.09),
              (-0.21, 0.215, 0.95), (-0.258, 0.21, 0.82), (-0.335, 0.18, 0.72))  # fmt: skip
# A cut through the ring, from its top edge down the outside: (out, up, shade).
FOLDS = ((-0.022, 0.6, 0.15), (-0.016, 1, 0.8), (-0.004, 0.8, 1), (-0.003, 0.3, 0.35), (0.008, 0.15, 1),
         (0.01, -0.35, 0.4), (0.02, -0.55, 0.9), (0.018, -0.95, 0.5), (0, -1.1, 0.2))  # fmt: skip


def parts() -> list[Part]:
    sides = (
        ("left", made.BLUE_SILK, [half_ring(over=0.013), knot()], LEFT_TAIL),
        (
            "right",
            made.RED_SILK,
            [half_ring(over=-0.006).mirrored(), knot().mirrored()],
            RIGHT_TAIL,
        ),
    )
    listed = []
    for side, silk, ring, way in sides:
        widths, twist = (0.014, 0.026, 0.032, 0.036, 0.038), (0, 6, -16, 40, -34, 24)
        tail = ribbon(curve(way, 19), widths, BACK, twist).shaded((0.2, 0.3, 0.5, 0.5, 1, 0.9))
        joints = tuple(sided(joint, side) for joint in SCARF_TAIL)
        listed += [
            Part(f"scarf_ring_{side}", silk, ("chest",), ring),
            Part(f"scarf_tail_{side}", silk, joints, [tail]),
        ]
    return listed


def half_ring(over: float) -> Patch:
    """From the nape round to the throat, where it sags, crosses the other half and tucks in."""
    rows = []
    for angle in ramp((180, -60), 14):
        out = Vec3(sin(radians(angle)), -cos(radians(angle)), 0)
        sag, tucked = smoothstep(100, -30, angle), smoothstep(15, -60, angle)
        radius = 0.07 + (0.008 + over) * smoothstep(75, 5, angle) - (over + 0.006) * tucked**2
        centre = out * radius + Vec3(0, 0.002, NECK_BASE + 0.028 - 0.04 * sag + 0.004 * tucked)
        size = 1 - 0.55 * tucked**2
        height = 0.028 + 0.006 * sin(radians(angle * 2.3))
        rows.append([centre + (out * x + UP * height * z) * size for x, z, _ in FOLDS])
    return Patch.of(rows).shaded(around=[shade * 0.85 for *_, shade in FOLDS])


def knot() -> Patch:
    return (
        sphere(1, 8)
        .placed(at((0.012, 0.098, NECK_BASE + 0.016), (0.018, 0.018, 0.024)))
        .shaded([0.5])
    )
