"""His clips. To add one, write a file like bow.py, and give it a row in CLIPS.

That file needs one function, from the seconds into the clip to the `Moves` of his joints. Joints
that it leaves out keep to his stance, and springs move his hair and cloth. Its last pose must equal
its first, so that the clip loops.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from models.aoi_ren.clips import bow, draw, idle, run, walk
from models.aoi_ren.stance import STANCE
from models.figure.armature import Armature
from models.figure.clip import Clip, added, difference, keyframed
from models.figure.pose import Pose
from models.figure.skeleton import Moves, posed

# When he is spun he braces, by an amount from -1 to 1. A pose is cached at each step of this size.
BRACING_STEP = 0.05


class Row(NamedTuple):
    name: str
    seconds: float
    moves: Callable[[float], Moves]
    speed: float = 0.0  # Metres a second, if he walks on the spot.
    keys_per_second: int = 30  # Poses are worked out this often, and blended in between.
    bracing: Callable[[float], Moves] | None = None  # His pose at time 0, for an amount of spin.


# The first is the one that he plays unless another is asked for.
CLIPS = [
    Row("Idle", idle.LOOP_SECONDS, idle.moves, keys_per_second=15, bracing=idle.bracing),
    Row("Walk", walk.SECONDS, walk.moves, walk.SPEED, keys_per_second=60),
    Row("Run", run.SECONDS, run.moves, run.SPEED, keys_per_second=120),
    Row("Bow", bow.SECONDS, bow.moves),
    Row("Draw", draw.SECONDS, draw.moves),
]


def clips(armature: Armature) -> list[Clip]:
    return [clip_of(row, armature) for row in CLIPS]


def clip_of(row: Row, armature: Armature) -> Clip:
    stance = posed(armature, STANCE)

    def keyed(moves: Callable[[float], Moves], interval: float) -> Callable[[float], Pose]:
        return keyframed(lambda at: posed(armature, moves(at), stance), interval)

    pose_at = keyed(row.moves, row.seconds / max(round(row.seconds * row.keys_per_second), 1))
    if row.bracing is None:
        return Clip(row.name, row.seconds, pose_at, speed=row.speed)
    braced = keyed(row.bracing, BRACING_STEP)

    @lru_cache(maxsize=1)  # A steady turn asks for the same one in every frame.
    def bracing(spin: float) -> Pose:
        return difference(braced(spin), braced(0))

    def braced_at(seconds: float, spin: float) -> Pose:
        return added(pose_at(seconds), bracing(round(spin, 3)))

    return Clip(row.name, row.seconds, pose_at, braced_at, row.speed)
