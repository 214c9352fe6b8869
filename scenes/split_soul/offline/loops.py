"""Looping pictures. The frame after the last would be the first, so there is no jump."""

import io
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing

import numpy as np
from PIL import Image, ImageChops, WebPImagePlugin

from scenes.split_soul.offline.dither import thresholds

PictureAt = Callable[[float], Image.Image]

FRAME_MILLISECONDS, SHORTEST_FRAME = 60, 20  # Browsers slow down any shorter frame.
SHORT_LOOP = 4  # Seconds. A loop as short as a walk cycle gets twice the frames.
PALETTE_FRAMES = 4  # The front, the back and both sides.
COLOUR_CUBE = (64, 64, 64)  # Colours are counted four levels apart.
GIF_DITHER = 8  # Levels: about the gap between a palette's neighbouring colours in the sky.
WEBP_QUALITY = 95
BAR_WIDTH = 30


def gif(picture_at: PictureAt, seconds: float) -> bytes:
    """One palette and one still pattern of dither serve every frame, so nothing shimmers."""
    samples = [picture_at(seconds * n / PALETTE_FRAMES) for n in range(PALETTE_FRAMES)]
    backdrop, durations = _flat_backdrop(samples[0]), _durations(seconds)
    palette = _palette(samples, first=backdrop or (0, 0, 0))
    pattern = thresholds(samples[0].size).point(lambda n: n * GIF_DITHER // 256).convert("RGB")

    def with_palette(frame: Image.Image) -> Image.Image:
        dithered = ImageChops.add(frame, pattern, offset=1 - GIF_DITHER // 2)
        result = dithered.quantize(palette=palette, dither=Image.Dither.NONE)
        if backdrop:  # It keeps its exact colour, with no dither.
            result.paste(0, mask=Image.fromarray((np.asarray(frame) == backdrop).all(axis=2)))
        return result

    file = io.BytesIO()
    with closing(frames(picture_at, seconds, len(durations))) as pictures:
        indexed = map(with_palette, pictures)
        next(indexed).save(
            file, "GIF", save_all=True, append_images=indexed, duration=durations, loop=0
        )
    return file.getvalue()


def webp(picture_at: PictureAt, seconds: float) -> bytes:
    file, durations = io.BytesIO(), _durations(seconds)
    with closing(frames(picture_at, seconds, len(durations))) as pictures:
        _LazyFrames(pictures, len(durations)).save(
            file,
            WebPImagePlugin.WebPImageFile.format,  # Naming the module gets it into a frozen build.
            save_all=True,
            duration=durations,
            loop=0,
            quality=WEBP_QUALITY,
        )
    return file.getvalue()


def _durations(seconds: float) -> list[int]:
    """Each frame's milliseconds. A GIF counts in hundredths of a second, so they may differ."""
    usual = FRAME_MILLISECONDS / (2 if seconds <= SHORT_LOOP else 1)
    count = max(round(seconds * 1000 / usual), 2)
    starts = np.linspace(0, seconds * 100, count + 1).round().astype(int)
    return [max(10 * int(step), SHORTEST_FRAME) for step in np.diff(starts)]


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


def _flat_backdrop(picture: Image.Image) -> tuple[int, ...] | None:
    """The colour of the top left corner, if a tenth of the picture has exactly that colour."""
    pixels = np.asarray(picture).reshape(-1, 3)
    return tuple(pixels[0].tolist()) if (pixels == pixels[0]).all(axis=1).mean() > 0.1 else None


def _palette(samples: list[Image.Image], first: tuple[int, ...]) -> Image.Image:
    """Colours are weighted by the square root of their area, or the sky would take every entry."""
    pixels = np.concatenate([np.asarray(sample).reshape(-1, 3) for sample in samples]) // 4
    areas = np.bincount(np.ravel_multi_index(tuple(pixels.T), COLOUR_CUBE))
    cells = np.repeat(np.arange(len(areas)), np.rint(np.sqrt(areas)).astype(int))
    votes = np.stack(np.unravel_index(cells, COLOUR_CUBE), axis=1) * 4 + 2
    # With `first`, that leaves one entry, which marks the pixels that have not changed.
    palette = Image.fromarray(votes[None].astype(np.uint8)).quantize(254, kmeans=1)
    palette.putpalette([*first, *(palette.getpalette() or [])])
    return palette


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
