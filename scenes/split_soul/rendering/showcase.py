"""The whole picture, drawn into any window or buffer: a figure on a turntable, and a backdrop."""

import logging
from collections.abc import Iterable
from math import degrees, hypot

import numpy as np
from panda3d.core import GraphicsOutput, NodePath, PandaNode

from config.system.display import is_software_driver
from models.geometry.arrays import Floats
from models.geometry.patch import Vec3
from scenes.split_soul.rendering.backdrop import Backdrop, Studio
from scenes.split_soul.rendering.compositor import Compositor
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.glsl import Unsupported
from scenes.split_soul.rendering.night import Night
from scenes.split_soul.rendering.shadows import KeyShadow
from scenes.split_soul.staged_figure import StagedFigure

PBR_DETAIL = 2.4  # pbr asks for a mesh as if the picture were this much larger.
OFF_AXIS = 0.1  # Metres. The portrait follows a head that is farther than this from the axis.


class Showcase:
    """`quality` is "pbr" or "lite". It becomes "lite" if the driver cannot run pbr.

    `backdrop` is "night", "studio", a colour as six hex digits, or None for no backdrop.
    `samples` is the figure's supersampling, from 2 to 4 times each way.
    """

    def __init__(
        self,
        host: GraphicsOutput,
        quality: str,
        figure: StagedFigure,
        framing: Framing,
        backdrop: str | None = "night",
        samples: int | None = None,
        zoom: float = 0.0,
    ) -> None:
        self._host, self._figure, self._samples = host, figure, samples
        self._backdrop_name = backdrop
        self._framing = self.view = framing  # Of the full figure, and at the present zoom.
        self._zoom = self._zoom_target = zoom
        self._scene: NodePath[PandaNode] = NodePath("figure")
        self._turntable = self._scene.attach_new_node("turntable")
        try:
            self._open(quality)
        except Unsupported as reason:
            logging.warning("The pbr renderer cannot run (%s); using lite.", reason)
            self.use_lite()

    def frame(self, framing: Framing) -> None:
        """Compose the picture again, after its size or the figure's size has changed."""
        self._framing = framing
        self._aim(self._closer(self._zoom))
        self._backdrop.frame(framing)
        self._choose_detail()

    def fill_picture(self, moments: Iterable[float], yaw: float) -> None:
        """For a figure that will not turn: frame just its poses at these moments. Then pose it."""
        self._turntable.set_h(degrees(yaw))
        corners = []
        for seconds in moments:
            self._figure.advance(seconds, yaw)
            corners.append(self._turned(self._figure.corners).reshape(-1, 3))
        self.frame(self._backdrop.still_framing(self._framing, np.concatenate(corners)))

    def set_zoom(self, zoom: float, target: float | None = None) -> None:
        """From 0, the full figure, to 1, its portrait. It shows at the next pose.

        With the `target` that the zoom is easing to, a finer mesh is ready before it is needed.
        """
        self._zoom, target = zoom, max(zoom, target or 0)
        if target != self._zoom_target:
            self._zoom_target = target
            self._choose_detail(wait=False)

    def pose(self, seconds: float, yaw: float, trail: float = 0.0) -> None:
        """Move on to this moment. As `yaw` grows, in radians, he turns to the viewer's right."""
        self.animate(seconds, yaw, trail)
        self.turn(yaw)

    def animate(self, seconds: float, yaw: float, trail: float = 0.0) -> None:
        """The slow half of `pose`: the figure's own motion, and the wind. Then call `turn`."""
        self.compositor.flush()
        self._figure.advance(seconds, yaw)
        self._backdrop.animate(seconds, trail)

    def turn(self, yaw: float) -> None:
        """The half of `pose` that answers input at once: the turntable and the zoom."""
        self._turntable.set_h(degrees(yaw))
        self._follow_figure(is_settled=False)

    def settle(self, seconds: float, yaw: float, spin: float = 0.0) -> None:
        """Like `pose`, but resets the springs. `spin` is in radians a second."""
        self._figure.settle(seconds, yaw, spin)
        self._backdrop.animate(seconds, 0)
        self._turntable.set_h(degrees(yaw))
        self._follow_figure(is_settled=True)

    def use_lite(self) -> None:
        self.close()
        self._open("lite")

    def close(self) -> None:
        self._figure.root.detach_node()
        self._backdrop.close()
        if self._key_shadow:
            self._key_shadow.close()
        self.compositor.close()

    def _open(self, quality: str) -> None:
        self.quality, is_pbr, gsg = quality, quality == "pbr", self._host.get_gsg()
        self.compositor = Compositor(self._host, self.view)
        self._backdrop = Backdrop(self.compositor, self._figure)
        self._key_shadow: KeyShadow | None = None
        if self._backdrop_name == "night":
            self._backdrop = Night(self.compositor, self._figure, self._scene, is_pbr)
        elif self._backdrop_name:
            self._backdrop = Studio(self.compositor, self._figure, self._scene, self._backdrop_name)
        lighting = self._backdrop.lighting
        if is_pbr:
            self._key_shadow = KeyShadow(self._host, self._scene, lighting.lamps[0])
        samples = self._samples or (3 if is_pbr and not is_software_driver(gsg) else 2)
        self.compositor.add_figure(self._scene, samples, ["RIM"] * lighting.has_moon)
        self._figure.root.reparent_to(self._turntable)
        self.frame(self._framing)
        self._figure.apply_shaders(gsg, lighting, is_pbr)

    def _follow_figure(self, is_settled: bool) -> None:
        if (view := self._closer(self._zoom)) != self.view:
            self._aim(view)
        hulls = self._turned(self._figure.hulls)
        self.compositor.crop(hulls, tightly=is_settled)
        self._backdrop.follow(self._turntable.get_mat(), hulls)

    def _turned(self, points: Floats) -> Floats:
        turned: Floats = points @ np.array(self._turntable.get_mat())[:3, :3]
        return turned

    def _closer(self, zoom: float) -> Framing:
        if zoom <= 0:
            return self._framing
        face, height = self._figure.portrait
        if hypot(face.x, face.y) > OFF_AXIS:
            face = self._turntable.get_mat().xform_point(face)
        else:
            face = Vec3(0, 0, face.z)
        return self._framing.closer(zoom, face, height, self._backdrop.busy_until(self._framing))

    def _aim(self, view: Framing) -> None:
        self.view = view
        self.compositor.aim(view)
        self._figure.seen_from(view.eye, self._zoom, view.height / view.metre)
        if self._key_shadow:
            self._key_shadow.aim(view)

    def _choose_detail(self, wait: bool = True) -> None:
        boost = PBR_DETAIL if self.quality == "pbr" else 1
        self._figure.set_detail(self._closer(self._zoom_target).metre * boost, wait)
