"""`make bench`: frame times, start-up and memory, each as a ratio to a peer in the same run.

Name parts, such as "frames" or "renders", to run only those. PARTS lists them.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from scenes.split_soul.offline.export import export
from tests.benchmarks import three_peer
from tests.benchmarks.binary import binary
from tests.benchmarks.characters import characters
from tests.benchmarks.released import RELEASED, ROOT, check_out, measure
from tests.benchmarks.subjects import HEIGHT, WIDTH
from tests.desktops import resizes as resizing
from tests.window.harness import VirtualDisplay

ROUNDS, STARTS = 40, 25
SETTLING_FRAMES = 260  # The hint that says how to leave fades in this many.
OLD_LITE = f"lite at {RELEASED}"
QUICK = ("Pyxel", "lite", OLD_LITE, "title", "meadow", "dodge")
SLOW = ("stock simplepbr", "pbr")
# (what, against what, target)
FRAME_TARGETS = (
    ("lite", OLD_LITE, "at most 0.85"),
    ("lite", "Pyxel", "at most 1.8"),
    ("stock simplepbr", "lite", "at least 3"),
    ("three.js", "lite", "at least 8"),
    ("title", "Pyxel", "at most 1"),
    ("meadow", "Pyxel", "at most 1"),
    ("dodge", "Pyxel", "at most 1"),
)
START_TARGETS = {"lite": ("at most 2", "at most 1.5"), "title": ("at most 1.5", "at most 1.5")}
# (file, how many runs, the most that its time and its memory may be of the released program's)
RENDER_TARGETS = (
    ("still.png", 5, "at most 0.5", "at most 0.5"),
    ("turn.gif", 1, "at most 0.33", ""),
)


class Subject:
    """Has a display to itself, because a window that another one covers is cheaper to draw."""

    def __init__(self, name, folder):
        self._display = VirtualDisplay((WIDTH * 2, HEIGHT * 2), window_manager=False)
        name, is_released, _ = name.partition(f" at {RELEASED}")
        root = check_out(folder) if is_released else ROOT
        start = time.perf_counter()
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.benchmarks.subjects", name, folder],
            env=self._display.env,
            cwd=root,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        if "ready\n" not in self._process.stdout:
            sys.exit(f"{name} did not start. Try: python -m tests.benchmarks.subjects '{name}' DIR")
        self.first_frame = 1000 * (time.perf_counter() - start)

    def ask(self, request):
        print(request, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def close(self):
        self._process.communicate()
        self._display.close()


def frames(folder):
    with ExitStack() as stack:
        subjects = {n: stack.enter_context(closing(Subject(n, folder))) for n in QUICK + SLOW}
        for name, subject in subjects.items():
            subject.ask(SETTLING_FRAMES if name in QUICK else 4)
        three = None
        if three_peer.is_available():
            export(Path(folder, "aoi-ren.glb"))
            three = stack.enter_context(closing(three_peer.ThreePeer(Path(folder, "aoi-ren.glb"))))
            three.frame()

        times = {}
        for _ in range(ROUNDS):
            for name, subject in subjects.items():
                # The first frame of a turn finds the processor's caches full of another subject.
                times.setdefault(name, []).extend(subject.ask(37 if name in QUICK else 3)[1:])
            if three:
                times.setdefault("three.js", []).extend([three.frame() for _ in range(3)][1:])

    print(f"\n| Frame at {WIDTH}x{HEIGHT} | Median, ms | 95th percentile, ms |\n|---|---|---|")
    for name, taken in times.items():
        print(f"| {name} | {statistics.median(taken):.1f} | {percentile_95(taken):.1f} |")
    print("\n| Ratio | Of medians | Of 95th percentiles | Target |\n|---|---|---|---|")
    for name, peer, target in FRAME_TARGETS:
        if name not in times:
            print(f"| {name} / {peer} | needs chromium and npm | | {target} |")
            continue
        ratios = [of(times[name]) / of(times[peer]) for of in (statistics.median, percentile_95)]
        print(f"| {name} / {peer} | {ratios[0]:.2f} | {ratios[1]:.2f} | {target} |")


def starts(folder):
    results = {name: [] for name in ("bare ShowBase", *START_TARGETS, OLD_LITE)}
    for _ in range(STARTS):
        for name, runs in results.items():
            with closing(Subject(name, folder)) as subject:
                subject.ask(30)
                runs.append((subject.first_frame, subject.ask("memory")))
    medians = {
        name: [statistics.median(column) for column in zip(*runs, strict=True)]
        for name, runs in results.items()
    }
    bare_time, bare_memory = medians["bare ShowBase"]
    print("\n| Start | First frame, ms | Ratio | Target | Peak memory, MB | Ratio | Target |")
    print("|---|---|---|---|---|---|---|")
    for name, (taken, memory) in medians.items():
        time_target, memory_target = START_TARGETS.get(name, ("", ""))
        print(
            f"| {name} | {taken:.0f} | {taken / bare_time:.2f} | {time_target} "
            f"| {memory:.0f} | {memory / bare_memory:.2f} | {memory_target} |"
        )
    ratio = medians["lite"][0] / medians[OLD_LITE][0]
    print(f"\nlite's first frame takes {ratio:.2f} of {RELEASED}'s time. The target is at most 1.")


def renders(folder):
    print(f"\n| render | Seconds | At {RELEASED} | Ratio | Target ", end="")
    print(f"| Peak memory, MB | At {RELEASED} | Ratio | Target |\n{'|---' * 9}|")
    for name, runs, *targets in RENDER_TARGETS:
        words = "render", Path(folder, name), "--data-dir", folder
        turns = [[measure(root, *words) for root in (ROOT, check_out(folder))] for _ in range(runs)]
        row = f"| {name} "
        for column, target in enumerate(targets):
            new, old = (statistics.median(turn[side][column] for turn in turns) for side in (0, 1))
            row += f"| {new:.{1 - column}f} | {old:.{1 - column}f} | {new / old:.2f} | {target} "
        print(row + "|")


def resizes(_folder):
    print("\n| Scene | MB after 100 resizes | After 1,000 |\n|---|---|---|")
    for scene in resizing.SCENES:
        readings = resizing.measure(scene)
        print(f"| {scene} | {readings[1]:.0f} | {readings[-1]:.0f} |")


def switches(folder):
    print("\n| Scene switches | Peak memory, MB |\n|---|---|")
    with closing(Subject("scene switches", folder)) as subject:
        for done in range(20, 121, 20):
            subject.ask(20)
            print(f"| {done} | {subject.ask('memory'):.0f} |")


def percentile_95(values):
    return statistics.quantiles(values, n=20)[-1]


PARTS = (frames, starts, renders, characters, resizes, switches, binary)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - {part.__name__ for part in PARTS}:
        sys.exit(f"No part is named {unknown.pop()}. Try: {' '.join(p.__name__ for p in PARTS)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # People run it with its .pyc files.
    with tempfile.TemporaryDirectory() as data_folder:
        for part in PARTS:
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(data_folder)
