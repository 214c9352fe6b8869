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


def test_a_part_can_still_be_built_from_tables_and_blends():
    script = """
from array import array
from panda3d.core import LMatrix4d
from models.gltf_io.accessors import Table
from models.gltf_io.parts import TRIANGLES, Bone, Part
from models.gltf_io.plain import convert
from models.gltf_io.surfaces import read_surface
shape = Table(array("I", range(3)), 1), {"POSITION": Table.of_floats(range(9), 3)}, {}, {}, ()
blends, bones = [((0, 1.0),), ((0, 0.5), (1, 0.5)), ((1, 1.0),)], [Bone(4, LMatrix4d())] * 2
part = Part(0, read_surface({}, None), TRIANGLES, *shape, blends=blends, bones=bones)
print(part.blends == blends, convert([part])[0].get_geom(0).get_vertex_data().get_num_rows())
"""
    assert run(script) == "True 3"


def test_the_project_imports_no_module_by_its_old_name():
    found = [found for layer in LAYERS if layer != "main" for found in imports_under(layer)]
    assert [(path, name) for path, name in found if is_within(name, *MOVED)] == []
