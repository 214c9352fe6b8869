"""The names of version 1.0 keep working, and the project itself uses only the new ones."""

import subprocess
import sys
from pathlib import Path

from config.released_names import MOVED
from tests.test_imports import LAYERS, ROOT, imports_under, is_within

LINES = Path(__file__).with_name("released_names.txt").read_text("utf-8").splitlines()[1:]
# A script, so that the wheel and the binary can run it too.
USE_EVERY_NAME = f"""
import functools, importlib
for line in {LINES!r}:
    module, *names = line.split()
    module = importlib.import_module(module)
    for name in names:
        functools.reduce(getattr, name.split("."), module)
print("All found.")
"""


def run(script):
    command = [sys.executable, "-"]
    return subprocess.check_output(command, input=script, cwd=ROOT, text=True, timeout=60).strip()


def test_every_released_name_is_found():
    assert run(USE_EVERY_NAME) == "All found."


def test_an_old_name_is_the_new_thing():
    script = (
        "from gui.box import Box; from gui.widgets.rect import Rect; from gui import button;"
        "import gui.widgets.button as moved; print(Box is Rect, button.Button is moved.Button)"
    )
    assert run(script) == "True True"


def test_the_project_imports_no_module_by_its_old_name():
    found = [found for layer in LAYERS if layer != "main" for found in imports_under(layer)]
    assert [(path, name) for path, name in found if is_within(name, *MOVED)] == []
