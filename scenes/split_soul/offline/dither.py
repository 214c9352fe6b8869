"""Ordered dither, which keeps dark gradients free of bands and stays still from frame to frame."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageMath


@lru_cache(maxsize=1)
def thresholds(size: tuple[int, int]) -> Image.Image:
    """Levels from 0 to 255, in Bayer's 8x8 pattern."""
    rows = [[0]]
    for _ in range(3):
        upper = [[4 * n for n in row] + [4 * n + 2 for n in row] for row in rows]
        rows = upper + [[4 * n + 3 for n in row] + [4 * n + 1 for n in row] for row in rows]
    width, height = size
    lines = [(bytes(4 * n + 2 for n in row) * (width // 8 + 1))[:width] for row in rows]
    return Image.frombytes("L", size, b"".join(lines[y % 8] for y in range(height)))


def dithered(bands: Sequence[Image.Image]) -> Image.Image:
    """An RGB picture from three bands of floats."""
    pattern = thresholds(bands[0].size).convert("F")
    sums = (
        ImageMath.lambda_eval(lambda of: of["a"] + of["b"] / 256, a=a, b=pattern) for a in bands
    )
    return Image.merge("RGB", [band.convert("L") for band in sums])
