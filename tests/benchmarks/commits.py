"""Another commit, checked out beside this tree so that both are measured in the same run."""

import compileall
import io
import os
import subprocess
import sys
import tarfile
import time
from pathlib import Path

OTHER = os.environ.get("BENCH_AGAINST")
ROOT = Path(__file__).parents[2]


def check_out(folder):
    """Its root, inside `folder`. Needs this project's git history."""
    root = Path(folder, OTHER)
    if not root.exists():
        archive = subprocess.run(["git", "archive", OTHER], cwd=ROOT, capture_output=True)
        if archive.returncode:
            sys.exit(f"Commit {OTHER} is needed for comparison. Try: git fetch --unshallow")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(root)
        compileall.compile_dir(root, quiet=1)
    return root


def trees(folder):
    """The root of each program to run, by the words that follow its rows' names."""
    return {"": ROOT} | ({f" at {OTHER}": check_out(folder)} if OTHER else {})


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
