"""The MP4, as ffmpeg itself reads it back."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest
from PIL import Image

from config.failure import Failure
from scenes.split_soul.offline import video
from tests.test_main import run, start
from tests.window.harness import wait_until

BLUE = (43, 115, 255)


def output_of(*command):
    if not shutil.which(command[0]):
        is_needed = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if is_needed else pytest.skip)("ffmpeg is not installed")
    return subprocess.check_output(command, timeout=60)


def test_it_is_h264_at_30_frames_a_second_in_the_right_colours(tmp_path, capsys):
    output_of("ffprobe", "-version")
    path = tmp_path / "turn.mp4"
    path.write_bytes(video.mp4(lambda seconds: Image.new("RGB", (33, 16), BLUE), 0.5))
    assert "this one is 34x16" in capsys.readouterr().err
    (stream,) = json.loads(output_of("ffprobe", "-v", "0", "-of", "json", "-show_streams", path))[
        "streams"
    ]
    facts = [stream[key] for key in ("codec_name", "pix_fmt", "r_frame_rate", "nb_frames", "width")]
    assert facts == ["h264", "yuv420p", "30/1", "15", 34]
    tags = [stream.get(f"color_{key}") for key in ("range", "space", "primaries", "transfer")]
    assert tags == ["tv", "bt709", "bt709", "iec61966-2-1"]
    pixels = output_of("ffmpeg", "-v", "0", "-i", path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-")
    assert tuple(pixels[:3]) == pytest.approx(BLUE, abs=4)


def test_without_ffmpeg_it_says_so_before_any_work(tmp_path):
    done = run("render", tmp_path / "turn.mp4", "--data-dir", tmp_path / "data", PATH=str(tmp_path))
    assert done.returncode == 1
    assert "needs ffmpeg, which is not on the PATH" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


@pytest.mark.graphics
@pytest.mark.skipif(sys.platform == "win32", reason="There, SIGTERM cannot be caught.")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_stopped_render_leaves_no_half_video(tmp_path, name):
    output_of("ffmpeg", "-version")
    number, words = signal.Signals[name], ["--size", "64x80", "--data-dir", tmp_path]
    with start("render", tmp_path / "turn.mp4", *words, TMPDIR=str(tmp_path)) as process:
        wait_until(lambda: list(tmp_path.glob("*/turn.mp4")), "ffmpeg's file")
        process.send_signal(number)
        assert process.communicate(timeout=60) == ("", "")
    assert process.returncode == 128 + number
    assert [path.name for path in tmp_path.iterdir() if path.name != "log.txt"] == []


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for ffmpeg is a shell script.")
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("exit 3", "does not run"),
        ("echo mpeg4", "needs an H.264 encoder"),
        (
            '[ "$3" = -encoders ] && echo libx264 || { echo No space left; exit 1; }',
            "No space left",
        ),
    ],
)
def test_an_ffmpeg_that_fails_is_named_as_the_cause(tmp_path, monkeypatch, script, cause):
    (tmp_path / "ffmpeg").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "ffmpeg").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Failure, match=cause):
        video.mp4(lambda seconds: Image.new("RGB", (400, 400)), 1)
