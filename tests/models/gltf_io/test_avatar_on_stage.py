"""An avatar stands and moves on the stage in the same way whether it is VRM 0.x or 1.0."""

import pytest

from scenes.split_soul.loaded_model import LoadedModel
from tests.models.gltf_io.avatars import avatar
from tests.models.gltf_io.files import drawn

LIMBS = ["hips", "nose", *(f"{s} {b}" for s in ("left", "right") for b in "123"), "hair"]


@pytest.fixture(params=["0.x", "1.0"])
def figure(request, tmp_path):
    return LoadedModel(avatar(request.param).glb(tmp_path / "avatar.vrm"))


def limb(figure, name):
    """Where it starts and where it ends."""
    return drawn(figure.model.pieces[LIMBS.index(name)].node, figure.root)[:2]


def test_it_faces_the_camera_with_no_note(figure):
    start, end = limb(figure, "nose")
    assert tuple(end - start) == pytest.approx((0, -0.3, 0), abs=1e-3)
    assert figure.notes == []


@pytest.mark.parametrize(("side", "out"), [("left", 1), ("right", -1)])
def test_its_arms_hang_beside_it(figure, side, out):
    (shoulder, _), (_, fingers) = limb(figure, f"{side} 1"), limb(figure, f"{side} 3")
    arm = fingers - shoulder
    assert arm.z < -0.7
    assert 0.1 < arm.x * out < 0.25
    assert -0.15 < arm.y < 0


def test_its_hair_rests_outside_its_collider_and_a_spin_throws_it_out(figure):
    figure.settle(0, 0)
    _, resting = limb(figure, "hair")
    assert resting.y == pytest.approx(0.23, abs=0.005)  # The far side of the sphere.
    figure.settle(0, 0, spin=9)
    _, flung = limb(figure, "hair")
    assert flung.x > resting.x + 0.1  # It trails the turn.
    assert flung.z > resting.z + 0.05
    assert flung.y <= max(corner.y for corner in figure.plan)
    assert flung.xy.length() < figure.reach
