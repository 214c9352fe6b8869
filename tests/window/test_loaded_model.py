"""--model in the real window."""

import pytest
from PIL import Image

from gui.screens.hud import panel_box, panel_layout
from tests.models.gltf_io.files import File, box, encoded

SIZE = (640, 360)


def green_area(program):
    colours = program.screenshot().convert("RGB").getcolors(1 << 20)
    return sum(count for count, (red, green, blue) in colours if green > 100 > red + blue)


def swelling_triangle(path):
    """Green by its texture alone, and with a morph clip that doubles it."""
    file = File()
    texture = {"index": file.texture(encoded(Image.new("RGB", (3, 3), (0, 255, 0))))}
    look = file.add(
        "materials",
        pbrMetallicRoughness={"baseColorTexture": texture},
        doubleSided=True,
        extensions={"KHR_materials_unlit": {}},
    )
    grown = [{"POSITION": file.accessor([(0, 0, 0), (1, 0, 0), (0, 2, 0)])}]
    node = file.node(mesh=file.mesh(TEXCOORD_0=[(0, 0)] * 3, material=look, targets=grown))
    file.clip((node, "weights", [0, 1, 2], [0, 1, 0]))
    file.json["extensionsUsed"] = ["ACME_sparkle"]
    return file.glb(path)


@pytest.mark.parametrize("quality", ["lite", "pbr"])
def test_a_model_is_textured_and_plays_its_clip(start, tmp_path, quality):
    model = swelling_triangle(tmp_path / "Grön \x01red\x01.GLB")
    # Then it does not spin, so only the clip changes its area.
    (tmp_path / "settings.toml").write_text("reduced_motion = true")
    program = start(
        "split-soul", "--quality", quality, "--model", model, size=SIZE, data_dir=tmp_path
    )
    program.wait_until(lambda: green_area(program) > 500, "the model")

    def wait_for_change(what, has_changed):
        areas = []
        program.wait_until(lambda: areas.append(green_area(program)) or has_changed(areas), what)

    wait_for_change("it to swell", lambda areas: areas[-1] > 2 * min(areas) > 0)
    wait_for_change("it to shrink", lambda areas: 0 < 2 * areas[-1] < max(areas))
    assert program.close() == 0
    assert program.stderr == "Grön ?red?.GLB: shown without the optional ACME_sparkle.\n"


def test_a_bad_model_is_refused_in_one_line(start, tmp_path):
    (tmp_path / "hero.glb").write_bytes(b"Kaydara FBX Binary")
    program = start("split-soul", "--model", tmp_path / "hero.glb", wait=False)
    assert program.wait_for_exit() == 1
    assert program.stderr.count("\n") == 1
    assert "hero.glb: it is an FBX file" in program.stderr


def test_keys_and_clicks_step_through_the_clips(start, tmp_path):
    file = File()
    green = {"baseColorFactor": (0, 1, 0, 1)}
    look = file.add("materials", pbrMetallicRoughness=green, extensions={"KHR_materials_unlit": {}})
    node = file.node(mesh=file.mesh(box((-0.2, 0, -0.2), (0.2, 1.8, 0.2)), material=look))
    for name, size in (("Walk", 1), ("Idle", 1), ("Shrink", 0.3)):
        file.clip((node, "scale", [0, 1], [(size,) * 3] * 2), name=name)
    model, spoken = file.glb(tmp_path / "post.glb"), tmp_path / "narration.txt"
    program = start("split-soul", "--model", model, "--narration", spoken, size=SIZE)
    program.wait_until(lambda: green_area(program) > 5000, "the model")
    model.unlink()  # Nothing is read again.

    def wait_for_clip(line):
        program.wait_until(lambda: spoken.read_text().splitlines()[-1] == line, line)

    program.key("z")
    wait_for_clip("Shrink, clip 3 of 3.")
    program.wait_until(lambda: 0 < green_area(program) < 3000, "the smaller pose")
    program.key("x", "x")
    wait_for_clip("Walk, clip 1 of 3.")
    (metrics, unit), panel = panel_layout(*SIZE), panel_box(*SIZE)
    row = panel.top + round((metrics.swatches - 5) * unit)
    program.click(panel.left + round(25 * unit), row)
    wait_for_clip("Rest pose.")
    program.click(panel.right - round(25 * unit), row)
    wait_for_clip("Walk, clip 1 of 3.")
    assert (program.close(), program.stderr) == (0, "")
