"""Two lighting effects for a room's ground: a vignette and a glow."""

from collections.abc import Mapping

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
_LIGHT_ROW = 46  # The vignette's centre. This and the rings' radii are in blocks.
_RINGS = ((52, 25), (70, 35))
_GLOW_RINGS = ((58, 19), (38, 14), (22, 9))
_FRINGE = 3  # blocks of dither at a ring's edge


def with_vignette(ground: Canvas) -> Canvas:
    """The same ground, a shade darker outside each ring."""
    middle = WIDTH // GRID // 2
    rows = [bytearray(row[::GRID]) for row in ground.flatten().rows[::GRID]]
    for y, row in enumerate(rows):
        for ring in _RINGS:
            lit, dim = _half_widths(ring, y - _LIGHT_ROW)
            outside = slice(0, middle - dim), slice(middle + dim, None)
            for shaded in (*outside, *_fringes(middle, y, lit, dim)):
                row[shaded] = row[shaded].translate(_DARKER)
    canvas = Canvas()
    canvas.put(Sprite(tuple(map(bytes, rows))).enlarged(GRID), 0, 0)
    return canvas


def with_glow(ground: Sprite, lighter: Mapping[Ink, Ink], middle: tuple[int, int]) -> Sprite:
    """The same ground, a shade lighter inside each ring round `middle`."""
    table = bytes.maketrans(bytes(lighter.keys()), bytes(lighter.values()))
    rows = [bytearray(row[::GRID]) for row in ground.rows[::GRID]]
    x, light_row = (pixels // GRID for pixels in middle)
    for y, row in enumerate(rows):
        for ring in _GLOW_RINGS:
            lit, dim = _half_widths(ring, y - light_row)
            for part in (slice(x - lit, x + lit), *_fringes(x, y, lit, dim)):
                row[part] = row[part].translate(table)
    return Sprite(tuple(map(bytes, rows))).enlarged(GRID)


def _half_widths(ring: tuple[int, int], y: int) -> tuple[int, int]:
    """An oval's half-width `y` rows from its centre, without and with its dithered edge."""
    across, down = ring
    lit, dim = (
        round((across + more) * max(0, 1 - (y / (down + more)) ** 2) ** 0.5)
        for more in (0, _FRINGE)
    )
    return lit, dim


def _fringes(x: int, y: int, lit: int, dim: int) -> tuple[slice, slice]:
    """Every other block at each end of an oval's row."""
    left, right = x - dim, x + lit
    return slice(left + (left + y) % 2, x - lit, 2), slice(right + (right + y) % 2, x + dim, 2)
