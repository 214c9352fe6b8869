"""Draws a canvas into a 320x180 offscreen buffer, and shows that on a card in the window.

The canvas is the game's picture: a list of stamps, each of which is a sprite and where it goes.
It is enlarged by a whole number, so that all its pixels are the same size, or with `fill` by as
much as the window has room for.
"""

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import CardMaker, FrameBufferProperties, LColor

from config.system.display import window_size
from gui.llvmpipe import use_quick_copy
from gui.sprite_batch import SpriteBatch, sharp_texture
from models.pixel.canvas import HEIGHT, WIDTH, Canvas
from models.pixel.palette import Ink
from models.rect import Rect

BACKGROUND = LColor(*Ink.NIGHT.rgb, 255) / 255


def canvas_box(width: int, height: int, fill: bool) -> Rect:
    """Where the canvas goes in a window of this size."""
    scale = min(width / WIDTH, height / HEIGHT)
    if scale >= 1 and not fill:
        scale = int(scale)
    shown_width, shown_height = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    left, top = (width - shown_width) // 2, (height - shown_height) // 2
    return Rect.at(left, top, shown_width, shown_height)


def canvas_pixel(box: Rect, x: float, y: float) -> tuple[int, int]:
    """A window pixel in the coordinates of the canvas shown in `box`. They go on past its edges."""
    across, down = (x - box.left) * WIDTH, (y - box.top) * HEIGHT
    return int(across // box.width), int(down // box.height)


class PixelScreen(DirectObject):
    def __init__(self, base: ShowBase, fill: bool = False) -> None:
        self._base = base
        self._fill = fill
        self._batch = SpriteBatch()

        # 1. A texture that is never smoothed, and a buffer that draws into it. No depth is needed.
        texture = sharp_texture("canvas")
        colours_only = FrameBufferProperties()
        colours_only.set_rgba_bits(8, 8, 8, 8)
        self.buffer = base.win.make_texture_buffer(
            "canvas", WIDTH, HEIGHT, texture, fbp=colours_only
        )
        self.buffer.set_clear_color(BACKGROUND)

        # 2. The buffer looks through a camera at a scene of its own.
        self.buffer.make_display_region().camera = self._batch.camera

        # 3. A card in the window shows the texture, behind all other 2D nodes.
        maker = CardMaker("canvas")
        maker.set_frame(0, 1, 0, 1)
        self._card = base.render2d.attach_new_node(maker.generate())
        self._card.set_texture(texture)
        self._card.set_bin("background", 0)
        # Optional: this only makes it faster on a machine with no graphics card.
        use_quick_copy(self.buffer, self._card, self._batch.root)

        # 4. The card follows the window's size, on a near-black background.
        self._window_colour = LColor(base.win.get_clear_color())
        base.win.set_clear_color(BACKGROUND)
        self.accept("window-event", lambda _window: self._place_card())
        self._place_card()

    @property
    def box(self) -> Rect:
        return canvas_box(*window_size(self._base.win), self._fill)

    def set_fill(self, fill: bool) -> None:
        self._fill = fill
        self._place_card()

    def to_canvas(self, x: float, y: float) -> tuple[int, int] | None:
        """The canvas pixel under a window pixel, if there is one."""
        return canvas_pixel(self.box, x, y) if self.box.contains(x, y) else None

    def show(self, canvas: Canvas) -> None:
        self._batch.load(canvas.stamps)

    def destroy(self) -> None:
        self.ignore_all()
        self._card.remove_node()
        self._base.graphicsEngine.remove_window(self.buffer)
        self._base.win.set_clear_color(self._window_colour)
        self._base.win.set_clear_color_active(True)

    def _place_card(self) -> None:
        """render2d runs from -1 to 1 each way, with z up."""
        width, height = window_size(self._base.win)
        left, top, right, bottom = self.box
        self._card.set_pos(2 * left / width - 1, 0, 1 - 2 * bottom / height)
        self._card.set_scale(2 * (right - left) / width, 1, 2 * (bottom - top) / height)
        has_margins = self.box != (0, 0, width, height)
        self._base.win.set_clear_color_active(has_margins)
