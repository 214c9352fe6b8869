"""Skins, morphs and clips, against positions worked out from the specification."""

import math

import pytest

from tests.models.gltf_io import files
from tests.models.gltf_io.files import TRIANGLE, File, about_z, corners, near, skinned_triangle

STILL, RAISED = [(0, 0, 0)] * 3, [(0, 0, 0), (0, 0, 0), (0, 1, 0)]


def moved(x=0, y=0, z=0):
    return [(a + x, b + y, c + z) for a, b, c in TRIANGLE]


def unit(vector):
    return [part / math.hypot(*vector) for part in vector]


def first_normal(model, seconds=0):
    model.pose(seconds)
    x, y, z = files.drawn(model.pieces[0].node, model.root, "normal")[0]
    return unit((x, z, -y))


def one_joint(path, times, values, interpolation="LINEAR"):
    file = File()
    joint = file.node()
    skinned_triangle(file, joint)
    file.clip((joint, path, times, values), interpolation=interpolation)
    return file


def morphing(file, *changes, **node):
    targets = [{"POSITION": file.accessor(change)} for change in changes]
    return file.node(mesh=file.mesh(targets=targets), **node)


@pytest.mark.parametrize(
    ("interpolation", "values", "seconds", "x"),
    [
        ("LINEAR", [0, 8], 1.5, 2),
        ("LINEAR", [4, 8], 0.5, 4),  # Before the first key.
        ("STEP", [0, 8], 2.9, 0),
        ("STEP", [0, 8], 3.0, 8),
        # (in-tangent, value, out-tangent) twice. Halfway: 8/2 + 2 s * (6 - 2) / 8.
        ("CUBICSPLINE", [99, 0, 6, 2, 8, 99], 2.0, 5),
    ],
)
def test_interpolation(load, interpolation, values, seconds, x):
    file = one_joint("translation", [1, 3], [(value, 0, 0) for value in values], interpolation)
    model = load(file)
    assert model.clip_seconds == 3
    assert corners(model, seconds) == near(moved(x=x))


def test_rotation_is_at_an_even_speed_and_the_short_way_round(load):
    far_side = tuple(-part for part in about_z(120))
    model = load(one_joint("rotation", [0, 1], [about_z(0), far_side]))
    assert corners(model, 0.25)[1:2] == near([(math.cos(math.pi / 6), 0.5, 0)])


def test_quantized_rotations(load):
    file = one_joint("rotation", [0, 1], [about_z(0)] * 2)
    keys = [(0, 0, 0, 32767), (0, 0, 23170, 23170)]
    sampler = file.json["animations"][0]["samplers"][0]
    sampler["output"] = file.accessor(keys, files.SHORT, normalized=True)
    assert corners(load(file), 1)[1:2] == near([(0, 1, 0)])


def test_a_track_that_ends_early_holds_its_last_key(load):
    file = File()
    joint = file.node()
    skinned_triangle(file, joint)
    short = (joint, "translation", [0, 1], [(0, 0, 0), (3, 0, 0)])
    file.clip(short, (joint, "scale", [0, 5], [(1, 1, 1)] * 2))
    assert corners(load(file), 4) == near(moved(x=3))


def test_a_skin_follows_its_joints_and_bind_matrices_not_its_own_node(load):
    file = File()
    joint = file.node(file.node(translation=(0, 0, 4)), translation=(0, 1, 0), rotation=about_z(90))
    skinned_triangle(file, joint, translation=(50, 50, 50), scale=(-3, 3, 3))
    unbind = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1)
    file.json["skins"][0]["inverseBindMatrices"] = file.accessor([unbind])
    assert corners(load(file)) == near([(1, 1, 4), (1, 2, 4), (-1, 1, 4)])


@pytest.mark.parametrize(
    ("joint", "normal"),
    [
        ({"rotation": about_z(90)}, (-1, 1, 0)),
        ({"scale": (2, 1, 1)}, (1, 2, 0)),
        ({"scale": (-1, 1, 1)}, (-1, 1, 0)),
        ({"scale": (-3, -3, -3)}, (-1, -1, 0)),
    ],
)
def test_normals_follow_the_skin(load, joint, normal):
    file = File()
    skinned_triangle(file, file.node(**joint))
    attributes = file.json["meshes"][0]["primitives"][0]["attributes"]
    attributes["NORMAL"] = file.accessor([(0.7071, 0.7071, 0)] * 3)
    assert first_normal(load(file)) == pytest.approx(unit(normal), abs=1e-3)


def test_normals_follow_a_morph(load):
    file = File()
    target = {"POSITION": file.accessor(RAISED), "NORMAL": file.accessor([(2, 0, 0)] * 3)}
    node = file.node(mesh=file.mesh(NORMAL=[(0, 0, 1)] * 3, targets=[target]))
    file.clip((node, "weights", [0, 2], [0, 1]))
    assert first_normal(load(file), 1) == pytest.approx(unit((1, 0, 1)), abs=1e-3)


def test_many_skins_under_one_root_with_joints_of_one_name(load):
    file = File()
    root = file.node()
    joints = [file.node(root, name="bone") for _ in range(3)]
    for joint in joints:
        skinned_triangle(file, joint, parent=root)
    file.clip(*((j, "translation", [0, 1], [(0, 0, 0), (0, 0, j)]) for j in joints))
    assert corners(load(file), 1) == near(moved(z=1) + moved(z=2) + moved(z=3))


def test_eight_weights_to_a_vertex_out_of_three_hundred_joints(load):
    file = File()
    joints = [file.node(translation=(index, 0, 0)) for index in range(300)]
    mesh = file.mesh(
        JOINTS_0=[(0, 1, 2, 3)] * 3,
        JOINTS_1=[(296, 297, 298, 299)] * 3,
        WEIGHTS_0=file.accessor([(30,) * 4] * 3, files.UNSIGNED_BYTE, normalized=True),
        WEIGHTS_1=file.accessor([(30,) * 4] * 3, files.UNSIGNED_BYTE, normalized=True),
    )
    file.node(mesh=mesh, skin=file.add("skins", joints=joints))
    assert corners(load(file)) == near(moved(x=149.5), 1e-3)


def test_more_blends_than_sixteen_bits_can_number(load):
    count, file = 66_000, File()
    joints = [file.node(translation=(index, 0, 0)) for index in range(400)]
    pairs = [(n % 200, 200 + n // 200 % 200, 0, 0) for n in range(count)]
    weights = [(0.5, 0.5, 0, 0) if n < 40_000 else (0.25, 0.75, 0, 0) for n in range(count)]
    mesh = file.mesh([(0, 0, 0)] * count, JOINTS_0=pairs, WEIGHTS_0=weights, mode=0)
    file.node(mesh=mesh, skin=file.add("skins", joints=joints))
    first, second, _, _ = pairs[-1]
    assert corners(load(file))[-1:] == near([(0.25 * first + 0.75 * second, 0, 0)], 1e-2)


def test_a_prop_on_a_joint_moves_with_it_and_by_itself(load):
    file = File()
    joint = file.node()
    skinned_triangle(file, joint)
    prop = file.node(joint, mesh=file.mesh())
    file.clip(
        (joint, "translation", [0, 1], [(0, 0, 0), (2, 0, 0)]),
        (prop, "translation", [0, 1], [(0, 0, 0), (0, 0, 3)]),
    )
    assert corners(load(file), 1) == near(moved(x=2) + moved(x=2, z=3))


def test_a_part_may_be_hidden_by_scaling_it_to_nothing(load):
    file = one_joint("scale", [0, 1], [(1, 1, 1), (0, 0, 0)])
    file.node(0, mesh=file.mesh())
    model = load(file)
    assert corners(model, 1) == near([(0, 0, 0)] * 6, 0.01)
    assert not model.pieces[1].node.get_transform().is_singular()


def test_morph_targets_blend_and_need_no_default_weights(load):
    file = File()
    node = morphing(file, RAISED, [(4, 0, 0)] * 3, STILL)
    file.clip((node, "weights", [0, 2], [0, 0.5, 0, 1, 0.5, 1]))
    assert corners(load(file), 1) == near([(2, 0, 0), (3, 0, 0), (2, 2.5, 0)])


def test_a_nodes_weights_come_before_its_meshs(load):
    file = File()
    morphing(file, RAISED, weights=[0.25])
    file.json["meshes"][0]["weights"] = [1]
    file.node(mesh=0)
    assert corners(load(file))[2::3] == near([(0, 2.25, 0), (0, 3, 0)])


def test_a_vertex_is_morphed_and_then_skinned(load):
    file = File()
    joint = file.node(rotation=about_z(90), scale=(100, 100, 100))
    node = skinned_triangle(file, joint)
    file.json["meshes"][0]["primitives"][0]["targets"] = [{"POSITION": file.accessor(RAISED)}]
    file.clip((node, "weights", [0, 1], [0, 1]))
    assert corners(load(file), 1)[2:] == near([(-300, 0, 0)], 1e-2)


def test_with_no_idle_the_first_clip_that_moves_something_is_played(load):
    file = File()
    joint = file.node()
    node = skinned_triangle(file, joint)
    file.clip((node, "translation", [0, 9], [(0, 0, 0), (1, 1, 1)]))
    file.clip((joint, "translation", [0], [(7, 0, 0)]))
    file.clip((joint, "rotation", [0, 6], [(0, 0, 0.6, 0.8), (0, 0, -0.6, -0.8)]))
    file.clip((joint, "translation", [0, 5], [(7, 0, 0), (7.00001, 0, 0)]))
    file.clip((joint, "translation", [0, 2], [(0, 0, 0), (0, 4, 0)]))
    file.clip((joint, "translation", [0, 3], [(0, 0, 0), (0, 0, 4)]))
    model = load(file)
    assert (model.clip_seconds, model.notes) == (2, [])
    assert corners(model, 1) == near(moved(y=2))


def test_a_clip_that_moves_whole_nodes_plays(load):
    file = files.triangle()
    file.clip((0, "translation", [0, 1], [(5, 0, 0), (9, 0, 0)]))
    model = load(file)
    assert corners(model, 0.5) == near(moved(x=7))
    assert (model.clip_seconds, model.notes) == (1, [])
