"""Level views of the figure with no perspective, so that heights can be read from them."""

from contextlib import closing
from dataclasses import dataclass
from math import radians

from panda3d.core import LPoint3f
from PIL import Image

from models.figure.springs import turned_about_z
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
    framing = Framing(
        width, height, view.metre, width / 2, height / 2, eye, aim, is_orthographic=True
    )
    with (
        context.render_target(size) as target,
        closing(Showcase(target.buffer, "pbr", figure, framing, None, SAMPLES)) as showcase,
    ):
        showcase.settle(view.seconds, radians(view.yaw))
        return target.picture(transparent=True)
