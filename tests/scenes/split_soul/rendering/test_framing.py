from itertools import pairwise, product
from math import hypot

import numpy as np
import pytest
from panda3d.core import LPoint2f, NodePath

from gui.screens.hud import button_boxes, panel_box, tray_box
from models.geometry.patch import Vec3
from models.scenery import stage
from models.scenery.sky import HALO_REACH
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.moon import halo_right_edge, place_moon

SIZES = list(
    product((320, 360, 500, 640, 720, 1024, 1280, 2560, 3840), (360, 640, 720, 1080, 2160))
)
HEAD = [Vec3(x, 0, z) for x in (-0.16, 0.16) for z in (1.48, 1.82)]
FEET = [Vec3(x, y, 0) for x in (-0.3, 0.3) for y in (-0.25, 0.25)]
PEDESTAL = [stage.polar(stage.RADIUS, angle, z) for angle in range(0, 360, 6) for z in (0, -0.08)]
FACE, PORTRAIT_HEIGHT = Vec3(0, 0, 1.58), 0.6
USUAL_SIZES = [(360, 640), (720, 1280), (800, 600), (900, 900), (1280, 720), (2560, 1080)]


def in_window(size, reach=0.58, **figure):
    return Framing.fitted(*size, panel_box(*size), reach, tray=tray_box(*size), **figure)


def gap(box, x, y):
    return hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))


@pytest.mark.parametrize("size", SIZES + USUAL_SIZES, ids=str)
def test_he_is_in_frame_and_the_hud_is_clear_of_his_head_the_pedestal_and_the_halo(size):
    panel, framing = panel_box(*size), in_window(size)
    assert all(framing.full_rect.contains(*framing.pixel(point)) for point in HEAD + FEET)
    for box in (panel, *button_boxes(*size).values()):
        assert not any(box.contains(*framing.pixel(point)) for point in HEAD + PEDESTAL)
    x, y, radius = place_moon(framing)
    assert min(gap(panel, x, y), gap(framing.around(HEAD), x, y), x, y) > radius * HALO_REACH
    assert x < 0.45 * size[0] and y < max(0.45 * size[1], panel.bottom + 0.1 * size[1])


@pytest.mark.parametrize("size", USUAL_SIZES, ids=str)
def test_the_moon_is_large_and_above_his_hips(size):
    framing = in_window(size)
    _, y, radius = place_moon(framing)
    assert radius > 0.15 * framing.metre
    assert y < framing.pixel(Vec3(0, 0, 1.0))[1]


def test_in_a_portrait_window_he_is_five_eighths_of_its_height():
    assert in_window((720, 1280)).metre * 1.81 / 1280 > 0.625


@pytest.mark.parametrize("size", USUAL_SIZES, ids=str)
def test_his_head_grows_all_the_way_to_the_portrait_and_stays_in_sight(size):
    full = in_window(size)
    path = [
        full.closer(step / 20, FACE, PORTRAIT_HEIGHT, halo_right_edge(full)) for step in range(21)
    ]
    assert path[0] == full
    assert all(1 < b.metre / a.metre < 1.1 for a, b in pairwise(path))
    assert path[-1].metre > 2.8 * full.metre
    for framing in path:
        head = [framing.pixel(point) for point in HEAD]
        assert all(full.full_rect.contains(*at) and not full.panel.contains(*at) for at in head)


def test_a_low_wide_creature_fills_the_frame_with_its_head_clear_of_the_panel():
    framing = in_window((1280, 720), reach=0.8, stature=0.6, head_reach=0.7)
    assert framing.metre > 1.4 * in_window((1280, 720)).metre
    assert not framing.panel.contains(*framing.pixel(Vec3(-0.7, 0, 0.6)))


@pytest.mark.parametrize("size", [(1, 1), (3, 700), (700, 3), (40, 30)], ids=str)
def test_any_window_has_a_framing(size):
    for framing in (in_window(size), in_window(size).closer(1, FACE, PORTRAIT_HEIGHT)):
        assert framing.metre > 0 < place_moon(framing).radius
        assert framing.around(HEAD).width > 0


def test_he_fills_about_four_fifths_of_a_wide_window():
    framing = Framing.fitted(1280, 720, panel_box(1280, 720))
    (_, top), (_, bottom) = framing.pixel(Vec3(0, 0, 1.81)), framing.pixel(Vec3(0, -0.15, 0))
    assert (bottom - top) / 720 == pytest.approx(0.8, abs=0.03)


@pytest.mark.parametrize("zoom", [0, 0.6])
def test_a_lens_for_part_of_the_picture_puts_things_where_the_whole_picture_has_them(zoom):
    framing = Framing.fitted(1280, 720).closer(zoom, FACE, PORTRAIT_HEIGHT)
    point = Vec3(0.3, -0.4, 1.2)
    box = framing.around(HEAD + FEET)
    scene, on_film = NodePath("scene"), LPoint2f()
    camera = scene.attach_new_node("camera")
    framing.place_camera(camera)
    framing.lens(box).project(camera.get_relative_point(scene, point), on_film)
    seen = box.left + box.width * (1 + on_film.x) / 2, box.top + box.height * (1 - on_film.y) / 2
    assert seen == pytest.approx(framing.pixel(point), abs=0.01)


@pytest.mark.parametrize("size", USUAL_SIZES, ids=str)
def test_a_still_is_filled_one_way_and_centred_both_ways(size):
    long_and_low = np.array([(-1.2, 0.3, 0.1), (0.7, -0.2, 0.8), (0.5, -0.4, 0)])
    xs, ys = (
        Framing.fitted(*size, reach=1.3, stature=0.8).filled_by(long_and_low).pixels(long_and_low)
    )
    across, down = (xs.min(), size[0] - xs.max()), (ys.min(), size[1] - ys.max())
    assert across[0] == pytest.approx(across[1], abs=0.1)
    assert down[0] == pytest.approx(down[1], abs=0.1)
    assert min(*across, *down) == pytest.approx(0.06 * min(size), abs=0.1)


def test_a_long_sword_does_not_shrink_a_tall_figure_in_a_wide_picture():
    assert Framing.fitted(1280, 720, reach=1.55).metre == Framing.fitted(1280, 720).metre


@pytest.mark.parametrize("size", [(640, 360), (1280, 720), (1920, 1080)], ids=str)
def test_the_portrait_has_the_whole_height_of_a_wide_window(size):
    portrait = in_window(size).closer(1, FACE, PORTRAIT_HEIGHT)
    assert portrait.metre * PORTRAIT_HEIGHT == pytest.approx(size[1])
