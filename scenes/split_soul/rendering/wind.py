"""What the wind moves round the figure: the glyphs and the grass."""

from math import copysign, sin, tau

from panda3d.core import (
    GraphicsStateGuardian,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    PTA_LVecBase4f,
    TransparencyAttrib,
)

from models.geometry.shapes import smoothstep
from models.scenery import wind
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.compositor import BEFORE_FIGURE, BEHIND_FIGURE
from scenes.split_soul.rendering.framing import STATURE

SIDES = {1: BEHIND_FIGURE, -1: BEFORE_FIGURE}  # By the sign of Y.
FLUTTER_SECONDS = 1.2
FARTHEST_OPACITY = 0.4
STIR = 0.07  # Turns of their orbits by which a fast spin pulls the glyphs along.


class Wind:
    """The picture has no depth, so each mesh is drawn twice: behind the figure, and in front."""

    def __init__(self, parent: "NodePath[PandaNode]", gsg: GraphicsStateGuardian) -> None:
        root = parent.attach_new_node("wind")
        root.set_transparency(TransparencyAttrib.M_alpha)
        root.node().set_bounds(OmniBoundingVolume())  # Only the shaders know where things are.
        root.node().set_final(True)
        self.surround(STATURE, 0)
        self._places, self._axes = (PTA_LVecBase4f.empty_array(wind.GLYPH_COUNT) for _ in range(2))
        self._bends = {side: PTA_LVecBase4f.empty_array(1) for side in SIDES}
        grass_shader = glsl.load(gsg, "paint.vert", "paint.frag", ["GRASS"])
        glyph_shader = glsl.load(gsg, "paint.vert", "paint.frag", [f"GLYPHS {wind.GLYPH_COUNT}"])
        glyphs = wind.glyphs()
        for side, order in SIDES.items():
            half = root.attach_new_node("half")
            half.set_bin("fixed", order)
            half.set_shader_inputs(
                side=float(side), places=self._places, axes=self._axes, bends=self._bends[side]
            )
            grass = half.attach_new_node(wind.grass(in_front=side < 0))
            if grass_shader:
                grass.set_shader(grass_shader)
            if glyph_shader:
                orbiting = half.attach_new_node("glyphs")
                orbiting.attach_new_node(glyphs)
                orbiting.set_shader(glyph_shader)

    def surround(self, height: float, reach: float) -> None:
        """Keep the glyphs below the face of a figure of that size, and outside its reach."""
        self._orbits = wind.orbits(min(height / STATURE, 1), reach)

    def blow(self, seconds: float, trail: float) -> None:
        turns = wind.drift(seconds) / wind.LOOP_SECONDS + STIR * trail
        for index, orbit in enumerate(self._orbits):
            x, y, z = orbit.place(turns)
            depth = y / orbit.radius
            distant = (1 - FARTHEST_OPACITY) * smoothstep(-0.3, 1.0, y)
            opacity = (1 - distant) * smoothstep(0, 0.16, abs(depth))
            if y < 0:  # Over the figure it would look like a stain, so it fades as it crosses.
                opacity *= smoothstep(orbit.hidden_within, orbit.hidden_within + 0.25, abs(x))
            self._places[index] = x, y, z, opacity
            size = orbit.size * (1 - 0.16 * y)
            # Its tail trails behind it, so it turns edge-on at either side of its orbit.
            length = size * copysign(abs(depth) ** 0.5, depth) * (1 + 0.7 * abs(trail))
            tilt = 0.2 * sin(tau * (3 * turns + orbit.height * 4))
            self._axes[index] = length, length * tilt, -size * tilt, size
        gusts = [wind.gust(seconds, x) for x in (-1, 0, 1)]
        for side, bends in self._bends.items():
            left, middle, right = (gust - 0.25 - side * trail for gust in gusts)
            bends[0] = left, middle, right, tau * (seconds / FLUTTER_SECONDS % 1)
