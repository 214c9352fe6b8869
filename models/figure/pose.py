"""A pose, and the quaternion arithmetic on it. Quaternions are (x, y, z, w), as in glTF."""

from typing import NamedTuple

import numpy as np

from models.geometry.arrays import Floats, cross, dot, normalized

Triple = tuple[float, float, float]

NO_ROTATION = (0.0, 0.0, 0.0, 1.0)
_CONJUGATE: Floats = np.array([-1.0, -1.0, -1.0, 1.0])


def _product_table() -> Floats:
    """Row 4i + j is the product of the unit quaternions i and j."""
    units = np.eye(4)
    v, w = units[:, None, :3], units[:, None, 3:]
    u, s = units[None, :, :3], units[None, :, 3:]
    parts = w * u + s * v + np.cross(v, u), w * s - dot(v, u)[..., None]
    return np.concatenate(parts, axis=-1).reshape(16, 4)


# On short arrays numpy's cost is per call, so each operation is made one matrix multiplication:
# `_pairs` gives the 16 products of two quaternions' components, and these tables sum them.
_PRODUCT = _product_table()
_TRIPLE = np.einsum("iam,mjn->ijan", *[_PRODUCT.reshape(4, 4, 4)] * 2)
_ROTATION = (_TRIPLE * _CONJUGATE[:, None, None]).reshape(16, 16)
_FROM_ROTATION = np.linalg.pinv(_ROTATION)


class Pose(NamedTuple):
    """Each joint's transform relative to its parent, one to a row, and each morph's weight."""

    translations: Floats
    rotations: Floats
    scales: Floats
    morphs: Floats

    def copy(self) -> "Pose":
        return Pose(*(part.copy() for part in self))

    def local_matrices(self) -> Floats:
        matrices = rotation_matrices(self.rotations)
        matrices[:, :3] *= self.scales[:, :, None]
        matrices[:, 3, :3] = self.translations
        return matrices


def multiplied(outer: Floats, inner: Floats) -> Floats:
    """The rotation `inner`, and then `outer`."""
    products: Floats = _pairs(outer, inner) @ _PRODUCT
    return products


def inverted(rotations: Floats) -> Floats:
    return rotations * _CONJUGATE


def rotation_matrices(rotations: Floats) -> Floats:
    """4x4, from unit quaternions."""
    numbers: Floats = _pairs(rotations, rotations) @ _ROTATION
    return numbers.reshape(*rotations.shape[:-1], 4, 4)


def quaternions(matrices: Floats) -> Floats:
    """From a row of 3x3 rotation matrices."""
    whole = np.zeros((len(matrices), 4, 4))
    whole[:, :3, :3], whole[:, 3, 3] = matrices, 1
    # Each row of these is the quaternion times one of its parts. The longest is the most exact.
    pairs = (whole.reshape(-1, 16) @ _FROM_ROTATION).reshape(-1, 4, 4)
    return normalized(pairs[np.arange(len(pairs)), pairs.diagonal(0, 1, 2).argmax(axis=1)])


def shortest_arc(start: Floats, end: Floats) -> Floats:
    """The smallest rotation that takes one unit vector to another."""
    # The small addition gives exactly opposite vectors no rotation, and not a zero quaternion.
    parts = cross(start, end), dot(start, end)[..., None] + (1 + 1e-6)
    return normalized(np.concatenate(parts, axis=-1))


def _pairs(a: Floats, b: Floats) -> Floats:
    products = a[..., :, None] * b[..., None, :]
    return products.reshape(*products.shape[:-2], 16)
