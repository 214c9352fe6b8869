"""Everything that moves him, put together: the idle, his blink, the wind and the springs."""

import cmath
from math import degrees, tanh, tau

import numpy as np

from models.aoi_ren.clips import idle
from models.aoi_ren.expressions import EXPRESSIONS
from models.aoi_ren.rig import SKELETON
from models.aoi_ren.spring_bones import SpringBones
from models.aoi_ren.stance import STANCE
from models.figure.pose import Pose
from models.figure.skeleton import armature_of, posed
from models.figure.springs import Simulation, Springs, turned_about_z
from models.geometry.arrays import Floats, normalized
from models.geometry.shapes import FRONT, at, smoothstep
from models.scenery import wind

MORPHS = list(EXPRESSIONS)  # In the order of a pose's weights.
KEYS_PER_SECOND = 15  # Of the idle.
HARD_TURN = 6.0  # Radians a second that count as a `trail` of about 3/4.
# How his body answers a turn, as a damped oscillation: its decay, and its radians, per second.
BRACING = complex(-4, 5.5)
FASTEST_FELT = 7.0  # Radians a second. Any faster, and his skirt would fly through his sword.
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
        self._trail, self._spin = 0j, 0.0
        self._slip = 0.0  # Radians that he has turned without the springs feeling it.
        self._keys: dict[float, Pose] = {}
        self._last: tuple[float, float] | None = None  # The last frame's time and yaw.

    def settle(self, seconds: float, yaw: float = 0.0, spin: float = 0.0) -> Pose:
        """His pose after turning steadily at `spin` radians a second. Always the same."""
        self._trail, self._slip = complex(tanh(spin / HARD_TURN)), 0.0
        self._last, self._spin, self._keys = (seconds, yaw), spin, {}
        return self._simulation.settle(seconds, yaw, _felt(spin))

    def advance(self, seconds: float, yaw: float = 0.0) -> Pose:
        """His pose in the next frame."""
        if self._last and (elapsed := seconds - self._last[0]) > 0:
            self._spin = spin = (yaw - self._last[1]) / elapsed
            target = tanh(spin / HARD_TURN)
            self._trail = target + (self._trail - target) * cmath.exp(BRACING * elapsed)
            self._slip += (spin - _felt(spin)) * elapsed
        self._last = seconds, yaw
        return self._simulation.advance(seconds, yaw - self._slip)

    def _idle(self, seconds: float) -> Pose:
        """It is slow and smooth, so it is worked out at keyframes and blended between them."""
        key, share = divmod(seconds * KEYS_PER_SECOND, 1)
        if key not in self._keys or key + 1 not in self._keys:
            self._keys = {k: self._keys.get(k) or self._keyframe(k) for k in (key, key + 1)}
        start, end = self._keys[key], self._keys[key + 1]
        morphs = start.morphs.copy()
        morphs[MORPHS.index("blink")] = idle.blink(seconds)
        return Pose(
            start.translations + (end.translations - start.translations) * share,
            normalized(start.rotations + (end.rotations - start.rotations) * share),
            start.scales,
            morphs,
        )

    def _keyframe(self, key: float) -> Pose:
        moves = idle.moves(key / KEYS_PER_SECOND, self._trail.real)
        return posed(self.armature, moves, self._stance)

    def _wind(self, seconds: float) -> Floats:
        then, yaw = self._last or (seconds, 0.0)
        velocity = wind.velocity(seconds)
        # From behind, a full wind would flatten his hair and scarf into one mass on his back.
        ahead = at(heading=degrees(yaw + self._spin * (seconds - then))).xform_vec(FRONT)
        velocity *= 1 - 0.85 * smoothstep(0, 0.8, velocity.normalized().dot(ahead))
        blowing = at(heading=-degrees(self._slip)).xform_vec(velocity)
        ripples = RIPPLE * np.sin(self._lags + tau * seconds / idle.FLUTTER)
        force: Floats = self._windages * (np.array([*blowing]) + ripples * blowing.length())
        return force


def _felt(spin: float) -> float:
    return min(max(spin, -FASTEST_FELT), FASTEST_FELT)
