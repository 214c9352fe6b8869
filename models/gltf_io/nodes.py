"""The tree of nodes: which of them are shown, and the armature that places them."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from panda3d.core import LMatrix4d

from models.figure.armature import NO_PARENT, Armature
from models.figure.pose import NO_ROTATION, Pose
from models.geometry.arrays import Floats, length
from models.gltf_io.document import Document, Json, as_index, numbers

# What a clip can change, in the order of a Pose's fields.
PATHS = {"translation": (0.0, 0.0, 0.0), "rotation": NO_ROTATION, "scale": (1.0, 1.0, 1.0)}
_IDENTITY = tuple(np.eye(4).ravel().tolist())


class Tree:
    def __init__(self, document: Document) -> None:
        self._document = document
        with document.reading("its list of nodes"):
            self._nodes: list[Json] = list(document.json.get("nodes", []))
        document.spend(len(self._nodes), "nodes")
        self._parents = [NO_PARENT] * len(self._nodes)
        self.children: list[list[int]] = []
        self.driven = _driven_nodes(document)
        # A row for each node: translation, rotation, scale and matrix.
        rows = np.array([self._read(index) for index in range(len(self._nodes))]).reshape(-1, 26)

        roots = [index for index, parent in enumerate(self._parents) if parent == NO_PARENT]
        self._parents_first = list(roots)
        for index in self._parents_first:  # It grows as it is walked: recursion has a limit.
            self._parents_first += self.children[index]
        if stranded := set(range(len(self._nodes))) - set(self._parents_first):
            raise self._cycle(min(stranded))
        with document.reading("its scene"):
            self.shown, self.hidden = self._shown_and_hidden(roots)

        self.morphs: dict[int, range] = {}  # For each node, its places in a pose's morph weights.
        weights: list[float] = []
        for index in self.shown:
            with document.reading(self.label(index)):
                if own := morph_weights(document, self._nodes[index]):
                    self.morphs[index] = range(len(weights), len(weights) + len(own))
                    weights += own
        rest = Pose(rows[:, :3], unit_rotations(rows[:, 3:7]), rows[:, 7:10], np.array(weights))
        names = [str(node.get("name", "")) for node in self._nodes]
        # glTF's columns are our rows, so a matrix's sixteen numbers are already in order.
        self.armature = Armature(names, self._parents, rest, rows[:, 10:].reshape(-1, 4, 4))

    def label(self, index: int) -> str:
        node = self._nodes[index]
        name = node.get("name") if isinstance(node, dict) else None
        return f'node "{name!s:.60}"' if name else f"node {index}"

    def with_ancestors(self, nodes: Iterable[int]) -> list[int]:
        """All that bears on where `nodes` are, parents first."""
        found = {NO_PARENT}
        for node in nodes:
            while node not in found:
                found.add(node)
                node = self._parents[node]
        return [node for node in self._parents_first if node in found]

    def with_descendants(self, nodes: Iterable[int]) -> set[int]:
        found = set(nodes)
        for node in self._parents_first:
            found.update([node] if self._parents[node] in found else [])
        return found

    def place(  # Released name.
        self, nodes: list[int], pose: Mapping[int, Mapping[str, Sequence[float]]], world: LMatrix4d
    ) -> dict[int, LMatrix4d]:
        posed = self.armature.rest.copy()
        for node, changes in pose.items():
            for rows, path in zip(posed, PATHS, strict=False):
                rows[node] = changes.get(path, rows[node])
        matrices = self.armature.matrices(posed._replace(rotations=unit_rotations(posed.rotations)))
        return {node: LMatrix4d(*matrices[node].ravel()) * world for node in nodes}

    def _read(self, index: int) -> tuple[float, ...]:
        node = self._nodes[index]
        with self._document.reading(self.label(index)):
            self.children.append(list(dict.fromkeys(map(as_index, node.get("children", [])))))
            for child in self.children[index]:
                self._document.item("nodes", child)
                if self._parents[child] != NO_PARENT:
                    raise self._cycle(child)
                self._parents[child] = index
            parts = [n for path, rest in PATHS.items() for n in numbers(node, path, rest)]
            matrix = numbers(node, "matrix", _IDENTITY)
            if matrix == _IDENTITY or any(index in self.driven.get(path, ()) for path in PATHS):
                return *parts, *_IDENTITY
            return *(n for rest in PATHS.values() for n in rest), *matrix

    def _cycle(self, node: int) -> Exception:
        return self._document.refusal(
            f"its nodes are no tree: {self.label(node)} is in a cycle or has two parents"
        )

    def _shown_and_hidden(self, roots: list[int]) -> tuple[list[int], list[int]]:
        """The nodes of the default scene that have meshes."""
        document = self._document
        if scenes := document.json.get("scenes"):
            scene = document.item("scenes", document.json.get("scene", 0))
            roots = list(dict.fromkeys(map(as_index, scene.get("nodes", []))))
            for root in roots:
                document.item("nodes", root)
            if len(scenes) > 1:
                document.note(f"of its {len(scenes)} scenes, the default one is shown")
        hidden = self.with_descendants(
            index
            for index, node in enumerate(self._nodes)
            if not node.get("extensions", {}).get("KHR_node_visibility", {}).get("visible", True)
        )
        meshes = {index for index in self.with_descendants(roots) if "mesh" in self._nodes[index]}
        return sorted(meshes - hidden), sorted(meshes & hidden)


def morph_weights(document: Document, node: Json) -> tuple[float, ...]:
    """At rest, one for each target of the node's mesh."""
    mesh = document.item("meshes", node["mesh"])
    count = max((len(each.get("targets", [])) for each in mesh["primitives"]), default=0)
    given = list(node.get("weights") or mesh.get("weights") or []) + [0.0] * count
    return numbers({"weights": given[:count]}, "weights", (0.0,) * count)


def unit_rotations(rotations: Floats) -> Floats:
    """Quantized and blended quaternions are not of length 1, and some exporters write zeros."""
    lengths = length(rotations)[:, None]
    return np.where(lengths > 0, rotations / np.maximum(lengths, 1e-300), NO_ROTATION)


def _driven_nodes(document: Document) -> dict[str, set[int]]:
    """For each path, the nodes on which any clip changes it."""
    driven: dict[str, set[int]] = {}
    with document.reading("its list of animations"):
        for animation in document.json.get("animations", []):
            for target in (channel["target"] for channel in animation["channels"]):
                if "node" in target:
                    driven.setdefault(target["path"], set()).add(as_index(target["node"]))
    return driven
