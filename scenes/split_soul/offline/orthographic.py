"""The figure as a draughtsman sees it: level, with no perspective, so heights can be read."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass

from panda3d.core import GraphicsStateGuardian, Lens, NodePath, OrthographicLens, PandaNode
from PIL import Image

from gui.widgets.rect import Rect
from models.geometry.patch import Vec3
from scenes.split_soul.figure import Figure
from scenes.split_soul.offline.headless import HeadlessContext, Size
from scenes.split_soul.rendering.framing import DISTANCE, Framing, stand_at_eye
from scenes.split_soul.rendering.showcase import Showcase

SAMPLES = 3


@dataclass(frozen=True)
class View:
    yaw: float  # Degrees.
    centre: tuple[float, float]  # What the middle of the picture shows: metres across, and up.
    metre: float  # In pixels.


def extent(figure: Figure, yaw: float) -> tuple[float, float, float]:
    """The figure's left and right edges as the viewer sees them, and its top, in metres."""
    turned = NodePath("turned")
    figure.root.instance_to(turned)
    turned.set_h(yaw)
    low, high = turned.get_tight_bounds() or (Vec3(0), Vec3(0))
    turned.node().remove_all_children()
    return low.x, high.x, high.z


def elevation(context: HeadlessContext, figure: Figure, view: View, size: Size) -> Image.Image:
    with context.render_target(size, SAMPLES) as target:
        width, height = target.width, target.height
        metre = view.metre * height / size[1]
        framing = _Orthographic(width, height, metre, width / 2, height / 2, moon=(0, 0, 0))
        levelled = _Levelled(figure, view)
        with closing(Showcase(target.buffer, "pbr", levelled, framing, staged=False)) as showcase:
            showcase.pose(0.0, 0.0)
            return target.picture(transparent=True)


class _Orthographic(Framing):
    def lens(self, box: Rect) -> Lens:
        lens = OrthographicLens()
        lens.set_film_size(self.width / self.metre, self.height / self.metre)
        lens.set_near_far(DISTANCE - 2, DISTANCE + 2)
        return lens

    def around(self, points: Iterable[Vec3]) -> Rect:
        return self.full_rect


class _Levelled:
    """The stage's camera looks down a little, so the figure is leant back until square to it."""

    def __init__(self, figure: Figure, view: View) -> None:
        self._figure = figure
        self.height, self.reach = figure.height, figure.reach
        self.root: NodePath[PandaNode] = NodePath("levelled")
        eye = self.root.attach_new_node("eye")
        stand_at_eye(eye)
        stand = eye.attach_new_node("stand")
        stand.set_pos_hpr((-view.centre[0], DISTANCE, -view.centre[1]), (view.yaw, 0, 0))
        figure.root.reparent_to(stand)
        self.plan: list[Vec3] = []

    def pose(self, seconds: float, trail: float) -> None:
        self._figure.pose(seconds, trail)

    def apply_shaders(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        self._figure.apply_shaders(gsg, renderer)

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        return []
