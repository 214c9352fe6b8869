"""The menus' background: broken scanlines on the left, and moonlight and stars on the right."""

import math
import random

from panda3d.core import NodePath, TransparencyAttrib

from gui.widgets.drawing import Drawing
from gui.widgets.theme import BLUE, INK, MINT, NIGHT, Colour, colour, faded, mixed
from models.rect import Rect

HORIZON = colour("#0d1526")
# Each light's place, colour and strength.
LIGHTS = [((0.0, 0.7), colour("#0f5a5e"), 0.2), ((0.9, 0.0), BLUE, 0.24)]
SCANLINES, SPECKS = 70, 260


def draw_sky(parent: NodePath, width: int, height: int, page: Rect, unit: float) -> None:
    reach = max(width, height) * 0.6

    def shade(x: float, y: float) -> Colour:
        sky = mixed(NIGHT, HORIZON, y / height)
        for (across, down), light, strength in LIGHTS:
            distance = min(math.hypot(x - across * width, y - down * height) / reach, 1)
            sky = mixed(sky, light, strength * (1 - distance**2) ** 3)
        return sky

    sky = Drawing()
    sky.wash(Rect(0, 0, width, height), shade)
    backdrop = sky.node()
    backdrop.set_transparency(TransparencyAttrib.M_none)
    backdrop.reparent_to(parent, -3)
    _scanlines_and_stars(width, height, page, max(2, round(2 * unit))).node().reparent_to(
        parent, -2
    )


def _scanlines_and_stars(width: int, height: int, page: Rect, pixel: int) -> Drawing:
    shapes, chance = Drawing(), random.Random(9)
    for _ in range(SCANLINES):
        start, row = chance.random() ** 2 * 0.4, chance.randrange(height // pixel + 1)
        length = chance.uniform(0.03, 0.2) * width
        line = Rect.at(
            (start - 0.04) * width, row * pixel, length, chance.choice([1, 1, 2, 3]) * pixel
        )
        shapes.rounded(line, 0, faded(MINT, 0.045 * (1 - start / 0.4)))
    for _ in range(SPECKS):
        x, y, light = chance.random() * width, chance.random() * height, chance.uniform(0.08, 0.45)
        if page.contains(x, y):
            continue  # Beside a word, it would look like a full stop.
        if x > width / 2:
            shapes.disc((x, y), pixel * chance.uniform(0.25, 0.42), faded(INK, light))
        elif light < 0.25:
            shapes.rounded(Rect.at(x, y, pixel, pixel), 0, faded(MINT, light))
    return shapes
