"""Gaits: the rhythms in which fragments move. patterns.py gives one to each formation.

A gait is a repeating list with a (pace, lift) for each tick. A pace of FULL_PACE is the fragment's
own speed, and a negative one goes backwards. A lift is pixels above its course.
"""

from scenes.undertale1.rules.bullets import FULL_PACE, Gait


def _paces(*paces: int, ticks_each: int) -> Gait:
    return tuple((pace, 0) for pace in paces for _ in range(ticks_each))


def _hop(pace: int, *lifts: int) -> Gait:
    return tuple((pace, lift) for lift in lifts)


def _sine(height: int, tick: int, period: int) -> int:
    """Bhaskara's approximation, since whole numbers come out alike on every machine."""
    half, angle = divmod(360 * tick // period % 360, 180)
    arch = angle * (180 - angle)
    rounded = (8 * height * arch // (40500 - arch) + 1) // 2
    return -rounded if half else rounded


def _wave(height: int, period: int) -> Gait:
    return tuple((FULL_PACE, _sine(height, tick, period)) for tick in range(period))


def _loop(height: int, period: int, swing: int, drift: int) -> Gait:
    """A loop-the-loop: the pace swings by `swing` to each side of `drift`."""
    return tuple(
        (
            drift + _sine(swing, tick + period // 4, period),
            height - _sine(height, tick + period // 4, period),
        )
        for tick in range(period)
    )


def bow(height: int, period: int) -> Gait:
    """One smooth swerve, `height` pixels up at its middle."""
    half = period // 2
    return tuple(
        (FULL_PACE, height * (half**2 - (tick - half) ** 2) ** 2 // half**4)
        for tick in range(period)
    )


STEADY = _paces(FULL_PACE, ticks_each=1)

HICCUP = _hop(26, 0, 3, 5, 6, 7, 7, 6, 5, 3, 0) + _paces(0, ticks_each=2)
BREATH = _hop(0, 0, 0, 1, 1) * 4
HA_HA_HA = HICCUP * 3 + BREATH
# A nervous laugh: shallow, uneven, and with hardly a pause.
TITTER = _hop(20, 0, 2, 4, 4, 2, 0) * 3 + _hop(24, 0, 4, 7, 9, 10, 10, 9, 7, 4, 0) + BREATH[:4]

ADVANCE = _paces(8, 16, 20, 22, 22, 22, 20, 16, 8, ticks_each=4)
RETREAT = _paces(-6, -12, -12, -6, ticks_each=3)
SECOND_THOUGHTS = ADVANCE + _paces(0, ticks_each=6) + RETREAT + _paces(0, ticks_each=4)

FLOAT = _wave(height=3, period=80)
SWERVE_UP, SWERVE_DOWN = bow(20, period=150), bow(-20, period=150)

HOP = _wave(height=10, period=48)
# The first of each pair sets off upwards.
SNAKE, SNAKE_DOWN = (_wave(height, period=66) for height in (25, -25))
RING, RING_DOWN = (_loop(height, period=100, swing=26, drift=5) for height in (25, -25))

STAB = _paces(2, 2, 2, 14, 28, 28, 28, 24, ticks_each=4)
# Runs on, stops and winds back, as the player's saves do.
RELOAD = _paces(FULL_PACE, ticks_each=56) + _paces(0, ticks_each=4) + _paces(-24, ticks_each=18)
