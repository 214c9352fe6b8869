import pytest

from gui.pixel_screen import canvas_box
from gui.screens.pixel_back_hint import chip_box
from gui.screens.pixel_faces import READY, launcher_chip


@pytest.mark.parametrize("fill", [False, True])
def test_the_chip_is_inside_the_window_and_wholly_on_or_off_the_canvas(fill):
    chip_width = launcher_chip(READY, "Space").width
    for width in range(100, 4000, 131):
        for height in range(60, 2200, 97):
            canvas = canvas_box(width, height, fill)
            box = chip_box(width, canvas, chip_width)
            assert 0 <= box.left < box.right <= width
            assert 0 <= box.top < box.bottom <= height
            is_off = box.left >= canvas.right or box.bottom <= canvas.top
            assert is_off or (canvas.contains(*box[:2]) and box.right <= canvas.right)
