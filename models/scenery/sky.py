"""The meshes of the night behind the stage. Shaders add the mist and the moon's face."""

from itertools import product
from math import cos, exp, hypot, pow, radians, sin

from panda3d.core import GeomNode

from models.geometry.patch import Vec3, ramp
from models.geometry.srgb import srgb
from models.scenery.brushwork import Brushwork

NAVY, SLATE, MOON_GLOW = srgb("#050919"), srgb("#27344d"), srgb("#274a94")
MOON, HALO = srgb("#e4ebf7"), srgb("#b4d2ff")
SKY_HEIGHT = 2.2  # Metres above the stage at which the gradient is all navy.
HALO_REACH = 1.32  # In moon radii.
HALO_REPEATS = 3  # It looks the same after a third of a turn, so it can turn slowly and still loop.
# (radius, first degree, last degree, half-width, opacity)
HALO_STROKES = (
    (1.16, 0, 96, 0.014, 0.65),
    (1.24, 55, 130, 0.011, 0.5),
    (1.31, 10, 50, 0.01, 0.36),
)


def sky(
    width: int, height: int, moon: tuple[float, float, float], ground: float, metre: float
) -> GeomNode:
    """The gradient, in pixels with Z down. `moon` is (x, z, radius), `ground` the stage's row."""
    moon_x, moon_z, moon_radius = moon

    def colour(x: float, z: float) -> Vec3:
        lowness = min(max(1 - (ground - z) / metre / SKY_HEIGHT, 0), 1)
        glow = 0.1 * exp(-hypot(x - moon_x, z - moon_z) / moon_radius / 8)
        return NAVY + (SLATE - NAVY) * pow(lowness, 1.5) + MOON_GLOW * glow

    mesh = Brushwork()
    columns, rows = ramp((0, width), 7), ramp((0, height), 13)
    mesh.grid([[(Vec3(x, 0, z), colour(x, z), 1, 0) for x in columns] for z in rows])
    return mesh.node("sky")


def moon() -> GeomNode:
    """A plain disc, one unit in radius. The shader moon.frag gives it a face."""
    mesh = Brushwork()
    mesh.disc((0, 1), 96, lambda _: (MOON, 1))
    return mesh.node("moon")


def halo() -> GeomNode:
    """Broken brush rings, which show it turning."""
    mesh = Brushwork()
    for repeat, (radius, first, last, width, opacity) in product(range(HALO_REPEATS), HALO_STROKES):
        angles = [radians(angle + 360 * repeat / HALO_REPEATS) for angle in ramp((first, last), 24)]
        path = [Vec3(cos(angle), 0, sin(angle)) * radius for angle in angles]
        widths = [width * share for share in (0.3, 1, 0.9, 0.7, 0.5, 0.3)]
        mesh.stroke(path, widths, (HALO, HALO), (0, opacity, opacity, opacity * 0.7, 0))
    return mesh.node("halo")
