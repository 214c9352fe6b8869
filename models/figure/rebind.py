"""The same figure with another rest pose and other joint axes, as other programs expect them."""

from dataclasses import replace

import numpy as np

from models.figure.armature import Armature
from models.figure.clip import Clip
from models.figure.figure import Figure
from models.figure.mesh import Mesh
from models.figure.pose import Pose, Triple, inverted, multiplied, rotation_matrices
from models.figure.springs import SpringRig
from models.geometry.arrays import Floats, normalized, rotated


def rebound(figure: Figure, rest: Pose, axes: Floats, turn: Floats) -> Figure:
    """`axes` holds each joint's new axes, and `turn` rotates the armature. Both are quaternions.

    Every clip looks the same afterwards.
    """
    old = figure.armature
    to_parent = np.vstack([inverted(axes), turn])[old.parents]
    to_old_axes, to_parent_axes = rotation_matrices(axes), rotation_matrices(to_parent)

    def converted(pose: Pose) -> Pose:
        return Pose(
            rotated(pose.translations, to_parent_axes),
            normalized(multiplied(multiplied(to_parent, pose.rotations), axes)),
            np.matvec(to_old_axes[:, :3, :3] ** 2, pose.scales),
            pose.morphs,
        )

    def converted_clip(clip: Clip) -> Clip:
        return replace(clip, pose_at=lambda at: converted(clip.pose_at(at)), braced_at=None)

    armature = Armature(old.names, old.parents, converted(rest))
    inverse_binds = np.linalg.inv(armature.matrices(armature.rest))
    to_modelled = np.linalg.inv(old.matrices(rest) @ rotation_matrices(turn))
    to_modelled = to_modelled @ old.matrices(old.rest)
    clips = {clip: converted_clip(clip) for clip in figure.clips}
    return replace(
        figure,
        armature=armature,
        meshes=[_bound(mesh, inverse_binds, to_modelled) for mesh in figure.meshes],
        fine_meshes=None,
        clips=list(clips.values()),
        default_clip=figure.default_clip and clips.get(figure.default_clip),
        upright=rotation_matrices(inverted(turn)) @ figure.upright,
        springs=_springs(figure.springs, rotation_matrices(inverted(axes))),
    )


def _bound(mesh: Mesh, inverse_binds: Floats, to_modelled: Floats) -> Mesh:
    """Inverse skinning, so that the old rest pose gives exactly the modelled shape."""
    unbound = mesh.skin._replace(inverse_binds=np.eye(4)[None])
    moved = mesh.transformed(np.linalg.inv(unbound.vertex_matrices(to_modelled)))
    return replace(moved, skin=mesh.skin._replace(inverse_binds=inverse_binds[mesh.skin.bones]))


def _springs(springs: SpringRig, to_new_axes: Floats) -> SpringRig:
    def turned(offset: Triple, joint: int) -> Triple:
        x, y, z = rotated(np.array(offset), to_new_axes[joint]).tolist()
        return x, y, z

    chains = {
        name: [each._replace(tail=turned(each.tail, each.joint)) for each in chain]
        for name, chain in springs.chains.items()
    }
    colliders = [
        each._replace(
            offset=turned(each.offset, each.joint), tail=each.tail and turned(each.tail, each.joint)
        )
        for each in springs.colliders
    ]
    return replace(springs, chains=chains, colliders=colliders)
