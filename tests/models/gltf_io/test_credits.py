"""What a file says of itself: its title, author and licence."""

import pytest

from models.gltf_io.reader import read
from tests.models.gltf_io.files import triangle

SKETCHFAB = {
    "author": "腱鞘炎の人 (https://sketchfab.com/someone)",
    "license": "CC-BY-4.0 (http://creativecommons.org/licenses/by/4.0/)",
    "title": "A girl (sitting)",
}


@pytest.mark.parametrize(
    ("asset", "expected"),
    [
        ({"extras": SKETCHFAB}, ("A girl (sitting)", "by 腱鞘炎の人", "CC-BY-4.0")),
        ({"extras": {"title": " <b>Two</b>\nlines "}}, ("<b>Two</b> lines",)),
        ({"copyright": "2024 Ann"}, ("model", "2024 Ann")),
        ({"extras": {"title": " ", "author": {"name": 3}, "license": 7}}, ("model",)),
        ({"extras": "anything"}, ("model",)),
    ],
)
def test_credits(load, asset, expected):
    file = triangle()
    file.json["asset"] |= asset
    caption = load(file).caption
    assert (caption.name, *caption.lines) == expected


def test_an_untitled_scene_is_named_after_its_folder(tmp_path):
    (tmp_path / "Dragon").mkdir()
    assert read(triangle().gltf(tmp_path / "Dragon" / "scene.gltf")).caption.name == "Dragon"
    assert read(triangle().glb(tmp_path / "Dragon" / "Scene.glb")).caption.name == "Dragon"
