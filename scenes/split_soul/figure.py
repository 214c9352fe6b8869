"""What the stage needs of whoever stands on it."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import Any, Protocol, cast

import numpy as np
from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode

from models.geometry.arrays import Floats
from models.geometry.patch import Vec3, ramp

SLIGHT_TRAIL = 0.1  # Below this, a figure of version 1.0 keeps to its plan.


class Figure(Protocol):
    """Aoi Ren or a loaded model: upright, facing -Y, with its feet at the origin.

    The showcase turns it. A figure is told its yaw, in radians, so that its springs can trail.
    """

    @property
    def root(self) -> "NodePath[PandaNode]": ...

    @property
    def height(self) -> float: ...

    @property
    def reach(self) -> float:
        """How far from the upright axis any of it ever gets."""

    @property
    def framed_reach(self) -> float:
        """How much of that the camera keeps in frame. Flying cloth may pass it."""

    @property
    def plan(self) -> list[Vec3]:
        """A tighter outline of its present pose, seen from above. May be empty."""

    @property
    def portrait(self) -> tuple[Vec3, float]:
        """The centre of its close-up, and how many metres of height that shows."""

    def advance(self, seconds: float, yaw: float) -> None:
        """Move on from the last pose to this moment."""

    def settle(self, seconds: float, yaw: float, spin: float = 0.0) -> None:
        """Take the pose of this moment, as if it had been turning at `spin` radians a second."""

    def set_detail(self, pixels_per_metre: float) -> None:
        """Choose a mesh that is fine enough for that scale."""

    def apply_shaders(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        """Put on any shader of its own, for "pbr" or "lite". With "flat" there are no shaders."""

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        """Where it touches the ground: (centre, half-width, half-length)."""

    def pose(self, seconds: float, trail: float) -> None: ...  # Released name.


Figure.dress = Figure.apply_shaders  # type: ignore[attr-defined]  # Released name.


def hulls_of(figure: Figure) -> Floats:
    """Groups of points, whose boxes between them hold the figure in its present pose.

    A figure may have `hulls` of its own, such as one for each joint. Otherwise its plan serves.
    """
    hulls: Floats | None = getattr(figure, "hulls", None)
    if hulls is not None:
        return hulls
    circle = [Vec3(sin(angle), cos(angle), 0) * figure.reach for angle in ramp((0, tau), 25)]
    return prism(figure.plan or circle, figure.height)


def prism(plan: Sequence[Vec3], height: float) -> Floats:
    return np.array([[(x, y, z) for x, y, _ in plan for z in (0, height)]], np.float32)


class ReleasedFigure:
    """Adapts a figure written for version 1.0, which has `pose(seconds, trail)` and `dress`."""

    def __init__(self, figure: Any) -> None:
        self._figure = figure
        self.root, self.height, self.reach = figure.root, figure.height, figure.reach
        self.portrait = Vec3(0, 0, 0.87 * self.height), max(self.height / 3, 0.3)
        self.framed_reach = self.reach
        self.footprints = figure.footprints
        self.trail = 0.0

    @property
    def plan(self) -> list[Vec3]:
        return list(self._figure.plan) if abs(self.trail) < SLIGHT_TRAIL else []

    def advance(self, seconds: float, yaw: float) -> None:
        self._figure.pose(seconds, self.trail)

    def settle(self, seconds: float, yaw: float, spin: float = 0.0) -> None:
        self._figure.pose(seconds, 0.0)

    def set_detail(self, pixels_per_metre: float) -> None:
        """It has one mesh."""

    def apply_shaders(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        apply = getattr(self._figure, "dress", None) or self._figure.apply_shaders
        apply(gsg, "lite" if renderer == "flat" else renderer)


def as_figure(figure: object) -> Figure:
    return cast(Figure, figure if hasattr(figure, "settle") else ReleasedFigure(figure))
