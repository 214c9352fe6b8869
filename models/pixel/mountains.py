"""The range that the wraith remembers, barely there in the black behind it."""

from functools import cache
from random import Random

from models.pixel.canvas import WIDTH, Canvas
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite

# The middle, height and half-width of each peak, far ones first.
_PEAKS = ((24, 20, 40), (300, 30, 44), (84, 36, 52), (150, 30, 50), (232, 62, 74))
_RANGE_HEIGHT = 66


@cache
def mountains() -> Sprite:
    canvas, random = Canvas(), Random(5)
    for middle, height, spread in _PEAKS:
        ridge = middle
        for depth in range(0, height, GRID):
            y = _RANGE_HEIGHT - height + depth
            left, right = (
                middle + side * GRID * (1 + depth * spread // height // GRID + random.randrange(2))
                for side in (-1, 1)
            )
            ridge += random.choice((-2, 2, 2) if depth > 4 else (0,))
            canvas.rect(left, y, ridge - left, GRID, Ink.DEEP)
            canvas.rect(ridge, y, right - ridge, GRID, Ink.NIGHT)
            for x in range(left, right, GRID) if depth < height // 2 else ():
                if depth < height // 4 + 4 - abs(x % 12 - 6):  # a ragged snow line
                    canvas.rect(x, y, GRID, GRID, Ink.NAVY if x < ridge else Ink.DEEP)
    for row, gap in enumerate((8, 4, 8, 4, 4)):  # its feet are lost in the dark
        for x in range(row % 2 * GRID, WIDTH, gap):
            canvas.rect(x, _RANGE_HEIGHT - 10 + GRID * row, GRID, GRID, Ink.BLACK)
    return canvas.flatten(WIDTH, _RANGE_HEIGHT)
