"""The long sword across his back and the short one at his left hip, with their sheaths."""

from functools import partial
from math import copysign, cos, sin, tau
from typing import NamedTuple

from models.aoi_ren import materials
from models.aoi_ren.rig import (
    BELOW_THE_PORTRAIT,
    LONG_SWORD,
    SHORT_BLADE,
    SPINE,
    TASSEL_CORD,
    TORSO,
    roughly,
)
from models.aoi_ren.stance import SHORT_CURVE
from models.figure.part import Part
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import (
    BACK,
    LEFT,
    STRAP,
    UP,
    at,
    between,
    curve,
    lathe,
    mm,
    sweep,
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
FLATNESS = 0.62
GRIP, PITCH = 0.8, 0.036  # A share of the width, and how far a cord falls in one turn.
# A dome: (share of the width, height above the handle).
POMMEL = ((0, 0.003), (0.6, 0.0015), (0.92, -0.003), (1, -0.009), (0.96, -0.019))
TASSEL_STRING = mm((0, 0, 0), (-9, 0, -8), (-12, 0, -44))
# (radius, height), down the tassel: its knot, and then its threads.
TASSEL_KNOT = (
    (0, 0.003),
    (0.005, 0),
    (0.0066, -0.005),
    (0.005, -0.01),
    (0.0036, -0.012),
    (0.004, -0.017),
)
TASSEL_THREADS = (
    (0.002, -0.012),
    (0.0052, -0.024),
    (0.007, -0.042),
    (0.0085, -0.058),
    (0.011, -0.072),
)
WOVEN = ((-1, -1), (-0.75, 1.2), (-0.45, 0.4), (0, 1.2), (0.45, 0.4), (0.75, 1.2), (1, -1))
# Round a blade: (from its back to its edge, towards a flat, shade). A repeated point is a crease.
BLADE = (
    *((0, 0.6, 0.45), (0.3, 1, 0.5), (0.3, 1, 0.75), (1, 0, 1)),
    *((1, 0, 1), (0.3, -1, 0.75), (0.3, -1, 0.5), (0, -0.6, 0.45)),
)
BLADE_BREADTH, BLADE_THICKNESS = (
    1.5,
    0.17,
)  # Times the sword's width. The second is from its middle.
GUARD_REACH = 2.1  # Times the sword's width.
LOOP_FOLDS = (0.8, 1.2, 1.1, 1.3, 1.1, 1.2, 0.8)  # Shares of the sheath's width.
# From under the scarf, down his back and into the waist wrap: (angle, height, lift).
BALDRIC = (
    (-70, 1.474, -0.004),
    (-108, 1.446, 0.004),
    (-136, 1.39, 0.006),
    (-160, 1.26, 0.006),
    (-214, 1.1, 0.002),
)


def parts(fine: bool = False) -> list[Part]:
    return [*long_sword(fine), *short_blade()]


def long_sword(fine: bool) -> list[Part]:
    cords = [turn for share in (0.17, 0.33) for turn in binding(LONG, share)[:: 1 if fine else 2]]
    return [
        *sheathed(LONG, fine),
        *([blade(LONG, 10)] if fine else []),  # No clip of his draws it, so only exports need it.
        Part("baldric", materials.WRAPS, (), [baldric(fine)], SPINE),
        Part("sword_binding", materials.WRAPS, (LONG.joint,), cords, tolerance=0.0005),
        Part("sword_tassel", materials.RED_SILK, TASSEL_CORD, tassel(LONG, fine), exact=True),
    ]


def short_blade() -> list[Part]:
    sling = loop(SHORT, 0.3).shaded([0.7])
    listed = [*sheathed(SHORT), Part("short_blade_sling", materials.LINEN, ("hips",), [sling])]
    return [*roughly(BELOW_THE_PORTRAIT, listed), blade(SHORT, 3)]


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
    steel = Patch.of(grid, closed=True).shaded(around=[shade for _, _, shade in BLADE])
    name = f"{sword.name}_blade"
    return Part(name, materials.STEEL, (sword.hilt,), [worn(sword, steel)], occlusion=0, exact=True)


def tassel(sword: Sword, fine: bool = False) -> list[Patch]:
    """It hangs straight down from the pommel."""
    eye = worn(sword, Patch.of([[Vec3(sword.width, 0, sword.handle - 0.01)]])).points[0][0]
    way = curve([eye + point for point in TASSEL_STRING], 9 if fine else 3)
    shapes = [
        lathe(TASSEL_KNOT, 12 if fine else 4),
        lathe(TASSEL_THREADS[:-1], 6).shaded([0.3 if fine else 1]),
    ]
    for index in range(18 * fine):
        turn, longer = at(heading=index * 20), 0.88 + 0.16 * (index * 0.618 % 1)
        path = [Vec3(radius * longer**3, 0, z * longer) for radius, z in TASSEL_THREADS]
        thread = tube(path, (0.0009, 0.0013, 0.0013, 0.0011, 0), 3).placed(turn)
        shapes.append(thread.shaded([1 - 0.2 * (index % 3)]))
    return [tube(way, [0.0016], 6 if fine else 3), *(each.placed(at(way[-1])) for each in shapes)]


def baldric(fine: bool = False) -> Patch:
    """A woven band with two grooves down it. Its upper end goes under the scarf."""
    section, shades = (WOVEN, (0.3, 0.7, 0.12, 0.6, 0.12, 0.7, 0.3)) if fine else (STRAP, (0.55,))
    band = sweep(TORSO.path(BALDRIC, 10), [0.014], [0.002], section, TORSO.outward)
    return band.shaded((0.2, 1, 1, 1), shades)


def sheathed(sword: Sword, close_up: bool = False) -> list[Part]:
    """Modelled with the guard at the origin, the handle above it and the sheath below."""
    end, top = -sword.length, sword.handle
    pommel = oval(sword, *((share, top + rise) for share, rise in POMMEL))
    cords = [oval(sword, (0.98, z), (1.14, z - 0.004), (0.98, z - 0.009)) for z in (-0.05, -0.06)]
    sheath = oval(sword, *((1 - 0.16 * down, end * down) for down in ramp((0.01, 1), 9)))
    chape = oval(sword, (0.93, end + 0.026), (0.9, end), (0.8, end - 0.005), (0, end - 0.006))
    fittings = [collar(sword, 0.018, -0.001)]
    if close_up:
        fittings += [
            *pierced_guard(sword),
            oval(sword, (0.9, top - 0.015), (1.08, top - 0.02), (0.9, top - 0.025)),
        ]
    else:
        fittings.append(guard(sword))
    tape = [cord(sword, way, close_up) for way in (1, -1)]
    pieces = (
        ("pommel", materials.POMMEL, sword.hilt, [pommel]),
        ("handle_wrap", materials.LINEN, sword.hilt, diamonds(sword)),
        ("handle", materials.GRIP_TAPE, sword.hilt, tape),
        ("guard", materials.BRASS, sword.hilt, fittings),
        ("sheath_cords", materials.LINEN, sword.joint, cords),
        ("sheath_fittings", materials.BRASS, sword.joint, [collar(sword, -0.001, -0.02), chape]),
        ("sheath", materials.SHEATH, sword.joint, [sheath]),
    )
    return [
        Part(
            f"{sword.name}_{name}",
            material,
            (joint,),
            [worn(sword, p) for p in patches],
            occlusion=0.3,
            exact=name == "handle",
        )
        for name, material, joint, patches in pieces
    ]


def guard(sword: Sword) -> Patch:
    """A plate inside a bright, raised rim."""
    profile = ((0.2, 0.007), (0.84, 0.007), (1, 0.011), (1, -0.001), (0.2, 0))
    disc = lathe(profile, 10).shaded((0.25, 0.4, 1, 0.8, 0.4))
    reach = sword.width * GUARD_REACH
    return disc.placed(at(scale=(reach, reach * 0.88, 1)))


def pierced_guard(sword: Sword) -> list[Patch]:
    """Eight open petals, between a hub and a rim."""
    reach = sword.width * GUARD_REACH
    petal = torus(0.0098, 0.0017, 7, 3).placed(at((reach * 0.68, 0, 0), scale=(1.2, 1, 1.6)))
    petals = [petal.placed(at(heading=heading)).shaded([0.8]) for heading in range(0, 360, 45)]
    rim = torus(reach, 0.003, 16, 4).placed(at(scale=(1, 1, 1.5)))
    hub = torus(reach * 0.46, 0.0032, 12, 3).shaded([0.6])
    return [each.placed(at(UP * 0.005, scale=(1, 0.88, 1))) for each in (rim, hub, *petals)]


def worn(sword: Sword, patch: Patch) -> Patch:
    """Bow a straight piece to the blade's curve, and put it where the sword is carried."""
    bow, length = Vec3(sword.curve, -sword.standing_off, 0), sword.length
    bowed = patch.bent(lambda point: point + bow * (point.z / length) ** 2)
    return bowed.placed(between(sword.guard, sword.tip, sword.flat))


def loop(sword: Sword, share: float) -> Patch:
    """The turn of the waist wrap that a sheath is thrust through. It is set towards him."""
    middle = -sword.length * share
    heights = ramp((middle + 0.036, middle - 0.036), len(LOOP_FOLDS))
    band = oval(sword, *zip(LOOP_FOLDS, heights, strict=True)).shaded((0.2, 1, 0.5, 1, 0.4, 1, 0.2))
    return worn(sword, band.placed(at((0, 0.008, 0), scale=(1.12, 1.64, 1))))


def binding(sword: Sword, share: float) -> list[Patch]:
    """Three turns of cord, each on its own slant."""
    turn = torus(sword.width * 1.04, 0.004, sides=8, tube_sides=3)
    return [
        worn(sword, turn.bent(partial(_slanted, slant, -sword.length * share + rise)).shaded([0.6]))
        for slant, rise in ((0.3, 0.01), (-0.1, 0), (-0.35, -0.01))
    ]


def crossings(sword: Sword) -> list[float]:
    """Down the handle, the heights at which the cords cross, on one flat and then the other."""
    return ramp((sword.handle - 0.018, 0.014), 2 * round((sword.handle - 0.03) / PITCH) + 1)


def cord(sword: Sword, way: int, close_up: bool = False) -> Patch:
    """One of two flat tapes that wind down the handle opposite ways."""
    heights, sides = crossings(sword), 18 if close_up else 6
    half = (heights[0] - heights[1]) * 0.46
    rows = []
    for step, z in enumerate(ramp(heights, sides // 2 * (len(heights) - 1) + 1)):
        x, y = sin(way * step * tau / sides), -cos(way * step * tau / sides)
        out = Vec3(x, y * FLATNESS, 0) * sword.width
        face = GRIP + 0.13 + 0.035 * way  # One lies over the other.
        flat = ((face, -0.86), (face + 0.01, 0), (face, 0.86)) if close_up else ((face + 0.05, 0),)
        cut = ((GRIP - 0.03, -1), *flat, (GRIP - 0.03, 1))
        rows.append([out * share + UP * (z + half * rise * way) for share, rise in cut])
    return Patch.of(rows).shaded(around=(0.08, 1, 0.55, 1, 0.08) if close_up else (0.2, 0.8, 0.2))


def diamonds(sword: Sword) -> list[Patch]:
    """The pale ray skin, which shows as diamonds between the cords."""
    skin = lathe([(GRIP, z) for z in ramp((sword.handle, 0), 4)], 6).shaded([0.75])
    return [skin.placed(at(scale=(sword.width * 0.94, sword.width * FLATNESS * 0.94, 1)))]


def collar(sword: Sword, top: float, bottom: float) -> Patch:
    rim = [(1.12, z) for z in (top, top, bottom, bottom)]
    return oval(sword, (0, top), *rim, (0, bottom))


def oval(sword: Sword, *profile: tuple[float, float]) -> Patch:
    """Turned from (share of the sword's width, height) pairs."""
    return lathe(profile, 8).placed(at(scale=(sword.width, sword.width * FLATNESS, 1)))


def _slanted(slant: float, height: float, point: Vec3) -> Vec3:
    """Flatten a ring to the sheath, and draw out the side that is tied to the baldric."""
    deep = FLATNESS * (2.2 if point.y > 0 else 1.1)
    return Vec3(point.x, point.y * deep, point.z + point.x * slant + height)
