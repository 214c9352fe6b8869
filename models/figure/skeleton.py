"""A skeleton and its poses, as they are written in code: joints by name, and turns in degrees."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import copysign
from operator import mul
from typing import NamedTuple

import numpy as np
from panda3d.core import LMatrix4f, LQuaternionf, TransformState

from models.figure.armature import NO_PARENT, Armature
from models.figure.pose import NO_ROTATION, Pose, Triple
from models.geometry.arrays import as_array
from models.geometry.patch import Vec3


@dataclass(frozen=True)
class Joint:
    name: str
    parent: str | None
    rest: Vec3  # In the figure's own space. At rest no joint is turned or scaled.
    tip: Vec3 | None = None  # Where its bone ends, if not at its first child.


class Move(NamedTuple):
    """A joint's change from the rest pose, in its parent's axes."""

    hpr: Triple = (0, 0, 0)  # Heading, pitch and roll, in degrees. See `turned`.
    shift: Triple = (0, 0, 0)
    scale: Triple = (1, 1, 1)


Skeleton = Mapping[str, Joint]  # Parents come before their children.
Moves = dict[str, Move]  # Joints that it leaves out are at rest.


def armature_of(skeleton: Skeleton, morph_count: int = 0) -> Armature:
    names, count = list(skeleton), len(skeleton)
    index = {name: place for place, name in enumerate(names)}
    parents = [index[joint.parent] if joint.parent else NO_PARENT for joint in skeleton.values()]
    offsets = as_array([offset(skeleton, joint) for joint in skeleton.values()]).astype(float)
    turns = np.tile(NO_ROTATION, (count, 1))
    return Armature(
        names, parents, Pose(offsets, turns, np.ones((count, 3)), np.zeros(morph_count))
    )


def posed(armature: Armature, moves: Moves, start: Pose | None = None) -> Pose:
    """The pose that `moves` describe. Other joints are as in `start`, or else at rest."""
    pose = (start or armature.rest).copy()
    if moves:
        joints = np.array([armature.index[name] for name in moves])
        turn, rows = LQuaternionf(), []
        for hpr, shift, scale in moves.values():
            turn.set_hpr(hpr)
            rows.append((turn[1], turn[2], turn[3], turn[0], *shift, *scale))
        table = np.array(rows)
        pose.rotations[joints] = table[:, :4]
        pose.translations[joints] = armature.rest.translations[joints] + table[:, 4:7]
        pose.scales[joints] = table[:, 7:]
    return pose


def placement(skeleton: Skeleton, moves: Moves, name: str) -> LMatrix4f:
    """From a joint's space to the figure's, after these moves."""
    joint, move = skeleton[name], moves.get(name, Move())
    local = turned(*move.hpr) * LMatrix4f.translate_mat(offset(skeleton, joint) + Vec3(*move.shift))
    return local * placement(skeleton, moves, joint.parent) if joint.parent else local


def turned(heading: float = 0, pitch: float = 0, roll: float = 0) -> LMatrix4f:
    """In degrees. Positive `heading` turns the figure to its left, positive `pitch` tips its top
    forwards, and positive `roll` tips its top to its left."""
    return LMatrix4f(TransformState.make_hpr((heading, pitch, roll)).get_mat())


def inverse(matrix: LMatrix4f) -> LMatrix4f:
    result = LMatrix4f()
    result.invert_affine_from(matrix)
    return result


def swing(start: LMatrix4f, end: LMatrix4f) -> LMatrix4f:
    """The transform that moves a bone from `start` to `end`."""
    return inverse(start) * end


def relative(turn: LMatrix4f, parents_turn: LMatrix4f) -> Move:
    return turning(turn * inverse(parents_turn))


def turning(matrix: LMatrix4f) -> Move:
    """The move that turns a joint as a matrix does."""
    turn = LQuaternionf()
    turn.set_from_matrix(matrix)
    heading, pitch, roll = turn.get_hpr()
    return Move((heading, pitch, roll))


def combined(first: Move, second: Move) -> Move:
    """Both moves at once. The angles are added, which is accurate enough if one turn is small."""
    x, y, z = map(mul, first.scale, second.scale)
    return Move(_sum(first.hpr, second.hpr), _sum(first.shift, second.shift), (x, y, z))


def blended(start: Moves, end: Moves, share: float) -> Moves:
    """Interpolates from `start`, at 0, to `end`, at 1. The result has only `end`'s joints."""
    moves, before, after = {}, LQuaternionf(), LQuaternionf()
    for joint, last in end.items():
        first = start.get(joint, Move())
        before.set_hpr(first.hpr)
        after.set_hpr(last.hpr)
        turn = LQuaternionf(before * (1 - share) + after * copysign(share, before.dot(after)))
        turn.normalize()
        heading, pitch, roll = turn.get_hpr()
        x, y, z = Vec3(*first.shift) * (1 - share) + Vec3(*last.shift) * share
        moves[joint] = Move((heading, pitch, roll), (x, y, z))
    return moves


def offset(skeleton: Skeleton, joint: Joint) -> Vec3:
    """Where a joint rests, seen from its parent."""
    return joint.rest - skeleton[joint.parent].rest if joint.parent else joint.rest


def bone(skeleton: Skeleton, joint: Joint) -> Vec3:
    """From a joint to the end of its bone. With no tip or child, it repeats its parent's bone."""
    children = (each.rest for each in skeleton.values() if each.parent == joint.name)
    tip = joint.tip if joint.tip is not None else next(children, None)
    return offset(skeleton, joint) if tip is None else tip - joint.rest


def _sum(a: Triple, b: Triple) -> Triple:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]
