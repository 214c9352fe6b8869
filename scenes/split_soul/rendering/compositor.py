"""Joins the sky, the stage and the figure into one picture, with as few pixels drawn as possible.

Without a GPU, the time of a frame depends on its pixels. So each part is drawn offscreen in a layer
that only just covers it. The sky, and a still stage in such a window, are redrawn only on a change.
"""

from panda3d.core import Camera, GraphicsOutput, NodePath, PandaNode, TransparencyAttrib

from config.system.display import is_software_driver
from gui import llvmpipe
from gui.draw_once import draw_once
from models.geometry.arrays import Floats
from models.rect import Rect
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.layer import FigureLayer, Layer

# The picture has no depth buffer. Its parts are painted in this order, in the "fixed" bin.
SKY, MOON, STAGE, HALO, SHADOWS, BEHIND_FIGURE, FIGURE, BEFORE_FIGURE = range(8)
# The order in which the offscreen buffers are drawn.
SCENERY_ORDER, PATCH_ORDER, UNDERLAY_ORDER, SHADOW_MAP_ORDER, FIGURE_ORDER, LAST = range(-5, 1)


class Compositor:
    """Attach unlit things to `root`, in metres, or to `plane`, in pixels. Give each a bin."""

    def __init__(self, host: GraphicsOutput, view: Framing) -> None:
        self.host, self.view = host, view
        self.root: NodePath[PandaNode] = NodePath("picture")
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self.root.set_two_sided(True)
        self.plane = _pixel_plane(self.root)
        self._camera = self.root.attach_new_node(Camera("camera"))
        self._region = host.make_display_region()
        self._region.set_camera(self._camera)

        self._flush = llvmpipe.flusher(host)
        llvmpipe.flush_at(host, self.root, BEFORE_FIGURE)
        self._layers: list[Layer] = []
        self._sky: Layer | None = None
        self._stage: Layer | None = None
        # A software driver's window gets what is still first, in an underlay. That is quickest
        # with nothing to blend, so a still stage is blended with its patch of the sky beforehand.
        self._has_underlay = (
            is_software_driver(host.get_gsg()) and not host.get_clear_color_active()
        )
        self._underlay: llvmpipe.Underlay | None = None
        self._patch: Layer | None = None
        self._back = _pixel_plane(NodePath("underlay")) if self._has_underlay else self.plane

    def set_sky(self, sky: "NodePath[PandaNode]") -> None:
        """`sky` is in pixels, and covers the picture. It is drawn only once."""
        if not self._sky:
            self._sky = self._flat_layer("sky", SCENERY_ORDER)
            self._show(self._sky, self._back, SKY)
            if self._patch:
                self._sky.card.instance_to(_plane_of(self._patch))
        _plane_of(self._sky).children.detach()
        sky.reparent_to(_plane_of(self._sky))
        self._redraw(self._sky, self.view.full_rect)
        self._redraw_patch()

    def add_stage(
        self, scene: "NodePath[PandaNode]", outline: Floats, samples: int, is_still: bool
    ) -> Layer:
        """`outline` is points round it. Its shader writes alpha that is not premultiplied."""
        self._stage = layer = Layer(self.host, scene, SCENERY_ORDER, samples)
        self._stage_outline = outline
        layer.card.set_transparency(TransparencyAttrib.M_alpha)
        self._layers.append(layer)
        if is_still and self._has_underlay:
            self._patch = self._flat_layer("patch", PATCH_ORDER)
            self._show(self._patch, self._back, STAGE)
        self._show(layer, _plane_of(self._patch) if self._patch else self.plane, STAGE)
        return layer

    def warm_up(self, layer: Layer) -> None:
        """Draw a layer once, tiny and unseen. The engine opens a light's shadow buffer while it
        first draws with that light, so a still would otherwise have no shadow."""
        layer.frame(self.view, self.view.around(self._stage_outline))
        layer.buffer.set_size(1, 1)
        self.host.set_active(False)
        self.host.engine.render_frame()
        self.host.set_active(True)

    def add_figure(self, scene: "NodePath[PandaNode]", samples: int, features: list[str]) -> None:
        """`features` are defines for card.frag."""
        self.figure = FigureLayer(self.host, scene, FIGURE_ORDER, samples, features)
        self._layers.append(self.figure)
        self._show(self.figure, self.plane, FIGURE)

    def aim(self, view: Framing) -> None:
        """Follow a change in the camera, or in the picture's size."""
        is_resized, self.view = view.full_rect != self.view.full_rect, view
        self._camera.node().set_lens(view.lens(view.full_rect))
        view.place_camera(self._camera)
        _place(self.plane, view, view.full_rect)
        if self._has_underlay and (is_resized or not self._underlay):
            self._open_underlay()
        if self._stage:
            self._stage.frame(view, view.around(self._stage_outline))
            self._redraw_patch()

    def crop(self, hulls: Floats, tightly: bool) -> None:
        """Draw the figure only inside its hulls. Call it in each frame."""
        self.figure.crop(self.view, hulls, tightly)

    def flush(self) -> None:
        """Have a software driver's threads start on the last frame's pixels, before slow Python."""
        if self._flush:
            self._flush()

    def close(self) -> None:
        self.host.remove_display_region(self._region)
        if self._underlay:
            self._underlay.close()
        for layer in self._layers:
            layer.close()

    def _flat_layer(self, name: str, order: int) -> Layer:
        """Its texture is copied to RAM, which `draw_once` needs and llvmpipe shows more quickly."""
        layer = Layer(self.host, NodePath(name), order, copies_to_ram=True, has_depth=False)
        _pixel_plane(layer.scene)
        self._layers.append(layer)
        return layer

    def _show(self, layer: Layer, plane: "NodePath[PandaNode]", sort: int) -> None:
        layer.card.reparent_to(plane)
        layer.card.set_bin("fixed", sort)

    def _redraw_patch(self) -> None:
        if self._patch and self._stage:
            self._redraw(self._patch, self._stage.box, self._stage)

    def _redraw(self, layer: Layer, box: Rect, *sources: Layer) -> None:
        layer.frame(self.view, box)
        _place(_plane_of(layer), self.view, box)
        draw_once(layer.buffer, *(source.buffer for source in sources))

    def _open_underlay(self) -> None:
        if self._underlay:
            self._underlay.close()
        view, scene = self.view, self._back.get_parent()
        _place(self._back, view, view.full_rect)
        camera = scene.attach_new_node(Camera("underlay", view.lens(view.full_rect)))
        view.place_camera(camera)
        self._underlay = llvmpipe.Underlay(self.host, camera, self.host.child_sort + UNDERLAY_ORDER)


def _pixel_plane(parent: "NodePath[PandaNode]") -> "NodePath[PandaNode]":
    plane = parent.attach_new_node("pixels")
    plane.set_two_sided(True)
    plane.set_depth_test(False)
    return plane


def _plane_of(layer: Layer) -> "NodePath[PandaNode]":
    return layer.scene.find("pixels")


def _place(plane: "NodePath[PandaNode]", view: Framing, viewport: Rect) -> None:
    view.place_plane(plane)
    plane.set_shader_input("viewport", tuple(viewport))
