"""What takes a window manager: fullscreen, minimising and the close button."""

import signal
import subprocess

import pytest

from tests.window.harness import VirtualDisplay, wait_until
from tests.window.inside import run_inside, step

DESKTOP = (1280, 800)


@pytest.fixture
def display():
    display = VirtualDisplay(DESKTOP)
    yield display
    display.close()


def wait_for_size(program, size):
    program.wait_until(lambda: program.size == size, f"a size of {size}")


def test_f11_and_alt_enter_toggle_fullscreen(start):
    program = start("undertale1", size=(640, 360))
    program.key("alt+Return")
    wait_for_size(program, DESKTOP)
    program.key("F11")
    wait_for_size(program, (640, 360))
    program.process.send_signal(signal.SIGSTOP)
    program.key("F11", "F11")  # Within one frame, they cancel out.
    program.process.send_signal(signal.SIGCONT)
    program.key("c")
    program.wait_for_text("ASSET BIBLE")  # Still the title, so that Enter did not confirm.
    assert program.size == (640, 360)


def test_fullscreen_on_the_command_line_is_for_one_run(start):
    program = start("--fullscreen", size=(640, 360))
    wait_for_size(program, DESKTOP)
    assert not (program.data_dir / "settings.toml").exists()
    program.key("F11")
    wait_for_size(program, (640, 360))


def test_closing_the_window_finishes_the_recording(start, tmp_path):
    program = start("undertale1", "--record", tmp_path / "run.json")
    program.key("z")
    program.wait_for_text("MOURNING MEADOW")
    program.key("alt+F4")
    assert (program.wait_for_exit(), program.stderr) == (0, "")
    assert "1 +confirm" in (tmp_path / "run.json").read_text("utf-8")


def minimise_and_restore(application):
    base = application.context.base
    window = str(base.win.get_window_handle().get_int_handle())
    application.director.demand("SplitSoul")

    def drawing():
        step(application)
        return sum(output.is_active() for output in base.graphicsEngine.windows)

    awake = drawing()
    assert awake > 1
    subprocess.run(["xdotool", "windowminimize", window], check=True)
    wait_until(lambda: drawing() == 0, "all drawing to stop")
    subprocess.run(["xdotool", "windowactivate", window], check=True)
    wait_until(lambda: drawing() == awake, "drawing to go on")


def test_a_minimised_window_draws_nothing(display, tmp_path):
    run_inside(display, tmp_path, minimise_and_restore)
