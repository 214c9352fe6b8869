"""What a walk and a run share. He stays on the spot, as if the ground moved back under him.

Time here is the phase of the cycle: the left heel lands at 0, and the right at 0.5. A foot on the
ground rolls along it, and the leg follows by IK. A foot in the air follows the leg's angles.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import acos, atan2, cos, degrees, radians, sin, sqrt, tau
from typing import NamedTuple

from models.aoi_ren.rig import ANKLE, SIDES, SKELETON
from models.aoi_ren.stance import ARMS, LEGS, Footing, planted
from models.figure.curve import Curve
from models.figure.skeleton import Move, Moves, placement, turned
from models.geometry.patch import Vec3
from models.geometry.shapes import BACK, UP, at

THIGH, SHIN = LEGS["left"].lengths
# The edges that a sandal pivots on, measured from the ground under the ankle.
HEEL, BALL, NOSE = Vec3(0, 0.035, 0), Vec3(0, -0.131, 0), Vec3(0, -0.177, 0.036)
NOSE_DOWN = degrees(atan2(NOSE.z, BALL.y - NOSE.y))  # The pitch at which the nose touches.
BLADE_TUCKED_IN = Move(hpr=(4, 0, 0), shift=(-0.002, 0, 0))  # His elbow swings past its end.
ROOM_FOR_THE_BLADE = 5  # Degrees further out that he carries his left arm.
MOMENT = 0.01  # A small step of phase, for matching speeds as a foot lifts or lands.


class Wave(NamedTuple):
    size: float
    peak: float  # The phase at which it is greatest.
    mean: float = 0.0
    per_cycle: int = 1  # 2 for what happens at every step.

    def __call__(self, phase: float) -> float:
        return self.mean + self.size * cos(tau * self.per_cycle * (phase - self.peak))


class Turn(NamedTuple):
    """Degrees, relative to the stage and not to the joint's parent."""

    heading: Wave
    pitch: Wave
    roll: Wave


class Arm(NamedTuple):
    """Degrees, for the left arm. The right does the same half a cycle later."""

    swing: Wave  # Forwards.
    spread: Wave  # Out from his side.
    turn_in: Wave  # Of the forearm, across his body.
    bend: Wave
    wrist: Wave  # Towards the thumb.
    shrug: Wave  # Of the shoulder, forwards.


class Stride(NamedTuple):
    """The left leg's cycle. Curves are given by their keys."""

    toe_off: float  # The phase at which the foot leaves the ground.
    ahead: float  # Metres in front of him that it lands.
    track: float  # Metres from his centre line.
    toes_out: float
    pitch: Mapping[float, float]  # Degrees that the toes point down, from 0 to 1.
    swing: Mapping[float, tuple[float, float, float]]  # In the air: thigh forwards, knee, track.


@dataclass(frozen=True)
class Gait:
    seconds: float
    speed: float
    sway: Wave  # Of the hips, in metres to his left.
    surge: Wave  # Forwards.
    bob: Wave  # Upwards.
    hips: Turn
    chest: Turn
    head: Turn
    arm: Arm
    stride: Stride
    coat_tail: Wave  # Degrees that the left tail of his coat is thrown back, clear of the heel.

    def moves(self, seconds: float) -> Moves:
        phase = seconds / self.seconds
        moves = self._trunk(phase) | {"short_blade": BLADE_TUCKED_IN}
        for side, sign in SIDES:
            own = (phase + 0.5 * (side == "right")) % 1
            x, y, heading, lift, pitch = self._footing(own)
            footing = Footing(x * sign, y, heading * sign, lift, pitch)
            moves |= planted(side, sign, moves["hips"], footing)
            moves |= self._arm(moves, side, sign, own)
            moves[f"skirt_back_1_{side}"] = Move(hpr=(0, self.coat_tail(own), 0))
        return moves

    def _trunk(self, phase: float) -> Moves:
        hips, chest, head = (
            Vec3(*(wave(phase) for wave in turn)) for turn in (self.hips, self.chest, self.head)
        )
        shift = self.sway(phase), -self.surge(phase), self.bob(phase)
        # The spine and chest each make half of the twist above the hips. So do the neck and head.
        waist, neck = (chest - hips) / 2, (head - chest) / 2
        turns = {"hips": hips, "spine": waist, "chest": waist, "neck": neck, "head": neck}
        moves = {joint: Move((turn.x, turn.y, turn.z)) for joint, turn in turns.items()}
        return moves | {"hips": moves["hips"]._replace(shift=shift)}

    def _arm(self, trunk: Moves, side: str, sign: int, phase: float) -> Moves:
        swing, spread, turn_in, bend, wrist, shrug = (wave(phase) for wave in self.arm)
        moves = {f"clavicle_{side}": Move(hpr=(-sign * shrug, 0, sign * 2))}
        limb, spread = ARMS[side], spread + ROOM_FOR_THE_BLADE * (side == "left")
        shoulder = placement(SKELETON, trunk | moves, limb.joints[0]).get_row3(3)
        upper = turned(-sign * turn_in) * turned(0, -swing, -sign * spread)
        upper *= turned(self.chest.heading(phase) * sign)
        lower = turned(pitch=-bend) * upper
        upper_arm, forearm = limb.lengths
        end = shoulder - upper.xform_vec(UP * upper_arm) - lower.xform_vec(UP * forearm)
        moves |= limb.reaching(trunk | moves, at(end), upper.xform_vec(BACK - UP * 0.5))
        return moves | {limb.joints[2]: Move(hpr=(0, -wrist, 0))}

    def _footing(self, phase: float) -> Footing:
        """The left foot's."""
        pitch = self._pitch(phase)
        if phase <= self.stride.toe_off:
            ankle = self._rolling(phase)
        else:
            thigh, knee, track = (curve(phase) for curve in self._swing)
            ankle = _ankle(self._hip(phase), thigh, knee, track)
        return Footing(ankle.x, ankle.y, self.stride.toes_out, ankle.z - ANKLE.z, pitch)

    def _rolling(self, phase: float) -> Vec3:
        """Where the ankle is while the sandal is on the ground."""
        stride, pitch = self.stride, self._pitch(phase)
        if pitch < 0:
            ankle = _tipped(UP * ANKLE.z, HEEL, pitch)
        else:
            ankle = _tipped(UP * ANKLE.z, BALL, min(pitch, NOSE_DOWN))
            ankle = _tipped(ankle, _tipped(NOSE, BALL, NOSE_DOWN), max(pitch - NOSE_DOWN, 0))
        behind = self.speed * self.seconds * phase - stride.ahead
        return at((stride.track, behind, 0), heading=stride.toes_out).xform_point(ankle)

    def _hip(self, phase: float) -> Vec3:
        return placement(SKELETON, self._trunk(phase), "leg_left").get_row3(3)

    @cached_property
    def _pitch(self) -> Curve:
        keys = self.stride.pitch.items()
        return Curve({phase + lap: pitch for lap in (-1, 0, 1) for phase, pitch in keys})

    @cached_property
    def _swing(self) -> list[Curve]:
        """The leg's angles in the air. At both ends they match the foot on the ground."""
        keys, toe_off = dict(self.stride.swing), self.stride.toe_off
        for phase in (toe_off - MOMENT, toe_off, 1, 1 + MOMENT):
            keys[phase] = _leg_angles(self._hip(phase), self._rolling(phase % 1))
        return [Curve({phase: key[part] for phase, key in keys.items()}) for part in range(3)]


def _tipped(point: Vec3, edge: Vec3, pitch: float) -> Vec3:
    return edge + turned(pitch=pitch).xform_vec(point - edge)


def _ankle(hip: Vec3, thigh: float, knee: float, track: float) -> Vec3:
    reach = THIGH**2 + SHIN**2 + 2 * THIGH * SHIN * cos(radians(knee))
    from_the_side, forwards = sqrt(reach - (track - hip.x) ** 2), radians(thigh - knee / 2)
    return Vec3(track, hip.y - from_the_side * sin(forwards), hip.z - from_the_side * cos(forwards))


def _leg_angles(hip: Vec3, ankle: Vec3) -> tuple[float, float, float]:
    """The inverse of `_ankle`: thigh, knee and track."""
    line = ankle - hip
    knee = degrees(acos(min((line.length_squared() - THIGH**2 - SHIN**2) / (2 * THIGH * SHIN), 1)))
    return degrees(atan2(-line.y, -line.z)) + knee / 2, knee, ankle.x
