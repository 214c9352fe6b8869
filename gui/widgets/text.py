"""Text in Manrope, rasterised at the very size that it is shown at."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

import font_manrope
from panda3d.core import DynamicTextFont, Filename, NodePath, SamplerState, TextNode

from gui.widgets.theme import INK, Colour

Weight = Literal["Medium", "Bold", "ExtraBold"]
GLYPH_OFFSET = 1.5  # The engine sets glyphs this many pixels right and down, which blurs them.
CAP_HEIGHT = 0.72  # Of the font's size.


@lru_cache(maxsize=24)
def _font(weight: Weight, size: int) -> DynamicTextFont:
    # The package's own table of files is empty under a folder with brackets in its name.
    path = Path(font_manrope.font_directory, f"Manrope-{weight}.ttf")
    font = DynamicTextFont(Filename.from_os_specific(str(path)))
    font.set_scale_factor(1)
    font.set_pixels_per_unit(size)
    font.set_space_advance(math.ceil(size / 4) / size)  # Whole pixels, like every letter's.
    page = 256 if size < 32 else 512 if size < 128 else 2048
    font.set_page_size(page, page)
    font.set_minfilter(SamplerState.FT_linear)
    return font


@dataclass(frozen=True)
class TextStyle:
    """A way of setting text. Sizes are in window pixels."""

    size: float
    weight: Weight = "Medium"
    colour: Colour = INK
    tracking: float = 0  # Added between letters, as a share of the size.

    def width(self, text: str) -> float:
        return self._typeset(text).get_width() * self._pixels + len(text[1:]) * self._gap

    def shortened(self, text: str, width: float) -> str:
        if self.width(text) <= width:
            return text
        text = text[: int(width)]  # No letter is narrower than a pixel.
        while text and self.width(text + "…") > width:
            text = text[:-1]
        return text.rstrip() + "…"

    def wrapped(self, text: str, width: float) -> list[str]:
        """Lines break after a space or a path's separator, and within a word only if they must."""
        lines = [""]
        for word in re.split(r"(?<=[ /\\])", text):
            for piece in [word] if self.width(word) <= width else word:
                if lines[-1] and self.width(lines[-1] + piece) > width:
                    lines.append("")
                lines[-1] += piece
        return [line.rstrip() for line in lines]

    def write(self, parent: NodePath, text: str, x: float, middle: float, align: float = 0) -> None:
        """One line, with its capitals centred on `middle`. Align is 0 for left, 1 for right."""
        x = round(x - align * self.width(text))
        baseline = round(middle + self._pixels * CAP_HEIGHT / 2)
        for piece in text if self.tracking else [text]:
            letters = parent.attach_new_node(self._typeset(piece).generate())
            letters.set_pos(x - GLYPH_OFFSET, 0, GLYPH_OFFSET - baseline)
            letters.set_scale(self._pixels)
            x += round(self.width(piece)) + self._gap

    @property
    def _pixels(self) -> int:
        return max(1, int(self.size + 0.1))  # Down, so that text keeps to the room that it has.

    @property
    def _gap(self) -> int:
        return round(self.tracking * self.size)

    def _typeset(self, text: str) -> TextNode:
        node = TextNode("text")
        font = _font(self.weight, self._pixels)
        node.set_font(font)
        node.set_text_color(*self.colour)
        # Control characters would be read as the engine's markup.
        text = "".join(c if c.isprintable() else " " for c in text)
        node.set_text(
            "".join(c if c == " " or font.get_glyph(ord(c)).character else "?" for c in text)
        )
        return node
