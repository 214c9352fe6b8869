import pytest

from config.actions import Action
from gui.pixel_screen import canvas_box
from gui.screens.touch_pad import pad_layout, pushed_directions
from models.rect import Rect


def overlap(one, other):
    apart_x = one.right <= other.left or other.right <= one.left
    return not (apart_x or one.bottom <= other.top or other.bottom <= one.top)


@pytest.mark.parametrize("size", [(1600, 720), (2560, 1080), (360, 640), (1080, 1920), (1279, 719)])
def test_the_pad_keeps_off_the_canvas_where_there_is_room(size):
    canvas = canvas_box(*size, False)
    assert not any(overlap(box, canvas) for box in pad_layout(*size, False)[:3])
    assert not pad_layout(*size, False).covers_canvas


@pytest.mark.parametrize("fill", [False, True])
def test_the_pad_is_inside_the_window_at_every_size(fill):
    for width in range(320, 4000, 131):
        for height in range(180, 2200, 97):
            cross, confirm, menu, _ = pad_layout(width, height, fill)
            assert not any([overlap(cross, menu), overlap(confirm, menu)])
            for box in (cross, confirm, menu):
                assert 0 <= box.left < box.right <= width
                assert 0 <= box.top < box.bottom <= height


@pytest.mark.parametrize(
    ("point", "pushed"),
    [
        ((45, 45), set()),
        ((80, 50), {Action.RIGHT}),
        ((40, 5), {Action.UP}),
        ((10, 80), {Action.LEFT, Action.DOWN}),
        ((45, 500), {Action.DOWN}),
    ],
)
def test_one_pointer_pushes_eight_ways(point, pushed):
    assert pushed_directions(Rect(0, 0, 90, 90), *point) == pushed
