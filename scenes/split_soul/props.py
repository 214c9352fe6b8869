"""What stands in the light: the figure on its turntable, and the pedestal."""

from math import atan2, degrees
from typing import NamedTuple, Protocol

from panda3d.core import BitMask32, GraphicsStateGuardian, NodePath, PandaNode, TransparencyAttrib

from models import aoi_ren, night, stage
from models.aoi_ren import idle
from models.aoi_ren.rig import PLAN
from models.aoi_ren.stance import FOOTINGS
from models.geom import lit_node
from models.mesh import triangulate
from models.patch import Vec3
from models.puppet import Puppet
from models.shapes import at
from scenes.split_soul import glsl
from scenes.split_soul.lighting import KEY

SHADOW_CAMERA = BitMask32.bit(1)


class Figure(Protocol):
    """Aoi Ren or a guest: upright, facing -Y, with its feet at the origin."""

    root: "NodePath[PandaNode]"
    height: float
    reach: float  # How far from the upright axis any of it ever gets.
    plan: list[Vec3]  # A tighter outline, seen from above, for when nothing trails. May be empty.

    def pose(self, seconds: float, trail: float) -> None: ...

    def dress(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        """Put on any shader of its own, for "pbr" or "lite"."""

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        """Where it touches the ground: (centre, half-width, half-length)."""


class AoiRen:
    height, reach, plan = 1.81, 0.595, PLAN

    def __init__(self, fine: bool) -> None:
        self._puppet = Puppet(aoi_ren.NAME, aoi_ren.SKELETON, aoi_ren.parts(), fine)
        self.root = self._puppet.root

    def pose(self, seconds: float, trail: float) -> None:
        self._puppet.strike(idle.pose(seconds, trail))

    def dress(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        """He wears the renderer's own shader."""

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        soles = (at((x, y, 0), heading=heading) for x, y, heading in FOOTINGS.values())
        return [(sole.xform_point(Vec3(0, -0.05, 0)), 0.125, 0.18) for sole in soles]


class Prop(NamedTuple):
    root: "NodePath[PandaNode]"
    outline: list[Vec3]  # Points whose box on the screen holds it, however it is turned.


def turntable(figure: Figure, gsg: GraphicsStateGuardian, grounded: bool) -> Prop:
    root = NodePath("turntable")
    figure.root.reparent_to(root)
    for centre, width, length in figure.footprints() if grounded else ():
        shadow = blot(gsg, 0.9, width, length)
        shadow.reparent_to(root)
        shadow.set_pos(centre)
        streak(gsg, darkness=0.3, width=0.085, length=0.2).reparent_to(shadow)
    return Prop(root, _drum(figure.reach, 0, figure.height))


def pedestal(fine: bool) -> Prop:
    root = NodePath("stage")
    for part in stage.parts():
        root.attach_new_node(lit_node(part.name, triangulate(part.patches, fine), part.material))
    return Prop(root, _drum(stage.RADIUS + 0.06, -stage.HEIGHT, 0.06))


def blot(
    gsg: GraphicsStateGuardian, darkness: float, width: float, length: float
) -> "NodePath[PandaNode]":
    """A soft shadow that lies on the stone."""
    root = NodePath("contact_shadow")
    root.attach_new_node(night.shadow(darkness)).set_pos_hpr_scale(
        (0, 0, 0.001), (0, -90, 0), (width, 1, length)
    )
    glsl.shade(root, gsg, "paint.vert", "paint.frag")
    root.set_transparency(TransparencyAttrib.M_alpha)
    root.set_two_sided(True)
    root.set_depth_write(False)
    root.hide(SHADOW_CAMERA)
    return root


def streak(
    gsg: GraphicsStateGuardian, darkness: float, width: float, length: float
) -> "NodePath[PandaNode]":
    """A blot that points away from the key light, however its parent turns."""
    root = NodePath("cast_shadow")
    root.set_compass()
    shadow = blot(gsg, darkness, width, length)
    shadow.reparent_to(root)
    shadow.set_h(degrees(atan2(KEY.source.x, -KEY.source.y)))
    shadow.set_y(shadow, length * 0.75)
    return root


def _drum(radius: float, bottom: float, top: float) -> list[Vec3]:
    return [stage.polar(radius, angle, z) for angle in range(0, 360, 15) for z in (bottom, top)]
