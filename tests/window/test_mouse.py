"""The click that gives the focus, and the hidden pointer, under openbox as it comes."""

import ctypes
from contextlib import closing

import pytest

from gui.devices.mouse import FOCUS_CLICK_SECONDS
from tests.desktops.desktops import Openbox
from tests.window.inside import (
    click_control,
    focus,
    run_inside,
    step,
    step_until,
    unfocus,
    wait_out_a_double_click,
    xdotool,
)


@pytest.fixture
def display():
    with closing(Openbox((960, 600))) as display:
        yield display


def click_to_focus(application):
    base, director, releases = application.context.base, application.director, []
    application.accept("mouse1-up", lambda: releases.append(True))

    def click(name):
        releases.clear()
        click_control(application, name)
        step_until(application, lambda: releases, "the click")
        step(application, 4)

    unfocus(application)
    click("Options")
    assert director.state == "Launcher"
    click("Options")
    assert director.state == "Options"

    unfocus(application)
    focus(application)  # As Alt+Tab does. The next click is then an ordinary one.
    until = base.clock.frame_time + FOCUS_CLICK_SECONDS
    step_until(application, lambda: base.clock.frame_time > until)
    step(application)
    click("Done")
    assert director.state == "Launcher"

    presses = []  # What a scene hears where there is no button, as on Undertale1's canvas.
    director.close()
    wait_out_a_double_click(application)
    application.accept("mouse1", lambda: presses.append(True))
    unfocus(application)
    releases.clear()
    for count in (1, 2):
        xdotool("click", 1)
        step_until(application, lambda count=count: len(releases) == count, "the click")
        step(application)
    assert presses == [True]


def test_the_click_that_gives_the_focus_back_does_nothing_else(display, tmp_path):
    run_inside(display, tmp_path, click_to_focus)


class CursorImage(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_short) for name in ("x", "y", "width", "height", "xhot", "yhot")),
        ("serial", ctypes.c_ulong),
        ("pixels", ctypes.POINTER(ctypes.c_ulong)),
    )


def pointer_shows(display):
    """Screenshots leave the pointer out, so this asks the server for its picture."""
    xlib, xfixes = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXfixes.so.3")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xfixes.XFixesGetCursorImage.restype = ctypes.POINTER(CursorImage)
    server = ctypes.c_void_p(xlib.XOpenDisplay(display.name.encode()))
    image = xfixes.XFixesGetCursorImage(server).contents
    xlib.XCloseDisplay(server)
    return any(image.pixels[: image.width * image.height])


def test_the_pointer_hides_at_a_key_until_it_moves(start, display):
    program = start("undertale1")
    x, y = (side // 2 for side in program.size)
    program.move(x, y)
    program.wait_for_text("Z  START")
    assert pointer_shows(display)
    for key in ("z", "Left"):
        program.key(key)
        program.wait_until(lambda: not pointer_shows(display), "the pointer to hide")
        x += 3
        program.move(x, y)
        program.wait_until(lambda: pointer_shows(display), "the pointer")
