import json
import os
import struct
import sys
from pathlib import Path

import pytest

from config.command_line import parse_command_line
from config.failure import Failure
from config.system import overwrites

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
        ("export run --motion run --force", "the --motion file"),
        ("split-soul --narration skin.png --force", "a file of the model"),
        ("undertale1 --record data/save.json --force", "your save.json"),
        ("--transcript data/window.json", "your window.json"),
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


def glb(generator, name="hero"):
    text = json.dumps({"nodes": [{"name": name}], "asset": {"generator": generator}}).encode()
    return struct.pack("<4sIII4s", b"glTF", 2, 20 + len(text), len(text), b"JSON") + text


REPLAY = '{"version": 1, "seed": 3, "ticks": ["1 up"], "digest": ""}'
# Each file, and the kind of output that may replace it.
OLD_FILES = {
    "first release's export": (glb("Forgotten Build 1.0.0"), "export"),
    "bam export": (b"pbj\0\n\r\6\0\0\0 \x0f\0Forgotten Build\0", "export"),
    "replay": (REPLAY.encode(), "recording"),
    "edited replay": (REPLAY.title().encode("utf-16"), "recording"),
    "transcript": ("Z  START\r\nIt’s — you\n".encode(), "text"),
    "utf-16 text": ("[notes]\n".encode("utf-16"), "text"),
    "cp1251 text": ("заметки".encode("cp1251"), "text"),
    "model": (glb("Blender", name="Forgotten Build 1.0.0"), None),
    "export that was cut short": (glb("Forgotten Build 1.0.0")[:30], None),
    "bam": (b"pbj\0\n\r\6\0\0\0 \x18\0Forgotten Build/skin.png", None),
    "gltf": ('\n {"asset": {"version": "2.0"}}'.encode("utf-8-sig"), None),
    "copy of a save": ('{"version": 1, "room": "meadow"}'.encode("utf-16"), None),
    "json list": (b"[1, 2]", None),
    "deep json": (b"[" * 100_000, None),
    "picture": (b"\x89PNG\r\n\x1a\n", None),
    "video": (b"\0\0\0 ftypisom", None),
}
WRITERS = {
    "export old": "export",
    "undertale1 --record old": "recording",
    "undertale1 --transcript old": "text",
    "split-soul --narration old": "text",
}


@pytest.mark.parametrize("line", WRITERS)
def test_an_output_replaces_only_its_own_kind_unless_forced(line):
    for name, (content, kind) in OLD_FILES.items():
        Path("old").write_bytes(content)
        assert ("add --force" in refusal(line)) == (kind != WRITERS[line]), name
    assert refusal(f"{line} --force") == ""
    Path("old").write_bytes(b"")  # As mktemp leaves it.
    assert refusal(line) == ""
