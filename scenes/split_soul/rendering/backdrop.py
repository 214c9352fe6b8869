"""What is behind and under the figure: nothing, or a plain studio. night.py has the moonlit one."""

import numpy as np
from panda3d.core import CardMaker, LColor, LMatrix4f, NodePath, PandaNode

from models.geometry.arrays import Floats
from models.geometry.patch import Vec3
from models.geometry.srgb import srgb
from models.scenery import stage
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.compositor import Compositor
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import STUDIO
from scenes.split_soul.rendering.moon import halo_right_edge
from scenes.split_soul.rendering.shadows import AmbientShadow
from scenes.split_soul.staged_figure import StagedFigure

STUDIO_GREY = "#c4c4c4"
WORTH_REFRAMING = 1.12  # A still keeps the usual framing unless it would gain this much in scale.


class Backdrop:
    """No backdrop. It frames the figure as the night does, so that the two pictures line up."""

    lighting = STUDIO

    def __init__(self, compositor: Compositor, figure: StagedFigure) -> None:
        self._compositor, self._figure = compositor, figure

    def frame(self, framing: Framing) -> None:
        """The full figure's framing has changed."""

    def animate(self, seconds: float, trail: float) -> None:
        """`trail`, from -1 to 1, is how much a spin of the figure stirs the air."""

    def follow(self, turn: LMatrix4f, hulls: Floats) -> None:
        """The figure has moved. `turn` is the turntable's matrix; `hulls` are already turned."""

    def busy_until(self, framing: Framing) -> float:
        """The pixel column that a portrait's face stays to the right of."""
        return halo_right_edge(framing)

    def still_framing(self, usual: Framing, corners: Floats) -> Framing:
        """A framing for a figure that does not turn. `corners` are its outermost points."""
        filled = usual.filled_by(np.concatenate([corners, stage.outline()]))
        return filled if filled.metre > WORTH_REFRAMING * usual.metre else usual

    def close(self) -> None:
        """Free what the compositor does not own."""


class Studio(Backdrop):
    """A grey sweep if `name` is "studio", or else one flat colour; and a soft shadow."""

    def __init__(
        self,
        compositor: Compositor,
        figure: StagedFigure,
        figure_scene: "NodePath[PandaNode]",
        name: str,
    ) -> None:
        super().__init__(compositor, figure)
        self._is_flat = name != "studio"
        self._colour = srgb(f"#{name}" if self._is_flat else STUDIO_GREY)
        self._shadow = AmbientShadow(compositor, figure_scene)

    def frame(self, framing: Framing) -> None:
        maker = CardMaker("paper")
        maker.set_frame(0, framing.width, 0, framing.height)
        paper: NodePath[PandaNode] = NodePath(maker.generate())
        paper.set_color(LColor(self._colour, 1))
        paper.set_shader_inputs(
            size=(framing.width, framing.height),
            ground=(*framing.pixel(Vec3(0)), framing.metre),
            shading=float(not self._is_flat),
        )
        glsl.shade(paper, self._compositor.host.get_gsg(), "sky.vert", "sweep.frag")
        self._compositor.set_sky(paper)
        self._shadow.cover(self._figure.framed_reach)

    def busy_until(self, framing: Framing) -> float:
        return 0

    def still_framing(self, usual: Framing, corners: Floats) -> Framing:
        shadow = corners[corners[:, 2] < 0.2] * (1, 1, 0) - (0, 0.15, 0)
        return usual.filled_by(np.concatenate([corners, shadow]))

    def close(self) -> None:
        self._shadow.close()
