"""Imports run one way: main, scenes, gui, models, config."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = ["tests", "main", "scenes", "gui", "models", "config"]
RULES = "scenes.undertale1.rules"


def imports(source, package):
    """Every module that the source names, however deep in a function the import stands."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def imports_under(package):
    paths = list(ROOT.joinpath(*package.split(".")).rglob("*.py"))
    assert paths
    return [
        (str(path.relative_to(ROOT)), name)
        for path in paths
        for name in imports(path.read_text("utf-8"), ".".join(path.relative_to(ROOT).parts[:-1]))
    ]


def is_within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def test_imports_are_found_in_every_form():
    source = "import a.b\nfrom . import c\ndef f():\n    from ..d import e"
    assert list(imports(source, "x.y")) == ["a.b", "x.y.c", "x.d.e"]


@pytest.mark.parametrize("layer", LAYERS[2:])
def test_no_layer_imports_one_above_it(layer):
    above = LAYERS[: LAYERS.index(layer)]
    assert [found for found in imports_under(layer) if is_within(found[1], *above)] == []


def test_the_rules_import_only_themselves_the_standard_library_and_the_fsm():
    allowed = [RULES, "direct.fsm", *sys.stdlib_module_names]
    assert [found for found in imports_under(RULES) if not is_within(found[1], *allowed)] == []


@pytest.mark.parametrize(
    ("work", "other"),
    [
        ("scenes.undertale1", ["scenes.split_soul", "models.aoi_ren"]),
        ("scenes.split_soul", ["scenes.undertale1", "models.pixel"]),
    ],
)
def test_the_works_know_nothing_of_each_other(work, other):
    assert [found for found in imports_under(work) if is_within(found[1], *other)] == []


def loaded_with(modules):
    command = [sys.executable, "-c", f"import sys, main, {modules}; print(*sys.modules)"]
    return subprocess.check_output(command, cwd=ROOT, text=True, timeout=60).split()


def test_the_launcher_starts_without_the_heavy_libraries():
    loaded = loaded_with("scenes.application, gui.screens.launcher")
    assert "scenes.director" in loaded
    assert {"PIL", "gltf", "numpy", "simplepbr", "tomlkit", "scenes.undertale1"}.isdisjoint(loaded)


def test_undertale1_and_options_need_no_numpy():
    assert "numpy" not in loaded_with("scenes.undertale1.scene, gui.screens.options")


def test_rendering_a_model_does_not_load_his_costume():
    loaded = loaded_with("scenes.split_soul.offline.render, models.gltf_io.reader")
    assert "scenes.split_soul.casting" in loaded
    assert "models.aoi_ren.costume" not in loaded
