"""GeomNodes that follow a pose.

Skinning is done by skinning.glsl where a mesh fits it, and otherwise here, to the same result.
Morphs are always applied here, to only the vertices that they move, and only when they change.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from panda3d.core import (
    Geom,
    GeomNode,
    GeomVertexArrayFormat,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    PTA_LVecBase4f,
)

from models.figure.armature import Armature
from models.figure.mesh import Skin
from models.figure.pose import Pose
from models.geometry.arrays import Floats, Ints, cross, dot, normalized, rotated, transformed

SHADER_INFLUENCES = 4  # Joints to a vertex.
# The columns that move, as (name, size, meaning). They get the first array to themselves.
MOVING: tuple[tuple[str, int, Any], ...] = (
    ("vertex", 3, Geom.C_point),
    ("normal", 3, Geom.C_normal),
    ("tangent", 4, Geom.C_other),
)


class Morph(NamedTuple):
    """What a weight of 1 adds to each vertex."""

    positions: Floats
    normals: Floats | None = None


class SkinnedMesh:
    def __init__(
        self, path: "NodePath[GeomNode]", skin: Skin | None, morphs: Mapping[int, Morph] = {}
    ) -> None:
        """`path` holds one Geom. `morphs` is keyed by place in a pose's weights."""
        self.path = path
        self.skin = skin.trimmed() if skin else None
        self.in_shader = False
        self._data = path.node().modify_geom(0).modify_vertex_data()
        self._rest = self._separate_moving_columns()
        self._morphed = self._rest
        self._morphs = {index: self._sparse(morph) for index, morph in morphs.items()}
        self._morph_weights = [0.0] * len(morphs)
        self._matrices: Floats | None = None
        self._palette = PTA_LVecBase4f.empty_array(3 * (len(self.skin.bones) if self.skin else 1))
        self._palette_matrices = np.asarray(self._palette).reshape(-1, 3, 4).swapaxes(1, 2)
        # The engine would cull it by where its vertices rest.
        path.node().set_bounds(OmniBoundingVolume())
        path.node().set_final(True)

    def use_shader(self, max_joints: int) -> None:
        """Leave skinning to a shader that has room for this many joints, if the mesh fits it."""
        skin = self.skin
        if skin is None:
            return
        fits = len(skin.bones) <= max_joints and skin.joints.shape[1] <= SHADER_INFLUENCES
        if fits == self.in_shader:
            return
        self.in_shader = fits
        self.path.set_shader_inputs(is_skinned=float(fits), joint_columns=self._palette)
        if fits:
            self._add_skin_columns(skin)
            self._write(self._morphed)
        self._apply_skin()

    def update(self, matrices: Floats, morph_weights: Floats) -> None:
        self._matrices = matrices
        weights = [float(morph_weights[index]) for index in self._morphs]
        if weights != self._morph_weights:
            self._morph_weights, self._morphed = weights, self._rest.copy()
            for weight, (rows, change) in zip(weights, self._morphs.values(), strict=True):
                if weight:
                    self._morphed[rows, : change.shape[1]] += weight * change
            if self.in_shader or not self.skin:
                self._write(self._morphed)
        self._apply_skin()

    def positions(self) -> Floats:
        """Where its vertices are in the present pose, wherever they are skinned."""
        if self.skin is None or self._matrices is None:
            return self._morphed[:, :3]
        return transformed(self._morphed[:, :3], self.skin.vertex_matrices(self._matrices))

    def _apply_skin(self) -> None:
        if self.skin is None or self._matrices is None:
            return
        if self.in_shader:
            palette = self.skin.inverse_binds @ self._matrices.take(self.skin.bones, 0)
            self._palette_matrices[:] = palette[:, :, :3]
        else:
            self._write(_skinned(self._morphed, self.skin.vertex_matrices(self._matrices)))

    def _write(self, rows: Floats) -> None:
        self._data.modify_array_handle(0).copy_data_from(rows.data)

    def _sparse(self, morph: Morph) -> tuple[Ints, Floats]:
        change = morph.positions
        if morph.normals is not None and self._data.has_column("normal"):
            change = np.hstack([change, morph.normals])
        rows = np.flatnonzero(change.any(axis=1))
        return rows, change[rows].astype(np.float32)

    def _separate_moving_columns(self) -> Floats:
        layout, moving = GeomVertexFormat(self._data.format), GeomVertexArrayFormat()
        for name, size, meaning in MOVING:
            if not layout.has_column(name):
                break
            layout.remove_column(name)
            moving.add_column(name, size, Geom.NT_float32, meaning)
        layout.pack_columns()
        layout.insert_array(0, moving)
        self._data.set_format(GeomVertexFormat.register_format(layout))
        numbers = np.frombuffer(self._data.get_array_handle(0).get_data(), np.float32)
        return numbers.reshape(-1, moving.stride // 4)

    def _add_skin_columns(self, skin: Skin) -> None:
        if self._data.has_column("skin_joints"):
            return
        layout, columns = GeomVertexFormat(self._data.format), GeomVertexArrayFormat()
        for name in ("skin_joints", "skin_weights"):
            columns.add_column(name, SHADER_INFLUENCES, Geom.NT_float32, Geom.C_other)
        added = layout.add_array(columns)
        self._data.set_format(GeomVertexFormat.register_format(layout))
        rows = np.zeros((len(skin.joints), 2, SHADER_INFLUENCES), np.float32)
        rows[:, :, : skin.joints.shape[1]] = np.stack([skin.joints, skin.weights], axis=1)
        self._data.modify_array_handle(added).copy_data_from(rows.data)


class Rig:
    """An armature, and the meshes that it moves."""

    def __init__(self, armature: Armature, meshes: Iterable[SkinnedMesh]) -> None:
        self.armature = armature
        self.meshes = list(meshes)
        self.matrices = armature.matrices(armature.rest)  # Of the present pose.

    def set_pose(self, pose: Pose) -> None:
        self.matrices = self.armature.matrices(pose)
        for mesh in self.meshes:
            mesh.update(self.matrices, pose.morphs)

    def use_shader(self, max_joints: int) -> None:
        """With 0, or until this is called, all skinning is done on the CPU."""
        for mesh in self.meshes:
            mesh.use_shader(max_joints)


def _skinned(rows: Floats, matrices: Floats) -> Floats:
    """`rows` holds as many of the MOVING columns as the mesh has."""
    result = rows.copy()
    result[:, :3] = transformed(rows[:, :3], matrices)
    if rows.shape[1] > 3:
        x, y, z = (matrices[:, axis, :3] for axis in range(3))
        # Cofactors keep a normal upright on a surface that is scaled unevenly.
        cofactors = np.stack([cross(y, z), cross(z, x), cross(x, y)], axis=1)
        handedness = np.sign(dot(x, cofactors[:, 0]))[:, None]
        result[:, 3:6] = normalized(rotated(rows[:, 3:6], cofactors)) * handedness
    if rows.shape[1] > 6:
        result[:, 6:9] = normalized(rotated(rows[:, 6:9], matrices))
    return result
