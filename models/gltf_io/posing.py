"""Where a model's vertices are in a pose, for measuring it and not for drawing it."""

from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np

from models.geometry.arrays import Floats, Ints, transformed
from models.gltf_io.clutter import NEAR
from models.gltf_io.primitives import Primitive

COLLAPSED = 2e-4  # Of a typical part. Files and clips hide a thing by scaling it to nothing.
EVEN_SAMPLES = 3000
DIRECTIONS = np.array([way for way in product((-1, 0, 1), repeat=3) if way > (0, 0, 0)], np.float32)


def placed_points(
    parts: Sequence[Primitive], matrices: Floats, weights: Floats, morphs: Mapping[int, range]
) -> list[Floats]:
    """The vertices of each part. One that is scaled to nothing is NaN."""
    placed, sizes = [], []
    for part in parts:
        points, skin = part.attributes["POSITION"], part.skin
        for index, target in part.targets.items():
            if "POSITION" in target and (weight := float(weights[morphs[part.node][index]])):
                points = points + target["POSITION"] * weight
        palette = _palette(part, matrices)
        if len(palette) == 1:
            placed.append((points @ palette[0, :3, :3] + palette[0, 3, :3]).astype(np.float32))
        else:
            placed.append(transformed(points, skin.vertex_matrices(matrices)))
        # How large the part would be if it all followed one bone, for each of its bones.
        size = float(points.max()) - float(points.min())
        sizes.append(np.abs(palette[:, :3, :3]).max(axis=(1, 2)) * (size or 1.0))
    # The typical size is the median over all vertices, which no floor or speck sways.
    ranked = sorted((each.max(), len(points)) for each, points in zip(sizes, placed, strict=True))
    counts = np.cumsum([count if size > 0 else 0 for size, count in ranked])
    least = COLLAPSED * ranked[counts.searchsorted(counts[-1] / 2)][0]
    for part, points, each in zip(parts, placed, sizes, strict=True):
        if (is_collapsed := each <= least).any():
            points[is_collapsed[leading_joints(part)]] = np.nan
    return placed


def some_vertex(parts: Sequence[Primitive], matrices: Floats) -> Floats:
    """About where one vertex of the largest part is, in double precision."""
    part = max(parts, key=lambda part: len(part.indices))
    joint = part.skin.joints[0, part.skin.weights[0].argmax()]
    return transformed(part.attributes["POSITION"][0], _palette(part, matrices)[joint])


def handedness(part: Primitive, matrices: Floats) -> float:
    """Negative for a part that is mirrored, and zero for one that is scaled to nothing."""
    return float(np.sign(np.linalg.det(_palette(part, matrices)[:, :3, :3])).sum())


def leading_joints(part: Primitive) -> Ints:
    """For each vertex, the place in the skin's bones of the one that pulls it hardest."""
    return np.take_along_axis(part.skin.joints, part.skin.weights.argmax(axis=1)[:, None], 1)[:, 0]


class Outline:
    """A few thousand of a model's vertices that reach about as far as all of them, in any pose."""

    def __init__(
        self, figure: Sequence[Primitive], morphs: Mapping[int, range], strays: Sequence[Primitive]
    ) -> None:
        parts = [*figure, *strays]
        step = sum(len(part.skin.joints) for part in parts) // EVEN_SAMPLES + 1
        self._parts = [part.only(_outermost(part, step)[:, None]) for part in parts]
        self._morphs = morphs
        # For each point: the node that it follows most, and the node whose mesh it is in.
        self.bones = np.concatenate([p.skin.bones[leading_joints(p)] for p in self._parts])
        self.nodes = np.concatenate([np.full(len(p.indices), p.node) for p in self._parts])
        own = sum(len(part.indices) for part in self._parts[: len(figure)])
        self.is_stray = np.arange(len(self.nodes)) >= own

    def points(self, matrices: Floats, weights: Floats) -> Floats:
        """A stray's are NaN, except in a pose that brings it to the figure, as one may a prop."""
        points = np.concatenate(placed_points(self._parts, matrices, weights, self._morphs))
        if self.is_stray.any():
            low, high = (each.reduce(points[~self.is_stray]) for each in (np.fmin, np.fmax))
            gaps = np.maximum(low - points, points - high).max(axis=1)
            points[gaps > NEAR * (high - low).max()] = np.nan
        return points


def _palette(part: Primitive, matrices: Floats) -> Floats:
    palette: Floats = part.skin.inverse_binds @ matrices[part.skin.bones]
    return palette


def _outermost(part: Primitive, step: int) -> Ints:
    """Every `step`th vertex, and of those that follow each bone, the furthest in 26 directions."""
    count = len(part.skin.joints)
    if step == 1 or count < 100:
        return np.arange(count)
    leaders = leading_joints(part)
    order = np.argsort(leaders.astype(np.uint16), kind="stable")
    is_kept = np.arange(count) % step == 0
    for rows in np.split(order, np.flatnonzero(np.diff(leaders[order])) + 1):
        reaches = DIRECTIONS @ part.attributes["POSITION"][rows].T
        is_kept[rows[[reaches.argmin(axis=1), reaches.argmax(axis=1)]]] = True
    return np.flatnonzero(is_kept)
