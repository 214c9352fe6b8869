"""Starting a subject, and asking it for frames."""

import json
import subprocess
import sys
import time

from tests.benchmarks.commits import OTHER, ROOT, check_out
from tests.benchmarks.subjects import HEIGHT, WIDTH
from tests.window.harness import VirtualDisplay

SETTLING_FRAMES = 400  # The corner hint has faded after this many.


class Subject:
    """Has a display to itself, because a window that another one covers is cheaper to draw."""

    def __init__(self, name, folder):
        self._display = VirtualDisplay((WIDTH * 2, HEIGHT * 2), window_manager=False)
        name, is_other, _ = name.partition(f" at {OTHER}")
        root = check_out(folder) if is_other else ROOT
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


def in_turns(subjects, rounds):
    """Each subject's frame times, less the first of each turn, which finds the caches cold."""
    times = [[] for _ in subjects]
    for subject in subjects:
        subject.ask(SETTLING_FRAMES)
    for _ in range(rounds):
        for subject, taken in zip(subjects, times, strict=True):
            taken += subject.ask(37)[1:]
    return times
