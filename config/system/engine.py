"""Starts Panda3D and opens the window, or raises a Failure that says why it cannot."""

import contextlib
import ctypes
import logging
import os
import sys
from collections.abc import Callable, Iterator

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from direct.task.TaskManagerGlobal import taskMgr
from panda3d.core import (
    GraphicsPipe,
    GraphicsPipeSelection,
    LineStream,
    Notify,
    WindowProperties,
    load_prc_file_data,
)

from config.failure import Failure
from config.system import x11
from config.system.folders import asset_path

NO_DISPLAY = (
    "There is no display to open a window on. "
    "Start it from a desktop, or use `render` to make a picture without one."
)
NO_OPENGL = (
    "No OpenGL window could be opened. "
    "Install or update the graphics driver (on Debian and Ubuntu: apt install libgl1-mesa-dri)."
)

QUIET = """
default-directnotify-level warning
print-pipe-types false
# A system with no gamepad support is nothing to report.
notify-level-device fatal
"""

SMALLEST_REOPENED = 120  # In pixels. A window that was left smaller would be hard to find.
EVERY_THREAD = -1

Pair = tuple[int, int]

_engine_messages = LineStream()


def configure_engine() -> None:
    """Load engine.prc, and hold the engine's messages back for `log_engine_messages`."""
    Notify.ptr().set_ostream_ptr(_engine_messages, False)
    load_prc_file_data("engine.prc", asset_path("config/engine.prc").read_text("utf-8"))
    load_prc_file_data("quiet", QUIET)
    on_interrupt(lambda: setattr(taskMgr, "fKeyboardInterrupt", 1))  # Raised when the frame ends.
    if sys.platform == "darwin":
        load_prc_file_data("macOS", "gl-version 3 2")  # Otherwise macOS gives only OpenGL 2.1.


def on_interrupt(handler: Callable[[], object]) -> None:
    """Replace the Ctrl+C handler that the engine installs during each frame, which prints."""
    taskMgr.keyboardInterruptHandler = lambda *_: handler()  # type: ignore[method-assign,assignment]


def log_engine_messages() -> None:
    """Raises MemoryError if the driver is out of memory, where the engine would just draw black."""
    lines = []
    while _engine_messages.is_text_available():
        if line := _engine_messages.get_line().strip():
            logging.warning(line)
            lines.append(line)
    for line in lines:
        if "glgsg" in line and ("out of memory" in line or "0x505" in line):
            raise MemoryError(line)


def first_window_size(display_width: int, display_height: int) -> Pair:
    """The largest multiple of 320x180 that fits in three quarters of the display."""
    multiple = max(1, min(display_width * 3 // 4 // 320, display_height * 3 // 4 // 180))
    return 320 * multiple, 180 * multiple


def place_window(
    origin: Pair, monitor: Pair, size: Pair | None, last_size: Pair | None
) -> tuple[Pair, Pair]:
    """The origin and size of a window centred on a monitor, with its title bar always in reach."""
    if not size and last_size:  # The monitor may be smaller than it was then.
        width, height = (max(side, SMALLEST_REOPENED) for side in last_size)
        size = min(width, monitor[0]), min(height, monitor[1])
    size = size or first_window_size(*monitor)
    spare_x, spare_y = max(monitor[0] - size[0], 0), max(monitor[1] - size[1], 0)
    return (origin[0] + spare_x // 2, origin[1] + spare_y // 2), size


def prepare_system() -> None:
    """Switch input methods off, since they take the arrow keys, and set up the frame cap."""
    # By default the frame cap busy-waits through the last 10 ms of each frame.
    spin_seconds = 0.0005
    if sys.platform == "win32":
        ctypes.windll.imm32.ImmDisableIME(EVERY_THREAD)
        ctypes.windll.winmm.timeBeginPeriod(1)  # Otherwise a sleep lasts a multiple of 15.6 ms.
        spin_seconds = 0.002  # It may still end a millisecond late.
    elif sys.platform == "linux":
        os.environ["XMODIFIERS"] = "@im=none"
    load_prc_file_data("frame cap", f"sleep-precision {spin_seconds}")


def open_window(size: Pair | None, mute: bool, last_size: Pair | None = None) -> ShowBase:
    configure_engine()
    prepare_system()
    if mute:
        load_prc_file_data("mute", "audio-library-name null")
    with drivers_silenced():
        pipe = _open_display()
        base = ShowBase(windowType="none")
        base.pipe = pipe
        properties = WindowProperties(WindowProperties.get_default())
        origin, size = place_window(*_main_monitor(pipe), size, last_size)
        properties.set_origin(*origin)
        properties.set_size(*size)
        if not base.open_main_window(
            props=properties, type="onscreen", pipe=pipe, requireWindow=False
        ):
            raise Failure(NO_OPENGL)
    base.disable_mouse()  # This is the engine's own camera control, not the pointer.
    base.task_mgr.add(_log_each_frame, "log-engine-messages")
    return base


def _open_display() -> GraphicsPipe:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise Failure(NO_DISPLAY)
    # Named, because the engine's fallback is a software renderer that draws neither work right.
    pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe("pandagl")
    if pipe is None:
        raise Failure(NO_OPENGL)
    if not pipe.is_valid():
        raise Failure(NO_DISPLAY)
    return pipe


def _main_monitor(pipe: GraphicsPipe) -> tuple[Pair, Pair]:
    """Its origin and size. On X11 the engine's display spans all the monitors."""
    if sys.platform == "linux" and (monitor := x11.primary_monitor()):
        return monitor
    return (0, 0), (pipe.get_display_width(), pipe.get_display_height())


def _log_each_frame(task: Task) -> int:
    log_engine_messages()
    return Task.DS_cont


@contextlib.contextmanager
def drivers_silenced() -> Iterator[None]:
    """Sound and graphics drivers write straight to stderr: dozens of lines with no device."""
    if sys.stderr is None:  # A windowed program on Windows has none.
        yield
        return
    stderr = os.dup(2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(nowhere)
