"""A tree of joints, which turns a pose into a matrix for each."""

from collections.abc import Iterable, Sequence

import numpy as np

from models.figure.pose import Pose
from models.geometry.arrays import Floats, Ints

NO_PARENT = -1


class Armature:
    def __init__(
        self,
        names: Sequence[str],
        parents: Sequence[int],
        rest: Pose,
        offsets: Floats | None = None,
    ) -> None:
        """Joints may come in any order. `parents` holds indices, or NO_PARENT.

        `offsets` are fixed matrices between each joint and its parent, such as a node's `matrix`.
        """
        self.offsets = offsets
        self.names, self.parents, self.rest = list(names), list(parents), rest
        self.index = {name: index for index, name in enumerate(names)}
        # Each joint's parent, then its 2nd, 4th, 8th... ancestor. Each list has an extra last
        # item, so that NO_PARENT, which is -1, is a valid index.
        self._ancestors: list[Ints] = []
        ancestors = np.array([*parents, NO_PARENT])
        while (ancestors != NO_PARENT).any():
            if len(self._ancestors) > len(parents).bit_length():
                raise ValueError("a joint is its own ancestor")
            self._ancestors.append(ancestors)
            ancestors = ancestors[ancestors]

    def matrices(self, pose: Pose) -> Floats:
        """From each joint's own space to the model's."""
        local = pose.local_matrices()
        if self.offsets is not None:
            local = local @ self.offsets
        matrices = np.concatenate([local, np.eye(4)[None]])
        # Each pass doubles the number of ancestors included, so 16 levels take 4 passes.
        for ancestors in self._ancestors:
            matrices = matrices @ matrices.take(ancestors, 0)
        return matrices[:-1]

    def nearest_above(self, joints: Ints) -> Ints:
        """For every joint, the place in `joints` of its nearest ancestor that is there, or -1."""
        places = np.full(len(self.parents) + 1, -1)
        places[joints] = np.arange(len(joints))
        above = np.array([*self.parents, NO_PARENT])
        for _ in self._ancestors:  # As in `matrices`, each pass doubles the distance covered.
            above = np.where(places[above] < 0, above[above], above)
        nearest: Ints = places[above[:-1]]
        return nearest

    def ancestors(self, joint: int) -> list[int]:
        """The nearest first."""
        found = []
        while (joint := self.parents[joint]) != NO_PARENT:
            found.append(joint)
        return found

    def with_ancestors(self, joints: Iterable[int]) -> list[int]:
        """In ascending order."""
        found = {NO_PARENT}
        for joint in joints:
            while joint not in found:
                found.add(joint)
                joint = self.parents[joint]
        return sorted(found)[1:]

    def with_descendants(self, joints: Iterable[int]) -> list[int]:
        """In ascending order."""
        is_found = np.zeros(len(self.parents) + 1, bool)
        is_found[list(joints)] = True
        for ancestors in self._ancestors:
            is_found |= is_found[ancestors]
        return np.flatnonzero(is_found).tolist()
