"""How the touch pad and the Launcher chip look, in Undertale1's palette."""

from collections.abc import Set
from functools import cache
from typing import NamedTuple

from config.actions import Action
from models.pixel.canvas import Canvas
from models.pixel.font import NARROW, WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite, sprite
from models.rect import Rect


class Inks(NamedTuple):
    rim: Ink
    top: Ink
    side: Ink
    mark: Ink  # An arrow, or a word.
    key: Ink  # A key's name.

    def paint(self, shape: Sprite) -> Sprite:
        """Recolours a shape, which is drawn in the inks of READY."""
        edge = Ink.CLEAR if self.top is Ink.CLEAR else Ink.NIGHT
        return shape.recolored(dict(zip(READY, self, strict=True)) | {Ink.NIGHT: edge})


READY = Inks(Ink.TEAL, Ink.BRINE, Ink.LAGOON, Ink.MINT, Ink.GOLD)
PRESSED = Inks(Ink.MINT, Ink.MINT, Ink.TEAL, Ink.ABYSS, Ink.ABYSS)
HOVERED = Inks(Ink.MINT, Ink.LAGOON, Ink.TEAL, Ink.CREAM, Ink.YELLOW)
FADING = Inks(Ink.LAGOON, Ink.ABYSS, Ink.BRINE, Ink.TEAL, Ink.BRASS)
HOLLOW = Inks(Ink.TEAL, Ink.CLEAR, Ink.CLEAR, Ink.TEAL, Ink.BRASS)  # Over the player.
STATES = READY, PRESSED, HOVERED  # In the order of DirectButton's.

CROSS_SIZE = 39
CROSS = sprite(
    """
    .............0000000000000.............
    ............00ttttttttttt00............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    .000000000000tAAAAAAAAAAAt000000000000.
    00ttttttttttttAAAAAAAAAAAtttttttttttt00
    0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAAlAAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAlAlAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAAlAAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAt0
    0tAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAt0
    0lttttttttttttAAAAAAAAAAAttttttttttttl0
    0lllllllllllltAAAAAAAAAAAtllllllllllll0
    00llllllllllltAAAAAAAAAAAtlllllllllll00
    .000000000000tAAAAAAAAAAAt000000000000.
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0tAAAAAAAAAAAt0............
    ............0ltttttttttttl0............
    ............0lllllllllllll0............
    ............00lllllllllll00............
    .............0000000000000.............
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
# Each arrow's picture, and the middle of its arm.
ARROWS = {
    Action.UP: (ARROW, (19, 6)),
    Action.RIGHT: (ARROW.turned(), (32, 18)),
    Action.DOWN: (ARROW.turned().turned(), (19, 30)),
    Action.LEFT: (ARROW.turned().mirrored(), (6, 18)),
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
    """One plate in the shape of a plus, with an arrow on each arm. The held arms are lit."""
    canvas = Canvas()
    canvas.put(inks.paint(CROSS), 0, 0)
    for action, (arrow, (x, y)) in ARROWS.items():
        if action in held:
            canvas.fill(Rect.at(x, y, 1, 1).inset(-4), PRESSED.top)
        canvas.put_centered((PRESSED if action in held else inks).paint(arrow), x, y)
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
    plate = Rect.at(1, 1, NARROW.width(f"{word} {key}") + 14, CHIP_HEIGHT - 2)
    canvas.outline(plate.inset(-1), Ink.NIGHT)
    canvas.fill(plate, Ink.NIGHT)
    canvas.panel(plate, inks.top, inks.rim)
    canvas.put(inks.paint(CHEVRON), 4, 4)
    canvas.text(word, 11, 4, inks.mark, NARROW)
    canvas.text_right(key, plate.right - 4, 4, inks.key, NARROW)
    return canvas.flatten(plate.width + 2, CHIP_HEIGHT)
