"""Starting Panda3D, quietly, and saying plainly why when it cannot start."""

import contextlib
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
from config.system.folders import asset_path
from config.system.monitors import main_monitor
from config.system.prepare import prepare_system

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

_engine_messages = LineStream()


def configure_engine() -> None:
    """Load engine.prc, and hold the engine's messages back for `log_engine_messages`."""
    Notify.ptr().set_ostream_ptr(_engine_messages, False)
    load_prc_file_data("engine.prc", asset_path("config/engine.prc").read_text("utf-8"))
    load_prc_file_data("quiet", QUIET)
    on_interrupt(lambda: setattr(taskMgr, "fKeyboardInterrupt", 1))  # Raised when the frame ends.
    if sys.platform == "darwin":
        load_prc_file_data("macOS", "gl-version 3 2")  # Its other choice stops at OpenGL 2.1.


def on_interrupt(handler: Callable[[], object]) -> None:
    """During each frame the engine takes Ctrl+C for itself, and its own handler prints."""
    taskMgr.keyboardInterruptHandler = lambda *_: handler()  # type: ignore[method-assign,assignment]


def log_engine_messages() -> None:
    """Raises MemoryError if the driver ran out. The engine would only draw that part black."""
    lines = []
    while _engine_messages.is_text_available():
        if line := _engine_messages.get_line().strip():
            logging.warning(line)
            lines.append(line)
    for line in lines:
        if "glgsg" in line and ("out of memory" in line or "0x505" in line):
            raise MemoryError(line)


def first_window_size(display_width: int, display_height: int) -> tuple[int, int]:
    """The largest multiple of 320x180 that fits in three quarters of the display."""
    multiple = max(1, min(display_width * 3 // 4 // 320, display_height * 3 // 4 // 180))
    return 320 * multiple, 180 * multiple


def open_window(size: tuple[int, int] | None, mute: bool) -> ShowBase:
    configure_engine()
    prepare_system()
    if mute:
        load_prc_file_data("mute", "audio-library-name null")
    with drivers_silenced():
        pipe = _open_display()
        base = ShowBase(windowType="none")
        base.pipe = pipe
        monitor = main_monitor(pipe)
        size = size or first_window_size(monitor.width, monitor.height)
        properties = WindowProperties(WindowProperties.get_default())
        properties.set_size(*size)
        properties.set_origin(*monitor.origin_to_centre(*size))
        if not base.open_main_window(
            props=properties, type="onscreen", pipe=pipe, requireWindow=False
        ):
            raise Failure(NO_OPENGL)
    base.disable_mouse()  # This is the engine's own camera control, not the pointer.
    base.task_mgr.add(_keep_log, "log-engine-messages")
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


def _keep_log(task: Task) -> int:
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
