"""Vertices with one material, the skin that binds them to joints, and their morphs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from models.figure.material import Material
from models.geometry.arrays import Floats, Ints, normalized, rotated, transformed

_ONE_IDENTITY = np.eye(4)[None]


class Skin(NamedTuple):
    joints: Ints  # A row for each vertex, of indices into `bones`.
    weights: Floats  # The same shape. Each row sums to 1.
    bones: Ints  # Indices into the armature.
    inverse_binds: Floats  # For each of `bones`: from the mesh's space to that joint's.

    @staticmethod
    def rigid(vertex_count: int, joint: int) -> "Skin":
        """For a mesh that is modelled in one joint's space."""
        shape = vertex_count, 1
        return Skin(np.zeros(shape, int), np.ones(shape), np.array([joint]), _ONE_IDENTITY)

    def only(self, rows: Ints) -> "Skin":
        """For a mesh that keeps just these vertices."""
        return Skin(self.joints[rows], self.weights[rows], self.bones, self.inverse_binds)

    def trimmed(self) -> "Skin":
        """Without the bones that carry no vertex."""
        is_used = np.bincount(self.joints[self.weights > 0], minlength=len(self.bones)) > 0
        joints = np.where(self.weights > 0, (np.cumsum(is_used) - 1)[self.joints], 0)
        return Skin(joints, self.weights, self.bones[is_used], self.inverse_binds[is_used])

    def leading_joints(self) -> Ints:
        """For each vertex, the index into `bones` of the one with the largest weight."""
        leading: Ints = self.joints[np.arange(len(self.joints)), self.weights.argmax(axis=1)]
        return leading

    def palette(self, matrices: Floats) -> Floats:
        """For each of `bones`: from the mesh's space to where the armature's `matrices` put it."""
        palette: Floats = self.inverse_binds @ matrices.take(self.bones, 0)
        return palette

    def vertex_matrices(self, matrices: Floats) -> Floats:
        """Each vertex's blend of the palette; or one matrix for all, if there is one bone."""
        palette = self.palette(matrices).astype(np.float32).reshape(-1, 16)
        if len(palette) == 1:
            return palette.reshape(1, 4, 4)
        blends = self.weights.astype(np.float32, copy=False)[:, None] @ palette.take(self.joints, 0)
        return blends.reshape(-1, 4, 4)


class Morph(NamedTuple):
    """A morph target: the offsets at a weight of 1. Only changed vertices are stored."""

    rows: Ints  # Ascending.
    positions: Floats
    normals: Floats | None = None

    @staticmethod
    def of(positions: Floats, normals: Floats | None = None) -> "Morph":
        """From a row for every vertex."""
        changes = positions if normals is None else np.hstack([positions, normals])
        rows = np.flatnonzero(changes.any(axis=1))
        return Morph(rows, positions[rows], None if normals is None else normals[rows])

    def only(self, rows: Ints) -> "Morph":
        """For a mesh that keeps just these vertices, which must ascend."""
        places = rows.searchsorted(self.rows)
        is_kept = rows.take(places, mode="clip") == self.rows
        normals = None if self.normals is None else self.normals[is_kept]
        return Morph(places[is_kept], self.positions[is_kept], normals)


@dataclass(frozen=True, eq=False)
class Mesh:
    """One draw call. Every array but `indices` has a row for each vertex."""

    name: str  # Meshes of one name make one node in a file, and --hide takes them together.
    material: Material
    indices: Ints  # A row for each point, line or anticlockwise triangle: 1, 2 or 3 columns.
    positions: Floats
    skin: Skin  # A mesh that does not bend has a rigid one.
    normals: Floats | None = None
    colours: Floats | None = None  # Linear RGB or RGBA, which multiplies the material's colours.
    uvs: Mapping[str, Floats] = field(default_factory=dict)  # By slot, from the top left.
    morphs: Mapping[int, Morph] = field(default_factory=dict)  # By index in a pose's `morphs`.
    # Toon shift and outline width. They replace the "shift" and "outline" maps.
    shading: Floats | None = None
    node: int | None = None  # The joint that holds it in a file's tree of nodes.

    @property
    def has_faces(self) -> bool:
        return bool(self.indices.shape[1] == 3)

    def posed(self, matrices: Floats, morph_weights: Floats) -> Floats:
        """Its positions, morphed and skinned on the CPU."""
        points = self.positions
        if active := [index for index in self.morphs if morph_weights[index]]:
            points = points.copy()
            for index in active:
                morph = self.morphs[index]
                points[morph.rows] += morph.positions * morph_weights[index]
        blends = self.skin.vertex_matrices(matrices)
        if len(blends) == 1:  # One matrix product is much quicker than one for each vertex.
            moved: Floats = points @ blends[0, :3, :3] + blends[0, 3, :3]
            return moved
        return transformed(points, blends)

    def transformed(self, matrices: Floats) -> "Mesh":
        """Moved by a matrix for each vertex, or by one for all. The skin stays as it is."""
        each = np.broadcast_to(matrices, (len(self.positions), 4, 4))
        morphs = {
            index: Morph(morph.rows, rotated(morph.positions, each[morph.rows]))
            for index, morph in self.morphs.items()
        }
        normals = None if self.normals is None else normalized(rotated(self.normals, each))
        return replace(
            self, positions=transformed(self.positions, each), normals=normals, morphs=morphs
        )

    def only(self, indices: Ints) -> "Mesh":
        """With just these points, lines or triangles, and the vertices that they use."""
        rows, own_indices = renumbered(indices)
        if len(rows) == len(self.positions):
            return replace(self, indices=indices)

        def picked(values: Floats | None) -> Floats | None:
            return None if values is None else values[rows]

        return replace(
            self,
            indices=own_indices,
            positions=self.positions[rows],
            skin=self.skin.only(rows),
            normals=picked(self.normals),
            colours=picked(self.colours),
            uvs={slot: uvs[rows] for slot, uvs in self.uvs.items()},
            morphs={index: morph.only(rows) for index, morph in self.morphs.items()},
            shading=picked(self.shading),
        )


def renumbered(indices: Ints) -> tuple[Ints, Ints]:
    """The distinct indices, ascending, and each index's place among them."""
    first, last = int(indices.min()), int(indices.max())
    if last - first > 8 * indices.size:  # Sorting is quicker only when they are far apart.
        ordered = np.sort(indices, axis=None)
        distinct = ordered[np.append(True, ordered[1:] != ordered[:-1])]
        return distinct, distinct.searchsorted(indices)
    is_used = np.zeros(last + 1 - first, bool)
    is_used[indices - first] = True
    return np.flatnonzero(is_used) + first, (np.cumsum(is_used) - 1)[indices - first]


def merged(meshes: Sequence[Mesh]) -> Mesh:
    """As one mesh with the first one's material. All must have the same kinds of array."""
    if len(meshes) == 1:
        return meshes[0]
    starts = np.cumsum([0, *(len(mesh.positions) for mesh in meshes)])
    first_bones = np.cumsum([0, *(len(mesh.skin.bones) for mesh in meshes)])
    shape = starts[-1], max(mesh.skin.joints.shape[1] for mesh in meshes)
    joints, weights = np.zeros(shape, int), np.zeros(shape, np.float32)
    morphs: dict[int, list[Morph]] = {}
    for mesh, start, first_bone in zip(meshes, starts, first_bones, strict=False):
        own = slice(start, start + len(mesh.positions)), slice(mesh.skin.joints.shape[1])
        joints[own], weights[own] = mesh.skin.joints + first_bone, mesh.skin.weights
        for index, morph in mesh.morphs.items():
            morphs.setdefault(index, []).append(morph._replace(rows=morph.rows + start))

    def joined(name: str, owners: Sequence[object] = meshes) -> Any:
        arrays = [getattr(owner, name) for owner in owners]
        return None if any(each is None for each in arrays) else np.concatenate(arrays)

    skins = [mesh.skin for mesh in meshes]
    return replace(
        meshes[0],
        indices=np.concatenate(
            [m.indices + start for m, start in zip(meshes, starts, strict=False)]
        ),
        positions=joined("positions"),
        skin=Skin(joints, weights, joined("bones", skins), joined("inverse_binds", skins)),
        normals=joined("normals"),
        colours=joined("colours"),
        uvs={slot: np.concatenate([m.uvs[slot] for m in meshes]) for slot in meshes[0].uvs},
        morphs={
            index: Morph(*(joined(name, each) for name in Morph._fields))
            for index, each in morphs.items()
        },
        shading=joined("shading"),
    )


def merged_by_material(meshes: Sequence[Mesh]) -> list[Mesh]:
    """Fewer draw calls. A mesh with a node stays apart, since its node may mirror it."""
    groups: dict[object, list[Mesh]] = {}
    for mesh in meshes:
        groups.setdefault(mesh.material if mesh.node is None else mesh, []).append(mesh)
    return [merged(group) for group in groups.values()]
