import subprocess
import sys
from pathlib import Path

import pytest

from config.system.engine import first_window_size
from config.system.monitors import Monitor


@pytest.mark.parametrize(
    ("display", "window"),
    [
        ((1920, 1080), (1280, 720)),
        ((1366, 768), (960, 540)),
        ((3840, 2160), (2880, 1620)),
        ((3440, 1440), (1920, 1080)),
        ((1080, 1920), (640, 360)),
        ((0, 0), (320, 180)),
    ],
)
def test_the_first_window_is_a_whole_multiple_in_three_quarters_of_the_display(display, window):
    assert first_window_size(*display) == window


def test_a_window_is_centred_on_its_monitor_and_never_starts_beyond_its_corner():
    assert Monitor(1920, 100, 1080, 1920).origin_to_centre(640, 360) == (2140, 880)
    assert Monitor(1920, 100, 1080, 1920).origin_to_centre(4000, 4000) == (1920, 100)


INTERRUPTED_FRAME = """
import signal, sys
from config.system.engine import configure_engine, taskMgr
configure_engine()
taskMgr.add(lambda task: signal.raise_signal(signal.SIGINT))
try:
    taskMgr.step()
except KeyboardInterrupt:
    sys.exit(130)
"""


def test_an_interrupt_during_a_frame_prints_nothing():
    command, root = [sys.executable, "-c", INTERRUPTED_FRAME], Path(__file__).parents[3]
    done = subprocess.run(command, cwd=root, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")
