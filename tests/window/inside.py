"""For what no key press can do or see: runs a function inside the real application."""

import subprocess
import sys
from pathlib import Path
from runpy import run_path

from direct.showbase.MessengerGlobal import messenger
from PIL import Image

from config.command_line import CommandLine
from config.system.engine import open_window
from config.system.log import start_log
from gui.devices.inputs import PRESSED
from gui.widgets.menu import Menu
from scenes.application import Application
from tests.window.harness import MAIN, PATIENCE, UNFOCUS, wait_until


def run_inside(display, data_dir, scenario, timeout=3 * PATIENCE):
    """Call `scenario(application)` in a process of its own, with the launcher open."""
    where = [sys.modules[scenario.__module__].__file__, scenario.__name__]
    done = subprocess.run(
        [sys.executable, "-X", "faulthandler", "-m", __name__, *where, data_dir],
        env=display.env,
        cwd=MAIN.parent,
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert done.returncode == 0, f"status {done.returncode}: {done.stderr}"


def step(application, frames=2):
    for _ in range(frames):
        application.context.base.task_mgr.step()


def step_until(application, condition, what="a condition"):
    return wait_until(lambda: step(application) or condition(), what)


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True, timeout=PATIENCE)


def window_number(application):
    return application.context.base.win.get_window_handle().get_int_handle()


def open_menu(application):
    """The launcher, Options or question that has the window."""
    listeners = (
        method.__self__
        for method, *_ in messenger.who_accepts(PRESSED).values()
        if hasattr(method, "__self__")
    )
    [menu] = (each for each in listeners if isinstance(each, Menu))
    return menu


def wait_out_a_double_click(application):
    """After a click that closes a menu, a second one in the same place is ignored for a moment."""
    tasks = application.context.base.task_mgr
    step_until(application, lambda: not tasks.hasTaskNamed("shield"), "a double click's time")


def click_control(application, name):
    """Click a control of the open menu with the real pointer, wherever the layout has put it."""
    x, y = map(round, open_menu(application).controls[name].button.box.centre)
    wait_out_a_double_click(application)
    xdotool("mousemove", "--window", window_number(application), x, y, "click", 1)


def screenshot(application):
    step(application)
    texture = application.context.base.win.get_screenshot()
    size, pixels = (texture.x_size, texture.y_size), bytes(texture.get_ram_image_as("RGB"))
    return Image.frombytes("RGB", size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def focus(application):
    window = application.context.base.win
    xdotool("windowfocus", "--sync", window_number(application))
    step_until(application, lambda: window.get_properties().foreground, "the focus")
    step(application)


def unfocus(application):
    """Take the keyboard away, as a switch to another program does."""
    window = application.context.base.win
    xdotool(*UNFOCUS)
    step_until(application, lambda: not window.get_properties().foreground, "the focus to leave")
    step(application)


if __name__ == "__main__":
    file, name, data_dir = sys.argv[1:]
    options = CommandLine(data_dir=Path(data_dir), seed=1)
    start_log(options.data_dir / "log.txt")
    application = Application(open_window((640, 360), mute=False), options)
    application.display.may_sleep = False  # Or `step` would not return while it is minimised.
    application.director.demand("Launcher")
    window = application.context.base.win
    # Until the window manager has answered, the engine skips every frame.
    step_until(application, lambda: window.get_screenshot() is not None, "the first frame")
    focus(application)
    run_path(file)[name](application)
