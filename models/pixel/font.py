"""Monospace bitmap fonts that turn a line of text into a sprite.

A letter too broad for its cell takes the extra pixels from the next space, so that words still
begin on the font's grid.
"""

import re
import textwrap
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from models.pixel import glyphs
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite

MISSING = "□"
MOST_TAKEN_FROM_A_SPACE = 2  # Pixels. Any more, and two words read as one.
_SENTENCE_GAP = re.compile(r"(?<=[.!?]) ")


@dataclass(frozen=True, eq=False)
class Font:
    shapes: dict[str, tuple[str, ...]]
    advance: int
    height: int
    leading: int
    scale: int

    def width(self, text: str) -> int:
        return len(_rows(self, text)[0]) * self.scale

    def wrap(self, text: str, width: int) -> list[str]:
        """A line with wide letters may exceed `width` by a pixel or two."""
        return _wrap(text, (width + self.scale) // self.advance)

    def shortened(self, text: str, width: int) -> str:
        text = text[: (width + self.scale) // self.advance]
        while self.width(text) > width:
            text = text[:-1]
        return text

    def render(self, text: str, ink: Ink) -> Sprite:
        return _render(self, text, ink)

    def shape(self, letter: str) -> tuple[str, ...]:
        """An accented letter is built from its lower-case letter. An unknown one is a box."""
        if letter in self.shapes:
            return self.shapes[letter]
        parts = unicodedata.normalize("NFD", letter.lower())
        if parts[0] not in self.shapes or parts[1:] not in glyphs.ACCENTS:
            return self.shapes[MISSING]
        rows = list(self.shapes[parts[0]])
        row, accent = glyphs.ACCENTS[parts[1:]]
        if row == 0 and "#" in rows[1]:  # make room between the letter and its accent
            rows[1:3] = rows[-1], rows[1]
        rows[row] = accent if len(rows[row]) == len(accent) else accent[:2] + accent[3:]
        return tuple(rows)


@lru_cache(maxsize=64)
def _wrap(text: str, columns: int) -> list[str]:
    """A text of two lines breaks between its sentences if both parts fit."""
    lines = textwrap.wrap(text, columns, break_on_hyphens=False)
    if len(lines) == 2:
        for stop in reversed(list(_SENTENCE_GAP.finditer(text, 0, columns + 1))):
            if len(text) - stop.end() <= columns:
                return [text[: stop.start()], text[stop.end() :]]
    return lines


@lru_cache(maxsize=512)
def _rows(font: Font, text: str) -> tuple[str, ...]:
    cell = len(font.shapes[" "][0])
    shapes, past_grid = [], 0
    for letter in text:
        shape = font.shape(letter)
        if letter == " ":
            shape = tuple(row[min(past_grid, MOST_TAKEN_FROM_A_SPACE) :] for row in shape)
        past_grid += len(shape[0]) - cell
        shapes.append(shape)
    return tuple(".".join(shape[y] for shape in shapes) for y in range(font.height // font.scale))


@lru_cache(maxsize=512)
def _render(font: Font, text: str, ink: Ink) -> Sprite:
    inks = bytes.maketrans(b".#", bytes([Ink.CLEAR, ink]))
    line = Sprite(tuple(row.encode().translate(inks) for row in _rows(font, text)))
    return line.enlarged(font.scale) if font.scale > 1 else line


def _read(sheet: str, advance: int, height: int, leading: int, scale: int = 1) -> Font:
    """Parse a sheet from glyphs.py: rows of letters, each letter above its bitmap."""
    shapes: dict[str, tuple[str, ...]] = {" ": ("." * (advance - 1),) * height}
    for block in sheet.strip().split("\n\n"):
        for letter, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            shapes[letter] = (*rows, *["." * len(rows[0])] * (height - len(rows)))
    return Font(shapes, advance * scale, height * scale, leading * scale, scale)


WIDE = _read(glyphs.WIDE, advance=6, height=9, leading=11)
NARROW = _read(glyphs.NARROW, advance=5, height=8, leading=9)
LARGE = _read(glyphs.WIDE, advance=6, height=9, leading=11, scale=2)
DAMAGE = _read(glyphs.HEAVY, advance=8, height=9, leading=9, scale=2)
LOGO = _read(glyphs.HEAVY, advance=8, height=9, leading=9, scale=3)
