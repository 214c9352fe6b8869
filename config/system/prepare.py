"""What each system must be told before a window opens."""

import os
import sys

from panda3d.core import load_prc_file_data

EVERY_THREAD = -1


def prepare_system() -> None:
    """No text is typed here, and an input method would take the arrows while it composes."""
    # By default the frame cap spins through the last 10 ms of each wait, which is most of it.
    spin_seconds = 0.0005
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.imm32.ImmDisableIME(EVERY_THREAD)
        # The cap sleeps, and a sleep is 15.6 ms coarse unless the process asks for better.
        ctypes.windll.winmm.timeBeginPeriod(1)
        spin_seconds = 0.002  # Even then, it may be a millisecond late.
    elif sys.platform == "linux":
        os.environ["XMODIFIERS"] = "@im=none"
    load_prc_file_data("frame cap", f"sleep-precision {spin_seconds}")
