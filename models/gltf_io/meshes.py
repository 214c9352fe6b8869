"""Each glTF primitive as a Mesh: an indexed list of points, lines or triangles."""

from dataclasses import replace
from itertools import count, takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models.figure.material import Material
from models.figure.mesh import Mesh, Morph, Skin, renumbered
from models.geometry.arrays import Floats, Ints
from models.gltf_io.accessors import Accessors
from models.gltf_io.document import Document, Json, as_index
from models.gltf_io.extensions import refuse_extension
from models.gltf_io.materials import MaterialReader, UvSource
from models.gltf_io.nodes import Tree
from models.gltf_io.see_through import split_at_glass

POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN = range(7)


class MeshReader:
    def __init__(self, document: Document, accessors: Accessors, tree: Tree) -> None:
        self._document, self._accessors, self._tree = document, accessors, tree
        self._materials = MaterialReader(document)
        self._skins: dict[int, tuple[Ints, Floats]] = {}

    def meshes_of(self, node: int) -> list[Mesh]:
        document, meshes = self._document, []
        source = document.item("nodes", node)
        if "EXT_mesh_gpu_instancing" in source.get("extensions", {}):
            refuse_extension(document, "EXT_mesh_gpu_instancing")
        with document.reading(f"mesh {source['mesh']}"):
            for primitive in document.item("meshes", source["mesh"])["primitives"]:
                if "POSITION" in primitive["attributes"] and (mesh := self._mesh(node, primitive)):
                    meshes += split_at_glass(mesh)
        return meshes

    def _mesh(self, node: int, primitive: Json) -> Mesh | None:
        accessors, sources = self._accessors, primitive["attributes"]
        mode = as_index(primitive.get("mode", TRIANGLES))
        draco = primitive.get("extensions", {}).get("KHR_draco_mesh_compression")
        if draco and "bufferView" not in self._document.item("accessors", sources["POSITION"]):
            accessors.decode_draco(primitive, draco)
            mode = TRIANGLES if mode == TRIANGLE_STRIP else mode  # Draco gives a plain list.
        positions = accessors.read_finite(sources["POSITION"], 3)
        indices = self._indices(primitive, mode, len(positions))
        if not len(indices):
            return None
        rows, indices = renumbered(indices)
        used = _UsedVertices(self._document, rows, len(positions))

        material, uv_sources = self._materials.get(primitive.get("material"))
        normals = colours = None
        if "NORMAL" in sources:
            normals = used.of(accessors.read_floats(sources["NORMAL"], 3))
        if "COLOR_0" in sources and not material.toon:  # MToon ignores vertex colours.
            colours = used.of(accessors.read_floats(sources["COLOR_0"], 3, 4, fractions=True))
        uvs = self._uvs(sources, uv_sources, used)
        places, morphs = self._tree.morphs.get(node, ()), {}
        for place, target in zip(places, primitive.get("targets", []), strict=False):
            if len((morph := self._morph(target, normals is not None, used)).rows):
                morphs[place] = morph
        return Mesh(
            name=self._tree.armature.names[node],
            material=_narrowed(material, uv_sources.keys() - uvs.keys(), colours),
            indices=indices,
            positions=used.of(positions),
            skin=self._skin(node, sources, used),
            normals=normals,
            colours=colours,
            uvs=uvs,
            morphs=morphs,
            node=node,
        )

    def _indices(self, primitive: Json, mode: int, vertices: int) -> Ints:
        stored = None
        if "indices" in primitive:
            stored = self._accessors.read_integers(primitive["indices"], 1).ravel()
        size = vertices if stored is None else len(stored)
        self._document.spend(size // (3 if mode == TRIANGLES else 1), "triangles")
        indices = np.arange(size) if stored is None else stored.astype(np.intp)
        if size and indices.max() >= vertices:
            raise ValueError(f"index {indices.max()} is past its {vertices} vertices")
        return _as_list(mode, indices)

    def _uvs(
        self, sources: Json, wanted: dict[str, UvSource], used: "_UsedVertices"
    ) -> dict[str, Floats]:
        """Slots with the same source get the same array."""
        made: dict[UvSource, Floats] = {}
        for slot, source in wanted.items():
            if (name := f"TEXCOORD_{source.uv_set}") not in sources:
                self._document.note(f"a mesh has no {name}, so its {slot} texture is left off")
            elif source not in made:
                stored = self._accessors.read_floats(sources[name], 2)
                made[source] = source.transformed(used.of(stored))
        return {slot: made[source] for slot, source in wanted.items() if source in made}

    def _morph(self, target: Json, has_normals: bool, used: "_UsedVertices") -> Morph:
        if any(name.startswith(("COLOR", "TEXCOORD")) for name in target):
            self._document.note("its morph targets change shape only, not colours or UVs")
        changes = {}
        for name in ("POSITION", "NORMAL") if has_normals else ("POSITION",):
            if name in target:
                used.check_length(self._document.item("accessors", target[name])["count"])
                changes[name] = used.of_sparse(*self._accessors.read_changes(target[name]))
        changed = np.concatenate([np.zeros(0, int), *(rows for rows, _ in changes.values())])
        rows = renumbered(changed)[0] if len(changed) else changed
        self._document.spend(len(rows) * 8, "stored numbers")
        filled = {name: np.zeros((len(rows), 3), np.float32) for name in ("POSITION", *changes)}
        for name, (own_rows, values) in changes.items():
            filled[name][rows.searchsorted(own_rows)] = values
        return Morph(rows, filled["POSITION"], filled.get("NORMAL"))

    def _skin(self, node: int, sources: Json, used: "_UsedVertices") -> Skin:
        """With only the bones that the mesh uses. A mesh with no skin follows its own node."""
        index, accessors = self._document.item("nodes", node).get("skin"), self._accessors
        if index is None or "JOINTS_0" not in sources:
            return Skin.rigid(len(used.rows), node)
        sets = list(takewhile(lambda at: f"JOINTS_{at}" in sources, count()))
        joints = np.hstack(
            [used.of(accessors.read_integers(sources[f"JOINTS_{at}"], 4)) for at in sets]
        )
        weights = np.hstack(
            [used.of(accessors.read_finite(sources[f"WEIGHTS_{at}"], 4)) for at in sets]
        ).clip(min=0)
        weights[~weights.any(axis=1), 0] = 1  # A vertex with no weight follows its first joint.
        weights /= weights.sum(axis=1, keepdims=True)

        bones, inverse_binds = self._bones(as_index(index))
        is_weighted, own_joints = weights > 0, np.zeros(joints.shape, int)
        kept, own_joints[is_weighted] = renumbered(joints[is_weighted].astype(int))
        if kept[-1] >= len(bones):
            raise ValueError(f"a vertex follows joint {kept[-1]} of a skin that has {len(bones)}")
        self._document.spend(len(kept) * 16, "stored numbers")
        return Skin(own_joints, weights, bones[kept], inverse_binds[kept])

    def _bones(self, index: int) -> tuple[Ints, Floats]:
        """A skin's joints and their inverse bind matrices, read once."""
        if index not in self._skins:
            skin = self._document.item("skins", index)
            with self._document.reading(f"skin {index}"):
                bones = np.array(list(map(self._document.node, skin["joints"])), np.intp)
                matrices: Floats = np.broadcast_to(np.eye(4), (len(bones), 4, 4))
                if "inverseBindMatrices" in skin:
                    matrices = self._accessors.read_finite(skin["inverseBindMatrices"], 16)
                if len(matrices) < len(bones):
                    raise ValueError("it has fewer bind matrices than joints")
                self._skins[index] = bones, matrices.reshape(-1, 4, 4)
        return self._skins[index]


class _UsedVertices:
    """Primitives often share one large table of vertices. Each keeps only the rows that it uses."""

    def __init__(self, document: Document, rows: Ints, table_length: int) -> None:
        document.spend(len(rows), "vertices")
        self.rows, self._document, self._table_length = rows, document, table_length

    def check_length(self, length: int) -> None:
        if length != self._table_length:
            raise ValueError("its attributes differ in length")

    def of(self, table: NDArray[Any]) -> NDArray[Any]:
        self.check_length(len(table))
        self._document.spend(len(self.rows) * table.shape[1], "stored numbers")
        return table if len(self.rows) == len(table) else table[self.rows]

    def of_sparse(self, rows: Ints, values: Floats) -> tuple[Ints, Floats]:
        """For a table that has `values` in `rows` only. It looks up the shorter list of rows."""
        if len(rows) <= len(self.rows):
            places = self.rows.searchsorted(rows)
            is_used = self.rows.take(places, mode="clip") == rows
            return places[is_used], values[is_used]
        places = rows.searchsorted(self.rows)
        is_changed = rows.take(places, mode="clip") == self.rows
        return np.flatnonzero(is_changed), values[places[is_changed]]


def _as_list(mode: int, indices: Ints) -> Ints:
    """A row for each point, line or triangle. Strips, fans and loops are taken apart."""
    if corners := {POINTS: 1, LINES: 2, TRIANGLES: 3}.get(mode):
        return indices[: len(indices) // corners * corners].reshape(-1, corners)
    if mode in (LINE_STRIP, LINE_LOOP):
        path = np.append(indices, indices[:1]) if mode == LINE_LOOP else indices
        return np.column_stack([path[:-1], path[1:]])
    at = np.arange(len(indices) - 2)
    if mode == TRIANGLE_STRIP:
        return indices[np.column_stack([at, at + 1 + at % 2, at + 2 - at % 2])]
    if mode == TRIANGLE_FAN:
        return indices[np.column_stack([0 * at, at + 1, at + 2])]
    raise ValueError(f"{mode} is not a kind of primitive")


def _narrowed(material: Material, without: set[str], colours: Floats | None) -> Material:
    """For one mesh: drops the maps that it has no UVs for, and includes its vertex alphas."""
    least, most = (material.colour[3],) * 2 if "color" in without else material.alphas
    if colours is not None and (alphas := colours[:, 3:]).size:
        least, most = least * float(alphas.min()), most * float(alphas.max())
    if not without and (least, most) == material.alphas:
        return material
    maps = {slot: each for slot, each in material.maps.items() if slot not in without}
    return replace(material, maps=maps, alphas=(least, most))
