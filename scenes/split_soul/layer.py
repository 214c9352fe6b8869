"""A part of the picture that is drawn offscreen and then laid over the sky."""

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
from gui.box import Box
from scenes.split_soul.framing import Framing, stand_at_eye

NO_BUFFER = "The graphics driver cannot draw offscreen at this size. Try a smaller --size."


class Layer:
    """With two samples a pixel each way, the card's own filtering averages them: smooth edges."""

    def __init__(
        self,
        host: GraphicsOutput,
        world: "NodePath[PandaNode]",
        framing: Framing,
        box: Box,
        samples: int,
    ) -> None:
        width, height = box.width, box.height
        if max(width, height) * samples > host.get_gsg().max_texture_dimension:
            samples = 1
        texture = Texture(world.name)
        texture.minfilter = texture.magfilter = (
            SamplerState.FT_linear if samples > 1 else SamplerState.FT_nearest
        )
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp

        properties = FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        properties.set_depth_bits(24)
        self.buffer = host.make_texture_buffer(
            world.name, width * samples, height * samples, texture, False, properties
        )
        if self.buffer is None:
            raise Failure(NO_BUFFER)
        self.buffer.set_clear_color((0, 0, 0, 0))
        self.buffer.set_clear_color_active(True)

        self.camera = world.attach_new_node(Camera("layer", framing.lens(box)))
        self.camera.node().set_scene(world)
        stand_at_eye(self.camera)
        self.buffer.make_display_region().set_camera(self.camera)

        maker = CardMaker(world.name)
        maker.set_frame(box.left, box.right, box.bottom, box.top)
        self.card: NodePath[PandaNode] = NodePath(maker.generate())
        self.card.set_texture(texture)
        self.card.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        self._texture = texture

    def close(self) -> None:
        self.card.remove_node()
        self.camera.remove_node()
        self.buffer.engine.remove_window(self.buffer)
        self._texture.release_all()
