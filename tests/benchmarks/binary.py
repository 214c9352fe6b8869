"""The standalone binary's first frame against the source's, both timed from outside."""

import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from PIL import ImageGrab

from tests.benchmarks.subjects import HEIGHT, WIDTH
from tests.release.building import LINUX, build_archive, unpack
from tests.window.harness import MAIN, VirtualDisplay

STARTS = 9
SCENES = {"launcher": [], "title": ["undertale1"], "lite": ["split-soul", "--quality", "lite"]}
MIDDLE = (WIDTH // 4, HEIGHT // 4, WIDTH * 3 // 4, HEIGHT * 3 // 4)


def binary(folder):
    frozen = unpack(build_archive(LINUX, Path(folder)), Path(folder)) / "forgotten-build"
    programs = {"source": [sys.executable, MAIN], "binary": [frozen]}
    print("\n| First frame | Source, ms | Binary, ms | Ratio |\n|---|---|---|---|")
    for scene, arguments in SCENES.items():
        words = [*arguments, "--size", f"{WIDTH}x{HEIGHT}", "--data-dir", folder]
        # The extra first round warms the disk cache, and has the source compiled.
        rounds = [[first_frame([*p, *words]) for p in programs.values()] for _ in range(STARTS + 1)]
        source, built = (statistics.median(times) for times in zip(*rounds[1:], strict=True))
        print(f"| {scene} | {source:.0f} | {built:.0f} | {built / source:.2f} |")


def first_frame(command):
    """Milliseconds from starting a program until the display shows a picture."""
    with closing(VirtualDisplay((WIDTH, HEIGHT))) as display:
        start = time.perf_counter()
        with subprocess.Popen(command, env=display.env) as process:
            while ImageGrab.grab(MIDDLE, xdisplay=display.name).getcolors(2):
                if process.poll() is not None:
                    sys.exit(f"{command[0]} ended before its first frame.")
                time.sleep(0.005)
            taken = 1000 * (time.perf_counter() - start)
            process.terminate()
    return taken
