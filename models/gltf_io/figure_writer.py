"""A Figure as a .glb: one skin, a node for each name of mesh, and clips with springs baked in."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from config import NAME, VERSION
from models.figure.animator import baked_keys
from models.figure.armature import NO_PARENT
from models.figure.clip import Clip
from models.figure.figure import Figure
from models.figure.mesh import Mesh
from models.geometry.arrays import Floats
from models.gltf_io.document import Json
from models.gltf_io.material_writer import MaterialWriter
from models.gltf_io.nodes import PATHS
from models.gltf_io.reader import Z_UP
from models.gltf_io.writer import INDICES, VERTICES, Writer

KEYS_PER_SECOND = 30
MODES = {1: 0, 2: 1, 3: 4}  # Points, lines and triangles, by their number of corners.


class FigureWriter(Writer):
    """Joints are the first nodes, so one index serves the armature, the skin and the nodes."""

    def __init__(self, figure: Figure) -> None:
        super().__init__(f"{NAME} {VERSION}")
        self.figure, self.materials = figure, MaterialWriter(self)
        self.targets: dict[int, list[int]] = {}  # For each node, its targets' indices in a pose.
        self._rest = figure.armature.matrices(figure.armature.rest)
        self.roots = self._add_joints()
        groups: dict[str, list[Mesh]] = {}
        for mesh in figure.meshes:
            groups.setdefault(mesh.name, []).append(mesh)
        self.mesh_nodes = [self._add_mesh(name, meshes) for name, meshes in groups.items()]
        scene = {"name": figure.caption.name, "nodes": [*self.roots, *self.mesh_nodes]}
        self.json["scene"] = self.add("scenes", scene)

    def add_clips(self) -> None:
        for clip in self.figure.clips:
            self._add_clip(clip)

    def _add_joints(self) -> list[int]:
        armature = self.figure.armature
        for joint, name in enumerate(armature.names):
            node: Json = {"name": name}
            if armature.offsets is not None and (armature.offsets[joint] != np.eye(4)).any():
                node["matrix"] = armature.offsets[joint].ravel().tolist()
            else:
                node |= {path: armature.rest[at][joint].tolist() for at, path in enumerate(PATHS)}
            self.add("nodes", node)
        roots: list[int] = []
        for joint, parent in enumerate(armature.parents):
            node = self.json["nodes"][parent]
            (roots if parent == NO_PARENT else node.setdefault("children", [])).append(joint)
        to_gltf = self.figure.upright @ Z_UP.T
        if len(roots) > 1 or not np.allclose(to_gltf, np.eye(4), atol=1e-6):
            roots = [self.add("nodes", {"matrix": to_gltf.ravel().tolist(), "children": roots})]

        inverse_binds = np.linalg.pinv(self._rest)
        inverse_binds[..., 3] = 0, 0, 0, 1  # Exactly, as glTF demands.
        skin = {
            "name": self.figure.caption.name,
            "skeleton": roots[0],
            "joints": list(range(len(inverse_binds))),
            "inverseBindMatrices": self.array(inverse_binds.reshape(-1, 16)),
        }
        self.add("skins", skin)
        return roots

    def _add_mesh(self, name: str, meshes: Sequence[Mesh]) -> int:
        morphs = sorted({index for mesh in meshes for index in mesh.morphs})
        described: Json = {"name": name, "primitives": [self._primitive(m, morphs) for m in meshes]}
        if morphs:
            expressions = self.figure.expressions.items()
            names = {next(iter(e.weights)): name for name, e in expressions if len(e.weights) == 1}
            described["weights"] = self.figure.armature.rest.morphs[morphs].tolist()
            described["extras"] = {"targetNames": [names.get(at, str(at)) for at in morphs]}
        # Programs find a clip's targets by name, so no mesh may share one with a joint.
        own_name = f"{name}_mesh" if name in self.figure.armature.index else name
        node = self.add(
            "nodes", {"name": own_name, "mesh": self.add("meshes", described), "skin": 0}
        )
        if morphs:
            self.targets[node] = morphs
        return node

    def _primitive(self, mesh: Mesh, morphs: Sequence[int]) -> Json:
        # All meshes share one skin, so each is first moved to where it is in the rest pose.
        skin, at_rest = mesh.skin, mesh.transformed(mesh.skin.vertex_matrices(self._rest))
        columns: dict[str, NDArray[Any] | None] = {
            "POSITION": at_rest.positions,
            "NORMAL": at_rest.normals,
            "COLOR_0": mesh.colours,
        }
        uv_sets = list({id(uvs): uvs for uvs in mesh.uvs.values()}.values())
        columns |= {f"TEXCOORD_{number}": uvs for number, uvs in enumerate(uv_sets)}
        padding = (0, 0), (0, -skin.joints.shape[1] % 4)
        joints = np.pad(np.where(skin.weights > 0, skin.bones[skin.joints], 0), padding)
        for first in range(0, joints.shape[1], 4):
            columns[f"JOINTS_{first // 4}"] = joints[:, first : first + 4].astype(np.uint16)
            columns[f"WEIGHTS_{first // 4}"] = np.pad(skin.weights, padding)[:, first : first + 4]

        numbers = {slot: [*map(id, uv_sets)].index(id(uvs)) for slot, uvs in mesh.uvs.items()}
        index_type = np.uint16 if len(mesh.positions) < 0xFFFF else np.uint32
        primitive: Json = {
            "attributes": {
                name: self.array(rows, VERTICES, bounds=name == "POSITION")
                for name, rows in columns.items()
                if rows is not None
            },
            "indices": self.array(mesh.indices.ravel().astype(index_type), INDICES),
            "mode": MODES[mesh.indices.shape[1]],
            "material": self.materials.add(mesh.material, numbers),
        }
        for index in morphs:
            change = np.zeros_like(at_rest.positions)
            if morph := at_rest.morphs.get(index):
                change[morph.rows] = morph.positions
            target = {"POSITION": self.array(change, VERTICES, bounds=True)}
            primitive.setdefault("targets", []).append(target)
        return primitive

    def _add_clip(self, clip: Clip) -> None:
        # A walk or run gets twice the keys, or a foot would dip into the ground between them.
        count = max(round(clip.seconds * KEYS_PER_SECOND * (2 if clip.speed else 1)), 1)
        keys, rest = baked_keys(self.figure, clip, count), self.figure.armature.rest
        # Rounded up to single precision: panda3d-gltf skips a key that is just before its frame.
        times = np.linspace(0, clip.seconds or 1 / KEYS_PER_SECOND, count + 1)
        times = np.ceil(times * 2**16) / 2**16
        all_times, end_times = (self.array(each, bounds=True) for each in (times, times[[0, -1]]))
        described: Json = {"name": clip.name, "samplers": [], "channels": []}

        def add_channel(node: int, path: str, values: Floats) -> None:
            is_still = np.ptp(values, axis=0).max() < 1e-7
            values = values[[0, -1]] if is_still else values
            output = self.array(values.ravel() if path == "weights" else values)
            channel = {
                "sampler": len(described["samplers"]),
                "target": {"node": node, "path": path},
            }
            described["channels"].append(channel)
            sampler = {"input": end_times if is_still else all_times, "output": output}
            described["samplers"].append(sampler)

        for path, values, resting in zip(PATHS, keys, rest, strict=False):
            for joint in np.flatnonzero(np.abs(values - resting).max(axis=(0, 2)) > 1e-7).tolist():
                add_channel(joint, path, values[:, joint])
        for node, morphs in self.targets.items():
            add_channel(node, "weights", keys.morphs[:, morphs])
        if described["channels"]:
            self.add("animations", described)


def write_glb(figure: Figure) -> bytes:
    writer = FigureWriter(figure)
    writer.add_clips()
    return writer.glb()
