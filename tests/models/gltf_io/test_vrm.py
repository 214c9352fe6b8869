"""An avatar looks and moves the same whether it is VRM 0.x or 1.0."""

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


def test_its_toon_material_has_its_colours_and_cut_out(figure):
    surface = figure.model.pieces[1].surface
    assert (*surface.color, *surface.shade) == pytest.approx(
        (1, 0.214, 0, 1, 0.214, 0, 0), abs=1e-3
    )
    assert (surface.alpha_mode, surface.double_sided, surface.unlit) == ("MASK", True, False)
    assert "color" in surface.maps


def test_its_meta_is_its_caption(figure):
    name, (author, licence) = figure.caption[:2]
    assert (name, author) == ("Mio", "by Ann, Bo")
    assert licence in ("VRM Public License 1.0", "CC BY-NC-SA")


OLD_CHAIN = "VRM", "secondaryAnimation", "boneGroups"


@pytest.mark.parametrize(
    ("version", "where", "value"),
    [
        ("0.x", (*OLD_CHAIN, 0, "colliderGroups"), [0, 3]),
        ("0.x", (*OLD_CHAIN, slice(0, 0)), [None, {"bones": [99]}]),
        ("0.x", ("VRM", "materialProperties", 0, "textureProperties", "_MainTex"), -1),
        ("0.x", ("VRM", "materialProperties", 0, "vectorProperties", "_ShadeColor"), "red"),
        ("1.0", ("VRMC_springBone", "springs", slice(0, 0)), [{"name": "empty"}]),
        ("1.0", ("VRMC_springBone", "colliders", 0, "node"), 99),
    ],
)
def test_a_damaged_entry_is_passed_over_with_a_note(load, version, where, value):
    file = avatar(version)
    owner = file.json["extensions"]
    for key in where[:-1]:
        owner = owner[key]
    owner[where[-1]] = value
    model = load(file)
    assert model.swinging == load(avatar(version)).swinging
    assert ["passed over" in note for note in model.notes] == [True]


def test_a_damaged_toon_material_is_shown_as_its_plain_one(load):
    file = avatar("1.0")
    toon = file.json["materials"][0]["extensions"]["VRMC_materials_mtoon"]
    toon["shadeMultiplyTexture"] = {"index": -1}
    model = load(file)
    assert (model.pieces[1].surface.unlit, len(model.notes)) == (True, 1)
