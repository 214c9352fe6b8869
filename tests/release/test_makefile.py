"""`make run`, with stand-ins for the system's C library, pip and Python."""

import os
import shutil
import subprocess

import pytest

from tests.release.building import ROOT, on_linux
from tests.window.harness import require


@on_linux
@pytest.mark.parametrize(
    ("glibc", "has_speech"), [("2.28", False), ("2.33", False), ("2.34", True)]
)
def test_below_glibc_2_34_it_installs_all_but_speech_and_says_why(tmp_path, glibc, has_speech):
    require("make")
    for name in ("Makefile", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    tools = tmp_path / ".venv/bin"
    tools.mkdir(parents=True)
    for name, script in {"getconf": f"echo glibc {glibc}", "pip": 'cat "$4"', "python": ""}.items():
        (tools / name).write_text(f"#!/bin/sh\n{script}\n")
        (tools / name).chmod(0o755)
    env = {"PATH": f"{tools}:{os.environ['PATH']}"}
    said = subprocess.check_output(["make", "run"], cwd=tmp_path, env=env, text=True, timeout=60)
    assert "panda3d-gltf" in said
    assert ("prismatoid" in said) == has_speech
    assert ("without speech" in said) != has_speech
