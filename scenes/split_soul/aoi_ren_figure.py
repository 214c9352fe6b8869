"""Aoi Ren as a figure for the stage."""

from panda3d.core import GraphicsStateGuardian

from models import aoi_ren
from models.aoi_ren import idle
from models.aoi_ren.rig import PLAN
from models.aoi_ren.stance import FOOTINGS
from models.geometry.patch import Vec3
from models.geometry.shapes import at
from models.rigging.puppet import Puppet


class AoiRen:
    height, reach, plan = 1.81, 0.595, PLAN
    portrait = Vec3(0, 0, 1.57), 0.6

    def __init__(self, fine: bool) -> None:
        self._puppet = Puppet(aoi_ren.NAME, aoi_ren.SKELETON, aoi_ren.parts(), fine)
        self.root = self._puppet.root

    def pose(self, seconds: float, trail: float) -> None:
        self._puppet.set_pose(idle.pose(seconds, trail))

    def advance(self, seconds: float, yaw: float) -> None:
        self.pose(seconds, 0)

    def settle(self, seconds: float, yaw: float, spin: float = 0.0) -> None:
        self.pose(seconds, 0)

    def set_detail(self, fine: bool) -> None:
        """He has only the level that he was built with."""

    def apply_shaders(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        """He wears the renderer's own shader."""

    dress = apply_shaders  # Released name.

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        soles = (at((x, y, 0), heading=heading) for x, y, heading in FOOTINGS.values())
        return [(sole.xform_point(Vec3(0, -0.05, 0)), 0.125, 0.18) for sole in soles]
