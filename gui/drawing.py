"""Flat shapes with smooth edges, for windows that have no multisampling.

Every outline is a fringe one pixel wide that fades to nothing. A whole drawing is one Geom with
vertex colours and no texture, which is the cheapest thing that a software driver can draw.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from panda3d.core import (
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    NodePath,
    RenderState,
)

from gui.box import Box
from gui.theme import GLASS, HAIRLINE, Colour, faded, mixed

Point = tuple[float, float]
Paint = Colour | tuple[Colour, Colour]  # One colour, or a fade from top to bottom.


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Points from one angle to another, in degrees clockwise from three o'clock."""
    steps = max(2, math.ceil(abs(end - start) / 90 * (2 + math.sqrt(max(radius, 0)))))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


CIRCLE = arc((0, 0), 100, 0, 360)[:-1]


def rounded_outline(box: Box, radius: float) -> list[Point]:
    radius = max(min(radius, box.width / 2 - 0.01, box.height / 2 - 0.01), 0.01)
    left, top = box.left + radius, box.top + radius
    right, bottom = box.right - radius, box.bottom - radius
    corners = [(right, bottom), (left, bottom), (left, top), (right, top)]
    return [p for n, at in enumerate(corners) for p in arc(at, radius, 90 * n, 90 * n + 90)]


def _offset(outline: Sequence[Point], distance: float, closed: bool = True) -> list[Point]:
    """Move a clockwise outline outward, with mitred corners."""
    moved = []
    for n, (x, y) in enumerate(outline):
        before = outline[n - 1] if closed or n else (x, y)
        after = outline[(n + 1) % len(outline)] if closed or n + 1 < len(outline) else (x, y)
        ax, ay = _normal(before, (x, y))
        bx, by = _normal((x, y), after)
        mitre = distance / max(1 + ax * bx + ay * by, 0.25)
        moved.append((x + (ax + bx) * mitre, y + (ay + by) * mitre))
    return moved


def _normal(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


class Drawing:
    """Shapes in window pixels. Later ones lie over earlier ones."""

    def __init__(self) -> None:
        self._vertices: list[tuple[Point, Colour]] = []
        self._triangles: list[tuple[int, int, int]] = []

    def polygon(self, outline: Sequence[Point], paint: Paint) -> None:
        """Fill a convex outline that runs clockwise."""
        inside = self._ring(_offset(outline, -0.5), paint)
        self._join(inside, self._ring(_offset(outline, 0.5), paint, opacity=0))
        # A zigzag gives fewer long slivers than a fan, and each sliver costs the driver time.
        zigzag = [inside[n // 2] if n % 2 else inside[-1 - n // 2] for n in range(len(inside))]
        self._triangles += zip(zigzag, zigzag[1:], zigzag[2:], strict=False)

    def rounded(self, box: Box, radius: float, paint: Paint) -> None:
        self.polygon(rounded_outline(box, radius), paint)

    def disc(self, centre: Point, radius: float, paint: Paint) -> None:
        self.polygon(arc(centre, radius, 0, 360)[:-1], paint)

    def border(self, box: Box, radius: float, paint: Paint, width: float = 1) -> None:
        """A line just inside the edge of a rounded box."""
        width = max(1, round(width))
        self._line(_offset(rounded_outline(box, radius), -width / 2), width, paint, closed=True)

    def glass(self, box: Box, radius: float, unit: float) -> None:
        self.rounded(box, radius, GLASS)
        self.border(box, radius, HAIRLINE, unit * 0.7)

    def stroke(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """A line with round ends."""
        self._line(points, width, colour, closed=False)
        self.disc(points[0], width / 2, colour)
        self.disc(points[-1], width / 2, colour)

    def glow(self, box: Box, radius: float, reach: float, colour: Colour) -> None:
        """Light or shadow that falls away outside a rounded box."""
        profile = [(reach * n / 5, (1 - n / 5) ** 2.5) for n in range(6)]
        self._bands(rounded_outline(box, radius), profile, colour)

    def light(self, centre: Point, reach: float, colour: Colour) -> None:
        """A round pool of light."""
        profile = [(reach * n / 12, (1 - (n / 12) ** 2) ** 3) for n in range(13)]
        self._bands(
            [(centre[0] + x / 1e4, centre[1] + y / 1e4) for x, y in CIRCLE], profile, colour
        )

    def node(self, picture: Box | None = None) -> NodePath:
        """With `picture`, a texture that is set on the node stretches over that box."""
        layout = GeomVertexFormat.get_v3c4t2() if picture else GeomVertexFormat.get_v3c4()
        data = GeomVertexData("drawing", layout, Geom.UH_static)
        positions, colours = GeomVertexWriter(data, "vertex"), GeomVertexWriter(data, "color")
        for (x, y), colour in self._vertices:
            positions.add_data3(x, 0, -y)
            colours.add_data4(*colour)
        if picture:
            uvs = GeomVertexWriter(data, "texcoord")
            width, height = picture.width or 1, picture.height or 1
            for (x, y), _ in self._vertices:
                uvs.set_data2((x - picture.left) / width, (picture.bottom - y) / height)
        triangles = GeomTriangles(Geom.UH_static)
        for triangle in self._triangles:
            triangles.add_vertices(*triangle)
        geom = Geom(data)
        geom.add_primitive(triangles)
        node = GeomNode("drawing")
        node.add_geom(geom, RenderState.make(ColorAttrib.make_vertex()))
        return NodePath(node)

    def _line(self, points: Sequence[Point], width: float, paint: Paint, closed: bool) -> None:
        solid = max(width - 1, 0) / 2
        profile = {-solid - 1: 0.0, -solid: 1.0, solid: 1.0, solid + 1: 0.0}
        self._bands(points, list(profile.items()), paint, closed)

    def _bands(
        self,
        outline: Sequence[Point],
        profile: Sequence[tuple[float, float]],
        paint: Paint,
        closed: bool = True,
    ) -> None:
        """Sweep a profile of (distance outward, opacity) along an outline."""
        rings = [self._ring(_offset(outline, d, closed), paint, opacity) for d, opacity in profile]
        for inner, outer in pairwise(rings):
            self._join(inner, outer, closed)

    def _ring(self, points: Sequence[Point], paint: Paint, opacity: float = 1) -> range:
        top, bottom = min(y for _, y in points), max(y for _, y in points)
        first = len(self._vertices)
        for point in points:
            share = (point[1] - top) / (bottom - top or 1)
            colour = mixed(*paint, share) if len(paint) == 2 else paint
            self._vertices.append((point, faded(colour, colour[3] * opacity)))
        return range(first, len(self._vertices))

    def _join(self, inner: range, outer: range, closed: bool = True) -> None:
        for n in range(0 if closed else 1, len(inner)):
            self._triangles.append((inner[n - 1], outer[n - 1], outer[n]))
            self._triangles.append((inner[n - 1], outer[n], inner[n]))
