"""Marks tests by what they need, so that `make quick` can leave them out."""

from pathlib import Path

MARK_OF_FOLDER = {"window": "graphics", "release": "build"}


def pytest_itemcollected(item):
    folder = item.path.relative_to(Path(__file__).parent).parts[0]
    if folder in MARK_OF_FOLDER:
        item.add_marker(MARK_OF_FOLDER[folder])
