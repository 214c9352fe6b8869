"""The compositor's layers. Each is a scene drawn offscreen, and a card that shows it in place."""

from collections.abc import Sequence
from math import ceil, floor

import numpy as np
from panda3d.core import (
    Camera,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    PandaNode,
    PTA_LVecBase2f,
    SamplerState,
    Texture,
    TransparencyAttrib,
    WindowProperties,
)

from config.failure import Failure
from models.geometry.arrays import Floats
from models.geometry.flat_mesh import FlatMesh
from models.rect import Rect
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import DISTANCE, Framing

NO_BUFFER = "The graphics driver cannot draw offscreen at this size. Try a smaller --size."
MOST_SAMPLES = 34_000_000  # In one layer: twice 3840x2160 each way.

BANDS = 28  # The figure's card is a stack of strips, each as wide as the figure is at that height.
MARGIN = 0.025  # Metres that a mesh may stray outside its hulls.
SPARE = 0.1  # Resizing a buffer is slow, so the figure's is made this much larger than needed.
RIM_WIDTH = 0.011  # Metres, at full figure.

_BAND_EDGES = np.linspace(0, 1, BANDS + 1)[:, None]


class Layer:
    """Draws `scene` up to `samples` times as large each way, at most 4, and averages it down.

    Layers of a lower `order` are drawn first. `features` are defined for the card's shader.
    """

    def __init__(
        self,
        host: GraphicsOutput,
        scene: "NodePath[PandaNode]",
        order: int,
        samples: int = 1,
        copies_to_ram: bool = False,
        has_depth: bool = True,
        features: Sequence[str] = (),
    ) -> None:
        self._gsg, self._samples, self.box = host.get_gsg(), samples, Rect(0, 0, 1, 1)
        self.texture = colour = Texture(scene.name)
        self._textures = [colour]
        is_filtered = samples > 1 or bool(features)
        colour.minfilter = SamplerState.FT_linear if is_filtered else SamplerState.FT_nearest
        colour.magfilter = colour.minfilter
        colour.wrap_u = colour.wrap_v = SamplerState.WM_clamp

        properties = FrameBufferProperties()
        if samples > 1:  # With no sizes given, Mesa picks BGRA, which it reads more quickly.
            properties.color_bits = properties.alpha_bits = 1
        else:
            properties.set_rgba_bits(8, 8, 8, 8)
        properties.set_depth_bits(16 * has_depth)
        self.buffer = resizable_buffer(host, scene.name, order, properties, (1, 1))
        self.buffer.add_render_texture(
            colour, host.RTM_copy_ram if copies_to_ram else host.RTM_bind_or_copy
        )
        if has_depth:
            # Without a depth texture, the engine adds a stencil, which doubles the cost of a clear.
            self._textures.append(Texture("depth"))
            self.buffer.add_render_texture(self._textures[1], host.RTM_bind_or_copy, host.RTP_depth)
        self.buffer.set_clear_color((0, 0, 0, 0))
        self.buffer.set_clear_color_active(True)

        self.scene = scene
        self.camera = scene.attach_new_node(Camera("layer"))
        self.buffer.make_display_region().set_camera(self.camera)

        self.card: NodePath[PandaNode] = NodePath(
            self._card_mesh().node(scene.name, lambda x, z: (x, 1 - z))
        )
        self.card.set_texture(colour)
        defines = [*features, *["FOUR_TAPS"] * (samples > 2)]
        glsl.shade(self.card, self._gsg, "card.vert", "card.frag", defines)
        self.card.set_shader_inputs(box=(0, 0, 0, 0), tap=(0, 0))

    def frame(self, view: Framing, box: Rect) -> None:
        """Show that part of the picture."""
        self.box, samples = box, self._samples_in(box)
        size = box.width * samples, box.height * samples
        if tuple(self.buffer.size) != size:
            self.buffer.set_size(*size)
        self.camera.node().set_lens(view.lens(box))
        view.place_camera(self.camera)
        self.card.set_pos_hpr_scale((box.left, 0, box.top), (0, 0, 0), (box.width, 1, box.height))
        # At this offset, four bilinear taps give all of a pixel's samples the same weight.
        tap = [(samples - 1) / 3 / side for side in size]
        self.card.set_shader_inputs(box=tuple(box), tap=tuple(tap))

    def close(self) -> None:
        self.card.remove_node()
        self.camera.remove_node()
        self.buffer.engine.remove_window(self.buffer)
        for texture in self._textures:
            texture.release_all()

    def _samples_in(self, box: Rect) -> int:
        """Fewer than were asked for, if the driver or memory has no room for so many."""
        fitting = self._gsg.max_texture_dimension // max(box.width, box.height)
        affordable = int((MOST_SAMPLES / (box.width * box.height)) ** 0.5)
        if not fitting:
            raise Failure(NO_BUFFER)
        return max(min(self._samples, fitting, affordable), 1)

    def _card_mesh(self) -> FlatMesh:
        mesh = FlatMesh()
        mesh.grid([[((x, 0, z), (1, 1, 1), 1, 0) for x in (0, 1)] for z in (0, 1)])
        return mesh


class FigureLayer(Layer):
    """It is cropped to the figure's pose in each frame, since every pixel of it costs time."""

    def __init__(
        self,
        host: GraphicsOutput,
        scene: "NodePath[PandaNode]",
        order: int,
        samples: int,
        features: Sequence[str],
    ) -> None:
        super().__init__(host, scene, order, samples, features=[f"BANDS {BANDS}", *features])
        self._view: Framing | None = None
        spans = PTA_LVecBase2f.empty_array(BANDS)
        self._spans = np.frombuffer(spans, np.float32).reshape(BANDS, 2)  # type: ignore[call-overload]
        self.card.set_shader_inputs(spans=spans, to_moon=(0, 0))
        self.card.set_transparency(TransparencyAttrib.M_premultiplied_alpha)

    def frame(self, view: Framing, box: Rect) -> None:
        super().frame(view, box)
        self._view = view
        rim = RIM_WIDTH * view.metre * (view.distance / DISTANCE) ** 0.7  # Thinner in a close-up.
        self.card.set_shader_input("to_moon", (-0.93 * rim / box.width, 0.36 * rim / box.height))

    def crop(self, view: Framing, hulls: Floats, tightly: bool) -> None:
        """`hulls` is groups of points in the world, whose boxes together contain the figure."""
        xs, ys = view.pixels(hulls)
        margin = MARGIN * view.metre + 1.5
        lefts, rights = xs.min(axis=1) - margin, xs.max(axis=1) + margin
        tops, bottoms = ys.min(axis=1) - margin, ys.max(axis=1) + margin
        needed = floor(lefts.min()), floor(tops.min()), ceil(rights.max()), ceil(bottoms.max())
        left, right = _followed(needed[0::2], self.box[0::2], view.width, tightly)
        top, bottom = _followed(needed[1::2], self.box[1::2], view.height, tightly)
        box = Rect(left, top, right, bottom)
        if box != self.box or view is not self._view:
            self.frame(view, box)

        rows = box.top + box.height * _BAND_EDGES
        is_in_band = (bottoms > rows[:-1]) & (tops < rows[1:])
        starts = np.where(is_in_band, lefts, right).min(axis=1)
        ends = np.maximum(np.where(is_in_band, rights, left).max(axis=1), starts)
        self._spans.T[:] = ((np.array([starts, ends]) - left) / box.width).clip(0, 1)

    def _card_mesh(self) -> FlatMesh:
        mesh = FlatMesh()
        for band in range(BANDS):
            zs = band / BANDS, (band + 1) / BANDS
            mesh.grid([[((x, 0, z), (1, 1, 1), 1, band) for x in (0, 1)] for z in zs])
        return mesh


def resizable_buffer(
    host: GraphicsOutput,
    name: str,
    order: int,
    properties: FrameBufferProperties,
    size: tuple[int, int],
) -> GraphicsBuffer:
    """`order` is at most 0. Buffers are drawn from the lowest order up, and then their host."""
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
    sort, shape = host.child_sort + order, WindowProperties(size=size)
    buffer = host.engine.make_output(
        host.pipe, name, sort, properties, shape, flags, host.get_gsg(), host.get_host()
    )
    if not isinstance(buffer, GraphicsBuffer):
        raise Failure(NO_BUFFER)
    return buffer


def _followed(
    needed: tuple[int, ...], present: tuple[int, ...], limit: int, tightly: bool
) -> tuple[int, int]:
    """The range `present`, changed as little as possible to contain `needed`, within 0..`limit`."""
    start, end = min(max(needed[0], 0), limit - 1), max(min(needed[1], limit), 1)
    length = present[1] - present[0]
    if tightly or not end - start <= length <= min((end - start) * (1 + 2 * SPARE), limit):
        length = min(round((end - start) * (1 if tightly else 1 + SPARE)), limit)
    first = min(max(present[0], end - length), start, limit - length)
    return first, first + length
