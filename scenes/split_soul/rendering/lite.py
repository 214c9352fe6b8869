"""The lite renderer: one small shader that lights each vertex."""

from panda3d.core import GraphicsOutput

from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import light_up, paint_flat
from scenes.split_soul.rendering.props import Prop
from scenes.split_soul.rendering.renderer import Renderer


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
        self.is_lit = glsl.shade(self.world, host.get_gsg(), "lite.vert", "lite.frag")
        if self.is_lit:
            light_up(self.world)
        else:
            paint_flat(self.world)
