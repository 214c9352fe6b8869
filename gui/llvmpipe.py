"""Tricks for Mesa's software driver, llvmpipe. None of them visibly changes the picture.

Without a GPU, a frame costs what its pixels cost. The driver has a much quicker path for a shader
that only copies a BGRA texture, and a buffer's texture is BGRA if it is copied to RAM.
"""

import ctypes
import sys
from collections.abc import Callable

from panda3d.core import (
    CallbackNode,
    Camera,
    CardMaker,
    ConfigVariableBool,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsWindow,
    NodePath,
    OrthographicLens,
    PythonCallbackObject,
    SamplerState,
    Texture,
    TransparencyAttrib,
    WindowProperties,
)

from config.system.display import window_size
from gui.draw_once import draw_once
from gui.shaders import copy_shader
from models.rect import Rect


def is_llvmpipe(output: GraphicsOutput) -> bool:
    return "llvmpipe" in output.get_gsg().get_driver_renderer()


def use_quick_mipmaps(output: GraphicsOutput) -> None:
    """Have the engine make mipmaps: llvmpipe compiles shaders for that at every start."""
    if is_llvmpipe(output):
        ConfigVariableBool("driver-generate-mipmaps").set_value(False)


def use_quick_copy(buffer: GraphicsOutput, *unlit: NodePath) -> None:
    """Put a buffer's texture, and nodes that only show a texture, on llvmpipe's quick path."""
    if is_llvmpipe(buffer):
        texture = buffer.get_texture()
        buffer.clear_render_textures()
        buffer.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
        for node in unlit:
            node.set_shader(copy_shader())


def flusher(output: GraphicsOutput) -> Callable[[], None] | None:
    """glFlush, which the engine does not offer, for a window where it saves time.

    llvmpipe's threads fill no pixel until a flush or a change of buffer. Until then, one core
    works on vertices or on Python, and the others are idle.
    """
    if sys.platform == "linux" and isinstance(output, GraphicsWindow) and is_llvmpipe(output):
        return ctypes.CDLL("libGL.so.1").glFlush
    return None


def flush_at(output: GraphicsOutput, world: NodePath, sort: int) -> None:
    """Flush when drawing reaches this sort of the fixed bin."""
    if flush := flusher(output):
        node = CallbackNode("flush")
        node.set_draw_callback(PythonCallbackObject(lambda _: flush()))
        world.attach_new_node(node).set_bin("fixed", sort)


class Snapshot:
    """Replaces a drawing, in window pixels, with a card that shows one picture of it."""

    def __init__(self, window: GraphicsOutput, drawing: NodePath, box: Rect) -> None:
        self._texture = texture = Texture("snapshot")
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        colours_only = FrameBufferProperties()
        colours_only.set_rgba_bits(8, 8, 8, 8)
        self._buffer = window.make_texture_buffer(
            "snapshot", box.width, box.height, texture, True, colours_only
        )
        self._buffer.set_clear_color((0, 0, 0, 0))
        self._buffer.set_clear_color_active(True)

        maker = CardMaker("snapshot")
        maker.set_frame(box.left, box.right, -box.bottom, -box.top)
        card = drawing.get_parent().attach_new_node(maker.generate(), drawing.get_sort())
        card.set_texture(texture)
        card.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        card.set_shader(copy_shader())

        scene = NodePath("snapshot")
        scene.set_state(drawing.get_net_state())
        scene.set_bin("unsorted", 0)
        drawing.reparent_to(scene)
        lens = OrthographicLens()
        lens.set_film_size(box.width, box.height)
        lens.set_near_far(-1, 1)
        camera = scene.attach_new_node(Camera("snapshot", lens))
        camera.set_pos(box.centre[0], 0, -box.centre[1])
        self._buffer.make_display_region().set_camera(camera)
        draw_once(self._buffer)

    def close(self) -> None:
        self._buffer.engine.remove_window(self._buffer)
        self._texture.release_all()


class Underlay:
    """Draws a camera's view into a window that is never cleared, before outputs of a higher sort.

    The driver then fills those pixels on one core while the other prepares the rest of the frame.
    """

    def __init__(self, host: GraphicsOutput, camera: NodePath, sort: int) -> None:
        # A parasite has no pixels of its own: it draws into its host's.
        self.buffer = host.engine.make_output(
            host.pipe,
            "underlay",
            sort,
            FrameBufferProperties(),
            WindowProperties(size=window_size(host)),
            GraphicsPipe.BF_require_parasite,
            host.get_gsg(),
            host,
        )
        self.buffer.disable_clears()
        self.buffer.make_display_region().set_camera(camera)
        self._camera = camera

    def close(self) -> None:
        self._camera.remove_node()
        self.buffer.engine.remove_window(self.buffer)
