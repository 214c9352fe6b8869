"""Joints that follow other joints, as VRM defines them (VRMC_node_constraint 1.0)."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from models.figure.armature import Armature
from models.figure.pose import Pose


class Constraint(NamedTuple):
    kind: Literal["roll", "aim", "rotation"]
    joint: int
    source: int
    axis: tuple[float, float, float]  # In the joint's own space. A rotation constraint has none.
    weight: float


def constrained(armature: Armature, constraints: Sequence[Constraint], pose: Pose) -> Pose:
    """`constraints` are in the order in which they must be applied."""
    return pose
