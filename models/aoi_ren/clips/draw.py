"""He draws the short blade in one cut, holds it on guard, and slowly sheathes it.

The blade is animated, and his right hand follows its grip by IK. His left steadies the sheath.
"""

from math import atan, degrees

from panda3d.core import LMatrix4f

from models.aoi_ren.rig import ON_HAND, SHORT_BLADE, SIDES, SKELETON, on_side
from models.aoi_ren.stance import ARMS, FISTS, OPEN_HANDS, SHORT_CURVE, STANCE, planted
from models.figure.curve import Curve
from models.figure.skeleton import (
    Move,
    Moves,
    blended,
    combined,
    inverse,
    placement,
    swing,
    turned,
    turning,
)
from models.geometry.patch import Vec3
from models.geometry.shapes import FRONT, LEFT, UP, at, between

SECONDS = 6.0

GUARD, TIP = SHORT_BLADE
LENGTH = (TIP - GUARD).length()
# In the sword's own space its hilt is up and its edge faces -X. This turns that to its joint's.
WORN = between(Vec3(0), TIP - GUARD, LEFT)
SLING = Vec3(0, 0, -0.1)  # The sheath turns about this.
GRIP = Vec3(0, 0, 0.066)  # The middle of his fist, on the hilt.
IN_FIST = Vec3(-0.026, 0, -0.078)  # The same point, in the hand's own space.

# Each of these runs from 0 to 1 and back.
LEFT_HAND = Curve({0.05: 0, 0.7: 1, 5.2: 1, 5.95: 0})
RIGHT_HAND = Curve({0.15: 0, 0.9: 1, 5.15: 1, 5.9: 0})
HOVERING = Curve({0.6: 1, 1.0: 0, 5.05: 0, 5.45: 1})  # Above the hilt, with the fingers open.
GRIPPING = Curve({0.85: 0, 1.1: 1, 4.95: 1, 5.2: 0})
SHEATH_TURNED = Curve({0.45: 0, 0.95: 1, 5.1: 1, 5.6: 0})
CROUCHED = Curve({0.1: 0, 1.1: 0.7, 1.45: 0.6, 1.85: 1.1, 2.3: 1, 3.3: 0.95, 4.9: 0.45, 5.95: 0})
CUT = Curve({1.4: 0, 1.8: 1.1, 2.3: 0.85, 3.2: 0.8, 4.0: 0})  # His body opens to the right.
COILED = Curve({0.1: 0, 1.15: 1, 1.45: 0.8, 1.75: 0, 3.3: 0, 4.1: 0.8, 4.9: 0.9, 5.9: 0})
WATCHING = Curve({3.3: 0, 3.9: 1, 4.4: 1, 5.2: 0})  # He looks down to find the sheath's mouth.

# The blade. It slides along its sheath, in metres, and leaves that line only when it is clear.
OUT = Curve({1.2: 0, 1.34: 0.09, 1.5: 0.335, 1.56: 0.35, 3.9: 0.35, 4.1: 0.335, 4.8: 0.03, 4.95: 0})
RIGHTWARD = Curve({1.5: 0, 1.8: 0.38, 1.95: 0.4, 2.45: 0.31, 3.25: 0.305, 4.05: 0})
FORWARD = Curve({1.5: 0, 1.66: 0.05, 1.9: -0.08, 2.45: -0.1, 3.25: -0.1, 3.7: 0.02, 4.05: 0})
RAISED = Curve({1.5: 0, 1.8: 0.07, 1.95: 0.07, 2.45: -0.07, 3.25: -0.08, 3.7: 0.02, 4.05: 0})
SWEPT = Curve({1.5: 0, 1.66: 70, 1.82: 150, 1.97: 164, 2.45: 190, 3.25: 188, 4.05: 0})  # Degrees.
POINT_UP = Curve({1.5: 0, 1.8: 20, 1.95: 30, 2.45: 48, 3.25: 47, 4.05: 0})
EDGE_DOWN = Curve({1.72: 0, 2.3: 68, 3.2: 68, 3.9: 0})


def moves(seconds: float) -> Moves:
    moves = STANCE | body(seconds)
    for side, sign in SIDES:
        moves |= planted(side, sign, moves["hips"])
    moves["short_blade"] = sheath(SHEATH_TURNED(seconds))
    on_sheath = placement(SKELETON, moves, "short_blade")
    hilt = blade(seconds, WORN * on_sheath)
    moves["short_blade_hilt"] = moved(inverse(WORN) * hilt * inverse(on_sheath))
    return moves | right_arm(seconds, moves, hilt) | left_arm(seconds, moves)


def body(seconds: float) -> Moves:
    low, cut, coil, look = (curve(seconds) for curve in (CROUCHED, CUT, COILED, WATCHING))
    twist = 13 * coil - 11 * cut
    changes = {
        "hips": Move(
            (14 * low, 0, -6 * low), (0.06 * low + 0.035 * cut, -0.025 * cut, -0.085 * low)
        ),
        "spine": Move((twist / 2, 5 * low, 4 * low)),
        "chest": Move((twist / 2, 3 * coil, 5 * low)),
        "neck": Move((-6 * low - twist / 2, -3 * low + 4 * look, -1.5 * low)),
        "head": Move((-8 * low - twist / 2 + 12 * look, 12 * look, -1.5 * low)),
        "clavicle_right": Move((14 * coil + 5 * cut, 0, 0)),
    }
    return {joint: combined(STANCE[joint], move) for joint, move in changes.items()}


def sheath(share: float) -> Move:
    """Rolled so that the edge faces out, and swung so that the hilt comes towards his hand."""
    sling = WORN.xform_point(SLING)
    rolled = inverse(WORN) * turned(heading=72 * share) * WORN
    swung = at(-sling) * turned(heading=-16 * share) * at(sling + LEFT * 0.012 * share)
    return moved(rolled * swung)


def blade(seconds: float, sheathed: LMatrix4f) -> LMatrix4f:
    """The sword's matrix at this time. `sheathed` is its matrix when it is in the sheath."""
    out = OUT(seconds)
    slope = degrees(atan(2 * SHORT_CURVE * out / LENGTH**2))
    drawn = turned(roll=slope) * at((SHORT_CURVE * (out / LENGTH) ** 2, 0, out)) * sheathed
    grip, along = drawn.xform_point(GRIP), drawn.xform_vec(-UP)
    turn = LMatrix4f.rotate_mat(EDGE_DOWN(seconds), along)
    turn *= LMatrix4f.rotate_mat(POINT_UP(seconds), along.cross(UP)) * turned(-SWEPT(seconds))
    away = Vec3(-RIGHTWARD(seconds), -FORWARD(seconds), RAISED(seconds))
    return drawn * at(-grip) * turn * at(grip + away)


def right_arm(seconds: float, body: Moves, hilt: LMatrix4f) -> Moves:
    # His knuckles face the edge, and his thumb the guard. The hilt lies a little across his palm.
    holding = between(Vec3(0), Vec3(-1, 0, -0.2), facing=-UP)
    grip = at(GRIP + UP * 0.024 * (1 - GRIPPING(seconds)))  # An open thumb needs more room.
    hand = at(-on_side(IN_FIST, -1)) * holding * grip * hilt * at(UP * 0.05 * HOVERING(seconds))
    elbow = Vec3(CUT(seconds) * 0.7 - 1, CUT(seconds) * 0.7 - 0.3, -0.45 - 0.7 * CUT(seconds))
    share = RIGHT_HAND(seconds)
    moves = blended(body, reaching("right", -1, body, hand, elbow), share)
    # On its way, his hand goes round in front of the sash.
    moves["shoulder_right"] = combined(
        moves["shoulder_right"], Move((0, -50 * share * (1 - share), 0))
    )
    open_hand = blended(body, OPEN_HANDS["right"], share)
    return moves | blended(open_hand, FISTS["right"], GRIPPING(seconds))


def left_arm(seconds: float, body: Moves) -> Moves:
    wrist = Vec3(0.226, 0.03, 0.13)  # From his hips.
    hand = between(wrist, wrist + Vec3(-0.26, -1, -0.2), facing=UP + FRONT * 0.3)
    hand *= placement(SKELETON, body, "hips")
    arm = reaching("left", 1, body, hand, elbow=Vec3(0.8, 1, 0))
    arm |= OPEN_HANDS["left"]
    return blended(body, arm, LEFT_HAND(seconds))


def reaching(side: str, sign: int, body: Moves, hand: LMatrix4f, elbow: Vec3) -> Moves:
    """The arm's moves that put its wrist at `hand`, with its elbow pointing towards `elbow`.

    In `hand`'s own space the fingers point down and the thumb points to the front.
    """
    down, thumb = (on_side(ON_HAND.xform_vec(way), sign) for way in (-UP, FRONT))
    return ARMS[side].reaching(body, swing(between(Vec3(0), down, thumb), hand), elbow)


def moved(matrix: LMatrix4f) -> Move:
    x, y, z = matrix.get_row3(3)
    return turning(matrix)._replace(shift=(x, y, z))
