"""The two ways to install with pip, each into a fresh environment."""

import shutil
import sys
from contextlib import closing

import pytest

from tests.release import tour
from tests.release.building import ROOT, copy_of_source, on_linux, run
from tests.window.harness import require


def wheel(source, folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, source)
    [built] = folder.glob("*.whl")
    return built


def git_address(source, folder):
    require("git")
    shutil.copy(ROOT / ".gitignore", source)
    settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"]
    git = ["git", *(word for setting in settings for word in ("-c", setting))]
    for words in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run(*git, *words, cwd=source)
    return f"git+{source.as_uri()}"


@on_linux
@pytest.mark.parametrize("package", [wheel, git_address])
def test_an_installed_copy_shows_the_launcher_and_both_works(package, display, tmp_path):
    source = copy_of_source(tmp_path)
    run(sys.executable, "-m", "venv", tmp_path / "fresh")
    run(tmp_path / "fresh/bin/pip", "install", "--no-compile", package(source, tmp_path))
    shutil.rmtree(source)

    command = [tmp_path / "fresh/bin/forgotten-build"]
    for stop in (tour.launcher_and_options, tour.drag_in_pbr, read_the_title):
        release = tour.Release(command, display, tmp_path / stop.__name__, {"PYTHONPATH": ""})
        with closing(release):
            stop(release)


def read_the_title(release):
    program = release.start("undertale1", "--transcript", "-")
    program.wait_for_text("Z  START")
    tour.assert_untroubled(program)
