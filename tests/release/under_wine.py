"""`make wine`: the Windows archive under Wine. It leaves screenshots in build/wine/ to look at."""

import os
import shutil
import time
from contextlib import closing

import pytest
from PIL import ImageGrab

from config import NAME, VERSION
from tests.release import tour
from tests.release.building import LARGEST_ARCHIVE, ROOT, WINDOWS, build_archive, unpack
from tests.window.harness import Program, VirtualDisplay, require, wait_until

SCREENSHOTS = ROOT / "build" / "wine"
# Wine crashes a program whose output goes straight to a file.
THROUGH_PIPES = ["bash", "-c", 'exec wine "$@" > >(cat) 2> >(cat >&2)', "wine"]
# Wine 8's C runtime lacks the complex numbers that numpy calls. This names Microsoft's own.
UCRT = os.environ.get("UCRT")


class WatchedRelease(tour.Release):
    def look(self, program, moment):
        time.sleep(0.6)  # Only so that the picture is not of a dissolve.
        program.screenshot().save(SCREENSHOTS / f"{moment}.png")


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    shutil.rmtree(SCREENSHOTS, ignore_errors=True)
    SCREENSHOTS.mkdir(parents=True)
    return build_archive(WINDOWS, tmp_path_factory.mktemp("build"))


@pytest.fixture(scope="module")
def display(tmp_path_factory):
    """One for all the tests, because Wine keeps to the display that it first saw."""
    require("wine")
    with closing(VirtualDisplay((1280, 720))) as display:
        display.env |= {
            "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d;ucrtbase=n,b",
            "LC_ALL": "C.UTF-8",
        }
        display.run("sh", "-c", "wineboot --init > /dev/null 2>&1")
        yield display
        display.run("wineserver", "--wait")


@pytest.fixture
def folder(archive, tmp_path):
    folder = unpack(archive, tmp_path / "mes jeux préférés ゲーム")
    if UCRT:
        shutil.copy(UCRT, folder)
    return folder


@pytest.mark.parametrize("stop", tour.STOPS)
def test_it_does_all_that_the_source_does(folder, display, tmp_path, stop):
    clicked = stop in (tour.launcher_and_options, tour.drag_in_lite)
    command = [*THROUGH_PIPES, folder / f"forgotten-build.{'exe' if clicked else 'com'}"]
    env = {"DISPLAY": display.name}  # Here, even `render` draws through the display.
    with closing(WatchedRelease(command, display, tmp_path / "où je joue", env)) as release:
        stop(release)


def test_the_archive_is_small_and_its_programs_carry_the_version(archive, folder):
    assert archive.stat().st_size <= LARGEST_ARCHIVE
    for kind in ("exe", "com"):
        program = (folder / f"forgotten-build.{kind}").read_bytes()
        assert f"ProductVersion\0{VERSION}".encode("utf-16-le") in program


def test_the_speech_library_loads(folder, display, tmp_path):
    """Wine has no voice. The library gets as far as a call that Wine 8 lacks, or refuses."""
    command = [*THROUGH_PIPES, folder / "forgotten-build.com"]
    # Wine may abort before the first frame, so this does not wait for the window.
    program = Program(display, tmp_path / "run", ["--speak"], data_dir=tmp_path, command=command)
    with closing(program):
        said = program.wait_until(lambda: program.log or program.stderr, "the refusal")
        assert "UiaRaiseNotificationEvent" in said or "Prism" in said


def double_click(display, folder, data_dir):
    """As Explorer starts it: with no console and no standard streams."""
    start = 'wine start /unix "$0" --size 640x360 --data-dir "$1" > /dev/null 2>&1'
    display.run("sh", "-c", start, folder / "forgotten-build.exe", data_dir)
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{NAME}$"]
    window = wait_until(lambda: display.run(*search, check=False).split(), "a window")[-1]
    display.run("xdotool", "windowfocus", "--sync", window)
    return lambda: not display.run(*search, check=False)


def screen(display):
    return ImageGrab.grab(xdisplay=display.name)


def test_a_double_click_opens_the_launcher(folder, display, tmp_path):
    has_closed = double_click(display, folder, tmp_path / "data")
    wait_until(lambda: tour.share(screen(display), tour.is_red) > 0.0002, "the launcher")
    screen(display).save(SCREENSHOTS / "double-click.png")
    display.run("xdotool", "key", "alt+F4")
    wait_until(has_closed, "it to close")
    assert not (tmp_path / "data" / "log.txt").exists()


def test_a_failure_after_a_double_click_leaves_a_message_box_and_a_log(folder, display, tmp_path):
    (folder / "libpandagl.dll").unlink()
    has_closed = double_click(display, folder, tmp_path / "data")
    wait_until(lambda: screen(display).getcolors(8) is None, "the message")
    screen(display).save(SCREENSHOTS / "failure.png")
    display.run("xdotool", "key", "Return")
    wait_until(has_closed, "the box to close")
    assert "OpenGL" in (tmp_path / "data" / "log.txt").read_text("utf-8")
