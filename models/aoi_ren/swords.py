"""The long sword across his back and the short one at his left hip, both sheathed."""

from typing import NamedTuple

from models.aoi_ren import materials as made
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import BACK, at, between, cylinder, lathe


class Sword(NamedTuple):
    name: str
    joint: str
    guard: Vec3
    tip: Vec3
    flat: Vec3  # The way that the flat of the blade faces.
    handle: float
    width: float
    curve: float  # How far the tip leaves the straight line.


LONG = Sword(
    "sword", "chest", Vec3(-0.19, 0.116, 1.49), Vec3(0.27, 0.215, 0.64), BACK, 0.26, 0.021, -0.1
)
SHORT = Sword(
    "short_blade",
    "hips",
    Vec3(0.1, -0.12, 1.135),
    Vec3(0.275, -0.11, 0.945),
    Vec3(0.6, -1, 0),
    0.115,
    0.016,
    0.015,
)
FLATNESS = 0.68


def parts() -> list[Part]:
    return [*sheathed(LONG), *sheathed(SHORT)]


def sheathed(sword: Sword) -> list[Part]:
    """Modelled with the guard at the origin, the handle above it and the sheath below."""
    length, width, handle = (sword.tip - sword.guard).length(), sword.width, sword.handle

    def collar(top: float, bottom: float, swell: float = 1.12) -> Patch:
        return oval([(0, top), (width * swell, top), (width * swell, top), (width * swell, bottom),
                     (width * swell, bottom), (0, bottom)])  # fmt: skip

    sheath = oval([(width * (1 - 0.16 * down), -length * down) for down in ramp((0, 1), 9)])
    chape = oval(
        [
            (width, 0.04 - length),
            (width * 0.95, -length),
            (width * 0.6, -0.012 - length),
            (0, -0.014 - length),
        ]
    )
    guard = cylinder(width * 2.15, 0.007, 12).placed(at((0, 0, 0.004), (1, 0.85, 1)))
    pommel = oval(
        [
            (0, handle + 0.022),
            (width * 0.75, handle + 0.018),
            (width * 1.05, handle + 0.006),
            (width, handle - 0.008),
        ]
    )
    grip = oval([(width * 0.9, handle), (width * 0.86, handle / 2), (width * 0.92, 0)])
    cord = [
        collar(-length * 0.11 - 0.014 * turn, -length * 0.11 - 0.014 * turn - 0.01)
        for turn in range(3)
    ]
    pieces = (
        ("sheath", made.SHEATH, [sheath]),
        ("guard", made.BRASS, [guard, collar(0.022, -0.026), chape]),
        ("handle", made.UNDER_ROBE, [grip]),
        ("handle_wrap", made.LINEN, [*diamonds(sword), *cord]),
        ("pommel", made.POMMEL, [pommel]),
    )
    place = between(sword.guard, sword.tip, sword.flat)

    def curved(point: Vec3) -> Vec3:
        return Vec3(place.xform_point(point + Vec3(sword.curve * (point.z / length) ** 2, 0, 0)))

    return [
        Part(f"{sword.name}_{name}", material, (sword.joint,), [p.bent(curved) for p in patches])
        for name, material, patches in pieces
    ]


def diamonds(sword: Sword) -> list[Patch]:
    """The pale ray skin that shows through the crossings of the dark wrap, on both flats."""
    count = round(sword.handle / 0.034)
    half = (sword.handle - 0.036) / count / 2
    wide, deep = sword.width * 0.56, sword.width * FLATNESS * 0.96
    shapes = []
    for z in ramp((0.026 + half, sword.handle - 0.01 - half), count):
        top, bottom = Vec3(0, -deep, z + half * 0.8), Vec3(0, -deep, z - half * 0.8)
        waist = [Vec3(-wide, -deep * 0.8, z), Vec3(0, -deep, z), Vec3(wide, -deep * 0.8, z)]
        shapes.append(Patch.of([[top] * 3, waist, [bottom] * 3]))
    return [shape.placed(at((0, 0, 0), heading=turn)) for shape in shapes for turn in (0, 180)]


def oval(profile: list[tuple[float, float]]) -> Patch:
    return lathe(profile, 8).placed(at((0, 0, 0), (1, FLATNESS, 1)))
