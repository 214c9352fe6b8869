import numpy as np
import pytest
from panda3d.core import LMatrix4f, LQuaternionf, TransformState

from models.figure.armature import Armature
from models.figure.pose import NO_ROTATION, Pose, multiplied, rotation_matrices
from models.figure.springs import Collider, Simulation, SpringJoint, Springs, turned_about_z
from models.geometry.arrays import normalized


def random_pose(count, seed=1):
    chance = np.random.default_rng(seed)
    turns = normalized(chance.normal(size=(count, 4)))
    return Pose(
        chance.normal(size=(count, 3)), turns, chance.uniform(0.5, 2, (count, 3)), np.ones(1)
    )


def engine_matrix(pose, joint):
    x, y, z, w = pose.rotations[joint]
    place, scale = tuple(pose.translations[joint]), tuple(pose.scales[joint])
    return TransformState.make_pos_quat_scale(place, LQuaternionf(w, x, y, z), scale).get_mat()


def test_joint_matrices_are_the_engines_in_any_order_of_joints():
    parents, pose = [3, 0, -1, 2, 1, 4, -1], random_pose(7)
    armature = Armature(list("abcdefg"), parents, pose)
    for joint, matrix in enumerate(armature.matrices(pose)):
        expected = LMatrix4f(engine_matrix(pose, joint))
        for ancestor in armature.ancestors(joint):
            expected *= engine_matrix(pose, ancestor)
        assert matrix == pytest.approx(np.array(expected), abs=1e-4)


def test_the_nearest_marked_ancestor_is_found_at_any_distance():
    armature = Armature(list("abcdefghij"), range(-1, 9), random_pose(10))
    assert armature.nearest_above(np.array([8, 1])).tolist() == [-1, -1, *[1] * 7, 0]


def test_a_joint_cannot_be_its_own_ancestor():
    with pytest.raises(ValueError, match="own ancestor"):
        Armature(list("abc"), [1, 2, 0], random_pose(3))


def test_a_product_of_quaternions_turns_by_the_inner_one_first():
    outer, inner = random_pose(5).rotations, random_pose(5, seed=2).rotations
    expected = rotation_matrices(inner) @ rotation_matrices(outer)
    assert rotation_matrices(multiplied(outer, inner)) == pytest.approx(expected)


def rope(colliders=(), gravity=(0, 0, -1), wind_at=lambda seconds: 0.0, center=None):
    """Three links, held out along X from the end of an arm."""
    places = np.array([[0, 0, 0], [0.2, 0, 0], *[[0.2, 0, 0]] * 3], float)
    rest = Pose(places, np.tile(NO_ROTATION, (5, 1)), np.ones((5, 3)), np.zeros(0))
    armature = Armature("rabct", [-1, 0, 1, 2, 3], rest)
    touches = range(len(colliders))
    joints = [SpringJoint(j, (0.2, 0, 0), 0.5, 0.3, gravity, 0.01, touches) for j in (3, 1, 2)]
    springs = Springs(armature, [each._replace(center=center) for each in joints], colliders)
    simulation = Simulation(springs, lambda seconds: rest, turned_about_z, wind_at)
    return simulation, lambda pose: armature.matrices(pose)[1:, 3, :3]


def test_a_spring_hangs_where_stiffness_and_gravity_balance_and_keeps_its_length():
    simulation, places = rope()
    links = np.diff(places(simulation.settle(0, 0)), axis=0)
    assert np.linalg.norm(links, axis=1) == pytest.approx(0.2)
    assert links[0] / 0.2 == pytest.approx(normalized(np.array([0.5, 0, -1])), abs=1e-3)
    assert links[1] / 0.2 == pytest.approx(normalized(links[0] * 2.5 + [0, 0, -1]), abs=1e-3)


@pytest.mark.parametrize("tail", [None, (0.25, 1, -0.3)], ids=["sphere", "capsule"])
def test_a_collider_keeps_tails_out(tail):
    start = (0.25, -1 if tail else 0, -0.3)
    simulation, places = rope([Collider(0, start, 0.2, tail)])
    gaps = np.linalg.norm(places(simulation.settle(0, 0)) - [0.25, 0, -0.3], axis=1)
    assert gaps.min() == pytest.approx(0.21, abs=0.005)


def test_a_turn_leaves_springs_behind_and_throws_them_out():
    simulation, places = rope()
    still, spun = (places(simulation.settle(0, 0, spin))[-1] for spin in (0, 6))
    assert spun[1] < -0.1 and spun[2] > still[2] + 0.05


def test_the_motion_of_its_center_does_not_swing_a_spring():
    simulation, places = rope(center=0)
    still, spun = (places(simulation.settle(0, 0, spin)) for spin in (0, 6))
    assert spun == pytest.approx(still, abs=1e-6)
    assert still[-1, 2] < -0.5  # Gravity still acts.


def test_springs_are_the_same_at_any_frame_rate_and_after_any_history():
    simulation, places = rope(wind_at=lambda seconds: (0, np.sin(3 * seconds), 0))
    ends = []
    for rate in (20, 60, 144):
        simulation.settle(0, 0)
        poses = [simulation.advance(frame / rate, 2 * frame / rate) for frame in range(rate + 1)]
        ends.append(places(poses[-1]))
    assert ends[0] == pytest.approx(ends[1], abs=1e-9)
    assert ends[2] == pytest.approx(ends[1], abs=1e-9)


def test_a_model_with_no_springs_keeps_its_pose():
    pose = random_pose(2)
    springs = Springs(Armature("ab", [-1, 0], pose), [], [])
    settled = Simulation(springs, lambda seconds: pose, turned_about_z).advance(1, 1)
    assert settled.rotations == pytest.approx(pose.rotations)
