"""A transmission map says which faces of a mesh are glass."""

import pytest
from PIL import Image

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
    surfaces = [piece.surface for piece in load(file).pieces]
    assert [surface.alpha_mode for surface in surfaces] == modes
    assert [surface.transmission for surface in surfaces] == [0.75 * (m == "BLEND") for m in modes]
