"""Glass faces are blended, and meshes that cannot be seen are left out."""

import pytest
from PIL import Image

from models.gltf_io import see_through
from tests.models.gltf_io.files import SQUARE, SQUARE_INDICES, SQUARE_UVS, File, encoded


@pytest.mark.parametrize(
    ("reds", "modes"),
    [((255, 255), ["BLEND"]), ((0, 0), ["OPAQUE"]), ((0, 255), ["OPAQUE", "BLEND"])],
)
def test_faces_are_see_through_where_the_map_is_red(load, reds, modes):
    file, image = File(), Image.new("RGB", (2, 1))
    image.putdata([(red, 0, 0) for red in reds])
    glass = {
        "transmissionFactor": 1,
        "transmissionTexture": {"index": file.texture(encoded(image))},
    }
    look = file.add(
        "materials",
        pbrMetallicRoughness={"metallicFactor": 0},
        extensions={"KHR_materials_transmission": glass},
    )
    file.node(mesh=file.mesh(SQUARE, SQUARE_INDICES, TEXCOORD_0=SQUARE_UVS, material=look))
    materials = [mesh.material for mesh in load(file).meshes]
    assert [material.alpha_mode for material in materials] == modes
    assert [material.transmission for material in materials] == [
        0.75 * (m == "BLEND") for m in modes
    ]


def test_a_mesh_on_a_clear_part_of_its_texture_is_left_out_with_a_note(load, monkeypatch):
    file, atlas = File(), Image.new("RGBA", (4, 1))
    atlas.paste("red", (0, 0, 2, 1))
    colour = {"baseColorTexture": {"index": file.texture(encoded(atlas))}}
    look = file.add("materials", pbrMetallicRoughness=colour, alphaMode="BLEND")
    for name, left in (("solid", 0), ("clear", 0.5)):
        uvs = [(left + u / 2, v) for u, v in SQUARE_UVS]
        file.node(mesh=file.mesh(SQUARE, SQUARE_INDICES, TEXCOORD_0=uvs, material=look), name=name)
    figure = load(file)
    assert [mesh.name for mesh in figure.meshes] == ["solid"]
    assert figure.notes == ('model.glb: what is fully transparent is left out (node "clear").',)
    monkeypatch.setattr(see_through, "MOST_TEXELS", 0)  # A search that is cut short hides nothing.
    assert len(load(file).meshes) == 2
