"""The released program, checked out beside this one so that both are measured in the same run."""

import compileall
import io
import os
import subprocess
import sys
import tarfile
import time
from pathlib import Path

RELEASED = "5c853da"
ROOT = Path(__file__).parents[2]


def check_out(folder):
    """Its root, inside `folder`. Needs this project's git history."""
    root = Path(folder, RELEASED)
    if not root.exists():
        archive = subprocess.run(["git", "archive", RELEASED], cwd=ROOT, capture_output=True)
        if archive.returncode:
            sys.exit(f"Commit {RELEASED} is needed for comparison. Try: git fetch --unshallow")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(root)
        compileall.compile_dir(root, quiet=1)
    return root


def measure(root, *arguments):
    """Run the program in `root` to its end. Returns its seconds and its peak memory in MB."""
    command = [sys.executable, "main.py", *map(str, arguments)]
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as process:
        said = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed in {root}: {said}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024
