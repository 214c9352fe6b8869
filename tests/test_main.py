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
    return subprocess.run(command, env=without_display | env, capture_output=True, text=True)


def test_help_names_every_command():
    done = run("--help")
    assert done.returncode == 0
    for command in ("undertale1", "split-soul", "export", "render", "forget"):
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


def test_an_interrupt_is_silent(fail_with):
    assert fail_with(KeyboardInterrupt()) == (130, "")
