"""The MP4, as ffmpeg itself reads it back."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from config.failure import Failure
from scenes.split_soul.offline import video
from scenes.split_soul.offline.render import render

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
    pixels = output_of("ffmpeg", "-v", "0", "-i", path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-")
    assert tuple(pixels[:3]) == pytest.approx(BLUE, abs=4)


def test_without_ffmpeg_it_says_so_before_any_work(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Failure, match="needs ffmpeg, which is not on the PATH"):
        render(tmp_path / "turn.mp4", model=tmp_path / "never read.glb")
    assert list(tmp_path.iterdir()) == []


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
