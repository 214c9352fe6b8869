"""A mesh as a GeomNode that follows a pose.

Skinning is done by skinning.glsl where the mesh fits it, and otherwise here, to the same result.
Morphs are always applied here, and only when their weights change.
"""

from functools import cache
from typing import Any

import numpy as np
from panda3d.core import (
    Geom,
    GeomLines,
    GeomNode,
    GeomPoints,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    PandaNode,
    PTA_LVecBase4f,
)

from models.figure.mesh import Mesh
from models.geometry.arrays import Floats, cross, dot, normalized, rotated, transformed

SHADER_INFLUENCES = 4  # Joints to a vertex.
PRIMITIVES = {1: GeomPoints, 2: GeomLines, 3: GeomTriangles}  # By their number of corners.
MEANINGS: dict[str, Any] = {"vertex": Geom.C_point, "normal": Geom.C_normal, "color": Geom.C_color}


class SkinnedNode:
    """`path` is an empty node for the mesh's state. Instance `geom_node` under it to draw it."""

    def __init__(self, mesh: Mesh, parent: "NodePath[PandaNode]") -> None:
        self.mesh = mesh
        self.path = parent.attach_new_node(mesh.name)
        self.geom_node = _geom_node(mesh)
        self._data = self.geom_node.modify_geom(0).modify_vertex_data()
        self._rest = self._morphed = _rows(_moving_columns(mesh))
        self._palette = PTA_LVecBase4f.empty_array(3 * len(mesh.skin.bones))
        numbers = np.frombuffer(self._palette, np.float32)  # type: ignore[call-overload]
        self._palette_matrices = numbers.reshape(-1, 3, 4).swapaxes(1, 2)
        self._in_shader = False
        self.path.set_shader_inputs(is_skinned=0.0, joint_columns=self._palette)

    def use_shader(self, max_joints: int) -> None:
        """Leave skinning to a shader with room for this many joints, if the mesh fits it."""
        skin = self.mesh.skin
        self._in_shader = (
            len(skin.bones) <= max_joints and skin.joints.shape[1] <= SHADER_INFLUENCES
        )
        self.path.set_shader_input("is_skinned", float(self._in_shader))
        self._write(self._morphed)

    def set_morphs(self, weights: Floats) -> None:
        """Then call `set_matrices`."""
        self._morphed = self._rest.copy()
        for index, morph in self.mesh.morphs.items():
            if weight := float(weights[index]):
                self._morphed[morph.rows, :3] += weight * morph.positions
                if morph.normals is not None and self.mesh.normals is not None:
                    self._morphed[morph.rows, 3:] += weight * morph.normals
        if self._in_shader:
            self._write(self._morphed)

    def set_matrices(self, matrices: Floats) -> None:
        if self._in_shader:
            self._palette_matrices[:] = self.mesh.skin.palette(matrices)[:, :, :3]
        else:
            self._write(_skinned(self._morphed, self.mesh.skin.vertex_matrices(matrices)))

    def reverse_winding(self) -> None:
        self.geom_node.modify_geom(0).reverse_in_place()

    def _write(self, rows: Floats) -> None:
        self._data.modify_array_handle(0).copy_data_from(rows.data)


def _geom_node(mesh: Mesh) -> GeomNode:
    # The columns that a pose changes have an array of their own, so that only they are uploaded.
    arrays = _moving_columns(mesh), _fixed_columns(mesh)
    widths = (tuple((name, rows.shape[1]) for name, rows in each.items()) for each in arrays)
    data = GeomVertexData(mesh.name, _vertex_format(*widths), Geom.UH_static)
    for index, columns in enumerate(arrays):
        data.modify_array_handle(index).copy_data_from(_rows(columns).data)

    primitive = PRIMITIVES[mesh.indices.shape[1]](Geom.UH_static)
    short = len(mesh.positions) < 2**16  # Short indices are quicker to draw.
    primitive.set_index_type(Geom.NT_uint16 if short else Geom.NT_uint32)
    indices = np.ascontiguousarray(mesh.indices, np.uint16 if short else np.uint32)
    primitive.modify_vertices().modify_handle().copy_data_from(indices.data)
    geom = Geom(data)
    geom.add_primitive(primitive)
    node = GeomNode(mesh.name)
    node.add_geom(geom)
    return node


@cache
def _vertex_format(*arrays: tuple[tuple[str, int], ...]) -> GeomVertexFormat:
    """Each array is given as the name and the width of each of its columns."""
    layout = GeomVertexFormat()
    for columns in arrays:
        array_layout = GeomVertexArrayFormat()
        for name, width in columns:
            array_layout.add_column(name, width, Geom.NT_float32, MEANINGS.get(name, Geom.C_other))
        layout.add_array(array_layout)
    return GeomVertexFormat.register_format(layout)


def _moving_columns(mesh: Mesh) -> dict[str, Floats]:
    return {"vertex": mesh.positions} | ({} if mesh.normals is None else {"normal": mesh.normals})


def _fixed_columns(mesh: Mesh) -> dict[str, Floats]:
    """By the names that figure.vert gives them."""
    skin = np.zeros((2, len(mesh.positions), SHADER_INFLUENCES), np.float32)
    for padded, values in zip(skin, (mesh.skin.joints, mesh.skin.weights), strict=True):
        padded[:, : values.shape[1]] = values[:, :SHADER_INFLUENCES]
    # The engine's UVs start at the bottom left.
    uvs = {f"{slot}_uv": each * (1, -1) + (0, 1) for slot, each in mesh.uvs.items()}
    optional = {"color": mesh.colours, "shading": mesh.shading}
    given = {name: values for name, values in optional.items() if values is not None}
    return {"skin_joints": skin[0], "skin_weights": skin[1], **uvs, **given}


def _rows(columns: dict[str, Floats]) -> Floats:
    return np.ascontiguousarray(np.concatenate([*columns.values()], axis=1, dtype=np.float32))


def _skinned(rows: Floats, matrices: Floats) -> Floats:
    """`rows` holds positions, and normals if the mesh has them."""
    result = rows.copy()
    result[:, :3] = transformed(rows[:, :3], matrices)
    if rows.shape[1] > 3:
        x, y, z = (matrices[:, axis, :3] for axis in range(3))
        # Cofactors keep a normal perpendicular to a surface that is scaled unevenly.
        cofactors = np.stack([cross(y, z), cross(z, x), cross(x, y)], axis=1)
        handedness = np.sign(dot(x, cofactors[:, 0]))[:, None]
        result[:, 3:] = normalized(rotated(rows[:, 3:], cofactors)) * handedness
    return result
