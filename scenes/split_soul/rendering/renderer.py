"""What lite and pbr have in common: the figure in a layer of its own, before a backdrop."""

from collections.abc import Sequence
from math import ceil, hypot

from panda3d.core import GraphicsOutput, NodePath, PandaNode, ScissorAttrib

from gui.widgets.rect import Rect
from models.geometry.patch import Vec3
from scenes.split_soul.rendering import skinning
from scenes.split_soul.rendering.backdrop import Backdrop
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.props import Prop, cylinder
from scenes.split_soul.rendering.render_layer import RenderLayer

RADIUS_STEP = 0.06  # Metres. The layer grows and shrinks in steps, as each one costs a new buffer.
SPARE_RADIUS = 0.2  # It shrinks when it is this much too large.


class Renderer:
    """Draws the figure. A subclass gives `world` its shader."""

    name: str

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
        self._radius: float | None = None
        self._backdrop: Backdrop | None = None
        self.world: NodePath[PandaNode] = NodePath("figure")
        figure.root.instance_to(self.world)
        skinning.set_defaults(self.world)
        self.layer = RenderLayer(
            host,
            self.world,
            framing,
            self._box(),
            samples=samples if is_direct else 1,
            has_depth=is_direct,
            has_rim=stage is not None,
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
        """Follow a change in the camera, or in the picture's size."""
        self._framing = framing
        self._fit_layer()
        if self._backdrop:
            self._backdrop.frame(framing)

    def confine(self, points: Sequence[Vec3]) -> None:
        """Spare the pixels outside the figure's outline as seen from above; with none, draw all."""
        radius = max((hypot(point.x, point.y) for point in points), default=None)
        if radius and self._radius and self._radius - SPARE_RADIUS < radius <= self._radius:
            radius = self._radius
        elif radius:
            radius = ceil(radius / RADIUS_STEP) * RADIUS_STEP
        if radius != self._radius:
            self._radius = radius
            self._fit_layer()
        if not points:
            self.card.clear_attrib(ScissorAttrib)
            return
        xs = [self._framing.pixel(point)[0] / self._framing.width for point in points]
        margin = 0.02 * (max(xs) - min(xs))  # What is higher is nearer to the camera, and wider.
        self.card.set_attrib(ScissorAttrib.make(min(xs) - margin, max(xs) + margin, 0, 1))

    def close(self) -> None:
        if self._backdrop:
            self._backdrop.close()
        self.layer.close()

    def _fit_layer(self) -> None:
        self.layer.frame(self._framing, self._box())

    def _box(self) -> Rect:
        outline = self._figure.outline
        if self._radius:
            outline = cylinder(self._radius, 0, max(point.z for point in outline))
        return self._framing.around(outline)
