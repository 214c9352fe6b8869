"""window.json: how the window was left, so that the next one opens the same way."""

import json
import logging
from pathlib import Path
from typing import NamedTuple

from config.system.safe_write import write_safely

FILE_NAME = "window.json"
VERSION = 1


class WindowState(NamedTuple):
    size: tuple[int, int]  # When it is neither maximised nor fullscreen.
    maximised: bool = False


def load_window_state(folder: Path) -> WindowState | None:
    """None if there is no usable file. The window then opens as the first one did."""
    path = folder / FILE_NAME
    try:
        if not path.is_file():
            return None
        stored = json.loads(path.read_bytes())
        size = int(stored["width"]), int(stored["height"])
        return WindowState(size, stored.get("maximised") is True)
    except (OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        logging.warning("%s was ignored: %r", path, error)
        return None


def store_window_state(folder: Path, state: WindowState) -> None:
    """A failure is only logged, since the player loses nothing but a window size."""
    width, height = state.size
    stored = {"version": VERSION, "width": width, "height": height, "maximised": state.maximised}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_safely(folder / FILE_NAME, f"{json.dumps(stored, indent=2)}\n".encode())
    except OSError as error:
        logging.warning("%s could not be written: %s", folder / FILE_NAME, error)
