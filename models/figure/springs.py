"""Spring bones, as VRM defines them (VRMC_springBone 1.0).

Each joint points at a tail. Each step moves the tail by inertia, stiffness and gravity, pushes it
out of colliders, and restores the bone's length. Tails are kept in world space, so they swing when
the model turns, unless their spring has a `center`. All joints of one depth are stepped together.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from models.figure.armature import Armature
from models.figure.pose import (
    NO_ROTATION,
    Pose,
    Triple,
    multiplied,
    rotation_matrices,
    shortest_arc,
)
from models.geometry.arrays import TINY, Floats, Ints, dot, length, normalized, transformed

STEPS_PER_SECOND = 60  # VRM's drag applies once per step, and avatars are tuned at this rate.
SETTLING_SECONDS = 3.0
FIRST_FRAME_SECONDS = 0.15  # In a window, springs settle only this long, so that it opens quickly.
LONGEST_FRAME = 0.25  # Seconds. A longer gap is skipped, or a slow frame would cause another.
COLLISION_PASSES = 2
TOUCHING = 1e-5  # Metres into a collider that need no push.
_IDENTITY = np.eye(4)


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
    windage: float = 0.05  # The force of a full gust. VRM has no wind, so the default is gentle.
    center: int | None = None  # A joint whose own motion does not swing this spring.


@dataclass(frozen=True)
class SpringRig:
    """All of a figure's springs."""

    chains: Mapping[str, Sequence[SpringJoint]] = field(default_factory=dict)
    colliders: Sequence[Collider] = ()
    groups: Mapping[str, Sequence[int]] = field(default_factory=dict)  # Named sets of colliders.

    @property
    def joints(self) -> list[SpringJoint]:
        return [joint for chain in self.chains.values() for joint in chain]


class Springs:
    def __init__(
        self, armature: Armature, joints: Sequence[SpringJoint], colliders: Sequence[Collider]
    ) -> None:
        self._armature = armature
        depths = _depths(armature, np.array([each.joint for each in joints], int))
        self._order = np.argsort(depths, kind="stable")
        joints = [joints[place] for place in self._order]
        self._joints = np.array([each.joint for each in joints], int)
        spring_above = armature.nearest_above(self._joints)
        parents = spring_above[self._joints]
        self._axes = normalized(np.array([each.tail for each in joints], float).reshape(-1, 3))
        self._gravity = np.array([each.gravity for each in joints], float).reshape(-1, 3)
        starts = [0, *np.cumsum(np.bincount(depths))]
        spans = map(slice, starts[:-1], starts[1:])
        self._levels = [_Level(span, parents[span], joints[span], colliders) for span in spans]

        self._carriers = np.array([each.joint for each in colliders], int)
        spring_above[self._joints] = np.arange(len(joints))  # A joint's own bend moves it too.
        self._carriers_springs = spring_above[self._carriers]
        shapes = [_segment(each.offset, each.tail or each.offset) for each in colliders]
        self._collider_segments = np.array(shapes).reshape(-1, 2, 4)

        self._centers = sorted({each.center for each in joints if each.center is not None})
        places = {center: place for place, center in enumerate(self._centers)}
        self._center_places = np.array(
            [-1 if each.center is None else places[each.center] for each in joints], int
        )
        self.reset()

    def reset(self) -> None:
        """The next step starts from rest, wherever the model then is."""
        self.bends: Floats = np.tile(NO_ROTATION, (len(self._joints), 1))
        # The world-space motion that the bends so far give each joint. The last row is for -1.
        self._moved = np.tile(np.eye(4), (len(self._joints) + 1, 1, 1))
        for level in self._levels:
            level.tails = None
        self._last_centers: Floats | None = None

    def step(self, pose: Pose, placement: Floats, wind: ArrayLike = 0.0) -> None:
        """`placement` takes the model into the world; VRM's lengths and forces scale with it.

        `wind` is a force like gravity: one for all joints, or a row for each.
        """
        matrices, moved = self._armature.matrices(pose) @ placement, self._moved
        scale = float(length(placement[0, :3]))
        if self._centers:
            self._follow_centers(matrices[self._centers])
        # A collider on a spring is where the last step's bends put it.
        carriers = matrices.take(self._carriers, 0) @ moved.take(self._carriers_springs, 0)
        starts, spans = (self._collider_segments @ carriers)[..., :3].swapaxes(0, 1)
        capsules = np.array([starts, spans, spans / (dot(spans, spans) + TINY)[:, None]])
        blowing = np.asarray(wind)
        forces = self._gravity + (blowing.take(self._order, 0) if blowing.ndim == 2 else blowing)

        frames, directions = matrices.take(self._joints, 0), np.empty_like(self._axes)
        for level in self._levels:
            span, inherited = level.span, moved.take(level.parents, 0)
            frames[span] = frames[span] @ inherited
            heads, bones = (level.segments @ frames[span])[..., :3].swapaxes(0, 1)
            lengths = length(bones)[:, None]
            resting = bones / (lengths + TINY)
            directions[span] = level.step(heads, resting, lengths, forces[span], capsules, scale)
            moved[span] = inherited @ _swing(heads, resting, directions[span])
        self.bends = shortest_arc(self._axes, normalized(np.matvec(frames[:, :3, :3], directions)))

    def bent(self, pose: Pose, bends: Floats) -> Pose:
        rotations = pose.rotations.copy()
        rotations[self._joints] = multiplied(rotations[self._joints], bends)
        return pose._replace(rotations=rotations)

    def _follow_centers(self, centers: Floats) -> None:
        """Move each tail as its center has moved since the last step."""
        before, self._last_centers = self._last_centers, centers
        if before is not None:
            motions = np.linalg.inv(before + _IDENTITY * TINY) @ centers  # One may have no size.
            motions = np.concatenate([motions, _IDENTITY[None]])[self._center_places]
            for level in self._levels:
                level.carry(motions[level.span])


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
        """The pose after `lead` seconds at `spin` radians a second. Resets the springs first."""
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
        """Step up to the frame's time. It shows a blend of the last two steps."""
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
    """How many steps fall at or before a time, allowing for rounding."""
    return ceil(seconds * STEPS_PER_SECOND + 1e-6) - 1


def _depths(armature: Armature, joints: Ints) -> Ints:
    """How many of these joints are above each of them."""
    parents = above = armature.nearest_above(joints)[joints]
    depths = np.zeros(len(joints), int)
    while (has_more := above >= 0).any():
        depths += has_more
        above = np.where(has_more, parents[above], -1)
    return depths


def _segment(start: Triple, end: Triple) -> Floats:
    """Its start as a point and its length as a vector, each with four numbers."""
    return np.array([(*start, 1), (*np.subtract(end, start), 0)])


def _swing(pivots: Floats, start: Floats, end: Floats) -> Floats:
    """Matrices of the least turn about each pivot from one unit vector to another."""
    halfway = start + end
    mirror = halfway / (dot(halfway, start) + 1e-9)[:, None]
    change = (2 * start)[:, :, None] * end[:, None] - mirror[:, :, None] * halfway[:, None]
    turns = np.zeros((len(pivots), 4, 4))
    turns[:, :3, :3], turns[:, 3, :3] = change, -np.vecmat(pivots, change)
    return turns + _IDENTITY


class _Level:
    """The joints that have the same number of spring joints above them."""

    def __init__(
        self, span: slice, parents: Ints, own: Sequence[SpringJoint], colliders: Sequence[Collider]
    ) -> None:
        self.span, self.parents = span, parents
        self.segments = np.array([_segment((0, 0, 0), each.tail) for each in own])
        self.tails: tuple[Floats, Floats] | None = None  # One step ago, and now.
        self._stiffness = np.array([[each.stiffness] for each in own])
        self._inertia = np.array([[1 - each.drag] for each in own])
        # A row of colliders for each joint, padded with ones that nothing can touch.
        shape = len(own), max(len(each.colliders) for each in own)
        self._colliders, self._clearances = np.zeros(shape, int), np.full(shape, -1.0)
        for row, each in enumerate(own):
            for column, index in enumerate(each.colliders):
                self._colliders[row, column] = index
                self._clearances[row, column] = colliders[index].radius + each.radius
        self._rows = np.arange(len(own))

    def carry(self, motions: Floats) -> None:
        if self.tails:
            self.tails = transformed(self.tails[0], motions), transformed(self.tails[1], motions)

    def step(
        self,
        heads: Floats,
        resting: Floats,
        lengths: Floats,
        forces: Floats,
        capsules: Floats,
        scale: float,
    ) -> Floats:
        """The direction of each bone."""
        before, now = self.tails or (heads + resting * lengths,) * 2
        pull = (resting * self._stiffness + forces) * (scale / STEPS_PER_SECOND)
        directions = normalized(now + (now - before) * self._inertia + pull - heads)
        tails = heads + directions * lengths
        starts, spans, per_span = capsules.take(self._colliders, 1)
        for _ in range(COLLISION_PASSES if self._colliders.size else 0):
            # Each tail leaves the collider that it is deepest in.
            offsets = tails[:, None] - starts
            along = np.minimum(np.maximum(dot(offsets, per_span), 0), 1)
            away = offsets - spans * along[..., None]
            distances = length(away)
            depths = self._clearances * scale - distances
            if depths.max() <= TOUCHING * scale:
                break
            deepest = self._rows, depths.argmax(axis=1)
            shares = np.maximum(depths[deepest], 0) / (distances[deepest] + TINY)
            directions = normalized(tails + away[deepest] * shares[:, None] - heads)
            tails = heads + directions * lengths
        self.tails = now, tails
        return directions
