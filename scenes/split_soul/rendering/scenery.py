"""The painted scenery, and how it moves: sky, moon, halo, wind glyphs and grass."""

from math import copysign, sin, tau

from panda3d.core import (
    GraphicsStateGuardian,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    PTA_LVecBase4f,
    TransparencyAttrib,
)

from models.geometry.patch import Vec3
from models.geometry.shapes import smoothstep
from models.scenery import sky, wind
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import AIM, Framing

# Nothing here has depth, so it is painted in this order. The renderer's layers go between.
SKY, MOON, STAGE, HALO, SHADOWS, BEHIND_FIGURE, FIGURE, BEFORE_FIGURE = range(8)
SIDES = {1: BEHIND_FIGURE, -1: BEFORE_FIGURE}  # By the sign of Y.
FLUTTER_SECONDS = 1.2
FARTHEST_OPACITY = 0.4
STIR = 0.07  # Turns of their orbits by which a fast spin pulls the glyphs along.


class Scenery:
    def __init__(self, parent: "NodePath[PandaNode]", gsg: GraphicsStateGuardian) -> None:
        self._gsg = gsg
        self._stature = 1.0  # Of his: the glyphs keep below a shorter figure's face, too.
        self._root = parent.attach_new_node("wind")
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._moon: NodePath[PandaNode] = NodePath(sky.moon())
        self._moon.set_transparency(TransparencyAttrib.M_alpha)
        self._moon.set_bin("fixed", MOON)
        glsl.shade(self._moon, gsg, "sky.vert", "moon.frag")
        self._halo: NodePath[PandaNode] = NodePath(sky.halo())
        self._halo.set_transparency(TransparencyAttrib.M_alpha)
        glsl.shade(self._halo, gsg, "paint.vert", "paint.frag")
        self._halo.set_bin("fixed", HALO)
        self._orbits = wind.orbits()
        self._places, self._axes = (PTA_LVecBase4f.empty_array(wind.GLYPH_COUNT) for _ in range(2))
        self._bends = {side: PTA_LVecBase4f.empty_array(1) for side in SIDES}
        glyphs = wind.glyphs()
        for side, order in SIDES.items():
            half = self._root.attach_new_node("half")
            half.set_bin("fixed", order)
            half.set_shader_inputs(
                side=float(side), places=self._places, axes=self._axes, bends=self._bends[side]
            )
            grass = half.attach_new_node(wind.grass(side < 0, 0, 1))
            glsl.shade(grass, gsg, "paint.vert", "paint.frag", ["GRASS"])
            orbiting = half.attach_new_node("glyphs")
            if glsl.shade(
                orbiting, gsg, "paint.vert", "paint.frag", [f"GLYPHS {wind.GLYPH_COUNT}"]
            ):
                orbiting.attach_new_node(glyphs)
        self._root.node().set_bounds(OmniBoundingVolume())  # Only the shaders know where they are.
        self._root.node().set_final(True)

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
        self._halo.set_r(-360 * (seconds / wind.LOOP_SECONDS / sky.HALO_REPEATS % 1))
        turns = wind.drift(seconds) / wind.LOOP_SECONDS + STIR * trail
        for index, orbit in enumerate(self._orbits):
            x, y, z = orbit.place(turns)
            depth = y / orbit.radius
            distant = (1 - FARTHEST_OPACITY) * smoothstep(-0.3, 1.0, y)
            opacity = (1 - distant) * smoothstep(0, 0.16, abs(depth))
            if y < 0:  # Over the figure it would look like a stain, so it fades as it crosses.
                opacity *= smoothstep(0.3, 0.55, abs(x))
            self._places[index] = x, y, z * self._stature**2 + 0.2 * (1 - self._stature), opacity
            size = orbit.size * (1 - 0.16 * y) * self._stature**0.5
            # Its tail trails behind it, so it turns edge-on at either side of its orbit.
            length = size * copysign(abs(depth) ** 0.5, depth) * (1 + 0.7 * abs(trail))
            tilt = 0.2 * sin(tau * (3 * turns + orbit.height * 4))
            self._axes[index] = length, length * tilt, -size * tilt, size
        gusts = [wind.gust(seconds, x) for x in (-1, 0, 1)]
        for side, bends in self._bends.items():
            left, middle, right = (gust - 0.25 - side * trail for gust in gusts)
            bends[0] = left, middle, right, tau * (seconds / FLUTTER_SECONDS % 1)
