"""His idle, as a function of time. Breath leads; hair and cloth follow it late."""

from math import sin, tau
from typing import NamedTuple

from models.aoi_ren.rig import HAIR_TAIL, LID_DEPTH, SASH_TAIL, SCARF_TAIL, SIDES, sided
from models.aoi_ren.stance import STANCE
from models.geometry.shapes import smoothstep
from models.rigging.skeleton import Move, Pose, combined

LOOP_SECONDS = 12.0  # Every period divides it.
BREATH, BREEZE, FLUTTER = 4.0, 6.0, 2.0
BLINKS, BLINK_SECONDS = (2.6, 7.1, 10.4), 0.24
LID_TRAVEL = 0.009


class Hanging(NamedTuple):
    joints: tuple[str, ...]
    sway: float  # In degrees, as is the drag behind a fast turn.
    drag: float
    behind: int  # 1 if it hangs behind him, and -1 if in front.
    lag: float  # In periods, so that no two move in step.


HANGING = (
    Hanging(HAIR_TAIL, sway=2.6, drag=9, behind=1, lag=0),
    Hanging(SCARF_TAIL, sway=2.5, drag=4.5, behind=1, lag=0.23),
    Hanging(SASH_TAIL, sway=1.2, drag=7, behind=-1, lag=0.46),
)


def wave(seconds: float, period: float, lag: float = 0.0) -> float:
    return sin(tau * (seconds / period - lag))


def pose(seconds: float, trail: float = 0.0) -> Pose:
    """`trail`, from -1 to 1, is how far loose things lag behind a turn to his left."""
    moves = breathing(seconds) | blinking(blink(seconds))
    for side, sign in SIDES:
        half = limbs(seconds, abs(trail), sign)
        for hanging in HANGING:
            half |= swinging(hanging, seconds, trail, sign)
        moves |= {sided(joint, side): move for joint, move in half.items()}
    return moves | {
        joint: combined(held, moves.get(joint, Move())) for joint, held in STANCE.items()
    }


def breathing(seconds: float) -> Pose:
    breath = wave(seconds, BREATH)
    glance, nod = 1.6 * wave(seconds, LOOP_SECONDS), 0.9 * wave(seconds, BREATH, 0.12)
    return {
        "chest": Move(hpr=(0, -0.55 * breath, 0), shift=(0, 0, 0.0025 * breath)),
        "head": Move(hpr=(glance, nod, 0.5 * wave(seconds, BREEZE))),
    }


def blinking(shut: float) -> Pose:
    # The shut lids come out of the head before the open eyes sink in, so his face is never blank.
    out, sunk = LID_DEPTH * smoothstep(0.5, 0.7, shut), LID_DEPTH * smoothstep(0.7, 0.9, shut)
    return {
        "eyes": Move(shift=(0, sunk, 0), scale=(1, 1, 1 - 0.9 * shut)),
        "eyelids": Move(shift=(0, sunk, -LID_TRAVEL * shut), scale=(1, 1, 1 - 0.55 * shut)),
        "shut_lids": Move(shift=(0, -out, 0)),
    }


def limbs(seconds: float, flung: float, sign: int) -> Pose:
    breath = wave(seconds, BREATH, 0.1)
    swing, spread = 0.8 * wave(seconds, BREEZE, 0.2 * sign), 0.8 * breath + 4 * flung
    billow = 0.6 + 0.6 * wave(seconds, BREATH, 0.3 + 0.1 * sign) + 3 * flung
    lift = 0.6 + 0.6 * wave(seconds, BREEZE, 0.45 + 0.1 * sign)
    return {
        "shoulder": Move(hpr=(0, swing, -sign * spread), shift=(0, 0, 0.002 * breath)),
        "elbow": Move(hpr=(0, -1.2 * wave(seconds, BREATH, 0.2), 0)),
        "wrist": Move(hpr=(0, -1.5 * wave(seconds, BREATH, 0.3), 0)),
        "side_cloth": Move(hpr=(0, lift, -sign * billow)),
    }


def swinging(hanging: Hanging, seconds: float, trail: float, sign: int) -> Pose:
    moves = {}
    for link, joint in enumerate(hanging.joints[1:]):
        lag = hanging.lag + 0.14 * link + 0.06 * sign
        across = wave(seconds, BREEZE, lag) + 0.3 * link * wave(seconds, FLUTTER, lag * 2)
        # Never negative, so that it swings away from his body and not into it.
        away = (1 + wave(seconds, BREATH, 0.2 + lag)) / 2
        pitch = hanging.sway * away + hanging.drag * abs(trail) / 2
        roll = hanging.sway * across * 0.7 - hanging.behind * hanging.drag * trail
        moves[joint] = Move(hpr=(0, hanging.behind * pitch, roll))
    return moves


def blink(seconds: float) -> float:
    """0 with the eyes open, 1 with them shut."""
    since = min((seconds - start) % LOOP_SECONDS for start in BLINKS) / BLINK_SECONDS
    return smoothstep(0, 0.35, since) * smoothstep(1, 0.5, since)
