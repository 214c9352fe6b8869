"""The scarf: a folded ring, knotted at the nape, and two long tails that the wind lifts."""

from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import NECK_BASE, SCARF_TAIL, sided
from models.mesh import Material, Part
from models.patch import Patch, Vec3, ramp
from models.shapes import BACK, RIBBON, UP, curve, mm, ribbon, smoothstep, sweep

# The wind comes from his right, so the two tails differ.
LEFT_TAIL = mm(
    *((12, 100, 1452), (35, 134, 1400), (75, 156, 1270), (150, 188, 1130)),
    *((245, 205, 1030), (330, 200, 990), (420, 170, 900)),
)
RIGHT_TAIL = mm(
    *((-12, 100, 1452), (-30, 138, 1400), (-60, 160, 1260), (-120, 190, 1090)),
    *((-210, 215, 950), (-250, 215, 800), (-300, 200, 640)),
)
KNOT = mm((0, 112, 1455), (20, 108, 1458), (34, 84, 1462))
# A cut through the ring, from its top edge down the outside: (out, up, shade).
FOLDS = (
    *((-0.02, 0.6, 0.15), (-0.015, 1, 0.8), (-0.006, 0.85, 1)),
    *((-0.004, 0.55, 0.4), (0.004, 0.4, 1), (0.012, -0.5, 0.8)),
    *((0.011, -0.65, 0.3), (0.018, -0.95, 0.7), (0, -1.1, 0.2)),
)


def parts() -> list[Part]:
    left, right = [half_ring(over=0.011), knot()], [half_ring(over=-0.006), knot()]
    return [
        Part("scarf_ring_left", made.BLUE_SILK, ("chest",), left),
        Part("scarf_ring_right", made.RED_SILK, ("chest",), [patch.mirrored() for patch in right]),
        tail("left", made.BLUE_SILK, LEFT_TAIL),
        tail("right", made.RED_SILK, RIGHT_TAIL),
    ]


def tail(side: str, silk: Material, way: list[Vec3]) -> Part:
    widths, twist = (0.014, 0.028, 0.036, 0.036, 0.024), (0, 6, -16, 40, -34, 24)
    # Dark at the top, so that it reads apart from the hair that hangs over it.
    cloth = ribbon(curve(way, 19), widths, BACK, twist).shaded((0.2, 0.3, 0.5, 0.5, 1, 0.9))
    joints = tuple(sided(joint, side) for joint in SCARF_TAIL)
    return Part(f"scarf_tail_{side}", silk, joints, [cloth])


def half_ring(over: float) -> Patch:
    """From the nape round to the throat, where it sags, crosses the other half and tucks in."""
    rows = []
    for angle in ramp((180, -50), 14):
        out = Vec3(sin(radians(angle)), -cos(radians(angle)), 0)
        sag, tucked = smoothstep(100, -30, angle), smoothstep(20, -50, angle)
        radius = 0.07 + (0.008 + over) * smoothstep(75, 5, angle)
        centre = out * radius + Vec3(0, 0.002, NECK_BASE + 0.028 - 0.04 * sag - 0.02 * tucked)
        size = 1 - 0.85 * tucked**1.5
        height = 0.028 + 0.006 * sin(radians(angle * 2.3))
        rows.append([centre + (out * x + UP * height * z) * size for x, z, _ in FOLDS])
    return Patch.of(rows).shaded(around=[shade * 0.85 for *_, shade in FOLDS])


def knot() -> Patch:
    """Half of the turn of cloth that binds both tails at the nape."""
    return sweep(curve(KNOT, 5), [0.017], [0.006], RIBBON, BACK).shaded([0.6])
