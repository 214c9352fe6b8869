"""Notices keep off every control, take turns and fade."""

from contextlib import closing

import pytest
from panda3d.core import ClockObject

from gui.screens import hud
from gui.screens.notices import READING_SPEED, Notices, lay_out
from gui.screens.options import TABS
from gui.widgets.fading import FADE_SECONDS
from models.rect import Rect
from tests.window.harness import VirtualDisplay
from tests.window.inside import open_menu, run_inside, step, step_until, window_number, xdotool

SHAPES = [(320, 180), (640, 360), (360, 640), (500, 500), (1000, 300), (240, 700), (1280, 720)]
LONG = (
    "No speech service was found\n"
    "Install speech-dispatcher and a voice such as espeak-ng, or start Orca. V turns speech off."
)


def test_with_room_for_one_line_a_notice_is_shown_in_pages_and_with_none_it_waits():
    layout = lay_out(LONG, 640, 360, [Rect(0, 0, 640, 330)])
    assert layout.box.top >= 330 and layout.box.bottom <= 360
    assert " ".join(text for [(_, text)] in layout.pages) == LONG.replace("\n", " ")
    assert lay_out(LONG, 640, 360, [Rect(0, 0, 640, 355)]) is None


def post_on_every_screen(application):
    base, director = application.context.base, application.director
    application.context.notice(LONG)
    notices = application._notices

    def check(screen, controls):
        step(application)
        assert notices.layout, (screen, size)
        box = notices.layout.box
        assert 0 <= box.left < box.right <= size[0] and 0 <= box.top < box.bottom <= size[1]
        assert controls and not any(map(box.overlaps, controls)), (screen, size)
        notices.redraw()  # So that it does not time out.

    def check_menu(screen):
        check(screen, [each.button.box for each in open_menu(application).controls.values()])

    for size in SHAPES:
        xdotool("windowsize", window_number(application), *size)
        step_until(application, lambda size=size: tuple(base.win.size) == size, "the size")
        check_menu("Launcher")
        director.demand("Options")
        for tab in TABS:
            open_menu(application).controls[tab].activate()
            check_menu(tab)
        director.demand("Launcher")
        director.demand("Undertale1")
        check("Undertale1", director.keep_clear())
        director.demand("Launcher")

    application.context.settings.renderer = "lite"
    director.demand("SplitSoul")
    for size in SHAPES[:-1]:
        xdotool("windowsize", window_number(application), *size)
        step_until(application, lambda size=size: tuple(base.win.size) == size, "the size")
        check("SplitSoul", [*hud.button_boxes(*size).values(), *director.keep_clear()])


@pytest.mark.graphics
def test_a_notice_covers_no_control_on_any_screen_in_any_shape(tmp_path):
    with closing(VirtualDisplay()) as display:
        run_inside(display, tmp_path, post_on_every_screen)


def post_two_notices(application):
    base = application.context.base
    application.director.close()
    base.clock.mode, base.clock.dt = ClockObject.M_non_real_time, 0.1
    notices, opacities = Notices(base, keep_clear=list), []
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
