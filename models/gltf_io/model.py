"""A glTF or VRM file as a scene graph that can be put in any pose of any of its clips."""

from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import numpy as np
from panda3d.core import GeomNode, LMatrix4d, NodePath, OmniBoundingVolume, PandaNode

from models.figure.pose import Pose
from models.figure.skinning import Morph, SkinnedMesh
from models.figure.springs import Springs
from models.geometry.arrays import Floats
from models.gltf_io import vrm
from models.gltf_io.accessors import Accessors
from models.gltf_io.clip_names import clip_names, number_of
from models.gltf_io.clips import choose_clip, read_clip
from models.gltf_io.clutter import Elements, find_clutter
from models.gltf_io.credits import read_credits
from models.gltf_io.document import Document
from models.gltf_io.extensions import check_extensions
from models.gltf_io.geom_nodes import convert
from models.gltf_io.nodes import PATHS, Tree
from models.gltf_io.posing import Outline, handedness, placed_points, some_vertex
from models.gltf_io.primitives import TRIANGLES, Primitive, PrimitiveReader
from models.gltf_io.see_through import INVISIBLE as INVISIBLE
from models.gltf_io.see_through import shows, split_at_glass
from models.gltf_io.surfaces import Surface
from models.gltf_io.swatches import main_colours

Z_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
ABOUT_FACE = np.diag([-1.0, 1, -1, 1])


@dataclass(frozen=True)
class Piece:
    """One part as it is drawn, with what a shader needs to know of it."""

    node: "NodePath[GeomNode]"
    surface: Surface
    has_normals: bool
    has_faces: bool


class Model:
    """Z-up and facing -Y, near the origin and about one unit across, whatever the file's units.

    Panda3D's matrices are single precision, and it takes one that scales by 0.0001 for singular.
    So the file's scale is taken out here, in doubles, and `to_model` records how.
    """

    @np.errstate(all="ignore")  # Numbers that overflow end in a refusal.
    def __init__(self, path: Path, clip: str | None = None) -> None:
        """`clip` is a name, a number or "rest". With none, it plays `default_clip`."""
        document = self._document = Document(path)
        self.notes, self.note = document.notes, document.note
        check_extensions(document)
        wanted = None if clip is None else number_of(document, clip)
        vrm.upgrade_materials(document)
        self.credits, self.clip_names = read_credits(document), clip_names(document)
        self._accessors = Accessors(document)
        tree = self.tree = Tree(document)
        self.human_bones = vrm.human_bones(document)
        self._rest = vrm.with_arms_down(document, tree)
        self.left_out = {"hidden": list(tree.hidden)}  # Nodes, by what kept them off the stage.
        parts = self._read_parts()

        bones = {bone for part in parts for bone in part.skin.bones.tolist()}
        self._target_counts = {node: len(places) for node, places in tree.morphs.items()}
        placing = set(tree.with_ancestors(bones))
        self.default_clip = choose_clip(document, self._accessors, placing, self._target_counts)
        self.clip = self.default_clip
        upright = (ABOUT_FACE if vrm.faces_away(document) else np.eye(4)) @ Z_UP
        self.to_model = upright.copy()
        self._parts, self._areas, self.outline = self._without_floors(parts)
        swinging, colliders = vrm.read_springs(document, tree, upright[:3, :3])
        self.swinging = [each.joint for each in swinging]
        self.springs = Springs(tree.armature, swinging, colliders) if swinging else None

        self.root = NodePath(PandaNode("model"))
        self.root.node().set_bounds(OmniBoundingVolume())  # Bounds don't follow a skin.
        self.root.node().set_final(True)
        self.pieces: list[Piece] = []
        self._build()
        if wanted is not None:
            self.play(wanted)

    @property
    def clip_seconds(self) -> float:
        """When the clip ends. Zero for a model that stands still."""
        return self.clip.seconds

    @property
    def from_file(self) -> LMatrix4d:  # Released name.
        return LMatrix4d(*self.to_model.ravel())

    def play(self, number: int) -> None:
        """Choose the clip that poses come from. 0 is the rest pose."""
        if number != self.clip.number:
            self.clip = read_clip(self._document, self._accessors, number, self._target_counts)

    def pose_at(self, seconds: float) -> Pose:
        """`seconds` is on the file's own clock, so the clip runs from `clip.start`."""
        return self.clip.applied(self._rest, self.tree.morphs, seconds)

    def matrices(self, pose: Pose) -> Floats:
        """From each node's space to the root's."""
        matrices: Floats = self.tree.armature.matrices(pose) @ self.to_model
        return matrices

    @np.errstate(all="ignore")
    def set_pose(self, pose: Pose) -> None:
        if self._moving:
            matrices = self.matrices(pose)
            for mesh in self._moving:
                mesh.update(matrices, pose.morphs)

    def pose(self, seconds: float) -> None:
        self.set_pose(self.pose_at(seconds))

    def use_shader(self, max_joints: int) -> None:
        """Until this is called, and for a mesh with more joints, skinning is done on the CPU."""
        for mesh in self._moving:
            mesh.use_shader(max_joints)

    def main_colours(self) -> list[tuple[str, float]]:
        return main_colours(self._parts, self._areas)

    def _read_parts(self) -> list[Primitive]:
        reader, parts = PrimitiveReader(self._document, self._accessors), []
        for node in self.tree.shown:
            with self._document.reading(self.tree.label(node)):
                parts += reader.parts_of(node)
        if not parts:
            raise self._document.refusal("its scene holds no mesh", "Export it with its meshes")
        for part in parts:
            part.skin = part.skin.trimmed()
            for index, target in list(part.targets.items()):
                if not target or part.node not in self.tree.driven.get("weights", ()):
                    part.bake_target(index, part.weights[index])
        parts = [each for part in parts for each in split_at_glass(part)]
        seen = list(map(shows, parts))
        self.left_out["transparent"] = [
            part.node for part, is_seen in zip(parts, seen, strict=True) if not is_seen
        ]
        return list(compress(parts, seen)) or parts

    def _without_floors(
        self, parts: list[Primitive]
    ) -> tuple[list[Primitive], list[Floats], Outline]:
        """The parts to draw, the areas of their faces, and their outline. Sets `to_model`."""
        # A clip may grow its figure from nothing, so its middle is tried if its start has no size.
        for seconds in (self.clip.start, (self.clip.start + self.clip.seconds) / 2):
            pose = self.pose_at(seconds)
            # Points are single precision, so the origin is first moved to one of them.
            self.to_model[3, :3] -= some_vertex(parts, self.matrices(pose))
            points = placed_points(parts, self.matrices(pose), pose.morphs, self.tree.morphs)
            if any(np.isfinite(each).any() for each in points):
                break

        elements = Elements.of(points, [part.indices for part in parts])
        floors, strays = find_clutter(elements)
        counted = np.isfinite(elements.areas) & ~floors & ~strays
        drawn: list[Primitive] = []
        figure: list[Primitive] = []
        apart: list[Primitive] = []
        areas = []
        for part, span in zip(parts, elements.parts, strict=True):
            floor, stray = floors[span], strays[span]
            if floor.any():
                self.left_out.setdefault("floor", []).append(part.node)
            if not floor.all():
                areas.append(np.where(counted[span], elements.areas[span], 0)[~floor])
            for group, chosen in ((drawn, ~floor), (figure, ~floor & ~stray), (apart, stray)):
                if chosen.any():
                    group.append(part if chosen.all() else part.only(part.indices[chosen]))

        low, high = np.array(elements.box(counted), float)
        if not 1e-30 < (size := (high - low).max()) < 1e30:
            raise self._document.refusal("it has no measurable size", "Check its scale")
        self.to_model[3, :3] -= (low + high) / 2
        self.to_model[:, :3] /= size
        return drawn, areas, Outline(figure, self.tree.morphs, apart)

    def _build(self) -> None:
        """A part that nothing ever moves is put in its place once, and costs nothing after."""
        driven = set(self.swinging).union(*(self.tree.driven.get(path, ()) for path in PATHS))
        moving = self.tree.with_descendants(driven)
        pose = self.pose_at(self.clip.start)
        matrices, at_rest = self.matrices(pose), self.matrices(self._rest)
        for part in self._parts:
            if (handedness(part, matrices) or handedness(part, at_rest)) < 0:
                part.turn_inside_out()

        self._moving: list[SkinnedMesh] = []
        nodes = convert([replace(part, targets={}) for part in self._parts])
        for part, node in zip(self._parts, nodes, strict=True):
            morphs, zeros = {}, np.zeros_like(part.attributes["POSITION"])
            for index, target in part.targets.items():
                place = self.tree.morphs[part.node][index]
                morphs[place] = Morph(target.get("POSITION", zeros), target.get("NORMAL"))
            mesh = SkinnedMesh(self.root.attach_new_node(node), part.skin, morphs)
            mesh.update(matrices, pose.morphs)
            if morphs or not moving.isdisjoint(part.skin.bones.tolist()):
                self._moving.append(mesh)
            has_normals = "NORMAL" in part.attributes
            self.pieces.append(Piece(mesh.path, part.surface, has_normals, part.mode == TRIANGLES))
