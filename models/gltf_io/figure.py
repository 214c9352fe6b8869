"""A rigged figure as a .glb: named parts, a named skeleton and one looping clip.

As on screen, rigid parts hang from their joints and only those that bend are skinned. These share
one mesh on the top node: the Khronos validator wants a skinned mesh to have no parent, and an
Actor of Panda3D keeps only what is under the same node as the skeleton.
"""

import math
from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from panda3d.core import LMatrix4f, LQuaternionf

from models.geometry.mesh import Material, Mesh, Part, linear, triangulate
from models.geometry.patch import Vec3
from models.gltf_io.accessors import Table
from models.gltf_io.document import Json
from models.gltf_io.writer import INDICES, VERTICES, Writer
from models.rigging.skeleton import Joint, Move, Pose, Skeleton, offset, weights

KEYS_PER_SECOND = 30


class FigureWriter(Writer):
    def __init__(self, name: str, skeleton: Skeleton, generator: str) -> None:
        super().__init__(generator)
        self._skeleton = skeleton
        self._joints = {joint: index for index, joint in enumerate(skeleton)}
        self._materials: dict[Material, int] = {}

        # Joints are the first nodes, so one index serves both the list of nodes and the skin.
        for joint in skeleton.values():
            self.add("nodes", {"name": joint.name, "translation": _y_up(offset(skeleton, joint))})
            if joint.parent:
                self._adopt(joint.parent, self._joints[joint.name])
        binds = (LMatrix4f.translate_mat(*_y_up(-joint.rest)) for joint in skeleton.values())
        numbers = (number for bind in binds for row in range(4) for number in bind.get_row(row))
        skin = {
            "name": name,
            "skeleton": 0,
            "joints": list(self._joints.values()),
            "inverseBindMatrices": self.accessor(Table.of_floats(numbers, 16)),
        }
        self.add("skins", skin)
        self._bending: Json = {"name": "", "primitives": []}
        mesh = self.add("meshes", self._bending)
        top = self.add("nodes", {"name": name, "mesh": mesh, "skin": 0, "children": [0]})
        self.json["scene"] = self.add("scenes", {"name": name, "nodes": [top]})

    def add_part(self, part: Part) -> None:
        mesh = triangulate(part.patches, fine=True)
        joints = [self._skeleton[name] for name in part.joints]
        tables = {
            "POSITION": _floats(map(_y_up, mesh.positions)),
            "NORMAL": _floats(map(_y_up, mesh.normals)),
        }
        if any(tint != Vec3(1) for tint in mesh.tints):
            tables["COLOR_0"] = _floats(tuple(tint) for tint in mesh.tints)
        if len(joints) > 1:
            tables |= self._skinning(joints, mesh)
        corners = Table(array("H", chain.from_iterable(mesh.triangles)), 1)
        primitive = {
            "attributes": {
                name: self.accessor(table, VERTICES, bounds=name == "POSITION")
                for name, table in tables.items()
            },
            "indices": self.accessor(corners, INDICES),
            "material": self._material(part.material),
        }
        if len(joints) > 1:
            self._bending["primitives"].append(primitive | {"extras": {"name": part.name}})
            self._bending["name"] = f"{self._bending['name']} {part.name}".strip()
            return
        node = {
            # Programs find a clip's targets by name, so no part may share one with a joint.
            "name": f"{part.name}_mesh" if part.name in self._joints else part.name,
            "mesh": self.add("meshes", {"name": part.name, "primitives": [primitive]}),
            "translation": _y_up(-joints[0].rest),
        }
        self._adopt(joints[0].name, self.add("nodes", node))

    def add_clip(self, name: str, pose: Callable[[float], Pose], seconds: float) -> None:
        """The last key repeats the first, so the clip loops with no seam."""
        count = round(seconds * KEYS_PER_SECOND)
        poses = [pose(key % count / KEYS_PER_SECOND) for key in range(count + 1)]
        times = Table.of_floats([_not_before(key / KEYS_PER_SECOND) for key in range(count + 1)], 1)
        shared_input = self.accessor(times, bounds=True)
        samplers: list[Json] = []
        channels: list[Json] = []
        for joint, node in self._joints.items():
            at_rest = self._keys(joint, Move())
            keys = [self._keys(joint, each.get(joint, Move())) for each in poses]
            for path in at_rest:
                if any(key[path] != at_rest[path] for key in keys):
                    output = self.accessor(_floats(key[path] for key in keys))
                    target = {"node": node, "path": path}
                    channels.append({"sampler": len(samplers), "target": target})
                    samplers.append({"input": shared_input, "output": output})
        self.add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def _adopt(self, joint: str, child: int) -> None:
        self.json["nodes"][self._joints[joint]].setdefault("children", []).append(child)

    def _skinning(self, joints: Sequence[Joint], mesh: Mesh) -> dict[str, Table]:
        pulls: list[tuple[int, float]] = []
        for position in mesh.positions:
            shares = [(self._joints[name], share) for name, share in weights(joints, position.z)]
            pulls += shares + [(0, 0.0)] * (4 - len(shares))
        return {
            "JOINTS_0": Table(array("B", [joint for joint, _ in pulls]), 4),
            "WEIGHTS_0": Table.of_floats([share for _, share in pulls], 4),
        }

    def _keys(self, joint: str, move: Move) -> dict[str, Sequence[float]]:
        turn = LQuaternionf()
        turn.set_hpr(move.hpr)
        place = offset(self._skeleton, self._skeleton[joint]) + Vec3(*move.shift)
        return {
            "translation": _y_up(place),
            "rotation": (*_y_up(Vec3(turn.get_i(), turn.get_j(), turn.get_k())), turn.get_r()),
            "scale": (move.scale[0], move.scale[2], move.scale[1]),
        }

    def _material(self, material: Material) -> int:
        if material not in self._materials:
            colour = linear(material.colour)
            described: Json = {
                "name": material.name,
                "pbrMetallicRoughness": {
                    "baseColorFactor": [*colour, 1.0],
                    "metallicFactor": material.metallic,
                    "roughnessFactor": material.roughness,
                },
            }
            if material.glow:
                described["emissiveFactor"] = list(colour * material.glow)
            self._materials[material] = self.add("materials", described)
        return self._materials[material]


def _y_up(vector: Vec3) -> tuple[float, float, float]:
    """He faces -Y with Z up here, and +Z with Y up in glTF."""
    return vector.x, vector.z, -vector.y


def _floats(rows: Iterable[Sequence[float]]) -> Table:
    listed = list(rows)
    return Table.of_floats(chain.from_iterable(listed), len(listed[0]))


def _not_before(seconds: float) -> float:
    """Round up to single precision: panda3d-gltf skips a key that is a hair before its frame."""
    return math.ceil(seconds * 2**16) / 2**16
