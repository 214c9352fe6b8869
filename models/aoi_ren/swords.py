"""The long sword across his back and the short one at his left hip, both sheathed."""

from typing import NamedTuple

from models.aoi_ren import materials as made
from models.aoi_ren.rig import TORSO
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import BACK, LEFT, RIBBON, at, between, cylinder, lathe, sweep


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
    "sword", "chest", Vec3(-0.185, 0.092, 1.49), Vec3(0.24, 0.2, 0.62), BACK, 0.26, 0.023, -0.15
)
SHORT = Sword(
    "short_blade",
    "hips",
    Vec3(0.07, -0.15, 1.15),
    Vec3(0.215, 0.11, 1.0),
    LEFT,
    0.115,
    0.017,
    0.018,
)
FLATNESS = 0.58
BALDRIC = (
    (-105, 1.405, 0.004),
    (-140, 1.385, 0.004),
    (-170, 1.29, 0.004),
    (-200, 1.2, 0.004),
    (-235, 1.16, 0.004),
)


def parts() -> list[Part]:
    strap = sweep(TORSO.path(BALDRIC, 10), [0.028], [0.004], RIBBON, TORSO.outward)
    loops = [loop(LONG, share) for share in (0.19, 0.29)]
    return [
        *sheathed(LONG),
        Part("baldric", made.LEATHER, ("chest",), [strap, *loops]),
        *sheathed(SHORT),
    ]


def sheathed(sword: Sword) -> list[Part]:
    """Modelled with the guard at the origin, the handle above it and the sheath below."""
    length, width, handle = sword.length, sword.width, sword.handle

    def collar(top: float, bottom: float, swell: float = 1.12) -> Patch:
        return oval([(0, top), (width * swell, top), (width * swell, top), (width * swell, bottom),
                     (width * swell, bottom), (0, bottom)])  # fmt: skip

    sheath = oval([(width * (1 - 0.16 * down), -length * down) for down in ramp((0, 1), 9)])
    chape = oval(
        [
            (width * 0.93, 0.026 - length),
            (width * 0.9, -length),
            (width * 0.8, -0.005 - length),
            (0, -0.006 - length),
        ]
    )
    guard = cylinder(width * 2.15, 0.007, 12).placed(at((0, 0, 0.004), (1, 0.85, 1)))
    pommel = oval(
        [
            (0, handle + 0.011),
            (width * 0.85, handle + 0.009),
            (width, handle + 0.005),
            (width, handle - 0.012),
        ]
    )
    grip = oval([(width * 0.9, handle), (width * 0.86, handle / 2), (width * 0.92, 0)])
    cord = [collar(-0.05 - 0.012 * turn, -0.059 - 0.012 * turn) for turn in range(2)]
    pieces = (
        ("sheath", made.SHEATH, [sheath]),
        ("guard", made.BRASS, [guard, collar(0.022, -0.026), chape]),
        ("handle", made.UNDER_ROBE, [grip]),
        ("handle_wrap", made.LINEN, [*diamonds(sword), *cord]),
        ("pommel", made.POMMEL, [pommel]),
    )
    return [
        Part(f"{sword.name}_{name}", material, (sword.joint,), [worn(sword, p) for p in patches])
        for name, material, patches in pieces
    ]


def worn(sword: Sword, patch: Patch) -> Patch:
    """Bow a straight piece to the blade's curve, and put it where the sword is carried."""
    bowed = patch.bent(lambda point: point + LEFT * (sword.curve * (point.z / sword.length) ** 2))
    return bowed.placed(between(sword.guard, sword.tip, sword.flat))


def loop(sword: Sword, share: float) -> Patch:
    """Holds the sheath to the baldric."""
    middle, around = -sword.length * share, sword.width * 1.25
    band = lathe(
        [
            (0, middle + 0.014),
            *[(around, middle + z) for z in (0.014, 0.014, -0.014, -0.014)],
            (0, middle - 0.014),
        ],
        8,
    )
    return worn(sword, band.placed(at((0, 0.008, 0), (1, 0.85, 1))))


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
