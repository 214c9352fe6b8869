"""Small pictures, written as text with one palette letter for each pixel."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from models.pixel.palette import Ink

GRID = 2  # figures and scenery are drawn in blocks of this many canvas pixels

_LETTERS = "".join(ink.letter for ink in Ink)
_TO_INKS = bytes.maketrans(_LETTERS.encode(), bytes(Ink))


@dataclass(frozen=True)
class Sprite:
    """Rows of Ink numbers, top first. Sprites compare by value, so copies share atlas space."""

    rows: tuple[bytes, ...]

    def __hash__(self) -> int:
        return self._hash

    # Cached, because every frame reads them many times.
    @cached_property
    def _hash(self) -> int:
        return hash(self.rows)

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    def enlarged(self, times: int) -> "Sprite":
        narrow = b"".join(row * times for row in self.rows)
        wide = bytearray(len(narrow) * times)
        for offset in range(times):
            wide[offset::times] = narrow
        width, pixels = self.width * times, bytes(wide)
        return Sprite(tuple(pixels[at : at + width] for at in range(0, len(pixels), width)))

    def mirrored(self) -> "Sprite":
        return Sprite(tuple(row[::-1] for row in self.rows))

    def turned(self) -> "Sprite":
        """A quarter turn clockwise."""
        return Sprite(tuple(bytes(column) for column in zip(*reversed(self.rows), strict=True)))

    def recolored(self, changes: Mapping[Ink, Ink]) -> "Sprite":
        table = bytes.maketrans(bytes(changes.keys()), bytes(changes.values()))
        return Sprite(tuple(row.translate(table) for row in self.rows))

    def cropped(self, left: int, top: int, width: int, height: int) -> "Sprite":
        return Sprite(tuple(row[left : left + width] for row in self.rows[top : top + height]))


def on_grid(value: float) -> int:
    return int(value // GRID) * GRID


def blocks_along(polyline: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """The x and y of one block for each row of a line that runs downwards."""
    for (x0, y0), (x1, y1) in pairwise(polyline):
        for y in range(y0, y1, GRID):
            yield on_grid(x0 + (x1 - x0) * (y - y0) / (y1 - y0)), y


def frames(text: str, scale: int = GRID) -> tuple[Sprite, ...]:
    """Read pictures that stand side by side, with spaces between them."""
    lines = [line.split() for line in text.strip().splitlines()]
    return tuple(_read(rows).enlarged(scale) for rows in zip(*lines, strict=True))


def sprite(text: str, scale: int = GRID) -> Sprite:
    (only,) = frames(text, scale)
    return only


@cache
def silhouette(shape: Sprite, ink: Ink) -> Sprite:
    return shape.recolored({old: ink for old in Ink if old is not Ink.CLEAR})


@cache
def see_through(shape: Sprite) -> Sprite:
    """The sprite with a checkerboard of its pixels made transparent."""
    rows = enumerate(shape.rows)
    return Sprite(tuple(bytes(ink * ((x + y) % 2) for x, ink in enumerate(row)) for y, row in rows))


@cache
def swatch(ink: Ink) -> Sprite:
    """One pixel, which the canvas stretches into rectangles."""
    return Sprite((bytes([ink]),))


def _read(rows: Sequence[str]) -> Sprite:
    if len({len(row) for row in rows}) != 1:
        raise ValueError("a sprite's rows differ in length:\n" + "\n".join(rows))
    if unknown := set("".join(rows)).difference(_LETTERS):
        raise ValueError(f"no colour has the letter {min(unknown)!r}:\n" + "\n".join(rows))
    return Sprite(tuple(row.encode().translate(_TO_INKS) for row in rows))
