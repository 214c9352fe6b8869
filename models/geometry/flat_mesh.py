"""Unlit triangles with a colour at each vertex: what the GUI's shapes and the scenery are made of.

The launcher draws with it, so it imports nothing that needs numpy.
"""

from array import array
from collections.abc import Callable, Sequence
from itertools import pairwise

from panda3d.core import (
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    LVecBase3f,
    RenderState,
)

Triple = LVecBase3f | tuple[float, float, float]
# (place, screen colour, opacity, edge). `edge` runs from 0 in the middle of a shape to 1 or -1 at
# its outline, for a shader that feathers it.
Vertex = tuple[Triple, Triple, float, float]
FLOATS_PER_VERTEX = 8


class FlatMesh:
    """Later triangles cover earlier ones."""

    def __init__(self) -> None:
        self._floats = array("f")
        self.triangles: list[tuple[int, int, int]] = []

    def add(self, vertices: Sequence[Vertex]) -> range:
        """Returns their indices, for `triangles`."""
        first = len(self._floats) // FLOATS_PER_VERTEX
        for place, colour, opacity, edge in vertices:
            self._floats.extend((*place, *colour, opacity, edge))
        return range(first, first + len(vertices))

    def grid(self, rows: Sequence[Sequence[Vertex]]) -> None:
        """A sheet through rows of equal length."""
        for upper, lower in pairwise([self.add(row) for row in rows]):
            for a, b in zip(upper[:-1], lower[:-1], strict=True):
                self.triangles += [(a, b, b + 1), (a, b + 1, a + 1)]

    def node(
        self, name: str, uv_at: Callable[[float, float], tuple[float, float]] | None = None
    ) -> GeomNode:
        """For a texture, `uv_at` gives its coordinates at each X and Z."""
        columns = GeomVertexArrayFormat()
        columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
        columns.add_column("color", 4, Geom.NT_float32, Geom.C_color)
        columns.add_column("edge", 1, Geom.NT_float32, Geom.C_other)
        layout = GeomVertexFormat(columns)
        if uv_at:
            layout.add_array(GeomVertexArrayFormat("texcoord", 2, Geom.NT_float32, Geom.C_texcoord))
        data = GeomVertexData(name, GeomVertexFormat.register_format(layout), Geom.UH_static)
        data.modify_array_handle(0).set_data(self._floats.tobytes())
        if uv_at:
            uvs = array("f")
            for at in range(0, len(self._floats), FLOATS_PER_VERTEX):
                uvs.extend(uv_at(self._floats[at], self._floats[at + 2]))
            data.modify_array_handle(1).set_data(uvs.tobytes())

        triangles = GeomTriangles(Geom.UH_static)
        for triangle in self.triangles:
            triangles.add_vertices(*triangle)
        geom = Geom(data)
        geom.add_primitive(triangles)
        node = GeomNode(name)
        node.add_geom(geom, RenderState.make(ColorAttrib.make_vertex()))
        return node
