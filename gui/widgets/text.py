"""Text in Manrope, rasterised at the size that it is shown at."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import groupby

from panda3d.core import NodePath, TextNode

from gui.widgets.fonts import Weight, face_for, font, manrope
from gui.widgets.theme import INK, Colour

GLYPH_OFFSET = 1.5  # The engine sets glyphs this many pixels right and down, which blurs them.
CAP_HEIGHT = 0.72  # Of the font's size.


@dataclass(frozen=True)
class TextStyle:
    """A font size, weight and colour. Sizes are in window pixels."""

    size: float
    weight: Weight = "Medium"
    colour: Colour = INK
    tracking: float = 0  # Added between letters, as a share of the size.

    def width(self, text: str) -> float:
        letters = sum(run.get_width() for run in self._typeset(text))
        return letters * self._pixels + len(text[1:]) * self._gap

    def shortened(self, text: str, width: float) -> str:
        if self.width(text) <= width:
            return text
        ends = range(1, len(text))
        fitting = bisect_right(ends, width, key=lambda end: self.width(text[:end] + "…"))
        return text[:fitting].rstrip() + "…"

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
            for run in self._typeset(piece):
                letters = parent.attach_new_node(run.generate())
                letters.set_pos(x - GLYPH_OFFSET, 0, GLYPH_OFFSET - baseline)
                letters.set_scale(self._pixels)
                x += round(run.get_width() * self._pixels) + self._gap

    @property
    def _pixels(self) -> int:
        return max(1, int(self.size + 0.1))  # Rounded down, so that the text still fits.

    @property
    def _gap(self) -> int:
        return round(self.tracking * self.size)

    def _typeset(self, text: str) -> list[TextNode]:
        """A node for each run of letters that share a font."""
        # Control characters would be read as the engine's markup.
        text = "".join(c if c.isprintable() else " " for c in text)
        runs = []
        for face, letters in groupby(text, lambda letter: face_for(letter, self.weight)):
            runs.append(run := TextNode("text"))
            run.set_font(font(face or manrope(self.weight), self._pixels))
            run.set_text_color(*self.colour)
            run.set_text("".join(letter if face else "?" for letter in letters))
        for run in runs[:-1]:
            run.set_preserve_trailing_whitespace(True)
        return runs
