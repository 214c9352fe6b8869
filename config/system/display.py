"""The open window: fullscreen, its last size, the frame cap, and pausing while minimised."""

import ctypes
import sys
import time
from collections.abc import Callable
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import (
    ClockObject,
    EventQueue,
    GraphicsOutput,
    GraphicsStateGuardian,
    GraphicsWindow,
    WindowProperties,
)

from config.system import x11
from config.system.heap import release_memory
from config.system.window_file import WindowState

SOFTWARE_DRIVERS = (
    "llvmpipe",
    "softpipe",
    "swiftshader",
    "software",
    "gdi generic",
    "basic render",
)
USUAL_REFRESH_RATE = 60
SETTLED_SECONDS = 0.5  # A resize is over once the size has held for this long.
SW_MAXIMIZE = 3
POLL_SECONDS = 0.1  # How often a minimised window looks for events.
BEFORE_DRAWING = 45  # A task's sort. The engine draws at 50.


def is_software_driver(gsg: GraphicsStateGuardian) -> bool:
    renderer = gsg.get_driver_renderer().lower()
    return any(name in renderer for name in SOFTWARE_DRIVERS)


def main_window(base: ShowBase) -> GraphicsWindow:
    """`base.win`, for code that runs only with a real window and never with a buffer."""
    return cast(GraphicsWindow, base.win)


def window_size(window: GraphicsOutput) -> tuple[int, int]:
    """At least one pixel each way, so that it is safe to divide by."""
    return max(1, window.get_x_size()), max(1, window.get_y_size())


def set_cursor_hidden(window: GraphicsWindow, hidden: bool) -> None:
    if sys.platform == "linux":  # There, any request to the engine erases the window's states.
        x11.set_cursor_hidden(window.get_window_handle().get_int_handle(), hidden)
    else:
        window.request_properties(WindowProperties(cursor_hidden=hidden))


class Display(DirectObject):
    """Calls `on_resized` when the player has resized, maximised or restored the window."""

    def __init__(self, base: ShowBase, on_resized: Callable[[WindowState], None]) -> None:
        self._base = base
        self._on_resized = on_resized
        self._handle = main_window(base).get_window_handle().get_int_handle()
        self._windowed = main_window(base).get_properties()
        self._paused_outputs: list[GraphicsOutput] = []
        self.may_sleep = True  # Whether the main loop stops while the window is minimised.
        self._cap_frame_rate()
        self.accept("PandaPaused", self._pause)
        self.accept("PandaRestarted", self._resume)
        self._size = window_size(base.win)
        self._state = WindowState(self._size)
        self.accept("window-event", self._follow_size)

    def maximise(self) -> None:
        self._state = self._state._replace(maximised=True)
        if sys.platform == "win32":
            # Under Wine, a window that is maximised before it has shown is restored again.
            for _ in range(2):
                self._base.graphicsEngine.render_frame()
            ctypes.windll.user32.ShowWindow(ctypes.c_void_p(self._handle), SW_MAXIMIZE)
        elif sys.platform == "linux":
            x11.request_state(self._handle, x11.MAXIMISED, True)

    def set_fullscreen(self, fullscreen: bool) -> None:
        window, pipe = main_window(self._base), self._base.pipe
        # A window manager fills the window's own monitor, and puts the window back afterwards.
        # The engine would move the window to the desktop's corner.
        if sys.platform == "linux" and x11.request_state(self._handle, x11.FULLSCREEN, fullscreen):
            return
        if not window.is_fullscreen():
            self._windowed = window.get_properties()
        properties = WindowProperties(fullscreen=fullscreen)
        if fullscreen:
            # At the desktop's own size, the monitor need not change its mode.
            properties.set_size(pipe.get_display_width(), pipe.get_display_height())
        else:
            properties.size, properties.origin = self._windowed.size, self._windowed.origin
        window.request_properties(properties)

    def report_state(self) -> None:
        """Call `on_resized` now if anything has changed. Fullscreen does not count."""
        properties = main_window(self._base).get_properties()
        if not properties.open or properties.minimized or self._is_fullscreen():
            return
        maximised = self._is_maximised()
        state = WindowState(self._state.size if maximised else self._size, maximised)
        if state != self._state:
            self._state = state
            self._on_resized(state)

    def _is_fullscreen(self) -> bool:
        if sys.platform == "linux" and x11.has_state(self._handle, x11.FULLSCREEN):
            return True
        return main_window(self._base).is_fullscreen()

    def _is_maximised(self) -> bool:
        """On macOS a zoomed window is only a large one."""
        if sys.platform == "win32":
            return bool(ctypes.windll.user32.IsZoomed(ctypes.c_void_p(self._handle)))
        return sys.platform == "linux" and x11.has_state(self._handle, x11.MAXIMISED)

    def _cap_frame_rate(self) -> None:
        if is_software_driver(self._base.win.get_gsg()):
            cap = float(USUAL_REFRESH_RATE)
        else:
            # A little above the monitor's rate, so that the cap never interferes with vsync.
            modes = self._base.pipe.get_display_information()
            rates = map(modes.get_display_mode_refresh_rate, range(modes.get_total_display_modes()))
            cap = 1.1 * max([USUAL_REFRESH_RATE, *rates])
        clock = ClockObject.get_global_clock()
        clock.set_mode(ClockObject.M_limited)
        clock.set_frame_rate(cap)

    def _follow_size(self, _window: object) -> None:
        is_minimised = main_window(self._base).get_properties().minimized
        if not is_minimised and self._size != (size := window_size(self._base.win)):
            self._size = size
            self.remove_all_tasks()
            self.do_method_later(SETTLED_SECONDS, self._finish_resize, "resized", extraArgs=[])

    def _finish_resize(self) -> None:
        self.report_state()
        release_memory()  # Each size had its own buffers, and the heap keeps what they took.

    def _wait_for_event(self, task: Task) -> int:
        """Hold the main loop, and with it every scene's tasks, until something happens."""
        while self.may_sleep and EventQueue.get_global_event_queue().is_queue_empty():
            time.sleep(POLL_SECONDS)
            self._base.graphicsEngine.render_frame()  # Draws nothing now, but reads the events.
        return Task.DS_cont

    def _pause(self) -> None:
        """ShowBase slows down for a minimised window, but its buffers and sounds would go on."""
        self._base.task_mgr.add(self._wait_for_event, "minimised", sort=BEFORE_DRAWING)
        self._set_volume(0)
        self._paused_outputs = [out for out in self._base.graphicsEngine.windows if out.is_active()]
        for output in self._paused_outputs:
            output.set_active(False)

    def _resume(self) -> None:
        self._base.task_mgr.remove("minimised")
        self._set_volume(1)
        for output in self._paused_outputs:
            output.set_active(True)
        self._paused_outputs = []

    def _set_volume(self, volume: float) -> None:
        """Deactivating the audio managers instead would restart the tune."""
        for manager in self._base.sfxManagerList:
            manager.set_volume(volume)
