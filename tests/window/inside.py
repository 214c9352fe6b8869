"""For what no key press can do or see: runs a function inside the real application."""

import subprocess
import sys
from pathlib import Path
from runpy import run_path

from config.command_line import CommandLine
from config.engine import open_window
from config.log import start_log
from scenes.application import Application
from tests.window.harness import MAIN, PATIENCE


def run_inside(display, data_dir, scenario):
    """Call `scenario(application)` in a process of its own, with the launcher open."""
    where = [sys.modules[scenario.__module__].__file__, scenario.__name__]
    done = subprocess.run(
        [sys.executable, "-m", __name__, *where, data_dir],
        env=display.env,
        cwd=MAIN.parent,
        capture_output=True,
        text=True,
        timeout=3 * PATIENCE,
    )
    assert done.returncode == 0, done.stderr


def step(application, frames=2):
    for _ in range(frames):
        application.context.base.task_mgr.step()


if __name__ == "__main__":
    file, name, data_dir = sys.argv[1:]
    options = CommandLine(data_dir=Path(data_dir), seed=1)
    start_log(options.data_dir / "log.txt")
    application = Application(open_window((640, 360), mute=False), options)
    application.director.demand("Launcher")
    step(application)
    run_path(file)[name](application)
