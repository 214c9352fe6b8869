"""The scarf: a folded ring, knotted at the nape, and two long tails that the wind lifts."""

from math import copysign, radians, sin, tau

from models.aoi_ren import materials as made
from models.aoi_ren.rig import NECK_BASE, SCARF_CHAIN, SCARF_TAIL, on_side, sided
from models.geometry.cloth import bunched, hemmed, streamer
from models.geometry.form import Form, Ring
from models.geometry.mesh import Material, Part
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import BACK, UP, curve, mm, smoothstep

NAPE = Vec3(0.012, 0.112, 1.458)
TAIL_WIDTHS = (0.014, 0.03, 0.041, 0.046, 0.048, 0.047, 0.04, 0.016)
# Degrees, down each tail. However he is turned, some of the cloth faces the viewer.
TWISTS = {"left": (0, 0, -15, -55, -125, -190, -225), "right": (0, 0, 10, 35, 90, 165, 215)}
KNOT = mm((-2, 120, 1462), (20, 116, 1464), (36, 92, 1468))
# Where the left half laps over the right. Each is keyed by degrees from the throat.
LAP_WIDTHS = {-72: 0.001, -54: 0.003, -36: 0.012, -18: 0.026}
LAP_LIFTS = {-72: -0.02, -54: -0.003, -36: 0.007, -18: 0.01, 0: 0.008, 18: 0.004}
UNDER_LAP_LIFTS = {-18: -0.014, 0: -0.014, 18: -0.013, 36: -0.007, 54: -0.002}
RING_WIDTHS = (0.04, 0.036, 0.027, 0.026, 0.028)  # From the throat to the nape.
COWL = Form(
    Ring(1.53, 0.056, 0.056, y=0.014),
    Ring(1.48, 0.078, 0.08, y=0.01),
    Ring(1.44, 0.1, 0.104, y=0.004),
    Ring(1.39, 0.108, 0.122, y=0.002),
)


def parts() -> list[Part]:
    left, right = [half_ring(over=0.008, lapping=True), knot()], [half_ring(over=-0.008), knot()]
    way = [NAPE, *SCARF_CHAIN.places]
    return [
        Part("scarf_ring_left", made.BLUE_SILK, ("chest",), left),
        Part("scarf_ring_right", made.RED_SILK, ("chest",), [patch.mirrored() for patch in right]),
        tail("left", made.BLUE_SILK, way),
        tail("right", made.RED_SILK, [on_side(point, -1) for point in way]),
    ]


def tail(side: str, silk: Material, way: list[Vec3]) -> Part:
    # Dark at the top, so that it reads apart from the hair that hangs over it.
    cloth = streamer(curve(way, 19), TAIL_WIDTHS, BACK, TWISTS[side])
    cloth = cloth.shaded((0.4, 0.35, 0.6, 0.9, 1, 1))
    joints = tuple(sided(joint, side) for joint in SCARF_TAIL)
    return Part(f"scarf_tail_{side}", silk, joints, [cloth])


def half_ring(over: float, lapping: bool = False) -> Patch:
    """From the throat, where it sags, to the nape. `over` lifts its side, so the folds wind.

    A `lapping` half goes on across the throat, and tapers away under the other.
    """
    angles = range(min(LAP_WIDTHS) if lapping else -18, 199, 18)
    lifts = LAP_LIFTS if lapping else UNDER_LAP_LIFTS
    ring = ramp(RING_WIDTHS, 12)
    widths = [*(LAP_WIDTHS.values() if lapping else ring[:1]), *ring]
    way = []
    for angle, width in zip(angles, widths, strict=True):
        z = NECK_BASE + 0.036 - 0.06 * smoothstep(115, -15, abs(angle)) + over * sin(radians(angle))
        # As the lap narrows, it keeps to the ring's lower edge.
        drop = (RING_WIDTHS[0] - width) * (angle < 0)
        way.append(COWL.point(angle, z, lifts.get(angle, 0)) - UP * drop)
    # A step past either end is dropped again. It makes the two halves meet flush at the nape.
    way[-1] = on_side(way[-3], -1)
    drift = [1 + copysign(tau, over) * angle / 180 for angle in angles]
    band = bunched(way, widths, [0.015], COWL.outward, drift=drift)
    return hemmed(Patch(band.points[1:-1], band.tints[1:-1], closed=False), 0.022)


def knot() -> Patch:
    """Half of the turn of cloth that binds both tails at the nape."""
    band = bunched(curve(KNOT, 5), (0.02, 0.018, 0.01), [0.008], COWL.outward, folds=2)
    return hemmed(band, 0.02).shaded([0.7])
