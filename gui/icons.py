"""Icons, drawn as strokes and triangles so that they are sharp at any size."""

import math

from gui.drawing import Drawing, Point, arc
from gui.theme import Colour


def circular_arrow(drawing: Drawing, centre: Point, radius: float, way: int, ink: Colour) -> None:
    """Most of a circle, with a head at the top: clockwise for way 1, the other way for -1."""
    end = -72
    points = [(centre[0] + way * x, centre[1] + y) for x, y in arc((0, 0), radius, 5, 360 + end)]
    drawing.stroke(points, radius * 0.21, ink)
    heading = math.radians(90 + way * (end + 4))
    x, y = points[-1]
    ahead = radius * 0.14
    tip = x + ahead * math.cos(heading), y + ahead * math.sin(heading)
    arrowhead(drawing, tip, radius * 0.5, heading, ink)


def arrowhead(drawing: Drawing, centre: Point, radius: float, heading: float, ink: Colour) -> None:
    """A triangle. The heading is in radians, clockwise from three o'clock."""
    angles = [heading + math.tau * corner / 3 for corner in range(3)]
    x, y = centre
    drawing.polygon([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles], ink)
