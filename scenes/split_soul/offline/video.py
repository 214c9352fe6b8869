"""One full turn as an H.264 video, which an ffmpeg on the PATH encodes."""

import shutil
import subprocess
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from config.failure import Failure
from config.system.terminal import say
from scenes.split_soul.offline.loops import PictureAt, frames

FRAMES_PER_SECOND = 30
# ffmpeg's H.264 encoders, the best first, each with its options for high quality. Builds that
# leave out x264 have one of the others.
ENCODERS = {
    "libx264": "-crf 17 -preset medium",
    "libopenh264": "-b:v {bits}",
    "h264_videotoolbox": "-b:v {bits}",
    "h264_mf": "-b:v {bits}",
}
BITS_PER_PIXEL = 0.4
# Every player takes 4:2:0 in BT.709. Without tags, a player guesses the colours from the size.
# The tags are set by a filter, because ffmpeg 7.1 and later ignore -color_trc and -color_primaries.
COLOURS = (
    "-vf scale=size={size}:out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p,"
    "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
)
PATIENCE = 120  # Seconds, for ffmpeg to answer or to finish its last frames.
WAY_OUT = "Install ffmpeg (on Debian and Ubuntu: apt install ffmpeg), or render a .webp or .gif."


def mp4(picture_at: PictureAt, seconds: float) -> bytes:
    ffmpeg, encoder = find_encoder()
    count = round(seconds * FRAMES_PER_SECOND)
    with TemporaryDirectory() as folder, closing(frames(picture_at, seconds, count)) as pictures:
        # For streaming, the index goes first. ffmpeg can do that in a file, but not in a pipe.
        video, log, first = Path(folder, "turn.mp4"), Path(folder, "log.txt"), next(pictures)
        width, height = first.size
        even = f"{width + width % 2}x{height + height % 2}"
        if width % 2 or height % 2:
            say(f"The sides of an MP4 must be even, so this one is {even}.")
        bits = round(width * height * FRAMES_PER_SECOND * BITS_PER_PIXEL)
        arguments = (
            f"-v error -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {FRAMES_PER_SECOND} -i - "
            f"{COLOURS.format(size=even)} -movflags +faststart "
            f"-c:v {encoder} {ENCODERS[encoder].format(bits=bits)}"
        )
        command = [ffmpeg, *arguments.split(), str(video)]
        with log.open("wb") as errors:
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=errors, stderr=errors)
        try:
            with suppress(OSError), process.stdin as pipe:  # type: ignore[union-attr]
                for picture in chain([first], pictures):  # If it quits early, its log says why.
                    pipe.write(picture.convert("RGB").tobytes())
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE)
        finally:
            process.kill()
            process.wait()
        if process.returncode or not video.is_file():
            cause = log.read_text(errors="replace").strip().partition("\n")[0] or "it gave no cause"
            raise Failure(f"ffmpeg failed ({cause:.200}). Try another ffmpeg, or render a .webp.")
        return video.read_bytes()


def find_encoder() -> tuple[str, str]:
    """ffmpeg's path, and the name of its best H.264 encoder. Raises Failure without one."""
    if not (ffmpeg := shutil.which("ffmpeg")):
        raise Failure(f"An MP4 needs ffmpeg, which is not on the PATH. {WAY_OUT}")
    try:
        listed = subprocess.check_output(
            [ffmpeg, "-v", "quiet", "-encoders"],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=PATIENCE,
        ).split()
    except (OSError, subprocess.SubprocessError) as error:
        raise Failure(f"An MP4 needs ffmpeg, and {ffmpeg} does not run. {WAY_OUT}") from error
    for encoder in ENCODERS:
        if encoder.encode() in listed:
            return ffmpeg, encoder
    raise Failure(f"An MP4 needs an H.264 encoder, which {ffmpeg} lacks. {WAY_OUT}")
