"""Drawing into a window ahead of its own turn."""

from panda3d.core import (
    Camera,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    PandaNode,
    WindowProperties,
)

from scenes.split_soul.rendering.framing import Framing


class Underlay:
    """Lays a card on a window that is never cleared, before any output of a higher `sort`.

    A software driver then fills those pixels on one core while the other prepares the figure.
    """

    def __init__(
        self, host: GraphicsOutput, framing: Framing, card: "NodePath[PandaNode]", sort: int
    ) -> None:
        # A parasite has no pixels of its own: it draws into its host's.
        self.buffer = host.engine.make_output(
            host.pipe,
            "underlay",
            sort,
            FrameBufferProperties(),
            WindowProperties(size=(framing.width, framing.height)),
            GraphicsPipe.BF_require_parasite,
            host.get_gsg(),
            host,
        )
        self.buffer.disable_clears()
        world = NodePath("underlay")
        card.reparent_to(framing.pixel_plane(world))
        camera = world.attach_new_node(Camera("underlay", framing.lens(framing.full_rect)))
        framing.place_camera(camera)
        self.buffer.make_display_region().set_camera(camera)

    def close(self) -> None:
        self.buffer.engine.remove_window(self.buffer)
