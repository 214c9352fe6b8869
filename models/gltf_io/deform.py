"""Tying a part's vertices to bones and morph sliders, which Panda3D then applies on the CPU.

panda3d-gltf's own binding stops at four bones to a vertex and 65,536 blends to a mesh, and loses
all but one of the skins that share a root.
"""

from array import array
from collections.abc import Mapping
from itertools import groupby

from panda3d.core import (
    Geom,
    GeomNode,
    GeomVertexAnimationSpec,
    GeomVertexArrayFormat,
    GeomVertexFormat,
    SliderTable,
    SparseArray,
    TransformBlend,
    TransformBlendTable,
    UserVertexSlider,
    VertexTransform,
)

from models.gltf_io.accessors import Table
from models.gltf_io.primitives import Blend, Primitive


def bind_skin(node: GeomNode, part: Primitive, bones: Mapping[int, VertexTransform]) -> None:
    table = TransformBlendTable()
    numbered: dict[Blend, int] = {}
    for pulls in dict.fromkeys(part.blends):
        blend = TransformBlend()
        for bone, weight in pulls:
            blend.add_transform(bones[bone], weight)
        numbered[pulls] = table.add_blend(blend)
    table.set_rows(SparseArray.lower_on(len(part.blends)))

    vertices = node.modify_geom(0).modify_vertex_data()
    layout = GeomVertexFormat(vertices.format)
    added = layout.add_array(
        GeomVertexArrayFormat("transform_blend", 1, Geom.NT_uint32, Geom.C_index)
    )
    on_the_cpu = GeomVertexAnimationSpec()
    on_the_cpu.set_panda()
    layout.set_animation(on_the_cpu)
    vertices.set_format(GeomVertexFormat.register_format(layout))
    column = array("I", [numbered[pulls] for pulls in part.blends])
    vertices.modify_array_handle(added).copy_data_from(column)
    vertices.set_transform_blend_table(table)


def bind_morphs(node: GeomNode, part: Primitive) -> dict[int, UserVertexSlider]:
    """A slider for each target, by its place in the part's weights."""
    table = SliderTable()
    sliders = {}
    for position, (index, target) in enumerate(part.targets.items()):
        sliders[index] = UserVertexSlider(str(position))  # As panda3d-gltf named its columns.
        table.add_slider(sliders[index], _moved_rows(list(target.values())))
    node.modify_geom(0).modify_vertex_data().set_slider_table(SliderTable.register_table(table))
    return sliders


def _moved_rows(changes: list[Table]) -> SparseArray:
    """A wink moves few of a face's vertices, and the rest need not be visited."""
    rows, start = SparseArray(), 0
    columns = [column for change in changes for column in change.columns()]
    for moved, run in groupby(map(any, zip(*columns, strict=True))):
        length = len(list(run))
        if moved:
            rows.set_range(start, length)
        start += length
    return rows
