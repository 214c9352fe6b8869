"""The parts of each room that never move, painted once into a sprite."""

from functools import cache
from math import sin
from random import Random

from models.pixel import props
from models.pixel.canvas import HEIGHT, WIDTH, Box, Canvas
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite

FLOOR = Box(8, 32, 304, 134)
NAME_BAR = Box(0, 0, WIDTH, 14)
HINT_BAR = Box(0, 168, WIDTH, 12)
SHOP = Box(98, 22, 100, 80)


@cache
def meadow() -> Sprite:
    canvas, random = Canvas(), Random(1)
    canvas.clear(Ink.MOSS)
    for hollow in ((-20, 24, 96, 40), (236, 122, 110, 56), (-16, 128, 80, 50), (250, 22, 90, 30)):
        _patch(canvas, Box(*hollow), Ink.FERN, random)
    for rise in ((70, 44, 68, 32), (116, 118, 88, 40), (212, 56, 64, 30)):
        _patch(canvas, Box(*rise), Ink.TURF, random)
    _footpath(canvas, random)
    _patch(canvas, Box(262, 84, 64, 44), Ink.FERN, random)
    _patch(canvas, Box(272, 94, 52, 30), Ink.GLOOM, random)
    _patch(canvas, Box(2, 104, 48, 20), Ink.LAGOON, random)
    _specks(canvas, 46, (Ink.TURF, Ink.FERN, Ink.GRASS), random)
    _unpainted(canvas, 264, 134, ("..#.#", ".####", "#####"), Ink.ABYSS, Ink.LAGOON)

    _walls(canvas, Ink.PINE, Ink.BRINE, Ink.FERN, random)
    for x, y in ((22, 14), (200, 12), (284, 16)):
        canvas.put(props.DEAD_TREE, x, y)
    for x, y in ((24, 136), (44, 144), (62, 134)):
        canvas.put(props.HEADSTONE, x, y)
    for x, y in ((60, 50), (210, 146), (262, 44), (96, 150)):
        canvas.put(props.STONE, x, y)
    for x, y in ((74, 56), (226, 152), (132, 78), (222, 116), (88, 116), (204, 42)):
        canvas.put(props.SMALL_STONE, x, y)
    _bars(canvas)
    return canvas.flatten()


@cache
def plaza() -> Sprite:
    canvas, random = Canvas(), Random(2)
    canvas.clear(Ink.PLUM)
    for y in range(FLOOR.top + 4, FLOOR.bottom, 12):
        for x in range(FLOOR.left - y // 12 % 2 * 10, FLOOR.right, 20):
            if random.random() < 0.3:
                canvas.rect(x, y + 8, 14, 2, Ink.GLOOM)
                canvas.rect(x, y + 2, 14, 6, Ink.DUSK)
    _checkers(canvas, Box(92, 104, 112, 48), Ink.MAUVE, Ink.DUSK)
    _unpainted(canvas, 176, 132, ("..#", ".##"), Ink.VOID, Ink.LAGOON)
    _patch(canvas, Box(270, 104, 48, 20), Ink.LAGOON, random)
    _specks(canvas, 30, (Ink.MAUVE, Ink.GLOOM), random)

    _walls(canvas, Ink.VOID, Ink.GLOOM, Ink.GLOOM, random)
    _bunting(canvas, 8, SHOP.left)
    _bunting(canvas, SHOP.right, 312)
    for x, y, stripe in ((20, 44, Ink.TEAL), (20, 140, Ink.BRASS), (276, 140, Ink.PURPLE)):
        _stripes(canvas, Box(x, y, 24, 12), stripe, Ink.DUSK, 4)
        canvas.rect(x, y + 12, 24, 4, Ink.GLOOM)
        canvas.rect(x + 2, y + 16, 24, 2, Ink.VOID)
    for x, y in ((48, 136), (256, 144), (280, 40)):
        _checkers(canvas, Box(x, y, 16, 12), Ink.PURPLE, Ink.DUSK, 4)
        canvas.rect(x, y + 12, 16, 4, Ink.GLOOM)
        canvas.rect(x + 2, y + 16, 16, 2, Ink.VOID)
    for x, y in ((78, 30), (62, 34), (72, 40)):
        canvas.put(props.CRATE, x, y)
    canvas.put(props.TINS, 202, 34)
    _shop(canvas)
    _bars(canvas)
    return canvas.flatten()


@cache
def sealed_dark() -> Sprite:
    canvas, random = Canvas(), Random(3)
    canvas.clear(Ink.VOID)
    _patch(canvas, Box(60, 62, 200, 78), Ink.GLOOM, random)
    _patch(canvas, Box(108, 86, 104, 42), Ink.PLUM, random)
    _patch(canvas, Box(4, 104, 44, 18), Ink.BRINE, random)
    for step, ink in enumerate((Ink.MAUVE, Ink.DUSK)):
        canvas.rect(136 - 4 * step, 102 + 6 * step, 48 + 8 * step, 4, ink)
        canvas.rect(136 - 4 * step, 106 + 6 * step, 48 + 8 * step, 2, Ink.GLOOM)
    _unpainted(canvas, 262, 124, ("...##", ".#.##", "..###", "#####"), Ink.BLACK, Ink.PLUM)
    _unpainted(canvas, 8, 32, ("####", "##.#", "#..."), Ink.BLACK, Ink.PLUM)
    _specks(canvas, 24, (Ink.PLUM, Ink.DUSK), random)
    _walls(canvas, Ink.NIGHT, Ink.VOID, Ink.NIGHT, random)
    for x, y in ((96, 66), (72, 104)):
        canvas.put(props.PILLAR, x, y)
        canvas.put(props.PILLAR.mirrored(), WIDTH - x - props.PILLAR.width, y)
    _bars(canvas)
    return canvas.flatten()


def _patch(canvas: Canvas, box: Box, ink: Ink, random: Random) -> None:
    """An oval whose ends fray into loose blocks."""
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
    """Flat stones from portal to portal, which give out before the dark one."""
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


def _unpainted(
    canvas: Canvas, left: int, top: int, tiles: tuple[str, ...], fill: Ink, line: Ink
) -> None:
    """Tiles that nobody got round to: only the editor's grid is there."""
    for row, marks in enumerate(tiles):
        for column, mark in enumerate(marks):
            if mark == "#":
                tile = Box(left + 10 * column, top + 10 * row, 12, 12)
                canvas.fill(tile, line)
                canvas.fill(tile.grown(-GRID), fill)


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


def _stripes(canvas: Canvas, box: Box, first: Ink, second: Ink, size: int) -> None:
    for index, x in enumerate(range(box.left, box.right, size)):
        canvas.rect(x, box.top, size, box.height, second if index % 2 else first)


def _checkers(canvas: Canvas, box: Box, first: Ink, second: Ink, size: int = 8) -> None:
    for y in range(box.top, box.bottom, size):
        _stripes(canvas, Box(box.left, y, box.width, size), first, second, size)
        first, second = second, first


def _bunting(canvas: Canvas, left: int, right: int) -> None:
    inks = (Ink.TEAL, Ink.BRASS, Ink.WINE)
    for index, x in enumerate(range(left, right, 10)):
        sag = 16 + GRID * round(3 * sin(3.14 * (x + 5 - left) / (right - left)))
        canvas.rect(x, sag, 10, 2, Ink.DUSK)
        canvas.rect(x + 2, sag + 2, 6, 2, inks[index % 3])
        canvas.rect(x + 4, sag + 4, 2, 2, inks[index % 3])


def _shop(canvas: Canvas) -> None:
    left, top, width, _ = SHOP
    canvas.rect(left + 2, SHOP.bottom, width, 2, Ink.GLOOM)
    canvas.rect(left, top + 14, width, 66, Ink.UMBER)
    for post in (left, SHOP.right - 4):
        canvas.rect(post, top + 14, 4, 66, Ink.WOOD)
    canvas.rect(left + 4, top + 22, width - 8, 46, Ink.DEEP)
    canvas.put(props.WARES, left + 10, top + 60)
    canvas.rect(left - 2, top + 68, width + 4, 2, Ink.BRASS)
    for plank in range(left + 6, SHOP.right - 6, 10):
        canvas.rect(plank, top + 72, 8, 6, Ink.WOOD)

    _stripes(canvas, Box(left - 4, top + 14, width + 8, 2), Ink.LAGOON, Ink.BRASS, 12)
    _stripes(canvas, Box(left - 4, top + 16, width + 8, 6), Ink.TEAL, Ink.SAND, 12)
    for index, x in enumerate(range(left - 2, SHOP.right, 12)):
        canvas.rect(x, top + 22, 8, 2, Ink.SAND if index % 2 else Ink.TEAL)
    canvas.fill(Box(left + 2, top, width - 4, 14), Ink.DEEP)
