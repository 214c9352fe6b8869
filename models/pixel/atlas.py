"""Packs sprites into one picture, so that a whole frame is drawn with one texture."""

from models.pixel.palette import Ink
from models.pixel.sprite import Sprite

WIDTH = 1024
HEIGHT = 512

_BGRA = [(*ink.rgb[::-1], 0 if ink is Ink.CLEAR else 255) for ink in Ink]
_CHANNELS = [bytes(channel).ljust(256, b"\0") for channel in zip(*_BGRA, strict=True)]


class AtlasFull(Exception):
    pass


class Atlas:
    """Shelf packing: sprites go in rows, and each row is as high as its first sprite."""

    def __init__(self) -> None:
        self.pixels = bytearray(WIDTH * HEIGHT * 4)  # BGRA, as the engine keeps textures
        self.places: dict[Sprite, tuple[int, int]] = {}
        self._shelves: list[tuple[int, int, int]] = []  # top, height, width used

    def add(self, sprite: Sprite) -> None:
        left, top = self.places[sprite] = self._find_room(sprite.width, sprite.height)
        for y, row in enumerate(sprite.rows, top):
            start = (y * WIDTH + left) * 4
            for offset, channel in enumerate(_CHANNELS):
                self.pixels[start + offset : start + len(row) * 4 : 4] = row.translate(channel)

    def _find_room(self, width: int, height: int) -> tuple[int, int]:
        free_top = 0
        for index, (top, shelf_height, used) in enumerate(self._shelves):
            if height <= shelf_height <= 2 * height + 8 and used + width <= WIDTH:
                self._shelves[index] = top, shelf_height, used + width
                return used, top
            free_top = top + shelf_height
        if free_top + height > HEIGHT:
            raise AtlasFull
        self._shelves.append((free_top, height, width))
        return 0, free_top
