"""The night behind the stage: sky and mist, the moon and its halo."""

from functools import partial
from itertools import product
from math import cos, exp, hypot, pow, radians, sin

from panda3d.core import GeomNode, PerlinNoise2

from models.geometry.flat_mesh import FlatMesh
from models.geometry.mesh import srgb
from models.geometry.patch import Vec3, ramp
from models.geometry.shapes import smoothstep

NAVY, SLATE, MIST, MOON_GLOW = srgb("#070c1f"), srgb("#27344d"), srgb("#46587a"), srgb("#274a94")
MOON, MARIA, HALO = srgb("#e4ebf7"), srgb("#b3c1dc"), srgb("#7fb0ff")
# (x, z, size), with Z down
SEAS = (
    (-0.52, -0.05, 0.3),
    (-0.24, -0.46, 0.25),
    (0.2, -0.4, 0.17),
    (0.42, -0.08, 0.2),
    (0.62, 0.2, 0.13),
    (-0.22, 0.34, 0.17),
)
CRATERS = (
    (0.1, 0.62, 0.075),
    (0.32, 0.42, 0.04),
    (-0.5, 0.55, 0.05),
    (0.7, -0.38, 0.07),
    (0.02, 0.04, 0.035),
)
HALO_REACH = 1.36  # In moon radii.
HALO_REPEATS = 3  # So a third of a turn brings it back to how it looked, and a slow turn can loop.
# (radius, first degree, last degree, half-width, opacity)
HALO_STROKES = (
    (1.15, 0, 100, 0.017, 0.42),
    (1.25, 55, 135, 0.011, 0.3),
    (1.33, 10, 50, 0.008, 0.22),
)


def sky(
    width: int, height: int, moon: tuple[float, float, float], ground: float, metre: float
) -> GeomNode:
    """In pixels, with Z down. `moon` is (x, z, radius), and `ground` is the stage's row."""
    moon_x, moon_z, moon_radius = moon
    drift = PerlinNoise2(2.6, 0.3, 256, 5)

    def colour(x: float, z: float) -> Vec3:
        gradient = NAVY + (SLATE - NAVY) * pow(z / height, 1.25)
        glow = 0.62 * exp(-pow(hypot(x - moon_x, z - moon_z) / moon_radius / 2.1, 1.5))
        across, up = (x - width / 2) / metre, (ground - z) / metre
        bank = exp(-(((up - 0.12) / 0.42) ** 2)) * exp(-((across / 2.6) ** 2))
        # A taller patch of mist, for his robes to show against.
        bank += 0.8 * exp(-(((up - 0.85) / 0.6) ** 2) - (across / 0.9) ** 2)
        lit = gradient + MOON_GLOW * glow * 0.75
        return lit + (MIST - lit) * bank * (0.5 + 0.5 * drift.noise(across, up))

    mesh = FlatMesh()
    columns, rows = ramp((0, width), 25), ramp((0, height), 25)
    mesh.wash([[(Vec3(x, 0, z), colour(x, z), 1, 0) for x in columns] for z in rows])
    return mesh.node("sky")


def moon() -> GeomNode:
    """One unit in radius."""
    shores = PerlinNoise2(0.22, 0.22, 256, 3)

    def haze(point: Vec3) -> tuple[Vec3, float]:
        return HALO, 2.1 * (HALO_REACH - point.length()) ** 2

    def shade(point: Vec3) -> tuple[Vec3, float]:
        depth = sum(exp(-((hypot(point.x - x, point.z - z) / size) ** 2)) for x, z, size in SEAS)
        sea = smoothstep(0.3, 0.75, depth + 0.22 * shores.noise(point.x, point.z))
        return MOON + (MARIA - MOON) * (0.5 * sea + 0.4 * smoothstep(0.7, 1.05, point.length())), 1

    mesh = FlatMesh()
    mesh.disc((0.98, 1.06, 1.18, HALO_REACH), 40, haze)
    mesh.disc(ramp((0, 1), 13), 56, shade)
    for x, z, size in CRATERS:
        mesh.disc((0, size * 0.8, size * 1.3), 12, partial(_crater, size), Vec3(x, 0, z))
    return mesh.node("moon")


def halo() -> GeomNode:
    """Broken brush rings, which show it turning."""
    mesh = FlatMesh()
    for repeat, (radius, first, last, width, opacity) in product(range(HALO_REPEATS), HALO_STROKES):
        angles = [radians(angle + 360 * repeat / HALO_REPEATS) for angle in ramp((first, last), 16)]
        path = [Vec3(cos(angle), 0, sin(angle)) * radius for angle in angles]
        widths = [width * share for share in (0.3, 1, 0.9, 0.7, 0.5, 0.3)]
        mesh.stroke(path, widths, (HALO, HALO), (0, opacity, opacity, opacity * 0.7, 0))
    return mesh.node("halo")


def shadow(darkness: float) -> GeomNode:
    """A soft blot, one unit in radius."""
    mesh = FlatMesh()
    mesh.disc(
        ramp((0, 1), 4), 12, lambda p: (Vec3(0, 0, 0), darkness * smoothstep(1, 0.1, p.length()))
    )
    return mesh.node("shadow")


def _crater(size: float, point: Vec3) -> tuple[Vec3, float]:
    """Shaded inside one wall and lit along the other."""
    lit = smoothstep(-0.6, 1, (point.z - point.x) / size)
    return MARIA + (MOON * 1.04 - MARIA) * lit, 0.7 * smoothstep(1.3, 0.8, point.length() / size)
