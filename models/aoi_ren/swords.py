"""The long sword across his back and the short one at his left hip, both sheathed."""

from math import atan2, cos
from typing import NamedTuple

from models.aoi_ren import materials as made
from models.aoi_ren.rig import TORSO
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import BACK, LEFT, STRAP, at, between, lathe, sweep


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
    joint="chest",
    guard=Vec3(-0.185, 0.122, 1.49),
    tip=Vec3(0.2, 0.29, 0.6),
    flat=BACK,
    handle=0.23,
    width=0.023,
    curve=-0.21,
)
SHORT = Sword(
    "short_blade",
    joint="hips",
    guard=Vec3(0.12, -0.14, 1.105),
    tip=Vec3(0.226, 0.15, 0.975),
    flat=LEFT,
    handle=0.115,
    width=0.017,
    curve=0.018,
)
FLATNESS = 0.58
# A flat-topped cap, on a ferrule: (share of the width, height above the handle).
POMMEL = ((0, 0.01), (0.72, 0.01), (0.72, 0.01), (1.02, 0.003), (1.02, 0.003), (1.02, -0.013))
# From under the scarf, down his back and into the waist wrap: (angle, height, lift).
BALDRIC = ((-110, 1.462, 0.006), (-140, 1.4, 0.005), (-170, 1.29, 0.005), (-228, 1.1, 0.002))


def parts() -> list[Part]:
    return [
        *sheathed(LONG),
        Part("baldric", made.LEATHER, ("chest",), [baldric(), loop(LONG, 0.19), loop(LONG, 0.29)]),
        *sheathed(SHORT),
        Part("short_blade_sling", made.LINEN, ("hips",), [loop(SHORT, 0.26)]),
    ]


def baldric() -> Patch:
    return sweep(TORSO.path(BALDRIC, 10), [0.015], [0.002], STRAP, TORSO.outward)


def sheathed(sword: Sword) -> list[Part]:
    """Modelled with the guard at the origin, the handle above it and the sheath below."""
    end, top = -sword.length, sword.handle
    pommel = oval(sword, *((share, top + rise) for share, rise in POMMEL))
    grip = oval(sword, *(((0.95, 0.88)[i % 2], z) for i, z in enumerate(crossings(sword))))
    cords = [collar(sword, z, z - 0.009) for z in (-0.05, -0.062)]
    sheath = oval(sword, *((1 - 0.16 * down, end * down) for down in ramp((0, 1), 9)))
    chape = oval(sword, (0.93, end + 0.026), (0.9, end), (0.8, end - 0.005), (0, end - 0.006))
    ferrule = oval(sword, (1.1, top - 0.011), (1.1, top - 0.017))
    pieces = (
        ("pommel", made.POMMEL, [pommel]),
        ("handle_wrap", made.LINEN, [*diamonds(sword), *cords]),
        ("handle", made.UNDER_ROBE, [grip]),
        ("guard", made.BRASS, [guard(sword), collar(sword, 0.022, -0.026), chape, ferrule]),
        ("sheath", made.SHEATH, [sheath]),
    )
    return [
        Part(f"{sword.name}_{name}", material, (sword.joint,), [worn(sword, p) for p in patches])
        for name, material, patches in pieces
    ]


def guard(sword: Sword) -> Patch:
    """Four lobes of dark iron inside a bright, raised rim."""
    cut = (
        (0.2, 0.006),
        (0.8, 0.006),
        (0.86, 0.009),
        (1, 0.008),
        (1, 0),
        (0.86, -0.001),
        (0.8, 0.002),
        (0.2, 0.002),
    )
    disc = lathe(cut, 16).shaded((0.1, 0.15, 1, 1, 1, 1, 0.15, 0.1))

    def lobed(point: Vec3) -> Vec3:
        reach = sword.width * (1.75 + 0.55 * abs(cos(2 * atan2(point.y, point.x))))
        return Vec3(point.x * reach, point.y * reach * 0.85, point.z)

    return disc.bent(lobed)


def worn(sword: Sword, patch: Patch) -> Patch:
    """Bow a straight piece to the blade's curve, and put it where the sword is carried."""
    bowed = patch.bent(lambda point: point + LEFT * (sword.curve * (point.z / sword.length) ** 2))
    return bowed.placed(between(sword.guard, sword.tip, sword.flat))


def loop(sword: Sword, share: float) -> Patch:
    """Holds a sheath to the baldric or the waist wrap, so it is deep, and set towards him."""
    middle = -sword.length * share
    band = collar(sword, middle + 0.014, middle - 0.014)
    return worn(sword, band.placed(at((0, 0.008, 0), scale=(1.12, 1.64, 1))))


def crossings(sword: Sword) -> list[float]:
    """Down the handle, the heights where the wrap's cords cross and, between, where they part."""
    return ramp((sword.handle - 0.012, 0.022), 2 * round(sword.handle / 0.036) + 1)


def diamonds(sword: Sword) -> list[Patch]:
    """The pale ray skin that shows between the dark cords, on both flats."""
    heights = crossings(sword)
    half, wide, deep = (heights[0] - heights[1]) * 0.7, sword.width * 0.5, sword.width * FLATNESS
    shapes = []
    for z in heights[1::2]:
        top, bottom = Vec3(0, -deep, z + half), Vec3(0, -deep, z - half)
        waist = [
            Vec3(-wide, -deep * 0.83, z),
            Vec3(0, -deep * 0.99, z),
            Vec3(wide, -deep * 0.83, z),
        ]
        shapes.append(Patch.of([[top] * 3, waist, [bottom] * 3]).shaded((0.25, 0.7, 0.7)))
    return [shape.placed(at(heading=turn)) for shape in shapes for turn in (0, 180)]


def collar(sword: Sword, top: float, bottom: float) -> Patch:
    rim = [(1.12, z) for z in (top, top, bottom, bottom)]
    return oval(sword, (0, top), *rim, (0, bottom))


def oval(sword: Sword, *profile: tuple[float, float]) -> Patch:
    """Turned from (share of the sword's width, height) pairs."""
    return lathe(profile, 8).placed(at(scale=(sword.width, sword.width * FLATNESS, 1)))
