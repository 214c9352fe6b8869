"""Where the moon hangs in a picture: in the upper left, clear of the figure and the HUD."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from models.geometry.patch import Vec3
from models.rect import Rect
from models.scenery.sky import HALO_REACH
from scenes.split_soul.rendering.framing import Framing

RADIUS = 0.31  # Metres, at the figure's distance.


class Moon(NamedTuple):
    """In pixels."""

    x: float
    y: float
    radius: float


def sky_scale(framing: Framing) -> float:
    """Pixels to a metre, for the sky. A small creature is seen closer, but its sky is not."""
    return min(framing.metre, framing.height / 2.2)


def halo_right_edge(framing: Framing) -> float:
    moon = place_moon(framing)
    return moon.x + moon.radius * HALO_REACH


@lru_cache(maxsize=1)
def place_moon(framing: Framing) -> Moon:
    """Where it can be largest; among such places, the nearest to the ideal one."""
    width, height, metre = framing.width, framing.height, sky_scale(framing)
    _, crown = framing.pixel(Vec3(0, 0, 2 * framing.aim.z))
    head = Rect.at(width / 2 - 0.25 * metre, crown, 0.5 * metre, 0.34 * metre)  # And the hilt.
    body = Rect.at(width / 2 - 0.33 * metre, head.bottom, 0.66 * metre, height)
    largest = RADIUS * metre
    # How far its centre stays from each, in halo radii. A wide picture has room for a wider gap.
    keep_from = ((framing.panel, 1.06), (head, 1.7 if width > 1.5 * height else 1.1), (body, 1))
    ideal = width / 2 - 0.5 * height, 0.25 * height

    lowest = max(0.385, framing.panel.bottom / height + 0.08)  # Below a tall panel, if need be.
    x, y = np.meshgrid(np.linspace(0.08, 0.42, 60) * width, np.linspace(0.1, lowest, 40) * height)
    radius = np.minimum(np.minimum(x, y) / (1.12 * HALO_REACH), largest)
    for box, keep in keep_from:
        gap = np.hypot(x - x.clip(box.left, box.right), y - y.clip(box.top, box.bottom))
        radius = np.minimum(radius, gap / (keep * HALO_REACH))
    best = np.argmax(radius - 0.08 * np.hypot(x - ideal[0], y - ideal[1]))
    size = max(float(radius.flat[best]), 0.3 * largest)
    return Moon(float(x.flat[best]), float(y.flat[best]), size)
