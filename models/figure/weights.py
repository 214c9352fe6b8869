"""Rules that share points among joints. A rule takes points, and gives each joint's share."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

import numpy as np

from models.figure.part import WeightRule
from models.figure.skeleton import Skeleton, bone
from models.figure.skinned_node import SHADER_INFLUENCES
from models.geometry.arrays import Floats, Ints, smoothsteps

LEAST_WEIGHT = 0.004


def rigid(joint: str) -> WeightRule:
    return lambda points: {joint: np.ones(len(points))}


def along(skeleton: Skeleton, joints: Sequence[str], blends: Sequence[float] = ()) -> WeightRule:
    """Each joint takes over from the one before, within its blend, in metres, of its pivot.

    With no blends, each is half of the joint's bone, as suits hanging cloth.
    """
    hinges = []
    for place, (before, name) in enumerate(pairwise(joints)):
        joint, onward = skeleton[name], bone(skeleton, skeleton[name])
        way, blend = onward.normalized(), blends[place] if blends else onward.length() / 2
        hinges.append((before, np.array(way), way.dot(joint.rest), blend))

    def shares(points: Floats) -> dict[str, Floats]:
        result, remaining = {}, np.ones(len(points))
        for before, way, pivot, blend in hinges:
            passed_on = remaining * smoothsteps(pivot - blend, pivot + blend, points @ way)
            result[before], remaining = remaining - passed_on, passed_on
        return result | {joints[-1]: remaining}

    return shares


def graded(measure: Callable[[Floats], Floats], stops: Mapping[float, WeightRule]) -> WeightRule:
    """Fade from each rule to the next, as a measure of the point rises through the stops."""

    def shares(points: Floats) -> dict[str, Floats]:
        readings, result = measure(points), dict[str, Floats]()
        rises = [smoothsteps(low, high, readings) for low, high in pairwise(stops)]
        steps = pairwise([np.ones(len(points)), *rises, np.zeros(len(points))])
        for rule, (risen, fallen) in zip(stops.values(), steps, strict=True):
            for joint, share in rule(points).items():
                result[joint] = result.get(joint, 0) + share * (risen - fallen)
        return result

    return shares


def height(points: Floats) -> Floats:
    return points[:, 2]


def degrees_round(points: Floats) -> Floats:
    """From 0 in front of the upright axis to 180 behind it, either way round."""
    return np.degrees(np.arctan2(np.abs(points[:, 0]), -points[:, 1]))


def strongest(shares: Mapping[str, Floats], index: Mapping[str, int]) -> tuple[Ints, Floats]:
    """For each point, the joints that pull it most, and weights for them that sum to 1."""
    joints, table = np.array([index[name] for name in shares]), np.array(list(shares.values())).T
    order = np.argsort(-table, axis=1)[:, :SHADER_INFLUENCES]
    weights = table[np.arange(len(table))[:, None], order]
    weights[weights < LEAST_WEIGHT] = 0
    return joints[order], weights / weights.sum(axis=1, keepdims=True)
