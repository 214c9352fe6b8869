"""Parts on a skeleton, as a scene graph that can be posed: one GeomNode for each material."""

from collections.abc import Iterable, Sequence

import numpy as np
from panda3d.core import LMatrix4f, NodePath, PandaNode

from models.figure.assembly import assemble
from models.figure.mesh import Skin
from models.figure.part import Part
from models.figure.skeleton import Moves, Skeleton, armature_of, posed
from models.figure.skinning import Morph, Rig, SkinnedMesh
from models.geometry.geom import lit_arrays_node

FIRST_SORT = 100  # Later than any scenery in the same bin.


class Puppet(Rig):
    def __init__(
        self,
        name: str,
        skeleton: Skeleton,
        parts: Iterable[Part],
        fine: bool,
        morphs: Sequence[str] = (),
    ) -> None:
        """`morphs` names the first of a pose's morph weights. Others are ignored."""
        super().__init__(armature_of(skeleton, len(morphs)), [])
        self.root: NodePath[PandaNode] = NodePath(name)
        if listed := list(parts):
            self.assembly = assemble(skeleton, listed, fine)
            self._attach_meshes(morphs)

    def strike(self, pose: Moves) -> None:  # Released name.
        """`set_pose` by moves, with a node under `root` that follows each joint."""
        self.set_pose(posed(self.armature, pose))
        for name, matrix in zip(self.armature.names, self.matrices, strict=True):
            node = self.root.find(name) or self.root.attach_new_node(name)
            node.set_mat(LMatrix4f(*matrix.flat))

    def _attach_meshes(self, morphs: Sequence[str]) -> None:
        whole, inverse_binds = self.assembly, np.linalg.inv(self.matrices)
        changes = [whole.morph(name) for name in morphs]
        columns = np.column_stack([whole.positions, whole.normals, whole.colours, whole.shades])
        bones = np.arange(len(inverse_binds))
        for sort, (material, rows, triangles) in enumerate(whole.by_material(whole.parts)):
            node = lit_arrays_node(material.name, columns[rows], triangles, material)
            path = self.root.attach_new_node(node)
            # Materials are drawn in the order of their first use, so outer layers can go first.
            path.set_bin("fixed", FIRST_SORT + sort)
            skin = Skin(whole.joints[rows], whole.weights[rows], bones, inverse_binds)
            own = {i: Morph(change[rows]) for i, change in enumerate(changes) if change[rows].any()}
            self.meshes.append(SkinnedMesh(path, skin, own))
