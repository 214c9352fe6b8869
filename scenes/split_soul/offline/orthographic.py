"""The figure as a draughtsman sees it: level, with no perspective, so heights can be read."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from math import radians

from panda3d.core import Lens, LPoint3f, OrthographicLens
from PIL import Image

from gui.widgets.rect import Rect
from models.figure.springs import turned_about_z
from models.geometry.patch import Vec3
from scenes.split_soul.offline.headless import HeadlessContext, Size
from scenes.split_soul.rendering.framing import DISTANCE, Framing
from scenes.split_soul.rendering.showcase import Showcase
from scenes.split_soul.staged_figure import StagedFigure

SAMPLES = 3


@dataclass(frozen=True)
class View:
    yaw: float  # Degrees.
    centre: tuple[float, float]  # What the middle of the picture shows: metres across, and up.
    metre: float  # In pixels.
    seconds: float = 0.0


def extent(figure: StagedFigure, yaw: float) -> tuple[float, float, float]:
    """The figure's left and right edges as the viewer sees them, and its top, in metres."""
    across, _, up = (figure.corners.reshape(-1, 3) @ turned_about_z(radians(yaw))[:3, :3]).T
    return float(across.min()), float(across.max()), float(up.max())


def elevation(
    context: HeadlessContext, figure: StagedFigure, view: View, size: Size
) -> Image.Image:
    (width, height), (x, z) = size, view.centre
    eye, aim = LPoint3f(x, -DISTANCE, z), LPoint3f(x, 0, z)
    framing = _Orthographic(width, height, view.metre, width / 2, height / 2, (0, 0, 0), eye, aim)
    with (
        context.render_target(size, 1) as target,
        closing(Showcase(target.buffer, "pbr", figure, framing, False, SAMPLES)) as showcase,
    ):
        showcase.settle(view.seconds, radians(view.yaw))
        return target.picture(transparent=True)


class _Orthographic(Framing):
    def lens(self, box: Rect) -> Lens:
        lens = OrthographicLens()
        lens.set_film_size(self.width / self.metre, self.height / self.metre)
        lens.set_near_far(DISTANCE - 2, DISTANCE + 2)
        return lens

    def around(self, points: Iterable[Vec3]) -> Rect:
        return self.full_rect
