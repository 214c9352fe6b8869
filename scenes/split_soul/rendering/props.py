"""The two lit things that a renderer is given: the figure on its turntable, and the pedestal."""

from typing import NamedTuple

from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode

from models.geometry.geom import lit_node
from models.geometry.mesh import triangulate
from models.geometry.patch import Vec3
from models.scenery import stage
from scenes.split_soul.rendering.shadows import foot_shadows
from scenes.split_soul.staged_figure import StagedFigure


class Prop(NamedTuple):
    root: "NodePath[PandaNode]"
    outline: list[Vec3]  # Points whose box on the screen holds it, however it is turned.


def turntable(figure: StagedFigure, gsg: GraphicsStateGuardian, grounded: bool) -> Prop:
    root = NodePath("turntable")
    figure.root.reparent_to(root)
    if grounded:
        foot_shadows(figure, gsg).reparent_to(root)
    return Prop(root, _cylinder(figure.reach, 0, figure.height))


def pedestal(fine: bool) -> Prop:
    root = NodePath("stage")
    for part in stage.parts():
        root.attach_new_node(lit_node(part.name, triangulate(part.patches, fine), part.paint))
    return Prop(root, _cylinder(stage.RADIUS + 0.06, -stage.HEIGHT, 0.06))


def _cylinder(radius: float, bottom: float, top: float) -> list[Vec3]:
    return [stage.polar(radius, angle, z) for angle in range(0, 360, 15) for z in (bottom, top)]
