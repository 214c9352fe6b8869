"""An avatar's spring bones. VRM 0.x's are first rewritten as 1.0's JSON."""

from itertools import pairwise
from typing import Any

import numpy as np

from models.figure.armature import NO_PARENT
from models.figure.springs import Collider, SpringJoint, SpringRig
from models.geometry.arrays import Floats, normalized, transformed
from models.gltf_io.document import Document, Json, as_index, number, numbers
from models.gltf_io.nodes import Tree
from models.gltf_io.vrm import UNSET

LEAF_TAIL = 0.07  # Metres. In 0.x the last joint of a chain swings too, as if it were this long.
DOWN, ORIGIN = (0.0, -1.0, 0.0), (0.0, 0.0, 0.0)


def read_springs(document: Document, tree: Tree, upright: Floats) -> SpringRig:
    """`upright` turns the file's directions into the stage's, for gravity."""
    if not (document.extension("VRMC_springBone") or document.extension("VRM")):
        return SpringRig()
    reader = _SpringReader(document, tree, upright)
    with document.skipping("spring"):
        reader.read(document.extension("VRMC_springBone") or reader.converted())
    rig = SpringRig(reader.chains, reader.colliders)
    _check_limits(document, tree, rig.joints)
    return rig


class _SpringReader:
    def __init__(self, document: Document, tree: Tree, upright: Floats) -> None:
        self._document, self._tree, self._upright = document, tree, upright
        self._rest = tree.armature.matrices(tree.armature.rest)
        self.chains: dict[str, list[SpringJoint]] = {}
        self.colliders: list[Collider] = []

    def read(self, source: Json) -> None:
        document, groups, taken = self._document, self._read_groups(source), set()
        for index, spring in enumerate(source.get("springs") or []):
            with document.skipping("spring"):
                document.spend(max(len(spring["joints"]) - 1, 1), "spring joints")
                hit: set[int] = set()
                for group in set(spring.get("colliderGroups") or []):
                    with document.skipping("spring collider"):
                        hit |= groups[as_index(group)]
                        document.spend(len(groups[as_index(group)]), "stored numbers")
                center = spring.get("center", UNSET)
                center, colliders = None if center == UNSET else document.node(center), sorted(hit)
                document.spend(len(hit), "pairs of a spring joint and a collider")
                chain = []
                for joint, after in pairwise(spring["joints"]):
                    made = self._joint(joint, after)._replace(colliders=colliders, center=center)
                    if np.abs(made.tail).max() > 1e-6 and made.joint not in taken:
                        taken.add(made.joint)
                        chain.append(made)
                if chain:
                    self.chains[f"spring {index}"] = chain

    def converted(self) -> Json:
        """0.x names only the root of each chain, and all that hangs from it swings."""
        document = self._document
        old = document.extension("VRM").get("secondaryAnimation", {})
        colliders: list[Json] = []
        groups, springs = [], []
        for group in old.get("colliderGroups") or []:
            first = len(colliders)
            with document.skipping("spring collider"):
                for each in group.get("colliders", []) if group.get("node", UNSET) != UNSET else []:
                    offset, radius = _from_unity(each.get("offset", {})), each.get("radius", 0)
                    sphere = {"offset": offset, "radius": radius}
                    colliders.append({"node": group["node"], "shape": {"sphere": sphere}})
            groups.append({"colliders": range(first, len(colliders))})
        for group in old.get("boneGroups") or []:
            with document.skipping("spring"):
                springs += self._converted_group(group)
                document.check_limit(len(springs), "spring joints")
        return {"colliders": colliders, "colliderGroups": groups, "springs": springs}

    def _converted_group(self, group: Json) -> list[Json]:
        """A spring of one joint for each node."""
        tree, springs = self._tree, []
        settings: Json = {
            key: group[key] for key in ("dragForce", "gravityPower", "hitRadius") if key in group
        }
        settings["stiffness"] = group.get("stiffiness", 1.0)  # The specification's own spelling.
        settings["gravityDir"] = _from_unity(group.get("gravityDir", {"y": -1}))
        hit = set(group.get("colliderGroups") or []) - {UNSET}
        shared = {"colliderGroups": hit, "center": group.get("center", UNSET)}
        roots = [self._document.node(each) for each in group.get("bones", []) if each != UNSET]
        for node in sorted(tree.with_descendants(roots)):
            place, parent = self._rest[[node, tree.armature.parents[node]], 3, :3]
            end: Json = {"place": place + normalized(place - parent) * LEAF_TAIL}
            end = {"node": tree.children[node][0]} if tree.children[node] else end
            springs.append(shared | {"joints": [settings | {"node": node}, end]})
        return springs

    def _read_groups(self, source: Json) -> dict[int, set[int]]:
        """Fills `colliders`, and returns each group's indices into it."""
        document, places, groups = self._document, {}, {}
        for index, each in enumerate(source.get("colliders") or []):
            document.spend(1, "spring colliders")
            with document.skipping("spring collider"):
                self.colliders.append(self._collider(each))
                places[index] = len(self.colliders) - 1
        for index, group in enumerate(source.get("colliderGroups") or []):
            with document.skipping("spring collider"):
                groups[index] = {places[each] for each in group["colliders"] if each in places}
        return groups

    def _collider(self, source: Json) -> Collider:
        shape = source["shape"].get("sphere") or source["shape"].get("capsule") or {}
        offset: Any = numbers(shape, "offset", ORIGIN)
        tail: Any = numbers(shape, "tail", ORIGIN) if "capsule" in source["shape"] else None
        node = self._document.node(source["node"])
        return Collider(node, offset, number(shape, "radius", 0.0), tail)

    def _joint(self, joint: Json, after: Json) -> SpringJoint:
        node, rest = self._document.node(joint["node"]), self._rest
        end = after["place"] if "place" in after else rest[self._document.node(after["node"]), 3]
        gravity = np.array(numbers(joint, "gravityDir", DOWN)) @ self._upright
        return SpringJoint(
            node,
            tuple(transformed(np.asarray(end[:3]), np.linalg.pinv(rest[node]))),
            stiffness=number(joint, "stiffness", 1.0),
            drag=min(max(number(joint, "dragForce", 0.5), 0), 1),
            gravity=tuple(gravity * number(joint, "gravityPower", 0.0)),
            radius=number(joint, "hitRadius", 0.0),
        )


def _check_limits(document: Document, tree: Tree, joints: list[SpringJoint]) -> None:
    """A step's cost grows with the longest chain, and with joints times colliders."""
    swinging, depths = {each.joint for each in joints}, {NO_PARENT: 0}
    for node in tree.parents_first:
        depths[node] = depths[tree.armature.parents[node]] + (node in swinging)
    document.check_limit(max(depths.values()), "spring joints in one chain")
    most = max((len(each.colliders) for each in joints), default=0)
    document.check_limit(len(joints) * most, "pairs of a spring joint and a collider")


def _from_unity(vector: Json) -> tuple[float, float, float]:
    """0.x leaves these vectors in Unity's axes, where z is reversed."""
    return number(vector, "x", 0.0), number(vector, "y", 0.0), -number(vector, "z", 0.0)
