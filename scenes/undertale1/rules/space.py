"""Canvas geometry, in whole numbers so that a replay is the same on every machine."""

from typing import NamedTuple

SUB = 256  # Sub-pixels to a pixel.
DIAGONAL = 181  # SUB / sqrt(2), rounded down.


class Point(NamedTuple):
    x: int
    y: int

    def to_subpixels(self) -> "Point":
        return Point(self.x * SUB + SUB // 2, self.y * SUB + SUB // 2)

    def to_pixels(self) -> "Point":
        return Point(self.x // SUB, self.y // SUB)

    def distance_squared(self, other: "Point") -> int:
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2


class Area(NamedTuple):
    """A rectangle that includes all four of its edges."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) // 2, (self.top + self.bottom) // 2)

    def grown(self, x: int, y: int) -> "Area":
        return Area(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def to_subpixels(self) -> "Area":
        return Area(*(edge * SUB + SUB // 2 for edge in self))

    def holds(self, point: Point) -> bool:
        return self.left <= point.x <= self.right and self.top <= point.y <= self.bottom

    def clamp(self, point: Point) -> Point:
        return Point(
            min(max(point.x, self.left), self.right), min(max(point.y, self.top), self.bottom)
        )


def stride(direction: tuple[int, int], speed: int) -> Point:
    """One tick's movement. Diagonal movement is no faster than straight movement."""
    x, y = direction
    if x and y:
        speed = speed * DIAGONAL // SUB
    return Point(x * speed, y * speed)
