"""A rectangle of whole pixels, from the top left of a window or of the canvas."""

from typing import NamedTuple


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def at(cls, left: float, top: float, width: float, height: float) -> "Rect":
        """Edges fall on whole pixels, which keeps hairlines sharp."""
        return cls(round(left), round(top), round(left) + round(width), round(top) + round(height))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def middle(self) -> int:
        """The column of pixels at its centre."""
        return (self.left + self.right) // 2

    def adjusted(self, **changes: int) -> "Rect":
        """With another `left`, `top`, `width` or `height`. The rest of those four stay the same."""
        own = {"left": self.left, "top": self.top, "width": self.width, "height": self.height}
        return Rect.at(**own | changes)

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def inset(self, margin: float) -> "Rect":
        by = round(margin)
        return Rect(self.left + by, self.top + by, self.right - by, self.bottom - by)
