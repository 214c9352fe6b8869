"""What the stage needs of whoever stands on it."""

from typing import Protocol

from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode

from models.geometry.patch import Vec3


class Figure(Protocol):
    """Aoi Ren or a guest: upright, facing -Y, with its feet at the origin."""

    root: "NodePath[PandaNode]"
    height: float
    reach: float  # How far from the upright axis any of it ever gets.
    plan: list[Vec3]  # A tighter outline, seen from above, for when nothing trails. May be empty.

    def pose(self, seconds: float, trail: float) -> None: ...

    def apply_shaders(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        """Put on any shader of its own, for "pbr" or "lite"."""

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        """Where it touches the ground: (centre, half-width, half-length)."""


Figure.dress = Figure.apply_shaders  # type: ignore[attr-defined]  # Released name.
