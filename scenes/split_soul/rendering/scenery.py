"""The painted scenery, and how it moves: sky, moon, halo, wind glyphs and grass."""

from itertools import product
from math import copysign, sin, tau

from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode, TransparencyAttrib

from models.aoi_ren.idle import LOOP_SECONDS
from models.geometry.patch import Vec3
from models.geometry.shapes import smoothstep
from models.scenery import sky, wind
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import AIM, Framing

# Nothing here has depth, so it is painted in this order. The renderer's layers go between.
SKY, MOON, STAGE, HALO, SHADOWS, BEHIND_FIGURE, FIGURE, BEFORE_FIGURE = range(8)
GRASS_GROUPS = 3
FARTHEST_OPACITY = 0.34
STIR = 0.07  # Turns of their orbits by which a fast spin pulls the glyphs along.


class Scenery:
    def __init__(self, parent: "NodePath[PandaNode]", gsg: GraphicsStateGuardian) -> None:
        self._gsg = gsg
        self._stature = 1.0  # Of his: the glyphs keep below a shorter figure's face, too.
        self._root = self._painted(parent.attach_new_node("wind"))
        self._moon: NodePath[PandaNode] = NodePath(sky.moon())
        self._moon.set_transparency(TransparencyAttrib.M_alpha)
        self._moon.set_bin("fixed", MOON)
        glsl.shade(self._moon, gsg, "sky.vert", "moon.frag")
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
            self._grass.append((tufts, wind.grass_x(group, GRASS_GROUPS), 1 if in_front else -1))

    def frame(self, framing: Framing, plane: "NodePath[PandaNode]") -> "NodePath[PandaNode]":
        """Hang the halo on the picture's pixel plane, and return what never moves: sky and moon."""
        x, y, radius = framing.moon
        self._stature = min(framing.aim.z / AIM.z, 1)
        _, ground = framing.pixel(Vec3(0, 0, 0))
        scale = min(framing.metre, framing.height / 2.2)  # A small creature keeps his sky.
        backdrop: NodePath[PandaNode] = NodePath(
            sky.sky(framing.width, framing.height, framing.moon, ground, scale)
        )
        backdrop.set_bin("fixed", SKY)
        backdrop.set_shader_inputs(moon=framing.moon, ground=(framing.aim_x, ground, scale))
        glsl.shade(backdrop, self._gsg, "sky.vert", "sky.frag")
        for disc, parent in ((self._moon, backdrop), (self._halo, plane)):
            disc.reparent_to(parent)
            disc.set_pos(x, 0, y)
            disc.set_scale(radius, 1, radius)
        return backdrop

    def pose(self, seconds: float, trail: float = 0.0) -> None:
        """`trail`, from -1 to 1, is how much a spin of the figure stirs the air."""
        self._halo.set_r(-360 * (seconds / LOOP_SECONDS / sky.HALO_REPEATS % 1))
        turns = wind.drift(seconds) / LOOP_SECONDS + STIR * trail
        for glyph, orbit in self._glyphs:
            place = orbit.place(turns)
            place.z *= self._stature**2
            place.z += 0.2 * (1 - self._stature)
            depth = place.y / orbit.radius
            # Its tail trails behind it, so it turns edge-on at either side of its orbit.
            length = copysign(abs(depth) ** 0.5 + 0.01, depth) * (1 + 0.7 * abs(trail))
            size = orbit.size * (1 - 0.16 * place.y) * self._stature**0.5
            tilt = 12 * sin(tau * (3 * turns + orbit.height * 4))
            glyph.set_pos_hpr_scale(place, (0, 0, tilt), (size * length, 1, size))
            distant = (1 - FARTHEST_OPACITY) * smoothstep(-0.3, 1.0, place.y)
            glyph.set_alpha_scale((1 - distant) * smoothstep(0, 0.3, abs(depth)))
            glyph.set_bin("fixed", BEFORE_FIGURE if depth < 0 else BEHIND_FIGURE)
        for tufts, x, side in self._grass:
            flutter = 0.035 * sin(tau * (seconds / 1.2 - x))
            tufts.set_shear(
                0, (0.5 + flutter) * wind.gust(seconds, x) - 0.2 + flutter + 0.4 * side * trail, 0
            )

    def _painted(self, node: "NodePath[PandaNode]") -> "NodePath[PandaNode]":
        node.set_transparency(TransparencyAttrib.M_alpha)
        glsl.shade(node, self._gsg, "paint.vert", "paint.frag")
        return node
