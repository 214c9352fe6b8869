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
    "sword", "chest", Vec3(-0.185, 0.096, 1.49), Vec3(0.24, 0.205, 0.62), BACK, 0.23, 0.023, -0.15
)
SHORT = Sword(
    "short_blade",
    "hips",
    Vec3(0.075, -0.14, 1.135),
    Vec3(0.245, 0.04, 0.97),
    Vec3(1, -1, 0),
    0.115,
    0.017,
    0.018,
)
FLATNESS = 0.58
# Over his right shoulder and round to his left side: (angle, height, lift).
BALDRIC = ((80, 1.155, 0.01), (40, 1.198, 0.02), (0, 1.248, 0.028), (-36, 1.305, 0.021), (-66, 1.365, 0.008), (-98, 1.405, 0.008),
           (-138, 1.385, 0.008), (-170, 1.29, 0.013), (-205, 1.21, 0.016), (-250, 1.168, 0.016))  # fmt: skip


def parts() -> list[Part]:
    strap = sweep(
        TORSO.path(BALDRIC, 26), (0.012, 0.012, 0.022, 0.016), [0.003], RIBBON, TORSO.outward
    )
    loops = [loop(LONG, share) for share in (0.19, 0.29)]
    return [
        *sheathed(LONG),
        Part("baldric", made.LEATHER, ("chest",), [strap, *loops]),
        *sheathed(SHORT),
        Part("short_blade_sling", made.LINEN, ("hips",), [loop(SHORT, 0.26)]),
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
    grip = oval([(width * (0.95, 0.84)[i % 2], z) for i, z in enumerate(crossings(sword))])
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
    """Holds a sheath to the baldric or the waist wrap."""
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


def crossings(sword: Sword) -> list[float]:
    """Down the handle, the heights where the wrap's cords cross and, between, where they part."""
    return ramp((sword.handle - 0.012, 0.022), 2 * round(sword.handle / 0.036) + 1)


def diamonds(sword: Sword) -> list[Patch]:
    """The pale ray skin that shows between the dark cords, on both flats."""
    heights = crossings(sword)
    half, wide, deep = (heights[0] - heights[1]) * 0.7, sword.width * 0.5, sword.width * FLATNESS
    shapes = []
    for z in heights[1::2]:
        top, bottom = Vec3(0, -deep * 0.96, z + half), Vec3(0, -deep * 0.96, z - half)
        waist = [
            Vec3(-wide, -deep * 0.74, z),
            Vec3(0, -deep * 0.88, z),
            Vec3(wide, -deep * 0.74, z),
        ]
        shapes.append(Patch.of([[top] * 3, waist, [bottom] * 3]).shaded((0.25, 0.7, 0.7)))
    return [shape.placed(at((0, 0, 0), heading=turn)) for shape in shapes for turn in (0, 180)]


def oval(profile: list[tuple[float, float]]) -> Patch:
    return lathe(profile, 8).placed(at((0, 0, 0), (1, FLATNESS, 1)))
