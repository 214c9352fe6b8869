"""Keeping the screen saver off. Systems count keys and the mouse as activity, but no gamepad."""

import ctypes
import math
import subprocess
import sys
import time

from config.system import x11

INTERVAL_SECONDS = 5  # Far less than any system's shortest wait.
ES_DISPLAY_REQUIRED = 2


class ScreenSaver:
    def __init__(self) -> None:
        self._postponed_at = -math.inf

    def postpone(self) -> None:
        """Restart the system's idle timer. It is cheap enough to call at every press."""
        now = time.monotonic()
        if now - self._postponed_at < INTERVAL_SECONDS:
            return
        self._postponed_at = now
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetThreadExecutionState(ES_DISPLAY_REQUIRED)
        elif sys.platform == "darwin":
            subprocess.Popen(["/usr/bin/caffeinate", "-u", "-t", str(INTERVAL_SECONDS)])
        else:
            x11.reset_screen_saver()
