from itertools import product

import pytest
from panda3d.core import LPoint2f, NodePath

from gui.screens.hud import button_boxes, panel_box
from models.geometry.patch import Vec3
from models.scenery.sky import HALO_REACH
from scenes.split_soul.rendering.framing import Framing, stand_at_eye

SIZES = list(product((320, 360, 500, 720, 1024, 1280, 2560, 3840), (360, 640, 720, 1080, 2160)))
HEAD = [Vec3(x, 0, z) for x in (-0.16, 0.16) for z in (1.48, 1.82)]
FEET = [Vec3(x, y, 0) for x in (-0.3, 0.3) for y in (-0.25, 0.25)]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_he_is_in_frame_and_the_hud_is_clear_of_his_head_and_the_halo(size):
    panel = panel_box(*size)
    framing = Framing.fitted(*size, panel)
    assert all(framing.full_rect.contains(*framing.pixel(point)) for point in HEAD + FEET)
    for box in (panel, *button_boxes(*size).values()):
        assert not any(box.contains(*framing.pixel(point)) for point in HEAD)
    x, y, radius = framing.moon
    halo = radius * HALO_REACH - 0.01
    assert x - halo >= panel.right or y - halo >= panel.bottom
    assert x < size[0] / 2


def test_he_fills_about_four_fifths_of_a_wide_window():
    framing = Framing.fitted(1280, 720, panel_box(1280, 720))
    (_, top), (_, bottom) = framing.pixel(Vec3(0, 0, 1.81)), framing.pixel(Vec3(0, -0.15, 0))
    assert (bottom - top) / 720 == pytest.approx(0.8, abs=0.03)


def test_a_lens_for_part_of_the_picture_puts_things_where_the_whole_picture_has_them():
    framing, point = Framing.fitted(1280, 720), Vec3(0.3, -0.4, 1.2)
    box = framing.around(HEAD + FEET)
    scene, on_film = NodePath("scene"), LPoint2f()
    camera = scene.attach_new_node("camera")
    stand_at_eye(camera)
    framing.lens(box).project(camera.get_relative_point(scene, point), on_film)
    seen = box.left + box.width * (1 + on_film.x) / 2, box.top + box.height * (1 - on_film.y) / 2
    assert seen == pytest.approx(framing.pixel(point), abs=0.01)
