"""A glTF file as a scene graph that can be put in any pose of its clip."""

import math
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from panda3d.core import (
    CS_yup_right,
    CS_zup_right,
    GeomNode,
    LMatrix4d,
    LMatrix4f,
    LPoint3d,
    LVecBase3d,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    UserVertexSlider,
    UserVertexTransform,
)

from models.gltf_io.accessors import Accessors
from models.gltf_io.clips import choose_clip
from models.gltf_io.deform import bind_morphs, bind_skin
from models.gltf_io.document import Document
from models.gltf_io.extensions import check_extensions
from models.gltf_io.geom_nodes import convert
from models.gltf_io.nodes import Tree
from models.gltf_io.primitives import TRIANGLES, Bone, Primitive, PrimitiveReader
from models.gltf_io.surfaces import Surface

Z_UP = LMatrix4d.convert_mat(CS_yup_right, CS_zup_right)
SPECK = 2e-4  # About the smallest scale that the engine can still invert.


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
    So the file's scale is taken out here, in doubles, and `from_file` records how.
    """

    def __init__(self, path: Path) -> None:
        document = self._document = Document(path)
        self.notes, self.note = document.notes, document.note
        check_extensions(document)
        accessors = Accessors(document)
        self._tree = Tree(document)
        parts = self._read_parts(accessors)

        joints = {bone.node for part in parts for bone in part.bones}
        target_counts = {part.node: len(part.weights) for part in parts if part.weights}
        self._clip = choose_clip(document, accessors, joints, target_counts)
        self.clip_seconds = self._clip.seconds  # Zero for a model that stands still.
        self._placed_nodes = self._tree.with_ancestors(joints | {part.node for part in parts})
        self._bake_still_targets(parts)
        self.from_file = Z_UP * self._settle(parts)

        self.root = NodePath(PandaNode("model"))
        self.root.node().set_bounds(OmniBoundingVolume())  # Bounds don't follow a skin.
        self.root.node().set_final(True)
        self.pieces: list[Piece] = []
        self._rigid: list[tuple[NodePath[GeomNode], int, LMatrix4d]] = []
        self._bones: dict[tuple[Bone, float], tuple[UserVertexTransform, LMatrix4d]] = {}
        self._sliders: list[tuple[int, dict[int, UserVertexSlider]]] = []
        units = [_shrink(part) for part in parts]
        for part, unit, node in zip(parts, units, convert(parts), strict=True):
            self._attach(part, unit, node)
        self.pose(0.0)

    def pose(self, seconds: float) -> None:
        pose = self._clip.pose(seconds if self.clip_seconds else 0.0)
        placed = self._tree.place(self._placed_nodes, pose, self.from_file)
        for drawn, node, grow in self._rigid:
            drawn.set_mat(_single(grow * placed[node]))
        for (bone, _), (transform, bind) in self._bones.items():
            transform.set_matrix(_single(bind * placed[bone.node]))
        for node, sliders in self._sliders:
            for index, slider in sliders.items():
                slider.set_slider(pose[node]["weights"][index])

    def _read_parts(self, accessors: Accessors) -> list[Primitive]:
        reader = PrimitiveReader(self._document, accessors)
        parts = []
        for node in self._tree.shown:
            with self._document.reading(self._tree.label(node)):
                parts += reader.parts_of(node)
        if not parts:
            raise self._document.refusal("its scene holds no mesh", "Export it with its meshes")
        return parts

    def _bake_still_targets(self, parts: list[Primitive]) -> None:
        tracks = {track.node: track for track in self._clip.tracks if track.path == "weights"}
        for part in parts:
            track = tracks.get(part.node)
            weights = track.at(0.0) if track else part.weights
            for index, target in list(part.targets.items()):
                moves = track and len(set(track.values[index :: track.width])) > 1
                if not (moves and target and self._clip.seconds):
                    part.bake_target(index, weights[index])

    def _settle(self, parts: list[Primitive]) -> LMatrix4d:
        """Mend mirrored parts, and find the matrix that brings the model to the origin."""
        # A clip may grow its figure from nothing, so its middle is measured too.
        poses = [self._clip.pose(seconds) for seconds in sorted({0.0, self.clip_seconds / 2})]
        placings = [self._tree.place(self._placed_nodes, pose, Z_UP) for pose in poses]
        points: list[LVecBase3d] = []
        for part in parts:
            bones = _leading_bones(part)
            matrices = [bone.inverse_bind * at[bone.node] for at in placings for bone in bones]
            volumes = (matrix.get_upper_3().determinant() for matrix in matrices)
            if next(filter(None, volumes), 1) < 0:
                part.turn_inside_out()
            spans = [(min(axis), max(axis)) for axis in part.attributes["POSITION"].columns()]
            corners = [LPoint3d(*corner) for corner in product(*spans)]
            points += [matrix.xform_point(corner) for matrix in matrices for corner in corners]
        low, high = (LPoint3d(*map(end, zip(*points, strict=True))) for end in (min, max))
        size = max(high - low)
        if not all(math.isfinite(sum(point)) for point in points) or not 1e-30 < size < 1e30:
            raise self._document.refusal("it has no measurable size", "Check its scale")
        return LMatrix4d.translate_mat((low + high) / -2) * LMatrix4d.scale_mat(1 / size)

    def _attach(self, part: Primitive, unit: float, node: GeomNode) -> None:
        drawn = self.root.attach_new_node(node)
        grow = LMatrix4d.scale_mat(unit)
        if part.blends:
            used = {index for blend in set(part.blends) for index, _ in blend}
            transforms = {}
            for index in used:
                bone = part.bones[index]
                new = UserVertexTransform("bone"), grow * bone.inverse_bind
                transforms[index] = self._bones.setdefault((bone, unit), new)[0]
            bind_skin(node, part, transforms)
        else:
            self._rigid.append((drawn, part.node, grow))
        if part.targets:
            self._sliders.append((part.node, bind_morphs(node, part)))
        has_normals = "NORMAL" in part.attributes
        self.pieces.append(Piece(drawn, part.surface, has_normals, part.mode == TRIANGLES))


def _leading_bones(part: Primitive) -> list[Bone]:
    """What places a part: its node, or each bone that is the strongest for some vertex."""
    if not part.blends:
        return [Bone(part.node, LMatrix4d(LMatrix4d.ident_mat()))]
    strongest = (max(blend, key=lambda pull: pull[1])[0] for blend in dict.fromkeys(part.blends))
    return [part.bones[index] for index in dict.fromkeys(strongest)]


def _shrink(part: Primitive) -> float:
    """Bring a part's own coordinates near 1, and return what they were divided by."""
    values = part.attributes["POSITION"].values
    reach = max(max(values), -min(values)) or 1.0
    unit: float = 16.0 ** round(math.log(reach, 16))  # A power of two loses nothing.
    if unit != 1:
        for tables in (part.attributes, *part.targets.values()):
            if "POSITION" in tables:
                tables["POSITION"] = tables["POSITION"].scaled(1 / unit)
    return unit


def _single(matrix: LMatrix4d) -> LMatrix4f:
    """Single precision, and never singular: clips hide things by scaling them to nothing."""
    if abs(matrix.get_upper_3().determinant()) < SPECK**3 / 2:
        for axis in range(3):
            matrix.set_cell(axis, axis, matrix.get_cell(axis, axis) + SPECK)
    rows = [matrix.get_row(row) for row in range(4)]
    return LMatrix4f(*rows[0], *rows[1], *rows[2], *rows[3])
