"""Saving what the window shows."""

import time
from itertools import count
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ConfigVariableBool, ConfigVariableInt, PNMImage, StringStream

from config.failure import Failure
from config.system.safe_write import write_safely


def save_screenshot(base: ShowBase, folder: Path) -> Path:
    image, png = PNMImage(), StringStream()
    if not base.win.get_screenshot(image):
        raise Failure("No screenshot: the window could not be read.")
    image.remove_alpha()
    # The engine's defaults take seconds over a large window.
    ConfigVariableInt("png-compression-level").value = 2
    ConfigVariableBool("png-palette").value = False
    image.write(png, "screenshot.png")
    moment = time.strftime("%Y-%m-%d_%H-%M-%S")
    paths = (folder / f"{moment}{f'_{n}' if n > 1 else ''}.png" for n in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not path.exists())
        write_safely(path, png.data)
    except OSError as error:
        raise Failure(f"No screenshot: {folder}: {error.strerror}.") from error
    return path.absolute()
