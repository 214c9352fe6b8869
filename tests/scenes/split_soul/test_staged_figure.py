"""An avatar stands and moves on the stage in the same way whether it is VRM 0.x or 1.0."""

import numpy as np
import pytest

from config.command_line import CommandLine
from config.failure import Failure
from scenes.split_soul.staged_figure import stage_figure
from tests.models.gltf_io.avatars import avatar
from tests.models.gltf_io.files import File, triangle

LIMBS = ["hips", "nose", *(f"{s} {b}" for s in ("left", "right") for b in "123"), "hair"]


@pytest.fixture(params=["0.x", "1.0"])
def figure(request, tmp_path):
    path = avatar(request.param).glb(tmp_path / "avatar.vrm")
    return stage_figure(CommandLine(model=path, clip="rest"))


def limb(figure, name):
    """Where it starts and where it ends."""
    return figure.vertices()[LIMBS.index(name)][:2]


def test_it_faces_the_camera_with_no_note(figure):
    start, end = limb(figure, "nose")
    assert end - start == pytest.approx((0, -0.3, 0), abs=1e-3)
    assert figure.notes == []


def test_its_hair_rests_outside_its_collider_and_a_spin_throws_it_out(figure):
    figure.settle(0, 0)
    _, resting = limb(figure, "hair")
    assert resting[1] == pytest.approx(0.23, abs=0.005)  # The far side of the sphere.
    figure.settle(0, 0, spin=9)
    _, flung = limb(figure, "hair")
    assert flung[0] > resting[0] + 0.1  # It trails the turn.
    assert flung[2] > resting[2] + 0.05
    assert flung[1] <= figure.hulls[..., 1].max()
    assert np.hypot(*flung[:2]) < figure.reach


def test_a_mesh_whose_points_all_coincide_is_refused(tmp_path):
    file = File()
    file.node(mesh=file.mesh([(1, 2, 3)] * 3))
    with pytest.raises(Failure, match="no measurable size"):
        stage_figure(CommandLine(model=file.glb(tmp_path / "point.glb")))


def test_a_clip_that_is_played_later_gets_its_note_once(tmp_path):
    file = triangle()
    for name, metres in (("Idle", 0.01), ("Walk", 9)):
        file.clip((0, "translation", [0, 1], [(0, 0, 0), (metres, 0, 0)]), name=name)
    figure = stage_figure(CommandLine(model=file.glb(tmp_path / "a.glb")))
    assert figure.notes == []
    figure.play(figure.figure.clips[1])
    assert figure.note_fit() == ["a.glb: its clip travels, so it is kept on the spot."]
    assert figure.note_fit() == []
