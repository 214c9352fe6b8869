import ctypes
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import pytest

from config.system import engine
from config.system.engine import first_window_size, place_window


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
    monitor = (1920, 100), (1080, 1920)
    assert place_window(*monitor, (640, 360), None) == ((2140, 880), (640, 360))
    assert place_window(*monitor, (4000, 4000), None) == ((1920, 100), (4000, 4000))


@pytest.mark.parametrize(
    ("asked", "last", "size"),
    [
        (None, (700, 500), (700, 500)),
        (None, (3840, 600), (1920, 600)),
        (None, (1, -5), (120, 120)),
        ((50, 50), (700, 500), (50, 50)),
    ],
)
def test_the_last_size_is_used_as_far_as_it_fits(asked, last, size):
    assert place_window((0, 0), (1920, 1080), asked, last)[1] == size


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


@pytest.fixture
def prepare(monkeypatch):
    def prepare(platform):
        windll, load = MagicMock(), MagicMock()
        monkeypatch.setenv("XMODIFIERS", "@im=ibus")
        monkeypatch.setattr(ctypes, "windll", windll, raising=False)
        monkeypatch.setattr(engine, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(engine, "load_prc_file_data", load)
        engine.prepare_system()
        return windll.mock_calls, float(load.call_args.args[1].removeprefix("sleep-precision"))

    return prepare


def test_windows_gets_no_input_method_and_a_fine_timer(prepare):
    calls, spin_seconds = prepare("win32")
    assert calls == [call.imm32.ImmDisableIME(-1), call.winmm.timeBeginPeriod(1)]
    assert spin_seconds > 0.001  # Longer than a sleep can overrun.


def test_x11_gets_no_input_method(prepare):
    calls, _ = prepare("linux")
    assert (calls, os.environ["XMODIFIERS"]) == ([], "@im=none")
