"""Inverse kinematics: the moves that put the end of an arm or a leg in a given place."""

from math import sqrt
from typing import NamedTuple

from panda3d.core import LMatrix4f

from models.figure.skeleton import Moves, Skeleton, placement, relative, swing
from models.geometry.patch import Vec3
from models.geometry.shapes import FRONT, UP, between


class Limb(NamedTuple):
    skeleton: Skeleton
    joints: tuple[str, str, str]  # Such as the hip, the knee and the ankle.
    pole: Vec3  # The direction in which the knee or elbow points, at rest.

    @property
    def lengths(self) -> tuple[float, float]:
        top, middle, end = (self.skeleton[joint].rest for joint in self.joints)
        return (middle - top).length(), (end - middle).length()

    def reaching(self, moves: Moves, goal: LMatrix4f, pole: Vec3) -> Moves:
        """The three joints' moves that put the last one at `goal`, in the figure's space.

        `moves` poses the rest of the body. The knee or elbow points towards `pole`.
        """
        rests = [self.skeleton[joint].rest for joint in self.joints]
        above = self.skeleton[str(self.skeleton[self.joints[0]].parent)]
        carrier = placement(self.skeleton, moves, above.name)
        top, end = carrier.xform_point(rests[0] - above.rest), goal.get_row3(3)

        # The middle joint is where both bones can reach.
        (upper, lower), reach = self.lengths, (end - top).length()
        down = (reach**2 + upper**2 - lower**2) / (2 * reach)
        line = between(top, end, pole)
        middle = line.xform_point(FRONT * sqrt(max(upper**2 - down**2, 0)) - UP * down)

        pole = line.xform_vec(FRONT)
        first = swing(between(rests[0], rests[1], self.pole), between(top, middle, pole))
        second = swing(between(rests[1], rests[2], self.pole), between(middle, end, pole))
        turns = relative(first, carrier), relative(second, first), relative(goal, second)
        return dict(zip(self.joints, turns, strict=True))
