"""The lite renderer: one small shader that lights each vertex."""

from panda3d.core import GraphicsOutput

from scenes.split_soul.rendering.framing import Framing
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
