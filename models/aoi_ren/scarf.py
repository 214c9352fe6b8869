"""The scarf: a folded ring, knotted at the nape, and two long tails that the wind lifts."""

from itertools import accumulate

import numpy as np

from models.aoi_ren import materials
from models.aoi_ren.rig import NECK_BASE, SCARF_CHAIN, SCARF_TAIL, on_side, sided
from models.figure.part import Paint, Part
from models.geometry.arrays import as_array, smoothsteps
from models.geometry.cloth import bunched, hemmed, streamer
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3
from models.geometry.shapes import BACK, curve, mm

NAPE = Vec3(0.012, 0.112, 1.458)
TAIL_WIDTHS = (0.014, 0.032, 0.038, 0.038, 0.038, 0.038, 0.038)
# Degrees, down each tail. However he is turned, some of the cloth faces the viewer.
TWISTS = {"left": (0, 0, -20, -80, -170, -240, -270), "right": (0, 0, 15, 60, 140, 215, 260)}
KNOT = mm((-2, 120, 1462), (20, 116, 1464), (36, 92, 1468))
RING_HEIGHTS = (0.04, 0.037, 0.029, 0.027, 0.028)  # Halves, from the throat to the nape.
RING_DEPTH, FOLD_DEPTH = 0.014, 0.011
# The ring is twisted, so its folds wind round it, and one of them parts the two colours.
FOLD_WIDTHS = (52, 33, 56, 39)  # Degrees round his neck, for each half.
WINDING = 150  # Degrees that a fold goes round his neck while it crosses the ring.
# Over the ring, from against his neck to against his chest: (out, up), as shares of its size.
RING_SECTION = (
    (-1.7, 0.3),
    (-0.9, 0.9),
    (0.2, 0.98),
    (0.9, 0.5),
    (1, -0.1),
    (0.7, -0.75),
    (-0.7, -1.05),
)
COWL = Form(
    Ring(1.53, 0.056, 0.056, y=0.014),
    Ring(1.48, 0.078, 0.08, y=0.01),
    Ring(1.44, 0.1, 0.104, y=0.004),
    Ring(1.39, 0.108, 0.122, y=0.002),
)


def parts(fine: bool = False) -> list[Part]:
    left, right = (half_ring(0.004, sign, fine) for sign in (1, -1))
    half_knot = knot().refined() if fine else knot()
    way = [NAPE, *SCARF_CHAIN.places]
    return [
        Part(
            "scarf_ring_left",
            materials.BLUE_SILK,
            ("chest",),
            [left, half_knot],
            exact=True,
            occlusion=0.4,
        ),
        Part(
            "scarf_ring_right",
            materials.RED_SILK,
            ("chest",),
            [right, half_knot.mirrored()],
            exact=True,
            occlusion=0.4,
        ),
        tail("left", materials.BLUE_SILK, way),
        tail("right", materials.RED_SILK, [on_side(point, -1) for point in way]),
    ]


def tail(side: str, silk: Paint, way: list[Vec3]) -> Part:
    # Darker than his hair, so that it reads apart from the hair that hangs over it.
    cloth = streamer(curve(way, 19), TAIL_WIDTHS, BACK, TWISTS[side])
    cloth = cloth.shaded((0.25, 0.25, 0.36, 0.55, 0.7, 0.7))
    joints = tuple(sided(joint, side) for joint in SCARF_TAIL)
    return Part(f"scarf_tail_{side}", silk, joints, [cloth], tolerance=0.0006)


def half_ring(over: float, sign: int = 1, fine: bool = False) -> Patch:
    """Half of one loop that sags at the throat. Its rows run along the folds. `over` tilts it."""
    steps = (0, 0.05, 0.14, 0.28, 0.46, 0.66, 0.84, 0.95) if fine else (0, 0.2, 0.7)
    starts = accumulate(FOLD_WIDTHS, initial=0 if sign > 0 else -180)
    places = [
        (s + w * step, step, s) for s, w in zip(starts, FOLD_WIDTHS, strict=False) for step in steps
    ]
    start, across_fold, fold = np.array([*places, (places[0][0] + 180, 0, 0)]).T[..., None]
    out, up, _ = as_array(curve([(x, y, 0) for x, y in RING_SECTION], 22 if fine else 9)).T
    over_ring = np.linspace(0, 1, len(out))

    angles = start + WINDING * (0.6 - over_ring)
    from_throat = np.abs((angles + 180) % 360 - 180)
    height = np.interp(from_throat, np.linspace(0, 180, len(RING_HEIGHTS)), RING_HEIGHTS)
    middle = NECK_BASE + 0.036 - 0.06 * smoothsteps(125, -15, from_throat)
    z = middle + over * np.sin(np.radians(angles)) + height * up
    # Each fold swells and thins along its length.
    swell = np.sin(np.pi * across_fold**0.8) ** 0.7 * (0.8 + 0.35 * np.sin(fold + 9 * over_ring))
    lift = RING_DEPTH * out + FOLD_DEPTH * swell * np.maximum(out + 0.6, 0) / 1.6
    z += FOLD_DEPTH * swell * up * 0.5
    points = np.array(
        [
            [*COWL.point(*place)]
            for place in zip(*(each.ravel().tolist() for each in (angles, z, lift)), strict=True)
        ]
    )
    shades = (0.2 + 0.8 * np.minimum(swell * 1.15, 1)) * np.interp(
        over_ring, (0, 0.25, 0.7, 1), (0.25, 1, 1, 0.4)
    )
    tints = np.repeat(shades[..., None], 3, axis=-1)
    return Patch.of_arrays(points.reshape(tints.shape), tints).turned_over()


def knot() -> Patch:
    """Half of the turn of cloth that binds both tails at the nape."""
    band = bunched(curve(KNOT, 5), (0.02, 0.018, 0.01), [0.008], COWL.outward, folds=2)
    return hemmed(band, 0.02).shaded([0.7])
