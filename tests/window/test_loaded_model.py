"""--model in the real window."""

import pytest
from PIL import Image

from gui.screens.hud import panel_box
from tests.models.gltf_io.files import File, encoded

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
def test_a_guest_is_textured_and_plays_its_clip(start, tmp_path, quality):
    model = swelling_triangle(tmp_path / "Grön \x01red\x01.GLB")
    program = start("split-soul", "--quality", quality, "--model", model, size=SIZE)
    program.wait_until(lambda: green_area(program) > 500, "the guest")
    program.click(*panel_box(*SIZE).centre)  # This ends the spin, so only the clip changes it.
    areas = []

    def has_swelled_and_shrunk():
        areas.append(green_area(program))
        peak = areas.index(max(areas))
        return 2 * max(min(areas[: peak + 1]), min(areas[peak:])) < areas[peak]

    program.wait_until(has_swelled_and_shrunk, "the clip")
    assert program.close() == 0
    assert program.stderr == "Grön ?red?.GLB: shown without the optional ACME_sparkle.\n"


def test_a_bad_model_is_refused_in_one_line(start, tmp_path):
    (tmp_path / "hero.glb").write_bytes(b"Kaydara FBX Binary")
    program = start("split-soul", "--model", tmp_path / "hero.glb", wait=False)
    assert program.wait_for_exit() == 1
    assert program.stderr.count("\n") == 1
    assert "hero.glb: it is an FBX file" in program.stderr
