"""A named animation. It gives a pose for a time, whether from a file's keys or from a function."""

from collections.abc import Callable
from dataclasses import dataclass

from models.figure.pose import Pose


@dataclass(frozen=True, eq=False)
class Clip:
    name: str
    seconds: float  # Of one loop. Zero for a clip that holds one pose.
    pose_at: Callable[[float], Pose]  # Takes 0 to `seconds`. Callers must not change the result.
    # Optional: like `pose_at`, but braced against a turn to the figure's left, from -1 to 1.
    braced_at: Callable[[float, float], Pose] | None = None

    @staticmethod
    def holding(name: str, pose: Pose) -> "Clip":
        return Clip(name, 0.0, lambda _: pose)
