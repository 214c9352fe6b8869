"""The lite renderer: what stands still is drawn once, and only the figure's box every frame."""

from collections.abc import Sequence
from typing import cast

from panda3d.core import (
    GraphicsOutput,
    LColor,
    NodePath,
    PandaNode,
    RigidBodyCombiner,
    ScissorAttrib,
    TransparencyAttrib,
)

from config.display import is_software_driver
from gui.draw_once import draw_once
from models.geometry.patch import Vec3
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import light_up
from scenes.split_soul.rendering.props import Prop
from scenes.split_soul.rendering.render_layer import RenderLayer
from scenes.split_soul.rendering.scenery import STAGE
from scenes.split_soul.rendering.shadows import cast_shadow
from scenes.split_soul.rendering.underlay import Underlay


class Lite:
    name = "lite"

    def __init__(
        self, host: GraphicsOutput, framing: Framing, figure: Prop, stage: Prop | None
    ) -> None:
        self._host, self._framing, self._stage = host, framing, stage
        self._layers: list[RenderLayer] = []
        self._underlay: Underlay | None = None
        self.card = self._lit(figure).card

    def behind(self, sky: "NodePath[PandaNode]") -> "NodePath[PandaNode]":
        """The sky with the stage on it, as one picture."""
        world = NodePath("backdrop")
        plane = self._framing.pixel_plane(world)
        sky.reparent_to(plane)
        if self._stage:
            stage = self._lit(self._stage, through_memory=True)
            cast_shadow(self._host.get_gsg(), 0.6, width=0.46, length=0.5).reparent_to(stage.world)
            draw_once(stage.buffer)
            stage.buffer.set_sort(stage.buffer.get_sort() - 3)
            stage.card.reparent_to(plane)
            stage.card.set_bin("fixed", STAGE)

        # A texture that comes by way of memory is BGRA, which Mesa copies far more quickly.
        backdrop = RenderLayer(
            self._host, world, self._framing, self._framing.full_rect, through_memory=True
        )
        draw_once(backdrop.buffer)
        backdrop.card.set_transparency(TransparencyAttrib.M_none)
        self._layers.append(backdrop)
        if self._host.get_clear_color_active() or not is_software_driver(self._host.get_gsg()):
            return backdrop.card
        figure_sort = backdrop.buffer.get_sort()
        backdrop.buffer.set_sort(figure_sort - 2)
        self._underlay = Underlay(self._host, self._framing, backdrop.card, figure_sort - 1)
        return NodePath("already_drawn")

    def confine(self, points: Sequence[Vec3]) -> None:
        """Show only the columns of the figure's card that hold the points; with none, all."""
        if not points:
            self.card.clear_attrib(ScissorAttrib)
            return
        xs = [self._framing.pixel(point)[0] / self._framing.width for point in points]
        self.card.set_attrib(ScissorAttrib.make(min(xs), max(xs), 0, 1))

    def close(self) -> None:
        if self._underlay:
            self._underlay.close()
        for layer in self._layers:
            layer.close()

    def _lit(self, prop: Prop, through_memory: bool = False) -> RenderLayer:
        world = NodePath(prop.root.name)
        prop.root.instance_to(world)
        if glsl.shade(world, self._host.get_gsg(), "lite.vert", "lite.frag"):
            light_up(world)
        else:
            _paint_flat(world)
        box = self._framing.around(prop.outline)
        self._layers.append(
            RenderLayer(
                self._host, world, self._framing, box, smooth=True, through_memory=through_memory
            )
        )
        return self._layers[-1]


def _paint_flat(world: "NodePath[PandaNode]") -> None:
    """With no shader there is no light, and the engine ignores a material's colour."""
    for part in world.find_all_matches("**/+GeomNode"):
        if part.has_material() and (colour := part.get_material().base_color):
            part.set_color_scale(LColor(*(c ** (1 / 2.2) for c in colour)))
    for combiner in world.find_all_matches("**/+RigidBodyCombiner"):
        cast(RigidBodyCombiner, combiner.node()).collect()
