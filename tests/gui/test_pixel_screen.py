from random import Random

import pytest

from gui.pixel_screen import canvas_box


@pytest.mark.parametrize(
    ("size", "fill", "box"),
    [
        ((1280, 720), False, (0, 0, 1280, 720)),
        ((1279, 720), False, (159, 90, 1119, 630)),
        ((360, 640), False, (20, 230, 340, 410)),
        ((800, 600), True, (0, 75, 800, 525)),
        ((160, 200), False, (0, 55, 160, 145)),
        ((1, 1), False, (0, 0, 1, 1)),
    ],
)
def test_where_the_canvas_goes(size, fill, box):
    assert canvas_box(*size, fill) == box


def test_it_is_the_largest_whole_multiple_and_centred():
    random = Random(1)
    for _ in range(500):
        width, height = random.randint(320, 4000), random.randint(180, 2400)
        left, top, right, bottom = canvas_box(width, height, fill=False)
        multiple = (right - left) // 320
        assert (right - left, bottom - top) == (320 * multiple, 180 * multiple)
        assert 320 * (multiple + 1) > width or 180 * (multiple + 1) > height
        assert width - right - left in (0, 1)
        assert height - bottom - top in (0, 1)
