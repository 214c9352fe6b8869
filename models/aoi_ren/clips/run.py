"""His run: leaning into it, with his head steady and his fists loose."""

from models.aoi_ren.clips.gait import Arm, Gait, Stride, Turn, Wave
from models.aoi_ren.stance import FISTS
from models.figure.skeleton import Move, Moves

SPEED = 4.0  # Metres a second.
SECONDS = 0.7  # For two steps.

GAIT = Gait(
    SECONDS,
    SPEED,
    sway=Wave(0.012, peak=0.17),
    surge=Wave(0.008, peak=0.02, per_cycle=2),
    bob=Wave(0.04, peak=0.385, mean=-0.028, per_cycle=2),
    hips=Turn(Wave(9, 0.42), Wave(2, 0.3, 15, 2), Wave(4, 0.62)),
    chest=Turn(Wave(19, 0.91), Wave(2.5, 0.18, 19, 2), Wave(3.5, 0.1)),
    head=Turn(Wave(2, 0.98), Wave(1.5, 0.26, 6, 2), Wave(0.8, 0.2)),
    arm=Arm(
        swing=Wave(42, peak=0.4, mean=-13),
        spread=Wave(4, peak=0.9, mean=30),
        turn_in=Wave(10, peak=0.44, mean=13),
        bend=Wave(13, peak=0.47, mean=93),
        wrist=Wave(8, peak=0.56, mean=-2),
        shrug=Wave(7, peak=0.41),
    ),
    stride=Stride(
        toe_off=0.28,
        ahead=0.265,
        track=0.062,
        toes_out=5,
        pitch={
            0: -9,
            0.05: 0,
            0.12: 0,
            0.2: 17,
            0.28: 54,
            0.42: 96,
            0.55: 108,
            0.7: 62,
            0.84: 8,
            0.94: -12,
        },
        swing={
            0.38: (-25, 42, 0.075),
            0.52: (-2, 98, 0.09),
            0.66: (37, 116, 0.095),
            0.79: (60, 88, 0.09),
            0.91: (47, 38, 0.078),
        },
    ),
    coat_tail=Wave(10, peak=0.42, mean=21),
)
# Springs pull towards their pose. This keeps his hair above his scarf, and his sash off his thighs.
STREAMING = {
    f"{joint}_{side}": Move(hpr=(0, pitch, 0))
    for joint, pitch in (("hair_tail_1", 14), ("scarf_1", -6), ("sash_1", -14))
    for side in ("left", "right")
}


def moves(seconds: float) -> Moves:
    return GAIT.moves(seconds) | STREAMING | FISTS["left"] | FISTS["right"]
