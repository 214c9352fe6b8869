"""A DirectButton made of sprites, for controls on or beside Undertale1's canvas."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from direct.gui import DirectGuiGlobals as DGG
from direct.gui.DirectButton import DirectButton
from panda3d.core import NodePath, Texture

from gui.pixel_screen import canvas_pixel
from gui.sprite_batch import sharp_texture
from models.pixel.canvas import WIDTH
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite
from models.rect import Rect

_RGBA = {ink.value: bytes((*ink.rgb, 0 if ink is Ink.CLEAR else 255)) for ink in Ink}


def window_rect(canvas: Rect, box: Rect) -> Rect:
    """The window pixels that show a box of the canvas."""
    scale = canvas.width / WIDTH
    left, right = (round(canvas.left + x * scale) for x in (box.left, box.right))
    top, bottom = (round(canvas.top + y * scale) for y in (box.top, box.bottom))
    return Rect(left, top, right, bottom)


class PixelButton:
    """`faces` are for ready, pressed and hovered. Each is stretched over `box`, unsmoothed."""

    def __init__(self, parent: NodePath, box: Rect, canvas: Rect, faces: Sequence[Sprite]) -> None:
        self.box = box
        left, top = canvas_pixel(canvas, box.left, box.top)
        right, bottom = canvas_pixel(canvas, box.right - 1, box.bottom - 1)
        self._on_canvas = Rect(left, top, right + 1, bottom + 1)
        self.widget = DirectButton(
            parent,
            relief=DGG.FLAT,
            frameColor=(1, 1, 1, 1),
            frameSize=(box.left, box.right, -box.bottom, -box.top),
            pressEffect=False,
            clickSound=None,
            rolloverSound=None,
        )
        self.set_faces(faces)

    @property
    def shows(self) -> bool:
        return not self.widget.is_hidden()

    def set_faces(self, faces: Sequence[Sprite]) -> None:
        self.widget["frameTexture"] = [_texture(face) for face in faces]

    def covers(self, boxes: Iterable[Rect]) -> bool:
        """Whether it lies over any of these boxes of the canvas."""
        return any(map(self._on_canvas.overlaps, boxes))

    def set_shown(self, shown: bool) -> None:
        """Hidden, it also lets clicks through."""
        if shown:
            self.widget.show()
        else:
            self.widget.hide()

    def destroy(self) -> None:
        self.widget.destroy()


@lru_cache(maxsize=64)
def _texture(sprite: Sprite) -> Texture:
    texture = sharp_texture("pixel button")
    texture.setup_2d_texture(sprite.width, sprite.height, Texture.T_unsigned_byte, Texture.F_rgba8)
    bottom_up = b"".join(reversed(sprite.rows))
    texture.set_ram_image_as(b"".join(_RGBA[ink] for ink in bottom_up), "RGBA")
    return texture
