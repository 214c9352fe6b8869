"""The one wind that moves cloth, hair, grass and glyphs; and the shapes of the last two."""

from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from panda3d.core import GeomNode

from models.geometry.patch import Vec3
from models.geometry.shapes import curve
from models.geometry.srgb import srgb
from models.scenery import stage
from models.scenery.brushwork import Brushwork

LOOP_SECONDS = 12.0  # The wind, the glyphs and his idle all repeat in this time.
DIRECTION = Vec3(0.96, 0.28, 0)  # From the moon's side of the picture, and a little away.
MEAN_STRENGTH = 0.64
GUSTS = ((6.0, 0.25, 0.05), (4.0, 0.11, 0.6))  # (seconds, strength, phase); both divide the loop.
GUST_SPEED = 2.0  # Metres a second at which a gust crosses the stage.

GLYPH_COUNT = 14
GLYPH_CLEARANCE = 0.15  # Metres between a figure's reach and the nearest orbit: a glyph's length.
GLYPH_COLOURS = ((srgb("#d2e6ff"), srgb("#4b8dff")), (srgb("#ffc4d2"), srgb("#f4506e")))
# Each glyph is a few brush strokes, and each stroke a curve through (x, z) points.
CURL = (((0.25, 0.1), (0.45, 0.3), (0.2, 0.55), (-0.1, 0.3), (0.2, -0.1), (1.3, -0.1)),)
RIPPLE = (
    ((-1, 0), (-0.4, 0.28), (0.3, 0.1), (1.1, 0.3)),
    ((-0.5, -0.25), (0.1, -0.25), (0.8, -0.12)),
)
SICKLE = (
    ((-0.2, 0.45), (-0.58, 0.38), (-0.66, 0.06), (-0.25, -0.13), (0.5, 0), (1.3, 0.3)),
    ((0, -0.34), (0.6, -0.28), (1.1, -0.1)),
)
GUST = (
    ((-1.1, -0.2), (-0.3, 0.05), (0.35, 0.04), (0.68, 0.22), (0.58, 0.5), (0.25, 0.52)),
    ((-0.3, -0.3), (0.3, -0.22), (0.9, -0.3)),
)
GLYPH_SHAPES = (CURL, RIPPLE, SICKLE, GUST)

GRASS_ROOT, GRASS_TIP = srgb("#0f1f28"), srgb("#a9d6d2")
TUFT_COUNT = 22
UNDER_CLOTH = (18, 70)  # Degrees round the stage where the red sweep leaves no room.


def gust(seconds: float, x: float = 0.0) -> float:
    """The wind's strength, from about 0.3 to 1, at `x` metres right of the stage's middle."""
    local = seconds - x / GUST_SPEED
    return MEAN_STRENGTH + sum(
        size * sin(tau * (local / period + lead)) for period, size, lead in GUSTS
    )


def velocity(seconds: float, x: float = 0.0) -> Vec3:
    return DIRECTION * gust(seconds, x)


def drift(seconds: float) -> float:
    """How far the wind has carried something, in seconds of an even wind: `gust`'s integral."""
    surge = sum(
        -size * period / tau * cos(tau * (seconds / period + lead)) for period, size, lead in GUSTS
    )
    return seconds + surge / MEAN_STRENGTH


class Orbit(NamedTuple):
    radius: float
    height: float
    start: float  # In turns.
    size: float


def orbits(stature: float, reach: float) -> list[Orbit]:
    """For a figure of this share of Aoi Ren's height. All are below its chin and past its reach."""
    nearest = max(0.78, reach + GLYPH_CLEARANCE)
    return [
        Orbit(
            radius=nearest + 0.4 * (i * 0.73 % 1),
            height=(0.3 + 0.07 * i) * stature**2 + 0.2 * (1 - stature),
            start=0.37 + i * 0.392,
            size=(0.062 + 0.025 * (i * 0.41 % 1)) * stature**0.5,
        )
        for i in range(GLYPH_COUNT)
    ]


def glyphs() -> GeomNode:
    """All of them, each round the origin, with its number for a Y. A shader puts them in place."""
    mesh = Brushwork()
    for index in range(GLYPH_COUNT):
        _paint_glyph(mesh, index)
    return mesh.node("wind_glyphs")


def _paint_glyph(mesh: Brushwork, index: int) -> None:
    lines, (head, tail) = GLYPH_SHAPES[index // 2 % len(GLYPH_SHAPES)], GLYPH_COLOURS[index % 2]
    for weight, line in zip((0.12, 0.08), lines, strict=False):
        path = curve([(x, index, z) for x, z in line], 6 * len(line))
        widths = [weight * share for share in (0.06, 0.85, 1, 0.75, 0.45, 0.06)]
        if line is lines[0]:
            mesh.glow(
                path[1::4], [3.2 * width + 0.1 for width in widths], tail, (0, 0.5, 0.4, 0.3, 0)
            )
        mesh.stroke(path, widths, (head, tail), (1, 1, 0.75))


def grass(in_front: bool) -> GeomNode:
    """The tufts that are in front of the figure, or those behind it."""
    mesh = Brushwork()
    for tuft in range(TUFT_COUNT):
        chance = Random(tuft)
        angle = 360 * (tuft + chance.uniform(-0.3, 0.3)) / TUFT_COUNT
        root = stage.polar(stage.RADIUS - 0.025, angle, 0)
        if (root.y < 0) != in_front or UNDER_CLOTH[0] < angle < UNDER_CLOTH[1]:
            continue
        for _ in range(chance.randint(2, 4)):
            height, lean = (
                chance.uniform(0.07, stage.GRASS_HEIGHT - 0.01),
                chance.uniform(-0.35, 0.6),
            )
            foot = root + Vec3(chance.uniform(-0.014, 0.014), 0, 0)
            path = [
                foot + Vec3(lean * (0.2 * t + 0.8 * t**3), 0, t) * height
                for t in (0, 0.3, 0.55, 0.75, 0.9, 1)
            ]
            mesh.stroke(
                path,
                (0.0052, 0.0048, 0.0036, 0.0008),
                (GRASS_ROOT, GRASS_TIP * chance.uniform(0.7, 1)),
            )
    return mesh.node("grass")
