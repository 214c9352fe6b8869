"""What stands still: the sky, drawn once for each size, and the stage, once for each camera."""

from panda3d.core import GraphicsOutput, NodePath, PandaNode, TransparencyAttrib

from config.system.display import is_software_driver
from gui.draw_once import draw_once
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import NIGHT, light_up
from scenes.split_soul.rendering.props import Prop
from scenes.split_soul.rendering.render_layer import RenderLayer
from scenes.split_soul.rendering.scenery import SKY, STAGE
from scenes.split_soul.rendering.underlay import Underlay

# The order in which the buffers are drawn, all before the figure's.
PARTS, WHOLE, UNDERLAY = -5, -4, -3


class Backdrop:
    """`root` shows it on the picture's pixel plane.

    A GPU draws the stage in every frame, since copying it to memory would cost more than that. In
    a software driver's window, sky and stage become one picture, which goes in before the figure.
    """

    def __init__(
        self,
        host: GraphicsOutput,
        framing: Framing,
        sky: "NodePath[PandaNode]",
        stage: Prop | None,
        samples: int,
    ) -> None:
        self._host, self._framing, self._stage = host, framing, stage
        self._is_software = is_software_driver(host.get_gsg())
        self.root: NodePath[PandaNode] = NodePath("backdrop")
        self._sky, self._sky_plane = self._flat_layer("sky", PARTS)
        self._whole: RenderLayer | None = None
        self._underlay: Underlay | None = None
        cards = self.root
        if self._is_software and not host.get_clear_color_active():
            self._whole, self._whole_plane = self._flat_layer("backdrop", WHOLE)
            self._underlay = self._lay_under(self._whole)
            cards = self._whole_plane
        self._sky.card.reparent_to(cards)
        self._sky.card.set_bin("fixed", SKY)
        self._stage_layer = self._lit_layer(stage, samples) if stage else None
        if self._stage_layer:
            self._stage_layer.card.reparent_to(cards)
            self._stage_layer.card.set_bin("fixed", STAGE)
        self._stage_was_seen = True
        self.frame(framing)
        self.set_sky(sky)

    def set_sky(self, sky: "NodePath[PandaNode]") -> None:
        self._sky_plane.node().remove_all_children()
        sky.reparent_to(self._sky_plane)
        self._redraw(self._sky, self._sky_plane)
        if self._whole:
            self._redraw(self._whole, self._whole_plane)

    def frame(self, framing: Framing) -> None:
        is_resized = framing.full_rect != self._framing.full_rect
        self._framing = framing
        if is_resized and self._underlay and self._whole:
            self._underlay.close()
            self._underlay = self._lay_under(self._whole)
        if not (self._stage and self._stage_layer):
            return
        box = framing.around(self._stage.outline)
        is_seen = box.height > 1
        if not (is_seen or self._stage_was_seen):
            return
        self._stage_was_seen = is_seen
        self._stage_layer.frame(framing, box)
        if self._is_software:
            draw_once(self._stage_layer.buffer)
        if self._whole:
            self._redraw(self._whole, self._whole_plane)

    def close(self) -> None:
        self.root.remove_node()
        for part in (self._underlay, self._whole, self._stage_layer, self._sky):
            if part:
                part.close()

    def _flat_layer(self, name: str, order: int) -> tuple[RenderLayer, "NodePath[PandaNode]"]:
        """It comes by way of memory, which `draw_once` needs and llvmpipe is quicker for."""
        world, framing = NodePath(name), self._framing
        layer = RenderLayer(
            self._host,
            world,
            framing,
            framing.full_rect,
            through_memory=True,
            order=order,
            has_depth=False,
        )
        layer.card.set_transparency(TransparencyAttrib.M_none)
        return layer, framing.pixel_plane(world)

    def _lit_layer(self, stage: Prop, samples: int) -> RenderLayer:
        world = NodePath("stage")
        stage.root.instance_to(world)
        if glsl.shade(world, self._host.get_gsg(), "stage.vert", "stage.frag"):
            light_up(world, NIGHT)
        box = self._framing.around(stage.outline)
        return RenderLayer(
            self._host,
            world,
            self._framing,
            box,
            through_memory=self._is_software,
            samples=samples,
            order=PARTS,
        )

    def _lay_under(self, layer: RenderLayer) -> Underlay:
        return Underlay(
            self._host, self._framing, layer.card, self._sky.buffer.get_sort() - PARTS + UNDERLAY
        )

    def _redraw(self, layer: RenderLayer, plane: "NodePath[PandaNode]") -> None:
        layer.frame(self._framing, self._framing.full_rect)
        self._framing.place_plane(plane)
        draw_once(layer.buffer)
