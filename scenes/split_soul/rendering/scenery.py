"""The painted scenery, and how it moves: sky, moon, halo, wind glyphs and grass."""

from itertools import product
from math import copysign

from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode, TransparencyAttrib

from models.aoi_ren.idle import BREATH, BREEZE, LOOP_SECONDS, wave
from models.geometry.patch import Vec3
from models.scenery import sky, wind
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import Framing

# Nothing here has depth, so it is painted in this order. The renderer's layers go between.
SKY, MOON, STAGE, HALO, BEHIND_FIGURE, FIGURE, BEFORE_FIGURE = range(7)
GRASS_GROUPS = 3


class Scenery:
    def __init__(self, parent: "NodePath[PandaNode]", gsg: GraphicsStateGuardian) -> None:
        self._gsg = gsg
        self._root = self._painted(parent.attach_new_node("wind"))
        self._moon = self._painted(NodePath(sky.moon()))
        self._moon.set_bin("fixed", MOON)
        self._halo = self._painted(NodePath(sky.halo()))
        self._halo.set_bin("fixed", HALO)
        self._glyphs = [
            (self._root.attach_new_node(wind.glyph(index)), orbit)
            for index, orbit in enumerate(wind.orbits())
        ]
        self._grass = []
        for in_front, group in product((False, True), range(GRASS_GROUPS)):
            tufts = self._root.attach_new_node(wind.grass(in_front, group, GRASS_GROUPS))
            tufts.set_bin("fixed", BEFORE_FIGURE if in_front else BEHIND_FIGURE)
            self._grass.append(tufts)

    def frame(self, framing: Framing, plane: "NodePath[PandaNode]") -> "NodePath[PandaNode]":
        """Hang the halo on the picture's pixel plane, and return what never moves: sky and moon."""
        x, y, radius = framing.moon
        _, ground = framing.pixel(Vec3(0, 0, 0))
        size = framing.width, framing.height
        backdrop: NodePath[PandaNode] = NodePath(
            sky.sky(*size, framing.moon, ground, framing.metre)
        )
        backdrop.set_bin("fixed", SKY)
        glsl.shade(backdrop, self._gsg, "paint.vert", "sky.frag")
        for disc, parent in ((self._moon, backdrop), (self._halo, plane)):
            disc.reparent_to(parent)
            disc.set_pos(x, 0, y)
            disc.set_scale(radius, 1, radius)
        return backdrop

    def pose(self, seconds: float) -> None:
        loops = seconds / LOOP_SECONDS
        self._halo.set_r(-360 * (loops / sky.HALO_REPEATS % 1))
        for index, (glyph, orbit) in enumerate(self._glyphs):
            place = orbit.place(loops)
            # Its tail trails behind it, so it turns edge-on at either side of its orbit.
            length = copysign(abs(place.y / orbit.radius) ** 0.4 + 0.01, place.y)
            tilt = 14 * wave(seconds, BREATH, index * 0.29)
            glyph.set_pos_hpr_scale(place, (0, 0, tilt), (orbit.size * length, 1, orbit.size))
            glyph.set_bin("fixed", BEFORE_FIGURE if place.y < 0 else BEHIND_FIGURE)
        for index, tufts in enumerate(self._grass):
            sway = 0.1 * wave(seconds, BREEZE, index * 0.21) + 0.05 * wave(
                seconds, BREATH / 2, index * 0.4
            )
            tufts.set_shear(0, sway, 0)

    def _painted(self, node: "NodePath[PandaNode]") -> "NodePath[PandaNode]":
        node.set_transparency(TransparencyAttrib.M_alpha)
        glsl.shade(node, self._gsg, "paint.vert", "paint.frag")
        return node
