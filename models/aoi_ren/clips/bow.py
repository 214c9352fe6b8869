"""His bow: he draws his left foot in, bows from the hips with a straight back, and steps out."""

from models.aoi_ren.rig import SIDES
from models.aoi_ren.stance import FOOTINGS, OPEN_HANDS, STANCE, Footing, planted
from models.figure.curve import Curve
from models.figure.skeleton import Move, Moves, blended, combined

SECONDS = 6.0

# Each curve runs from 0 to 1 and back. The head and the arms follow the hips a little late.
ON_RIGHT_FOOT = Curve({0: 0, 0.45: 1, 0.75: 1, 1.3: 0, 4.4: 0, 4.9: 1, 5.1: 1, 5.8: 0})
FOOT_IN = Curve({0.35: 0, 1.0: 1, 4.8: 1, 5.45: 0})
FOOT_UP = Curve({0.25: 0, 0.6: 1, 1.1: 0, 4.7: 0, 5.05: 1, 5.55: 0})
UPRIGHT = Curve({0.3: 0, 1.25: 1, 4.7: 1, 5.8: 0})
BOWED = Curve({1.0: 0, 1.35: -0.04, 2.3: 0.96, 2.7: 1, 3.1: 0.98, 4.3: -0.02, 4.8: 0})
FOLLOWING = Curve({1.45: 0, 2.55: 1, 3.3: 1, 4.55: 0})

BESIDE_THE_RIGHT = Footing(0.098, 0.1, 20)
AT_ATTENTION: Moves = {
    "hips": Move(hpr=(0, 2, 0), shift=(0, 0.06, 0.012)),
    "spine": Move(hpr=(0, -2, 0)),
    "chest": Move(hpr=(0, -1, 0)),
    "neck": Move(hpr=(0, 2, 0)),
    "head": Move(),
}


def moves(seconds: float) -> Moves:
    bowed, following, weight = BOWED(seconds), FOLLOWING(seconds), ON_RIGHT_FOOT(seconds)
    sink = 0.006 * bowed + 0.024 * weight * (1 - 0.7 * FOOT_IN(seconds))
    upright = dict(AT_ATTENTION)
    # His hips go back as his chest goes forward, which keeps his weight over his feet.
    bow = {
        "hips": Move(hpr=(0, 27 * bowed, 0), shift=(-0.05 * weight, 0.07 * bowed, -sink)),
        "spine": Move(hpr=(0, 7 * bowed, 0)),
        "chest": Move(hpr=(0, 4 * bowed, 0)),
        "neck": Move(hpr=(0, 4 * following, 0)),
        "head": Move(hpr=(0, 7 * following, 0)),
    }
    for side, sign in SIDES:
        upright |= OPEN_HANDS[side] | {
            f"clavicle_{side}": Move(),
            f"shoulder_{side}": Move(hpr=(0, -2, sign * 2)),
            f"elbow_{side}": Move(hpr=(0, 12, 0)),
            f"wrist_{side}": Move(),
        }
        bow[f"shoulder_{side}"] = Move(hpr=(0, -27 * following, 0))
        bow[f"elbow_{side}"] = Move(hpr=(0, -10 * following, 0))
        # Springs pull towards the pose, so turn the cloth back to hang straight down.
        for joint, pitch in (("skirt_back_1", -19), ("sash_1", -26), ("scarf_2", -14)):
            upright[f"{joint}_{side}"] = Move()
            bow[f"{joint}_{side}"] = Move(hpr=(0, pitch * bowed, 0))
    moves = blended(STANCE, upright, UPRIGHT(seconds))
    moves |= {joint: combined(moves[joint], move) for joint, move in bow.items()}
    left = planted("left", 1, moves["hips"], left_foot(seconds))
    return moves | left | planted("right", -1, moves["hips"])


def left_foot(seconds: float) -> Footing:
    share, up = FOOT_IN(seconds), FOOT_UP(seconds)
    ends = zip(FOOTINGS["left"], BESIDE_THE_RIGHT, strict=True)
    footing = Footing(*(apart + (beside - apart) * share for apart, beside in ends))
    return footing._replace(lift=0.05 * up, pitch=10 * up)
