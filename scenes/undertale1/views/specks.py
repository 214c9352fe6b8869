"""Particles that drift over a screen, fading in and out."""

from collections.abc import Sequence
from functools import cache
from math import sin
from random import Random

from models.pixel.palette import Ink
from models.pixel.sprite import GRID, on_grid
from models.rect import Rect
from scenes.undertale1.views.frame import Frame

LIFE_TICKS = 300


def draw_specks(
    frame: Frame, area: Rect, count: int, fade: Sequence[Ink], wind: tuple[float, float]
) -> None:
    """Each speck brightens through `fade` and dims again. `wind` is in pixels a tick."""
    shades = [*fade, *reversed(fade)]
    for x, y, pace, born in _seeds(count):
        life, age = divmod(frame.clock + born, LIFE_TICKS)
        x = x * area.width + life * 89 + wind[0] * pace * age
        y = y * area.height + life * 53 + wind[1] * pace * age + 3 * sin(age / 40)
        left, top = area.left + on_grid(x % area.width), area.top + on_grid(y % area.height)
        frame.rect(left, top, GRID, GRID, shades[age * len(shades) // LIFE_TICKS])


@cache
def _seeds(count: int) -> list[tuple[float, float, float, int]]:
    random = Random(count)
    return [
        (random.random(), random.random(), random.uniform(0.6, 1.4), index * LIFE_TICKS // count)
        for index in range(count)
    ]
