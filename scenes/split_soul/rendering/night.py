"""The moonlit backdrop: the sky, the moon and its halo, the stage and the wind."""

from typing import Protocol

from panda3d.core import LMatrix4f, NodePath, PandaNode, TransparencyAttrib

from models.geometry.arrays import Floats
from models.geometry.patch import Vec3
from models.scenery import sky
from models.scenery.wind import LOOP_SECONDS
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.backdrop import Backdrop
from scenes.split_soul.rendering.compositor import HALO, MOON, SKY, Compositor
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import NIGHT, Lamp
from scenes.split_soul.rendering.lite import LiteStage
from scenes.split_soul.rendering.moon import place_moon, sky_scale
from scenes.split_soul.rendering.shadows import FootShadows
from scenes.split_soul.rendering.wind import Wind
from scenes.split_soul.staged_figure import StagedFigure

# On the stage, the moon is the first lamp, which casts the shadow. The figure's lamps are dimmed.
MOONLIGHT = Lamp("moon", "#f4f4ff", 1.45, Vec3(-0.36, 1.35, 1))
STAGE_LIGHTING = NIGHT._replace(
    lamps=(MOONLIGHT, *(lamp._replace(strength=0.22 * lamp.strength) for lamp in NIGHT.lamps)),
    has_moon=False,  # No rim light.
)


class Stage(Protocol):
    """The pedestal, with the figure's shadow on it."""

    def follow(self, feet: list[Vec3], hulls: Floats) -> None: ...

    def close(self) -> None: ...


class Night(Backdrop):
    lighting = NIGHT

    def __init__(
        self,
        compositor: Compositor,
        figure: StagedFigure,
        figure_scene: "NodePath[PandaNode]",
        is_pbr: bool,
    ) -> None:
        super().__init__(compositor, figure)
        gsg = compositor.host.get_gsg()
        self._stage: Stage
        if is_pbr:
            from scenes.split_soul.rendering.pbr import PbrStage  # simplepbr is slow to import.

            self._stage = PbrStage(compositor, STAGE_LIGHTING, figure_scene)
        else:
            self._stage = LiteStage(compositor, STAGE_LIGHTING)
        self._foot_shadows = FootShadows(compositor)
        self._footprints = figure.footprints()
        self._wind = Wind(compositor.root, gsg)

        self._moon: NodePath[PandaNode] = NodePath(sky.moon())
        self._halo = compositor.plane.attach_new_node(sky.halo())
        for disc, sort in ((self._moon, MOON), (self._halo, HALO)):
            disc.set_transparency(TransparencyAttrib.M_alpha)
            disc.set_bin("fixed", sort)
        glsl.shade(self._moon, gsg, "sky.vert", "moon.frag")
        glsl.shade(self._halo, gsg, "paint.vert", "paint.frag")

    def frame(self, framing: Framing) -> None:
        moon, scale = place_moon(framing), sky_scale(framing)
        ground_x, ground_y = framing.pixel(Vec3(0))
        painting: NodePath[PandaNode] = NodePath(
            sky.sky(framing.width, framing.height, moon, ground_y, scale)
        )
        painting.set_bin("fixed", SKY)
        painting.set_shader_inputs(moon=tuple(moon), ground=(ground_x, ground_y, scale))
        glsl.shade(painting, self._compositor.host.get_gsg(), "sky.vert", "sky.frag")
        self._moon.reparent_to(painting)
        for disc in (self._moon, self._halo):
            disc.set_pos(moon.x, 0, moon.y)
            disc.set_scale(moon.radius, 1, moon.radius)
        self._compositor.set_sky(painting)
        self._wind.surround(self._figure.height, self._figure.framed_reach)

    def animate(self, seconds: float, trail: float) -> None:
        self._halo.set_r(-360 * (seconds / LOOP_SECONDS / sky.HALO_REPEATS % 1))
        self._wind.blow(seconds, trail)
        self._footprints = self._figure.footprints()
        self._foot_shadows.place(self._footprints)

    def follow(self, turn: LMatrix4f, hulls: Floats) -> None:
        self._foot_shadows.root.set_mat(turn)
        self._stage.follow([turn.xform_point(centre) for centre, *_ in self._footprints], hulls)

    def close(self) -> None:
        self._stage.close()
