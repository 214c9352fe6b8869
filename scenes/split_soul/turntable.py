"""His yaw: a target that input moves, and two damped values that follow it."""

from math import exp, tanh, tau

from models.aoi_ren.idle import LOOP_SECONDS

SPIN_SPEED = tau / (2 * LOOP_SECONDS)  # Radians a second.
NUDGE = 0.28
HELD_SPEED = 1.8
DAMPING, CLOTH_DAMPING = 9.0, 4.5  # Per second.
FULL_TRAIL = 1.1  # Radians that the cloth must lag by to fly out most of the way.


class Turntable:
    def __init__(self, spinning: bool = True) -> None:
        self.spinning = spinning
        self.target = self.yaw = self._cloth_yaw = 0.0

    @property
    def trail(self) -> float:
        """From -1 to 1: how far hair and cloth are behind him."""
        return tanh((self.yaw - self._cloth_yaw) / FULL_TRAIL)

    def turn(self, radians: float) -> None:
        """Any touch ends the auto-spin, even one that turns him by nothing."""
        self.spinning = False
        self.target += radians

    def advance(self, seconds: float, held: int = 0) -> None:
        """`held` is -1, 0 or 1. The damping is solved exactly, so frame rate plays no part."""
        speed = SPIN_SPEED if self.spinning else HELD_SPEED * held
        # At a steady speed each follower settles a fixed way behind; the rest of its lag decays.
        steady, cloth_steady = speed / DAMPING, speed / DAMPING + speed / CLOTH_DAMPING
        lag = self.target - self.yaw - steady
        carried = lag * CLOTH_DAMPING / (CLOTH_DAMPING - DAMPING)
        cloth_lag = self.target - self._cloth_yaw - cloth_steady - carried

        decay, cloth_decay = exp(-DAMPING * seconds), exp(-CLOTH_DAMPING * seconds)
        self.target += speed * seconds
        self.yaw = self.target - steady - lag * decay
        self._cloth_yaw = self.target - cloth_steady - carried * decay - cloth_lag * cloth_decay
