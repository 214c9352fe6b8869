"""Aoi Ren as other programs want him: textured, Y-up, in a T-pose, with +Y along each bone."""

import math
from dataclasses import replace

import numpy as np
from panda3d.core import LMatrix3f, LQuaternionf

from models.aoi_ren import costume
from models.aoi_ren.figure import MORPHS
from models.aoi_ren.humanoid import t_pose
from models.aoi_ren.rig import SKELETON
from models.figure.figure import Figure
from models.figure.rebind import rebound
from models.figure.skeleton import Joint, bone, posed
from models.figure.textured import textured_meshes
from models.geometry.arrays import normalized
from models.geometry.shapes import FRONT, UP

Y_UP = np.array([-math.sqrt(0.5), 0, 0, math.sqrt(0.5)])  # The turn from Z-up to glTF's axes.


def exported(figure: Figure, toon: bool) -> Figure:
    """`figure` is him, with whichever clips are to be written."""
    meshes = textured_meshes(SKELETON, figure.armature, costume.groups(fine=True), MORPHS, toon)
    axes = normalized(np.array([_bone_axes(joint) for joint in SKELETON.values()]))
    return rebound(replace(figure, meshes=meshes), posed(figure.armature, t_pose()), axes, Y_UP)


def _bone_axes(joint: Joint) -> tuple[float, float, float, float]:
    """The turn that lays +Y along a joint's bone, with +Z to the front, or else upwards."""
    along = bone(SKELETON, joint).normalized() if joint.parent else UP
    across = along.cross(FRONT if abs(along.y) < 0.8 else UP).normalized()
    turn = LQuaternionf()
    turn.set_from_matrix(LMatrix3f(*across, *along, *across.cross(along)))
    return turn.get_i(), turn.get_j(), turn.get_k(), turn.get_r()
