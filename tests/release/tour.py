"""Everything that the program does, once each. Every kind of release is taken through it."""

import json
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import DracoPy
import numpy as np
from PIL import Image

from config import NAME, VERSION
from config.settings_file import load_settings
from gui.screens.options import ROWS
from scenes.undertale1.rules import script
from tests.models.gltf_io.files import FLOAT, TRIANGLE, UNSIGNED_SHORT, File, encoded
from tests.models.gltf_io.test_shapes import meshopt_square
from tests.models.sound.ear import decibels
from tests.window.harness import PATIENCE, Program
from tests.window.test_sound import Recorder

DRACO = "KHR_draco_mesh_compression"
SIZE = (640, 360)
HIS_HAIR = (300, 30, 340, 46)  # In a window of that size.


@dataclass
class Release:
    """A way to start the program. Its files go in `folder`, whose name is an awkward one."""

    command: list
    display: object
    folder: Path
    env: dict = field(default_factory=dict)
    programs: list = field(default_factory=list)

    @property
    def data_dir(self):
        return self.folder / "données"

    def start(self, *arguments, env=None):
        folder = self.folder / f"run-{len(self.programs)}"
        words = [*map(str, arguments), "--size", "{}x{}".format(*SIZE)]
        options = {"data_dir": self.data_dir, "env": self.env | (env or {})}
        self.programs.append(Program(self.display, folder, words, command=self.command, **options))
        self.programs[-1].wait_for_window()
        return self.programs[-1]

    def run(self, *arguments, answer=""):
        self.folder.mkdir(exist_ok=True)
        return subprocess.run(
            [*self.command, *arguments, "--data-dir", self.data_dir],
            cwd=self.folder,
            env=self.display.env | {"DISPLAY": ""} | self.env,  # These need no display.
            input=answer,
            capture_output=True,
            encoding="utf-8",
            timeout=5 * PATIENCE,
        )

    def write(self, name, *arguments):
        done = self.run(*arguments, name)
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
        return self.folder / name

    def look(self, program, moment):
        """Called where a person would look at the screen."""

    def close(self):
        for program in self.programs:
            program.close()


def share(image, is_wanted):
    colours = image.convert("RGB").getcolors(image.width * image.height)
    return sum(count for count, rgb in colours if is_wanted(*rgb)) / (image.width * image.height)


def is_red(red, green, blue):
    return red > 1.6 * max(green, blue) and red > 70


def is_blue(red, green, blue):
    return blue > 2 * red and blue > 130


def is_green(red, green, blue):
    return green > 100 > red + blue


def green_model(path, kind, draco=False):
    file = File()
    texture = {"index": file.texture(encoded(Image.new("RGB", (8, 8), (0, 255, 0)), kind))}
    look = file.add(
        "materials",
        pbrMetallicRoughness={"baseColorTexture": texture},
        doubleSided=True,
        extensions={"KHR_materials_unlit": {}},
    )
    file.node(mesh=file.mesh(TEXCOORD_0=[(0, 0)] * 3, material=look))
    if draco:
        corners = np.array(TRIANGLE, float)
        data = DracoPy.encode(corners, np.array([(0, 1, 2)]), tex_coord=corners[:, :2].copy())
        [primitive] = file.json["meshes"][0]["primitives"]
        ids = {
            each["num_components"]: each["unique_id"] for each in DracoPy.decode(data).attributes
        }
        compressed = {"POSITION": ids[3], "TEXCOORD_0": ids[2]}
        primitive["extensions"] = {DRACO: {"bufferView": file.view(data), "attributes": compressed}}
        primitive["attributes"]["POSITION"] = file.add(
            "accessors", type="VEC3", componentType=FLOAT, count=3
        )
        primitive["indices"] = file.add(
            "accessors", type="SCALAR", componentType=UNSIGNED_SHORT, count=3
        )
        file.json["extensionsRequired"] = file.json["extensionsUsed"] = [DRACO]
    path.parent.mkdir(exist_ok=True)
    return file.glb(path)


def wait_for_a_frame(program):
    before = program.screenshot()
    program.wait_until(lambda: program.screenshot() != before, "another frame")


def assert_untroubled(program):
    assert program.process.poll() is None
    assert (program.stderr, program.log) == ("", "")


def help_and_mistakes(release):
    assert release.run("--version").stdout == f"{NAME} {VERSION}\n"
    assert "look at Aoi Ren" in release.run("--help").stdout
    usage = release.run("--frobnicate")
    assert usage.returncode == 2 and "--frobnicate" in usage.stderr
    failed = release.run("render", "a.png", "--model", "égaré.glb")
    assert failed.returncode == 1 and failed.stderr.count("\n") == 1
    assert "égaré.glb" in failed.stderr
    assert "égaré.glb" in (release.data_dir / "log.txt").read_text("utf-8")


def launcher_and_options(release):
    program = release.start()
    program.wait_until(lambda: share(program.screenshot(), is_red) > 0.001, "the cards' pictures")
    release.look(program, "launcher")
    program.key("Down", "z", *["Down"] * [*ROWS].index("music_volume"), "Left")
    settings = release.data_dir / "settings.toml"
    program.wait_until(lambda: load_settings(settings)[0].music_volume == 90, "the option")
    release.look(program, "options")
    assert_untroubled(program)


def battle_with_sound_and_a_save(release):
    release.data_dir.mkdir(parents=True)
    (release.data_dir / "settings.toml").write_text("instant_text = true")
    recorder = Recorder(release.folder.parent)
    program = release.start("undertale1", "--seed", 1, "--transcript", "-", env=recorder.env)
    program.wait_for_text("Z  START")
    assert -40 < decibels(recorder.listen(program, 1, recorder.first_sound(program))) < -10
    release.look(program, "title")
    program.key("z", *["Down"] * 20, "Return")
    program.wait_for_text(script.INTRO)
    program.key("Right", "z")
    program.wait_for_text(script.JOKE)
    program.key("z", "z")
    program.wait_for_text(script.DODGE)
    program.wait_until(lambda: share(program.screenshot(), is_red) > 0, "the heart")
    release.look(program, "dodge")
    program.wait_for_text(script.INTRO)
    program.key("Right", "z")
    program.wait_for_text(script.ROLLS_AWAY)
    program.key("z", "z")
    program.wait_for_text("Z interact")
    program.key("c")
    program.wait_for_text(script.Flash.WRITTEN)
    release.look(program, "meadow")
    saved = json.loads((release.data_dir / "save.json").read_text("utf-8"))
    assert saved["flags"]["wraith_defeated"]
    assert_untroubled(program)
    program.close()

    assert (release.data_dir / "memory.json").exists()
    assert "Forgotten." in release.run("forget", answer="y\n").stdout
    assert not (release.data_dir / "memory.json").exists()


def drag(release, quality):
    def hair(colour):
        return share(program.screenshot().crop(HIS_HAIR), colour)

    def pull(way, shown, hidden):
        for x in way:
            program.move(x, 200)
            wait_for_a_frame(program)
            if hair(shown) > 0.1 + 5 * hair(hidden):
                return x
        raise AssertionError("he did not turn")

    program = release.start("split-soul", "--quality", quality)
    program.wait_until(lambda: hair(is_red) + hair(is_blue) > 0.2, "his hair")
    program.move(320, 200)
    program.mouse_down()
    reached = pull(range(320, 640, 12), is_red, is_blue)
    release.look(program, f"{quality}-dragged-right")
    pull(range(reached, 0, -12), is_blue, is_red)
    release.look(program, f"{quality}-dragged-left")
    program.mouse_up()
    assert_untroubled(program)  # A renderer or shader that gave way would be in the log.


def drag_in_lite(release):
    drag(release, "lite")


def drag_in_pbr(release):
    drag(release, "pbr")


def open_a_draco_model(release):
    program = release.start(green_model(release.folder / "é.glb", "JPEG", draco=True))
    program.wait_until(lambda: share(program.screenshot(), is_green) > 0.005, "the model")
    release.look(program, "model")
    assert_untroubled(program)


def export_and_still(release):
    release.write("蒼.glb", "export")
    assert "Idle" in release.run("clips", "蒼.glb").stdout
    release.write("蒼.vrm", "export")
    for arguments in ([], ["--model", "蒼.vrm", "--transparent"], ["--sheet"]):
        with Image.open(
            release.write("蒼.png", "render", *arguments, "--size", "640x360")
        ) as still:
            assert (still.format, still.size) == ("PNG", (640, 360))
            assert min(share(still, is_red), share(still, is_blue)) > 0.0005


def export_a_bam_and_read_meshopt(release):
    """Each imports its library late, where only a run shows that it was frozen."""
    assert release.write("蒼.bam", "export").read_bytes().startswith(b"pbj")
    model = meshopt_square("EXT_meshopt_compression").glb(release.folder / "packed.glb")
    arguments = ["render", "--model", model, "--size", "64x64", "--yaw", "0", "--transparent"]
    with Image.open(release.write("packed.png", *arguments)) as still:
        assert still.getchannel("A").getextrema() == (0, 255)


def moving_pictures(release):
    for kind, texture in (("GIF", "WEBP"), ("WEBP", "PNG")):
        model = green_model(release.folder / "model.glb", texture)
        arguments = ["render", "--model", model, "--size", "24x24"]
        with Image.open(release.write(f"turn.{kind.lower()}", *arguments)) as turn:
            assert turn.format == kind and turn.n_frames > 10
            assert share(turn, is_green) > 0.01


STOPS = [
    help_and_mistakes,
    launcher_and_options,
    battle_with_sound_and_a_save,
    drag_in_lite,
    drag_in_pbr,
    open_a_draco_model,
    export_and_still,
    export_a_bam_and_read_meshopt,
    moving_pictures,
]
