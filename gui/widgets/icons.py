"""Icons, drawn as strokes and triangles so that they are sharp at any size."""

import math

from gui.widgets.drawing import Drawing, Point, arc
from gui.widgets.theme import Colour


def circular_arrow(drawing: Drawing, centre: Point, radius: float, way: int, ink: Colour) -> None:
    """Most of a circle, with a head at the top: clockwise for way 1, the other way for -1."""
    tip = radius, -0.4 * radius
    shaft = [*arc((0, 0), radius, 14, 312), tip]
    barbs = [[tip, (tip[0], tip[1] - 0.6 * radius)], [tip, (tip[0] - 0.6 * radius, tip[1])]]
    for line in (shaft, *barbs):
        drawing.stroke([(centre[0] + way * x, centre[1] + y) for x, y in line], radius * 0.21, ink)


def arrowhead(drawing: Drawing, centre: Point, radius: float, heading: float, ink: Colour) -> None:
    """A triangle. The heading is in radians, clockwise from three o'clock."""
    angles = [heading + math.tau * corner / 3 for corner in range(3)]
    x, y = centre
    drawing.polygon([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles], ink)
