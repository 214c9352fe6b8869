"""Parts hung on a skeleton, as a scene graph that can be posed."""

from collections.abc import Iterable

from panda3d.core import (
    GeomNode,
    LMatrix4f,
    NodePath,
    PandaNode,
    RigidBodyCombiner,
    TransformBlend,
    TransformBlendTable,
    UserVertexTransform,
)

from models.geometry.geom import lit_node, skin
from models.geometry.mesh import Material, Part, triangulate
from models.geometry.patch import Vec3
from models.rigging.skeleton import Pose, Skeleton, offset, weights

FIRST_TURN = 100  # Later than any scenery in the same bin.


class Puppet:
    def __init__(self, name: str, skeleton: Skeleton, parts: Iterable[Part], fine: bool) -> None:
        self.root: NodePath[PandaNode] = NodePath(name)
        self._skeleton = skeleton
        self._offsets = {joint.name: offset(skeleton, joint) for joint in skeleton.values()}
        self._joints: dict[str, NodePath[PandaNode]] = {}
        self._benders: dict[str, UserVertexTransform] = {}
        # Under a combiner, parts stay nodes of their own, but each material is drawn in one go.
        # It moves their vertices on the CPU, which only pays for the coarse mesh.
        combiner = RigidBodyCombiner("rigid_parts")
        rigid = self.root if fine else self.root.attach_new_node(combiner)
        for joint in skeleton.values():
            parent = self._joints[joint.parent] if joint.parent else rigid
            self._joints[joint.name] = parent.attach_new_node(joint.name)
            self._joints[joint.name].set_pos(self._offsets[joint.name])
        # Materials are drawn in the order of their first use, so that outer layers can go first.
        order: dict[Material, int] = {}
        for part in parts:
            turn = order.setdefault(part.material, FIRST_TURN + len(order))
            self._attach(part, fine).set_bin("fixed", turn)
        combiner.collect()

    def set_pose(self, pose: Pose) -> None:
        for name, (hpr, shift, scale) in pose.items():
            self._joints[name].set_pos_hpr_scale(self._offsets[name] + Vec3(*shift), hpr, scale)
        for name, bender in self._benders.items():
            to_joint = LMatrix4f.translate_mat(-self._skeleton[name].rest)
            bender.set_matrix(to_joint * self._joints[name].get_mat(self.root))

    strike = set_pose  # Released name.

    def _attach(self, part: Part, fine: bool) -> "NodePath[GeomNode]":
        mesh = triangulate(part.patches, fine)
        node = lit_node(part.name, mesh, part.material)
        chain = [self._skeleton[name] for name in part.joints]
        if len(chain) == 1:
            rigid = self._joints[chain[0].name].attach_new_node(node)
            rigid.set_pos(-chain[0].rest)
            return rigid

        shares = [weights(chain, position.z) for position in mesh.positions]
        table = TransformBlendTable()
        entries = {share: table.add_blend(self._blend(share)) for share in dict.fromkeys(shares)}
        skin(node, table, [entries[share] for share in shares])
        return self.root.attach_new_node(node)

    def _blend(self, shares: Iterable[tuple[str, float]]) -> TransformBlend:
        blend = TransformBlend()
        for name, weight in shares:
            if name not in self._benders:
                self._benders[name] = UserVertexTransform(name)
            blend.add_transform(self._benders[name], weight)
        return blend
