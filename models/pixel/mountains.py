"""The outline of the mountains behind the wraith in battle."""

from functools import cache
from itertools import pairwise

from models.pixel.canvas import WIDTH, Canvas
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, on_grid

_HEIGHT = 62
# Polylines. Each point is an x and a height above the ground.
_SKYLINES = (
    ((0, 8), (18, 20), (28, 14), (38, 20), (44, 20), (66, 36), (80, 24), (86, 24), (114, 2)),
    ((200, 2), (222, 24), (228, 24), (258, 60), (278, 36), (284, 40), (304, 20), (320, 12)),
)
_SNOW_LINES = (
    ((56, 26), (62, 22), (66, 26), (72, 20), (76, 24)),
    ((244, 40), (250, 36), (256, 44), (262, 34), (268, 42), (272, 38)),
)


@cache
def mountains() -> Sprite:
    canvas = Canvas()
    for lines, ink in ((_SNOW_LINES, Ink.NAVY), (_SKYLINES, Ink.STEEL)):
        for (x0, high0), (x1, high1) in (pair for line in lines for pair in pairwise(line)):
            for x in range(x0, x1, GRID):
                high = on_grid(high0 + (high1 - high0) * (x - x0) / (x1 - x0))
                if high > 16 or x % 4:  # The line is dotted near the ground.
                    canvas.rect(x, _HEIGHT - high, GRID, GRID, ink if high > 26 else Ink.NAVY)
    return canvas.flatten(WIDTH, _HEIGHT)
