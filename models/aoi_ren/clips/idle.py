"""His idle, as a function of time. He breathes, and sways a little."""

from math import sin, tau

from models.aoi_ren.rig import SIDES, sided
from models.aoi_ren.stance import STANCE, planted
from models.figure.skeleton import Move, Moves, combined
from models.scenery import wind

LOOP_SECONDS = wind.LOOP_SECONDS  # Every period divides it.
BREATH, BREEZE = 4.0, 6.0  # Periods, in seconds.


def wave(seconds: float, period: float, lag: float = 0.0) -> float:
    return sin(tau * (seconds / period - lag))


def moves(seconds: float, spin: float = 0.0) -> Moves:
    """`spin`, from -1 to 1, is how hard he is being turned to his left."""
    moves = breathing(seconds)
    # In a fast spin he crouches, his chest lags behind, and his head turns ahead.
    sink = -0.03 * spin * spin + 0.002 * wave(seconds, BREATH, 0.1)
    moves["hips"] = Move(shift=(0.005 * wave(seconds, LOOP_SECONDS, 0.2), 0, sink))
    moves["spine"], moves["neck"] = Move(hpr=(-7 * spin, 0, 0)), Move(hpr=(16 * spin, 0, 0))
    for side, sign in SIDES:
        for joint, move in limbs(seconds, abs(spin), sign).items():
            moves[sided(joint, side)] = move
    moves = {joint: combined(STANCE.get(joint, Move()), move) for joint, move in moves.items()}
    for side, sign in SIDES:
        moves |= planted(side, sign, moves["hips"])
    return moves


def bracing(spin: float) -> Moves:
    return moves(0, spin)


def breathing(seconds: float) -> Moves:
    breath = wave(seconds, BREATH)
    glance, nod = 1.6 * wave(seconds, LOOP_SECONDS), 0.9 * wave(seconds, BREATH, 0.12)
    return {
        "chest": Move(hpr=(0, -0.9 * breath, 0), shift=(0, 0, 0.002 * breath)),
        "head": Move(hpr=(glance, nod, 0.5 * wave(seconds, BREEZE))),
    }


def limbs(seconds: float, spin: float, sign: int) -> Moves:
    breath = wave(seconds, BREATH, 0.1)
    swing, spread = 0.8 * wave(seconds, BREEZE, 0.2 * sign), 0.4 * breath + 15 * spin**2
    return {
        "clavicle": Move(hpr=(0, 0, -sign * (0.7 * breath + 3 * spin**2))),
        "shoulder": Move(hpr=(0, swing, -sign * spread)),
        "elbow": Move(hpr=(0, -1.2 * wave(seconds, BREATH, 0.2), 0)),
        "wrist": Move(hpr=(0, -1.5 * wave(seconds, BREATH, 0.3), 0)),
        # The skirt's springs are too damped to flare in a spin, so the pose flares them.
        "skirt_front_1": Move(hpr=(0, -12 * spin**2, -sign * 9 * spin**2)),
        "skirt_side_1": Move(hpr=(0, 4 * spin**2, -sign * 8 * spin**2)),
        "skirt_back_1": Move(hpr=(0, 6 * spin**2, -sign * 4 * spin**2)),
        "sash_1": Move(hpr=(0, -36 * spin**2, 0)),
    }
