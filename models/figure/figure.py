"""A character as plain data. `aoi_ren.build` and `gltf_io.reader.read` both return one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from models.figure.armature import Armature
from models.figure.caption import Caption
from models.figure.clip import Clip
from models.figure.constraints import Constraint
from models.figure.mesh import Mesh
from models.figure.pose import Pose
from models.figure.springs import SpringRig
from models.geometry.arrays import Floats
from models.geometry.patch import Vec3


class Expression(NamedTuple):
    weights: Mapping[int, float]  # By index in a pose's `morphs`.
    is_binary: bool = False
    override_blink: Literal["none", "block", "blend"] = "none"


class Stature(NamedTuple):
    """How much room a figure takes in one clip, in metres on the stage."""

    height: float
    reach: float  # From the upright axis. Flying cloth may pass it.
    face: Vec3  # The centre of its portrait.
    portrait_height: float


@dataclass(frozen=True, eq=False)
class Figure:
    caption: Caption
    armature: Armature
    meshes: Sequence[Mesh]  # Empty for a file of animation alone.
    clips: Sequence[Clip] = ()
    # What it plays unless another is asked for. None if no clip moves or poses it.
    default_clip: Clip | None = None
    # The rotation from the armature's space to the stage's, where Z is up and it faces -Y.
    upright: Floats = field(default_factory=lambda: np.eye(4))
    # The joint for each of VRM 1.0's bone names, such as "leftUpperArm". Empty if not a humanoid.
    humanoid: Mapping[str, int] = field(default_factory=dict)
    eye_range: tuple[float, float] | None = None  # Degrees that an eye can turn aside, and up.
    expressions: Mapping[str, Expression] = field(default_factory=dict)  # Such as "blink".
    springs: SpringRig = field(default_factory=SpringRig)
    constraints: Sequence[Constraint] = ()
    fine_meshes: Callable[[], Sequence[Mesh]] | None = None  # For close-ups. Built only once.
    # Set only for a figure that needs no fitting: in metres, on the origin, with no clutter.
    stature: Stature | None = None
    source: str = ""  # Its file's path, for messages.
    notes: Sequence[str] = ()  # Messages on what is shown differently from its file.

    @cached_property
    def rest_clip(self) -> Clip:
        return Clip.holding("Rest pose", self.armature.rest)

    def finest_meshes(self) -> Sequence[Mesh]:
        return self.fine_meshes() if self.fine_meshes else self.meshes

    def matrices(self, pose: Pose) -> Floats:
        """From each joint's space to the figure's upright one."""
        matrices: Floats = self.armature.matrices(pose) @ self.upright
        return matrices
