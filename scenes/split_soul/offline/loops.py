"""Looping pictures. The frame after the last would be the first, so there is no jump."""

import io
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing

import numpy as np
from PIL import Image, ImageChops, WebPImagePlugin

from scenes.split_soul.offline.dither import thresholds

PictureAt = Callable[[float], Image.Image]

FRAME_MILLISECONDS = 60  # A GIF counts in hundredths of a second.
PALETTE_FRAMES = 6
COLOUR_CUBE = (64, 64, 64)  # Colours are counted four levels apart.
GIF_DITHER = 8  # Levels: about the gap between a palette's neighbouring colours in the sky.
WEBP_QUALITY = 95
BAR_WIDTH = 30


def gif(picture_at: PictureAt, seconds: float) -> bytes:
    """One palette and one still pattern of dither serve every frame, so nothing shimmers."""
    file = io.BytesIO()
    with closing(frames(picture_at, seconds, _frame_count(seconds))) as pictures:
        samples = [picture_at(seconds * n / PALETTE_FRAMES) for n in range(PALETTE_FRAMES)]
        palette = _palette(samples)
        pattern = thresholds(samples[0].size).point(lambda n: n * GIF_DITHER // 256).convert("RGB")
        dithered = (
            ImageChops.add(frame, pattern, offset=1 - GIF_DITHER // 2) for frame in pictures
        )
        indexed = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in dithered)
        next(indexed).save(
            file, "GIF", save_all=True, append_images=indexed, duration=FRAME_MILLISECONDS, loop=0
        )
    return file.getvalue()


def webp(picture_at: PictureAt, seconds: float) -> bytes:
    file = io.BytesIO()
    with closing(frames(picture_at, seconds, _frame_count(seconds))) as pictures:
        _LazyFrames(pictures, _frame_count(seconds)).save(
            file,
            WebPImagePlugin.WebPImageFile.format,  # Naming the module gets it into a frozen build.
            save_all=True,
            duration=FRAME_MILLISECONDS,
            loop=0,
            quality=WEBP_QUALITY,
        )
    return file.getvalue()


def _frame_count(seconds: float) -> int:
    return round(seconds * 1000 / FRAME_MILLISECONDS)


def frames(picture_at: PictureAt, seconds: float, count: int) -> Generator[Image.Image, None, None]:
    """`count` evenly spaced pictures. Shows its progress, if there is a terminal to show it on."""
    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    try:
        for index in range(count):
            frame = picture_at(seconds * index / count)
            if on_terminal:
                bar = "#" * (BAR_WIDTH * (index + 1) // count)
                sys.stderr.write(f"\r[{bar:-<{BAR_WIDTH}}] frame {index + 1} of {count}")
                sys.stderr.flush()
            yield frame
    finally:
        if on_terminal:
            sys.stderr.write("\n")


def _palette(samples: list[Image.Image]) -> Image.Image:
    """Each colour counts as the square root of its area, or the sky would leave none for a face."""
    pixels = np.concatenate([np.asarray(sample).reshape(-1, 3) for sample in samples]) // 4
    areas = np.bincount(np.ravel_multi_index(tuple(pixels.T), COLOUR_CUBE))
    cells = np.repeat(np.arange(len(areas)), np.rint(np.sqrt(areas)).astype(int))
    votes = np.stack(np.unravel_index(cells, COLOUR_CUBE), axis=1) * 4 + 2
    # The one entry that is left over marks the pixels that have not changed.
    return Image.fromarray(votes[None].astype(np.uint8)).quantize(255, kmeans=1)


class _LazyFrames(Image.Image):
    """Draws each frame as Pillow's WebP writer asks for it. A list of them could take gigabytes."""

    def __init__(self, frames: Iterator[Image.Image], count: int) -> None:
        super().__init__()
        first = next(frames)
        self.im, self._mode, self._size = first.im, first.mode, first.size
        self.n_frames, self._frames, self._shown = count, frames, 0

    def seek(self, frame: int) -> None:
        while self._shown < frame:
            self.im = next(self._frames).im
            self._shown += 1
