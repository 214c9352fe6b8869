"""Finds where one posed part passes through another."""

from collections import defaultdict
from itertools import product
from math import floor

from panda3d.core import GeomVertexReader, Thread

from models.geometry.patch import Vec3

CELL = 0.05


def geom_of(figure, name):
    part = next(p for p in figure.root.find_all_matches(f"**/{name}") if p.node().is_geom_node())
    return part.node().get_geom(0), part.get_mat(figure.root)


def points(figure, name):
    """Where a part's vertices are in the present pose."""
    geom, matrix = geom_of(figure, name)
    data = geom.get_vertex_data()
    reader = GeomVertexReader(data.animate_vertices(True, Thread.get_current_thread()), "vertex")
    return [Vec3(matrix.xform_point(reader.get_data3())) for _ in range(data.get_num_rows())]


class Surface:
    def __init__(self, figure, name):
        corners = points(figure, name)
        order = [corners[i] for i in geom_of(figure, name)[0].get_primitive(0).get_vertex_list()]
        self.triangles = list(zip(order[0::3], order[1::3], order[2::3], strict=True))
        self.cells = defaultdict(list)
        for index, triangle in enumerate(self.triangles):
            spans = (
                range(floor(min(axis) / CELL), floor(max(axis) / CELL) + 1)
                for axis in zip(*triangle, strict=True)
            )
            for cell in product(*spans):
                self.cells[cell].append(index)

    def crossings(self, other):
        """The points at which an edge of either goes through a triangle of the other."""
        shared = self.cells.keys() & other.cells.keys()
        pairs = {pair for cell in shared for pair in product(self.cells[cell], other.cells[cell])}
        found = []
        for mine, theirs in pairs:
            a, b = self.triangles[mine], other.triangles[theirs]
            found += piercings(a, b) or piercings(b, a)
        return found


def piercings(triangle, by):
    a, b, c = triangle
    normal = (b - a).cross(c - a)
    heights = [normal.dot(point - a) for point in by]
    found = []
    for i in range(3):
        if heights[i] * heights[i - 1] < 0:
            point = by[i] + (by[i - 1] - by[i]) * (heights[i] / (heights[i] - heights[i - 1]))
            if all((q - p).cross(point - p).dot(normal) >= 0 for p, q in ((a, b), (b, c), (c, a))):
                found.append(point)
    return found
