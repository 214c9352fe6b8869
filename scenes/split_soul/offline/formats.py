"""The formats that `render` writes. To add one, write its encoder and give it a row in FORMATS.

The formats of the model itself are in export.py.
"""

import io
import zlib
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from scenes.split_soul.offline import loops, video
from scenes.split_soul.offline.loops import PictureAt

# Over a dithered sky, the usual search takes three times as long for a 15% smaller file.
PNG_STRATEGY = zlib.Z_RLE


class Format(NamedTuple):
    # encode(picture_at, seconds) returns the file's bytes. `picture_at` takes a time in seconds, up
    # to the `seconds` of one turn, and returns an RGB picture, or RGBA with --transparent.
    encode: Callable[[PictureAt, float], bytes]
    animated: bool = True
    has_alpha: bool = False
    default_size: tuple[int, int] = (400, 500)
    max_side: int = 1920
    check: Callable[[], object] | None = None  # Raises Failure, before any work, if it cannot run.


def png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", compress_type=PNG_STRATEGY)
    return file.getvalue()


FORMATS = {
    ".png": Format(
        lambda picture_at, _: png(picture_at(0.0)),
        animated=False,
        has_alpha=True,
        default_size=(1920, 1080),
        max_side=4096,
    ),
    ".gif": Format(loops.gif),
    ".webp": Format(loops.webp, has_alpha=True),
    ".mp4": Format(video.mp4, default_size=(720, 900), check=video.find_encoder),
}
