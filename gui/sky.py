"""The night behind the launcher and Options."""

import math
import random

from panda3d.core import NodePath, TransparencyAttrib

from gui.box import Box
from gui.drawing import Drawing
from gui.theme import BLUE, INK, NIGHT, RED, Colour, colour, faded, mixed

HORIZON = colour("#111a30")
LIGHTS = [((0.08, 0.0), BLUE, 0.2), ((0.97, 1.05), RED, 0.12)]  # Place, colour and strength.
STARS = 220


def draw_sky(parent: NodePath, width: int, height: int, page: Box, unit: float) -> None:
    """Stars keep off the page, where one beside a word would read as a full stop."""
    reach = max(width, height) * 0.62

    def shade(x: float, y: float) -> Colour:
        sky = mixed(NIGHT, HORIZON, y / height)
        for (across, down), light, strength in LIGHTS:
            distance = min(math.hypot(x - across * width, y - down * height) / reach, 1)
            sky = mixed(sky, light, strength * (1 - distance**2) ** 3)
        return sky

    sky, stars = Drawing(), Drawing()
    sky.wash(Box(0, 0, width, height), shade)
    backdrop = sky.node()
    backdrop.set_transparency(TransparencyAttrib.M_none)
    backdrop.reparent_to(parent, -3)
    scatter, clear = random.Random(9), page.inset(36 * unit if page.width > page.height else 0)
    for _ in range(STARS):
        star = scatter.random() * width, scatter.random() ** 1.5 * height
        radius, ink = scatter.uniform(0.6, 1.2) * max(unit, 1), scatter.uniform(0.1, 0.45)
        if not clear.contains(*star):
            stars.disc(star, radius, faded(INK, ink))
    stars.node().reparent_to(parent, -2)
