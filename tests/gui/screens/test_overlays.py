"""Notices take turns and fade, and the Launcher chip has a place in any window."""

from contextlib import closing

import pytest
from panda3d.core import ClockObject

from gui.pixel_screen import canvas_box
from gui.screens.overlays import FADE_SECONDS, READING_SPEED, Notices
from gui.screens.pixel_back_hint import chip_box
from gui.screens.pixel_faces import READY, launcher_chip
from tests.window.harness import VirtualDisplay
from tests.window.inside import run_inside, step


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


def post_two_notices(application):
    base = application.context.base
    application.director.close()
    base.clock.mode, base.clock.dt = ClockObject.M_non_real_time, 0.1
    notices, opacities = Notices(base), []
    notices.post("First")
    notices.post("Other")
    for _ in range(70):
        step(application, frames=1)
        has_text = notices.root.get_num_children()
        opacities.append(notices.root.get_color_scale()[3] if has_text else 0)
    assert opacities.count(1) == pytest.approx(2 * 10 * (2 + 5 / READING_SPEED), abs=3)
    assert sum(0 < each < 1 for each in opacities) == pytest.approx(2 * 10 * FADE_SECONDS, abs=2)
    assert opacities[-1] == 0


@pytest.mark.graphics
def test_each_notice_has_its_whole_turn_and_then_fades(tmp_path):
    with closing(VirtualDisplay()) as display:
        run_inside(display, tmp_path, post_two_notices)


@pytest.mark.graphics
def test_a_notice_shows_over_a_screen_that_opens_after_it(tmp_path):
    with closing(VirtualDisplay()) as display:
        run_inside(display, tmp_path, post_a_notice_and_open_options)


def post_a_notice_and_open_options(application):
    application.context.notice("Look")
    application.director.demand("Options")
    drawn_last = application.context.base.pixel2d.get_children()[-1]
    assert drawn_last.name == Notices.__name__
