"""His walk: unhurried, with a level gaze and a small swing of the arms."""

from models.aoi_ren.clips.gait import Arm, Gait, Stride, Turn, Wave
from models.figure.skeleton import Moves

SPEED = 1.3  # Metres a second.
SECONDS = 1.1  # For two steps.

GAIT = Gait(
    SECONDS,
    SPEED,
    sway=Wave(0.02, peak=0.29),
    surge=Wave(0.008, peak=0.14, per_cycle=2),
    bob=Wave(0.017, peak=0.27, mean=-0.005, per_cycle=2),
    hips=Turn(Wave(7, 0.5), Wave(0.8, 0.4, 3, 2), Wave(4, 0.66)),
    chest=Turn(Wave(8, 0.01), Wave(1.2, 0.12, 3.5, 2), Wave(2.4, 0.2)),
    head=Turn(Wave(1, 0.08), Wave(0.9, 0.2, 2.5, 2), Wave(0.5, 0.3)),
    arm=Arm(
        swing=Wave(18, peak=0.51, mean=-2),
        spread=Wave(3.5, peak=0.0, mean=18.5),
        turn_in=Wave(9, peak=0.05, mean=13),
        bend=Wave(12, peak=0.57, mean=26),
        wrist=Wave(7, peak=0.68, mean=-2),
        shrug=Wave(4, peak=0.52),
    ),
    stride=Stride(
        toe_off=0.61,
        ahead=0.322,
        track=0.078,
        toes_out=7,
        pitch={
            0: -21,
            0.1: 0,
            0.295: 0,
            0.42: 5.5,
            0.5: 17,
            0.61: 60,
            0.66: 68,
            0.8: 18,
            0.95: -21.5,
        },
        swing={0.72: (15, 68, 0.095), 0.84: (32, 49, 0.098), 0.95: (25, 10, 0.088)},
    ),
    skirt=Wave(4, peak=0.55, mean=3),
)


def moves(seconds: float) -> Moves:
    return GAIT.moves(seconds)
