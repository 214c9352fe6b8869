"""Each shown primitive in one plain form: an indexed list, floats, and a UV set per texture."""

from dataclasses import dataclass, replace
from itertools import count, takewhile

import numpy as np

from models.figure.mesh import Skin
from models.geometry.arrays import Floats, Ints
from models.gltf_io import released
from models.gltf_io.accessors import Accessors
from models.gltf_io.document import Document, Json, as_index
from models.gltf_io.extensions import refuse_extension, refuse_if_encoded
from models.gltf_io.nodes import morph_weights
from models.gltf_io.released import Bone as Bone  # Released name.
from models.gltf_io.surfaces import Surface, read_surface
from models.gltf_io.textures import Textures

POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN = range(7)
MORPHED = ("POSITION", "NORMAL")


@dataclass
class Primitive:
    node: int
    surface: Surface
    mode: int  # POINTS, LINES or TRIANGLES.
    indices: Ints  # A row for each point, line or triangle.
    attributes: dict[str, Floats]  # POSITION, NORMAL, COLOR_0.
    uvs: dict[str, Floats]  # By the slot of the surface's map.
    targets: dict[int, dict[str, Floats]]  # Morph targets, by their place in `weights`.
    weights: tuple[float, ...]
    skin: Skin  # A mesh that the file does not skin follows its own node.

    blends = property(released.blends_of)  # Released name.
    bones = property(released.bones_of)  # Released name.

    def bake_target(self, index: int, weight: float) -> None:
        """A target that never moves is cheaper as part of the shape."""
        for name, change in self.targets.pop(index).items():
            if weight:
                self.attributes[name] = self.attributes[name] + change * weight

    def turn_inside_out(self) -> None:
        """A mirror reverses the winding of triangles, so reverse it again."""
        if self.mode == TRIANGLES:
            self.indices = self.indices[:, [0, 2, 1]]

    def only(self, indices: Ints) -> "Primitive":
        """The same, with just these elements and the vertices that they use."""
        first, last = (int(indices.min()), int(indices.max())) if indices.size else (0, -1)
        is_used = np.zeros(last + 1 - first, bool)
        is_used[indices - first] = True
        rows = np.flatnonzero(is_used) + first
        if len(rows) == len(self.attributes["POSITION"]):
            return replace(self, indices=indices)

        def picked(arrays: dict[str, Floats]) -> dict[str, Floats]:
            return {name: array[rows] for name, array in arrays.items()}

        return replace(
            self,
            indices=(np.cumsum(is_used) - 1)[indices - first],
            attributes=picked(self.attributes),
            uvs=picked(self.uvs),
            targets={index: picked(target) for index, target in self.targets.items()},
            skin=self.skin._replace(joints=self.skin.joints[rows], weights=self.skin.weights[rows]),
        )


class PrimitiveReader:
    def __init__(self, document: Document, accessors: Accessors) -> None:
        self._document = document
        self._accessors = accessors
        self._textures = Textures(document)
        self._surfaces: dict[int | None, Surface] = {}

    def parts_of(self, index: int) -> list[Primitive]:
        document = self._document
        node = document.item("nodes", index)
        if "mesh" not in node:
            return []
        if "EXT_mesh_gpu_instancing" in node.get("extensions", {}):
            refuse_extension(document, "EXT_mesh_gpu_instancing")
        mesh = document.item("meshes", node["mesh"])
        with document.reading(f"mesh {node['mesh']}"):
            primitives = [each for each in mesh["primitives"] if "POSITION" in each["attributes"]]
            document.spend(len(primitives), "mesh parts")
            weights = morph_weights(document, node)
            parts = [self._part(index, primitive, weights) for primitive in primitives]
            return [part for part in parts if len(part.indices)]

    def _part(self, node: int, primitive: Json, weights: tuple[float, ...]) -> Primitive:
        document, accessors = self._document, self._accessors
        sources, extensions = primitive["attributes"], primitive.get("extensions", {})
        mode = as_index(primitive.get("mode", TRIANGLES))
        if "bufferView" not in document.item("accessors", sources["POSITION"]):
            refuse_if_encoded(document, extensions)
            if "KHR_draco_mesh_compression" in extensions:
                accessors.decode_draco(primitive, extensions["KHR_draco_mesh_compression"])
                mode = TRIANGLES if mode == TRIANGLE_STRIP else mode  # Draco gives a plain list.
        positions = accessors.read_finite(sources["POSITION"], 3)

        surface = self._surface(primitive.get("material"))
        attributes = {"POSITION": positions}
        if "NORMAL" in sources:
            attributes["NORMAL"] = accessors.read_floats(sources["NORMAL"], 3)
        if "COLOR_0" in sources and surface.shade is None:  # Toon materials ignore them.
            attributes["COLOR_0"] = accessors.read_floats(sources["COLOR_0"], 3, 4, fractions=True)

        uvs = {}
        for slot, laid in surface.maps.items():
            if (name := f"TEXCOORD_{laid.uv_set}") in sources:
                uvs[slot] = accessors.read_floats(sources[name], 2)
            else:
                document.note(f"a mesh has no {name}, so its {slot} texture is left off")

        targets = {}
        for at, target in enumerate(primitive.get("targets", [])):
            names = [name for name in MORPHED if name in target and name in attributes]
            targets[at] = {name: accessors.read_finite(target[name], 3) for name in names}
            if any(name.startswith(("COLOR", "TEXCOORD")) for name in target):
                document.note("its morph targets change shape only, not colours or UVs")

        skin = self._skin(node, sources) or Skin.rigid(len(positions), node)
        arrays = [rows for each in (attributes, uvs, *targets.values()) for rows in each.values()]
        if any(len(rows) != len(positions) for rows in (*arrays, skin.joints, skin.weights)):
            raise ValueError("its attributes differ in length")

        # Parts often share one large table of vertices. Each keeps only those that it draws.
        mode, indices = self._indices(primitive, mode, len(positions))
        part = Primitive(node, surface, mode, indices, attributes, uvs, targets, weights, skin)
        part = part.only(indices)
        document.spend(len(part.skin.joints), "vertices")
        document.spend(len(part.skin.joints) * sum(a.shape[1] for a in arrays), "stored numbers")
        part.uvs = {slot: surface.maps[slot].transformed(uvs) for slot, uvs in part.uvs.items()}
        part.surface, part.skin = _own_surface(part), _normalized(part.skin)
        return part

    def _indices(self, primitive: Json, mode: int, vertices: int) -> tuple[int, Ints]:
        indices: Ints = np.arange(vertices)
        if "indices" in primitive:
            indices = self._accessors.read_integers(primitive["indices"], 1).ravel().astype(np.intp)
            if len(indices) and indices.max() >= vertices:
                raise ValueError(f"index {indices.max()} is past its {vertices} vertices")
        self._document.spend(len(indices) // (3 if mode == TRIANGLES else 1), "triangles")
        return _as_list(mode, indices)

    def _surface(self, index: int | None) -> Surface:
        if index not in self._surfaces:
            material = {} if index is None else self._document.item("materials", index)
            with self._document.reading(f"material {index}"):
                self._surfaces[index] = read_surface(material, self._textures)
        return self._surfaces[index]

    def _skin(self, node: int, sources: Json) -> Skin | None:
        index = self._document.item("nodes", node).get("skin")
        if index is None or "JOINTS_0" not in sources:
            return None
        sets = list(takewhile(lambda at: f"JOINTS_{at}" in sources, count()))
        joints = np.hstack([self._accessors.read_integers(sources[f"JOINTS_{n}"], 4) for n in sets])
        weights = np.hstack([self._accessors.read_finite(sources[f"WEIGHTS_{n}"], 4) for n in sets])
        skin = self._document.item("skins", index)
        with self._document.reading(f"skin {index}"):
            nodes = np.array([as_index(joint) for joint in skin["joints"]], np.intp)
            self._document.item("nodes", int(nodes.max(initial=0)))
            matrices: Floats = np.tile(np.eye(4), (len(nodes), 1, 1))
            if "inverseBindMatrices" in skin:
                matrices = self._accessors.read_finite(skin["inverseBindMatrices"], 16)
            if len(matrices) < len(nodes):
                raise ValueError("it has fewer bind matrices than joints")
            return Skin(joints, weights, nodes, matrices[: len(nodes)].reshape(-1, 4, 4))


def _as_list(mode: int, indices: Ints) -> tuple[int, Ints]:
    """Strips, fans and loops as separate lines or triangles."""
    if corners := {POINTS: 1, LINES: 2, TRIANGLES: 3}.get(mode):
        return mode, indices[: len(indices) // corners * corners].reshape(-1, corners)
    if mode in (LINE_STRIP, LINE_LOOP):
        path = np.append(indices, indices[:1]) if mode == LINE_LOOP else indices
        return LINES, np.column_stack([path[:-1], path[1:]])
    at = np.arange(len(indices) - 2)
    if mode == TRIANGLE_STRIP:
        return TRIANGLES, indices[np.column_stack([at, at + 1 + at % 2, at + 2 - at % 2])]
    if mode == TRIANGLE_FAN:
        return TRIANGLES, indices[np.column_stack([0 * at, at + 1, at + 2])]
    raise ValueError(f"{mode} is no kind of primitive")


def _own_surface(part: Primitive) -> Surface:
    """With only the maps that the part has UVs for, and the alphas that its vertices allow."""
    surface, maps = part.surface, {slot: part.surface.maps[slot] for slot in part.uvs}
    least, most = surface.alphas if len(maps) == len(surface.maps) else (0.0, surface.color[3])
    if (alphas := part.attributes.get("COLOR_0", np.empty((0, 3)))[:, 3:]).size:
        least, most = least * float(alphas.min()), most * float(alphas.max())
    return replace(surface, maps=maps, alphas=(least, most))


def _normalized(skin: Skin) -> Skin:
    """Weights that sum to 1. A vertex with none follows its first joint."""
    weights = np.maximum(skin.weights, 0)
    weights[~weights.any(axis=1), 0] = 1
    joints = np.where(weights > 0, skin.joints, 0)
    if joints.max(initial=0) >= len(skin.bones):
        raise ValueError(
            f"a vertex follows joint {joints.max()} of a skin that has {len(skin.bones)}"
        )
    return skin._replace(joints=joints, weights=weights / weights.sum(axis=1, keepdims=True))
