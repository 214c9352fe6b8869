"""Roll, aim and rotation constraints, against turns worked out by hand."""

import math

import numpy as np
import pytest

from models.figure.armature import NO_PARENT, Armature
from models.figure.constraints import Constraint, constrained, in_order
from models.figure.pose import NO_ROTATION, Pose, multiplied

X, Y, Z = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)
ROOT, SOURCE, FOLLOWER, TIP = range(4)


def about(axis, degrees):
    half = math.radians(degrees) / 2
    return np.array([*np.multiply(axis, math.sin(half)), math.cos(half)])


def armature(source=NO_ROTATION, follower=NO_ROTATION):
    places = np.array([(0, 0, 0), (0, 2, 0), (0, 0, 0), (1, 0, 0)], float)
    rotations = np.array([NO_ROTATION, source, follower, NO_ROTATION])
    rest = Pose(places, rotations, np.ones((4, 3)), np.zeros(0))
    return Armature(list("abcd"), [NO_PARENT, ROOT, ROOT, SOURCE], rest)


def followed(rig, kind, axis, weight, source_turn):
    """The follower's rotation, once the source has turned in its own space."""
    pose = rig.rest.copy()
    pose.rotations[SOURCE] = multiplied(pose.rotations[SOURCE], source_turn)
    result = constrained(rig, [Constraint(kind, FOLLOWER, SOURCE, axis, weight)], pose)
    assert (pose.rotations[FOLLOWER] == rig.rest.rotations[FOLLOWER]).all()
    return pytest.approx(result.rotations[FOLLOWER], abs=1e-5)


@pytest.mark.parametrize("sign", [1, -1])
def test_rotation_copies_a_share_of_the_turn_from_rest(sign):
    rig = armature(source=about(Y, 50), follower=about(Z, 90))
    expected = multiplied(about(Z, 90), about(X, 20))
    assert followed(rig, "rotation", X, 0.25, sign * about(X, 80)) == expected


def test_roll_takes_the_twist_and_not_the_bend():
    bent_and_twisted = multiplied(about(Z, 70), about(X, 60))
    assert followed(armature(), "roll", X, 0.5, bent_and_twisted) == about(X, 30)


def test_roll_is_about_the_followers_own_axis():
    rig = armature(follower=about(Z, 90))  # Its X is the source's Y.
    assert followed(rig, "roll", X, 1, about(Y, 40)) == multiplied(about(Z, 90), about(X, 40))


@pytest.mark.parametrize(("weight", "degrees"), [(1, 90), (0.5, 60)])
def test_aim_points_an_axis_at_the_source(weight, degrees):
    rig = armature(follower=about(Z, 30))
    assert followed(rig, "aim", X, weight, about(Z, 0)) == about(Z, degrees)


def test_an_aim_waits_for_what_moves_its_target():
    aim, turn = Constraint("aim", FOLLOWER, TIP, X, 1), Constraint("rotation", SOURCE, ROOT, X, 1)
    assert in_order(armature(), [aim, turn]) == [turn, aim]
