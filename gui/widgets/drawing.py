"""Flat shapes with smooth edges, for windows that have no multisampling.

Every outline is a fringe one pixel wide that fades to nothing. A whole drawing is one Geom with
vertex colours and no texture, which is the cheapest thing that a software driver can draw.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from panda3d.core import NodePath

from gui.widgets.theme import GLASS, HAIRLINE, Colour, faded, hairline, mixed, over
from models.geometry.flat_mesh import FlatMesh, Vertex
from models.rect import Rect

Point = tuple[float, float]
Paint = Colour | tuple[Colour, Colour]  # One colour, or a fade from top to bottom.

WASH_CELLS = 20
FLATNESS = 0.2  # How far, in pixels, a curve's straight pieces may stray from it.


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Points from one angle to another, in degrees clockwise from three o'clock."""
    steps = math.ceil(math.radians(abs(end - start)) * math.sqrt(max(radius, 1) / (8 * FLATNESS)))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def rounded_outline(box: Rect, radius: float) -> list[Point]:
    radius = max(min(radius, box.width / 2, box.height / 2), 0)
    left, top = box.left + radius, box.top + radius
    right, bottom = box.right - radius, box.bottom - radius
    corners = [(right, bottom), (left, bottom), (left, top), (right, top)]
    points = [p for n, at in enumerate(corners) for p in arc(at, radius, 90 * n, 90 * n + 90)]
    # A pill's corners meet.
    return [p for n, p in enumerate(points) if math.dist(p, points[n - 1]) > 1e-6] or points


def _offset(outline: Sequence[Point], distance: float, closed: bool = True) -> list[Point]:
    """Move a clockwise outline outward, with mitred corners."""
    normals = [_normal(outline[n - 1], point) for n, point in enumerate(outline)]
    normals.append(normals[0])
    if not closed:
        normals[0], normals[-1] = normals[1], normals[-2]
    moved = []
    for (x, y), ((ax, ay), (bx, by)) in zip(outline, pairwise(normals), strict=True):
        mitre = distance / max(1 + ax * bx + ay * by, 0.25)
        moved.append((x + (ax + bx) * mitre, y + (ay + by) * mitre))
    return moved


def _normal(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length


def _ends(paint: Paint) -> tuple[Colour, Colour]:
    return paint if len(paint) == 2 else (paint, paint)


def _thinned(paint: Paint, opacity: float) -> Paint:
    top, bottom = _ends(paint)
    return faded(top, top[3] * opacity), faded(bottom, bottom[3] * opacity)


def _vertex(point: Point, colour: Colour) -> Vertex:
    return (point[0], 0, -point[1]), colour[:3], colour[3], 0


class Drawing:
    """Shapes in window pixels. Later ones lie over earlier ones."""

    def __init__(self) -> None:
        self._mesh = FlatMesh()

    def polygon(self, outline: Sequence[Point], paint: Paint) -> None:
        """Fill a convex outline that runs clockwise."""
        self._fill(self._sweep(outline, {0.5: _thinned(paint, 0), -0.5: paint}))

    def rounded(self, box: Rect, radius: float, paint: Paint) -> None:
        self.polygon(rounded_outline(box, radius), paint)

    def disc(self, centre: Point, radius: float, paint: Paint) -> None:
        self.polygon(arc(centre, radius, 0, 360)[:-1], paint)

    def plate(self, box: Rect, radius: float, fill: Paint, border: Paint, width: float = 1) -> None:
        """A rounded box with a line of whole pixels just inside its edge."""
        width = max(1, round(width))
        top, bottom = map(over, _ends(border), _ends(fill))
        edge = top, bottom
        profile = {0.5: _thinned(edge, 0), -0.5: edge, 0.5 - width: edge, -0.5 - width: fill}
        inside = self._sweep(rounded_outline(box, radius), profile)
        if any(alpha for *_, alpha in _ends(fill)):
            self._fill(inside)

    def border(self, box: Rect, radius: float, paint: Paint, width: float = 1) -> None:
        self.plate(box, radius, _thinned(paint, 0), paint, width)

    def glass(self, box: Rect, radius: float, unit: float) -> None:
        self.plate(box, radius, GLASS, HAIRLINE, hairline(unit))

    def stroke(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """A line with round ends."""
        solid, clear = max(width - 1, 0) / 2, faded(colour, 0)
        profile = {-solid - 1: clear, -solid: colour, solid: colour, solid + 1: clear}
        self._sweep(points, profile, closed=False)
        self.disc(points[0], width / 2, colour)
        self.disc(points[-1], width / 2, colour)

    def glow(self, box: Rect, radius: float, reach: float, colour: Colour) -> None:
        """Light or shadow that falls away outside a rounded box."""
        profile = {reach * n / 5: _thinned(colour, (1 - n / 5) ** 2.5) for n in range(6)}
        self._sweep(rounded_outline(box, radius), profile)

    def wash(self, box: Rect, shade: Callable[[float, float], Colour]) -> None:
        """Fill a box with a colour that changes slowly from place to place."""
        shares = [step / WASH_CELLS for step in range(WASH_CELLS + 1)]
        xs, ys = (
            [box.left + box.width * s for s in shares],
            [box.top + box.height * s for s in shares],
        )
        self._mesh.grid([[_vertex((x, y), shade(x, y)) for x in xs] for y in ys])

    def node(self, picture: Rect | None = None) -> NodePath:
        """With `picture`, a texture that is set on the node stretches over that box."""
        if not picture:
            return NodePath(self._mesh.node("drawing"))
        left, _, _, bottom = picture
        width, height = picture.width or 1, picture.height or 1
        return NodePath(
            self._mesh.node("drawing", lambda x, z: ((x - left) / width, (bottom + z) / height))
        )

    def _sweep(
        self, outline: Sequence[Point], profile: Mapping[float, Paint], closed: bool = True
    ) -> range:
        """Join rings of the outline, each at its distance outward. Returns the last ring."""
        rings = [self._ring(_offset(outline, at, closed), paint) for at, paint in profile.items()]
        for one, other in pairwise(rings):
            for n in range(0 if closed else 1, len(one)):
                self._mesh.triangles.append((one[n - 1], other[n - 1], other[n]))
                self._mesh.triangles.append((one[n - 1], other[n], one[n]))
        return rings[-1]

    def _ring(self, points: Sequence[Point], paint: Paint) -> range:
        upper, lower = _ends(paint)
        top, bottom = min(y for _, y in points), max(y for _, y in points)
        shares = ((y - top) / (bottom - top or 1) for _, y in points)
        colours = (upper if upper == lower else mixed(upper, lower, share) for share in shares)
        return self._mesh.add(list(map(_vertex, points, colours)))

    def _fill(self, ring: range) -> None:
        # A zigzag gives fewer long slivers than a fan, and each sliver costs the driver time.
        zigzag = [ring[n // 2] if n % 2 else ring[-1 - n // 2] for n in range(len(ring))]
        self._mesh.triangles += zip(zigzag, zigzag[1:], zigzag[2:], strict=False)
