"""Everything that moves a figure: its clip, its face, its constraints, the wind and its springs."""

import cmath
from collections.abc import Callable
from math import degrees, tanh, tau

import numpy as np

from models.figure.clip import Clip
from models.figure.constraints import constrained
from models.figure.face import with_expressions
from models.figure.figure import Figure
from models.figure.pose import Pose
from models.figure.springs import Simulation, Springs, turned_about_z
from models.geometry.arrays import Floats, dot, normalized
from models.geometry.shapes import FRONT, at, smoothstep
from models.scenery import wind

# A spun figure braces: it crouches and spreads its arms. The amount runs from -1 to 1.
HARD_TURN = 6.0  # Radians a second. At this spin the amount is about 0.75.
# The amount follows the spin like a damped spring. This is its decay rate and angular frequency.
BRACING = complex(-4, 5.5)
MAX_SPRING_SPIN = 7.0  # Radians a second. Any faster, and cloth passes through colliders.
HEADWIND = 0.4  # Wind from the front, for each metre a second of `Clip.speed`.
RIPPLE_LENGTH, RIPPLE_SECONDS = 0.6, 1.5  # Wavelength and period of the ripples in cloth.
RIPPLE = np.array([0.2, 0.4, 0.55])  # Their size on each axis, as shares of the wind.


class Animator:
    """Loops one clip on a turntable. Yaws are in radians, and spins in radians a second."""

    def __init__(
        self,
        figure: Figure,
        clip: Clip,
        placement: Floats | None = None,
        expression: str | None = None,
        since: float = 0.0,
    ) -> None:
        """`placement` stands the upright figure on the stage. The clip starts at `since`."""
        self._figure, self._clip, self._expression, self._since = figure, clip, expression, since
        self._placement = figure.upright if placement is None else figure.upright @ placement
        self.speed = 1.0  # Of the clip.
        self._bracing, self._spin = 0j, 0.0
        self._slip = 0.0  # Radians of the turn that MAX_SPRING_SPIN has kept from the springs.
        self._last: tuple[float, float] | None = None  # The last frame's time and yaw.
        self._simulation = None
        if joints := figure.springs.joints:
            springs = Springs(figure.armature, joints, figure.springs.colliders)
            self._simulation = Simulation(springs, self.pose_at, self._turned, self._wind())

    def share(self, seconds: float) -> float:
        """How far through the clip it is, from 0 to 1."""
        played = (seconds - self._since) * self.speed
        return played / self._clip.seconds % 1 if self._clip.seconds else 0.0

    def pose_at(self, seconds: float) -> Pose:
        """Without the springs."""
        figure, clip = self._figure, self._clip
        moment = self.share(seconds) * clip.seconds
        pose = (
            clip.braced_at(moment, self._bracing.real) if clip.braced_at else clip.pose_at(moment)
        )
        pose = with_expressions(figure, pose, self._expression, seconds)
        return constrained(figure.armature, figure.constraints, pose)

    def settle(self, seconds: float, yaw: float = 0.0, spin: float = 0.0) -> Pose:
        """The pose after turning steadily at `spin`. Earlier calls have no effect on it."""
        self._bracing, self._slip = complex(tanh(spin / HARD_TURN)), 0.0
        self._last, self._spin = (seconds, yaw), spin
        if self._simulation is None:
            return self.pose_at(seconds)
        return self._simulation.settle(seconds, yaw, _limited(spin))

    def advance(self, seconds: float, yaw: float = 0.0) -> Pose:
        """The pose in the next frame."""
        if self._last and (elapsed := seconds - self._last[0]) > 0:
            self._spin = spin = (yaw - self._last[1]) / elapsed
            target = tanh(spin / HARD_TURN)
            self._bracing = target + (self._bracing - target) * cmath.exp(BRACING * elapsed)
            self._slip += (spin - _limited(spin)) * elapsed
        self._last = seconds, yaw
        if self._simulation is None:
            return self.pose_at(seconds)
        return self._simulation.advance(seconds, yaw - self._slip)

    def _turned(self, yaw: float) -> Floats:
        placement: Floats = self._placement @ turned_about_z(yaw)
        return placement

    def _wind(self) -> Callable[[float], Floats]:
        """Gives the wind's force on each spring joint at a time."""
        armature, joints = self._figure.armature, self._figure.springs.joints
        windages = np.array([[each.windage] for each in joints])
        posed = armature.matrices(self._clip.pose_at(0)) @ self._placement
        x, y, z = posed[[each.joint for each in joints], 3, :3].T
        # Each joint and each axis has its own phase.
        lags = (tau * (z + 1.3 * x + y) / RIPPLE_LENGTH)[:, None] + (0, 2.1, 0.6)

        def forces(seconds: float) -> Floats:
            then, yaw = self._last or (seconds, 0.0)
            velocity = wind.velocity(seconds)
            # From behind, a full wind would flatten hair and cloth against the figure's back.
            ahead = at(heading=degrees(yaw + self._spin * (seconds - then))).xform_vec(FRONT)
            velocity *= 1 - 0.85 * smoothstep(0, 0.8, velocity.normalized().dot(ahead))
            velocity -= ahead * HEADWIND * self._clip.speed
            blowing = at(heading=-degrees(self._slip)).xform_vec(velocity)
            ripples = RIPPLE * np.sin(lags + tau * seconds / RIPPLE_SECONDS)
            force: Floats = windages * (np.array([*blowing]) + ripples * blowing.length())
            return force

        return forces


def baked_keys(figure: Figure, clip: Clip, count: int) -> Pose:
    """`count + 1` evenly spaced poses with the springs' motion, stacked, from start to end."""
    animator = Animator(figure, clip)
    times = np.linspace(0, clip.seconds * (1 - 1e-9), count + 1).tolist()  # The end would wrap.
    poses = [animator.settle(0), *map(animator.advance, times[1:])]
    keys = Pose(*map(np.array, zip(*poses, strict=True)))
    # The wind does not repeat with the clip, so the springs end elsewhere. Remove that drift.
    swinging = [each.joint for each in figure.springs.joints]
    turns = keys.rotations[:, swinging]
    drift = turns[-1] * np.sign(dot(turns[-1], turns[0]))[:, None] - turns[0]
    signs = np.sign(dot(turns, turns[0]))[..., None]
    shares = np.linspace(0, 1, count + 1)[:, None, None]
    keys.rotations[:, swinging] = normalized(turns * signs - drift * shares)
    return keys


def _limited(spin: float) -> float:
    return min(max(spin, -MAX_SPRING_SPIN), MAX_SPRING_SPIN)
