"""What lite and pbr have in common: the figure in a layer of its own, before a backdrop."""

from panda3d.core import GraphicsOutput, NodePath, PandaNode

from models.geometry.arrays import Floats
from scenes.split_soul.rendering import skinning
from scenes.split_soul.rendering.backdrop import Backdrop
from scenes.split_soul.rendering.figure_layer import FigureLayer
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.props import Prop


class Renderer:
    """Draws the figure. A subclass gives `world` its shader."""

    name: str
    rim_steps: int  # Samples of the outline for each pixel of the moon's rim.

    def __init__(
        self,
        host: GraphicsOutput,
        framing: Framing,
        figure: Prop,
        stage: Prop | None,
        samples: int,
        is_direct: bool = True,
    ) -> None:
        """Unless `is_direct`, the layer receives a finished picture and not the mesh itself."""
        self._host, self._framing, self._figure, self._stage = host, framing, figure, stage
        self._stage_samples = max(samples, 2)
        self._backdrop: Backdrop | None = None
        self.world: NodePath[PandaNode] = NodePath("figure")
        figure.root.instance_to(self.world)
        skinning.set_defaults(self.world)
        box, own_samples = framing.around(figure.outline), samples if is_direct else 1
        self.layer = FigureLayer(
            host, self.world, framing, box, own_samples, is_direct, self.rim_steps if stage else 0
        )
        self.card = self.layer.card

    def behind(self, sky: "NodePath[PandaNode]") -> "NodePath[PandaNode]":
        """Draw the sky with the stage on it, and return the node that shows them."""
        if self._backdrop:
            self._backdrop.set_sky(sky)
        else:
            self._backdrop = Backdrop(
                self._host, self._framing, sky, self._stage, self._stage_samples
            )
        return self._backdrop.root

    def frame(self, framing: Framing) -> None:
        """Follow a change in the camera, or in the picture's size. Then call `crop`."""
        self._framing = framing
        if self._backdrop:
            self._backdrop.frame(framing)

    def crop(self, hulls: Floats, tightly: bool = False) -> None:
        """Draw only where the figure is: see `FigureLayer.crop`."""
        self.layer.crop(self._framing, hulls, tightly)

    def close(self) -> None:
        if self._backdrop:
            self._backdrop.close()
        self.layer.close()
