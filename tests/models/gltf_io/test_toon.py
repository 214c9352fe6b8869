"""Every MToon property reaches the Material, from VRM 1.0 and from 0.x."""

from dataclasses import asdict

import pytest
from panda3d.core import Texture
from PIL import Image

from models.figure.material import Toon
from tests.models.gltf_io.files import File, encoded

TOON_SLOTS = {"shade", "shift", "matcap", "rim", "outline"}
GREY, LINEAR_GREY = [0.5, 0.5, 0.5, 1], [0.214] * 3
EXPECTED = Toon(
    shade=LINEAR_GREY,
    shift=0.2,
    toony=0.7,
    gi_equalization=0.6,
    rim=LINEAR_GREY,
    rim_power=3,
    rim_lift=0.1,
    rim_lighting_mix=0.3,
    outline_mode="screenCoordinates",
    outline_width=0.02,
    outline=LINEAR_GREY,
    outline_lighting_mix=0.8,
    z_write=True,
)


def with_materials(*materials):
    file = File()
    file.texture(encoded(Image.new("RGB", (1, 1))))
    for material in materials:
        look = file.add("materials", **material)
        file.node(mesh=file.mesh(TEXCOORD_0=[(0, 0)] * 3, material=look))
    return file


def new_file(**toon):
    return with_materials({"extensions": {"VRMC_materials_mtoon": toon}})


def old_file(*properties):
    file = with_materials(*[{}] * len(properties))
    listed = [{"shader": "VRM/MToon"} | each for each in properties]
    file.json["extensions"] = {"VRM": {"materialProperties": listed}}
    return file


def assert_is(toon, **changes):
    for name, value in (asdict(EXPECTED) | changes).items():
        assert getattr(toon, name) == pytest.approx(value, abs=1e-3), name


def test_version_1(load):
    file = new_file(
        shadeColorFactor=LINEAR_GREY,
        shadingShiftFactor=0.2,
        shadingToonyFactor=0.7,
        giEqualizationFactor=0.6,
        matcapFactor=[1, 0, 0],
        parametricRimColorFactor=LINEAR_GREY,
        parametricRimFresnelPowerFactor=3,
        parametricRimLiftFactor=0.1,
        rimLightingMixFactor=0.3,
        outlineWidthMode="screenCoordinates",
        outlineWidthFactor=0.02,
        outlineColorFactor=LINEAR_GREY,
        outlineLightingMixFactor=0.8,
        transparentWithZWrite=True,
        renderQueueOffsetNumber=4,
        shadeMultiplyTexture={"index": 0},
        shadingShiftTexture={"index": 0, "scale": 2},
        matcapTexture={"index": 0},
        rimMultiplyTexture={"index": 0},
        outlineWidthMultiplyTexture={"index": 0},
    )
    (mesh,) = load(file).meshes
    assert_is(mesh.material.toon, matcap=(1, 0, 0), shift_scale=2, queue_offset=4)
    maps = mesh.material.maps
    assert (maps.keys(), mesh.uvs.keys()) == (TOON_SLOTS, TOON_SLOTS - {"matcap"})
    linear = {slot for slot in maps if maps[slot].texture.format != Texture.F_srgb_alpha}
    assert linear == {"shift", "outline"}


def test_version_0(load):
    floats = {"_ShadeShift": -0.5, "_ShadeToony": 0.6, "_IndirectLightIntensity": 0.4}
    floats |= {"_RimFresnelPower": 3, "_RimLift": 0.1, "_RimLightingMix": 0.3, "_BumpScale": 2}
    floats |= {"_OutlineWidthMode": 2, "_OutlineWidth": 2, "_OutlineColorMode": 1}
    floats |= {"_OutlineLightingMix": 0.8, "_ZWrite": 1}
    vectors = dict.fromkeys(["_ShadeColor", "_RimColor", "_OutlineColor", "_EmissionColor"], GREY)
    textures = ["_ShadeTexture", "_SphereAdd", "_RimTexture", "_OutlineWidthTexture", "_BumpMap"]
    properties = {
        "floatProperties": floats,
        "vectorProperties": vectors | {"_MainTex": [0.1, 0.2, 2, 0.5]},
        "textureProperties": dict.fromkeys(textures, 0),
        "keywordMap": {"_ALPHABLEND_ON": True},
    }
    (mesh,) = load(old_file(properties)).meshes
    material = mesh.material
    assert_is(material.toon)
    assert material.maps.keys() == {"shade", "matcap", "rim", "outline", "normal"}
    assert (material.alpha_mode, material.normal_scale) == ("BLEND", 2)
    assert material.emission == pytest.approx(LINEAR_GREY, abs=1e-3)
    assert tuple(mesh.uvs["rim"][0]) == pytest.approx((0.1, 0.3))


def test_version_0s_render_queues_keep_their_order(load):
    queues = [(3500, ""), (3000, ""), (2600, "ZWrite"), (2501, "ZWrite"), (3500, "")]
    listed = [{"shader": f"VRM/UnlitTransparent{z}", "renderQueue": queue} for queue, z in queues]
    toons = [mesh.material.toon for mesh in load(old_file(*listed)).meshes]
    assert [toon.queue_offset for toon in toons] == [0, -1, 1, 0, 0]
    assert [toon.z_write for toon in toons] == [False, False, True, True, False]


def test_uv_animation_gets_a_note(load):
    old = old_file({"floatProperties": {"_UvAnimRotation": 1}})
    for file in (old, new_file(uvAnimationScrollYSpeedFactor=1)):
        assert load(file).notes == ("model.glb: its UV animation is not played.",)


def test_a_material_that_hides_its_front_is_two_sided_with_a_note(load):
    figure = load(old_file({"floatProperties": {"_CullMode": 1}}))
    assert figure.meshes[0].material.double_sided and "both sides" in figure.notes[0]
