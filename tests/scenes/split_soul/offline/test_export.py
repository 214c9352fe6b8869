"""The exported files are valid, and are the same figure as the one on the screen."""

import ast
import io
import json
import re
import struct
import subprocess
import sys

import numpy as np
import pytest
from direct.actor.Actor import Actor
from panda3d.core import Filename, GeomVertexReader, Thread, Vec3
from PIL import Image

from config.command_line import CommandLine
from config.failure import Failure
from config.system.file_kinds import is_export
from models.aoi_ren import costume, rig
from models.aoi_ren.figure import MORPHS
from models.aoi_ren.spring_bones import spring_rig
from models.figure.assembly import assemble
from models.figure.face import BLINK_SECONDS, BLINKS
from models.geometry.arrays import as_array, length, normalized, transformed
from models.geometry.srgb import linear, srgb_bytes, to_linear
from models.gltf_io.figure_writer import KEYS_PER_SECOND
from models.gltf_io.reader import read
from scenes.split_soul.offline.export import export
from tests import node
from tests.models.aoi_ren.posed import ARMATURE, Posed, built, idling
from tests.scenes.split_soul.headless import python
from tests.test_examples import command
from tests.window.conftest import display as display
from tests.window.harness import MAIN, end, require, wait_until

MID_BLINK = round((BLINKS[0] + BLINK_SECONDS / 2) * KEYS_PER_SECOND)
# Exporting takes several seconds, so these are left out of `make quick`.
pytestmark = [pytest.mark.build, pytest.mark.xdist_group("export")]
MAPS = ("colours", "shades", "shifts", "outlines")
MESHES = ["hair", "armour", "long_sword", "short_sword", "face", "robes", "body"]


class Exported:
    """Read with none of the project's code."""

    def __init__(self, path):
        self.path, data = path, path.read_bytes()
        stop = 20 + struct.unpack_from("<I", data, 12)[0]
        self.json, self._binary = json.loads(data[20:stop]), data[stop + 8 :]
        self.names = [each["name"] for each in self.json["nodes"]]
        self.primitives = [each for mesh in self.json["meshes"] for each in mesh["primitives"]]

    def view(self, index):
        view = self.json["bufferViews"][index]
        return self._binary[view["byteOffset"] :][: view["byteLength"]]

    def array(self, index):
        accessor = self.json["accessors"][index]
        kind = {5123: np.uint16, 5126: np.float32}[accessor["componentType"]]
        return np.frombuffer(self.view(accessor["bufferView"]), kind).reshape(accessor["count"], -1)

    def column(self, name):
        return np.vstack([self.array(each["attributes"][name]) for each in self.primitives])

    def image(self, index):
        return Image.open(io.BytesIO(self.view(self.json["images"][index]["bufferView"])))

    def joint_matrices(self):
        return np.linalg.inv(
            self.array(self.json["skins"][0]["inverseBindMatrices"]).reshape(-1, 4, 4)
        )


@pytest.fixture(scope="module")
def glb(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export é")
    done = python(MAIN, "export", folder / "Aoi Ren.GLB", "--data-dir", folder / "data")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    return Exported(folder / "Aoi Ren.GLB")


@pytest.fixture(scope="module")
def vrm(tmp_path_factory):
    path = tmp_path_factory.mktemp("vrm") / "Aoi Ren.vrm"
    export(CommandLine(file=path))
    return Exported(path)


@pytest.fixture(scope="module")
def bam(tmp_path_factory):
    path = tmp_path_factory.mktemp("bam") / "aoi-ren.bam"
    export(CommandLine(file=path))
    return path


@pytest.fixture(scope="module")
def original():
    """His vertices as they are drawn, and which of them each of the file's vertices is."""
    meshes = costume.groups(fine=True)
    whole = assemble(rig.SKELETON, [p for group in meshes.values() for p in group], seams=True)
    rows = {
        name: np.concatenate([rows for _, rows, _ in whole.by_material(group)])
        for name, group in meshes.items()
    }
    return whole, rows


@pytest.mark.network
@pytest.mark.parametrize("kind", ["glb", "vrm"])
def test_the_khronos_validator_has_no_error_and_no_warning(kind, request):
    require("npm", "node")
    issues = node.validate(request.getfixturevalue(kind).path)["issues"]
    assert [issue for issue in issues["messages"] if issue["severity"] < 2] == []
    assert (issues["numErrors"], issues["numWarnings"]) == (0, 0)


@pytest.mark.network
def test_the_validator_would_notice_a_fault(glb, tmp_path):
    require("npm", "node")
    (tmp_path / "bad.glb").write_bytes(glb.path.read_bytes().replace(b'"skin":0', b'"skin":7'))
    assert node.validate(tmp_path / "bad.glb")["issues"]["numErrors"] > 0


def test_it_has_one_skin_a_few_named_meshes_and_keeps_to_its_budget(glb):
    assert len(set(glb.names)) == len(glb.names)
    (skin,) = glb.json["skins"]
    assert [glb.names[joint] for joint in skin["joints"]] == list(rig.SKELETON)
    assert [each["name"] for each in glb.json["nodes"] if each.get("skin") == 0] == MESHES
    assert len(glb.json["materials"]) <= 14
    assert sum(len(glb.array(each["indices"])) for each in glb.primitives) <= 3 * 70_000
    assert glb.json["meshes"][MESHES.index("face")]["extras"]["targetNames"] == MORPHS


def test_he_rests_in_a_t_upright_in_metres_facing_plus_z_with_bones_along_his_limbs(glb):
    positions, joint = (
        glb.column("POSITION"),
        dict(zip(glb.names, glb.joint_matrices(), strict=False)),
    )
    assert positions[:, 1].min() == pytest.approx(0, abs=0.001)
    assert 1.7 < positions[:, 1].max() < 1.9
    assert joint["eye_left"][3, 0] > 0 and joint["eyelids"][3, 2] > 0.05
    assert joint["wrist_left"][3, 1] == pytest.approx(joint["shoulder_left"][3, 1], abs=1e-4)
    for name, child in (("shoulder", "elbow"), ("knee", "foot"), ("index_1", "index_2")):
        upper, lower = joint[f"{name}_right"], joint[f"{child}_right"]
        assert upper[1, :3] == pytest.approx(normalized(lower[3, :3] - upper[3, :3]), abs=1e-4)


def test_no_two_triangles_share_any_of_the_texture(glb):
    """A triangle covers half of a box of whole texels, and only its other half may share that."""
    side = glb.image(0).width
    cover = np.zeros((side + 1, side + 1), int)
    for each in glb.primitives:
        uvs = glb.array(each["attributes"]["TEXCOORD_0"])[glb.array(each["indices"]).reshape(-1, 3)]
        assert uvs.min() > 0 and uvs.max() < 1
        corners = (uvs * side).astype(int)
        low, high = corners.min(axis=1), corners.max(axis=1)
        assert (high > low).all() and len(np.unique(corners, axis=0)) == len(corners)
        boxes = np.unique(np.hstack([low, high]), axis=0)
        for x, y, sign in ((0, 1, 1), (2, 1, -1), (0, 3, -1), (2, 3, 1)):
            np.add.at(cover, (boxes[:, y], boxes[:, x]), sign)
    assert cover.cumsum(axis=0).cumsum(axis=1).max() == 1


def test_the_vrms_textures_give_the_colours_and_shading_that_are_on_the_screen(vrm, original):
    whole, rows = original
    order = np.hstack([*rows.values()])
    images = {each["name"]: at for at, each in enumerate(vrm.json["images"])}
    x, y = (vrm.column("TEXCOORD_0") * vrm.image(0).width).astype(int).T
    texels = {name: np.array(vrm.image(images[name]), int)[y, x] for name in MAPS}
    shifts, inks = whole.shading[order].T
    assert np.abs(texels["colours"] - srgb_bytes(whole.colours[order])).max() <= 1
    assert texels["outlines"][:, 1] / 255 == pytest.approx(inks.clip(0, 1), abs=0.01)
    assert texels["shifts"][:, 0] / 255 * -2 == pytest.approx(shifts.clip(-2, 0), abs=0.01)

    described = {each["name"]: each for each in vrm.json["materials"]}
    for paint in {part.paint.drawn_as for part in whole.parts}:
        pbr = described[paint.name]["pbrMetallicRoughness"]
        assert pbr["baseColorFactor"] == pytest.approx([*linear(paint.colour), 1])
        toon = described[paint.name].get("extensions", {}).get("VRMC_materials_mtoon")
        assert (toon is None) == (paint.toon is None)
        own = np.array([part.paint.drawn_as == paint for part in whole.parts])[whole.owners[order]]
        if toon and (plain := own & (shifts <= 0)).any():
            shown = to_linear(texels["shades"][plain] / 255) * toon["shadeColorFactor"]
            wanted = whole.colours[order][plain] * paint.material.toon.shade
            assert shown == pytest.approx(wanted, abs=0.01)


def test_the_glb_is_plain_pbr(glb):
    assert "extensionsUsed" not in glb.json
    assert {"skin", "blue hair", "red hair", "steel"} <= {m["name"] for m in glb.json["materials"]}


def test_each_format_is_known_for_an_export(glb, vrm, bam):
    for path in (glb.path, vrm.path, bam):
        assert is_export(io.BytesIO(path.read_bytes())), path


def vertices(actor, name, frame):
    actor.pose("Idle", frame)
    actor.update(force=True)
    [node] = [path.node() for path in actor.find_all_matches("**/+GeomNode") if path.name == name]
    thread = Thread.get_current_thread()
    moved = [geom.get_animated_vertex_data(True, thread) for geom in node.get_geoms()]
    readers = [(GeomVertexReader(data, "vertex"), data.get_num_rows()) for data in moved]
    return as_array([Vec3(each.get_data3()) for each, count in readers for _ in range(count)])


def test_a_plain_actor_plays_the_bam_as_he_moves_on_the_screen_blink_included(bam, original):
    whole, rows = original
    actor, animator = Actor(Filename.from_os_specific(str(bam))), idling()
    assert set(actor.get_anim_names()) == {clip.name for clip in built().clips}
    animator.settle(0)
    poses = [animator.advance(frame / KEYS_PER_SECOND) for frame in range(MID_BLINK + 1)]
    for frame in (30, MID_BLINK):
        ours = Posed(poses[frame], whole).positions
        for name in MESHES:
            # Only where two joints share a vertex does binding in a T make any difference.
            misses = length(vertices(actor, name, frame) - ours[rows[name]])
            assert np.median(misses) < 2e-4, name
            assert misses.max() < (0.003 if name == "face" else 0.012), name
    assert actor.find_all_textures()[0].has_ram_image()
    actor.cleanup()


def test_read_back_he_moves_as_on_the_screen(glb, original):
    whole, rows = original
    figure = read(glb.path)
    pose = figure.default_clip.pose_at(2)
    theirs = np.vstack([mesh.posed(figure.matrices(pose), pose.morphs) for mesh in figure.meshes])
    ours = Posed(idling().settle(2), whole).positions[np.hstack([*rows.values()])]
    assert np.median(length(theirs - ours)) < 2e-4


def test_every_clip_is_there_and_loops_with_no_jump(glb):
    for described, clip in zip(glb.json["animations"], built().clips, strict=True):
        assert described["name"] == clip.name
        for sampler in described["samplers"]:
            times = glb.array(sampler["input"])
            keys = glb.array(sampler["output"]).reshape(len(times), -1)
            assert times[-1] == pytest.approx(clip.seconds, abs=1e-4)
            assert np.abs(keys[0]) == pytest.approx(np.abs(keys[-1]), abs=1e-4), clip.name


def test_a_motion_is_baked_into_him_and_refused_for_a_vrm(glb, tmp_path):
    file = tmp_path / "a.glb"
    export(CommandLine(file=file, motion=glb.path))
    hands = [
        each.matrices(each.clips[1].pose_at(0.3))[each.armature.index["wrist_left"], 3]
        for each in (read(file), read(glb.path))
    ]
    assert hands[0] == pytest.approx(hands[1], abs=0.01)
    with pytest.raises(Failure, match="holds no clips"):
        export(CommandLine(file=tmp_path / "a.vrm", motion=glb.path))


@pytest.mark.graphics
def test_the_actor_example_walks_him_with_the_arrow_keys(bam, display):
    env = display.env | {"PYTHONPATH": str(MAIN.parent)}
    process = subprocess.Popen(command("actor", bam.name), cwd=bam.parent, env=env)

    def floor():
        windows = display.x_property(display.root, "_NET_CLIENT_LIST")
        picture = windows and display.screenshot(windows[0]).convert("RGB")
        return picture and picture.getextrema()[0][1] > 150 and picture.crop((0, 450, 200, 600))

    try:
        before = wait_until(floor, "him")
        assert floor() == before
        subprocess.run(["xdotool", "keydown", "Up"], env=display.env, check=True)
        wait_until(lambda: floor() != before, "the floor to pass")
    finally:
        subprocess.run(["xdotool", "keyup", "Up"], env=display.env, check=True)
        end(process)


def test_the_example_has_his_clips_speeds():
    source = (MAIN.parent / "docs/examples/actor.py").read_text("utf-8")
    speeds = ast.literal_eval(re.search(r"SPEEDS = (\{.*\})", source)[1])
    assert speeds == {clip.name: clip.speed for clip in built().clips if clip.name in speeds}


def test_the_vrm_is_a_whole_avatar_with_the_default_permissions(vrm):
    avatar = vrm.json["extensions"]["VRMC_vrm"]
    bones = {
        bone: vrm.names[each["node"]] for bone, each in avatar["humanoid"]["humanBones"].items()
    }
    assert len(set(bones.values())) == 53
    assert (bones["leftUpperArm"], bones["rightThumbMetacarpal"]) == (
        "shoulder_left",
        "thumb_1_right",
    )
    for name, expression in avatar["expressions"]["preset"].items():
        (bind,) = expression["morphTargetBinds"]
        assert (vrm.names[bind["node"]], MORPHS[bind["index"]]) == ("face", name)
    assert avatar["lookAt"]["type"] == "bone"
    meta = avatar["meta"]
    assert (meta["avatarPermission"], meta["modification"]) == ("onlyAuthor", "prohibited")
    assert not any(value for name, value in meta.items() if name.startswith("allow"))
    thumbnail = np.array(vrm.image(meta["thumbnailImage"])).astype(int)
    assert thumbnail.shape == (512, 512, 3)
    redness = thumbnail[100:160, :, 0] - thumbnail[100:160, :, 2]
    assert redness[:, 180:220].mean() > 50 and redness[:, 280:330].mean() < -50


def test_the_vrm_has_the_springs_and_colliders_that_are_on_the_screen(vrm):
    described, ours = vrm.json["extensions"]["VRMC_springBone"], spring_rig()
    for spring, chain in zip(described["springs"], ours.chains.values(), strict=True):
        *joints, last = spring["joints"]
        assert "_end" in vrm.names[last["node"]]
        for theirs, joint in zip(joints, chain, strict=True):
            numbers = [theirs[key] for key in ("node", "stiffness", "dragForce", "gravityPower")]
            assert numbers == pytest.approx(
                [joint.joint, joint.stiffness, joint.drag, -joint.gravity[2]], abs=1e-6
            )
            assert theirs["gravityDir"] == [0, -1, 0]
        groups = [described["colliderGroups"][group] for group in spring["colliderGroups"]]
        assert {index for group in groups for index in group["colliders"]} == set(joint.colliders)

    rest = ARMATURE.matrices(ARMATURE.rest)
    for theirs, collider in zip(described["colliders"], ours.colliders, strict=True):
        # The T-pose moves the limbs.
        if not vrm.names[collider.joint].startswith(("shoulder", "elbow", "leg", "knee", "foot")):
            (shape,) = theirs["shape"].values()
            x, _, z = transformed(np.array(shape["offset"]), vrm.joint_matrices()[collider.joint])
            assert (x, -z) == pytest.approx(
                rest[collider.joint, 3, :2] + collider.offset[:2], abs=1e-4
            )


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
def test_a_write_that_fails_halfway_leaves_the_old_file(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "a.glb").write_bytes(b"old")
    cramped = (
        "import resource, sys, main; from scenes.split_soul.offline import export; "
        "export.FORMATS['.glb'] = lambda _: bytes(400_000); "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)); sys.exit(main.main())"
    )
    done = python(
        "-c", cramped, "export", tmp_path / "out" / "a.glb", "--force", "--data-dir", tmp_path
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Cannot write" in done.stderr
    assert [file.read_bytes() for file in (tmp_path / "out").iterdir()] == [b"old"]
