"""Spring bones, as VRM defines them (VRMC_springBone 1.0).

Each joint points at a tail. At every step the tail coasts, is pulled back towards where the pose
would put it, falls, is pushed out of colliders, and is held at its bone's length. Tails are kept in
world space, so turning the model throws them out. All joints of one depth are stepped together.
"""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.arrays import TINY, Floats, dot, length, normalized, rotated, transformed
from models.rigging.armature import Armature
from models.rigging.pose import NO_ROTATION, Pose, multiplied, rotation_matrices, shortest_arc

Triple = tuple[float, float, float]

STEPS_PER_SECOND = 60  # VRM's drag is a share for each step, and avatars are tuned at this rate.
SETTLING_SECONDS = 3.0
FIRST_FRAME_SECONDS = 0.25  # A live figure settles only this long, so as not to delay its window.
LONGEST_FRAME = 0.25  # Seconds. More is not made up for, or a slow frame would cause another.
COLLISION_PASSES = 2


class Collider(NamedTuple):
    """A sphere in a joint's space, or with a `tail`, a capsule."""

    joint: int
    offset: Triple
    radius: float
    tail: Triple | None = None


class SpringJoint(NamedTuple):
    joint: int
    tail: Triple  # In the joint's own space.
    stiffness: float
    drag: float
    gravity: Triple  # Its direction times its power, in world space.
    radius: float
    colliders: Sequence[int] = ()


class Springs:
    def __init__(
        self, armature: Armature, joints: Sequence[SpringJoint], colliders: Sequence[Collider]
    ) -> None:
        self._armature = armature
        self._joints = np.array([each.joint for each in joints], int)
        self._carriers = np.array([each.joint for each in colliders], int)
        ends = [(each.offset, each.tail or each.offset) for each in colliders]
        self._collider_ends = np.array(ends, float).reshape(-1, 2, 3)
        # For each joint, the places in `joints` of those above it, the nearest first.
        places = {each.joint: place for place, each in enumerate(joints)}
        above = [[places[j] for j in armature.ancestors(j) if j in places] for j in self._joints]
        self._parents = np.array([chain[0] if chain else -1 for chain in above], int)
        depths = np.array([len(chain) for chain in above], int)
        self._levels = [
            _Level(np.flatnonzero(depths == depth).tolist(), joints, colliders)
            for depth in range(depths.max(initial=-1) + 1)
        ]
        self.reset()

    def reset(self) -> None:
        """The next step starts from rest, wherever the model then is."""
        self.bends: Floats = np.tile(NO_ROTATION, (len(self._joints), 1))
        for level in self._levels:
            level.tails = None

    def step(self, pose: Pose, placement: Floats, wind: ArrayLike = 0.0) -> None:
        """`placement` takes the model into the world; VRM's lengths and forces scale with it.

        `wind` is a force like gravity: one for all joints, or a row for each.
        """
        matrices = self._armature.matrices(pose) @ placement
        scale = float(length(placement[0, :3]))
        ends = transformed(self._collider_ends, matrices.take(self._carriers, 0)[:, None])
        starts, spans = ends[:, 0], ends[:, 1] - ends[:, 0]
        capsules = _Capsules(starts, spans, spans / (dot(spans, spans) + TINY)[:, None])
        winds = np.broadcast_to(wind, (len(self._joints), 3))

        posed = matrices.take(self._joints, 0)
        # How the bends down to each joint have moved it in the world. The last is for "no parent".
        moved = np.tile(np.eye(4), (len(self._joints) + 1, 1, 1))
        directions = np.empty((len(self._joints), 3))
        axes = np.empty_like(directions)
        for level in self._levels:
            places = level.places
            inherited = moved.take(self._parents.take(places), 0)
            frames = posed.take(places, 0) @ inherited
            heads, bones = frames[:, 3, :3], rotated(level.offsets, frames)
            lengths = length(bones)[:, None]
            resting = bones / (lengths + TINY)
            swung = level.step(heads, resting, lengths, winds.take(places, 0), capsules, scale)

            turns = rotation_matrices(shortest_arc(resting, swung))
            turns[:, 3, :3] = heads - rotated(heads, turns)
            moved[places] = inherited @ turns
            directions[places], axes[places] = np.matvec(frames[:, :3, :3], swung), level.offsets
        self.bends = shortest_arc(normalized(axes), normalized(directions))

    def bent(self, pose: Pose, bends: Floats) -> Pose:
        rotations = pose.rotations.copy()
        rotations[self._joints] = multiplied(rotations[self._joints], bends)
        return pose._replace(rotations=rotations)


class Simulation:
    """Steps springs at a fixed rate, whatever the frame rate, for a model on a turntable."""

    def __init__(
        self,
        springs: Springs,
        pose_at: Callable[[float], Pose],
        placement_at: Callable[[float], Floats],
        wind_at: Callable[[float], ArrayLike] = lambda seconds: 0.0,
    ) -> None:
        """`placement_at` takes a yaw, and the other two a time."""
        self._springs, self._pose_at = springs, pose_at
        self._placement_at, self._wind_at = placement_at, wind_at
        self._last: tuple[float, float] | None = None  # The last frame's time and yaw.
        self._steps = 0
        self._earlier_bends = springs.bends

    def settle(
        self, seconds: float, yaw: float, spin: float = 0.0, lead: float = SETTLING_SECONDS
    ) -> Pose:
        """The pose after `lead` seconds at `spin` radians a second. No earlier call bears on it."""
        self._springs.reset()
        self._steps = steps_until(seconds - lead)
        self._last = seconds - lead, yaw - spin * lead
        return self._run(seconds, yaw, *self._last)

    def advance(self, seconds: float, yaw: float) -> Pose:
        """The pose for the next frame."""
        if self._last is None or seconds < self._last[0]:
            return self.settle(seconds, yaw, lead=FIRST_FRAME_SECONDS)
        self._steps = max(self._steps, steps_until(seconds - LONGEST_FRAME))
        return self._run(seconds, yaw, max(self._last[0], seconds - LONGEST_FRAME), self._last[1])

    def _run(self, seconds: float, yaw: float, since: float, yaw_then: float) -> Pose:
        """Step up to the frame's time. The frame shows the bends of one step ago, interpolated."""
        while self._steps < steps_until(seconds):
            self._steps += 1
            now = self._steps / STEPS_PER_SECOND
            turned = yaw_then + (yaw - yaw_then) * (now - since) / max(seconds - since, TINY)
            self._earlier_bends = self._springs.bends
            self._springs.step(self._pose_at(now), self._placement_at(turned), self._wind_at(now))
        self._last = seconds, yaw
        share = seconds * STEPS_PER_SECOND - self._steps
        bends = self._earlier_bends + (self._springs.bends - self._earlier_bends) * share
        return self._springs.bent(self._pose_at(seconds), normalized(bends))


def turned_about_z(yaw: float) -> Floats:
    """The placement of a Z-up model on a turntable."""
    return rotation_matrices(np.array([0, 0, np.sin(yaw / 2), np.cos(yaw / 2)]))


def steps_until(seconds: float) -> int:
    """How many steps fall at or before a time, forgiving its rounding."""
    return ceil(seconds * STEPS_PER_SECOND + 1e-6) - 1


class _Capsules(NamedTuple):
    """In world space. A sphere is one of no length."""

    starts: Floats
    spans: Floats
    inverse_spans: Floats  # Its dot product with an offset is the share of the span that it covers.


class _Level:
    """The joints that have the same number of spring joints above them."""

    def __init__(
        self, places: list[int], joints: Sequence[SpringJoint], colliders: Sequence[Collider]
    ) -> None:
        own = [joints[place] for place in places]
        self.places = np.array(places)
        self.offsets = np.array([each.tail for each in own], float)
        self.tails: tuple[Floats, Floats] | None = None  # One step ago, and now.
        self._stiffness = np.array([[each.stiffness] for each in own])
        self._coasting = np.array([[1 - each.drag] for each in own])
        self._gravity = np.array([each.gravity for each in own], float)
        # A row of colliders for each joint, padded with ones that nothing can touch.
        shape = len(own), max(len(each.colliders) for each in own)
        self._colliders, self._clearances = np.zeros(shape, int), np.full(shape, -1.0)
        for row, each in enumerate(own):
            for column, index in enumerate(each.colliders):
                self._colliders[row, column] = index
                self._clearances[row, column] = colliders[index].radius + each.radius
        self._rows = np.arange(len(own))

    def step(
        self,
        heads: Floats,
        resting: Floats,
        lengths: Floats,
        wind: Floats,
        capsules: _Capsules,
        scale: float,
    ) -> Floats:
        """The direction of each bone."""
        before, now = self.tails or (heads + resting * lengths,) * 2
        force = resting * self._stiffness + self._gravity + wind
        free = now + (now - before) * self._coasting + force * (scale / STEPS_PER_SECOND)
        directions = normalized(free - heads)
        tails = heads + directions * lengths
        for _ in range(COLLISION_PASSES if self._colliders.size else 0):
            push = self._push(tails, capsules, scale)
            if push is None:
                break
            directions = normalized(tails + push - heads)
            tails = heads + directions * lengths
        self.tails = now, tails
        return directions

    def _push(self, tails: Floats, capsules: _Capsules, scale: float) -> Floats | None:
        """What takes each tail out of the collider that it is deepest in. None if all are clear."""
        starts, spans, inverse_spans = (part.take(self._colliders, 0) for part in capsules)
        offsets = tails[:, None] - starts
        along = np.minimum(np.maximum(dot(offsets, inverse_spans), 0), 1)
        away = offsets - spans * along[..., None]
        depths = self._clearances * scale - length(away)
        deepest = self._rows, depths.argmax(axis=1)
        depth = np.maximum(depths[deepest], 0)
        return normalized(away[deepest]) * depth[:, None] if depth.any() else None
