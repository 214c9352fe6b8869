import os
import sys
from pathlib import Path

import pytest

from config.command_line import parse_command_line
from config.failure import Failure
from config.system import overwrites
from config.system.line_file import LineFile

with_links = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(overwrites, "default_data_dir", lambda: tmp_path / "usual")
    Path("data/screenshots").mkdir(parents=True)
    for name in ("run", "skin.png", "data/save.json", "data/save.newer-1.json"):
        Path(name).touch()
    Path("data/screenshots/1.png").touch()


def refusal(line):
    options = parse_command_line([*line.split(), "--data-dir", "data"])
    try:
        overwrites.refuse_overwrites(options, [Path("skin.png")])
    except Failure as failure:
        return str(failure)
    return ""


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("render skin.png", "a file of the model"),
        ("render data/../skin.png", "a file of the model"),
        ("render data/screenshots/1.png", "your 1.png"),
        ("undertale1 --replay run --transcript ./run", "the replay"),
        ("undertale1 --replay run --narration run", "the replay"),
        ("undertale1 --record data/save.json", "your save.json"),
        ("undertale1 --record data/save.newer-1.json", "your save.newer-1.json"),
        ("undertale1 --record data/Memory.JSON", "your memory.json"),
        ("undertale1 --record usual/save.json", "your save.json"),
        ("--transcript data/settings.toml", "your settings.toml"),
        ("split-soul --narration data/log.txt", "your log.txt"),
        ("undertale1 --record new --transcript new", "also the recording"),
        ("--transcript new --narration new", "also the transcript"),
    ],
)
def test_an_output_never_replaces_a_file_that_must_be_kept(line, named):
    assert named in refusal(line)


@with_links
@pytest.mark.parametrize(
    ("link", "target", "output"),
    [
        (os.link, "data/save.json", "link"),
        (os.symlink, "data/save.json", "link"),
        (os.symlink, "data/memory.json", "link"),
        (os.symlink, "data", "link/memory.json"),
    ],
)
def test_nor_through_a_link(link, target, output):
    link(target, "link")
    assert "it is your" in refusal(f"undertale1 --transcript {output}")


@pytest.mark.parametrize(
    "line",
    [
        "undertale1 --record run --transcript data/text",
        "--transcript - --narration -",
        pytest.param("--transcript /dev/null --narration /dev/null", marks=with_links),
        "render data/screenshots/2.png",
    ],
)
def test_other_outputs_are_allowed(line):
    assert refusal(line) == ""


def test_an_old_transcript_lasts_until_the_first_line():
    Path("text").write_text("an old, long line\n")
    lines = LineFile("text", "transcript")
    assert Path("text").read_text() == "an old, long line\n"
    lines.write("one")
    lines.write("two — \x1b")
    lines.close()
    assert Path("text").read_bytes() == "one\ntwo — \\x1b\n".encode()
