"""Mesh data to GeomNodes."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any

from panda3d import core
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    MaterialAttrib,
    TransformBlendTable,
)

from models.geometry.mesh import Material, Mesh, linear

LIT_COLUMNS = (
    ("vertex", 3, Geom.C_point),
    ("normal", 3, Geom.C_normal),
    ("color", 3, Geom.C_color),
)


def lit_node(name: str, mesh: Mesh, material: Material) -> GeomNode:
    vectors = chain.from_iterable(zip(mesh.positions, mesh.normals, mesh.tints, strict=True))
    vertices = core.PTA_LVecBase3f(list(vectors)).get_data()
    node = geom_node(name, LIT_COLUMNS, vertices, mesh.triangles)
    node.set_attrib(MaterialAttrib.make(engine_material(material)))
    return node


def geom_node(
    name: str,
    columns: Sequence[tuple[str, int, Any]],
    vertices: bytes,
    triangles: Iterable[tuple[int, int, int]],
) -> GeomNode:
    """`vertices` holds rows of floats, laid out as the (name, size, meaning) `columns` say."""
    layout = GeomVertexArrayFormat()
    for column, size, meaning in columns:
        layout.add_column(column, size, Geom.NT_float32, meaning)
    data = GeomVertexData(name, GeomVertexFormat.register_format(layout), Geom.UH_static)
    data.modify_array_handle(0).set_data(vertices)

    primitive = GeomTriangles(Geom.UH_static)
    primitive.set_index_type(Geom.NT_uint16)
    indices = array("H", chain.from_iterable(triangles))
    primitive.modify_vertices().modify_handle().set_data(indices.tobytes())

    geom = Geom(data)
    geom.add_primitive(primitive)
    node = GeomNode(name)
    node.add_geom(geom)
    return node


def skin(node: GeomNode, table: TransformBlendTable, blends: Sequence[int]) -> None:
    """Have the engine move each vertex by its entry in the table, before any shader sees it."""
    data = node.modify_geom(0).modify_vertex_data()
    blend_layout = GeomVertexArrayFormat("transform_blend", 1, Geom.NT_uint16, Geom.C_index)
    animation = core.GeomVertexAnimationSpec()
    animation.set_panda()
    layout = GeomVertexFormat(data.format)
    layout.add_array(blend_layout)
    layout.set_animation(animation)
    data.set_format(GeomVertexFormat.register_format(layout))
    writer = core.GeomVertexWriter(data, "transform_blend")
    for blend in blends:
        writer.set_data1i(blend)
    table.set_rows(core.SparseArray.lower_on(len(blends)))
    data.set_transform_blend_table(table)


@cache
def engine_material(material: Material) -> core.Material:
    colour = linear(material.colour)
    result = core.Material(material.name)
    result.set_base_color(core.LColor(colour, 1))
    result.set_emission(core.LColor(colour * material.glow, 1))
    result.set_roughness(material.roughness)
    result.set_metallic(material.metallic)
    return result
