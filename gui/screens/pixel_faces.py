"""How the touch pad and the Launcher chip look, in Undertale1's palette."""

import math
from collections.abc import Set
from functools import cache
from typing import NamedTuple

from config.actions import Action
from models.pixel.canvas import Box, Canvas
from models.pixel.font import NARROW, WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite, sprite


class Inks(NamedTuple):
    rim: Ink
    top: Ink
    side: Ink
    mark: Ink  # An arrow, or a word.
    key: Ink  # A key's name.

    def paint(self, shape: Sprite) -> Sprite:
        """Shapes are written in the inks of READY."""
        return shape.recolored(dict(zip(READY, self, strict=True)))


READY = Inks(Ink.TEAL, Ink.BRINE, Ink.LAGOON, Ink.MINT, Ink.GOLD)
PRESSED = Inks(Ink.MINT, Ink.MINT, Ink.TEAL, Ink.ABYSS, Ink.ABYSS)
HOVERED = Inks(Ink.MINT, Ink.LAGOON, Ink.TEAL, Ink.CREAM, Ink.YELLOW)
FADING = Inks(Ink.LAGOON, Ink.ABYSS, Ink.BRINE, Ink.TEAL, Ink.BRASS)
STATES = READY, PRESSED, HOVERED  # In the order of DirectButton's.

CROSS_SIZE = 39
SHADE_RADIUS = 16
HUB = sprite(
    """
    .l.
    lAl
    .l.
    """,
    scale=1,
)
ARROW_KEY = sprite(
    """
    ..000000000..
    .0ttttttttt0.
    0tAAAAAAAAAt0
    0tAAAAAAAAAt0
    0tAAAAAAAAAt0
    0tAAAAAAAAAt0
    0tAAAAAAAAAt0
    0tAAAAAAAAAt0
    0tAAAAAAAAAt0
    0ltttttttttl0
    0lllllllllll0
    .0lllllllll0.
    ..000000000..
    """,
    scale=1,
)
ARROW = sprite(
    """
    ..m..
    .mmm.
    mmmmm
    """,
    scale=1,
)
# Each arrow's picture, and the middle of its key.
ARROWS = {
    Action.UP: (ARROW, (19, 7)),
    Action.RIGHT: (ARROW.turned(), (31, 19)),
    Action.DOWN: (ARROW.turned().turned(), (19, 31)),
    Action.LEFT: (ARROW.turned().mirrored(), (7, 19)),
}
ROUND_KEY = sprite(
    """
    ......0000000......
    ....00ttttttt00....
    ...0ttAAAAAAAtt0...
    ..0tAAAAAAAAAAAt0..
    .0tAAAAAAAAAAAAAt0.
    .0tAAAAAAAAAAAAAt0.
    0tAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAt0
    0ltAAAAAAAAAAAAAtl0
    0ltAAAAAAAAAAAAAtl0
    .0ltAAAAAAAAAAAtl0.
    .0llttAAAAAAAttll0.
    ..0llltttttttlll0..
    ...0lllllllllll0...
    ....00lllllll00....
    ......0000000......
    """,
    scale=1,
)
CHEVRON = sprite(
    """
    ..m
    .m.
    m..
    .m.
    ..m
    """,
    scale=1,
)
CHIP_HEIGHT = 14


@cache
def cross(inks: Inks, held: Set[Action] = frozenset()) -> Sprite:
    """Four arrow keys, of which the held ones are lit, on a shade that parts them from scenery."""
    canvas, middle = Canvas(), CROSS_SIZE // 2
    for y in range(CROSS_SIZE):
        half = math.isqrt(max(0, SHADE_RADIUS**2 + SHADE_RADIUS - (y - middle) ** 2))
        canvas.rect(middle - half, y, 2 * half + 1 if half else 0, 1, Ink.NIGHT)
    canvas.put_centered(inks.paint(HUB), middle, middle - 1)
    for action, (arrow, (x, y)) in ARROWS.items():
        own = PRESSED if action in held else inks
        canvas.put_centered(own.paint(ARROW_KEY), x, y)
        canvas.put_centered(own.paint(arrow), x, y - 1)
    return canvas.flatten(CROSS_SIZE, CROSS_SIZE)


@cache
def round_key(inks: Inks, label: str) -> Sprite:
    """A long label stretches it into a pill."""
    font, middle = WIDE if len(label) < 2 else NARROW, ROUND_KEY.width // 2
    extra = max(0, font.width(label) + 10 - ROUND_KEY.width)
    rows = (
        row[:middle] + row[middle : middle + 1] * extra + row[middle:] for row in ROUND_KEY.rows
    )
    shape, canvas = inks.paint(Sprite(tuple(rows))), Canvas()
    canvas.put(shape, 0, 0)
    canvas.text_centered(label, shape.width // 2, 5, inks.key, font)
    return canvas.flatten(shape.width, shape.height)


@cache
def launcher_chip(inks: Inks, key: str) -> Sprite:
    word, canvas = "Launcher", Canvas()
    plate = Box(1, 1, NARROW.width(f"{word} {key}") + 14, CHIP_HEIGHT - 2)
    canvas.outline(plate.grown(1), Ink.NIGHT)
    canvas.fill(plate, Ink.NIGHT)
    canvas.panel(plate, inks.top, inks.rim)
    canvas.put(inks.paint(CHEVRON), 4, 4)
    canvas.text(word, 11, 4, inks.mark, NARROW)
    canvas.text_right(key, plate.right - 4, 4, inks.key, NARROW)
    return canvas.flatten(plate.width + 2, CHIP_HEIGHT)
