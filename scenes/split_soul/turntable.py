"""His yaw: a target that input moves, and two damped values that follow it."""

from math import cos, exp, radians, sin, tanh, tau

from models.scenery.wind import LOOP_SECONDS

OPENING_YAW = radians(-30)  # Three-quarters, toward the moon. The auto-spin then crosses his front.
SPIN_SPEED = tau / (2 * LOOP_SECONDS)  # Radians a second, over a whole turn.
LINGER = 0.55  # The auto-spin is this share slower across his front, and faster round his back.
NUDGE = 0.28
HELD_SPEED = 1.8
DAMPING, AIR_DAMPING, COAST_DAMPING = 9.0, 4.5, 2.2  # Per second.
FASTEST_COAST = 11.0  # Radians a second.
FULL_TRAIL = 1.1  # Radians. When the air lags this far behind him, `trail` is about 0.75.


class Turntable:
    """Every step is solved exactly, so frame rate plays no part."""

    def __init__(self, spinning: bool = True, yaw: float = 0.0) -> None:
        self.spinning = spinning
        self.target = self.yaw = self._air_yaw = yaw
        self._coast = 0.0
        self._phase = yaw  # Grows evenly. The auto-spin's yaw is `phase - LINGER * sin(phase)`.
        for _ in range(60):
            self._phase = yaw + LINGER * sin(self._phase)

    @property
    def trail(self) -> float:
        """From -1 to 1: how fast he has just been turning. It stirs the wind's glyphs."""
        return tanh((self.yaw - self._air_yaw) / FULL_TRAIL)

    def turn(self, radians: float) -> None:
        """Any touch ends the auto-spin and a coast, even one that turns him by nothing."""
        self.spinning, self._coast = False, 0.0
        self.target += radians

    def coast(self, speed: float) -> None:
        """Keep turning from `speed`, in radians a second, and slow to a stop."""
        self.spinning, self._coast = False, max(-FASTEST_COAST, min(speed, FASTEST_COAST))

    def advance(self, seconds: float, held: int = 0) -> None:
        """`held` is -1, 0 or 1."""
        if self.spinning:
            self._spin(seconds)
        else:
            self._follow(seconds, HELD_SPEED * held)

    def _spin(self, seconds: float) -> None:
        self._phase += SPIN_SPEED * seconds
        speed = SPIN_SPEED * (1 - LINGER * cos(self._phase))
        self.yaw = self._phase - LINGER * sin(self._phase)
        # Keep these in step with the spin, so that he eases to a stop at the first touch.
        self.target, self._air_yaw = self.yaw + speed / DAMPING, self.yaw - speed / AIR_DAMPING

    def _follow(self, seconds: float, speed: float) -> None:
        # Each value is a steady motion plus decaying terms, here as {rate of decay: size}.
        target, terms = self.target + self._coast / COAST_DAMPING, {}
        terms[COAST_DAMPING] = self.target - target
        steady, values = target, [target + _decayed(terms, seconds)]
        for value, damping in ((self.yaw, DAMPING), (self._air_yaw, AIR_DAMPING)):
            steady -= speed / damping
            terms = {rate: size * damping / (damping - rate) for rate, size in terms.items()}
            terms[damping] = value - steady - sum(terms.values())
            values.append(steady + _decayed(terms, seconds))
        self.target, self.yaw, self._air_yaw = (value + speed * seconds for value in values)
        self._coast *= exp(-COAST_DAMPING * seconds)


def _decayed(terms: dict[float, float], seconds: float) -> float:
    return sum(size * exp(-rate * seconds) for rate, size in terms.items())
