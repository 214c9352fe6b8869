import pytest
from PIL import Image

from config.command_line import CommandLine
from scenes.split_soul.offline.swatches import main_colours
from scenes.split_soul.staged_figure import stage_figure
from tests.models.gltf_io.files import SQUARE, SQUARE_INDICES, SQUARE_UVS, File, encoded


def test_swatches_are_the_materials_own_colours_by_area(tmp_path):
    file, atlas = File(), Image.new("RGBA", (4, 2), "#ffff00")  # The yellow is on no face.
    atlas.paste("#2b73ff", (0, 0, 2, 1))
    atlas.paste((0, 255, 0, 0), (0, 1, 2, 2))
    painted = {"baseColorTexture": {"index": file.texture(encoded(atlas))}}
    painted = file.add("materials", pbrMetallicRoughness=painted, alphaMode="MASK")
    uvs = [(u / 2, v) for u, v in SQUARE_UVS]
    file.node(mesh=file.mesh(SQUARE, SQUARE_INDICES, TEXCOORD_0=uvs, material=painted))
    red = file.add("materials", pbrMetallicRoughness={"baseColorFactor": (0.214, 0, 0, 1)})
    file.node(mesh=file.mesh(SQUARE, SQUARE_INDICES, material=red), scale=(1.5, 1, 1))
    staged = stage_figure(CommandLine(model=file.glb(tmp_path / "a.glb")))
    assert main_colours(staged.figure.meshes, staged.vertices()) == [
        ("#7f0000", pytest.approx(0.75, abs=0.02)),
        ("#2b73ff", pytest.approx(0.25, abs=0.02)),
    ]
