"""The parts of each room that never move, painted once into a sprite."""

from functools import cache
from itertools import cycle
from math import sin
from random import Random

from models.pixel import props
from models.pixel.canvas import HEIGHT, WIDTH, Canvas
from models.pixel.lighting import with_vignette
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite
from models.rect import Rect

FLOOR = Rect.at(8, 32, 304, 134)
NAME_BAR = Rect.at(0, 0, WIDTH, 14)
HINT_BAR = Rect.at(0, 168, WIDTH, 12)
SHOP = Rect.at(98, 22, 100, 80)
HEADSTONES = ((24, 136), (44, 144), (62, 134))
PILLARS = ((94, 70), (212, 70), (64, 104), (242, 104))
WRITTEN_WALL, SLAB = Rect.at(40, 14, 240, 40), Rect.at(62, 134, 196, 32)


@cache
def meadow() -> Sprite:
    canvas, random = Canvas(), Random(1)
    canvas.clear(Ink.MOSS)
    for hollow in ((-20, 24, 96, 40), (236, 122, 110, 56), (-16, 128, 80, 50), (250, 22, 90, 30)):
        _patch(canvas, Rect.at(*hollow), Ink.FERN, random)
    for tussock in ((52, 70, 70, 8), (190, 112, 56, 8), (116, 146, 40, 6), (186, 74, 44, 6)):
        _patch(canvas, Rect.at(*tussock), Ink.TURF, random)
    _footpath(canvas, random)
    _patch(canvas, Rect.at(262, 84, 64, 44), Ink.FERN, random)
    _specks(canvas, 46, (Ink.TURF, Ink.FERN), random)
    canvas = with_vignette(canvas)
    _patch(canvas, Rect.at(272, 94, 52, 30), Ink.GLOOM, random)
    _patch(canvas, Rect.at(2, 106, 48, 14), Ink.LAGOON, random)
    _editor_tiles(canvas, 264, 130, ("...#", ".###", "####"), Ink.NIGHT, Ink.LAGOON)

    _walls(canvas, Ink.NIGHT, Ink.ABYSS, Ink.PINE, random)
    for x, y in ((22, 18), (200, 16), (262, 18)):
        canvas.put(props.DEAD_TREE, x, y)
    for x, y in HEADSTONES:
        canvas.put(props.HEADSTONE, x, y)
    for x, y in ((60, 50), (236, 132)):
        canvas.put(props.STONE, x, y)
    for x, y in ((74, 56), (132, 78), (222, 120)):
        canvas.put(props.SMALL_STONE, x, y)
    _bars(canvas)
    return canvas.flatten()


@cache
def plaza() -> Sprite:
    canvas, random = Canvas(), Random(2)
    canvas.clear(Ink.PLUM)
    for y in range(FLOOR.top + 2, FLOOR.bottom, 12):
        for x in range(FLOOR.left + 2, FLOOR.right, 12):
            lamplight = 1.9 - abs(complex(x - 170, (y - 90) * 1.5)) / 90
            if random.random() < lamplight:
                canvas.rect(x, y, 10, 10, Ink.DUSK)
                canvas.rect(x + random.choice((0, 8)), y + random.choice((0, 8)), 2, 2, Ink.PLUM)
    rug = Rect.at(116, SHOP.bottom, 64, 40)
    canvas.fill(rug.inset(-GRID), Ink.GLOOM)
    _checkers(canvas, rug, Ink.MAUVE, Ink.PLUM, 8)
    _stripes(canvas, rug.adjusted(top=rug.bottom, height=4), Ink.MAUVE, Ink.CLEAR, GRID)
    _specks(canvas, 24, (Ink.MAUVE, Ink.GLOOM), random)
    canvas = with_vignette(canvas)
    _patch(canvas, Rect.at(270, 106, 48, 14), Ink.LAGOON, random)
    _editor_tiles(canvas, 8, 70, ("#...", "##.#", "###.", "##..", "#..."), Ink.VOID, Ink.MAUVE)

    _walls(canvas, Ink.VOID, Ink.GLOOM, Ink.GLOOM, random)
    _bunting(canvas, 8, SHOP.left)
    _bunting(canvas, SHOP.right, 312, torn_at=256)
    for block, x in zip(props.BLOCKS, (10, 28, 274, 292), strict=True):
        canvas.rect(x + 2, 44, 16, 2, Ink.GLOOM)
        canvas.put(block, x, 28)
    for x, y in ((58, 30), (76, 28)):
        canvas.put(props.CRATE, x, y)
    canvas.put(props.TINS, 206, 30)
    _bars(canvas)
    return canvas.flatten()


@cache
def shop() -> Sprite:
    canvas = Canvas()
    left, top, width = SHOP.left, SHOP.top, SHOP.width
    canvas.rect(left + 2, SHOP.bottom, width, 2, Ink.GLOOM)
    canvas.rect(left, top + 14, width, 66, Ink.UMBER)
    for post in (left, SHOP.right - 4):
        canvas.rect(post, top + 14, 4, 66, Ink.WOOD)
    canvas.rect(left + 4, top + 22, width - 8, 46, Ink.DEEP)
    canvas.rect(left - 2, top + 68, width + 4, 2, Ink.BRASS)
    for plank in range(left + 6, SHOP.right - 6, 10):
        canvas.rect(plank, top + 72, 8, 6, Ink.WOOD)

    _stripes(canvas, Rect.at(left - 4, top + 14, width + 8, 2), Ink.LAGOON, Ink.BRASS, 12)
    _stripes(canvas, Rect.at(left - 4, top + 16, width + 8, 6), Ink.TEAL, Ink.SAND, 12)
    for index, x in enumerate(range(left - 2, SHOP.right, 12)):
        canvas.rect(x, top + 22, 8, 2, Ink.SAND if index % 2 else Ink.TEAL)
    canvas.panel(Rect.at(left + 2, top, width - 4, 14), Ink.DEEP, Ink.BRASS)
    return canvas.flatten(SHOP.right + 4, SHOP.bottom + 2)


@cache
def parapet() -> Sprite:
    """The blocks along the plaza's bottom edge. They are drawn in front of the player."""
    canvas = Canvas()
    for block, x in zip(cycle(props.BLOCKS), (10, 28, 46, 258, 276, 294)):
        canvas.put(block, x, 0)
    return canvas.flatten(WIDTH, props.BLOCKS[0].height)


@cache
def sealed_dark() -> Sprite:
    canvas, random = Canvas(), Random(3)
    canvas.clear(Ink.VOID)
    _patch(canvas, Rect.at(46, 58, 228, 76), Ink.GLOOM, random)
    for step, (spread, ink) in enumerate(((30, Ink.MAUVE), (40, Ink.DUSK), (50, Ink.PLUM))):
        canvas.rect(160 - spread, 114 + 6 * step, 2 * spread, 4, ink)
    for step, ink in enumerate((Ink.PURPLE, Ink.MAUVE, Ink.DUSK)):  # light from under the door
        canvas.rect(142 - 6 * step, 114 + 6 * step, 36 + 12 * step, 4, ink)
    _patch(canvas, Rect.at(4, 104, 44, 18), Ink.BRINE, random)
    _editor_tiles(canvas, 264, 118, ("...#", "..##", "#.##", "####"), Ink.BLACK, Ink.DUSK)
    _editor_tiles(canvas, 8, 32, ("###", "#.."), Ink.BLACK, Ink.DUSK)
    _specks(canvas, 24, (Ink.PLUM, Ink.DUSK), random)
    _walls(canvas, Ink.NIGHT, Ink.VOID, Ink.NIGHT, random)
    _wall_and_slab(canvas)
    for x, y in PILLARS:
        canvas.put(props.PILLAR, x, y)
    _bars(canvas)
    return canvas.flatten()


def _wall_and_slab(canvas: Canvas) -> None:
    """The two surfaces for text: the wall behind the door, and the slab in front of it."""
    wall = WRITTEN_WALL
    canvas.fill(wall, Ink.NIGHT)
    for x in (wall.left, wall.right - 4):
        for y in range(wall.top + 2, wall.bottom - 2, 10):
            canvas.rect(x, y, 4, 8, Ink.GLOOM)
    canvas.rect(wall.left, wall.bottom - 2, wall.width, 6, Ink.DUSK)
    for x in range(wall.left, wall.right, 16):
        canvas.rect(x, wall.bottom + 4, 14 + 2 * (x + 16 >= wall.right), 2, Ink.PLUM)
    canvas.rect(SLAB.left + GRID, SLAB.top, SLAB.width - 2 * GRID, SLAB.height, Ink.DUSK)
    canvas.rect(SLAB.left, SLAB.top + GRID, SLAB.width, SLAB.height - 2 * GRID, Ink.DUSK)
    canvas.fill(SLAB.inset(GRID), Ink.NIGHT)


def _patch(canvas: Canvas, box: Rect, ink: Ink, random: Random) -> None:
    """An oval with ragged left and right edges."""
    for y in range(0, box.height, GRID):
        bulge = (1 - (2 * (y + 1) / box.height - 1) ** 2) ** 0.5
        inset = round(box.width * (1 - bulge) / 4) * GRID
        left = box.left + inset + random.choice((0, 2, 4))
        right = box.right - inset - random.choice((0, 2, 4))
        canvas.rect(left, box.top + y, right - left, GRID, ink)
        if y % 4:
            canvas.rect(left - 4, box.top + y, GRID, GRID, ink)
        else:
            canvas.rect(right + 2, box.top + y, GRID, GRID, ink)


def _footpath(canvas: Canvas, random: Random) -> None:
    """Flat stones that lead from the trading portal and stop before the dark portal."""
    for x in range(52, 250, 14):
        y = 102 + GRID * round(2.5 * sin(x / 30)) + random.choice((-2, 0, 2))
        width = random.choice((8, 10)) if x < 210 else 6
        canvas.rect(x, y + 4, width, 2, Ink.FERN)
        canvas.rect(x, y, width, 4, Ink.LAGOON)


def _specks(canvas: Canvas, count: int, inks: tuple[Ink, ...], random: Random) -> None:
    for _ in range(count):
        x = random.randrange(FLOOR.left, FLOOR.right, GRID)
        y = random.randrange(FLOOR.top, FLOOR.bottom, GRID)
        canvas.rect(x, y, GRID, GRID, random.choice(inks))


def _editor_tiles(
    canvas: Canvas, left: int, top: int, tiles: tuple[str, ...], fill: Ink, line: Ink
) -> None:
    """Tiles drawn as a level editor's bare grid, so that the build looks unfinished."""
    for row, marks in enumerate(tiles):
        for column, mark in enumerate(marks):
            if mark == "#":
                x, y = left + 12 * column, top + 12 * row
                canvas.rect(x, y, 12, 12, fill)
                for along in (0, 4, 8):
                    canvas.rect(x + along, y, GRID, GRID, line)
                    canvas.rect(x, y + along, GRID, GRID, line)


def _walls(canvas: Canvas, mortar: Ink, brick: Ink, shade: Ink, random: Random) -> None:
    canvas.rect(0, FLOOR.top, WIDTH, 4, shade)
    canvas.rect(0, 0, WIDTH, FLOOR.top, mortar)
    canvas.rect(0, FLOOR.bottom, WIDTH, HEIGHT - FLOOR.bottom, mortar)
    for course, y in enumerate(range(NAME_BAR.bottom + 2, FLOOR.top, 6)):
        for x in range(-8 * (course % 2), WIDTH, 14):
            if random.random() < 0.85:
                canvas.rect(x, y, 12, 4, brick)
    for x in (0, FLOOR.right):
        canvas.rect(x, FLOOR.top, FLOOR.left, FLOOR.height, mortar)
        for y in range(FLOOR.top + 2, FLOOR.bottom - 8, 10):
            canvas.rect(x + 2, y, 4, random.choice((8, 8, 4)), brick)


def _bars(canvas: Canvas) -> None:
    canvas.fill(NAME_BAR, Ink.NIGHT)
    canvas.fill(HINT_BAR, Ink.NIGHT)


def _stripes(canvas: Canvas, box: Rect, first: Ink, second: Ink, size: int) -> None:
    for index, x in enumerate(range(box.left, box.right, size)):
        canvas.rect(x, box.top, size, box.height, second if index % 2 else first)


def _checkers(canvas: Canvas, box: Rect, first: Ink, second: Ink, size: int) -> None:
    for y in range(box.top, box.bottom, size):
        _stripes(canvas, Rect.at(box.left, y, box.width, size), first, second, size)
        first, second = second, first


def _bunting(canvas: Canvas, left: int, right: int, torn_at: int = WIDTH) -> None:
    inks = (Ink.LAGOON, Ink.WOOD, Ink.MAUVE)
    for index, x in enumerate(range(left, min(right, torn_at), 10)):
        sag = 16 + GRID * round(3 * sin(3.14 * (x + 5 - left) / (right - left)))
        canvas.rect(x, sag, 10, 2, Ink.DUSK)
        if index % 4 != 2:
            canvas.rect(x + 2, sag + 2, 6, 2, inks[index % 3])
            canvas.rect(x + 4, sag + 4, 2, 2, inks[index % 3])
    for x, y, length in ((2, 24, 4), (4, 28, 6), (2, 34, 4)):  # the loose end
        canvas.rect(torn_at + x, y, GRID, length, Ink.DUSK)
