"""Which part of the desktop the first window belongs in."""

import sys
from typing import NamedTuple

from panda3d.core import GraphicsPipe

from config.system.x11 import primary_monitor


class Monitor(NamedTuple):
    """In the desktop's pixels."""

    left: int
    top: int
    width: int
    height: int

    def origin_to_centre(self, width: int, height: int) -> tuple[int, int]:
        """Where a window's corner goes. One that is too large keeps its title bar in reach."""
        spare_x, spare_y = max(self.width - width, 0), max(self.height - height, 0)
        return self.left + spare_x // 2, self.top + spare_y // 2


def main_monitor(pipe: GraphicsPipe) -> Monitor:
    """On Windows and macOS the engine's display is the main monitor. On X11 it spans them all."""
    if sys.platform == "linux" and (place := primary_monitor()):
        return Monitor(*place)
    return Monitor(0, 0, pipe.get_display_width(), pipe.get_display_height())
