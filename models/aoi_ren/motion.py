"""Everything that moves him, put together: the idle, his blink, the wind and the springs."""

from math import exp, tanh, tau

import numpy as np

from models.aoi_ren import idle
from models.aoi_ren.expressions import EXPRESSIONS
from models.aoi_ren.rig import SKELETON
from models.aoi_ren.spring_bones import SpringBones
from models.aoi_ren.stance import STANCE
from models.geometry.arrays import Floats
from models.rigging.pose import Pose
from models.rigging.skeleton import armature_of, posed
from models.rigging.springs import (
    STEPS_PER_SECOND,
    Simulation,
    Springs,
    steps_until,
    turned_about_z,
)
from models.scenery import wind

MORPHS = list(EXPRESSIONS)  # In the order of a pose's weights.
HARD_TURN = 6.0  # Radians a second that count as a `trail` of about 3/4.
BRACING = 6.0  # Per second: how quickly his body answers a turn.
RIPPLE_LENGTH = 0.6  # Metres between the crests that run down cloth in the wind.
RIPPLE = np.array([0.2, 0.4, 0.55])  # Their size each way, as shares of the wind.


class Motion:
    def __init__(self) -> None:
        self.armature = armature_of(SKELETON, len(MORPHS))
        self._stance = posed(self.armature, STANCE)
        bones = SpringBones()
        springs = Springs(self.armature, bones.joints, bones.colliders)
        self._simulation = Simulation(springs, self._idle, turned_about_z, self._wind)
        self._windages = np.array(bones.windages)[:, None]
        x, y, z = self.armature.matrices(self._stance)[[j.joint for j in bones.joints], 3, :3].T
        # Each joint, and each axis, meets a crest at its own time.
        self._lags = (tau * (z + 1.3 * x + y) / RIPPLE_LENGTH)[:, None] + (0, 2.1, 0.6)
        self._trail = 0.0
        self._known: tuple[int | None, Pose] = None, self._stance
        self._last: tuple[float, float] | None = None  # The last frame's time and yaw.

    def settle(self, seconds: float, yaw: float = 0.0, spin: float = 0.0) -> Pose:
        """His pose after turning steadily at `spin` radians a second. Always the same."""
        self._trail, self._last = tanh(spin / HARD_TURN), (seconds, yaw)
        return self._simulation.settle(seconds, yaw, spin)

    def advance(self, seconds: float, yaw: float = 0.0) -> Pose:
        """His pose in the next frame."""
        if self._last and (elapsed := seconds - self._last[0]) > 0:
            target = tanh((yaw - self._last[1]) / elapsed / HARD_TURN)
            self._trail = target + (self._trail - target) * exp(-BRACING * elapsed)
        self._last = seconds, yaw
        return self._simulation.advance(seconds, yaw)

    def _idle(self, seconds: float) -> Pose:
        """Worked out once for each of the springs' steps, and shown until the next."""
        step = steps_until(seconds)
        if self._known[0] != step:
            now = step / STEPS_PER_SECOND
            pose = posed(self.armature, idle.moving(now, self._trail), self._stance)
            pose.morphs[MORPHS.index("blink")] = idle.blink(now)
            self._known = step, pose
        return self._known[1]

    def _wind(self, seconds: float) -> Floats:
        blowing = wind.velocity(seconds)
        ripples = RIPPLE * np.sin(self._lags + tau * seconds / idle.FLUTTER)
        force: Floats = self._windages * (np.array([*blowing]) + ripples * blowing.length())
        return force
