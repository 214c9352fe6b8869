"""Joints, how far one has moved from rest, and which of them carry a point."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

from models.geometry.patch import Vec3

Triple = tuple[float, float, float]

# Few distinct blends keep the engine's skinning quick; finer steps than these cannot be seen.
WEIGHT_STEPS = 16


@dataclass(frozen=True)
class Joint:
    name: str
    parent: str | None
    rest: Vec3  # In the figure's own space. At rest no joint is turned or scaled.


class Move(NamedTuple):
    hpr: Triple = (0, 0, 0)
    shift: Triple = (0, 0, 0)
    scale: Triple = (1, 1, 1)


Skeleton = Mapping[str, Joint]  # Parents come before their children.
Pose = dict[str, Move]  # Joints that it leaves out are at rest.


def combined(first: Move, second: Move) -> Move:
    """One on top of the other. Angles just add, which is near enough while one is small."""
    hpr, shift = (_sum(first[part], second[part]) for part in (0, 1))
    x, y, z = map(mul, first.scale, second.scale)
    return Move(hpr, shift, (x, y, z))


def offset(skeleton: Skeleton, joint: Joint) -> Vec3:
    """Where a joint rests, seen from its parent."""
    return joint.rest - skeleton[joint.parent].rest if joint.parent else joint.rest


def weights(chain: Sequence[Joint], height: float) -> tuple[tuple[str, float], ...]:
    """Share a point among a hanging chain: each joint takes over gradually below its pivot."""
    for index in range(len(chain) - 1, 0, -1):
        joint = chain[index]
        if height < joint.rest.z:
            upper = min(index, len(chain) - 2)
            span = abs(chain[upper].rest.z - chain[upper + 1].rest.z)
            share = round(min((joint.rest.z - height) / span, 1) * WEIGHT_STEPS) / WEIGHT_STEPS
            shares = ((chain[index - 1].name, 1 - share), (joint.name, share))
            return tuple((name, weight) for name, weight in shares if weight)
    return ((chain[0].name, 1.0),)


def _sum(a: Triple, b: Triple) -> Triple:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]
