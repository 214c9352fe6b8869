"""A figure as a .glb: one skin, named meshes, morphs, one baked texture and looping clips.

The file differs from the figure in code in three ways. Y is up, and he faces +Z. Each joint's +Y
runs along its bone. And the pose that the caller chooses, such as a T-pose, is its rest pose.
"""

import io
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LMatrix3f, LQuaternionf
from PIL import Image

from models.figure.assembly import Assembly, assemble
from models.figure.mesh import Skin
from models.figure.part import Paint, Part
from models.figure.pose import Pose, inverted, multiplied, rotation_matrices
from models.figure.skeleton import Joint, Moves, Skeleton, armature_of, bone, posed
from models.geometry.arrays import Floats, Ints, normalized, rotated, transformed
from models.geometry.shapes import FRONT, UP
from models.geometry.srgb import linear, srgb_bytes
from models.geometry.uv_atlas import Atlas
from models.gltf_io.document import Json
from models.gltf_io.writer import INDICES, VERTICES, Writer

KEYS_PER_SECOND = 30
Y_UP = np.array([-math.sqrt(0.5), 0, 0, math.sqrt(0.5)])  # The turn from Z-up to glTF's axes.
FACE_TEXELS = 3  # How much larger the charts are in a mesh that morphs.
LINEAR, TRILINEAR, CLAMP = 9729, 9987, 33071


class FigureWriter(Writer):
    """Joints are the first nodes, so one index serves the skeleton, the skin and the nodes."""

    def __init__(
        self,
        name: str,
        skeleton: Skeleton,
        generator: str,
        rest: Moves | None = None,
        morphs: Sequence[str] = (),
    ) -> None:
        """`morphs` names a pose's morph weights, in order."""
        super().__init__(generator)
        self.name, self.skeleton, self.morphs = name, skeleton, list(morphs)
        self._armature = armature = armature_of(skeleton, len(morphs))
        self._materials: dict[Paint, int] = {}
        self._unwritten: dict[str, Sequence[Part]] = {}
        self.morphing_nodes: list[int] = []
        self._axes = normalized(
            np.array([_bone_axes(skeleton, each) for each in skeleton.values()])
        )
        self._to_parent = np.vstack([inverted(self._axes), Y_UP])[armature.parents]

        self._rest = posed(armature, rest or {})
        resting = self._local(self._rest)
        for index, joint in enumerate(skeleton):
            node = {"name": joint} | {path: resting[path][index].tolist() for path in resting}
            del node["scale"]
            children = [child for child, parent in enumerate(armature.parents) if parent == index]
            self.add("nodes", node | {"children": children} if children else node)

        modelled, bound = (armature.matrices(pose) for pose in (armature.rest, self._rest))
        bound = bound @ rotation_matrices(Y_UP)
        self._to_modelled = np.linalg.inv(bound) @ modelled
        inverse_binds = np.linalg.inv(rotation_matrices(self._axes) @ bound)
        inverse_binds[..., 3] = 0, 0, 0, 1  # Exactly, as glTF demands.
        skin = {"name": name, "skeleton": 0, "joints": list(range(len(skeleton)))}
        self.add("skins", skin | {"inverseBindMatrices": self.array(inverse_binds.reshape(-1, 16))})
        self.json["scene"] = self.add("scenes", {"name": name, "nodes": [0]})

    def in_joint(self, joint: int, offset: Sequence[float]) -> list[float]:
        """An offset from a joint in the figure's own axes, in that joint's axes in the file."""
        turned = rotated(np.array(offset), rotation_matrices(inverted(self._axes[joint])))
        return [round(each, 6) for each in turned.tolist()]

    def add_meshes(self, meshes: Mapping[str, Sequence[Part]]) -> Assembly:
        """All at once, since they share a texture and shade one another."""
        parts = [part for group in meshes.values() for part in group]
        whole = assemble(self.skeleton, parts, fine=True, seams=True)
        morphing = {name: any(part.morphs for part in group) for name, group in meshes.items()}
        scales = [
            FACE_TEXELS if morphing[name] else 1
            for name, group in meshes.items()
            for part in group
            for _ in part.patches
        ]
        atlas = Atlas(whole.grids, np.array(scales, float))
        texture = self._texture(atlas.baked(whole.colours))

        # Each vertex goes where skinning will bring it back to exactly where it was modelled.
        unbound = np.tile(np.eye(4), (len(self.skeleton), 1, 1))
        skin = Skin(whole.joints, whole.weights, np.arange(len(unbound)), unbound)
        to_bound = np.linalg.inv(skin.vertex_matrices(self._to_modelled))
        columns: dict[str, NDArray[Any]] = {
            "POSITION": transformed(whole.positions, to_bound),
            "NORMAL": normalized(rotated(whole.normals, to_bound)),
            "TEXCOORD_0": atlas.uvs(),
            "JOINTS_0": np.where(whole.weights > 0, whole.joints, 0).astype(np.uint16),
            "WEIGHTS_0": whole.weights,
        }
        changes = [rotated(whole.morph(name), to_bound) for name in self.morphs]
        for name, group in meshes.items():
            morphs = changes if morphing[name] else []
            primitives = [
                self._primitive(columns, morphs, rows, triangles)
                | {"material": self._material(material, texture)}
                for material, rows, triangles in whole.by_material(group)
            ]
            self._add_mesh(name, primitives, has_morphs=bool(morphs))
        return whole

    def add_part(self, part: Part) -> None:  # Released name.
        self._unwritten[part.name] = [part]

    def add_clip(self, name: str, pose: Callable[[float], Pose | Moves], seconds: float) -> None:
        """`pose` is asked for each key in turn. The last key repeats the first, so it loops."""
        count = round(seconds * KEYS_PER_SECOND)
        given = (pose(key / KEYS_PER_SECOND) for key in range(count))
        poses = [each if isinstance(each, Pose) else posed(self._armature, each) for each in given]
        keys = Pose(*map(np.array, zip(*poses, poses[0], strict=True)))
        # Rounded up to single precision: panda3d-gltf skips a key that is a hair before its frame.
        times = np.ceil(np.arange(count + 1) / KEYS_PER_SECOND * 2**16) / 2**16
        all_times, end_times = (self.array(each, bounds=True) for each in (times, times[[0, -1]]))
        clip: Json = {"name": name, "samplers": [], "channels": []}

        def add_channel(node: int, path: str, values: Floats) -> None:
            is_still = np.ptp(values, axis=0).max() < 1e-7
            values = values[[0, -1]] if is_still else values
            output = self.array(values.ravel() if path == "weights" else values)
            target = {"node": node, "path": path}
            clip["channels"].append({"sampler": len(clip["samplers"]), "target": target})
            clip["samplers"].append(
                {"input": end_times if is_still else all_times, "output": output}
            )

        resting = self._local(self._rest)
        for path, values in self._local(keys).items():
            for joint in np.flatnonzero(np.abs(values - resting[path]).max(axis=(0, 2)) > 1e-7):
                add_channel(int(joint), path, values[:, joint])
        for node in self.morphing_nodes:
            add_channel(node, "weights", keys.morphs)
        self.add("animations", clip)

    def add_image(self, name: str, picture: Image.Image) -> int:
        data = io.BytesIO()
        picture.save(data, "PNG")
        view = self.view(data.getvalue())
        return self.add("images", {"name": name, "mimeType": "image/png", "bufferView": view})

    def glb(self) -> bytes:
        if self._unwritten:
            self.add_meshes(self._unwritten)
            self._unwritten = {}
        return super().glb()

    def _local(self, pose: Pose) -> dict[str, Floats]:
        """A pose, or a stack of them, as glTF's nodes hold it."""
        return {
            "translation": rotated(pose.translations, rotation_matrices(self._to_parent)),
            "rotation": normalized(
                multiplied(multiplied(self._to_parent, pose.rotations), self._axes)
            ),
            "scale": np.matvec(rotation_matrices(self._axes)[:, :3, :3] ** 2, pose.scales),
        }

    def _add_mesh(self, name: str, primitives: list[Json], has_morphs: bool) -> None:
        mesh: Json = {"name": name, "primitives": primitives}
        if has_morphs:
            mesh |= {"weights": [0.0] * len(self.morphs), "extras": {"targetNames": self.morphs}}
        # Programs find a clip's targets by name, so no mesh may share one with a joint.
        own_name = f"{name}_mesh" if name in self.skeleton else name
        node = self.add("nodes", {"name": own_name, "mesh": self.add("meshes", mesh), "skin": 0})
        self.json["scenes"][0]["nodes"].append(node)
        if has_morphs:
            self.morphing_nodes.append(node)

    def _primitive(
        self,
        columns: Mapping[str, NDArray[Any]],
        morphs: Sequence[Floats],
        rows: Ints,
        triangles: Ints,
    ) -> Json:
        def written(name: str, values: Floats) -> int:
            return self.array(values[rows], VERTICES, bounds=name == "POSITION")

        primitive: Json = {
            "attributes": {name: written(name, values) for name, values in columns.items()},
            "indices": self.array(triangles.ravel().astype(np.uint16), INDICES),
        }
        if morphs:
            primitive["targets"] = [{"POSITION": written("POSITION", each)} for each in morphs]
        return primitive

    def _texture(self, colours: Floats) -> int:
        image = self.add_image("colours", Image.fromarray(srgb_bytes(colours)))
        filters = {"magFilter": LINEAR, "minFilter": TRILINEAR, "wrapS": CLAMP, "wrapT": CLAMP}
        return self.add("textures", {"source": image, "sampler": self.add("samplers", filters)})

    def _material(self, material: Paint, texture: int) -> int:
        if material not in self._materials:
            colour = linear(material.colour)
            described: Json = {
                "name": material.name,
                "pbrMetallicRoughness": {
                    "baseColorFactor": [*colour, 1.0],
                    "baseColorTexture": {"index": texture},
                    "metallicFactor": material.metallic,
                    "roughnessFactor": material.roughness,
                },
            }
            if material.glow:
                described["emissiveFactor"] = list(colour * material.glow)
                described["emissiveTexture"] = {"index": texture}
            self._materials[material] = self.add("materials", described)
        return self._materials[material]


def _bone_axes(skeleton: Skeleton, joint: Joint) -> tuple[float, float, float, float]:
    """The turn that lays +Y along a joint's bone, with +Z to the front, or else upwards."""
    along = bone(skeleton, joint).normalized() if joint.parent else UP
    across = along.cross(FRONT if abs(along.y) < 0.8 else UP).normalized()
    turn = LQuaternionf()
    turn.set_from_matrix(LMatrix3f(*across, *along, *across.cross(along)))
    return turn.get_i(), turn.get_j(), turn.get_k(), turn.get_r()
