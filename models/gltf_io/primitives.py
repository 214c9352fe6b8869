"""Each shown primitive as a plain part: an indexed list, floats, and a UV set per texture."""

import math
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count, pairwise

from panda3d.core import LMatrix4d

from models.gltf_io.accessors import Accessors, Table
from models.gltf_io.document import Document, Json, as_index, numbers
from models.gltf_io.extensions import refuse_extension, refuse_if_encoded
from models.gltf_io.surfaces import Surface, read_surface
from models.gltf_io.textures import Textures

POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN = range(7)
MORPHED = ("POSITION", "NORMAL")

Blend = tuple[tuple[int, float], ...]  # The bones that move a vertex, and the weight of each.


@dataclass(frozen=True, eq=False)
class Bone:
    node: int
    inverse_bind: LMatrix4d


@dataclass
class Primitive:
    node: int
    surface: Surface
    mode: int  # POINTS, LINES or TRIANGLES.
    indices: Table
    attributes: dict[str, Table]  # POSITION, NORMAL, COLOR_0.
    uvs: dict[str, Table]  # By the slot of the surface's map.
    targets: dict[int, dict[str, Table]]  # Morph targets, by their place in `weights`.
    weights: tuple[float, ...]
    blends: list[Blend] = field(default_factory=list)  # One per vertex, if it is skinned.
    bones: list[Bone] = field(default_factory=list)

    def bake_target(self, index: int, weight: float) -> None:
        """A target that never moves is cheaper as part of the shape."""
        for name, change in self.targets.pop(index).items():
            if weight:
                self.attributes[name] = self.attributes[name].plus(change, weight)

    def turn_inside_out(self) -> None:
        """A mirror reverses the winding of triangles, so reverse it again."""
        if self.mode == TRIANGLES:
            corners = self.indices.values[:]
            corners[1::3], corners[2::3] = corners[2::3], corners[1::3]
            self.indices = Table(corners, 1)


class PrimitiveReader:
    def __init__(self, document: Document, accessors: Accessors) -> None:
        self._document = document
        self._accessors = accessors
        self._textures = Textures(document)
        self._surfaces: dict[int | None, Surface] = {}
        self._skins: dict[int, list[Bone]] = {}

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
            targets = max((len(each.get("targets", [])) for each in primitives), default=0)
            given = list(node.get("weights") or mesh.get("weights") or []) + [0.0] * targets
            weights = numbers({"weights": given[:targets]}, "weights", (0.0,) * targets)
            parts = [self._part(index, primitive, weights) for primitive in primitives]
            return [part for part in parts if part.indices]

    def _part(self, node: int, primitive: Json, weights: tuple[float, ...]) -> Primitive:
        document, accessors = self._document, self._accessors
        sources = primitive["attributes"]
        if "bufferView" not in document.item("accessors", sources["POSITION"]):
            refuse_if_encoded(document, primitive.get("extensions", {}))
        positions = accessors.finite(sources["POSITION"], 3)
        mode, indices = self._indices(primitive, len(positions))

        # Parts often share one large table of vertices. Each keeps only those that it draws.
        used = sorted(set(indices))
        document.spend(len(used), "vertices")
        if len(used) < len(positions):
            renumbered = {old: new for new, old in enumerate(used)}
            indices = [renumbered[old] for old in indices]

        def own(table: Table) -> Table:
            if len(table) != len(positions):
                raise ValueError("its attributes differ in length")
            document.spend(len(used) * table.width, "stored numbers")
            return table if len(used) == len(table) else table.pick(used)

        attributes = {"POSITION": own(positions)}
        if "NORMAL" in sources:
            attributes["NORMAL"] = own(accessors.floats(sources["NORMAL"], 3))
        if "COLOR_0" in sources:
            attributes["COLOR_0"] = own(accessors.floats(sources["COLOR_0"], 3, 4, fractions=True))

        surface = self._surface(primitive.get("material"))
        uvs = {}
        for slot, laid in surface.maps.items():
            if (name := f"TEXCOORD_{laid.uv_set}") in sources:
                uvs[slot] = laid.lay(own(accessors.floats(sources[name], 2)))
            else:
                document.note(f"a mesh has no {name}, so its {slot} texture is left off")
        surface = replace(surface, maps={slot: surface.maps[slot] for slot in uvs})

        targets = {}
        for at, target in enumerate(primitive.get("targets", [])):
            names = [name for name in MORPHED if name in target and name in attributes]
            targets[at] = {name: own(accessors.finite(target[name], 3)) for name in names}
            if any(name.startswith(("COLOR", "TEXCOORD")) for name in target):
                document.note("its morph targets change shape only, not colours or UVs")

        part = Primitive(
            node, surface, mode, Table(array("I", indices), 1), attributes, uvs, targets, weights
        )
        skin = document.item("nodes", node).get("skin")
        if skin is not None and "JOINTS_0" in sources:
            joints, shares = [], []
            for at in count():
                if f"JOINTS_{at}" not in sources:
                    break
                joints += own(accessors.integers(sources[f"JOINTS_{at}"], 4)).columns()
                shares += own(accessors.finite(sources[f"WEIGHTS_{at}"], 4)).columns()
            part.bones = self._skin(skin)
            part.blends = _blends(joints, shares, len(part.bones))
        return part

    def _indices(self, primitive: Json, vertices: int) -> tuple[int, Sequence[int]]:
        indices: Sequence[int] = range(vertices)
        if "indices" in primitive:
            indices = self._accessors.integers(primitive["indices"], 1).values
            if indices and max(indices) >= vertices:
                raise ValueError(f"index {max(indices)} is past its {vertices} vertices")
        mode = as_index(primitive.get("mode", TRIANGLES))
        self._document.spend(len(indices) // (3 if mode == TRIANGLES else 1), "triangles")
        return _as_list(mode, indices)

    def _surface(self, index: int | None) -> Surface:
        if index not in self._surfaces:
            material = {} if index is None else self._document.item("materials", index)
            with self._document.reading(f"material {index}"):
                self._surfaces[index] = read_surface(material, self._textures)
        return self._surfaces[index]

    def _skin(self, index: int) -> list[Bone]:
        if index not in self._skins:
            skin = self._document.item("skins", index)
            with self._document.reading(f"skin {index}"):
                joints = [as_index(joint) for joint in skin["joints"]]
                for joint in joints:
                    self._document.item("nodes", joint)
                matrices = [LMatrix4d(LMatrix4d.ident_mat())] * len(joints)
                if "inverseBindMatrices" in skin:
                    stored = self._accessors.finite(skin["inverseBindMatrices"], 16)
                    matrices = [LMatrix4d(*row) for row in stored.rows()]
                if len(matrices) < len(joints):
                    raise ValueError("it has fewer bind matrices than joints")
                self._skins[index] = list(map(Bone, joints, matrices))
        return self._skins[index]


def _as_list(mode: int, indices: Sequence[int]) -> tuple[int, Sequence[int]]:
    """Strips, fans and loops as separate lines or triangles."""
    if mode == POINTS:
        return mode, indices
    if mode in (LINES, TRIANGLES):
        return mode, indices[: len(indices) - len(indices) % (2 if mode == LINES else 3)]
    if mode in (LINE_STRIP, LINE_LOOP):
        path = [*indices, *indices[:1]] if mode == LINE_LOOP else indices
        return LINES, [end for line in pairwise(path) for end in line]
    starts = range(len(indices) - 2)
    if mode == TRIANGLE_STRIP:
        corners = [(at, at + 1 + at % 2, at + 2 - at % 2) for at in starts]
    elif mode == TRIANGLE_FAN:
        corners = [(0, at + 1, at + 2) for at in starts]
    else:
        raise ValueError(f"{mode} is no kind of primitive")
    return TRIANGLES, [indices[corner] for triangle in corners for corner in triangle]


def _blends(
    joints: Sequence[Sequence[int]], shares: Sequence[Sequence[float]], bones: int
) -> list[Blend]:
    blends = []
    for row, weights in zip(zip(*joints, strict=True), zip(*shares, strict=True), strict=True):
        pulls = [pull for pull in zip(row, weights, strict=True) if pull[1] > 0] or [(row[0], 1.0)]
        if max(pulls)[0] >= bones:
            raise ValueError(f"a vertex follows joint {max(pulls)[0]} of a skin that has {bones}")
        total = math.fsum([weight for _, weight in pulls])
        blends.append(tuple([(joint, weight / total) for joint, weight in pulls]))
    return blends
