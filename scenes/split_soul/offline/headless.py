"""Drawing with no window: starting the engine, and reading a picture back from a buffer."""

import math
import mmap
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    Texture,
    WindowProperties,
    load_prc_file_data,
)
from PIL import Image

from config.failure import Failure
from config.system.display import is_software_driver, window_size
from config.system.engine import configure_engine, drivers_silenced, log_engine_messages
from gui.llvmpipe import use_quick_mipmaps
from scenes.split_soul.rendering.layer import NO_BUFFER

Size = tuple[int, int]

NO_OPENGL = (
    "No OpenGL driver could be started. Install or update the graphics driver "
    "(on Debian and Ubuntu: apt install libegl1 libgl1-mesa-dri)."
)
SETTINGS = """
audio-library-name null
notify-level-egldisplay error
# Otherwise the engine looks for a failed upload only once a second, which a still may not last.
gl-check-errors true
"""
# Roughly the address space that a software driver needs.
BYTES_FOR_DRIVER, BYTES_FOR_SHADERS, BYTES_PER_PIXEL = 600_000_000, 200_000_000, 90


class HeadlessContext:
    def __init__(self) -> None:
        configure_engine()
        load_prc_file_data("headless", SETTINGS)
        with drivers_silenced():
            self._base = ShowBase(windowType="none")
            self._context = self._start_opengl()
        use_quick_mipmaps(self._context)

    @contextmanager
    def render_target(self, size: Size) -> Iterator["RenderTarget"]:
        if max(size) > self._context.get_gsg().max_texture_dimension:
            raise Failure(NO_BUFFER)
        if is_software_driver(self._context.get_gsg()):
            _check_memory(BYTES_PER_PIXEL * math.prod(size) + BYTES_FOR_SHADERS)
        properties = FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        texture = Texture("target")
        buffer = self._context.make_texture_buffer("target", *size, texture, True, properties)
        if buffer is None:
            raise Failure(NO_BUFFER)
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.set_clear_color_active(True)
        try:
            yield RenderTarget(self._base, buffer, texture)
        finally:
            self._base.graphicsEngine.remove_window(buffer)
            texture.release_all()

    def _start_opengl(self) -> GraphicsOutput:
        modules = ["pandagl"]
        if sys.platform == "linux":  # EGL needs no X server.
            modules = ["p3headlessgl", *modules] if os.environ.get("DISPLAY") else ["p3headlessgl"]
        for module in modules:
            pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
            if pipe is None or not pipe.is_valid():
                continue
            properties = FrameBufferProperties()
            properties.set_rgb_color(True)
            size, flags = WindowProperties(size=(1, 1)), GraphicsPipe.BF_refuse_window
            context = self._base.graphicsEngine.make_output(
                pipe, "headless", 0, properties, size, flags
            )
            if context is not None:
                # Nothing is drawn here, and on NVIDIA's EGL each try would be an OpenGL error.
                context.set_active(False)
                return context
        log_engine_messages()
        _check_memory(BYTES_FOR_DRIVER)  # A driver that does not fit fails as a missing one does.
        raise Failure(NO_OPENGL)


class RenderTarget:
    def __init__(self, base: ShowBase, buffer: GraphicsOutput, texture: Texture) -> None:
        self._base, self.buffer, self._texture = base, buffer, texture

    def picture(self, transparent: bool) -> Image.Image:
        """Draw a frame, and read it back."""
        with drivers_silenced():
            self._base.task_mgr.step()
        log_engine_messages()
        are_drawn = (buffer.is_valid() for buffer in self._base.graphicsEngine.windows)
        if not (all(are_drawn) and self._texture.has_ram_image()):
            raise Failure(NO_BUFFER)
        pixels, size = bytes(self._texture.get_ram_image()), window_size(self.buffer)
        if transparent:  # "RGBa" is Pillow's name for premultiplied alpha.
            return Image.frombytes("RGBa", size, pixels, "raw", "BGRa", 0, -1).convert("RGBA")
        return Image.frombytes("RGB", size, pixels, "raw", "BGRX", 0, -1)


def _check_memory(size: int) -> None:
    """Mesa crashes when it is refused memory, so ask the system first. Nothing is touched."""
    try:
        mmap.mmap(-1, size).close()
    except OSError as error:
        raise MemoryError from error
