import pytest
from simplepbr.shaders import shaders

from scenes.split_soul.rendering.pbr import PATCHES, Unsupported, patched

STOCK = shaders["simplepbr.frag"]


def test_every_patch_finds_its_line_in_simplepbr_and_no_tangent_is_left():
    text = patched(STOCK)
    assert all(replacement in text for replacement in PATCHES.values())
    assert "_tbn" not in text


@pytest.mark.parametrize("anchor", PATCHES, ids=range(len(PATCHES)))
def test_a_patch_that_finds_no_line_is_refused(anchor):
    with pytest.raises(Unsupported, match="does not have"):
        patched(STOCK.replace(anchor, ""))
