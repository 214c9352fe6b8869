"""Laying a card on the window ahead of the window's own turn. gui/llvmpipe.py says why."""

from panda3d.core import Camera, GraphicsOutput, NodePath, PandaNode

from gui import llvmpipe
from scenes.split_soul.rendering.framing import Framing


class Underlay(llvmpipe.Underlay):
    def __init__(
        self, host: GraphicsOutput, framing: Framing, card: "NodePath[PandaNode]", sort: int
    ) -> None:
        world = NodePath("underlay")
        card.reparent_to(framing.pixel_plane(world))
        camera = world.attach_new_node(Camera("underlay", framing.lens(framing.full_rect)))
        framing.place_camera(camera)
        super().__init__(host, camera, sort)
