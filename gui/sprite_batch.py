"""A canvas's stamps as one Geom, textured from one atlas."""

import struct

from panda3d.core import (
    Camera,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    SamplerState,
    Texture,
    TransparencyAttrib,
)

from models.pixel import atlas
from models.pixel.canvas import HEIGHT, WIDTH, Stamp

QUAD = struct.Struct("30f")  # Two triangles, with x, y, z, u and v for each corner.


class SpriteBatch:
    """A scene of one Geom, with a quad for each stamp, and a camera that sees the canvas."""

    def __init__(self) -> None:
        self._stamps: list[Stamp] = []
        self._atlas = atlas.Atlas()
        self._texture = sharp_texture("atlas")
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
        sprite, (left, top, right, bottom) = stamp
        width, height = right - left, bottom - top
        x, y = self._atlas.places[sprite]
        u0, u1 = x / atlas.WIDTH, (x + min(width, sprite.width)) / atlas.WIDTH
        v0, v1 = y / atlas.HEIGHT, (y + min(height, sprite.height)) / atlas.HEIGHT
        top_left, top_right = (left, 0, -top, u0, v0), (right, 0, -top, u1, v0)
        low_left, low_right = (left, 0, -bottom, u0, v1), (right, 0, -bottom, u1, v1)
        return QUAD.pack(*top_left, *low_left, *low_right, *top_left, *low_right, *top_right)


def sharp_texture(name: str) -> Texture:
    texture = Texture(name)
    texture.set_minfilter(SamplerState.FT_nearest)
    texture.set_magfilter(SamplerState.FT_nearest)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture
