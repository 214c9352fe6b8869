"""The formats that `render` writes. To add one, write its encoder and give it a row in FORMATS."""

import io
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from scenes.split_soul.offline import loops, video
from scenes.split_soul.offline.loops import PictureAt

PNG_EFFORT = 3  # Of 9. On a dithered sky, the usual 6 takes three times as long to save a tenth.


class Format(NamedTuple):
    # Given the picture at any moment and the seconds that a turn takes, returns the file's bytes.
    encode: Callable[[PictureAt, float], bytes]
    is_turn: bool = True
    has_alpha: bool = False
    default_size: tuple[int, int] = (400, 500)
    longest_side: int = 1920
    check: Callable[[], object] | None = None  # Raises Failure, before any work, if it cannot run.


def png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=PNG_EFFORT)
    return file.getvalue()


FORMATS = {
    ".png": Format(
        lambda picture_at, _: png(picture_at(0.0)),
        is_turn=False,
        has_alpha=True,
        default_size=(1920, 1080),
        longest_side=4096,
    ),
    ".gif": Format(loops.gif),
    ".webp": Format(loops.webp, has_alpha=True),
    ".mp4": Format(video.mp4, default_size=(720, 900), check=video.find_encoder),
}
