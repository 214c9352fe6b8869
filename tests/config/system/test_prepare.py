import ctypes
import os
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import pytest

from config.system import prepare as system


@pytest.fixture
def prepare(monkeypatch):
    def prepare(platform):
        windll, load = MagicMock(), MagicMock()
        monkeypatch.setenv("XMODIFIERS", "@im=ibus")
        monkeypatch.setattr(ctypes, "windll", windll, raising=False)
        monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(system, "load_prc_file_data", load)
        system.prepare_system()
        return windll.mock_calls, float(load.call_args.args[1].removeprefix("sleep-precision"))

    return prepare


def test_windows_gets_no_input_method_and_a_fine_timer(prepare):
    calls, spin_seconds = prepare("win32")
    assert calls == [call.imm32.ImmDisableIME(-1), call.winmm.timeBeginPeriod(1)]
    assert spin_seconds > 0.001  # Longer than a sleep can overrun.


def test_x11_gets_no_input_method(prepare):
    calls, _ = prepare("linux")
    assert (calls, os.environ["XMODIFIERS"]) == ([], "@im=none")
