"""The whole picture, drawn into any window or buffer: scenery, stage and figure."""

import logging
from math import degrees, hypot

import numpy as np
from panda3d.core import Camera, GraphicsOutput, NodePath, PandaNode

from gui.llvmpipe import flush_at
from models.geometry.patch import Vec3
from scenes.split_soul.rendering import props
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import NIGHT, STUDIO
from scenes.split_soul.rendering.lite import Lite
from scenes.split_soul.rendering.renderer import Renderer
from scenes.split_soul.rendering.scenery import BEFORE_FIGURE, FIGURE, SHADOWS, Scenery
from scenes.split_soul.rendering.shadows import MoonShadow, foot_shadows
from scenes.split_soul.staged_figure import StagedFigure

PBR_DETAIL = 2.4  # pbr asks for a mesh as if the picture were this much larger.
OFF_AXIS = 0.1  # Metres. The portrait follows a head that is farther than this from the axis.


class Showcase:
    """`quality` is "pbr" or "lite". Unstaged, it draws the figure alone over whatever is there.

    `samples` supersamples the figure and the stage, from 2 to 4 times each way. Without it, each
    renderer smooths edges in its own way.
    """

    def __init__(
        self,
        host: GraphicsOutput,
        quality: str,
        figure: StagedFigure,
        framing: Framing,
        staged: bool = True,
        samples: int | None = None,
        zoom: float = 0.0,
    ) -> None:
        self._host, self._figure, self._samples = host, figure, samples
        self._framing = self.view = framing  # Of the full figure, and at the present zoom.
        self._zoom = self._zoom_target = zoom
        self._root: NodePath[PandaNode] = NodePath("showcase")
        self._root.set_depth_test(False)
        self._root.set_depth_write(False)
        self._root.set_two_sided(True)
        self._camera = self._root.attach_new_node(Camera("camera"))
        self._cards = framing.pixel_plane(self._root)
        self._region = host.make_display_region()
        self._region.set_camera(self._camera)

        flush_at(host, self._root, BEFORE_FIGURE)
        gsg = host.get_gsg()
        self._turntable = props.turntable(self._figure, gsg, grounded=False)
        self._stage = props.pedestal(fine=False) if staged else None
        self._scenery = Scenery(self._root, gsg) if staged else None
        self._floor = self._root.attach_new_node("floor")
        self._floor.set_bin("fixed", SHADOWS)
        self._moon_shadow = MoonShadow(self._floor, host) if staged else None
        self._foot_shadows = NodePath("foot_shadows")
        self._start_renderer(quality)

    def frame(self, framing: Framing) -> None:
        """Compose the picture again, for another size or a figure that has changed its own."""
        self._framing = framing
        self._feet = [centre for centre, _, _ in self._figure.footprints()]
        self._aim(self._closer(self._zoom))
        self._choose_detail()
        if self._scenery:
            self._foot_shadows.remove_node()
            self._foot_shadows = foot_shadows(self._figure, self._host.get_gsg())
            self._foot_shadows.reparent_to(self._floor)
            self.renderer.behind(self._scenery.frame(framing, self._cards)).reparent_to(self._cards)

    def set_zoom(self, zoom: float, target: float | None = None) -> None:
        """From 0, the full figure, to 1, its portrait. It shows at the next pose.

        With the `target` that the zoom is easing to, a finer mesh is ready before it is needed.
        """
        self._zoom, target = zoom, max(zoom, target or 0)
        if target != self._zoom_target:
            self._zoom_target = target
            self._choose_detail()

    def pose(self, seconds: float, yaw: float, trail: float = 0.0) -> None:
        """Move on to this moment. As `yaw` grows, in radians, he turns to the viewer's right."""
        self.animate(seconds, yaw, trail)
        self.turn(yaw)

    def animate(self, seconds: float, yaw: float, trail: float = 0.0) -> None:
        """The slow half of `pose`: the figure's own motion, and the wind. Then call `turn`."""
        self._figure.advance(seconds, yaw)
        if self._scenery:
            self._scenery.pose(seconds, trail)

    def turn(self, yaw: float) -> None:
        """The half of `pose` that answers input at once: the turntable and the zoom."""
        self._follow_figure(yaw, is_settled=False)

    def settle(self, seconds: float, yaw: float, spin: float = 0.0) -> None:
        """As `pose`, but owing nothing to earlier poses. `spin` is in radians a second."""
        self._figure.settle(seconds, yaw, spin)
        if self._scenery:
            self._scenery.pose(seconds)
        self._follow_figure(yaw, is_settled=True)

    def use_lite(self) -> None:
        self.renderer.close()
        self._start_renderer("lite")

    def close(self) -> None:
        self.renderer.close()
        if self._moon_shadow:
            self._moon_shadow.close()
        self._host.remove_display_region(self._region)
        self._figure.root.detach_node()

    def _follow_figure(self, yaw: float, is_settled: bool) -> None:
        self._turntable.root.set_h(degrees(yaw))
        if (view := self._closer(self._zoom)) != self.view:
            self._aim(view)
        turn = self._turntable.root.get_mat()
        hulls = self._figure.hulls @ np.array(turn)[:3, :3]
        self.renderer.crop(hulls, tightly=is_settled)
        if self._moon_shadow:
            self._foot_shadows.set_mat(turn)
            feet = [turn.xform_point(foot) for foot in self._feet]
            self._moon_shadow.follow(self.renderer.layer, feet, hulls)

    def _closer(self, zoom: float) -> Framing:
        face, height = self._figure.portrait
        if hypot(face.x, face.y) > OFF_AXIS:
            face = self._turntable.root.get_mat().xform_point(face)
        else:
            face = Vec3(0, 0, face.z)
        return self._framing.closer(zoom, face, height)

    def _aim(self, view: Framing) -> None:
        self.view = view
        self._figure.seen_from(view.eye, self._zoom, view.height / view.metre)
        self._camera.node().set_lens(view.lens(view.full_rect))
        view.place_camera(self._camera)
        view.place_plane(self._cards)
        self.renderer.frame(view)

    def _choose_detail(self) -> None:
        boost = PBR_DETAIL if self.renderer.name == "pbr" else 1
        self._figure.set_detail(self._closer(self._zoom_target).metre * boost)

    def _start_renderer(self, quality: str) -> None:
        self.renderer = self._pbr() if quality == "pbr" else self._lite()
        self.renderer.card.reparent_to(self._cards)
        self.renderer.card.set_bin("fixed", FIGURE)
        self.frame(self._framing)
        lighting = NIGHT if self._scenery else STUDIO
        self._figure.apply_shaders(self._host.get_gsg(), lighting, self.renderer.name == "pbr")

    def _pbr(self) -> Renderer:
        from scenes.split_soul.rendering import pbr  # Slow to import, and lite never needs it.

        try:
            return pbr.Pbr(self._host, self.view, self._turntable, self._stage, self._samples or 1)
        except pbr.Unsupported as reason:
            logging.warning("The pbr renderer cannot run (%s); using lite.", reason)
            return self._lite()

    def _lite(self) -> Renderer:
        return Lite(self._host, self.view, self._turntable, self._stage, self._samples or 2)
