"""Builds what is released, outside the checkout."""

import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LINUX, WINDOWS, MAC = "manylinux_2_28_x86_64", "win_amd64", "macosx_11_0_x86_64"
PART_OF_WINDOWS = "api-ms-win-"
LARGEST_ARCHIVE = 50_000_000

on_linux = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="needs Linux on x86-64"
)


def run(*command, cwd=None):
    """All that a command printed. It must succeed."""
    done = subprocess.run(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=500
    )
    assert done.returncode == 0, done.stdout[-4000:]
    return done.stdout


def copy_of_source(folder):
    leftovers = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist", "tests")
    return shutil.copytree(ROOT, folder / "source", ignore=leftovers)


def build_archive(system, folder):
    source = copy_of_source(folder)
    output = run(sys.executable, "setup.py", "bdist_apps", "--platforms", system, cwd=source)
    missing = re.findall(r"could not find dependency (\S+)", output)
    assert all(re.match(PART_OF_WINDOWS, name, re.I) for name in missing), missing
    [archive] = (source / "dist").iterdir()
    moved = Path(shutil.move(archive, folder))
    shutil.rmtree(source)  # So that the binary cannot lean on it.
    return moved


def unpack(archive, folder):
    if archive.suffix == ".zip":
        shutil.unpack_archive(archive, folder)
    else:
        folder.mkdir(exist_ok=True)
        run("tar", "-xf", archive, "-C", folder)
    return folder / "forgotten-build"
