"""Aoi Ren as a figure for the stage."""

from functools import cached_property

from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode

from models import aoi_ren
from models.aoi_ren.motion import HARD_TURN, MORPHS, Motion
from models.aoi_ren.stance import FOOTINGS
from models.figure.outline import Outline
from models.figure.puppet import Puppet
from models.geometry.arrays import Floats
from models.geometry.patch import Vec3
from models.geometry.shapes import at
from scenes.split_soul.rendering import skinning

SHOWN_MORPHS = MORPHS[:1]  # Here he only blinks.
FINE_FROM = 560  # Pixels to a metre. A 1280x720 window has about 320.


class AoiRen:
    height, reach = 1.82, 1.0
    framed_reach = 0.6  # What the camera keeps in frame. Flying cloth may pass it.
    portrait = Vec3(0, 0, 1.56), 0.58

    def __init__(self, fine: bool) -> None:
        """Unless he is `fine` at any distance, `set_detail` chooses his level of detail."""
        self.root: NodePath[PandaNode] = NodePath(aoi_ren.NAME)
        self._always_fine = self._fine = fine
        self._puppets: dict[bool, Puppet] = {}
        self._max_joints = 0
        self._motion = Motion()
        self._pose = self._motion.armature.rest
        self.puppet.root.reparent_to(self.root)

    @property
    def puppet(self) -> Puppet:
        """At the present level of detail. Each level is built when it is first needed."""
        if self._fine not in self._puppets:
            parts = aoi_ren.parts(self._fine)
            built = Puppet(aoi_ren.NAME, aoi_ren.SKELETON, parts, self._fine, SHOWN_MORPHS)
            self._puppets[self._fine] = built
        return self._puppets[self._fine]

    @property
    def plan(self) -> list[Vec3]:
        """His outline from above, in the present pose."""
        return self._outline.corners(self.puppet.matrices)

    @property
    def hulls(self) -> Floats:
        return self._outline.hulls(self.puppet.matrices)

    def set_detail(self, pixels_per_metre: float) -> None:
        fine = self._always_fine or pixels_per_metre > FINE_FROM
        if fine != self._fine:
            self._fine = fine
            self.root.get_children().detach()
            self.puppet.root.reparent_to(self.root)
            self.puppet.use_shader(self._max_joints)
            self.puppet.set_pose(self._pose)

    def advance(self, seconds: float, yaw: float) -> None:
        self._pose = self._motion.advance(seconds, yaw)
        self.puppet.set_pose(self._pose)

    def settle(self, seconds: float, yaw: float, spin: float = 0.0) -> None:
        self._pose = self._motion.settle(seconds, yaw, spin)
        self.puppet.set_pose(self._pose)

    def pose(self, seconds: float, trail: float) -> None:  # Released name.
        self.settle(seconds, 0, trail * HARD_TURN)

    def apply_shaders(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        """He uses the renderer's own shader, which skins him if there is one and it has room."""
        self._max_joints = 0 if renderer == "flat" else skinning.max_joints(gsg)
        self.puppet.use_shader(self._max_joints)

    dress = apply_shaders  # Released name.

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        soles = (at((x, y, 0), heading=heading) for x, y, heading in FOOTINGS.values())
        return [(sole.xform_point(Vec3(0, -0.05, 0)), 0.125, 0.18) for sole in soles]

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self.puppet)
