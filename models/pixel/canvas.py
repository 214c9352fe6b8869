"""One frame of the game: a list of what to draw where, back to front."""

import re
from typing import NamedTuple

from models.pixel.font import WIDE, Font
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite, on_grid, swatch
from models.rect import Rect

WIDTH = 320
HEIGHT = 180

_SOLID_RUN = re.compile(rb"[^\0]+")


class Stamp(NamedTuple):
    """A sprite drawn in a box. It is cropped to the box; a one-pixel sprite is stretched."""

    sprite: Sprite
    box: Rect


class Caption(NamedTuple):
    """A whole, unwrapped text, and the box that it takes up once it is all typed."""

    text: str
    box: Rect


class Canvas:
    def __init__(self) -> None:
        self.stamps: list[Stamp] = []
        self.captions: list[Caption] = []

    def fill(self, box: Rect, ink: Ink) -> None:
        if box.width > 0 and box.height > 0:
            self.stamps.append(Stamp(swatch(ink), box))

    def rect(self, left: int, top: int, width: int, height: int, ink: Ink) -> None:
        self.fill(Rect(left, top, left + width, top + height), ink)

    def clear(self, ink: Ink) -> None:
        self.rect(0, 0, WIDTH, HEIGHT, ink)

    def outline(self, box: Rect, ink: Ink) -> None:
        """A thin line just inside the box, with the corner pixels left out."""
        self.rect(box.left + 1, box.top, box.width - 2, 1, ink)
        self.rect(box.left + 1, box.bottom - 1, box.width - 2, 1, ink)
        self.rect(box.left, box.top + 1, 1, box.height - 2, ink)
        self.rect(box.right - 1, box.top + 1, 1, box.height - 2, ink)

    def panel(self, box: Rect, fill: Ink, border: Ink) -> None:
        self.fill(box.inset(1), fill)
        self.outline(box, border)

    def put(self, sprite: Sprite, left: int, top: int, height: int | None = None) -> None:
        """`height` crops the sprite to its top rows."""
        height = sprite.height if height is None else height
        self.stamps.append(Stamp(sprite, Rect(left, top, left + sprite.width, top + height)))

    def put_centered(self, sprite: Sprite, x: int, y: int) -> None:
        self.put(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def put_standing(self, sprite: Sprite, x: int, ground: int) -> None:
        self.put(sprite, x - sprite.width // 2, ground - sprite.height)

    def put_on_grid(self, sprite: Sprite, x: int, ground: int) -> None:
        """Like `put_standing`, but snapped to the 2x2 pixel grid of the scenery."""
        self.put(sprite, on_grid(x - sprite.width // 2 + 1), on_grid(ground - sprite.height + 1))

    def text(self, text: str, left: int, top: int, ink: Ink, font: Font = WIDE) -> Rect:
        box = Rect.at(left, top, font.width(text), font.height)
        self.stamps.append(Stamp(font.render(text, ink), box))
        self.captions.append(Caption(text, box))
        return box

    def text_centered(self, text: str, x: int, top: int, ink: Ink, font: Font = WIDE) -> Rect:
        return self.text(text, x - font.width(text) // 2, top, ink, font)

    def text_right(self, text: str, right: int, top: int, ink: Ink, font: Font = WIDE) -> Rect:
        return self.text(text, right - font.width(text), top, ink, font)

    def paragraph(
        self,
        text: str,
        box: Rect,
        ink: Ink,
        font: Font = WIDE,
        *,
        shown: int | None = None,
        centered: bool = False,
    ) -> Rect:
        """Wrap text to the box's width, and draw its first `shown` letters."""
        lines = font.wrap(text, box.width)
        left_to_show = len(text) if shown is None else shown
        for row, line in enumerate(lines):
            if left_to_show > 0:
                top = box.top + row * font.leading
                left = box.middle - font.width(line) // 2 if centered else box.left
                typed = Rect.at(left, top, font.width(line[:left_to_show]), font.height)
                self.stamps.append(Stamp(font.render(line, ink), typed))
            left_to_show -= len(line) + 1
        height = (len(lines) - 1) * font.leading + font.height
        width = max(map(font.width, lines))
        taken = Rect.at(box.middle - width // 2 if centered else box.left, box.top, width, height)
        self.captions.append(Caption(text, taken))
        return taken

    def flatten(self, width: int = WIDTH, height: int = HEIGHT) -> Sprite:
        """Draw the canvas into one sprite, on the CPU. Static scenery is cached this way."""
        rows = [bytearray(width) for _ in range(height)]
        for sprite, box in self.stamps:
            left, right = max(box.left, 0), min(box.right, width)
            if left >= right:
                continue
            source = sprite.rows
            if sprite.width == sprite.height == 1:
                source = (source[0] * box.width,) * box.height
            for y in range(max(box.top, 0), min(box.bottom, height)):
                visible = source[y - box.top][left - box.left : right - box.left]
                for run in _SOLID_RUN.finditer(visible):
                    rows[y][left + run.start() : left + run.end()] = run[0]
        return Sprite(tuple(map(bytes, rows)))
