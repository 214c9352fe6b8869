"""A named animation. It gives a pose for a time, whether from a file's keys or from a function."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from models.figure.pose import Pose
from models.geometry.arrays import dot, normalized


@dataclass(frozen=True, eq=False)
class Clip:
    name: str
    seconds: float  # Of one loop. Zero for a clip that holds one pose.
    pose_at: Callable[[float], Pose]  # Takes 0 to `seconds`. Callers must not change the result.
    # Optional. Like `pose_at`, but also takes how hard it is spun: from -1 (right) to 1 (left).
    braced_at: Callable[[float, float], Pose] | None = None
    speed: float = 0.0  # Metres a second that a walk or run on the spot would travel.
    is_borrowed: bool = False  # It was made for another figure.

    @staticmethod
    def holding(name: str, pose: Pose) -> "Clip":
        return Clip(name, 0.0, lambda _: pose)


def keyframed(pose_at: Callable[[float], Pose], interval: float) -> Callable[[float], Pose]:
    """Caches `pose_at` at every `interval` seconds, and interpolates between those poses."""

    @cache
    def keyframe(number: int) -> Pose:
        return pose_at(number * interval)

    @cache
    def change_after(number: int) -> Pose:
        return difference(keyframe(number + 1), keyframe(number))

    def blended_at(seconds: float) -> Pose:
        number, share = divmod(round(seconds / interval, 9), 1)
        start = keyframe(int(number))
        return added(start, change_after(int(number)), share) if share else start

    return blended_at


def difference(end: Pose, start: Pose) -> Pose:
    """What `added` needs to take one pose to another, by the shorter way round."""
    signs = np.where(dot(end.rotations, start.rotations) < 0, -1, 1)[:, None]
    end = end._replace(rotations=end.rotations * signs)
    return Pose(*(after - before for after, before in zip(end, start, strict=True)))


def added(pose: Pose, change: Pose, share: float = 1.0) -> Pose:
    """`pose` plus `share` times `change`, which comes from `difference`."""
    return Pose(
        pose.translations + change.translations * share,
        normalized(pose.rotations + change.rotations * share),
        pose.scales + change.scales * share,
        pose.morphs + change.morphs * share,
    )
