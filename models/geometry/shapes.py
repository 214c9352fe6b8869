"""Shapes, as patches. The round ones all come from one lathe, and the long ones from one sweep."""

from collections.abc import Callable, Iterator, Sequence
from math import cos, sin, tau

from panda3d.core import LMatrix4f

from models.geometry.arrays import as_vectors
from models.geometry.patch import NOWHERE, Grid, Patch, Vec3, ramp

Point = Vec3 | tuple[float, float, float]
Section = Sequence[tuple[float, float]]  # (across, towards the facing), each from -1 to 1.

FRONT, BACK, LEFT, UP = Vec3(0, -1, 0), Vec3(0, 1, 0), Vec3(1, 0, 0), Vec3(0, 0, 1)


def mm(*points: Point) -> list[Vec3]:
    """Points given in millimetres, which read more easily in a table."""
    return [Vec3(*point) / 1000 for point in points]


def circle(sides: int) -> list[tuple[float, float]]:
    return [(sin(tau * side / sides), cos(tau * side / sides)) for side in range(sides)]


def lathe(profile: Sequence[tuple[float, float]], sides: int = 12) -> Patch:
    """Turn (radius, height) pairs, listed from the top, about the Z axis."""
    rim = circle(sides)
    return Patch.of([[Vec3(x * r, -y * r, z) for x, y in rim] for r, z in profile], closed=True)


def torus(radius: float, tube: float, sides: int = 16, tube_sides: int = 6) -> Patch:
    section = circle(tube_sides)
    return lathe([(radius + x * tube, z * tube) for x, z in [*section, section[0]]], sides)


def curve(through: Sequence[Point], count: int) -> list[Vec3]:
    """`count` points on a smooth (Catmull-Rom) curve through the given ones."""
    return curve_at(through, ramp((0, 1), count))


def curve_at(through: Sequence[Point], shares: Sequence[float]) -> list[Vec3]:
    """Points on the same curve, which starts at a share of 0 and ends at 1."""
    knots = [Vec3(*point) for point in through]
    knots = [knots[0] * 2 - knots[1], *knots, knots[-1] * 2 - knots[-2]]
    points = []
    for share in shares:
        place = share * (len(through) - 1)
        index = min(int(place), len(through) - 2)
        t = place - index
        a, b, c, d = knots[index : index + 4]
        cubic = (b - c) * 3 + d - a
        points.append(b + (c - a + (a * 2 - b * 5 + c * 4 - d + cubic * t) * t) * (t / 2))
    return points


def frames(
    path: Sequence[Vec3], facing: Vec3 | Callable[[Vec3], Vec3]
) -> Iterator[tuple[Vec3, Vec3, Vec3]]:
    """Each point of a path, with the ways across it and out of it."""
    for index, centre in enumerate(path):
        along = (path[min(index + 1, len(path) - 1)] - path[max(index - 1, 0)]).normalized()
        across = (facing(centre) if callable(facing) else facing).cross(along).normalized()
        yield centre, across, along.cross(across)


def sweep(
    path: Sequence[Vec3],
    widths: Sequence[float],
    depths: Sequence[float],
    section: Section,
    facing: Vec3 | Callable[[Vec3], Vec3] = FRONT,
) -> Patch:
    """Draw a section along a path, and shut both ends. Sizes are ramps of half-sizes."""
    rows: Grid = []
    sizes = zip(ramp(widths, len(path)), ramp(depths, len(path)), strict=True)
    for (centre, across, out), (width, depth) in zip(frames(path, facing), sizes, strict=True):
        across, out = across * width, out * depth
        rows.append([centre + across * x + out * y for x, y in section])
    if widths[0]:
        rows.insert(0, [path[0]] * len(section))
    if widths[-1]:
        rows.append([path[-1]] * len(section))
    return Patch.of(rows, closed=True)


def tube(
    path: Sequence[Vec3], radii: Sequence[float], sides: int = 6, facing: Vec3 = FRONT
) -> Patch:
    return sweep(path, radii, radii, circle(sides), facing)


def rim(sheet: Patch, profile: Sequence[tuple[float, float]], with_top: bool) -> Patch:
    """A strip round a sheet's edge. Each (out, up) of the profile is measured from that edge."""
    points, rows, columns = as_vectors(sheet.points), len(sheet.points), len(sheet.points[0])
    places = [(row, 0) for row in range(rows)] + [(rows - 1, c) for c in range(columns)]
    places += [(row, columns - 1) for row in reversed(range(rows))]
    places += [(0, column) for column in reversed(range(columns * with_top))]

    def nearest(row: int, column: int) -> Vec3:
        return points[min(max(row, 0), rows - 1) * columns + min(max(column, 0), columns - 1)]

    ups: dict[Vec3, Vec3] = {}  # A corner or a crease comes twice, and gets the sum of its normals.
    for row, column in places:
        point, down = nearest(row, column), nearest(row + 1, column) - nearest(row - 1, column)
        normal = down.cross(nearest(row, column + 1) - nearest(row, column - 1)).normalized()
        ups[point] = ups.get(point, NOWHERE) + normal

    edge, spokes = list(ups), []
    befores = [edge[-1] if with_top else edge[0] * 2 - edge[1], *edge[:-1]]
    afters = [*edge[1:], edge[0] if with_top else edge[-1] * 2 - edge[-2]]
    for before, point, after in zip(befores, edge, afters, strict=True):
        up = ups[point].normalized()
        a, b = (step.cross(up).normalized() for step in (point - before, after - point))
        spokes.append((point, (a + b) / max(1 + a.dot(b), 0.5), up))  # A mitred corner.
    grid = [[point + out * x + up * y for point, out, up in spokes] for x, y in profile]
    return Patch.of(grid, closed=with_top)


def between(start: Point, end: Point, facing: Vec3 = FRONT) -> LMatrix4f:
    """Stands a shape's origin at `start`, with its -Z towards `end` and its -Y near `facing`."""
    up = (Vec3(*start) - Vec3(*end)).normalized()
    across = up.cross(facing).normalized()
    matrix = LMatrix4f(LMatrix4f.ident_mat())
    for index, row in enumerate((across, up.cross(across), up, Vec3(*start))):
        matrix.set_row(index, row)
    return matrix


def at(position: Point = (0, 0, 0), scale: Point = (1, 1, 1), heading: float = 0) -> LMatrix4f:
    turn = LMatrix4f.rotate_mat(heading, UP)
    return LMatrix4f.scale_mat(Vec3(*scale)) * turn * LMatrix4f.translate_mat(Vec3(*position))


def smoothstep(start: float, end: float, value: float) -> float:
    t = min(max((value - start) / (end - start), 0), 1)
    return t * t * (3 - 2 * t)
