"""Joints that follow other joints, as VRM defines them (VRMC_node_constraint 1.0)."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from models.figure.armature import Armature
from models.figure.pose import Pose, inverted, multiplied, rotation_matrices, shortest_arc
from models.geometry.arrays import Floats, normalized, rotated


class Constraint(NamedTuple):
    kind: Literal["roll", "aim", "rotation"]
    joint: int
    source: int
    axis: tuple[float, float, float]  # In the joint's own space. A rotation constraint has none.
    weight: float


def constrained(armature: Armature, constraints: Sequence[Constraint], pose: Pose) -> Pose:
    """`constraints` are in the order in which they must be applied: see `in_order`."""
    if not constraints:
        return pose
    pose, rest = pose._replace(rotations=pose.rotations.copy()), armature.rest.rotations
    for kind, joint, source, axis, weight in constraints:
        # Each kind gives a turn from the joint's rest, in the joint's own space.
        if kind == "aim":
            pose.rotations[joint] = rest[joint]
            matrices = armature.matrices(pose)
            towards = matrices[source, 3, :3] - matrices[joint, 3, :3]
            turn = shortest_arc(np.array(axis), normalized(matrices[joint, :3, :3] @ towards))
        elif kind == "roll":
            in_parent = multiplied(pose.rotations[source], inverted(rest[source]))
            whole = multiplied(multiplied(inverted(rest[joint]), in_parent), rest[joint])
            swing = shortest_arc(np.array(axis), rotated(np.array(axis), rotation_matrices(whole)))
            turn = multiplied(inverted(swing), whole)
        else:
            turn = multiplied(inverted(rest[source]), pose.rotations[source])
        pose.rotations[joint] = multiplied(rest[joint], _part_of(turn, weight))
    return pose


def in_order(armature: Armature, constraints: Sequence[Constraint]) -> list[Constraint]:
    """Sorted so that each follows those that it depends on. Cycles are left out."""
    waiting = {each.joint: each for each in constraints}
    needs = {}
    for each in constraints:
        reads = [each.source]
        if each.kind == "aim":  # It reads positions, which only ancestors change.
            reads = armature.ancestors(each.source) + armature.ancestors(each.joint)
            reads = [joint for joint in reads if joint != each.joint]
        needs[each.joint] = waiting.keys() & reads
    ordered = []
    while ready := [joint for joint in waiting if needs[joint].isdisjoint(waiting)]:
        ordered += [waiting.pop(joint) for joint in ready]
    return ordered


def _part_of(turn: Floats, share: float) -> Floats:
    """The same axis, and a share of the angle the short way round."""
    turn = turn if turn[3] >= 0 else -turn
    half_angle = np.arccos(min(turn[3], 1.0)) * share
    return np.append(normalized(turn[:3]) * np.sin(half_angle), np.cos(half_angle))
