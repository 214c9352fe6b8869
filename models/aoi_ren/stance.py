"""How he stands: his weight on the right leg, hips and shoulders tilted against each other."""

from typing import NamedTuple

from panda3d.core import LMatrix4f, LQuaternionf

from models.aoi_ren.rig import ANKLE, HIP, SIDES, SKELETON, TOES_OUT
from models.geometry.patch import Vec3
from models.geometry.shapes import FRONT, at, between
from models.rigging.puppet import Puppet
from models.rigging.skeleton import Move, Pose, Triple


class Footing(NamedTuple):
    x: float
    y: float
    heading: float  # Degrees towards his left.


FOOTINGS = {"left": Footing(0.278, -0.095, 16), "right": Footing(-0.16, 0.12, -26)}
HIP_SHIFT = (-0.004, 0.01, -0.008)

UPPER_BODY: Pose = {
    "hips": Move(hpr=(-13, 3, 5), shift=HIP_SHIFT),
    "chest": Move(hpr=(3, -2.5, -6.8)),
    "head": Move(hpr=(9, 9, 1.5)),
    "shoulder_left": Move(hpr=(4, 9, -3.5), shift=(0, 0, -0.008)),
    "elbow_left": Move(hpr=(0, -24, 9)),
    "wrist_left": Move(hpr=(0, 10, 2)),
    "shoulder_right": Move(hpr=(0, 1, 2.5), shift=(0, 0, -0.004)),
    "elbow_right": Move(hpr=(0, 5, -3)),
    "hair_tail_1_left": Move(hpr=(-6, -5, -9)),
    "hair_tail_1_right": Move(hpr=(-6, -3, -2)),
    "side_cloth_left": Move(hpr=(8, -6, -14)),
    "side_cloth_right": Move(hpr=(0, -1, -1)),
    "sash_1_left": Move(hpr=(0, -6, -7)),
    "sash_1_right": Move(hpr=(0, -5, -7)),
}


def planted(side: str, sign: int) -> Pose:
    """Swing a leg from the hip, so that its sandal lies flat on its footing."""
    x, y, heading = FOOTINGS[side]
    hip, ankle = (Vec3(joint.x * sign, joint.y, joint.z) for joint in (HIP, ANKLE))
    footing, turn = Vec3(x, y, ankle.z), at(heading=heading - TOES_OUT * sign)
    aimed = between(footing, hip + Vec3(*HIP_SHIFT), turn.xform_vec(FRONT))
    swing = _inverse(between(ankle, hip)) * aimed
    shift = swing.xform_point(hip) - hip
    return {
        f"leg_{side}": Move(hpr=_angles(swing), shift=(shift.x, shift.y, shift.z)),
        f"foot_{side}": Move(hpr=_angles(turn * _inverse(swing))),
    }


def _inverse(matrix: LMatrix4f) -> LMatrix4f:
    inverse = LMatrix4f(matrix)
    inverse.invert_in_place()
    return inverse


def _angles(matrix: LMatrix4f) -> Triple:
    turn = LQuaternionf()
    turn.set_from_matrix(matrix)
    heading, pitch, roll = turn.get_hpr()
    return heading, pitch, roll


STANCE = UPPER_BODY | planted(*SIDES[0]) | planted(*SIDES[1])


def standing_height(joint: str) -> float:
    bones = Puppet("bones", SKELETON, parts=[], fine=True)
    bones.set_pose(STANCE)
    return bones.root.find(f"**/{joint}").get_z(bones.root)
