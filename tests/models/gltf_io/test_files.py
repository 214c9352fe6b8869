"""An ordinary file opens however it was saved, and any other gets an error that names the cause."""

import base64
import http.server
import json
import os
import random
import struct
import threading
import unicodedata
from urllib.parse import quote

import numpy as np
import pytest
from PIL import Image

from config.failure import Failure
from models.figure.constraints import constrained
from models.figure.springs import Springs
from models.gltf_io import document, textures
from models.gltf_io.reader import read
from tests.models.gltf_io import files
from tests.models.gltf_io.avatars import avatar
from tests.models.gltf_io.files import TRIANGLE, File, corners, encoded, near, triangle

RED = Image.new("RGB", (3, 5), (255, 0, 0))
LFS_POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"


def refusal(path):
    with pytest.raises(Failure) as raised:
        read(path)
    message = str(raised.value)
    assert path.name in message
    assert message.isprintable()
    return message


def textured(data=None, **image):
    file = File()
    texture = file.texture(data or encoded(RED))
    if image:
        file.json["images"] = [image]
    look = file.add("materials", pbrMetallicRoughness={"baseColorTexture": {"index": texture}})
    file.node(mesh=file.mesh(TEXCOORD_0=[(0, 0)] * 3, material=look))
    return file


def first_texel(model):
    return tuple(bytes(model.meshes[0].material.maps["color"].texture.get_ram_image_as("RGBA"))[:4])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_in_any_unicode_encoding(tmp_path, encoding):
    path = triangle(name="Ærø 蒼").gltf(tmp_path / "model.gltf", encoding=encoding)
    assert corners(read(path)) == near(TRIANGLE)


@pytest.mark.parametrize("name", ["MODEL.GLB", "really binary.gltf", "蒼 ré.glb"])
def test_the_contents_decide_and_not_the_name(tmp_path, name):
    assert corners(read(triangle().glb(tmp_path / name))) == near(TRIANGLE)


@pytest.mark.parametrize(
    ("on_disk", "uri"),
    [
        ("a b é.bin", quote("a b é.bin")),
        ("a b é.bin", "a b é.bin"),
        ("100%25.dat", "100%25.dat"),
        ("parts/mesh.bin", "Parts\\MESH.BIN"),
        ("é.bin", unicodedata.normalize("NFD", "é.bin")),
        ("mesh.bin", "parts/../mesh.bin"),
        ("mesh.bin", "/home/artist/mesh.bin"),
        ("mesh.bin", "C:\\Users\\artist\\mesh.bin"),
    ],
)
def test_an_external_buffer_is_found(tmp_path, on_disk, uri):
    folder, file = tmp_path / "modèle 蒼", triangle()
    (folder / "parts").mkdir(parents=True)
    (folder / on_disk).write_bytes(file.binary)
    assert corners(read(file.gltf(folder / "model.gltf", uri))) == near(TRIANGLE)


def test_a_glb_may_also_have_a_second_buffer(load):
    file = triangle()
    uri = "data:application/octet-stream;base64," + base64.b64encode(file.binary).decode()
    file.binary = bytes(36)
    file.json["buffers"] = [{"byteLength": 36}, {"byteLength": 36, "uri": uri}]
    file.json["bufferViews"][0]["buffer"] = 1
    assert corners(load(file)) == near(TRIANGLE)


@pytest.mark.parametrize(
    ("data", "texel"),
    [
        (encoded(RED), (255, 0, 0, 255)),
        (encoded(RED.quantize(), transparency=0), (255, 0, 0, 0)),
        (encoded(Image.new("LA", (1, 1), (90, 40))), (90, 90, 90, 40)),
        (encoded(Image.new("I;16", (2, 2), 100 * 257)), (100, 100, 100, 255)),
        (encoded(Image.new("1", (9, 1), 1)), (255, 255, 255, 255)),
        (encoded(RED, "JPEG", progressive=True), (255, 0, 0, 255)),
        (encoded(RED.convert("CMYK"), "JPEG"), (255, 0, 0, 255)),
        (encoded(RED, "WEBP", lossless=True), (255, 0, 0, 255)),
        (encoded(RED.resize((9000, 1)).quantize()), (255, 0, 0, 255)),
        (encoded(Image.new("1", (9000, 1), 1)), (255, 255, 255, 255)),
        (encoded(Image.new("RGBA", (9000, 1), (9, 200, 9, 0))), (9, 200, 9, 0)),
    ],
    ids=[
        "rgb",
        "palette",
        "grey",
        "16-bit",
        "1-bit",
        "jpeg",
        "cmyk",
        "webp",
        "wide palette",
        "wide 1-bit",
        "wide",
    ],
)
def test_textures_of_every_depth_and_format(load, data, texel):
    assert first_texel(load(textured(data))) == pytest.approx(texel, abs=2)


def test_a_texture_may_be_a_file_or_a_data_uri(load, tmp_path):
    (tmp_path / "röd färg.png").write_bytes(encoded(RED))
    embedded = "data:application/octet-stream;base64," + base64.b64encode(encoded(RED)).decode()
    for uri in (quote("röd färg.png"), embedded):
        assert first_texel(load(textured(uri=uri))) == (255, 0, 0, 255)


def test_an_optional_extension_is_named_in_a_note(load):
    file = triangle()
    file.json["extensionsUsed"] = ["KHR_materials_sheen", "KHR_texture_transform"]
    assert load(file).notes == ("model.glb: shown without the optional KHR_materials_sheen.",)


def test_a_texture_with_no_coordinates_is_named_in_a_note(load):
    file = textured()
    file.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["texCoord"] = 1
    assert "no TEXCOORD_1" in load(file).notes[0]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("KHR_texture_basisu", "PNG or JPEG"),
        ("ACME_unheard_of", "turned off"),
    ],
)
def test_a_required_extension_is_refused_with_a_way_out(tmp_path, name, advice):
    file = triangle()
    file.json["extensionsRequired"] = [name]
    message = refusal(file.glb(tmp_path / "model.glb"))
    assert name in message
    assert advice in message


def test_damaged_draco_is_refused_only_where_there_is_no_plain_copy(tmp_path, load):
    file = triangle()
    file.json["extensionsUsed"] = ["KHR_draco_mesh_compression"]
    draco = {"bufferView": 0, "attributes": {"POSITION": 0}}
    file.json["meshes"][0]["primitives"][0]["extensions"] = {"KHR_draco_mesh_compression": draco}
    assert corners(load(file)) == near(TRIANGLE)
    del file.json["accessors"][0]["bufferView"]
    assert "Draco data cannot be decoded" in refusal(file.glb(tmp_path / "model.glb"))


def test_a_missing_buffer_or_texture_is_named(tmp_path):
    assert "buffer lost.bin is missing" in refusal(triangle().gltf(tmp_path / "a.gltf", "lost.bin"))
    assert "texture x?y.png is missing" in refusal(
        textured(uri="x%0Ay.png").glb(tmp_path / "b.glb")
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (encoded(Image.effect_noise((64, 64), 80))[:900], "cut off or damaged"),
        (b"\xabKTX 20\xbb" + bytes(40), "KHR_texture_basisu"),
        (encoded(RED, "TIFF"), "not a PNG, JPEG or WebP"),
        (encoded(Image.new("1", (textures.MAX_SIDE + 1, 1))), "past the limit"),
    ],
    ids=["cut off", "ktx2", "tiff", "too wide"],
)
def test_a_bad_texture_is_refused(tmp_path, data, cause):
    assert cause in refusal(textured(data).glb(tmp_path / "model.glb"))


def test_a_url_is_refused_and_never_fetched(tmp_path):
    requests = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def handle(self):
            requests.append(self.client_address)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            host = f"127.0.0.1:{server.server_port}"
            for url in (f"http://{host}/a", f"HTTPS://{host}/a", f"//{host}/a", f"\\\\{host}\\a"):
                assert "is a URL" in refusal(triangle().gltf(tmp_path / "a.gltf", url))
                assert "is a URL" in refusal(textured(uri=url).glb(tmp_path / "b.glb"))
        finally:
            server.shutdown()
    assert requests == []


@pytest.mark.parametrize("save", [File.glb, File.gltf])
def test_a_file_cut_off_at_any_length_says_so(tmp_path, save):
    path = save(triangle(), tmp_path / "model.glb")
    data = path.read_bytes()
    for length in [*range(4, 24), *range(24, len(data), 7), len(data) - 1]:
        path.write_bytes(data[:length])
        assert "cut off" in refusal(path).partition("model.glb")[2]


def test_a_buffer_or_texture_that_git_lfs_has_not_fetched_says_so(tmp_path):
    (tmp_path / "data").write_bytes(LFS_POINTER)
    assert "git lfs pull" in refusal(triangle().gltf(tmp_path / "a.gltf", "data"))
    assert "git lfs pull" in refusal(textured(uri="data").glb(tmp_path / "b.glb"))


def test_a_name_in_another_encoding_spoils_only_itself(tmp_path):
    figure = read(triangle(name="Ærø").gltf(tmp_path / "model.gltf", encoding="cp1252"))
    assert (figure.meshes[0].name, corners(figure)) == ("\ufffdr\ufffd", near(TRIANGLE))


def test_a_buffer_that_is_cut_off_says_so(tmp_path):
    file = triangle()
    (tmp_path / "mesh.bin").write_bytes(file.binary[:20])
    message = refusal(file.gltf(tmp_path / "model.gltf", "mesh.bin"))
    assert "mesh.bin is cut off after 20 of 36 bytes" in message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (LFS_POINTER, "git lfs pull"),
        (b"Kaydara FBX Binary  \0", "an FBX file"),
        (b"v 0 0 0\nf 1 1 1\n", "another format"),
        (bytes(500), "another format"),
        (b'{"version": 1}', "JSON, but not glTF"),
        (b'{"asset": {"version": "1.0"}}', "version 1.0"),
        (struct.pack("<4sIIII", b"glTF", 1, 20, 0, 0), "version 1"),
        (b'{"asset": {"version": "2.0"}}', "holds no mesh"),
        (b'{"a":' + b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are(tmp_path, data, cause):
    (tmp_path / "model.glb").write_bytes(data)
    assert cause in refusal(tmp_path / "model.glb")


def test_what_is_no_file_is_refused(tmp_path):
    assert "cannot be read" in refusal(tmp_path / "absent.glb")
    assert "it is a folder" in refusal(tmp_path)
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.glb")
        assert "not an ordinary file" in refusal(tmp_path / "pipe.glb")


@pytest.mark.parametrize("children", [[[0]], [[1], [0]], [[1], [2], [1]], [[], [2], [1]]])
def test_a_cycle_of_nodes_is_refused(tmp_path, children):
    file = triangle()
    file.json["nodes"] = [{"mesh": 0, "children": each} for each in children]
    assert "cycle" in refusal(file.glb(tmp_path / "model.glb"))


@pytest.mark.parametrize(
    ("mesh", "cause"),
    [
        ({"indices": [0, 1, 3]}, "index 3 is past its 3 vertices"),
        ({"positions": [(0, 0, float("nan"))] * 3}, "NaN"),
        ({"NORMAL": [(0, 0, 1)] * 2}, "differ in length"),
        ({"material": 4}, "materials[4]"),
        ({"JOINTS_0": [(5, 0, 0, 0)] * 3, "WEIGHTS_0": [(1, 0, 0, 0)] * 3}, "joint 5"),
    ],
)
def test_a_damaged_mesh_is_refused(tmp_path, mesh, cause):
    file = File()
    file.node(mesh=file.mesh(**mesh), skin=file.add("skins", joints=[0]))
    assert cause in refusal(file.glb(tmp_path / "model.glb"))


@pytest.mark.parametrize("what", document.LIMITS)
def test_each_limit_is_named(tmp_path, monkeypatch, what):
    monkeypatch.setitem(document.LIMITS, what, 0)
    assert f"limit of 0 {what}" in refusal(avatar("1.0").glb(tmp_path / "model.glb"))


def test_a_huge_count_is_refused_before_anything_is_made_of_that_size(tmp_path):
    file = triangle()
    file.json["accessors"] = [{"componentType": files.FLOAT, "count": 2**40, "type": "VEC3"}]
    assert "past the limit" in refusal(file.glb(tmp_path / "model.glb"))


def of_every_kind():
    file = textured()
    joint = file.node(rotation=(0, 0, 0, 1), matrix=[1, 0, 0, 0] + [0, 1, 0, 0, 0] * 2 + [0, 1])
    node = files.skinned_triangle(file, joint, weights=[0.5], parent=joint)
    file.json["meshes"][1]["primitives"][0]["targets"] = [{"POSITION": 0}]
    file.clip((joint, "scale", [0, 1], [(1, 1, 1)] * 2), (node, "weights", [0, 1], [0, 1]))
    file.json["samplers"] = [{"wrapS": 33071, "minFilter": 9728}]
    file.json["materials"][0] |= {"alphaMode": "MASK", "emissiveFactor": [1, 0, 0]}
    file.json["extensionsUsed"] = ["KHR_materials_unlit"]
    return file


def use_all_of(figure):
    corners(figure, 0.5)
    pose = constrained(figure.armature, figure.constraints, figure.armature.rest)
    if joints := figure.springs.joints:
        Springs(figure.armature, joints, figure.springs.colliders).step(pose, np.eye(4))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("make", "tries"),
    [(of_every_kind, 200), (lambda: avatar("0.x"), 40), (lambda: avatar("1.0"), 40)],
    ids=["glTF", "VRM 0.x", "VRM 1.0"],
)
def test_any_one_wrong_value_gives_a_model_or_a_refusal(tmp_path, make, tries):
    good = make().gltf(tmp_path / "model.gltf").read_text()
    wrong = [None, -1, 0, 1, 2, 99, 1.5, 1e300, 10**400, True, "x", "", [], [[]], {}, {"a": 1}]

    def places(value):
        keys = value if isinstance(value, dict) else range(len(value))
        for key in keys:
            yield value, key
            if isinstance(value[key], dict | list):
                yield from places(value[key])

    chance, outcomes = random.Random(1), set()
    for _ in range(tries):
        changed = json.loads(good)
        owner, key = chance.choice(list(places(changed.get("extensions", changed))))
        if chance.random() < 0.1:
            del owner[key]
        else:
            owner[key] = chance.choice(wrong)
        (tmp_path / "model.gltf").write_text(json.dumps(changed))
        try:
            use_all_of(read(tmp_path / "model.gltf"))
            outcomes.add("shown")
        except Failure:
            outcomes.add("refused")
    assert outcomes == {"shown", "refused"}


def test_every_file_that_a_model_names_is_listed_without_decoding(tmp_path):
    file = textured(uri="Skin%20Map.PNG")
    file.json["images"] += [{"uri": "lost.png"}, {"uri": "data:,"}, {"bufferView": 0}]
    for name in ("mesh.bin", "skin map.png"):
        (tmp_path / name).write_bytes(b"not decoded")
    path = file.gltf(tmp_path / "model.gltf", "mesh.bin")
    listed = [found.name.lower() for found in document.files_of(path)]
    assert listed == ["model.gltf", "mesh.bin", "skin map.png"]


def with_materials(file, *textures):
    for index in textures:
        look = file.add("materials", pbrMetallicRoughness={"baseColorTexture": {"index": index}})
        file.node(mesh=file.mesh(TEXCOORD_0=[(0, 0)] * 3, material=look))
    return file


def test_an_image_is_decoded_and_counted_once_whatever_its_samplers(load, monkeypatch):
    monkeypatch.setitem(document.LIMITS, "texture pixels", RED.width * RED.height)
    file = File()
    with_materials(file, *(file.texture(encoded(RED), wrapS=wrap) for wrap in (10497, 33071)))
    file.json["materials"][0]["normalTexture"] = {"index": 1}
    first, second = (mesh.material.maps for mesh in load(file).meshes)
    assert first["color"].texture is second["color"].texture
    assert first["color"].sampler.wrap_u != second["color"].sampler.wrap_u
    assert first["normal"].texture.format != first["color"].texture.format


@pytest.mark.parametrize("limit", [("SHOWN_PIXELS", 3 * 16 * 16), ("SHOWN_SIDE", 16)], ids=str)
def test_textures_too_large_for_memory_are_reduced_with_a_note(load, monkeypatch, limit):
    monkeypatch.setattr(textures, *limit)
    file = File()
    images = [Image.new("RGB", (64, 64), (red, 0, 0)) for red in range(3)]
    model = load(with_materials(file, *(file.texture(encoded(image)) for image in images)))
    assert {mesh.material.maps["color"].texture.get_x_size() for mesh in model.meshes} == {16}
    assert model.notes == ("model.glb: to fit in memory, its textures are reduced to 16 a side.",)


def test_too_many_pixels_are_refused_from_the_headers_alone(tmp_path, monkeypatch):
    monkeypatch.setitem(document.LIMITS, "texture pixels", 64 * 64)
    file, headers = File(), [encoded(Image.effect_noise((64, 64), 80))[:200] for _ in range(2)]
    with_materials(file, *map(file.texture, headers))
    assert "limit of 4,096 texture pixels" in refusal(file.glb(tmp_path / "model.glb"))
