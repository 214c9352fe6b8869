"""The Linux archive, unpacked somewhere awkward and played with nothing of Python's in reach."""

import os
import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from config import VERSION
from tests.release import tour
from tests.release.building import (
    LARGEST_ARCHIVE,
    LINUX,
    ROOT,
    build_archive,
    on_linux,
    run,
    unpack,
)
from tests.window.harness import PATIENCE, require, wait_until
from tests.window.test_speech import Dispatcher, private_session

pytestmark = on_linux

HOSTILE = {"PATH": "", "PYTHONHOME": "/nowhere", "PYTHONPATH": "/nowhere", "LC_ALL": "C"}


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return build_archive(LINUX, tmp_path_factory.mktemp("build"))


@pytest.fixture(scope="module")
def binary(archive, tmp_path_factory):
    folder = unpack(archive, tmp_path_factory.mktemp("elsewhere") / "mes jeux [préférés] ゲーム")
    run("chmod", "-R", "a-w", folder)
    yield folder / "forgotten-build"
    run("chmod", "-R", "u+w", folder)


@pytest.fixture
def release(binary, display, tmp_path):
    command = [binary]
    if os.geteuid() == 0:  # Root writes to a read-only folder, unless it gives that right up.
        require("setpriv")
        command = [shutil.which("setpriv"), "--bounding-set=-dac_override", binary]
    with closing(tour.Release(command, display, tmp_path / "où je joue", HOSTILE)) as release:
        yield release


@pytest.mark.parametrize("stop", tour.STOPS)
def test_it_does_all_that_the_source_does(release, stop):
    stop(release)


def test_it_speaks(release, display):
    dispatcher = Dispatcher(display)
    program = release.start("--speak", env=private_session(display.home))
    program.wait_until(lambda: "Undertale1" in dispatcher.voiced, "the voice")


def test_the_archive_is_small_and_has_a_version_an_icon_and_licences(archive, binary):
    assert archive.stat().st_size <= LARGEST_ARCHIVE
    assert VERSION in archive.name
    with Image.open(binary.with_suffix(".png")) as icon:
        assert icon.size == (256, 256)
    licences = {path.stem.split("-")[0]: path for path in binary.parent.glob("licences/*")}
    declared = (ROOT / "requirements.txt").read_text("utf-8").split()
    names = {re.match(r"[\w-]+", line)[0].replace("-", "_").lower() for line in declared}
    assert names | {"python", "engine"} <= set(licences)
    assert all(b"copyright" in path.read_bytes().lower() for path in licences.values())


def test_it_loads_no_python_but_its_own(release, binary):
    program = release.start("split-soul", "--quality", "pbr")
    maps = Path(f"/proc/{program.process.pid}/maps").read_text("utf-8")
    files = set(re.findall(r" (/.*)", maps))
    foreign = {path for path in files if not path.startswith(str(binary.parent))}
    assert any("panda3d.core" in path for path in files - foreign)
    assert [path for path in foreign if re.search("python|panda", path)] == []


def test_it_starts_through_a_link_on_the_path(binary, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "fb").symlink_to(binary)
    command = ["fb", "export", "aoi.glb", "--data-dir", "data"]
    subprocess.run(
        command, cwd=tmp_path, env={"PATH": str(tmp_path / "bin")}, check=True, timeout=PATIENCE
    )
    assert (tmp_path / "aoi.glb").read_bytes().startswith(b"glTF")


@pytest.mark.parametrize(
    ("lost", "cause"), [("libpandagl.so", "OpenGL"), ("panda3d.core.so", "panda3d.core.so")]
)
def test_a_failure_after_a_double_click_leaves_a_message_box_and_a_log(
    archive, display, tmp_path, lost, cause
):
    folder = unpack(archive, tmp_path)
    (folder / lost).unlink()
    box = tmp_path / "zenity"
    box.write_text('#!/bin/sh\necho "$@" > "$HOME/box"\n')
    box.chmod(0o755)
    env = {"DISPLAY": display.name, "HOME": str(tmp_path), "PATH": str(tmp_path)}
    done = subprocess.run(
        [folder / "forgotten-build"], env=env, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 1 and done.stderr.count("\n") == 1 and cause in done.stderr
    assert cause in (tmp_path / ".local/share/forgotten-build/log.txt").read_text("utf-8")
    shown = tmp_path / "box"
    wait_until(lambda: shown.exists() and cause in shown.read_text("utf-8"), "the message box")
