"""The scarf: a folded ring, knotted at the nape, and two long tails that the wind lifts."""

from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import NECK_BASE, SCARF_TAIL, sided
from models.mesh import Material, Part
from models.patch import Patch, Vec3, ramp
from models.shapes import BACK, UP, at, curve, mm, ribbon, smoothstep, sphere

# The wind comes from his right, so the two tails differ.
LEFT_TAIL = mm(
    *((12, 100, 1452), (35, 134, 1400), (75, 156, 1270), (150, 190, 1110)),
    *((255, 215, 990), (315, 210, 860), (390, 180, 770)),
)
RIGHT_TAIL = mm(
    *((-12, 100, 1452), (-30, 138, 1400), (-60, 160, 1260), (-120, 190, 1090)),
    *((-210, 215, 950), (-258, 210, 820), (-335, 180, 720)),
)
# A cut through the ring, from its top edge down the outside: (out, up, shade).
FOLDS = (
    *((-0.022, 0.6, 0.15), (-0.016, 1, 0.8), (-0.004, 0.8, 1)),
    *((-0.003, 0.3, 0.35), (0.008, 0.15, 1), (0.01, -0.35, 0.4)),
    *((0.02, -0.55, 0.9), (0.018, -0.95, 0.5), (0, -1.1, 0.2)),
)


def parts() -> list[Part]:
    left, right = [half_ring(over=0.013), knot()], [half_ring(over=-0.006), knot()]
    return [
        Part("scarf_ring_left", made.BLUE_SILK, ("chest",), left),
        Part("scarf_ring_right", made.RED_SILK, ("chest",), [patch.mirrored() for patch in right]),
        tail("left", made.BLUE_SILK, LEFT_TAIL),
        tail("right", made.RED_SILK, RIGHT_TAIL),
    ]


def tail(side: str, silk: Material, way: list[Vec3]) -> Part:
    widths, twist = (0.014, 0.026, 0.032, 0.036, 0.038), (0, 6, -16, 40, -34, 24)
    # Dark at the top, so that it reads apart from the hair that hangs over it.
    cloth = ribbon(curve(way, 19), widths, BACK, twist).shaded((0.2, 0.3, 0.5, 0.5, 1, 0.9))
    joints = tuple(sided(joint, side) for joint in SCARF_TAIL)
    return Part(f"scarf_tail_{side}", silk, joints, [cloth])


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
    at_the_nape = at((0.012, 0.098, NECK_BASE + 0.016), scale=(0.018, 0.018, 0.024))
    return sphere(1, 8).placed(at_the_nape).shaded([0.5])
