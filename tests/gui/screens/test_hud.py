from itertools import product

import pytest

from gui.screens import hud
from gui.widgets.text import TextStyle
from models.aoi_ren.figure import CAPTION
from models.rect import Rect

SIZES = [(360, 640), (1280, 720), (2560, 1080), (3840, 2160), (640, 360), (800, 800), (900, 1000)]
SIZES += [(800, 600), (1280, 1024)]


@pytest.mark.parametrize("size", SIZES)
def test_the_hud_keeps_a_margin_from_every_edge(size):
    safe = Rect(0, 0, *size).inset(min(size) / 80)
    for box in (hud.panel_box(*size), *hud.button_boxes(*size).values()):
        assert safe.contains(box.left, box.top)
        assert safe.contains(box.right, box.bottom)


@pytest.mark.parametrize("size", SIZES)
def test_the_panel_is_beside_the_middle_or_in_the_top_third(size):
    width, height = size
    panel = hud.panel_box(*size)
    assert panel.right <= width / 2 - 0.13 * height or panel.bottom < height * 0.3


def test_the_longest_line_fits_the_panel_at_every_size():
    for width in range(320, 2600, 57):
        for height in range(180, 1500, 110):
            metrics, unit = hud.panel_layout(width, height)
            room = hud.panel_box(width, height).width - 1.5 * metrics.padding * unit
            assert TextStyle(metrics.text_size * unit).width(CAPTION.lines[0]) <= room, (
                width,
                height,
            )


def test_one_row_of_swatches_fits_the_panel_at_every_size():
    for size in product(range(360, 2600, 93), range(400, 1500, 70)):
        metrics, unit = hud.panel_layout(*size)
        if metrics is not hud.WIDE:
            label = TextStyle(metrics.swatch_text_size * unit, "Bold")
            words = sum(label.width(name) for name, _ in CAPTION.swatches)
            row = words + (5 * 1.1 + 4 * 0.2) * round(metrics.swatch_height * unit)
            assert metrics.padding * unit + row < hud.panel_box(*size).width, size
