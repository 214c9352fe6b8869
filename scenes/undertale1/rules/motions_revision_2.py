"""How the bullets of revisions 1 and 2 hop, sway or pause on their way. Change nothing here.

A motion is a repeating list with a (pace, lift) for each tick. A pace of FULL_PACE is the bullet's
own speed, and a negative one goes backwards. A lift is pixels above its course.
"""

from scenes.undertale1.rules.bullets_revision_2 import FULL_PACE, Motion


def _paces(*paces: int, ticks_each: int) -> Motion:
    return tuple((pace, 0) for pace in paces for _ in range(ticks_each))


def _hop(pace: int, *lifts: int) -> Motion:
    return tuple((pace, lift) for lift in lifts)


def _sine(height: int, tick: int, period: int) -> int:
    """Bhaskara's approximation, since whole numbers come out alike on every machine."""
    half, angle = divmod(360 * tick // period % 360, 180)
    arch = angle * (180 - angle)
    rounded = (8 * height * arch // (40500 - arch) + 1) // 2
    return -rounded if half else rounded


def _wave(height: int, period: int) -> Motion:
    return tuple((FULL_PACE, _sine(height, tick, period)) for tick in range(period))


def _loop(height: int, period: int, swing: int, drift: int) -> Motion:
    """A loop-the-loop: the pace swings by `swing` to each side of `drift`."""
    return tuple(
        (
            drift + _sine(swing, tick + period // 4, period),
            height - _sine(height, tick + period // 4, period),
        )
        for tick in range(period)
    )


def bow(height: int, period: int) -> Motion:
    """One smooth swerve, `height` pixels up at its middle."""
    half = period // 2
    return tuple(
        (FULL_PACE, height * (half**2 - (tick - half) ** 2) ** 2 // half**4)
        for tick in range(period)
    )


STEADY = _paces(FULL_PACE, ticks_each=1)

HOP = _hop(26, 0, 3, 5, 6, 7, 7, 6, 5, 3, 0) + _paces(0, ticks_each=2)
REST = _hop(0, 0, 0, 1, 1) * 4
THREE_HOPS_AND_REST = HOP * 3 + REST
QUICK_UNEVEN_HOPS = (
    _hop(20, 0, 2, 4, 4, 2, 0) * 3 + _hop(24, 0, 4, 7, 9, 10, 10, 9, 7, 4, 0) + REST[:4]
)

ADVANCE = _paces(8, 16, 20, 22, 22, 22, 20, 16, 8, ticks_each=4)
RETREAT = _paces(-6, -12, -12, -6, ticks_each=3)
ADVANCE_AND_RETREAT = ADVANCE + _paces(0, ticks_each=6) + RETREAT + _paces(0, ticks_each=4)

SLOW_WAVE = _wave(height=3, period=80)
SWERVE_UP, SWERVE_DOWN = bow(20, period=150), bow(-20, period=150)

WAVE = _wave(height=10, period=48)
# The first of each pair sets off upwards.
SNAKE, SNAKE_DOWN = (_wave(height, period=66) for height in (25, -25))
RING, RING_DOWN = (_loop(height, period=100, swing=26, drift=5) for height in (25, -25))

WAIT_AND_DASH = _paces(2, 2, 2, 14, 28, 28, 28, 24, ticks_each=4)
RUN_AND_REWIND = (
    _paces(FULL_PACE, ticks_each=56) + _paces(0, ticks_each=4) + _paces(-24, ticks_each=18)
)
