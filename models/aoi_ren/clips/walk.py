"""His walk: long, unhurried steps, with a level gaze and loose arms."""

from models.aoi_ren.clips.gait import Arm, Gait, Stride, Turn, Wave
from models.aoi_ren.stance import FISTS, STANCE
from models.figure.skeleton import Moves, blended

SPEED = 1.4  # Metres a second.
SECONDS = 1.1  # For two steps.

GAIT = Gait(
    SECONDS,
    SPEED,
    sway=Wave(0.024, peak=0.28),
    surge=Wave(0.01, peak=0.14, per_cycle=2),
    bob=Wave(0.023, peak=0.258, mean=-0.012, per_cycle=2),
    hips=Turn(Wave(8, 0.5), Wave(1, 0.4, 4, 2), Wave(4.5, 0.66)),
    chest=Turn(Wave(8, 0.01), Wave(1.5, 0.12, 5, 2), Wave(2.8, 0.2)),
    head=Turn(Wave(1.2, 0.08), Wave(1.1, 0.2, 3, 2), Wave(0.7, 0.3)),
    arm=Arm(
        swing=Wave(21, peak=0.5, mean=-3),
        spread=Wave(2.5, peak=0.0, mean=18),
        turn_in=Wave(4, peak=0.05, mean=13),
        bend=Wave(14, peak=0.56, mean=27),
        wrist=Wave(8, peak=0.66, mean=0),
        shrug=Wave(5, peak=0.5),
    ),
    stride=Stride(
        toe_off=0.61,
        ahead=0.358,
        track=0.076,
        toes_out=8,
        pitch={0: -25, 0.11: 0, 0.275: 0, 0.42: 4, 0.5: 16, 0.61: 62, 0.66: 72, 0.8: 22, 0.95: -24},
        swing={0.72: (14, 70, 0.095), 0.84: (36, 55, 0.1), 0.95: (29, 13, 0.088)},
    ),
    coat_tail=Wave(4, peak=0.55, mean=3),
)
HANDS = blended(STANCE, FISTS["left"] | FISTS["right"], 0.35)


def moves(seconds: float) -> Moves:
    return GAIT.moves(seconds) | HANDS
