"""How he stands: his weight on the right leg, hips and shoulders tilted against each other."""

from math import sqrt
from typing import NamedTuple

from panda3d.core import LMatrix4f, TransformState

from models.aoi_ren.rig import ANKLE, HIP, KNEE, ON_HAND, SIDES, SKELETON, TOES_OUT, on_side
from models.figure.skeleton import Move, Moves, armature_of, posed, turning
from models.geometry.patch import Vec3
from models.geometry.shapes import BACK, FRONT, UP, at, between


class Footing(NamedTuple):
    x: float
    y: float
    heading: float  # Degrees towards his left.


FOOTINGS = {"left": Footing(0.285, -0.1, 24), "right": Footing(-0.098, 0.1, -20)}
HIPS = Move(hpr=(-12, 7, 8), shift=(-0.015, 0.013, -0.014))

UPPER_BODY: Moves = {
    "hips": HIPS,
    "spine": Move(hpr=(2, -11, -5)),
    "chest": Move(hpr=(3, 1, -7)),
    "neck": Move(hpr=(2, 9, 2)),
    "head": Move(hpr=(5, -2, 1.5)),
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
# Loose and apart: degrees that each digit spreads, and then that each of its joints curls.
LOOSE_HAND = {
    "thumb": (14, 6, 12, 18),
    "index": (-4, 12, 28, 18),
    "middle": (0, 24, 42, 22),
    "ring": (2, 34, 52, 26),
    "little": (6, 44, 58, 30),
}


def fingers(side: str, sign: int, angles: dict[str, tuple[int, int, int, int]]) -> Moves:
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


def planted(side: str, sign: int, hips: Move = HIPS) -> Moves:
    """Bend a leg so that, with the hips moved so, its sandal lies flat on its footing."""
    x, y, heading = FOOTINGS[side]
    hip, knee, ankle = (on_side(joint, sign) for joint in (HIP, KNEE, ANKLE))
    pelvis = TransformState.make_hpr(hips.hpr).get_mat()
    centre = SKELETON["hips"].rest
    top, footing = centre + Vec3(*hips.shift) + pelvis.xform_vec(hip - centre), Vec3(x, y, ankle.z)

    # The knee is where both bones can reach, on the side that the toes point to.
    turn = at(heading=heading - TOES_OUT * sign)
    ahead = at(heading=TOES_OUT * sign).xform_vec(FRONT)
    thigh, shin, reach = (knee - hip).length(), (ankle - knee).length(), (footing - top).length()
    down = (reach**2 + thigh**2 - shin**2) / (2 * reach)
    out = sqrt(max(thigh**2 - down**2, 0))
    bent = between(top, footing, turn.xform_vec(ahead)).xform_point(FRONT * out - UP * down)

    upper = swing(between(hip, knee, ahead), between(top, bent, turn.xform_vec(ahead)))
    lower = swing(between(knee, ankle, ahead), between(bent, footing, turn.xform_vec(ahead)))
    return {
        f"leg_{side}": relative(upper, pelvis),
        f"knee_{side}": relative(lower, upper),
        f"foot_{side}": relative(turn, lower),
    }


def swing(start: LMatrix4f, end: LMatrix4f) -> LMatrix4f:
    """The turn that takes one placing of a bone to another."""
    return _inverse(start) * end


def relative(turn: LMatrix4f, parents_turn: LMatrix4f) -> Move:
    return turning(turn * _inverse(parents_turn))


def standing_height(joint: str) -> float:
    armature = armature_of(SKELETON)
    return float(armature.matrices(posed(armature, STANCE))[armature.index[joint], 3, 2])


def _inverse(matrix: LMatrix4f) -> LMatrix4f:
    inverse = LMatrix4f()
    inverse.invert_affine_from(matrix)
    return inverse


STANCE = dict(UPPER_BODY)
for _side in SIDES:
    STANCE |= planted(*_side) | fingers(*_side, LOOSE_HAND)
