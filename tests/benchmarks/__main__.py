"""`make bench`: frame times, start-up and memory, each as a ratio to a peer in the same run.

Name parts, such as "frames" or "renders", to run only those. PARTS lists them.
With BENCH_AGAINST=COMMIT, that commit is measured too, in turns with this tree.
"""

import os
import statistics
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from config.command_line import CommandLine
from scenes.split_soul.offline.export import export
from tests.benchmarks import three_peer
from tests.benchmarks.binary import binary
from tests.benchmarks.characters import characters, motion
from tests.benchmarks.commits import measure, trees
from tests.benchmarks.minimised import minimised
from tests.benchmarks.process import SETTLING_FRAMES, Subject
from tests.benchmarks.subjects import HEIGHT, WIDTH, ZOOM_FRAME
from tests.desktops import resizes as resizing

ROUNDS, STARTS, ZOOMS = 30, 15, 5
QUICK, SLOW = ("Pyxel", "title", "meadow", "dodge"), ("pbr", "stock simplepbr")
RENDERS = {"still.png": 5, "turn.gif": 1}  # With how many runs of each.


def frames(folder):
    quick = [*QUICK, *(f"lite{at}" for at in trees(folder))]
    for name in ("aoi-ren.glb", "aoi-ren.bam"):
        export(CommandLine(file=Path(folder, name)))
    with ExitStack() as stack:
        subjects = {n: stack.enter_context(closing(Subject(n, folder))) for n in (*quick, *SLOW)}
        for name, subject in subjects.items():
            subject.ask(SETTLING_FRAMES if name in quick else 4)
        three = None
        if three_peer.is_available():
            three = stack.enter_context(closing(three_peer.ThreePeer(Path(folder, "aoi-ren.glb"))))
            three.frame()

        times = {}
        for _ in range(ROUNDS):
            for name, subject in subjects.items():
                # The first frame of a turn finds the processor's caches cold.
                times.setdefault(name, []).extend(subject.ask(37 if name in quick else 3)[1:])
            if three:
                times.setdefault("three.js", []).extend([three.frame() for _ in range(3)][1:])

    print(f"\n| Frame at {WIDTH}x{HEIGHT} | Median, ms | 95th percentile, ms | Over Pyxel's |")
    print("|---|---|---|---|")
    for name, taken in times.items():
        median, floor = statistics.median(taken), statistics.median(times["Pyxel"])
        print(f"| {name} | {median:.1f} | {percentile_95(taken):.1f} | {median / floor:.2f} |")


def starts(folder):
    results = {
        name: [] for name in ("bare ShowBase", "title", *(f"lite{at}" for at in trees(folder)))
    }
    for _ in range(STARTS):
        for name, runs in results.items():
            with closing(Subject(name, folder)) as subject:
                subject.ask(30)
                runs.append((subject.first_frame, subject.ask("memory")))
    medians = {name: column_medians(runs) for name, runs in results.items()}
    bare_time, bare_memory = medians["bare ShowBase"]
    print("\n| Start | First frame, ms | Ratio | Peak memory, MB | Ratio |\n|---|---|---|---|---|")
    for name, (taken, memory) in medians.items():
        print(f"| {name} | {taken:.0f} | {taken / bare_time:.2f} ", end="")
        print(f"| {memory:.0f} | {memory / bare_memory:.2f} |")


def zoom(folder):
    runs = []
    for _ in range(ZOOMS):
        with closing(Subject("lite zooming", folder)) as subject:
            before, during = subject.ask(ZOOM_FRAME - 1), subject.ask(90)
            runs.append((statistics.median(before), statistics.median(during), max(during)))
    before, during, longest = column_medians(runs)
    print(
        "\n| Median frame before the first zoom, ms | During it | Longest | Longest over during |"
    )
    print("|---|---|---|---|")
    print(f"| {before:.1f} | {during:.1f} | {longest:.1f} | {longest / during:.1f} |")


def renders(folder):
    print("\n| render | Seconds | Peak memory, MB |\n|---|---|---|")
    for name, count in RENDERS.items():
        words, runs = ("render", Path(folder, name), "--data-dir", folder), {}
        for _ in range(count):
            for at, root in trees(folder).items():
                runs.setdefault(at, []).append(measure(root, *words))
        for at, results in runs.items():
            seconds, memory = column_medians(results)
            print(f"| {name}{at} | {seconds:.2f} | {memory:.0f} |")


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


def column_medians(rows):
    return [statistics.median(column) for column in zip(*rows, strict=True)]


def percentile_95(values):
    return statistics.quantiles(values, n=20)[-1]


PARTS = (frames, starts, zoom, minimised, renders, characters, motion, resizes, switches, binary)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - {part.__name__ for part in PARTS}:
        sys.exit(f"No part is named {unknown.pop()}. Try: {' '.join(p.__name__ for p in PARTS)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # People run it with its .pyc files.
    with tempfile.TemporaryDirectory() as data_folder:
        for part in PARTS:
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(data_folder)
