"""How close the camera is: a target that input moves, and a value that eases after it."""

from math import exp

STEP = 0.2  # A notch of the wheel, or a tap of a key.
HELD_SPEED = 0.8  # Of the whole way, each second.
EASING = 9.0  # Per second.
ARRIVED = 0.0005  # The camera then stops, so that the stage need not be drawn again.


class Zoom:
    """0 is the full figure, and 1 the portrait."""

    def __init__(self) -> None:
        self.target = self.value = self._speed = 0.0

    def move(self, share: float) -> None:
        self.target = min(max(round(self.target + share, 9), 0.0), 1.0)

    def advance(self, seconds: float, eased: bool = True) -> None:
        """A critically damped spring, solved exactly. Not eased, the camera cuts to its target."""
        gap = self.value - self.target
        push, decay = self._speed + EASING * gap, exp(-EASING * seconds)
        gap = (gap + push * seconds) * decay
        self._speed = (self._speed - EASING * push * seconds) * decay
        if not eased or abs(gap) + abs(self._speed) / EASING < ARRIVED:
            gap = self._speed = 0.0
        self.value = min(max(self.target + gap, 0.0), 1.0)
