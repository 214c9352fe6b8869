"""Marks tests by what they need, for `make quick` and for running them side by side."""

from pathlib import Path

import pytest

MARK_OF_FOLDER = {"window": "graphics", "release": "build"}
SHARING_A_SLOW_FIXTURE = ("test_binary.py", "test_export.py", "test_figure_shader.py")


def pytest_itemcollected(item):
    folder = item.path.relative_to(Path(__file__).parent).parts[0]
    if folder in MARK_OF_FOLDER:
        item.add_marker(MARK_OF_FOLDER[folder])
    if item.path.name in SHARING_A_SLOW_FIXTURE:
        item.add_marker(pytest.mark.xdist_group(item.path.stem))
