"""The pbr renderer: simplepbr lights each pixel of the figure, which also shadows itself."""

from panda3d.core import GraphicsOutput

from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.props import Prop
from scenes.split_soul.rendering.renderer import Renderer
from scenes.split_soul.rendering.shadows import KeyShadow


class Unsupported(Exception):
    """The driver cannot run this renderer."""


class Pbr(Renderer):
    """With `samples` above 1 it is supersampled, which a software driver does more quickly than
    it multisamples."""

    name, rim_steps = "pbr", 6

    def __init__(
        self,
        host: GraphicsOutput,
        framing: Framing,
        figure: Prop,
        stage: Prop | None,
        samples: int = 1,
    ) -> None:
        super().__init__(host, framing, figure, stage, max(samples, 2))
        self._shadow = KeyShadow(host, self.world)
        self._shadow.frame(framing)
        if not self._shadow.works:
            self.close()
            raise Unsupported("a shader did not compile")

    def frame(self, framing: Framing) -> None:
        super().frame(framing)
        self._shadow.frame(framing)

    def close(self) -> None:
        self._shadow.close()
        super().close()
