"""What the wind moves round the figure: the glyphs and the grass."""

from math import tau

from panda3d.core import (
    GraphicsStateGuardian,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    PTA_LVecBase4f,
    TransparencyAttrib,
)

from models.scenery import wind
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.compositor import BEFORE_FIGURE, BEHIND_FIGURE
from scenes.split_soul.rendering.framing import STATURE

SIDES = {1: BEHIND_FIGURE, -1: BEFORE_FIGURE}  # By the sign of Y.
FLUTTER_SECONDS = 1.2
STIR = 0.07  # Turns of their orbits by which a fast spin pulls the glyphs along.


class Wind:
    """The picture has no depth, so each mesh is drawn twice: behind the figure, and in front."""

    def __init__(self, parent: "NodePath[PandaNode]", gsg: GraphicsStateGuardian) -> None:
        root = parent.attach_new_node("wind")
        root.set_transparency(TransparencyAttrib.M_alpha)
        root.node().set_bounds(OmniBoundingVolume())  # Only the shaders know where things are.
        root.node().set_final(True)
        self._orbits = PTA_LVecBase4f.empty_array(wind.GLYPH_COUNT)
        self._drift = PTA_LVecBase4f.empty_array(1)
        self._bends = {side: PTA_LVecBase4f.empty_array(1) for side in SIDES}
        self.surround(STATURE, 0)
        grass_shader = glsl.load(gsg, "paint.vert", "paint.frag", ["GRASS"])
        glyph_shader = glsl.load(gsg, "paint.vert", "paint.frag", [f"GLYPHS {wind.GLYPH_COUNT}"])
        glyphs = wind.glyphs()
        for side, order in SIDES.items():
            half = root.attach_new_node("half")
            half.set_bin("fixed", order)
            half.set_shader_inputs(
                side=float(side), orbits=self._orbits, drift=self._drift, bends=self._bends[side]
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
        orbits = wind.orbits(min(height / STATURE, 1), reach)
        for index, orbit in enumerate(orbits):
            self._orbits[index] = orbit.radius, orbit.height, orbit.start, orbit.size
        self._figure_width = orbits[0].radius - 0.45

    def blow(self, seconds: float, trail: float) -> None:
        turns = wind.drift(seconds) / wind.LOOP_SECONDS + STIR * trail
        self._drift[0] = turns % 1, abs(trail), self._figure_width, 0
        gusts = [wind.gust(seconds, x) for x in (-1, 0, 1)]
        for side, bends in self._bends.items():
            left, middle, right = (gust - 0.25 - side * trail for gust in gusts)
            bends[0] = left, middle, right, tau * (seconds / FLUTTER_SECONDS % 1)
