"""The tree of nodes: which of them are shown, and the armature that places them."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from config.system.terminal import listed
from models.figure.armature import NO_PARENT, Armature
from models.figure.pose import NO_ROTATION, Pose
from models.geometry.arrays import Floats, length
from models.gltf_io.document import Document, Json, as_index, numbers

# What a clip can change, in the order of a Pose's fields.
PATHS = {"translation": (0.0, 0.0, 0.0), "rotation": NO_ROTATION, "scale": (1.0, 1.0, 1.0)}
_IDENTITY = tuple(np.eye(4).ravel().tolist())


class Tree:
    def __init__(self, document: Document, expression_nodes: Iterable[int] = ()) -> None:
        """Each of `expression_nodes` gets a morph weight, which a .vrma stores as the node's x."""
        self._document = document
        with document.reading("its list of nodes"):
            self._nodes: list[Json] = list(document.json.get("nodes", []))
        document.spend(len(self._nodes), "nodes")
        self._parents = [NO_PARENT] * len(self._nodes)
        self.children: list[list[int]] = []
        # A row for each node: translation, rotation, scale and matrix.
        rows = np.array([self._read(index) for index in range(len(self._nodes))]).reshape(-1, 26)

        roots = [index for index, parent in enumerate(self._parents) if parent == NO_PARENT]
        self.parents_first = self.with_descendants(roots)
        if stranded := set(range(len(self))) - set(self.parents_first):
            raise self._cycle(min(stranded))
        with document.reading("its scene"):
            self.shown, self.hidden = self._shown_and_hidden(roots)

        self.morphs: dict[int, range] = {}  # For each node, its places in a pose's morph weights.
        weights: list[float] = []
        for index in self.shown:
            with document.reading(self.label(index)):
                if own := _morph_weights(document, self._nodes[index]):
                    self.morphs[index] = range(len(weights), len(weights) + len(own))
                    weights += own
        self.expression_morphs = {
            node: place for place, node in enumerate(dict.fromkeys(expression_nodes), len(weights))
        }
        weights += [0.0] * len(self.expression_morphs)
        rest = Pose(rows[:, :3], unit_rotations(rows[:, 3:7]), rows[:, 7:10], np.array(weights))
        names = [str(node.get("name") or "") for node in self._nodes]
        # glTF's columns are our rows, so a matrix's sixteen numbers are already in order.
        self.armature = Armature(names, self._parents, rest, rows[:, 10:].reshape(-1, 4, 4))

    def __len__(self) -> int:
        return len(self._nodes)

    def label(self, index: int) -> str:
        node = self._nodes[index]
        name = node.get("name") if isinstance(node, dict) else None
        return f'node "{name!s:.60}"' if name else f"node {index}"

    def labels(self, nodes: Iterable[int]) -> str:
        return listed([self.label(node) for node in dict.fromkeys(nodes)])

    def with_descendants(self, nodes: Iterable[int]) -> list[int]:
        """Breadth first. Unlike the Armature's, it visits only the nodes that it returns."""
        found = list(dict.fromkeys(nodes))
        seen = set(found)
        for node in found:  # The list grows as it is walked. Recursion would overflow the stack.
            found += [child for child in self.children[node] if child not in seen]
        return found

    @cached_property
    def _animated(self) -> set[int]:
        """The nodes that any clip moves."""
        with self._document.reading("its list of animations"):
            animations = self._document.json.get("animations", [])
            targets = (channel["target"] for each in animations for channel in each["channels"])
            return {each["node"] for each in targets if "node" in each and each["path"] in PATHS}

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
            if matrix == _IDENTITY or index in self._animated:
                return *parts, *_IDENTITY
            return *(n for rest in PATHS.values() for n in rest), *matrix

    def _cycle(self, node: int) -> Exception:
        return self._document.refusal(
            f"its nodes do not form a tree: {self.label(node)} is in a cycle or has two parents"
        )

    def _shown_and_hidden(self, roots: list[int]) -> tuple[list[int], list[int]]:
        """The nodes of the default scene that have meshes."""
        document = self._document
        if scenes := document.json.get("scenes"):
            scene = document.item("scenes", document.json.get("scene", 0))
            roots = list(map(document.node, scene.get("nodes", [])))
            if len(scenes) > 1:
                document.note(f"of its {len(scenes)} scenes, the default one is shown")
        hidden = self.with_descendants(
            index
            for index, node in enumerate(self._nodes)
            if not node.get("extensions", {}).get("KHR_node_visibility", {}).get("visible", True)
        )
        meshes = {index for index in self.with_descendants(roots) if "mesh" in self._nodes[index]}
        return sorted(meshes.difference(hidden)), sorted(meshes.intersection(hidden))


def _morph_weights(document: Document, node: Json) -> tuple[float, ...]:
    """At rest, one for each target of the node's mesh."""
    mesh = document.item("meshes", node["mesh"])
    document.spend(len(mesh["primitives"]), "mesh parts")
    counts = [len(each.get("targets", [])) for each in mesh["primitives"]]
    document.spend(sum(counts), "morph targets")
    count = max(counts, default=0)
    given = list((node.get("weights") or mesh.get("weights") or [])[:count]) + [0.0] * count
    return numbers({"weights": given[:count]}, "weights", (0.0,) * count)


def unit_rotations(rotations: Floats) -> Floats:
    """Quantized and blended quaternions are not of length 1, and some exporters write zeros."""
    lengths = length(rotations)[:, None]
    return np.where(lengths > 0, rotations / np.maximum(lengths, 1e-300), NO_ROTATION)
