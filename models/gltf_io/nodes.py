"""The tree of nodes: which of them are shown, and where each stands in a given pose."""

import math
from collections.abc import Iterable

from panda3d.core import LMatrix4d, LQuaterniond

from models.gltf_io.document import Document, Json, as_index, numbers

# What a clip has changed: node -> "translation", "rotation", "scale" or "weights" -> its numbers.
Pose = dict[int, dict[str, tuple[float, ...]]]

_AT_REST = {"translation": (0.0, 0.0, 0.0), "rotation": (0.0, 0.0, 0.0, 1.0), "scale": (1.0,) * 3}
_IDENTITY = tuple(float(row == column) for row in range(4) for column in range(4))


class Tree:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._parents: dict[int, int] = {}
        self._rest: list[dict[str, tuple[float, ...]]] = []
        with document.reading("its list of nodes"):
            self._nodes: list[Json] = list(document.json.get("nodes", []))
        document.spend(len(self._nodes), "nodes")
        self._matrices = [self._read(index) for index in range(len(self._nodes))]

        roots = [index for index in range(len(self._nodes)) if index not in self._parents]
        self._parents_first = self._below(roots)
        if stranded := set(self._parents) - set(self._parents_first):
            raise self._cycle(min(stranded))
        with document.reading("its scene"):
            self.shown = self._shown(roots)

    def label(self, index: int) -> str:
        node = self._nodes[index]
        name = node.get("name") if isinstance(node, dict) else None
        return f'node "{name!s:.60}"' if name else f"node {index}"

    def with_ancestors(self, nodes: Iterable[int]) -> list[int]:
        """All that must be placed in order to place `nodes`, parents first."""
        found: set[int] = set()
        for node in nodes:
            while node not in found:
                found.add(node)
                node = self._parents.get(node, node)
        return [node for node in self._parents_first if node in found]

    def place(self, nodes: list[int], pose: Pose, world: LMatrix4d) -> dict[int, LMatrix4d]:
        """Each node's matrix in `world`. Doubles, since a model's units may be anything."""
        placed: dict[int, LMatrix4d] = {}
        for node in nodes:
            local = (
                _compose(self._rest[node] | pose[node]) if node in pose else self._matrices[node]
            )
            placed[node] = local * (placed[self._parents[node]] if node in self._parents else world)
        return placed

    def _read(self, index: int) -> LMatrix4d:
        node = self._nodes[index]
        with self._document.reading(self.label(index)):
            for child in dict.fromkeys(map(as_index, node.get("children", []))):
                self._document.item("nodes", child)
                if child in self._parents:
                    raise self._cycle(child)
                self._parents[child] = index
            self._rest.append({path: numbers(node, path, rest) for path, rest in _AT_REST.items()})
            matrix = numbers(node, "matrix", _IDENTITY)
            # glTF's columns are Panda3D's rows, so the sixteen numbers are already in order.
            return _compose(self._rest[-1]) if matrix == _IDENTITY else LMatrix4d(*matrix)

    def _cycle(self, node: int) -> Exception:
        return self._document.refusal(
            f"its nodes are no tree: {self.label(node)} is in a cycle or has two parents"
        )

    def _below(self, roots: Iterable[int]) -> list[int]:
        found = list(roots)
        for index in found:  # The list grows as it is walked; recursion would limit the depth.
            found.extend(dict.fromkeys(map(as_index, self._nodes[index].get("children", []))))
        return found

    def _shown(self, roots: list[int]) -> list[int]:
        document = self._document
        if scenes := document.json.get("scenes"):
            scene = document.item("scenes", document.json.get("scene", 0))
            roots = list(dict.fromkeys(map(as_index, scene.get("nodes", []))))
            for root in roots:
                document.item("nodes", root)
            if len(scenes) > 1:
                document.note(f"of its {len(scenes)} scenes, the default one is shown")
        in_scene, hidden = set(roots), set()
        for index in self._parents_first:
            parent = self._parents.get(index)
            visibility = self._nodes[index].get("extensions", {}).get("KHR_node_visibility", {})
            if parent in in_scene:
                in_scene.add(index)
            if parent in hidden or not visibility.get("visible", True):
                hidden.add(index)
        return sorted(in_scene - hidden)


def _compose(parts: dict[str, tuple[float, ...]]) -> LMatrix4d:
    x, y, z, w = parts["rotation"]
    matrix = LMatrix4d()
    # This normalises the quaternion, so quantized and blended ones need no more care.
    LQuaterniond(w if math.hypot(x, y, z, w) else 1.0, x, y, z).extract_to_matrix(matrix)
    scale_x, scale_y, scale_z = parts["scale"]
    matrix = LMatrix4d.scale_mat(scale_x, scale_y, scale_z) * matrix
    left, up, forward = parts["translation"]
    matrix.set_row(3, (left, up, forward))
    return matrix
