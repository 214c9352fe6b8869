"""What a desktop does to the window: monitors, fullscreen, minimising and the close button."""

import json
import signal
import subprocess
from array import array
from contextlib import closing

import pytest
from panda3d.core import Texture, WindowProperties
from Xlib import X
from Xlib.protocol.event import ClientMessage

from gui.draw_once import draw_once
from tests.desktops.desktops import Openbox
from tests.desktops.pictures import black_cells, softened, wrong_cells
from tests.window.harness import MAIN, Program, VirtualDisplay, require
from tests.window.inside import run_inside, step, step_until, window_number, xdotool

DESKTOP = (960, 600)


@pytest.fixture
def display():
    with closing(VirtualDisplay(DESKTOP)) as display:
        yield display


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
    assert "+confirm" in (tmp_path / "run.json").read_text("utf-8")


def test_the_window_has_a_class(start, display):
    assert display.x_window(start().window).get_wm_class() == ("forgotten-build",) * 2


def toggle_maximised(program):
    """As the title bar's button does."""
    root = program.display.root
    atoms = [
        root.display.get_atom(f"_NET_WM_STATE{name}")
        for name in ("", "_MAXIMIZED_VERT", "_MAXIMIZED_HORZ")
    ]
    data = (32, [2, *atoms[1:], 2, 0])
    message = ClientMessage(window=int(program.window), client_type=atoms[0], data=data)
    root.send_event(message, X.SubstructureRedirectMask)
    root.display.flush()


def test_the_window_opens_as_it_was_left(start):
    program = start(size=None)
    file = program.data_dir / "window.json"

    def wait_for_file(maximised):
        stored = {"version": 1, "width": 500, "height": 400, "maximised": maximised}
        program.wait_until(lambda: file.exists() and json.loads(file.read_text()) == stored)

    program.resize(500, 400)
    wait_for_file(maximised=False)
    program.key("F11")
    wait_for_size(program, DESKTOP)
    program.key("alt+F4")
    assert program.wait_for_exit() == 0

    program = start(size=None)
    wait_for_size(program, DESKTOP)  # Fullscreen is a setting, and is kept with those.
    program.key("F11")
    wait_for_size(program, (500, 400))
    toggle_maximised(program)
    wait_for_file(maximised=True)
    program.close()

    program = start(size=None)
    wait_for_size(program, DESKTOP)
    toggle_maximised(program)
    wait_for_size(program, (500, 400))
    wait_for_file(maximised=False)
    program.close()

    program = start(size=(400, 300))  # The flag is for one run.
    assert (program.size, program.close(), program.log) == ((400, 300), 0, "")
    assert start(size=None).size == (500, 400)


def test_a_replay_does_not_store_its_window(start):
    replay = MAIN.parent / "tests/scenes/undertale1/replays/random.json"
    program = start("undertale1", "--replay", replay)
    program.resize(500, 400)
    before = program.screenshot()
    program.wait_until(lambda: program.screenshot() != before, "a frame at that size")
    program.close()
    assert not (program.data_dir / "window.json").exists()


class TwoMonitors(Openbox):
    """One in portrait and, on its right, the primary one."""

    def start_window_manager(self):
        require("xrandr")
        self.run("xrandr", "--setmonitor", "portrait", "600/0x1000/0+0+0", "screen")
        self.run("xrandr", "--setmonitor", "*primary", "1000/0x600/0+600+100", "none")
        super().start_window_manager()


def test_the_window_opens_amid_one_monitor_and_comes_back_from_fullscreen_on_either(tmp_path):
    with (
        closing(TwoMonitors((1600, 1000))) as display,
        closing(Program(display, tmp_path / "run", [], data_dir=tmp_path)) as program,
    ):
        program.wait_for_window()

        def there_and_back(monitor):
            before = program.box
            for box in (monitor, before):
                program.key("F11")
                program.wait_until(lambda box=box: program.box == box, f"the window at {box}")

        assert program.size == (640, 360)
        assert program.box[:2] == pytest.approx((780, 220), abs=30)  # Its frame's corner is there.
        there_and_back((600, 100, 1600, 700))
        program.resize(400, 300)
        program.xdotool("windowmove", program.window, 50, 500)
        program.wait_until(lambda: program.box[0] < 100, "the move")
        there_and_back((0, 0, 600, 1000))


def test_with_no_window_manager_the_engine_comes_back_from_fullscreen(tmp_path):
    """Windows and macOS take this path too."""
    with (
        closing(VirtualDisplay(DESKTOP, window_manager=False)) as display,
        closing(Program(display, tmp_path / "run", [], data_dir=tmp_path)) as program,
    ):
        program.wait_for_window()
        assert program.box == (160, 120, 800, 480)
        for box in ((0, 0, *DESKTOP), program.box):
            program.key("F11")
            program.wait_until(lambda box=box: program.box == box, f"the window at {box}")


def test_split_soul_is_whole_at_the_start_and_after_whatever_the_desktop_does(start, tmp_path):
    (tmp_path / "settings.toml").write_text("reduced_motion = true")  # So that he does not spin.
    program = start("split-soul", "--quality", "lite", size=(480, 270), data_dir=tmp_path)

    def wait_for_no_holes(size):
        wait_for_size(program, size)
        program.wait_until(lambda: not black_cells(program.screenshot()), f"all of it at {size}")

    def wait_for_the_first_picture(after):
        wait_for_no_holes((480, 270))
        # A few cells hold the hint, which fades, and his scarf.
        program.wait_until(lambda: wrong_cells(program.screenshot(), first) < 16, after)

    wait_for_no_holes((480, 270))
    first = [softened(program.screenshot())]
    program.resize(300, 400)
    wait_for_no_holes((300, 400))
    program.resize(480, 270)
    wait_for_the_first_picture("a resize")
    program.key("F11")
    wait_for_no_holes(DESKTOP)
    program.key("F11")
    wait_for_the_first_picture("fullscreen")
    program.xdotool("windowminimize", "--sync", program.window)
    program.xdotool("windowactivate", "--sync", program.window)
    wait_for_the_first_picture("minimising")
    program.key("Escape")
    program.wait_until(lambda: wrong_cells(program.screenshot(), first) > 30, "the launcher")
    program.key("z")
    wait_for_the_first_picture("a change of scene")


def miss_frames(application):
    base = application.context.base
    application.director.demand("SplitSoul")

    def red_buffer():
        buffer = base.win.make_texture_buffer("red", 4, 4, Texture(), to_ram=True)
        buffer.set_clear_color((1, 0, 0, 1))
        return buffer

    def is_red(buffer):
        texture = buffer.get_texture()
        return texture.has_ram_image() and bytes(texture.get_ram_image_as("R")) == b"\xff" * 16

    def drawing():
        return sum(output.is_active() for output in base.graphicsEngine.windows)

    step(application)
    awake = drawing()
    assert awake > 1
    xdotool("windowminimize", window_number(application))
    step_until(application, lambda: drawing() == 0, "all drawing to stop")
    xdotool("windowactivate", window_number(application))
    step_until(application, lambda: drawing() == awake, "drawing to go on")

    buffer = red_buffer()
    for width in (400, 500):  # Each request makes the engine skip frames until it is answered.
        base.win.request_properties(WindowProperties(size=(width, 300)))
        base.graphicsEngine.open_windows()
        draw_once(buffer)
        assert not is_red(buffer)
        step_until(application, lambda: not buffer.is_active(), "the buffer to rest")
        assert is_red(buffer)

    draw_once(buffer)
    base.graphicsEngine.remove_window(buffer)
    step_until(application, lambda: not base.task_mgr.getTasksMatching("draw-once*"), "no task")
    step(application)
    assert buffer.get_ref_count() == 1, "something still holds the buffer"


def test_a_minimised_window_draws_nothing_and_a_buffer_outwaits_skipped_frames(display, tmp_path):
    run_inside(display, tmp_path, miss_frames)


def stay_minimised(application):
    base, window, frames = application.context.base, window_number(application), []
    application.display.may_sleep = True
    application.director.demand("SplitSoul")
    step(application)
    xdotool("windowminimize", "--sync", window)
    with subprocess.Popen(["xdotool", "sleep", "3", "windowactivate", str(window)]) as desktop:
        while desktop.poll() is None:
            step(application, 1)
            frames.append(base.mainWinMinimized)
    assert 1 <= sum(frames) < 10  # ShowBase alone would run 30.


def test_a_minimised_window_runs_no_frames(display, tmp_path):
    run_inside(display, tmp_path, stay_minimised)


def test_a_minimised_window_can_still_be_ended(start):
    program = start()
    program.xdotool("windowminimize", "--sync", program.window)
    program.xdotool("sleep", 1)  # For the main loop to stop.
    assert (program.close(), program.stderr) == (0, "")


def test_a_minimised_window_is_silent_until_it_is_restored(start, tmp_path):
    mix = tmp_path / "mix.wav"
    (tmp_path / "alsoft.conf").write_text(f"sample-type=int16\ndither=false\n[wave]\nfile={mix}\n")
    env = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(tmp_path / "alsoft.conf")}
    program = start("undertale1", size=(320, 180), env=env)

    def loudness():
        """Of the last second or so, which is longer than any rest in the tune."""
        data = mix.read_bytes()
        return max(array("h", data[: len(data) // 2 * 2])[50:][-100_000:], default=0)

    program.wait_until(lambda: loudness() > 100, "the music")
    program.xdotool("windowminimize", "--sync", program.window)
    program.wait_until(lambda: loudness() == 0, "silence")
    program.xdotool("windowactivate", "--sync", program.window)
    program.wait_until(lambda: loudness() > 100, "the music again")
