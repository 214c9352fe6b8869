"""The landscape that the title screen gains after the door's last word."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from models.pixel import figures, props
from models.pixel.canvas import WIDTH, Canvas
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, blocks_along, on_grid
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.views.frame import Frame

HORIZON, SHORE = 126, 140
SEA_LEFT = 236
SUN_X, SUN_RADIUS = 282, 18
# The mountain's outline. Each point is an x and a height above the shore.
SKYLINE = ((0, 14), (16, 26), (24, 22), (46, 42), (62, 26), (70, 28), (104, 0))
SNOW_HEIGHT = 30
SEAM = ((46, 100), (44, 106), (50, 112), (46, 120), (52, 128), (48, 138))
FLOWERS = (8, 30, 70, 92, 104, 208)
RUBBLE = (12, 62, 216, 270)


class Palette(NamedTuple):
    bands: dict[Ink, Ink]  # Changes to the colours of the backdrop.
    name: Ink
    sun: Ink
    glitter: Ink
    lit_slope: Ink
    dark_slope: Ink


PALETTES = {
    Route.MERCIFUL: Palette(
        {Ink.ABYSS: Ink.GLOOM, Ink.BRINE: Ink.WOOD, Ink.NAVY: Ink.BRASS},
        Ink.GOLD,
        Ink.YELLOW,
        Ink.GOLD,
        Ink.WOOD,
        Ink.UMBER,
    ),
    Route.MIXED: Palette(
        {Ink.ABYSS: Ink.DEEP, Ink.BRINE: Ink.STEEL, Ink.NAVY: Ink.SILVER},
        Ink.GOLD,
        Ink.CREAM,
        Ink.SILVER,
        Ink.STEEL,
        Ink.NAVY,
    ),
    Route.RELENTLESS: Palette(
        {Ink.ABYSS: Ink.NIGHT, Ink.BRINE: Ink.GARNET, Ink.NAVY: Ink.STEEL},
        Ink.RED,
        Ink.CLEAR,
        Ink.CLEAR,
        Ink.STEEL,
        Ink.CLEAR,
    ),
}


def draw_landscape(frame: Frame, route: Route) -> None:
    """The mountain, and the pebble at the sea. On the relentless route, an outline and rubble."""
    frame.put(_still_parts(route), 0, 0)
    if route is Route.RELENTLESS:
        return
    for row, y in enumerate(range(HORIZON + GRID, SHORE, 2 * GRID)):
        half = 14 - 4 * row + frame.cycle((0, 2, 4, 2), 26, lag=37 * row)
        frame.rect(SUN_X - half, y, 2 * half, GRID, PALETTES[route].glitter)
    for x in FLOWERS if route is Route.MERCIFUL else FLOWERS[-2:]:
        frame.put_on_grid(frame.cycle(props.FLOWER, 50, lag=x), x, SHORE)
    pebble = figures.MENDED_PEBBLE
    if route is Route.MERCIFUL:
        pebble = figures.PEBBLE[frame.clock % 170 > 160]
    frame.put_on_grid(pebble, SEA_LEFT - 6, SHORE - frame.cycle((0, 0, 0, 2), 36))


@cache
def _still_parts(route: Route) -> Sprite:
    canvas, palette = Canvas(), PALETTES[route]
    _mountain(canvas, palette, solid=route is not Route.RELENTLESS)
    if route is Route.RELENTLESS:
        for x in RUBBLE:
            canvas.put(props.DARK_RUBBLE, x, SHORE - props.RUBBLE.height + GRID)
        return canvas.flatten(WIDTH, SHORE + GRID)
    for up in range(GRID, SUN_RADIUS + 1, GRID):
        half = on_grid((SUN_RADIUS**2 - (up - 1) ** 2) ** 0.5 + 1)
        canvas.rect(SUN_X - half, HORIZON - up, 2 * half, GRID, palette.sun)
    for y in range(HORIZON, SHORE, GRID):
        left = SEA_LEFT + 2 * (SHORE - y) - 2 * (y % 4)
        canvas.rect(left, y, WIDTH - left, GRID, Ink.LAGOON if y % 4 else Ink.TEAL)
    canvas.rect(0, SHORE, WIDTH, GRID, palette.lit_slope)
    if route is Route.MIXED:
        for x, y in blocks_along(SEAM):
            canvas.rect(x, y, GRID, GRID, Ink.GOLD)
    return canvas.flatten(WIDTH, SHORE + GRID)


def _mountain(canvas: Canvas, palette: Palette, solid: bool) -> None:
    for (x0, high0), (x1, high1) in pairwise(SKYLINE):
        slope = palette.lit_slope if high1 < high0 else palette.dark_slope
        for x in range(x0, x1, GRID):
            high = on_grid(high0 + (high1 - high0) * (x - x0) / (x1 - x0))
            if solid:
                canvas.rect(x, SHORE - high, GRID, high, palette.dark_slope)
                canvas.rect(x, SHORE - high, GRID, min(high, 6 + x % 6), slope)
                canvas.rect(x, SHORE - high, GRID, high - SNOW_HEIGHT + x % 4, Ink.CREAM)
            elif x % 4:
                canvas.rect(x, SHORE - high, GRID, GRID, Ink.SLATE)
