"""The long sword across his back and the short one at his left hip, with their sheaths."""

from collections.abc import Sequence
from dataclasses import replace
from math import copysign, cos, sin, tau
from typing import NamedTuple

import numpy as np

from models.aoi_ren import materials
from models.aoi_ren.rig import LONG_SWORD, SHORT_BLADE, SPINE, TASSEL_CORD, TORSO
from models.aoi_ren.stance import SHORT_CURVE
from models.figure.part import Part
from models.geometry.cloth import CREASE, SHADOW, hemmed
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import (
    BACK,
    LEFT,
    UP,
    at,
    between,
    curve,
    frames,
    lathe,
    mm,
    torus,
    tube,
)


class Sword(NamedTuple):
    name: str
    joint: str
    guard: Vec3
    tip: Vec3
    flat: Vec3  # The way that the flat of the blade faces.
    handle: float
    width: float
    curve: float  # How far the tip leaves the straight line, towards the blade's back.
    standing_off: float = 0.0  # Likewise, towards its flat.

    @property
    def length(self) -> float:
        return (self.tip - self.guard).length()

    @property
    def hilt(self) -> str:
        """The joint that carries the hilt and the blade. `joint` carries it, and the sheath."""
        return f"{self.joint}_hilt"

    @property
    def blade_length(self) -> float:
        return self.length - 0.025


LONG = Sword(
    "sword",
    joint="sword",
    guard=LONG_SWORD[0],
    tip=LONG_SWORD[1],
    flat=BACK,
    handle=0.255,
    width=0.022,
    curve=-0.21,
    standing_off=0.095,
)
SHORT = Sword(
    "short_blade",
    joint="short_blade",
    guard=SHORT_BLADE[0],
    tip=SHORT_BLADE[1],
    flat=LEFT,
    handle=0.15,
    width=0.017,
    curve=SHORT_CURVE,
)
FLATNESS = 0.62  # A sheath's thickness, as a share of its width.
GRIP, PITCH = 0.8, 0.036  # A share of the width, and how far a tape falls in one turn.
GUARD_REACH = 2.1  # Times the sword's width.
# A dome: (share of the width, height above the handle).
POMMEL = ((0, 0.003), (0.6, 0.0015), (0.92, -0.003), (1, -0.009), (0.96, -0.019))
# Round a blade: (from its back to its edge, towards a flat, tint). A repeated point is a crease.
BLADE = (
    *((0, 0.6, 0.3), (0.35, 1, 0.3), (0.35, 1, 1), (1, 0, 1)),
    *((1, 0, 1), (0.35, -1, 1), (0.35, -1, 0.3), (0, -0.6, 0.3)),
)
BLADE_BREADTH, BLADE_THICKNESS = 1.5, 0.17  # Times the sword's width.
BINDINGS, SLING = (0.17, 0.33), 0.3  # Shares of the way down a sheath.
# From under the scarf, down his back and into the waist wrap: (angle, height, lift).
BALDRIC = (
    (-70, 1.474, -0.004),
    (-110, 1.446, 0.006),
    (-134, 1.39, 0.006),
    (-141, 1.26, 0.006),
    (-158, 1.11, 0.004),
)
BALDRIC_WIDTH = 0.012  # Half of it.
TASSEL_STRING = mm((0, 0, 0), (-9, 0, -8), (-12, 0, -44))
# (radius, height), down the tassel: its knot, and then its threads.
TASSEL = ((0, 0.003), (0.0066, -0.005), (0.003, -0.013), (0.0075, -0.036), (0.0095, -0.07))


def long_sword(fine: bool) -> list[Part]:
    cords = [band for share in BINDINGS for band in binding(LONG, share, 0.016, fine)]
    return [
        *sheathed(LONG, fine),
        *([blade(LONG, 10)] if fine else []),  # No clip of his draws it, so only exports need it.
        Part("baldric", materials.WRAPS, (), baldric(fine), SPINE),
        Part("sword_binding", materials.WRAPS, (LONG.joint,), cords),
        Part("sword_tassel", materials.RED_TRIM, TASSEL_CORD, tassel(LONG, fine)),
    ]


def short_blade(fine: bool) -> list[Part]:
    sling = Part(
        "short_blade_sling", materials.LINEN, ("hips",), binding(SHORT, SLING, 0.026, fine)
    )
    return [*sheathed(SHORT, fine), sling, blade(SHORT, 3)]


def sheathed(sword: Sword, fine: bool) -> list[Part]:
    """Modelled with the guard at the origin, the handle above it and the sheath below."""
    end, top = -sword.length, sword.handle

    def turned(*profile: tuple[float, float]) -> Patch:
        return oval(sword, profile, fine)

    dome = [(share, top + rise) for share, rise in POMMEL[:: 1 if fine else 2]]
    downs = ramp((0.01, 1), 2 + round(sword.length * (16 if fine else 4)))
    sheath = turned(*((1 - 0.16 * down, end * down) for down in downs))
    mouth = turned((1.1, 0), (1.1, -0.02))
    chape = turned((0.93, end + 0.028), (0.9, end), (0, end - 0.007))
    guard = pierced_guard(sword) if fine else plain_guard(sword)
    grip = [tape(sword, way) for way in (1, -1)] if fine else [turned((0.92, top), (0.92, 0))]
    skin = [turned((GRIP, top), (GRIP, top / 2), (GRIP, 0))] if fine else diamonds(sword)
    pieces = (
        ("pommel", materials.POMMEL, sword.hilt, [turned(*dome)]),
        ("handle_wrap", materials.PALE_TRIM, sword.hilt, skin),
        ("handle", materials.GRIP_TAPE, sword.hilt, grip),
        ("guard", materials.BRASS, sword.hilt, [*guard, turned((1.08, 0.02), (1.12, 0))]),
        ("sheath_fittings", materials.BRASS, sword.joint, [mouth, chape]),
        ("sheath", materials.SHEATH, sword.joint, [sheath]),
    )
    return [
        Part(f"{sword.name}_{name}", paint, (joint,), [worn(sword, patch) for patch in patches])
        for name, paint, joint, patches in pieces
    ]


def blade(sword: Sword, rows: int) -> Part:
    """Single-edged, with a ridge, a bright edge, and a point that sweeps up to its back."""
    end = sword.blade_length
    body = [(down, 1 - 0.2 * down / end) for down in ramp((0, end - 2.4 * sword.width), rows)]
    outline = [*body, (end - sword.width, 0.56), (end, 0)]  # (how far down, share of its breadth)
    # The edge is on the outside of the curve.
    to_edge = Vec3(-copysign(BLADE_BREADTH * sword.width, sword.curve), 0, 0)
    to_flat = BACK * BLADE_THICKNESS * copysign(sword.width, sword.curve)
    grid = [
        [(to_edge * x + to_flat * y) * share - to_edge * 0.46 - UP * down for x, y, _ in BLADE]
        for down, share in outline
    ]
    steel = Patch.of(grid, closed=True).shaded(around=[tint for _, _, tint in BLADE])
    return Part(f"{sword.name}_blade", materials.BLADE, (sword.hilt,), [worn(sword, steel)])


def plain_guard(sword: Sword) -> list[Patch]:
    reach = sword.width * GUARD_REACH
    disc = lathe(((0, 0.007), (1, 0.009), (1, 0), (0, 0)), 8).shaded((0.2, 1, 0.6, 0.2))
    return [disc.placed(at(scale=(reach, reach * 0.88, 1)))]


def pierced_guard(sword: Sword) -> list[Patch]:
    """Eight open petals, between a hub and a rim."""
    reach = sword.width * GUARD_REACH
    petal = torus(reach * 0.21, 0.0017, 8, 4).placed(at((reach * 0.68, 0, 0), scale=(1.2, 1, 1.6)))
    petals = [petal.placed(at(heading=heading)).toned(0.8) for heading in range(0, 360, 45)]
    rim = torus(reach, 0.003, 24, 4).placed(at(scale=(1, 1, 1.5)))
    hub = lathe(((0, 0.003), (reach * 0.52, 0.003), (reach * 0.52, -0.003), (0, -0.003)), 16)
    pieces = rim, hub.toned(0.6), *petals
    return [piece.placed(at(UP * 0.005, scale=(1, 0.88, 1))) for piece in pieces]


def crossings(sword: Sword) -> list[float]:
    """Down the handle, the heights at which the tapes cross, on one flat and then the other."""
    return ramp((sword.handle - 0.018, 0.014), 2 * round((sword.handle - 0.03) / PITCH) + 1)


def tape(sword: Sword, way: int) -> Patch:
    """One of two that wind down the handle opposite ways. Pale ray skin shows between them."""
    heights, sides = crossings(sword), 12
    half, rows = (heights[0] - heights[1]) * 0.46, []
    face = GRIP + 0.14 + 0.035 * way  # One lies over the other.
    cut = ((GRIP - 0.03, -1), (face, -0.86), (face, 0.86), (GRIP - 0.03, 1))
    for step, z in enumerate(ramp(heights, sides // 2 * (len(heights) - 1) + 1)):
        x, y = sin(way * step * tau / sides), -cos(way * step * tau / sides)
        out = Vec3(x, y * FLATNESS, 0) * sword.width
        rows.append([out * share + UP * (z + half * rise * way) for share, rise in cut])
    return Patch.of(rows).shaded(around=(0.08, 1, 1, 0.08))


def diamonds(sword: Sword) -> list[Patch]:
    """From afar, flat diamonds on a plain grip stand in for the gaps between the tapes."""
    flat, side = sword.width * FLATNESS * 0.94, sword.width * 0.5
    middle = [Vec3(-side, -flat, 0), Vec3(side, -flat, 0)]
    shape = Patch.of([[Vec3(0, -flat, 0.011)] * 2, middle, [Vec3(0, -flat, -0.011)] * 2])
    heights = crossings(sword)[1:-1]
    return [shape.placed(at(UP * z, heading=180 * index)) for index, z in enumerate(heights)]


def binding(sword: Sword, share: float, reach: float, fine: bool) -> list[Patch]:
    """A band round a sheath, with a groove. It is drawn out towards him, where it is tied on."""
    middle, groove = -sword.length * share, 0.0015
    upper, lower = (1.2, middle + groove), (1.2, middle - groove)
    bands = [
        oval(sword, ((1.14, middle + reach), upper), fine),
        oval(sword, (upper, lower), fine).toned(CREASE),
        oval(sword, (lower, (1.14, middle - reach)), fine),
    ]
    return [worn(sword, band.placed(at((0, 0.004, 0), scale=(1, 1.35, 1)))) for band in bands]


def baldric(fine: bool) -> list[Patch]:
    way = frames(TORSO.path(BALDRIC, 16 if fine else 6), TORSO.outward)
    rows = [[centre + across * BALDRIC_WIDTH * x for x in (-1, 1)] for centre, across, _ in way]
    return hemmed(Patch.of(rows).toned(SHADOW), 0.004)


def tassel(sword: Sword, fine: bool) -> list[Patch]:
    """It hangs straight down from the pommel."""
    eye = Vec3(*worn(sword, Patch.of([[Vec3(sword.width, 0, sword.handle - 0.01)]])).points[0, 0])
    way = curve([eye + point for point in TASSEL_STRING], 9 if fine else 3)
    threads = lathe([*TASSEL, (0, TASSEL[-1][1])], 12 if fine else 4)
    threads = threads.shaded(around=(1, 0.4) * (6 if fine else 2))
    return [tube(way, [0.0016], 6 if fine else 3), threads.placed(at(way[-1]))]


def worn(sword: Sword, patch: Patch) -> Patch:
    """Bow a straight piece to the blade's curve, and put it where the sword is carried."""
    bow = np.array([sword.curve, -sword.standing_off, 0])
    bowed = replace(patch, points=patch.points + bow * (patch.points[..., 2:] / sword.length) ** 2)
    return bowed.placed(between(sword.guard, sword.tip, sword.flat))


def oval(sword: Sword, profile: Sequence[tuple[float, float]], fine: bool) -> Patch:
    """Turned from (share of the sword's width, height) pairs. Its flats face along Y."""
    shape = lathe(profile, 16 if fine else 6).placed(at(heading=90))
    return shape.placed(at(scale=(sword.width, sword.width * FLATNESS, 1)))
