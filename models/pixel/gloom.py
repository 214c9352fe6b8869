"""A vignette: darkens a room's ground, but for a pool of light in the middle."""

from models.pixel.canvas import WIDTH, Canvas
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite

_RAMPS = (
    (Ink.TURF, Ink.MOSS, Ink.FERN, Ink.PINE),
    (Ink.LAGOON, Ink.BRINE),
    (Ink.MAUVE, Ink.DUSK, Ink.PLUM, Ink.GLOOM),
)
_DARKER = bytes.maketrans(
    bytes(ink for ramp in _RAMPS for ink in ramp[:-1]),
    bytes(ink for ramp in _RAMPS for ink in ramp[1:]),
)
_LIGHT_ROW = 46  # in blocks, as are the half-width and half-height of each ring round it
_RINGS = ((52, 25), (70, 35))
_FRINGE = 3  # blocks of dither at a ring's edge


def in_gloom(ground: Canvas) -> Canvas:
    """The same ground, a shade darker outside each ring."""
    middle = WIDTH // GRID // 2
    rows = [bytearray(row[::GRID]) for row in ground.flatten().rows[::GRID]]
    for y, row in enumerate(rows):
        for across, down in _RINGS:
            lit, dim = (
                round((across + more) * max(0, 1 - ((y - _LIGHT_ROW) / (down + more)) ** 2) ** 0.5)
                for more in (0, _FRINGE)
            )
            left, right = middle - dim, middle + dim
            for shaded in (
                slice(0, left),
                slice(left + (left + y) % 2, middle - lit, 2),
                slice(middle + lit + (middle + lit + y) % 2, right, 2),
                slice(right, None),
            ):
                row[shaded] = row[shaded].translate(_DARKER)
    canvas = Canvas()
    canvas.put(Sprite(tuple(map(bytes, rows))).enlarged(GRID), 0, 0)
    return canvas
