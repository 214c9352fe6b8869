"""A polygon that holds a posed puppet, seen from above, without skinning its vertices."""

from itertools import product

import numpy as np

from models.figure.puppet import Puppet
from models.geometry.arrays import Floats
from models.geometry.patch import Vec3

SIDES = 12
STRONG_PULL = 0.2
MARGIN = (
    0.018  # Metres, for vertices that other joints pull on weakly, and for other levels of detail.
)

_ANGLES = np.linspace(0, 2 * np.pi, SIDES, endpoint=False)
_WAYS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES), 0 * _ANGLES], axis=1)
_NEXT = np.roll(np.arange(SIDES), -1)
# Where each side meets the next, from how far out the two of them are.
_MEETINGS = np.linalg.inv(np.stack([_WAYS[:, :2], _WAYS[_NEXT, :2]], axis=1))
_EXTREMES = np.array([way for way in product((-1, 0, 1), repeat=3) if any(way)])


class Outline:
    def __init__(self, puppet: Puppet) -> None:
        """Keeps, for each joint, only the outermost of the vertices that it pulls on."""
        whole = puppet.assembly
        vertices, _ = pulls = np.nonzero(whole.weights > STRONG_PULL)
        carriers = whole.joints[pulls]
        order = np.argsort(carriers, kind="stable")
        self._joints, starts = np.unique(carriers[order], return_index=True)
        groups = np.split(whole.positions[vertices[order]], starts[1:])
        outermost = np.array([group[(group @ _EXTREMES.T).argmax(axis=0)] for group in groups])
        rest = puppet.armature.matrices(puppet.armature.rest)[self._joints, 3:, :3]
        self._points = np.concatenate([outermost - rest, np.ones((*outermost.shape[:2], 1))], -1)

    def hulls(self, matrices: Floats) -> Floats:
        """For each joint, points round all that it carries, shaped (joints, points, 3)."""
        points: Floats = self._points @ matrices[self._joints, :, :3]
        return points

    def corners(self, matrices: Floats) -> list[Vec3]:
        points = self.hulls(matrices).reshape(-1, 3)
        limits = (_WAYS @ points.T).max(axis=1) + MARGIN
        corners = np.matvec(_MEETINGS, np.stack([limits, limits[_NEXT]], axis=1))
        return [Vec3(x, y, 0) for x, y in corners.tolist()]
