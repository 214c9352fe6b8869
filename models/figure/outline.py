"""How far a figure reaches in any pose, worked out from a few of its vertices."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from models.figure.mesh import Mesh, merged
from models.geometry.arrays import Floats, Ints

DIRECTIONS = np.array([way for way in product((-1, 0, 1), repeat=3) if any(way)], np.float32)
BULGE = 1.08  # Between those directions, a sphere reaches this much further than the corners.
EVEN_SAMPLES = 3000
LARGE_MORPH = 0.1  # Of its mesh's size. Smaller ones hardly change the outline.
COLLAPSED = 2e-4  # Of a typical mesh's size. Files and clips hide a thing by scaling it to nothing.


class Outline:
    def __init__(self, meshes: Sequence[Mesh]) -> None:
        self._meshes = meshes
        self._groups = [np.array([*_outermost(mesh)]) for mesh in meshes]
        kept = [_distinct(rows) for rows in self._groups]
        self._corners = _as_points(meshes, kept)
        starts = np.cumsum([0, *map(len, kept)])
        pieces = zip(kept, self._groups, starts, strict=False)
        self._hulls = np.concatenate([rows.searchsorted(own) + at for rows, own, at in pieces])
        skin = self._corners.skin
        self.hull_bones = skin.bones[skin.leading_joints()][self._hulls]  # Each corner's joint.

    def corners(self, matrices: Floats, morph_weights: Floats) -> Floats:
        """Groups of its outermost vertices, shaped (groups, points, 3)."""
        return self._corners.posed(matrices, morph_weights).take(self._hulls, 0)

    @cached_property
    def samples(self) -> "Samples":
        """Those vertices and an even spread of the others, for measuring."""
        step = sum(len(mesh.positions) for mesh in self._meshes) // EVEN_SAMPLES + 1
        kept = [
            _distinct(np.concatenate([rows.ravel(), np.arange(0, len(mesh.positions), step)]))
            for mesh, rows in zip(self._meshes, self._groups, strict=True)
        ]
        return Samples(self._meshes, kept)


class Samples:
    """Some vertices of each mesh, with the mesh and the joint that each belongs to."""

    def __init__(self, meshes: Sequence[Mesh], kept: Sequence[Ints]) -> None:
        self._points, self._collapse = _as_points(meshes, kept), Collapse(meshes)
        self._leaders = self._points.skin.leading_joints()
        self.owners = np.repeat(np.arange(len(meshes)), [len(rows) for rows in kept])
        self.bones = self._points.skin.bones[self._leaders]

    def posed(self, matrices: Floats, morph_weights: Floats) -> Floats:
        """NaN for one that is scaled to nothing."""
        points = self._points.posed(matrices, morph_weights)
        points[self._collapse.bones(matrices)[self._leaders]] = np.nan
        return points


class Collapse:
    """Finds the bones that a pose scales to nothing."""

    def __init__(self, meshes: Sequence[Mesh]) -> None:
        skins = [mesh.skin for mesh in meshes]
        counts = [len(skin.bones) for skin in skins]
        self._bones = np.concatenate([skin.bones for skin in skins])
        self._binds = np.concatenate([skin.inverse_binds[:, :3, :3] for skin in skins])
        self._sizes = np.repeat([float(np.ptp(mesh.positions)) or 1.0 for mesh in meshes], counts)
        self._vertices = np.repeat([len(s.joints) / len(s.bones) for s in skins], counts)

    def bones(self, matrices: Floats) -> NDArray[np.bool_]:
        """For the bones of every mesh's skin, end to end."""
        scales = np.abs(self._binds @ matrices[self._bones, :3, :3]).max(axis=(1, 2))
        sizes = scales * self._sizes
        # The typical size is the median over all vertices, so a floor or a speck cannot set it.
        order = np.argsort(sizes)
        counted = np.cumsum(np.where(sizes > 0, self._vertices, 0)[order])
        typical = sizes[order[counted.searchsorted(counted[-1] / 2)]]
        return np.asarray(sizes <= COLLAPSED * typical)


def hulls_round(corners: Floats) -> Floats:
    """The groups, enlarged. From any side, their bounding boxes together cover the figure."""
    middles = corners.mean(axis=1, keepdims=True)
    hulls: Floats = middles + (corners - middles) * BULGE
    return hulls


def _outermost(mesh: Mesh) -> Iterator[Ints]:
    """For each bone and each large morph, its vertex that is furthest in each direction."""
    points = mesh.positions
    for rows in _vertices_by_bone(mesh):
        yield rows[(DIRECTIONS @ points[rows].T).argmax(axis=1)]

    least = LARGE_MORPH * np.ptp(points, axis=0).max() if mesh.morphs else 0
    if large := [m for m in mesh.morphs.values() if np.abs(m.positions).max(initial=0) > least]:
        at_rest = (DIRECTIONS @ points.T).argmax(axis=1)
        for morph in large:
            moved = np.vstack([points[morph.rows] + morph.positions, points[at_rest]])
            yield np.append(morph.rows, at_rest)[(DIRECTIONS @ moved.T).argmax(axis=1)]


def _distinct(rows: Ints) -> Ints:
    """Like `np.unique`, which is slow to import."""
    return np.bincount(rows.ravel()).nonzero()[0]


def _vertices_by_bone(mesh: Mesh) -> list[Ints]:
    every = np.arange(len(mesh.positions))
    if len(mesh.skin.bones) == 1:
        return [every]
    # A triangle between two bones is added to the first one's group, so that the groups overlap.
    leaders = mesh.skin.leading_joints()
    owners = leaders[mesh.indices[:, :1]]
    rows, columns = np.nonzero(leaders[mesh.indices] != owners)
    members = np.append(every, mesh.indices[rows, columns])
    bones = np.append(leaders, owners[rows, 0])
    order = np.argsort(bones, kind="stable")
    return np.split(members[order], np.flatnonzero(np.diff(bones[order])) + 1)


def _as_points(meshes: Sequence[Mesh], kept: Sequence[Ints]) -> Mesh:
    """One mesh of the `kept` vertices of each, with only what posing them needs."""
    parts = []
    for mesh, rows in zip(meshes, kept, strict=True):
        indices, skin = np.arange(len(rows))[:, None], mesh.skin.only(rows)
        morphs = {index: morph.only(rows) for index, morph in mesh.morphs.items()}
        parts.append(Mesh("", mesh.material, indices, mesh.positions[rows], skin, morphs=morphs))
    return merged(parts)
