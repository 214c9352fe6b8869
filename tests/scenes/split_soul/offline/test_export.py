"""The exported file is valid, and is the same figure as the one on the screen."""

import json
import struct
import sys

import gltf
import pytest
from direct.actor.Actor import Actor
from panda3d.core import GeomVertexReader, MaterialAttrib, NodePath

from models import aoi_ren
from models.aoi_ren import idle
from models.geometry.mesh import linear
from models.gltf_io.figure import KEYS_PER_SECOND
from models.gltf_io.model import Model
from scenes.split_soul.aoi_ren_figure import AoiRen
from tests import node
from tests.models.gltf_io.files import corners, drawn
from tests.scenes.split_soul.headless import python
from tests.window.harness import MAIN, require

MID_BLINK = round((idle.BLINKS[0] + idle.BLINK_SECONDS / 2) * KEYS_PER_SECOND)


def by_name(root):
    return {found.name: found for found in root.find_all_matches("**/+GeomNode")}


def column(geom, name):
    reader = GeomVertexReader(geom.get_vertex_data(), name)
    rows = geom.get_vertex_data().get_num_rows() if reader.has_column() else 0
    return [tuple(reader.get_data3()) for _ in range(rows)]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export é")
    done = python(MAIN, "export", folder / "Aoi Ren.GLB", "--data-dir", folder / "data")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    return folder / "Aoi Ren.GLB"


@pytest.fixture(scope="module")
def document(path):
    data = path.read_bytes()
    return json.loads(data[20 : 20 + struct.unpack_from("<I", data, 12)[0]])


@pytest.fixture(scope="module")
def loaded(path, document):
    """Through panda3d-gltf as it comes, with each Geom on a node that has its part's name."""
    actor = Actor(NodePath(gltf.load_model(str(path))), flattenable=False)
    parts = by_name(actor)
    bending = parts.pop(document["meshes"][0]["name"])
    for index, primitive in enumerate(document["meshes"][0]["primitives"]):
        part = parts[primitive["extras"]["name"]] = bending.copy_to(bending.parent)
        part.node().remove_all_geoms()
        geoms = bending.node()
        part.node().add_geom(geoms.modify_geom(index), geoms.get_geom_state(index))
    yield actor, parts
    actor.cleanup()


def test_the_khronos_validator_has_no_error_and_no_warning(path):
    require("npm", "node")
    issues = node.validate(path)["issues"]
    assert [issue for issue in issues["messages"] if issue["severity"] < 2] == []
    assert (issues["numErrors"], issues["numWarnings"]) == (0, 0)


def test_the_validator_would_notice_a_fault(path, tmp_path):
    require("npm", "node")
    (tmp_path / "bad.glb").write_bytes(path.read_bytes().replace(b'"skin":0', b'"skin":7'))
    assert node.validate(tmp_path / "bad.glb")["issues"]["numErrors"] > 0


def test_every_node_has_a_name_of_its_own(document):
    names = [each["name"] for each in document["nodes"]]
    assert len(set(names)) == len(names)
    assert [names[joint] for joint in document["skins"][0]["joints"]] == list(aoi_ren.SKELETON)


def test_he_stands_upright_in_metres_facing_plus_z_in_linear_colours(document):
    def span(part, axis):
        mesh = next(mesh for mesh in document["meshes"] if mesh["name"] == part)
        accessor = document["accessors"][mesh["primitives"][0]["attributes"]["POSITION"]]
        return accessor["min"][axis], accessor["max"][axis]

    positions = [each for each in document["accessors"] if len(each.get("min", [])) == 3]
    assert min(each["min"][1] for each in positions) == pytest.approx(0, abs=0.005)
    assert 1.7 < max(each["max"][1] for each in positions) < 1.9
    assert span("iris_left", 2)[0] > 0.05
    assert span("iris_left", 0)[0] > 0
    blue = next(each for each in document["materials"] if each["name"] == "blue hair")
    factor = blue["pbrMetallicRoughness"]["baseColorFactor"]
    assert factor == pytest.approx([0.0242, 0.1714, 1, 1], abs=1e-3)  # #2b73ff, made linear.


@pytest.mark.parametrize("frame", [MID_BLINK, 205])
def test_through_panda3d_gltf_he_moves_the_same(loaded, frame):
    actor, parts = loaded
    actor.pose("Idle", frame)
    actor.update(force=True)
    original = AoiRen(fine=True)
    original.pose(frame / KEYS_PER_SECOND, 0)
    originals = by_name(original.root)
    assert parts.keys() == originals.keys()
    for name, part in parts.items():
        for kind, tolerance in (("vertex", 1e-4), ("normal", 1e-2)):
            theirs, ours = drawn(part, actor, kind), drawn(originals[name], original.root, kind)
            pairs = list(zip(theirs, ours, strict=True))[::7]
            if kind == "normal":
                pairs = [(a.normalized(), b.normalized()) for a, b in pairs]
            assert max((a - b).length() for a, b in pairs) < tolerance, (name, kind)


def test_through_panda3d_gltf_he_has_the_same_materials_and_shading(loaded):
    _, parts = loaded
    originals = by_name(AoiRen(fine=True).root)
    for part in aoi_ren.parts():
        geoms = parts[part.name].node()
        material = geoms.get_geom_state(0).get_attrib(MaterialAttrib).material
        colour, made_of = linear(part.material.colour), part.material
        assert [*material.base_color.xyz, material.roughness, material.metallic] == pytest.approx(
            [*colour, made_of.roughness, made_of.metallic], abs=1e-6
        )
        assert [*material.emission.xyz] == pytest.approx([*colour * made_of.glow], abs=1e-6)

        tints = column(parts[part.name].node().get_geom(0), "color")
        ours = column(originals[part.name].node().get_geom(0), "color")
        assert tints == ours or (not tints and set(ours) == {(1, 1, 1)}), part.name


def test_the_idle_loops_with_no_seam(path):
    model = Model(path)
    assert model.clip_seconds == idle.LOOP_SECONDS
    assert model.notes == []
    assert corners(model, 0) == corners(model, idle.LOOP_SECONDS) != corners(model, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
def test_a_write_that_fails_halfway_leaves_the_old_file(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "a.glb").write_bytes(b"old")
    cramped = (
        "import resource, sys, main; "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)); sys.exit(main.main())"
    )
    done = python("-c", cramped, "export", tmp_path / "out" / "a.glb", "--data-dir", tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Cannot write" in done.stderr
    assert [file.read_bytes() for file in (tmp_path / "out").iterdir()] == [b"old"]
