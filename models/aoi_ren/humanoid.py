"""What other programs need to animate him: a T-pose, and VRM's name for each of his joints."""

from panda3d.core import LMatrix4f

from models.aoi_ren import rig
from models.aoi_ren.rig import DIGITS, SIDES, SKELETON, sided
from models.figure.skeleton import Move, Moves, armature_of, posed, relative, swing
from models.geometry.patch import Vec3
from models.geometry.shapes import FRONT, LEFT, UP, at, between

_CENTRE = ("hips", "spine", "chest", "neck", "head")
_PAIRED = {
    "Eye": "eye",
    "Shoulder": "clavicle",
    "UpperArm": "shoulder",
    "LowerArm": "elbow",
    "Hand": "wrist",
    "UpperLeg": "leg",
    "LowerLeg": "knee",
    "Foot": "foot",
    "Toes": "toes",
}
_THUMB, _FINGER = ("Metacarpal", "Proximal", "Distal"), ("Proximal", "Intermediate", "Distal")
_PAIRED |= {
    digit.title() + bone: f"{digit}_{number}"
    for digit in DIGITS
    for number, bone in enumerate(_THUMB if digit == "thumb" else _FINGER, 1)
}
HUMAN_BONES = {name: name for name in _CENTRE} | {
    side + bone: sided(joint, side) for side, _ in SIDES for bone, joint in _PAIRED.items()
}
LOOK_RANGES = (9.0, 4.0)  # Degrees that an eye turns to look fully aside, and fully up or down.

STRAIGHT_LEG = Vec3(0.035, 0, -1)  # Just apart enough for the hakama.


def t_pose() -> Moves:
    """Arms level with the palms down, legs straight, and both soles on the ground."""
    origin, ahead = Vec3(0), at(heading=rig.TOES_OUT).xform_vec(FRONT)
    level, upright = between(origin, LEFT), between(origin, STRAIGHT_LEG)
    arm = {
        "shoulder": swing(rig.ON_UPPER_ARM, level),
        "elbow": swing(rig.ON_FOREARM, between(origin, LEFT, FRONT + UP * 0.3)),
        "wrist": swing(rig.ON_HAND, level),
    }
    leg = {
        "leg": swing(between(rig.HIP, rig.KNEE, ahead), upright),
        "knee": swing(between(rig.KNEE, rig.ANKLE, ahead), upright),
        "foot": at(heading=-rig.TOES_OUT),
    }
    moves = {}
    for limb in (arm, leg):
        above = LMatrix4f.ident_mat()
        for joint, turn in limb.items():
            heading, pitch, roll = relative(turn, above).hpr
            for side, sign in SIDES:
                moves[sided(joint, side)] = Move((heading * sign, pitch, roll * sign))
            above = turn
    for side, _ in SIDES:  # The skirt hangs as it was cut, whatever the thigh has done.
        heading, pitch, roll = moves[sided("leg", side)].hpr
        moves[sided("side_cloth", side)] = Move((-heading, -pitch, -roll / 2))

    armature = armature_of(SKELETON)
    ankle = armature.matrices(posed(armature, moves))[armature.index["foot_left"], 3, 2]
    return moves | {"hips": Move(shift=(0, 0, rig.ANKLE.z - float(ankle)))}
