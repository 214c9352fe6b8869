"""One humanoid's clip on another."""

from dataclasses import replace
from functools import cache
from itertools import permutations

import numpy as np
import pytest

from config.failure import Failure
from models.figure.armature import Armature
from models.figure.body import ENDS
from models.figure.clip import Clip
from models.figure.figure import Expression
from models.figure.humanoid import with_humanoid
from models.figure.retarget import retargeted
from models.geometry.arrays import normalized
from tests.models.figure.people import flailing, person, places, turn

CENTIMETRES = np.diag([100, 100, 100, 1])
CAST = {
    "Mixamo": {"saved": CENTIMETRES @ turn(2, 180)},
    "Unreal": {"droop": 45, "seed": 1},
    "Rigify": {"droop": 30, "seed": 2, "saved": turn(0, 90)},
    "KayKit": {"legs": 0.5, "seed": 3},
    "Quaternius": {"droop": 70, "seed": 4, "legs": 1.2},
}


@cache
def cast(rig):
    figure, bones = person(rig, **CAST[rig])
    return with_humanoid(figure), flailing(figure, bones)


def on_another(clip, source, target):
    return retargeted([clip], source, target)[0]


def lowest(figure, pose):
    matrices = figure.matrices(pose)
    feet = (mesh for mesh in figure.meshes if "Foot" in mesh.name)
    return min(mesh.posed(matrices, pose.morphs)[:, 2].min() for mesh in feet)


@pytest.mark.parametrize("pair", [*permutations(CAST, 2)], ids="-".join)
def test_each_limb_and_finger_points_where_the_sources_does(pair):
    (source, clip), (target, _) = map(cast, pair)
    borrowed = on_another(clip, source, target)
    for seconds in (0, 0.5, 1.3):
        old, new = places(source, clip.pose_at(seconds)), places(target, borrowed.pose_at(seconds))
        for bone, end in ENDS.items():
            if {bone, end} <= old.keys() & new.keys():
                ways = [normalized(each[end] - each[bone]) for each in (old, new)]
                assert ways[0] @ ways[1] > np.cos(np.radians(1)), bone


def test_a_limb_twists_and_a_head_turns_as_the_sources_does():
    source, clip = cast("Unreal")
    target = with_humanoid(person("Mixamo", droop=45, seed=9)[0])
    borrowed = on_another(clip, source, target)
    for bone in ("head", "leftUpperArm", "rightHand", "leftFoot"):
        turns = []
        for figure, each in ((source, clip), (target, borrowed)):
            before, after = (
                figure.matrices(each.pose_at(s))[figure.humanoid[bone]] for s in (0, 0.5)
            )
            turns.append(before[:3, :3].T @ after[:3, :3])
        assert turns[0] == pytest.approx(turns[1], abs=0.01)


def test_a_clip_on_its_own_skeleton_changes_nothing():
    source, clip = cast("Unreal")
    twin = with_humanoid(person("Unreal", rename=str.upper, **CAST["Unreal"])[0])
    for target in (source, twin):
        pose = on_another(clip, source, target).pose_at(0.5)
        assert lowest(source, clip.pose_at(0.5)) > 0
        assert target.matrices(pose) == pytest.approx(source.matrices(clip.pose_at(0.5)), abs=1e-4)


def shifted(figure, offset):
    """A clip in which all of the figure has moved by this much on the stage."""
    pose = figure.armature.rest.copy()
    parent = np.linalg.inv(pose.local_matrices()[0]) @ figure.matrices(pose)[0]
    pose.translations[0] += np.array(offset) @ np.linalg.inv(parent[:3, :3])
    return Clip.holding("Leap", pose)


def test_the_hips_travel_in_proportion_to_the_legs():
    (source, _), (target, _) = cast("Mixamo"), cast("KayKit")
    pose = on_another(shifted(source, (20, -100, 40)), source, target).pose_at(0)
    travel = places(target, pose)["hips"] - places(target, target.armature.rest)["hips"]
    assert travel == pytest.approx((0.1, -0.5, 0.2), abs=0.005)


@pytest.mark.parametrize("has_mesh", [True, False])
def test_feet_that_are_on_the_ground_stay_on_it_whatever_the_legs_are_like(has_mesh):
    (source, _), (target, _) = cast("Unreal"), cast("KayKit")
    crouch = flailing(source, {b: j for b, j in source.humanoid.items() if "Leg" in b}).pose_at(0.5)
    crouch.translations[0, 2] -= lowest(source, crouch) + 0.02 * (not has_mesh)
    source = source if has_mesh else replace(source, meshes=[])
    pose = on_another(Clip.holding("Crouch", crouch), source, target).pose_at(0)
    assert lowest(target, pose) == pytest.approx(0, abs=0.002 if has_mesh else 0.02)


def with_expressions(figure, count, **expressions):
    old = figure.armature
    armature = Armature(old.names, old.parents, old.rest._replace(morphs=np.zeros(count)))
    named = {name: Expression(weights) for name, weights in expressions.items()}
    return replace(figure, armature=armature, expressions=named)


def test_expressions_are_carried_by_name():
    source = with_expressions(cast("Unreal")[0], 2, sad={0: 1}, happy={1: 1})
    target = with_expressions(cast("KayKit")[0], 3, happy={0: 1, 2: 0.5}, angry={1: 1})
    clip = Clip.holding("Smile", source.armature.rest._replace(morphs=np.array([0.3, 0.8])))
    assert on_another(clip, source, target).pose_at(0).morphs == pytest.approx((0.8, 0, 0.4))


def test_a_figure_that_is_not_a_humanoid_is_refused_with_the_bones_that_it_lacks():
    whole, clip = cast("Unreal")
    lame = with_humanoid(person("Godot", rename=lambda name: name.replace("LeftFoot", "Paw"))[0])
    for pair in ((lame, whole), (whole, lame)):
        with pytest.raises(Failure, match=r"^Godot.glb is not a humanoid: .* for leftFoot\. "):
            on_another(clip, *pair)


@pytest.mark.parametrize("size", [0, np.inf])
def test_a_mapped_skeleton_with_no_measurable_size_is_refused(size):
    whole, clip = cast("Unreal")
    figure, bones = person("Godot", saved=np.diag([size, size, size, 1]))
    with pytest.raises(Failure, match="does not stand on two legs"):
        on_another(clip, with_humanoid(replace(figure, humanoid=bones)), whole)
