"""Each program in docs/examples runs, and does what its first line says."""

import subprocess
import sys
import wave
from pathlib import Path

import pytest

from scenes.undertale1.rules import script
from tests.window.conftest import display as display
from tests.window.harness import PATIENCE, end, wait_until

ROOT = Path(__file__).parent.parent


def command(name, *arguments):
    return [sys.executable, "-X", "utf8", "-m", f"docs.examples.{name}", *arguments]


def output(*words):
    printed = subprocess.check_output(command(*words), cwd=ROOT, timeout=PATIENCE)
    return printed.decode().splitlines()


@pytest.mark.parametrize("path", sorted(ROOT.glob("docs/examples/*.py")), ids=lambda p: p.stem)
def test_each_is_under_60_lines(path):
    assert len(path.read_text("utf-8").splitlines()) < 60


def test_the_state_machine_refuses_a_transition_and_announces_the_others():
    refusal = "A door that is Locked cannot become Open."
    assert output("state_machine") == [refusal, "Creak.", "Thud."]


def test_the_tune_is_six_seconds_of_sound(tmp_path):
    output("tune", tmp_path / "tune.wav")
    with wave.open(str(tmp_path / "tune.wav")) as tune:
        assert tune.getnframes() / tune.getframerate() == pytest.approx(6, abs=0.01)
        assert any(tune.readframes(1000))


def test_the_script_spares_the_wraith():
    *lines, last = output("play_the_rules")
    assert script.JOKE in lines and script.ROLLS_AWAY in lines
    assert last.startswith("It was spared")


@pytest.mark.graphics
@pytest.mark.parametrize(("name", "pixel_size"), [("turntable", 1), ("pixel_buffer", 3)])
def test_a_window_shows_something_red_that_moves(display, name, pixel_size):
    def red_parts():
        windows = display.x_property(display.root, "_NET_CLIENT_LIST")
        red = windows and display.screenshot(windows[0]).getchannel("R")
        return red and red.getextrema()[0] < 20 < 200 < red.getextrema()[1] and red

    process = subprocess.Popen(command(name), cwd=ROOT, env=display.env)
    try:
        first = wait_until(red_parts, "a picture")
        wait_until(lambda: (now := red_parts()) and now != first, "it to move")
    finally:
        end(process)
    assert first.reduce(pixel_size).resize(first.size, 0).tobytes() == first.tobytes()
