"""Running Python with no X server, as `render` and `export` must."""

import ctypes.util
import os
import subprocess
import sys

import pytest

from tests.window.harness import MAIN

ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "DISPLAY"}


def require_egl():
    if sys.platform == "linux" and not ctypes.util.find_library("EGL"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("libEGL is not installed")


def python(*arguments, env=None):
    command = [sys.executable, *map(str, arguments)]
    options = {"capture_output": True, "text": True, "timeout": 600}
    return subprocess.run(command, cwd=MAIN.parent, env=ENVIRONMENT | (env or {}), **options)
