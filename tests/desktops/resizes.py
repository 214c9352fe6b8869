"""Memory over 1,000 resizes of the window in each scene: `python -m tests.desktops.resizes`."""

import argparse
import json
import os
import random
import tempfile
from contextlib import closing
from pathlib import Path

from panda3d.core import ClockObject, WindowProperties

from tests.window.harness import VirtualDisplay
from tests.window.inside import run_inside, step, step_until

SCENES = {
    "launcher": ("Launcher", "auto"),
    "options": ("Options", "auto"),
    "undertale1": ("Undertale1", "auto"),
    "lite": ("SplitSoul", "lite"),
    "pbr": ("SplitSoul", "pbr"),
}
SMALLEST, LARGEST = (320, 180), (960, 540)
ROUNDS = 10
MOST_GROWTH = 1.1  # From the end of the first round, by when every cache should be full.


def resident_megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def resize_again_and_again(application):
    """Each round ends at the size it began with, where its memory is read."""
    context, chance = application.context, random.Random(1)
    window = context.base.win
    state, context.settings.renderer = SCENES[os.environ["SCENE"]]
    if state != "Launcher":
        application.director.demand(state)
    context.base.clock.mode = ClockObject.M_normal  # No frame cap.

    def resize(size):
        window.request_properties(WindowProperties(size=size))
        while tuple(window.size) != size:
            step(application, 1)
        step(application, 1)

    def is_settling():
        return context.base.task_mgr.hasTaskNamed("resized")

    step(application, 30)
    first, readings = tuple(window.size), [resident_megabytes()]
    for _ in range(ROUNDS):
        for _ in range(int(os.environ["RESIZES"]) // ROUNDS - 1):
            resize(tuple(map(chance.randint, SMALLEST, LARGEST)))
        resize(first)
        assert is_settling()
        step_until(application, lambda: not is_settling(), "memory to be released")
        readings.append(resident_megabytes())
    (context.data_dir / "readings.json").write_text(json.dumps(readings))


def measure(scene, resizes=1000):
    """Resident megabytes at the start, and after each tenth of the resizes."""
    with closing(VirtualDisplay()) as display, tempfile.TemporaryDirectory() as folder:
        display.env |= {"SCENE": scene, "RESIZES": str(resizes)}
        run_inside(display, folder, resize_again_and_again, timeout=1800)
        return json.loads(Path(folder, "readings.json").read_text())


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.desktops.resizes", description=__doc__)
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=[*SCENES])
    parser.add_argument("--resizes", type=int, default=1000)
    options, flat = parser.parse_args(), True
    for scene in options.scenes:
        readings = measure(scene, options.resizes)
        growth = readings[-1] / readings[1]
        flat &= growth <= MOST_GROWTH
        print(f"{scene:11}", *(f"{r:4.0f}" for r in readings), f"MB  x{growth:.2f}", flush=True)
    return 0 if flat else 1


if __name__ == "__main__":
    raise SystemExit(main())
