"""The long sword across his back and the short one at his left hip, both sheathed."""

from functools import partial
from math import atan2, cos, sin, tau
from typing import NamedTuple

from models.aoi_ren import materials as made
from models.aoi_ren.rig import (
    BELOW_THE_PORTRAIT,
    LONG_SWORD,
    SHORT_BLADE,
    SPINE,
    TASSEL_CORD,
    TORSO,
    roughly,
)
from models.geometry.mesh import Part
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import BACK, LEFT, STRAP, UP, at, between, lathe, mm, sweep, torus, tube


class Sword(NamedTuple):
    name: str
    joint: str
    guard: Vec3
    tip: Vec3
    flat: Vec3  # The way that the flat of the blade faces.
    handle: float
    width: float
    curve: float  # How far the tip leaves the straight line.

    @property
    def length(self) -> float:
        return (self.tip - self.guard).length()


LONG = Sword(
    "sword",
    joint="sword",
    guard=LONG_SWORD[0],
    tip=LONG_SWORD[1],
    flat=BACK,
    handle=0.255,
    width=0.022,
    curve=-0.21,
)
SHORT = Sword(
    "short_blade",
    joint="short_blade",
    guard=SHORT_BLADE[0],
    tip=SHORT_BLADE[1],
    flat=LEFT,
    handle=0.15,
    width=0.017,
    curve=0.012,
)
FLATNESS = 0.62
GRIP, PITCH = 0.8, 0.036  # A share of the width, and how far a cord falls in one turn.
# A low, faceted cap: (share of the width, height above the handle).
POMMEL = ((0, 0.001), (0.9, 0.001), (0.9, 0.001), (1.12, -0.006), (1.12, -0.006), (0.96, -0.02))
TASSEL_STRING = mm((0, 0, 0), (-9, 0, -8), (-12, 0, -44))
# (radius, height), down the tassel
TASSEL = (
    *((0, 0.002), (0.0065, -0.005), (0.004, -0.012), (0.0065, -0.024)),
    *((0.011, -0.066), (0.011, -0.066), (0, -0.062)),
)
LOOP_FOLDS = (0.8, 1.2, 1.1, 1.3, 1.1, 1.2, 0.8)  # Shares of the sheath's width.
# From under the scarf, down his back and into the waist wrap: (angle, height, lift).
BALDRIC = ((-112, 1.462, 0.002), (-143, 1.39, 0.006), (-166, 1.26, 0.006), (-214, 1.1, 0.002))


def parts(fine: bool = False) -> list[Part]:
    return [*long_sword(fine), *short_blade()]


def long_sword(fine: bool) -> list[Part]:
    cords = [turn for share in (0.17, 0.33) for turn in binding(LONG, share)[:: 1 if fine else 2]]
    return [
        *sheathed(LONG),
        Part("baldric", made.WRAPS, (), [baldric()], SPINE),
        Part("sword_binding", made.WRAPS, (LONG.joint,), cords, tolerance=0.0005),
        Part("sword_tassel", made.RED_SILK, TASSEL_CORD, tassel(LONG)),
    ]


def short_blade() -> list[Part]:
    sling = loop(SHORT, 0.3).shaded([0.7])
    listed = [*sheathed(SHORT), Part("short_blade_sling", made.LINEN, ("hips",), [sling])]
    return roughly(BELOW_THE_PORTRAIT, listed)


def tassel(sword: Sword) -> list[Patch]:
    """It hangs straight down from the pommel."""
    eye = worn(sword, Patch.of([[Vec3(sword.width, 0, sword.handle - 0.01)]])).points[0][0]
    string = tube([eye + point for point in TASSEL_STRING], [0.0018], 4)
    threads = lathe(TASSEL, 10).pleated(0.0012).shaded((1, 1, 0.2, 1, 0.8, 0.3, 0.3))
    return [string, threads.placed(at(eye + TASSEL_STRING[-1]))]


def baldric() -> Patch:
    return sweep(TORSO.path(BALDRIC, 10), [0.015], [0.002], STRAP, TORSO.outward).shaded([0.6])


def sheathed(sword: Sword) -> list[Part]:
    """Modelled with the guard at the origin, the handle above it and the sheath below."""
    end, top = -sword.length, sword.handle
    pommel = oval(sword, *((share, top + rise) for share, rise in POMMEL))
    cords = [oval(sword, (0.98, z), (1.14, z - 0.004), (0.98, z - 0.009)) for z in (-0.05, -0.06)]
    sheath = oval(sword, *((1 - 0.16 * down, end * down) for down in ramp((0, 1), 9)))
    chape = oval(sword, (0.93, end + 0.026), (0.9, end), (0.8, end - 0.005), (0, end - 0.006))
    pieces = (
        ("pommel", made.POMMEL, [pommel]),
        ("handle_wrap", made.LINEN, [*diamonds(sword), *cords]),
        ("handle", made.OUTER_ROBE, [cord(sword, way) for way in (1, -1)]),
        ("guard", made.BRASS, [guard(sword), collar(sword, 0.018, -0.02), chape]),
        ("sheath", made.SHEATH, [sheath]),
    )
    return [
        Part(f"{sword.name}_{name}", material, (sword.joint,), [worn(sword, p) for p in patches])
        for name, material, patches in pieces
    ]


def guard(sword: Sword) -> Patch:
    """A plate of four lobes, inside a bright, raised rim."""
    face, rim = ((0.2, 0.008), (0.84, 0.008)), ((0.88, 0.011), (1, 0.01), (1, 0.01))
    under = ((1, -0.002), (1, -0.002), (0.2, 0))
    disc = lathe([*face, *rim, *under], 12).shaded((0.5, 0.75, 1, 1, 0.7, 0.6, 0.9, 0.7))

    def lobed(point: Vec3) -> Vec3:
        reach = sword.width * (1.95 + 0.3 * abs(cos(2 * atan2(point.y, point.x))))
        return Vec3(point.x * reach, point.y * reach * 0.88, point.z)

    return disc.bent(lobed)


def worn(sword: Sword, patch: Patch) -> Patch:
    """Bow a straight piece to the blade's curve, and put it where the sword is carried."""
    bowed = patch.bent(lambda point: point + LEFT * (sword.curve * (point.z / sword.length) ** 2))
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


def cord(sword: Sword, way: int) -> Patch:
    """One of two that wind down the handle opposite ways."""
    heights = crossings(sword)
    half = (heights[0] - heights[1]) * 0.56
    rows = []
    for step, z in enumerate(ramp(heights, 3 * len(heights) - 2)):
        x, y = sin(way * step * tau / 6), -cos(way * step * tau / 6)
        out = Vec3(x, y * FLATNESS, 0) * sword.width
        cut = ((GRIP + 0.02, -half), (GRIP + 0.2 + 0.02 * way, 0), (GRIP + 0.02, half))
        rows.append([out * share + UP * (z + rise * way) for share, rise in cut])
    return Patch.of(rows).shaded(around=(0.1, 0.8, 0.1))


def diamonds(sword: Sword) -> list[Patch]:
    """The pale ray skin, which shows as diamonds between the cords."""
    skin = lathe([(GRIP, z) for z in ramp((sword.handle, 0), 4)], 6).shaded([0.6])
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
