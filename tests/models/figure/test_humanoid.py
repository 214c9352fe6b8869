"""Finding a humanoid's bones, and turning it to the camera."""

from dataclasses import replace

import numpy as np
import pytest

from models.figure.armature import Armature
from models.figure.bone_search import find_bones
from models.figure.humanoid import with_humanoid
from models.figure.pose import Pose
from tests.models.figure.people import RIGS, person, places, turn

RENAMINGS = (str, str.upper, str.lower, "mixamorig7:{}".format, "Hero Rig|{}_Armature".format)


@pytest.mark.parametrize("rig", RIGS)
def test_the_usual_names_are_understood_with_any_prefix_and_case(rig):
    for rename in RENAMINGS:
        figure, bones = person(rig, rename=rename)
        found = with_humanoid(figure).humanoid
        assert {bone: found.get(bone) for bone in bones} == bones
        assert len(set(found.values())) == len(found)


def test_of_five_spine_joints_the_ends_and_the_middle_are_taken():
    figure = with_humanoid(person("Unreal")[0])
    names = [figure.armature.names[figure.humanoid[b]] for b in ("spine", "upperChest", "neck")]
    assert names == ["spine_01", "spine_05", "neck_01"]


def with_joints(figure, names, parents):
    old, count = figure.armature, len(names)
    extra = np.zeros((count, 3)), np.tile((0, 0, 0, 1), (count, 1)), np.ones((count, 3)), []
    rest = Pose(*map(np.concatenate, zip(old.rest, extra, strict=True)))
    return replace(figure, armature=Armature([*old.names, *names], [*old.parents, *parents], rest))


def test_controls_twist_joints_and_ends_are_not_taken_for_bones():
    figure, bones = person("Unreal")
    extras = {
        "ik_foot_l": 0,
        "ik_hand_l": 0,
        "lowerarm_twist_01_l": bones["leftLowerArm"],
        "thigh_twist_01_r": bones["rightUpperLeg"],
        "HeadTop_End": bones["head"],
    }
    assert find_bones(with_joints(figure, extras, extras.values())) == find_bones(figure)


def test_a_long_chain_of_bones_with_long_names_changes_nothing():
    figure, count = person("Mixamo")[0], 2000
    first = len(figure.armature.names)
    names = ["aA" * 5000 + "LeftLeg"] * count
    crowded = with_joints(figure, names, [0, *range(first, first + count - 1)])
    assert find_bones(crowded) == find_bones(figure)


@pytest.mark.parametrize("saved", [(2, 180), (2, 90), (2, -37), (0, 90), (1, 180)], ids=str)
def test_a_humanoid_faces_the_camera_whichever_way_it_was_saved(saved):
    usual, turned = (with_humanoid(person("Mixamo", saved=s)[0]) for s in (None, turn(*saved)))
    expected = places(usual, usual.armature.rest)
    assert expected["leftToes"] == pytest.approx((0.09, -0.13, 0.02))
    for bone, place in places(turned, turned.armature.rest).items():
        assert place == pytest.approx(expected[bone], abs=1e-6)


def test_a_map_that_the_file_gave_is_kept():
    figure, bones = person("Godot", rename=lambda name: "joint")
    assert not with_humanoid(figure).humanoid
    assert with_humanoid(replace(figure, humanoid=bones)).humanoid == bones


def test_an_animal_with_a_persons_names_for_its_bones_is_left_alone():
    figure, _ = person("Mixamo")
    rest, spine = figure.armature.rest, figure.armature.index["Spine"]
    hips = figure.matrices(rest)[figure.armature.index["Hips"], :3, :3]
    rest.translations[spine] = np.array([0, -0.8, -0.3]) @ hips.T
    assert with_humanoid(figure) is figure
