"""The open window: fullscreen, the frame cap, and resting while minimised."""

import sys
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ClockObject,
    GraphicsOutput,
    GraphicsStateGuardian,
    GraphicsWindow,
    WindowProperties,
)

from config.system.heap import release_memory
from config.system.x11 import ask_for_fullscreen

SOFTWARE_DRIVERS = (
    "llvmpipe",
    "softpipe",
    "swiftshader",
    "software",
    "gdi generic",
    "basic render",
)
USUAL_REFRESH_RATE = 60
SETTLED_SECONDS = 0.5  # After a resize, how long with no other before it counts as over.


def is_software_driver(gsg: GraphicsStateGuardian) -> bool:
    renderer = gsg.get_driver_renderer().lower()
    return any(name in renderer for name in SOFTWARE_DRIVERS)


def main_window(base: ShowBase) -> GraphicsWindow:
    """`base.win`, for code that runs only with a real window and never with a buffer."""
    return cast(GraphicsWindow, base.win)


def window_size(window: GraphicsOutput) -> tuple[int, int]:
    """At least one pixel each way, so that it is safe to divide by."""
    return max(1, window.get_x_size()), max(1, window.get_y_size())


class Display(DirectObject):
    def __init__(self, base: ShowBase) -> None:
        self._base = base
        self._windowed = main_window(base).get_properties()
        self._resting: list[GraphicsOutput] = []
        self._cap_frame_rate()
        self.accept("PandaPaused", self._rest)
        self.accept("PandaRestarted", self._wake)
        self._size = window_size(base.win)
        self.accept("window-event", self._notice_resize)

    def set_fullscreen(self, fullscreen: bool) -> None:
        window, pipe = main_window(self._base), self._base.pipe
        handle = window.get_window_handle().get_int_handle()
        if sys.platform == "linux" and ask_for_fullscreen(handle, fullscreen):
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

    def _cap_frame_rate(self) -> None:
        if is_software_driver(self._base.win.get_gsg()):
            cap = float(USUAL_REFRESH_RATE)
        else:
            # A little above the monitor's rate, the cap never fights a vsync that works.
            modes = self._base.pipe.get_display_information()
            rates = map(modes.get_display_mode_refresh_rate, range(modes.get_total_display_modes()))
            cap = 1.1 * max([USUAL_REFRESH_RATE, *rates])
        clock = ClockObject.get_global_clock()
        clock.set_mode(ClockObject.M_limited)
        clock.set_frame_rate(cap)

    def _notice_resize(self, _window: object) -> None:
        """Each size has buffers of its own, and the heap would keep the room that they took."""
        if self._size != (size := window_size(self._base.win)):
            self._size = size
            self.remove_all_tasks()
            self.do_method_later(SETTLED_SECONDS, release_memory, "release-memory", extraArgs=[])

    def _rest(self) -> None:
        """ShowBase slows down for a minimised window, but its buffers and sounds would go on."""
        self._set_volume(0)
        self._resting = [out for out in self._base.graphicsEngine.windows if out.is_active()]
        for output in self._resting:
            output.set_active(False)

    def _wake(self) -> None:
        self._set_volume(1)
        for output in self._resting:
            output.set_active(True)
        self._resting = []

    def _set_volume(self, volume: float) -> None:
        """Making the managers inactive would start the tune afresh."""
        for manager in self._base.sfxManagerList:
            manager.set_volume(volume)
