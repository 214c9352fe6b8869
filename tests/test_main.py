import logging
import os
import subprocess
import sys

import pytest

import main
from config import VERSION
from config.failure import Failure


def run(*arguments, **env):
    without_display = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, main.__file__, *map(str, arguments)]
    options = {"capture_output": True, "text": True, "timeout": 60}
    return subprocess.run(command, env=without_display | env, **options)


def test_help_names_every_command():
    done = run("--help")
    assert done.returncode == 0
    for command in ("undertale1", "split-soul", "export", "render", "clips", "forget"):
        assert command in done.stdout


def test_version():
    assert run("--version").stdout == f"Forgotten Build {VERSION}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can have no display")
@pytest.mark.parametrize("command", [[], ["undertale1"], ["split-soul"]])
def test_with_no_display_one_line_says_what_to_do(command, tmp_path):
    done = run(*command, "--data-dir", tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert "no display" in line
    assert "render" in line


@pytest.fixture
def fail_with(monkeypatch, tmp_path, capsys):
    def fail_with(error, data_dir=tmp_path):
        def run_command(options):
            raise error

        monkeypatch.setattr(main, "run_command", run_command)
        monkeypatch.setattr(sys, "argv", ["main.py", "--data-dir", str(data_dir)])
        return main.main(), capsys.readouterr().err

    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(logging.root, "handlers", [])
    yield fail_with
    logging.captureWarnings(False)


def test_a_failure_is_one_line(fail_with):
    assert fail_with(Failure("a\nb is missing.")) == (1, "forgotten-build: a b is missing.\n")


def test_a_crash_is_one_line_and_the_log_has_the_rest(fail_with, tmp_path):
    status, message = fail_with(KeyError("boom"))
    assert status == 1
    assert message.count("\n") == 1
    assert "boom" in message
    assert str(tmp_path / "log.txt") in message
    assert "Traceback" in (tmp_path / "log.txt").read_text()


def test_a_crash_names_no_log_that_could_not_be_written(fail_with, tmp_path):
    (tmp_path / "file").touch()
    status, message = fail_with(KeyError("boom"), data_dir=tmp_path / "file")
    assert (status, message) == (1, "forgotten-build: Crashed: KeyError: 'boom'.\n")


def test_control_characters_are_spelled_out(fail_with):
    message = fail_with(Failure("é\x1b]0;\x07\r\x9b\u202e\udcff is missing."))[1]
    assert message == "forgotten-build: é\\x1b]0;\\x07\\r\\x9b\\u202e\\udcff is missing.\n"


def test_running_out_of_memory_says_what_to_make_smaller(fail_with):
    status, message = fail_with(MemoryError())
    assert status == 1
    assert "not enough memory" in message and "--size" in message and "Crashed" not in message


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can have no display")
def test_a_start_that_fails_leaves_old_outputs_alone(tmp_path):
    outputs = {flag: tmp_path / flag for flag in ("--transcript", "--narration", "--record")}
    for path in outputs.values():
        path.write_text("old")
    flags = [f"{flag}={path}" for flag, path in outputs.items()]
    assert "no display" in run("undertale1", *flags, "--data-dir", tmp_path).stderr
    assert [path.read_text() for path in outputs.values()] == ["old"] * 3


def test_an_interrupt_is_silent(fail_with):
    assert fail_with(KeyboardInterrupt()) == (130, "")
