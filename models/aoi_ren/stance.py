"""How he stands: his weight on the right leg, hips and shoulders tilted against each other."""

from collections.abc import Mapping
from typing import NamedTuple

from panda3d.core import LMatrix4f

from models.aoi_ren.rig import (
    ANKLE,
    ELBOW,
    ON_HAND,
    SHOULDER,
    SIDES,
    SKELETON,
    TOES_OUT,
    WRIST,
    on_side,
)
from models.figure.ik import Limb
from models.figure.skeleton import Move, Moves, turned, turning
from models.geometry.patch import Vec3
from models.geometry.shapes import BACK, FRONT, at


class Footing(NamedTuple):
    x: float
    y: float
    heading: float  # Degrees towards his left.
    lift: float = 0.0  # How much higher the ankle is than when he stands.
    pitch: float = 0.0  # Degrees that the toes point down.


LEGS = {
    side: Limb(
        SKELETON,
        (f"leg_{side}", f"knee_{side}", f"foot_{side}"),
        pole=at(heading=TOES_OUT * sign).xform_vec(FRONT),
    )
    for side, sign in SIDES
}
ARMS = {
    side: Limb(
        SKELETON,
        (f"shoulder_{side}", f"elbow_{side}", f"wrist_{side}"),
        pole=on_side((ELBOW - SHOULDER).normalized() - (WRIST - ELBOW).normalized(), sign),
    )
    for side, sign in SIDES
}
FOOTINGS = {"left": Footing(0.285, -0.1, 24), "right": Footing(-0.098, 0.1, -20)}
SHORT_CURVE = 0.012  # How far the short blade's tip leaves the straight line, towards its back.
HIPS = Move(hpr=(-12, 7, 8), shift=(-0.015, 0.013, -0.014))

UPPER_BODY: Moves = {
    "hips": HIPS,
    "spine": Move(hpr=(2, -11, -5)),
    "chest": Move(hpr=(3, 1, -7)),
    "neck": Move(hpr=(2, 9, 2)),
    "head": Move(hpr=(2, -2, 1.5)),
    "clavicle_left": Move(hpr=(4, 0, 1)),
    "clavicle_right": Move(hpr=(2, 0, -3)),
    # The left arm is bent, within reach of the short blade. The right hangs.
    "shoulder_left": Move(hpr=(6, 17, -4)),
    "elbow_left": Move(hpr=(0, -36, 12)),
    "wrist_left": Move(hpr=(0, 14, 6)),
    "shoulder_right": Move(hpr=(0, 3, 9)),
    "elbow_right": Move(hpr=(0, 1, -3)),
    "wrist_right": Move(hpr=(0, 4, -8)),
}
# Shapes of a hand: degrees that each digit spreads, and then that each of its joints curls.
LOOSE_HAND = {
    "thumb": (14, 6, 12, 18),
    "index": (-4, 12, 28, 18),
    "middle": (0, 24, 42, 22),
    "ring": (2, 34, 52, 26),
    "little": (6, 44, 58, 30),
}
FIST = {
    "thumb": (6, 16, 34, 40),
    "index": (0, 52, 72, 40),
    "middle": (0, 60, 76, 42),
    "ring": (0, 64, 78, 42),
    "little": (0, 68, 76, 42),
}
OPEN_HAND = {
    "thumb": (8, 2, 6, 8),
    "index": (3, 6, 10, 6),
    "middle": (0, 8, 12, 8),
    "ring": (-2, 10, 14, 8),
    "little": (-4, 12, 16, 8),
}


def fingers(side: str, sign: int, angles: Mapping[str, tuple[int, int, int, int]]) -> Moves:
    across, through = (on_side(ON_HAND.xform_vec(way), sign) for way in (BACK, Vec3(1, 0, 0)))
    moves = {}
    for digit, (spread, *curls) in angles.items():
        # A thumb folds across the palm, and a finger towards it.
        hinge = (
            on_side(ON_HAND.xform_vec(Vec3(0.75, 0.55, -0.4)), sign) if digit == "thumb" else across
        )
        for number, curl in enumerate(curls, 1):
            turn = LMatrix4f.rotate_mat(curl * sign, hinge)
            apart = LMatrix4f.rotate_mat(spread * sign * (number == 1), through)
            moves[f"{digit}_{number}_{side}"] = turning(turn * apart)
    return moves


def planted(side: str, sign: int, hips: Move = HIPS, footing: Footing | None = None) -> Moves:
    """The leg's moves that keep its sandal on `footing` when the hips are moved by `hips`."""
    x, y, heading, lift, pitch = footing or FOOTINGS[side]
    sandal = turned(heading, pitch)
    ankle = at(heading=-TOES_OUT * sign) * sandal * at((x, y, ANKLE.z + lift))
    return LEGS[side].reaching({"hips": hips}, ankle, at(heading=heading).xform_vec(FRONT))


FISTS = {side: fingers(side, sign, FIST) for side, sign in SIDES}
OPEN_HANDS = {side: fingers(side, sign, OPEN_HAND) for side, sign in SIDES}
STANCE = dict(UPPER_BODY)
for _side in SIDES:
    STANCE |= planted(*_side) | fingers(*_side, LOOSE_HAND)
