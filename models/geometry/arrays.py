"""numpy arrays of vectors, one to a row."""

from collections.abc import Sequence
from itertools import starmap
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LVecBase3f, PTA_LVecBase3f

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]

TINY = 1e-30  # Keeps a division by a length of zero finite.
_NEXT, _PREVIOUS = np.array([1, 2, 0]), np.array([2, 0, 1])


def as_array(vectors: Sequence[LVecBase3f]) -> Floats:
    return np.frombuffer(PTA_LVecBase3f(vectors).get_data(), np.float32).reshape(-1, 3)


def as_vectors(rows: Floats) -> list[LVecBase3f]:
    return list(starmap(LVecBase3f, rows.reshape(-1, 3).tolist()))


def smoothsteps(start: float | Floats, end: float | Floats, values: Floats) -> Floats:
    """0 at `start`, easing to 1 at `end`."""
    t = np.minimum(np.maximum((values - start) / (end - start), 0), 1)
    eased: Floats = t * t * (3 - 2 * t)
    return eased


def dot(a: Floats, b: Floats) -> Floats:
    products: Floats = np.vecdot(a, b)
    return products


def cross(a: Floats, b: Floats) -> Floats:
    """As `np.cross`, in a fifth of the time on short arrays."""
    return a.take(_NEXT, -1) * b.take(_PREVIOUS, -1) - a.take(_PREVIOUS, -1) * b.take(_NEXT, -1)


def length(vectors: Floats) -> Floats:
    return np.sqrt(dot(vectors, vectors))


def normalized(vectors: Floats) -> Floats:
    return vectors / (length(vectors) + TINY)[..., None]


def transformed(points: Floats, matrices: Floats) -> Floats:
    """Each point by its own 4x4 matrix, or all by one."""
    return rotated(points, matrices) + matrices[..., 3, :3]


def rotated(vectors: Floats, matrices: Floats) -> Floats:
    result: Floats = np.vecmat(vectors, matrices[..., :3, :3])
    return result
