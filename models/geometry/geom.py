"""Mesh data to GeomNodes."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np
from panda3d import core
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    MaterialAttrib,
)

from models.figure.part import Paint
from models.geometry.arrays import Floats, Ints, as_array
from models.geometry.mesh import Mesh
from models.geometry.srgb import linear

LIT_COLUMNS = (
    ("vertex", 3, Geom.C_point),
    ("normal", 3, Geom.C_normal),
    ("color", 3, Geom.C_color),
    ("shade", 1, Geom.C_other),  # From 1 in the open to 0 in a crease. The colour includes it.
)


def lit_node(name: str, mesh: Mesh, material: Paint) -> GeomNode:
    tints = as_array(mesh.tints)
    columns = as_array(mesh.positions), as_array(mesh.normals), tints, tints[:, 1:2]
    return lit_arrays_node(name, np.hstack(columns), np.array(mesh.triangles), material)


def lit_arrays_node(name: str, rows: Floats, triangles: Ints, material: Paint) -> GeomNode:
    """`rows` holds the LIT_COLUMNS of each vertex."""
    node = geom_node(name, LIT_COLUMNS, rows.astype(np.float32).tobytes(), triangles)
    node.set_attrib(MaterialAttrib.make(engine_material(material)))
    return node


def geom_node(
    name: str,
    columns: Sequence[tuple[str, int, Any]],
    vertices: bytes,
    triangles: Iterable[tuple[int, int, int]] | Ints,
) -> GeomNode:
    """`vertices` holds rows of floats, laid out as the (name, size, meaning) `columns` say."""
    layout = GeomVertexArrayFormat()
    for column, size, meaning in columns:
        layout.add_column(column, size, Geom.NT_float32, meaning)
    data = GeomVertexData(name, GeomVertexFormat.register_format(layout), Geom.UH_static)
    data.modify_array_handle(0).set_data(vertices)

    primitive = GeomTriangles(Geom.UH_static)
    primitive.set_index_type(Geom.NT_uint16)
    indices = np.asarray(
        triangles if isinstance(triangles, np.ndarray) else [*triangles], np.uint16
    )
    primitive.modify_vertices().modify_handle().set_data(indices.tobytes())

    geom = Geom(data)
    geom.add_primitive(primitive)
    node = GeomNode(name)
    node.add_geom(geom)
    return node


@cache
def engine_material(material: Paint) -> core.Material:
    colour = linear(material.colour)
    result = core.Material(material.name)
    result.set_base_color(core.LColor(colour, 1))
    result.set_emission(core.LColor(colour * material.glow, 1))
    result.set_roughness(material.roughness)
    result.set_metallic(material.metallic)
    return result
