"""A figure's meshes as a scene graph that can be posed."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import NodePath, OmniBoundingVolume, PandaNode

from models.figure.mesh import Mesh
from models.figure.skinned_node import SkinnedNode
from models.geometry.arrays import Floats, transformed


class Puppet:
    def __init__(self, meshes: Sequence[Mesh]) -> None:
        self.root: NodePath[PandaNode] = NodePath("puppet")
        self.root.node().set_bounds(OmniBoundingVolume())  # Bounds do not follow a skin.
        self.root.node().set_final(True)
        self.nodes = [SkinnedNode(mesh, self.root) for mesh in meshes]

        skins = [mesh.skin for mesh in meshes]
        self._bones = np.concatenate([skin.bones for skin in skins])
        self._first_bones = np.cumsum([0, *(len(skin.bones) for skin in skins[:-1])])
        # Each mesh's main bone says roughly where the mesh is, and whether it is mirrored.
        mains = [(s, np.bincount(s.joints.ravel(), s.weights.ravel()).argmax()) for s in skins]
        self._main_bones = np.array([skin.bones[main] for skin, main in mains])
        self._main_binds = np.array([skin.inverse_binds[main] for skin, main in mains])
        self._centres = np.array([(m.positions.min(0) + m.positions.max(0)) / 2 for m in meshes])
        self._is_mirrored = np.zeros(len(meshes), bool)
        self._shown: tuple[Floats, Floats] | None = None

    def use_shader(self, max_joints: int) -> None:
        """With 0, or until this is called, all skinning is done on the CPU. Then set a pose."""
        for node in self.nodes:
            node.use_shader(max_joints)
        self._shown = None

    def set_pose(self, matrices: Floats, morph_weights: Floats) -> None:
        """Only the meshes that have changed since the last pose are updated."""
        last_matrices, last_weights = self._shown or (np.nan, np.nan)
        self._shown = matrices, morph_weights
        has_moved = (matrices != last_matrices).any(axis=(1, 2))
        is_stale = np.logical_or.reduceat(has_moved[self._bones], self._first_bones)
        if changed := set(np.flatnonzero(morph_weights != last_weights).tolist()):
            for index, node in enumerate(self.nodes):
                if not changed.isdisjoint(node.mesh.morphs):
                    node.set_morphs(morph_weights)
                    is_stale[index] = True
        for index in np.flatnonzero(is_stale).tolist():
            self.nodes[index].set_matrices(matrices)

        # A negative scale flips the triangles, so flip them back.
        is_mirrored = np.linalg.det(self._main_matrices(matrices)[:, :3, :3]) < 0
        for index in np.flatnonzero(is_mirrored != self._is_mirrored).tolist():
            self.nodes[index].reverse_winding()
        self._is_mirrored = is_mirrored

    def centres(self, matrices: Floats) -> Floats:
        """Roughly where each mesh is."""
        return transformed(self._centres, self._main_matrices(matrices))

    def _main_matrices(self, matrices: Floats) -> Floats:
        main: Floats = self._main_binds @ matrices.take(self._main_bones, 0)
        return main
