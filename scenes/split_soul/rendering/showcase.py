"""The whole picture, drawn into any window or buffer: scenery, stage and figure."""

import logging
from math import degrees
from typing import TYPE_CHECKING

from panda3d.core import Camera, GraphicsOutput, NodePath, PandaNode

from scenes.split_soul.figure import Figure
from scenes.split_soul.rendering import props
from scenes.split_soul.rendering.framing import Framing, stand_at_eye
from scenes.split_soul.rendering.lite import Lite
from scenes.split_soul.rendering.scenery import FIGURE, SKY, Scenery

if TYPE_CHECKING:
    from scenes.split_soul.rendering.pbr import Pbr

SLIGHT_TRAIL = 0.1  # Below this, a figure keeps to its plan. The auto-spin gives half as much.


class Showcase:
    """`quality` is "pbr" or "lite". Unstaged, it draws the figure alone over whatever is there."""

    def __init__(
        self,
        host: GraphicsOutput,
        quality: str,
        figure: Figure,
        framing: Framing,
        staged: bool = True,
    ) -> None:
        self._host, self._quality, self._figure = host, quality, figure
        self._root: NodePath[PandaNode] = NodePath("showcase")
        self._root.set_depth_test(False)
        self._root.set_depth_write(False)
        self._root.set_two_sided(True)
        self._camera = self._root.attach_new_node(Camera("camera"))
        stand_at_eye(self._camera)
        self._region = host.make_display_region()
        self._region.set_camera(self._camera)

        gsg = host.get_gsg()
        self._turntable = props.turntable(figure, gsg, grounded=staged)
        self._stage = props.pedestal(fine=quality == "pbr") if staged else None
        self._scenery = Scenery(self._root, gsg) if staged else None
        self._compose(framing)

    def frame(self, framing: Framing) -> None:
        """Start again at another size."""
        self._cards.remove_node()
        self.renderer.close()
        self._compose(framing)

    def pose(self, seconds: float, yaw: float, trail: float = 0.0) -> None:
        """`yaw` is in radians; as it grows, his face turns to the viewer's right."""
        self._turntable.root.set_h(degrees(yaw))
        self._figure.pose(seconds, trail)
        if self._scenery:
            self._scenery.pose(seconds)
        if isinstance(self.renderer, Lite):
            turned = self._turntable.root.get_mat().xform_point
            self.renderer.confine(
                [*map(turned, self._figure.plan)] if abs(trail) < SLIGHT_TRAIL else []
            )

    def close(self) -> None:
        self.renderer.close()
        self._host.remove_display_region(self._region)
        self._figure.root.detach_node()

    def _compose(self, framing: Framing) -> None:
        self._camera.node().set_lens(framing.lens(framing.full_rect))
        self.renderer = self._start_renderer(framing)
        self._figure.apply_shaders(self._host.get_gsg(), self.renderer.name)
        self._cards = framing.pixel_plane(self._root)
        self.renderer.card.reparent_to(self._cards)
        self.renderer.card.set_bin("fixed", FIGURE)
        if self._scenery:
            behind = self.renderer.behind(self._scenery.frame(framing, self._cards))
            behind.reparent_to(self._cards)
            behind.set_bin("fixed", SKY)

    def _start_renderer(self, framing: Framing) -> "Pbr | Lite":
        if self._quality == "pbr":
            from scenes.split_soul.rendering import pbr  # Slow to import, and lite never needs it.

            try:
                return pbr.Pbr(self._host, framing, self._turntable, self._stage)
            except pbr.Unsupported as reason:
                logging.warning("The pbr renderer cannot run (%s); using lite.", reason)
                self._quality = "lite"
        return Lite(self._host, framing, self._turntable, self._stage)
