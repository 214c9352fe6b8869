"""Draws a canvas into a 320x180 offscreen buffer, and shows that on a card in the window."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING

from direct.showbase.DirectObject import DirectObject
from panda3d.core import (
    Camera,
    CardMaker,
    FrameBufferProperties,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    LColor,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    SamplerState,
    Shader,
    Texture,
    TransparencyAttrib,
)

from models.pixel import atlas
from models.pixel.canvas import HEIGHT, WIDTH, Canvas, Stamp
from models.pixel.palette import Ink

if TYPE_CHECKING:
    from direct.showbase.ShowBase import ShowBase

PAGE_COLOR = LColor(*Ink.NIGHT.rgb, 255) / 255
_QUAD = struct.Struct("30f")  # two triangles, with x, y, z, u and v for each corner

_COPY_VERTEX = """#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
attribute vec4 p3d_Vertex;
attribute vec2 p3d_MultiTexCoord0;
varying vec2 uv;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    uv = p3d_MultiTexCoord0;
}
"""
_COPY_FRAGMENT = """#version 120
uniform sampler2D p3d_Texture0;
varying vec2 uv;
void main() { gl_FragColor = texture2D(p3d_Texture0, uv); }
"""


def canvas_box(width: int, height: int, fill: bool) -> tuple[int, int, int, int]:
    """Where the canvas goes in a window of this size: left, top, right and bottom."""
    scale = min(width / WIDTH, height / HEIGHT)
    if scale >= 1 and not fill:
        scale = int(scale)
    shown_width, shown_height = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    left, top = (width - shown_width) // 2, (height - shown_height) // 2
    return left, top, left + shown_width, top + shown_height


class PixelScreen(DirectObject):
    def __init__(self, base: ShowBase, fill: bool = False) -> None:
        self._base = base
        self._fill = fill
        self._batch = _StampBatch()
        self.texture = _sharp_texture("canvas")

        # Mesa's software driver has a much quicker path for a shader that only copies a BGRA
        # texture, and a buffer's texture is BGRA only if it comes by way of memory.
        software = "llvmpipe" in base.win.get_gsg().get_driver_renderer()
        colors_only = FrameBufferProperties()
        colors_only.set_rgba_bits(8, 8, 8, 8)
        self.buffer = base.win.make_texture_buffer(
            "canvas", WIDTH, HEIGHT, self.texture, software, colors_only
        )
        self.buffer.set_clear_color(PAGE_COLOR)
        self.buffer.make_display_region().camera = self._batch.camera

        maker = CardMaker("canvas")
        maker.set_frame(0, 1, 0, 1)
        self._card = base.render2d.attach_new_node(maker.generate())
        self._card.set_texture(self.texture)
        self._card.set_bin("background", 0)
        if software:
            copy = Shader.make(Shader.SL_GLSL, _COPY_VERTEX, _COPY_FRAGMENT)
            self._card.set_shader(copy)
            self._batch.root.set_shader(copy)

        self._window_color = LColor(base.win.get_clear_color())
        base.win.set_clear_color(PAGE_COLOR)
        self.accept("window-event", lambda _window: self._place_card())
        self._place_card()

    @property
    def box(self) -> tuple[int, int, int, int]:
        return canvas_box(*self._window_size(), self._fill)

    def set_fill(self, fill: bool) -> None:
        self._fill = fill
        self._place_card()

    def to_canvas(self, x: float, y: float) -> tuple[int, int] | None:
        """The canvas pixel under a window pixel, if there is one."""
        left, top, right, bottom = self.box
        if not (left <= x < right and top <= y < bottom):
            return None
        return int((x - left) * WIDTH / (right - left)), int((y - top) * HEIGHT / (bottom - top))

    def show(self, canvas: Canvas) -> None:
        self._batch.load(canvas.stamps)

    def destroy(self) -> None:
        self.ignore_all()
        self._card.remove_node()
        self._base.graphicsEngine.remove_window(self.buffer)
        self._base.win.set_clear_color(self._window_color)
        self._base.win.set_clear_color_active(True)

    def _window_size(self) -> tuple[int, int]:
        return max(1, self._base.win.get_x_size()), max(1, self._base.win.get_y_size())

    def _place_card(self) -> None:
        width, height = self._window_size()
        left, top, right, bottom = self.box
        self._card.set_pos(2 * left / width - 1, 0, 1 - 2 * bottom / height)
        self._card.set_scale(2 * (right - left) / width, 1, 2 * (bottom - top) / height)
        self._base.win.set_clear_color_active(self.box != (0, 0, width, height))


class _StampBatch:
    """A scene of one Geom, with a quad for each stamp, and a camera that sees the canvas."""

    def __init__(self) -> None:
        self._stamps: list[Stamp] = []
        self._atlas = atlas.Atlas()
        self._texture = _sharp_texture("atlas")
        self._texture.setup_2d_texture(
            atlas.WIDTH, atlas.HEIGHT, Texture.T_unsigned_byte, Texture.F_rgba8
        )

        geom = Geom(GeomVertexData("stamps", GeomVertexFormat.get_v3t2(), Geom.UH_dynamic))
        geom.add_primitive(GeomTriangles(Geom.UH_dynamic))
        self._node = GeomNode("stamps")
        self._node.add_geom(geom)
        self._node.set_bounds(OmniBoundingVolume())
        self._node.set_final(True)

        self.root = NodePath("pixels")
        self.root.attach_new_node(self._node)
        self.root.set_texture(self._texture)
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)

        lens = OrthographicLens()
        lens.set_film_size(WIDTH, HEIGHT)
        lens.set_near_far(-1, 1)
        self.camera = self.root.attach_new_node(Camera("canvas", lens))
        self.camera.set_pos(WIDTH / 2, 0, -HEIGHT / 2)

    def load(self, stamps: list[Stamp]) -> None:
        if stamps == self._stamps:
            return
        self._stamps = stamps
        try:
            self._pack(stamps)
        except atlas.AtlasFull:
            self._atlas = atlas.Atlas()
            self._pack(stamps)

        geom = self._node.modify_geom(0)
        corners = b"".join(map(self._corners, stamps))
        geom.modify_vertex_data().modify_array_handle(0).set_data(corners)
        triangles = geom.modify_primitive(0)
        triangles.clear_vertices()
        triangles.add_next_vertices(6 * len(stamps))

    def _pack(self, stamps: list[Stamp]) -> None:
        new = {stamp.sprite for stamp in stamps if stamp.sprite not in self._atlas.places}
        for sprite in sorted(new, key=lambda sprite: -sprite.height):
            self._atlas.add(sprite)
        if new:
            self._texture.set_ram_image(self._atlas.pixels)

    def _corners(self, stamp: Stamp) -> bytes:
        sprite, (left, top, width, height) = stamp
        x, y = self._atlas.places[sprite]
        u0, u1 = x / atlas.WIDTH, (x + min(width, sprite.width)) / atlas.WIDTH
        v0, v1 = y / atlas.HEIGHT, (y + min(height, sprite.height)) / atlas.HEIGHT
        right, bottom = left + width, top + height
        top_left, top_right = (left, 0, -top, u0, v0), (right, 0, -top, u1, v0)
        low_left, low_right = (left, 0, -bottom, u0, v1), (right, 0, -bottom, u1, v1)
        return _QUAD.pack(*top_left, *low_left, *low_right, *top_left, *low_right, *top_right)


def _sharp_texture(name: str) -> Texture:
    texture = Texture(name)
    texture.set_minfilter(SamplerState.FT_nearest)
    texture.set_magfilter(SamplerState.FT_nearest)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture
