"""The CPU time that Split Soul takes while its window is minimised."""

import os
import time
from contextlib import closing
from pathlib import Path

from tests.benchmarks.subjects import HEIGHT, WIDTH
from tests.window.harness import Program, VirtualDisplay

SECONDS = 20


def minimised(folder):
    print("\n| Minimised | Share of one core |\n|---|---|")
    for quality in ("lite", "pbr"):
        words = ["split-soul", "--quality", quality, "--size", f"{WIDTH}x{HEIGHT}"]
        with closing(VirtualDisplay()) as display:
            program = Program(display, Path(folder, quality), words, data_dir=Path(folder))
            program.wait_for_window()
            program.xdotool("windowminimize", "--sync", program.window, "sleep", 1)
            before = cpu_seconds(program.process.pid)
            time.sleep(SECONDS)
            print(f"| {quality} | {(cpu_seconds(program.process.pid) - before) / SECONDS:.1%} |")
            program.close()


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
