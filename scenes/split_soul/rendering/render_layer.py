"""A part of the picture that is drawn offscreen, and a card that shows it in its place."""

from panda3d.core import (
    Camera,
    CardMaker,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    PandaNode,
    SamplerState,
    Texture,
    TransparencyAttrib,
)

from config.failure import Failure
from gui.shaders import copy_shader, is_modern
from gui.widgets.rect import Rect
from scenes.split_soul.rendering.framing import Framing, stand_at_eye

NO_BUFFER = "The graphics driver cannot draw offscreen at this size. Try a smaller --size."


class RenderLayer:
    """Give it a `world` of its own to look at; closing the layer empties that world."""

    def __init__(
        self,
        host: GraphicsOutput,
        world: "NodePath[PandaNode]",
        framing: Framing,
        box: Rect,
        smooth: bool = False,
        through_memory: bool = False,
    ) -> None:
        """A smooth layer is drawn twice as large, and the card's filtering averages it down."""
        gsg = host.get_gsg()
        scale = 2 if smooth and 2 * max(box.width, box.height) <= gsg.max_texture_dimension else 1
        colour, depth = self._textures = Texture(world.name), Texture("depth")
        colour.minfilter = SamplerState.FT_linear if scale > 1 else SamplerState.FT_nearest
        colour.magfilter = colour.minfilter
        colour.wrap_u = colour.wrap_v = SamplerState.WM_clamp

        properties = FrameBufferProperties()
        if smooth:  # Given no sizes, Mesa picks BGRA, which it is quicker to show.
            properties.color_bits = properties.alpha_bits = 1
        else:
            properties.set_rgba_bits(8, 8, 8, 8)
        properties.set_depth_bits(16)
        size = box.width * scale, box.height * scale
        self.buffer = host.make_texture_buffer(
            world.name, *size, colour, through_memory, properties
        )
        if self.buffer is None:
            raise Failure(NO_BUFFER)
        # Left alone, the engine adds a stencil, which doubles what there is to clear.
        self.buffer.add_render_texture(depth, host.RTM_bind_or_copy, host.RTP_depth)
        self.buffer.set_clear_color((0, 0, 0, 0))
        self.buffer.set_clear_color_active(True)

        self.world = world
        self.camera = world.attach_new_node(Camera("layer", framing.lens(box)))
        stand_at_eye(self.camera)
        self.buffer.make_display_region().set_camera(self.camera)

        maker = CardMaker(world.name)
        maker.set_frame(box.left, box.right, box.bottom, box.top)
        self.card: NodePath[PandaNode] = NodePath(maker.generate())
        self.card.set_texture(colour)
        self.card.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        self.card.set_shader(copy_shader(is_modern(gsg)))

    def close(self) -> None:
        self.card.remove_node()
        self.world.clear_light()
        self.world.node().remove_all_children()
        self.buffer.engine.remove_window(self.buffer)
        for texture in self._textures:
            texture.release_all()
