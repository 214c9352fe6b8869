"""His idle, as a function of time. Breath leads; hair and cloth follow it late."""

from math import sin, tau

from models.aoi_ren.rig import HAIR_TAIL, LID_DEPTH, SASH_TAIL, SCARF_TAIL, SIDES, sided
from models.shapes import smoothstep
from models.skeleton import Move, Pose

LOOP_SECONDS = 12.0  # Every period divides it.
BREATH, BREEZE, FLUTTER = 4.0, 6.0, 2.0
BLINKS, BLINK_SECONDS = (2.6, 7.1, 10.4), 0.24
LID_TRAVEL = 0.009

# (joints, degrees of sway, degrees of trail, whether it hangs behind him (1) or in front (-1))
HANGING = ((HAIR_TAIL, 2.6, 9, 1), (SCARF_TAIL, 2.5, 4.5, 1), (SASH_TAIL, 1.6, 7, -1))


def wave(seconds: float, period: float, lag: float = 0.0) -> float:
    return sin(tau * (seconds / period - lag))


def pose(seconds: float, trail: float = 0.0) -> Pose:
    """`trail`, from -1 to 1, is how far loose things lag behind a turn to his left."""
    breath = wave(seconds, BREATH)
    shut = blink(seconds)
    swapped = LID_DEPTH * smoothstep(0.7, 0.9, shut)  # Open eyes sink in as shut ones come out.
    moves = {
        "chest": Move(hpr=(0, -0.55 * breath, 0), shift=(0, 0, 0.0025 * breath)),
        "head": Move(
            hpr=(
                1.6 * wave(seconds, LOOP_SECONDS),
                3 + 0.9 * wave(seconds, BREATH, 0.12),
                0.5 * wave(seconds, BREEZE),
            )
        ),
        "eyes": Move(shift=(0, swapped, 0), scale=(1, 1, 1 - 0.9 * shut)),
        "shut_lids": Move(shift=(0, -swapped, 0)),
        "eyelids": Move(shift=(0, swapped, -LID_TRAVEL * shut), scale=(1, 1, 1 - 0.55 * shut)),
    }
    flung = abs(trail)
    for side, sign in SIDES:
        late = wave(seconds, BREATH, 0.1)
        moves[sided("shoulder", side)] = Move(
            hpr=(0, 0.8 * wave(seconds, BREEZE, 0.2 * sign), -sign * (0.8 * late + 4 * flung)),
            shift=(0, 0, 0.002 * late),
        )
        moves[sided("elbow", side)] = Move(hpr=(0, -1.2 * wave(seconds, BREATH, 0.2), 0))
        moves[sided("wrist", side)] = Move(hpr=(0, -1.5 * wave(seconds, BREATH, 0.3), 0))
        lift = 1 + wave(seconds, BREATH, 0.3 + 0.1 * sign) + 4 * flung
        moves[sided("side_cloth", side)] = Move(hpr=(0, 0, -sign * lift))
        for order, (chain, sway, drag, behind) in enumerate(HANGING):
            for link, joint in enumerate(chain[1:]):
                lag = 0.14 * link + 0.23 * order + 0.06 * sign
                across = wave(seconds, BREEZE, lag) + 0.3 * link * wave(seconds, FLUTTER, lag * 2)
                # Never negative, so that cloth swings away from his body and not into it.
                away = (1 + wave(seconds, BREATH, 0.2 + lag)) / 2
                pitch, roll = (
                    sway * away + drag * flung / 2,
                    sway * across * 0.7 - behind * drag * trail,
                )
                moves[sided(joint, side)] = Move(hpr=(0, behind * pitch, roll))
    return moves


def blink(seconds: float) -> float:
    """0 with the eyes open, 1 with them shut."""
    since = min((seconds - start) % LOOP_SECONDS for start in BLINKS) / BLINK_SECONDS
    return smoothstep(0, 0.35, since) * smoothstep(1, 0.5, since)
