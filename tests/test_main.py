import logging
import os
import subprocess
import sys
from pathlib import Path

import pytest

import main
from config import VERSION
from config.command_line import CommandLine
from config.failure import Failure
from config.system.exits import run_and_report


def start(*arguments, stdout=subprocess.PIPE, **env):
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | env
    command = [sys.executable, main.__file__, *map(str, arguments)]
    return subprocess.Popen(command, env=env, text=True, stdout=stdout, stderr=subprocess.PIPE)


def run(*arguments, **keywords):
    with start(*arguments, **keywords) as process:
        output = process.communicate(timeout=60)
    return subprocess.CompletedProcess(process.args, process.returncode, *output)


def test_help_names_every_command():
    done = run("--help")
    assert done.returncode == 0
    for command in ("undertale1", "split-soul", "export", "render", "clips", "parts", "forget"):
        assert command in done.stdout


def test_version():
    assert run("--version").stdout == f"Forgotten Build {VERSION}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can have no display")
def test_with_no_display_one_line_says_what_to_do(tmp_path):
    done = run("split-soul", "--data-dir", tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert "no display" in line
    assert "render" in line


@pytest.fixture
def fail_with(monkeypatch, tmp_path, capsys):
    def fail_with(error, data_dir=tmp_path):
        def run_command(options):
            raise error

        return run_and_report(run_command, CommandLine(data_dir=data_dir)), capsys.readouterr().err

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
    assert "no display" in run("undertale1", *flags, "--force", "--data-dir", tmp_path).stderr
    assert [path.read_text() for path in outputs.values()] == ["old"] * 3


@pytest.mark.parametrize("words", [["export"], ["--narration"]])
def test_a_persons_own_model_is_not_replaced(words, tmp_path):
    model, content = tmp_path / "hero.glb", b"glTF\2\0\0\0 by somebody else"
    model.write_bytes(content)
    done = run(*words, model, "--data-dir", tmp_path)
    assert (done.returncode, model.read_bytes()) == (1, content)
    assert "--force" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(("word", "unbuffered"), [("--help", ""), ("--version", "1")])
def test_a_failed_write_to_stdout_is_a_failure(word, unbuffered):
    with Path("/dev/full").open("w") as full:
        done = run(word, stdout=full, PYTHONUNBUFFERED=unbuffered)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith("forgotten-build: Cannot write to standard output")


def test_ctrl_c_during_the_first_import_prints_nothing(tmp_path):
    # This stands in for the first module that the command line imports.
    (tmp_path / "argparse.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    done = run("--version", PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


def test_an_interrupt_is_silent(fail_with):
    assert fail_with(KeyboardInterrupt()) == (130, "")
