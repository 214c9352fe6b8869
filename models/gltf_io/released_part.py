"""`Part` as version 1.0 built it, from tables and blends. New code makes a `Primitive`."""

from collections.abc import Mapping, Sequence

import numpy as np

from models.figure.mesh import Skin
from models.geometry.arrays import Floats
from models.gltf_io.primitives import LINES, TRIANGLES, Primitive
from models.gltf_io.released import Bone, Table
from models.gltf_io.surfaces import Surface


class Part(Primitive):
    def __init__(
        self,
        node: int,
        surface: Surface,
        mode: int,
        indices: Table,
        attributes: Mapping[str, Table],
        uvs: Mapping[str, Table],
        targets: Mapping[int, Mapping[str, Table]],
        weights: tuple[float, ...],
        blends: Sequence[Sequence[tuple[int, float]]] = (),
        bones: Sequence[Bone] = (),
    ) -> None:
        elements = np.asarray(indices).reshape(-1, {LINES: 2, TRIANGLES: 3}.get(mode, 1))
        morphs = {index: _arrays(target) for index, target in targets.items()}
        skin = _skin(blends, bones) if bones else Skin.rigid(len(attributes["POSITION"]), node)
        shape = elements, _arrays(attributes), _arrays(uvs), morphs
        super().__init__(node, surface, mode, *shape, weights, skin)


def _arrays(tables: Mapping[str, Table]) -> dict[str, Floats]:
    return {name: np.asarray(table) for name, table in tables.items()}


def _skin(blends: Sequence[Sequence[tuple[int, float]]], bones: Sequence[Bone]) -> Skin:
    most = max(map(len, blends))
    pulls = np.array([[*blend, *[(0, 0.0)] * (most - len(blend))] for blend in blends])
    nodes = np.array([bone.node for bone in bones])
    inverse_binds = np.array([bone.inverse_bind for bone in bones])
    return Skin(pulls[..., 0].astype(int), pulls[..., 1], nodes, inverse_binds)
