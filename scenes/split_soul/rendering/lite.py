"""The lite renderer: one small shader that lights each vertex."""

from panda3d.core import GraphicsOutput

from gui.llvmpipe import flush_between
from models.rigging.puppet import FIRST_SORT
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import light_up, paint_flat
from scenes.split_soul.rendering.props import Prop
from scenes.split_soul.rendering.renderer import Renderer

FLUSHES = (0, 2, 4, 8)  # How many materials are drawn before each. gui/llvmpipe.py says why.


class Lite(Renderer):
    name, rim_steps = "lite", 2

    def __init__(
        self,
        host: GraphicsOutput,
        framing: Framing,
        figure: Prop,
        stage: Prop | None,
        samples: int = 2,
    ) -> None:
        super().__init__(host, framing, figure, stage, samples)
        flush_between(host, self.world, (FIRST_SORT + count for count in FLUSHES))
        self.is_lit = glsl.shade(self.world, host.get_gsg(), "lite.vert", "lite.frag")
        if self.is_lit:
            light_up(self.world)
        else:
            paint_flat(self.world)
