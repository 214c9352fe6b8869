"""An avatar gives the same Figure whether it is VRM 0.x or 1.0."""

import pytest

from config.failure import Failure
from models.figure.constraints import Constraint
from models.figure.figure import Expression
from tests.models.gltf_io.avatars import avatar
from tests.models.gltf_io.files import File, triangle


@pytest.fixture(params=["0.x", "1.0"])
def figure(request, load):
    return load(avatar(request.param))


def swinging(figure):
    return [each.joint for each in figure.springs.joints]


def extended(file, name, **contents):
    file.json.setdefault("extensions", {}).setdefault(name, {}).update(contents)
    return file


def test_it_faces_the_camera_with_no_note(figure):
    rest = figure.armature.rest
    start, end, _ = figure.meshes[1].posed(figure.matrices(rest), rest.morphs)
    assert tuple(end - start) == pytest.approx((0, -0.3, 0), abs=1e-3)
    assert figure.notes == ()


def test_its_humanoid_is_in_the_stored_t_pose(figure):
    hand = figure.matrices(figure.armature.rest)[figure.humanoid["leftHand"], 3, :3]
    assert tuple(hand) == pytest.approx((0.65, 0, 1.4))


def test_its_toon_material_has_its_colours_and_cut_out(figure):
    material = figure.meshes[1].material
    colours = (*material.colour, *material.toon.shade)
    assert colours == pytest.approx((1, 0.214, 0, 1, 0.214, 0, 0), abs=1e-3)
    assert (material.alpha_mode, material.double_sided, material.unlit) == ("MASK", True, False)
    assert "color" in material.maps


def test_its_expressions_have_the_names_and_weights_of_version_1(figure):
    assert figure.expressions == {"blinkLeft": Expression({1: 0.5}, is_binary=True)}
    assert figure.meshes[1].morphs[1].positions[0, 1] == pytest.approx(0.02)


def test_its_collider_is_behind_its_head(figure):
    (collider,) = figure.springs.colliders
    place = (*collider.offset, 1) @ figure.matrices(figure.armature.rest)[collider.joint]
    assert tuple(place[:3]) == pytest.approx((0, 0.15, 1.5))
    assert list(figure.springs.joints[0].colliders) == [0]


def test_gravity_toward_its_front_and_a_center_in_both_versions(load):
    old, new = avatar("0.x"), avatar("1.0")
    chain = old.json["extensions"]["VRM"]["secondaryAnimation"]["boneGroups"][0]
    chain |= {"gravityDir": {"x": 0, "y": 0, "z": 1}, "gravityPower": 2, "center": 1}
    spring = new.json["extensions"]["VRMC_springBone"]["springs"][0]
    spring["center"] = 1
    spring["joints"][0] |= {"gravityDir": [0, 0, 1], "gravityPower": 2}
    for file in (old, new):
        joint = load(file).springs.joints[0]
        assert (joint.gravity, joint.center) == ((0, -2, 0), 1)


def test_a_chain_of_springs_has_a_limit(load):
    file, nodes = triangle(), [None]
    for _ in range(102):
        nodes.append(file.node(nodes[-1], translation=(0, 0.01, 0)))
    extended(file, "VRMC_springBone", springs=[{"joints": [{"node": n} for n in nodes[1:]]}])
    with pytest.raises(Failure, match="limit of 100 spring joints in one chain"):
        load(file)


def test_version_0s_thumbs_are_renamed(load):
    file = triangle()
    names = ["leftThumbProximal", "leftThumbIntermediate", "leftThumbDistal"]
    bones = [{"bone": name, "node": file.node()} for name in names] + [{"bone": "jaw", "node": -1}]
    humanoid = load(extended(file, "VRM", humanoid={"humanBones": bones})).humanoid
    assert humanoid == {"leftThumbMetacarpal": 1, "leftThumbProximal": 2, "leftThumbDistal": 3}


@pytest.mark.parametrize(("kind", "expected"), [("bone", (8, 12)), ("expression", None)])
def test_the_range_of_eyes_that_bones_turn(load, kind, expected):
    ways = {"HorizontalInner": 8, "HorizontalOuter": 9, "VerticalUp": 12}
    new = {f"rangeMap{way}": {"outputScale": degrees} for way, degrees in ways.items()}
    old = {f"lookAt{way}": {"yRange": degrees} for way, degrees in ways.items()}
    new, old = new | {"type": kind}, old | {"lookAtTypeName": kind.title()}
    new_eye, old_eye = {"leftEye": {"node": 0}}, [{"bone": "leftEye", "node": 0}]
    for file in (
        extended(triangle(), "VRMC_vrm", lookAt=new, humanoid={"humanBones": new_eye}),
        extended(triangle(), "VRM", firstPerson=old, humanoid={"humanBones": old_eye}),
    ):
        assert load(file).eye_range == expected


@pytest.mark.parametrize(
    ("name", "annotation"),
    [
        ("VRMC_vrm", {"node": 1, "type": "firstPersonOnly"}),
        ("VRM", {"mesh": 1, "firstPersonFlag": "FirstPersonOnly"}),
    ],
)
def test_what_only_its_wearer_sees_is_left_out(load, name, annotation):
    file = triangle(name="body")
    file.node(mesh=file.mesh(), name="visor")
    figure = load(extended(file, name, firstPerson={"meshAnnotations": [annotation]}))
    assert [mesh.name for mesh in figure.meshes] == ["body"]


def test_an_expression_by_colour_gets_a_note(load):
    blush = {"custom": {"blush": {"materialColorBinds": [{"material": 0}]}}}
    figure = load(extended(triangle(), "VRMC_vrm", expressions=blush))
    assert (figure.expressions, "not colours or UVs" in figure.notes[0]) == ({}, True)


def test_constraints_come_after_those_that_they_follow_and_cycles_are_skipped(load):
    file = triangle()
    for constraint in (
        {"roll": {"source": 2, "rollAxis": "Y", "weight": 0.5}},
        {"aim": {"source": 0, "aimAxis": "NegativeZ"}},
        {"rotation": {"source": 4}},
        {"rotation": {"source": 3}},
    ):
        file.node(extensions={"VRMC_node_constraint": {"constraint": constraint}})
    figure = load(file)
    assert figure.constraints == [
        Constraint("aim", 2, 0, (0, 0, -1), 1),
        Constraint("roll", 1, 2, (0, 1, 0), 0.5),
    ]
    assert "depend on themselves" in figure.notes[0]


def test_a_vrma_has_a_humanoid_and_a_morph_weight_for_each_expression(load):
    file = File()
    hips, happy, wink = (file.node() for _ in range(3))
    rising = [0, 2], [(0, 0, 0), (1, 0, 0)]
    file.clip((happy, "translation", *rising), (wink, "translation", [0], [(3, 0, 0)]))
    expressions = {"preset": {"happy": {"node": happy}}, "custom": {"wink": {"node": wink}}}
    humanoid = {"humanBones": {"hips": {"node": hips}}}
    figure = load(extended(file, "VRMC_vrm_animation", humanoid=humanoid, expressions=expressions))
    assert figure.humanoid == {"hips": hips}
    assert figure.expressions == {"happy": Expression({0: 1}), "wink": Expression({1: 1})}
    assert figure.default_clip.pose_at(0.5).morphs.tolist() == [0.25, 1]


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
        ("1.0", ("VRMC_vrm", "expressions", "preset", "blinkLeft", "morphTargetBinds"), [{}]),
        ("1.0", ("VRMC_springBone", "colliders", 0, "node"), 99),
    ],
)
def test_a_damaged_entry_is_skipped_with_a_note(load, version, where, value):
    file = avatar(version)
    owner = file.json["extensions"]
    for key in where[:-1]:
        owner = owner[key]
    owner[where[-1]] = value
    model = load(file)
    assert swinging(model) == swinging(load(avatar(version)))
    assert ["skipped" in note for note in model.notes] == [True]


def test_a_damaged_toon_material_is_shown_as_its_plain_one(load):
    file = avatar("1.0")
    toon = file.json["materials"][0]["extensions"]["VRMC_materials_mtoon"]
    toon["shadeMultiplyTexture"] = {"index": -1}
    model = load(file)
    assert (model.meshes[1].material.unlit, len(model.notes)) == (True, 1)
