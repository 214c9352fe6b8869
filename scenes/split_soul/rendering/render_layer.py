"""A part of the picture that is drawn offscreen, and a card that shows it in its place."""

from collections.abc import Sequence

from panda3d.core import (
    Camera,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsStateGuardian,
    NodePath,
    PandaNode,
    SamplerState,
    Texture,
    TransparencyAttrib,
    WindowProperties,
)

from config.failure import Failure
from gui.widgets.rect import Rect
from models.geometry.flat_mesh import FlatMesh
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import Framing

NO_BUFFER = "The graphics driver cannot draw offscreen at this size. Try a smaller --size."
MOST_SAMPLES = 34_000_000  # In one layer: twice 3840x2160 each way.


class RenderLayer:
    """Give it a `world` of its own to look at; closing the layer empties that world.

    It is drawn up to `samples` times as large each way, at most 4, and its card averages it down.
    `smooth` means 2. Layers of a lower `order` are drawn first. `features` are defined for
    the card's shader.
    """

    def __init__(
        self,
        host: GraphicsOutput,
        world: "NodePath[PandaNode]",
        framing: Framing,
        box: Rect,
        smooth: bool = False,
        through_memory: bool = False,
        samples: int = 1,
        order: int = 0,
        has_depth: bool = True,
        features: Sequence[str] = (),
    ) -> None:
        self._gsg, self._samples = host.get_gsg(), max(samples, 1 + smooth)
        self.texture = colour = Texture(world.name)
        self._textures = [colour]
        is_filtered = self._samples > 1 or bool(features)
        colour.minfilter = SamplerState.FT_linear if is_filtered else SamplerState.FT_nearest
        colour.magfilter = colour.minfilter
        colour.wrap_u = colour.wrap_v = SamplerState.WM_clamp

        properties = FrameBufferProperties()
        if self._samples > 1:  # Given no sizes, Mesa picks BGRA, which it is quicker to show.
            properties.color_bits = properties.alpha_bits = 1
        else:
            properties.set_rgba_bits(8, 8, 8, 8)
        properties.set_depth_bits(16 * has_depth)
        size = sampled_size(self._gsg, box, self._samples)
        self.buffer = resizable_buffer(host, world.name, order, properties, size)
        self.buffer.add_render_texture(
            colour, host.RTM_copy_ram if through_memory else host.RTM_bind_or_copy
        )
        if has_depth:
            # Left alone, the engine adds a stencil, which doubles what there is to clear.
            self._textures.append(Texture("depth"))
            self.buffer.add_render_texture(self._textures[1], host.RTM_bind_or_copy, host.RTP_depth)
        self.buffer.set_clear_color((0, 0, 0, 0))
        self.buffer.set_clear_color_active(True)

        self.world = world
        self.camera = world.attach_new_node(Camera("layer"))
        self.buffer.make_display_region().set_camera(self.camera)

        self.card: NodePath[PandaNode] = NodePath(
            self._card_mesh().node(world.name, lambda x, z: (x, 1 - z))
        )
        self.card.set_texture(colour)
        self.card.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        glsl.shade(self.card, self._gsg, "card.vert", "card.frag", [*averaging(samples), *features])
        self.frame(framing, box)

    def frame(self, framing: Framing, box: Rect) -> None:
        """Show another part of the picture, or the same through another camera."""
        self.box, size = box, sampled_size(self._gsg, box, self._samples)
        if tuple(self.buffer.size) != size:
            self.buffer.set_size(*size)
        self.camera.node().set_lens(framing.lens(box))
        framing.place_camera(self.camera)
        self.card.set_pos_hpr_scale((box.left, 0, box.top), (0, 0, 0), (box.width, 1, box.height))
        across = (2 * x / framing.width - 1 for x in (box.left, box.right))
        up = (1 - 2 * y / framing.height for y in (box.bottom, box.top))
        self.card.set_shader_inputs(edges=(*across, *up), tap=tap_offset(box, size))

    def close(self) -> None:
        self.card.remove_node()
        self.world.clear_light()
        self.world.node().remove_all_children()
        self.buffer.engine.remove_window(self.buffer)
        for texture in self._textures:
            texture.release_all()

    def _card_mesh(self) -> FlatMesh:
        mesh = FlatMesh()
        mesh.grid([[((x, 0, z), (1, 1, 1), 1, 0) for x in (0, 1)] for z in (0, 1)])
        return mesh


def sampled_size(gsg: GraphicsStateGuardian, box: Rect, samples: int) -> tuple[int, int]:
    """Up to `samples` times the box each way, as far as the driver and memory allow."""
    fitting = gsg.max_texture_dimension // max(box.width, box.height)
    affordable = int((MOST_SAMPLES / (box.width * box.height)) ** 0.5)
    if not fitting:
        raise Failure(NO_BUFFER)
    samples = max(min(samples, fitting, affordable), 1)
    return box.width * samples, box.height * samples


def tap_offset(box: Rect, size: tuple[int, int]) -> tuple[float, float]:
    """For average.glsl: where four bilinear taps weigh all of a pixel's samples alike."""
    texels = (size[0] // box.width - 1) / 3
    return texels / size[0], texels / size[1]


def averaging(samples: int) -> list[str]:
    """What average.glsl needs defined."""
    return ["FOUR_TAPS"] if samples > 2 else []


def resizable_buffer(
    host: GraphicsOutput,
    name: str,
    order: int,
    properties: FrameBufferProperties,
    size: tuple[int, int],
) -> GraphicsBuffer:
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
    sort, shape = host.child_sort - 1 + order, WindowProperties(size=size)
    buffer = host.engine.make_output(
        host.pipe, name, sort, properties, shape, flags, host.get_gsg(), host.get_host()
    )
    if not isinstance(buffer, GraphicsBuffer):
        raise Failure(NO_BUFFER)
    return buffer
