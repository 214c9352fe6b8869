"""Endings that come from outside: a killed window, Ctrl+C, a full disk."""

import signal

import pytest

from scenes.undertale1.replay import Playback
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.pad import Pad
from scenes.undertale1.storage.replay_file import read_replay


def last_screen(path):
    playback = Playback(read_replay(path))
    while not playback.finished:
        playback.step(Pad())
    assert not playback.diverged
    return playback.game.screen


def test_a_killed_window_keeps_the_recording(start, tmp_path):
    path = tmp_path / "run.json"
    program = start("undertale1", "--record", path)
    program.wait_for_text("Z  START")
    program.key("z", "x")
    program.wait_until(lambda: path.exists() and last_screen(path) is Screen.MENU, "a checkpoint")
    program.xdotool("windowkill", program.window)
    assert program.wait_for_exit() != 0
    assert last_screen(path) is Screen.MENU


def test_a_transcript_that_cannot_be_written_fails_after_the_game(start, tmp_path):
    path = tmp_path / "run.json"
    program = start("undertale1", "--record", path, "--transcript", "/dev/full", "--narration", "-")
    program.key("z")
    program.wait_for_text("Meadow")
    assert program.close() == 1
    assert program.stderr.startswith("forgotten-build: Cannot write the transcript to /dev/full")
    assert last_screen(path) is Screen.EXPLORE


@pytest.mark.parametrize("command", ["undertale1", "split-soul"])
def test_ctrl_c_exits_with_130_and_prints_nothing(start, command):
    # A shell's background job ignores the signal, and its children inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    program = start(command)
    signal.signal(signal.SIGINT, before)
    program.process.send_signal(signal.SIGINT)
    assert program.wait_for_exit() == 130
    assert [line for line in program.transcript if "interrupt" in line] == []
    assert program.stderr == "" and (command == "undertale1" or program.transcript == [])
