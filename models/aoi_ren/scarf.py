"""The scarf: a folded ring, knotted at the nape, and two long tails that the wind lifts."""

from math import copysign, radians, sin, tau

from models.aoi_ren import materials as made
from models.aoi_ren.rig import NECK_BASE, SCARF_TAIL, sided
from models.cloth import bunched, hemmed
from models.form import Form, Ring
from models.mesh import Material, Part
from models.patch import Patch, Vec3, ramp
from models.shapes import BACK, RIBBON, UP, curve, mm, ribbon, smoothstep, sweep

# The wind comes from his right, so the two tails differ.
LEFT_TAIL = mm(
    *((12, 112, 1460), (35, 146, 1400), (75, 172, 1270), (150, 214, 1130)),
    *((245, 246, 1040), (330, 262, 1010), (420, 250, 920)),
)
RIGHT_TAIL = mm(
    *((-12, 112, 1460), (-30, 156, 1400), (-60, 190, 1260), (-120, 226, 1100)),
    *((-200, 276, 970), (-250, 300, 840), (-310, 320, 700)),
)
KNOT = mm((0, 128, 1460), (20, 124, 1462), (34, 96, 1466))
COWL = Form(
    Ring(1.53, 0.066, 0.066, y=0.016),
    Ring(1.48, 0.08, 0.082, y=0.008),
    Ring(1.44, 0.092, 0.1, y=0.0),
    Ring(1.39, 0.1, 0.118),
    squareness=1.9,
)


def parts() -> list[Part]:
    left, right = [half_ring(over=0.008), knot()], [half_ring(over=-0.008), knot()]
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
    """From the throat, where it sags, to the nape. `over` lifts its side, so the folds wind."""
    # A step past either end, dropped again below, makes the two halves meet flush.
    angles = ramp((-18, 198), 13)
    way = [
        COWL.point(angle, NECK_BASE + 0.032 - 0.062 * smoothstep(110, -45, abs(angle)))
        + UP * over * sin(radians(angle))
        for angle in angles
    ]
    way[0], way[-1] = (Vec3(-point.x, point.y, point.z) for point in (way[2], way[-3]))
    drift = [1 + copysign(tau, over) * angle / 360 for angle in angles]
    band = bunched(way, (0.043, 0.038, 0.028, 0.027, 0.028), [0.017], COWL.outward, drift=drift)
    return hemmed(Patch(band.points[1:-1], band.tints[1:-1], closed=False), 0.022)


def knot() -> Patch:
    """Half of the turn of cloth that binds both tails at the nape."""
    return sweep(curve(KNOT, 5), [0.017], [0.006], RIBBON, BACK).shaded([0.6])
