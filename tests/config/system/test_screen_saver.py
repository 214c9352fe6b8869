"""Windows and macOS. tests/window/test_gamepad.py has a real X11 screen saver."""

import ctypes
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import pytest

from config.system import screen_saver


@pytest.mark.parametrize(
    ("platform", "expected"),
    [
        ("win32", call.kernel32.SetThreadExecutionState(2)),
        ("darwin", call.Popen(["/usr/bin/caffeinate", "-u", "-t", "5"])),
    ],
)
def test_the_system_is_told_of_activity_every_few_seconds(monkeypatch, platform, expected):
    system, times = MagicMock(), iter([0, 1, 4, 6, 7])
    monkeypatch.setattr(ctypes, "windll", system, raising=False)
    monkeypatch.setattr(screen_saver, "subprocess", system)
    monkeypatch.setattr(screen_saver, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(screen_saver, "time", SimpleNamespace(monotonic=times.__next__))
    saver = screen_saver.ScreenSaver()
    for _ in range(5):
        saver.postpone()
    assert system.mock_calls == [expected, expected]
