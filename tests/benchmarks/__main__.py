"""`make bench`: frame times, start-up and memory, each as a ratio to a peer in the same run.

Name "frames", "starts", "switches" or "binary" to run only that part.
"""

import json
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
from tests.benchmarks.subjects import HEIGHT, WIDTH
from tests.window.harness import VirtualDisplay

ROUNDS, STARTS = 40, 25
SETTLING_FRAMES = 260  # The hint that says how to leave fades in this many.
QUICK = ("Pyxel", "lite", "title", "meadow", "dodge")
SLOW = ("stock simplepbr", "pbr")
# (what, against what, target)
FRAME_TARGETS = (
    ("lite", "Pyxel", "at most 1.8"),
    ("stock simplepbr", "lite", "at least 3"),
    ("three.js", "lite", "at least 8"),
    ("title", "Pyxel", "at most 1"),
    ("meadow", "Pyxel", "at most 1"),
    ("dodge", "Pyxel", "at most 1"),
)
START_TARGETS = {"lite": ("at most 2", "at most 1.5"), "title": ("at most 1.5", "at most 1.5")}


class Subject:
    """Has a display to itself, because a window that another one covers is cheaper to draw."""

    def __init__(self, name, folder):
        self._display = VirtualDisplay((WIDTH * 2, HEIGHT * 2))
        start = time.perf_counter()
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.benchmarks.subjects", name, folder],
            env=self._display.env | {"PYTHONDONTWRITEBYTECODE": ""},  # As people run it.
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
    results = {name: [] for name in ("bare ShowBase", *START_TARGETS)}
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


def switches(folder):
    print("\n| Scene switches | Peak memory, MB |\n|---|---|")
    with closing(Subject("scene switches", folder)) as subject:
        for done in range(20, 121, 20):
            subject.ask(20)
            print(f"| {done} | {subject.ask('memory'):.0f} |")


def percentile_95(values):
    return statistics.quantiles(values, n=20)[-1]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data_folder:
        for part in (frames, starts, switches, binary):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(data_folder)
