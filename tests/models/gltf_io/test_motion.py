"""Skins, morphs and clips, against positions worked out from the specification."""

import math

import numpy as np
import pytest

from config.failure import Failure
from models.gltf_io.reader import read_clips
from tests.models.gltf_io import files
from tests.models.gltf_io.files import TRIANGLE, File, about_z, corners, near, skinned_triangle

STILL, RAISED = [(0, 0, 0)] * 3, [(0, 0, 0), (0, 0, 0), (0, 1, 0)]


def moved(x=0, y=0, z=0):
    return [(a + x, b + y, c + z) for a, b, c in TRIANGLE]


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
        ("LINEAR", [0, 8], 0.5, 2),
        ("STEP", [0, 8], 1.9, 0),
        ("STEP", [0, 8], 2.0, 8),
        # (in-tangent, value, out-tangent) twice. Halfway: 8/2 + 2 s * (6 - 2) / 8.
        ("CUBICSPLINE", [99, 0, 6, 2, 8, 99], 1.0, 5),
    ],
)
def test_interpolation(load, interpolation, values, seconds, x):
    file = one_joint("translation", [1, 3], [(value, 0, 0) for value in values], interpolation)
    model = load(file)
    assert model.default_clip.seconds == 2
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


def test_a_short_track_holds_its_first_and_last_keys(load):
    file = File()
    joint = file.node()
    skinned_triangle(file, joint)
    short = (joint, "translation", [1, 2], [(1, 0, 0), (3, 0, 0)])
    file.clip(short, (joint, "scale", [0, 5], [(1, 1, 1)] * 2))
    assert corners(load(file), 0) + corners(load(file), 4) == near(moved(x=1) + moved(x=3))


def test_a_skin_follows_its_joints_and_bind_matrices_not_its_own_node(load):
    file = File()
    joint = file.node(file.node(translation=(0, 0, 4)), translation=(0, 1, 0), rotation=about_z(90))
    skinned_triangle(file, joint, translation=(50, 50, 50), scale=(-3, 3, 3))
    unbind = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1)
    file.json["skins"][0]["inverseBindMatrices"] = file.accessor([unbind])
    assert corners(load(file)) == near([(1, 1, 4), (1, 2, 4), (-1, 1, 4)])


@pytest.mark.parametrize("used", [[0, 2, 3], [2, 3, 4, 5, 0, 1]])
def test_sparse_morphs_keep_only_the_vertices_that_change(load, used):
    file = File()

    def sparse(rows, values):
        indices = {"bufferView": file.view(bytes(rows)), "componentType": files.UNSIGNED_BYTE}
        data = {"count": len(rows), "indices": indices}
        data["values"] = {"bufferView": file.view(files.packed(values))}
        return file.add("accessors", componentType=files.FLOAT, type="VEC3", count=6, sparse=data)

    positions = sparse([1, 2, 4, 5], [(9, 0, 0), (1, 0, 0), (9, 0, 0), (9, 0, 0)])
    target = {"POSITION": positions, "NORMAL": sparse([3], [(0, 2, 0)])}
    file.node(mesh=file.mesh(TRIANGLE * 2, used, NORMAL=[(0, 0, 1)] * 6, targets=[{}, target]))
    (mesh,) = load(file).meshes
    ((index, morph),) = mesh.morphs.items()
    changed = dict(zip(np.sort(used)[morph.rows], np.hstack(morph[1:]).tolist(), strict=True))
    assert (index, changed.keys()) == (1, set(used) - {0})
    assert (changed[2], changed[3]) == ([1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 2, 0])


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
    figure = load(file)
    assert corners(figure) == near(moved(x=149.5), 1e-3)
    assert figure.meshes[0].skin.bones.tolist() == [0, 1, 2, 3, 296, 297, 298, 299]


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
    assert (model.default_clip.name, model.notes) == ("Clip 5", ())
    assert corners(model, 1) == near(moved(y=2))


def test_a_clip_that_moves_whole_nodes_plays(load):
    file = files.triangle()
    file.clip((0, "translation", [0, 1], [(5, 0, 0), (9, 0, 0)]))
    model = load(file)
    assert corners(model, 0.5) == near(moved(x=7))
    assert (model.default_clip.seconds, model.notes) == (1, ())


def clips_for(*clips):
    """Two triangles, and for each (name, node, seconds), a clip that moves one along x."""
    file = files.triangle()
    file.node(mesh=0)
    for name, node, seconds in clips:
        file.clip((node, "translation", [0, seconds], [(0, 0, 0), (seconds, 0, 0)]), name=name)
    return file


@pytest.mark.parametrize(
    ("clips", "name", "xs"),
    [
        ([("Left", 0, 1), ("Right", 1, 2)], "Left + Right", (1, 2)),
        ([("Idle", 0, 2), ("HaloAction", 1, 2)], "Idle + HaloAction", (2, 2)),
        ([("Die", 1, 2), ("Idle", 0, 2)], "Idle", (2, 0)),
        ([("Walk", 0, 2), ("Smile", 1, 2), ("Frown", 1, 2)], "Walk", (2, 0)),
    ],
)
def test_clips_for_different_nodes_play_together(load, clips, name, xs):
    figure = load(clips_for(*clips))
    assert (figure.default_clip.name, figure.default_clip.seconds) == (name, 2)
    assert corners(figure, 2) == near(moved(x=xs[0]) + moved(x=xs[1]))


def test_a_clip_that_holds_a_pose_is_the_default_if_none_moves(load):
    figure = load(one_joint("translation", [4], [(7, 0, 0)]))
    assert (figure.default_clip.seconds, corners(figure)) == (0, near(moved(x=7)))
    assert load(files.triangle()).default_clip is None


def test_a_long_wait_before_the_motion_is_skipped(load):
    file = files.triangle()
    still = (0, "scale", [0, 11], [(1, 1, 1)] * 2)
    file.clip(still, (0, "translation", [10, 11], [(0, 0, 0), (2, 0, 0)]))
    figure = load(file)
    assert (figure.default_clip.seconds, corners(figure, 0.5)) == (1, near(moved(x=1)))
    assert figure.notes == ("model.glb: a long wait at the start of a clip is skipped.",)


def test_tracks_may_share_their_times_or_their_values(load):
    file = clips_for(("Both", 0, 1))
    file.node(mesh=0)
    clip = file.json["animations"][0]
    (first,) = clip["samplers"]
    clip["samplers"] += [first | {"input": file.accessor([0, 4])}]
    clip["samplers"] += [first | {"output": file.accessor([(0, 0, 0), (0, 6, 0)])}]
    clip["channels"] += [
        {"sampler": n, "target": {"node": n, "path": "translation"}} for n in (1, 2)
    ]
    assert corners(load(file), 0.5) == near(moved(x=0.5) + moved(x=0.125) + moved(y=3))


def test_a_damaged_clip_is_refused_only_when_it_is_played_or_listed(load, tmp_path):
    figure = load(clips_for(("Idle", 0, 1), ("Bad", 0, -1)))
    assert corners(figure, 1)[:3] == near(moved(x=1))
    for use in (lambda: figure.clips[1].pose_at(0), lambda: read_clips(tmp_path / "model.glb")):
        with pytest.raises(Failure, match="clip 2 is damaged: its times run backwards"):
            use()


def test_a_file_of_animation_alone_has_clips_and_no_meshes(load):
    file = File()
    file.clip((file.node(), "translation", [0, 2], [(0, 0, 0), (4, 0, 0)]))
    figure = load(file)
    assert (figure.meshes, figure.default_clip.pose_at(1).translations[0, 0]) == ([], 2)
