"""Plays one humanoid's clip on another.

Two skeletons rest in different poses, and their joints have different axes. What they share is the
T-pose. So each bone's turn is measured from where it would be in a T-pose, in the stage's space,
and the same turn is given to the other skeleton's bone. Turns here are 3x3 matrices.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from config.failure import Failure
from config.system.terminal import printable
from models.figure.body import ENDS, LIMBS, PARENTS, TRUNK, UP, Body, arcs
from models.figure.bone_search import DIGITS, find_bones, missing_bones
from models.figure.clip import Clip
from models.figure.figure import Figure
from models.figure.humanoid import is_humanoid
from models.figure.pose import Pose, quaternions, rotation_matrices
from models.geometry.arrays import TINY, Floats, normalized, rotated, transformed


def retargeted(clips: Sequence[Clip], source: Figure, target: Figure) -> list[Clip]:
    """`source`'s clips, for `target`. Both must have been through `with_humanoid`.

    Each pose is converted when it is asked for, so a long clip costs no more than a short one.
    """
    for figure in (source, target):
        _check_is_humanoid(figure)
    if _have_one_rig(source, target):  # Then capes, props and morphs can move too.
        return list(clips)
    return [*map(_Retargeter(source, target).clip, clips)]


class _Retargeter:
    def __init__(self, source: Figure, target: Figure) -> None:
        source, target = _with_matching_chest(source, target), _with_matching_chest(target, source)
        bones = [bone for bone in PARENTS if bone in source.humanoid and bone in target.humanoid]
        self._source, self._target = old, new = Body(source, bones), Body(target, bones)
        self._scale = new.leg_length / (old.leg_length + TINY)
        self._from_rest = np.linalg.pinv(old.matrices[:, :3, :3])
        self._corrections = new.to_t_pose @ old.to_t_pose.mT
        self._expressions = _expression_matrix(source, target)
        self._start = _starting_pose(target, bones)
        self._toe_tips = new.toe_tips()

        limbs = [bone for bone in LIMBS if ENDS[bone] in source.humanoid]
        self._limbs = np.array([old.row[bone] for bone in limbs])
        self._limb_ends = np.array([source.humanoid[ENDS[bone]] for bone in limbs])
        self._limb_ways = np.array([old.along(bone) for bone in limbs])

        # A bone's place is the sum of the offsets on the path to it from the hips.
        self._parents = np.zeros(len(bones), int)
        self._paths = np.eye(len(bones))
        for row, bone in enumerate(bones[1:], 1):
            parent = PARENTS[bone]
            while parent not in new.row:
                parent = PARENTS[parent]
            self._parents[row] = new.row[parent]
            self._paths[row] += self._paths[new.row[parent]]
        self._offsets = new.places - new.places[self._parents]

        # A bone's carrier is its nearest humanoid ancestor in the file. That may differ from its
        # parent in PARENTS: a foot may hang from the root. With none, it is -1, an extra row.
        rows = {joint: row for row, joint in enumerate(new.joints)}
        ancestors = map(target.armature.ancestors, new.joints)
        self._carriers = [next((rows[j] for j in above if j in rows), -1) for above in ancestors]
        self._carrier_places = np.vstack([new.places, np.zeros(3)])[self._carriers]
        local = target.armature.rest.local_matrices()[new.joints]
        self._to_parents = np.linalg.pinv(new.matrices) @ local
        self._to_parent_axes = _without_scale(self._to_parents[:, :3, :3])
        rest_turns = rotation_matrices(target.armature.rest.rotations[new.joints])[:, :3, :3]
        self._axes = rest_turns @ self._to_parent_axes.mT

    def clip(self, clip: Clip) -> Clip:
        convert, braced_at = self.pose, clip.braced_at
        return Clip(
            clip.name,
            clip.seconds,
            lambda seconds: convert(clip.pose_at(seconds)),
            (lambda seconds, spin: convert(braced_at(seconds, spin))) if braced_at else None,
            clip.speed * self._scale,
            is_borrowed=True,
        )

    def pose(self, source_pose: Pose) -> Pose:
        old, new = self._source, self._target
        matrices = old.figure.matrices(source_pose)
        moved = matrices[old.joints]
        old_turns, old_places = normalized(self._from_rest @ moved[:, :3, :3]), moved[:, 3, :3]
        # A clip may also slide a joint, or bend one that is between two bones. Limbs follow that.
        limbs = old_turns[self._limbs]
        ways = matrices[self._limb_ends, 3, :3] - old_places[self._limbs]
        old_turns[self._limbs] = limbs @ arcs(rotated(self._limb_ways, limbs), ways)

        turns = self._corrections @ old_turns
        places = self._paths @ rotated(self._offsets, turns[self._parents])
        travel = (old_places[old.thighs].mean(axis=0) - old.pelvis) * self._scale
        places += new.pelvis + travel - places[new.thighs].mean(axis=0)
        # Legs and feet differ in their proportions, so its height comes from its soles.
        clearance = max(old.lowest(old_places, old_turns) - old.floor, 0) * self._scale
        places[:, 2] += new.floor + clearance - new.lowest(places, turns)
        for row, tip in self._toe_tips.items():  # Toes bend, and do not go into the floor.
            way, drop = tip @ turns[row], new.floor - places[row, 2]
            if way[2] < drop - 0.002 * new.leg_length:
                level = normalized(way * (1, 1, 0)) * max(way @ way - drop**2, 0) ** 0.5
                turns[row] = turns[row] @ arcs(way, level + UP * drop)

        # From the stage's space to each joint's parent's.
        undo = np.concatenate([turns, np.eye(3)[None]])[self._carriers].mT
        offsets = places - np.vstack([places, np.zeros(3)])[self._carriers]
        pose = self._start.copy()
        pose.rotations[new.joints] = quaternions(self._axes @ turns @ undo @ self._to_parent_axes)
        at_rest = rotated(offsets, undo) + self._carrier_places
        pose.translations[new.joints] = transformed(at_rest, self._to_parents)
        pose.morphs[:] += source_pose.morphs @ self._expressions
        return pose


def _check_is_humanoid(figure: Figure) -> None:
    if not is_humanoid(figure):
        missing = ", ".join(missing_bones(figure.humanoid or find_bones(figure)))
        cause = f"no bone was found for {missing}" if missing else "it does not stand on two legs"
        way_out = "--motion needs a person's skeleton, with a VRM map or the usual names for bones"
        raise Failure(printable(f"{figure.source} is not a humanoid: {cause}. {way_out}."))


def _have_one_rig(source: Figure, target: Figure) -> bool:
    a, b = source.armature, target.armature
    return (
        (a.names, a.parents, source.expressions) == (b.names, b.parents, target.expressions)
        and all(map(np.array_equal, a.rest, b.rest))
        and np.allclose(source.matrices(a.rest), target.matrices(b.rest))
    )


def _with_matching_chest(figure: Figure, other: Figure) -> Figure:
    """If `other` has fewer spine bones, rename this figure's top one to match `other`'s."""
    own, others = ([b for b in TRUNK[1:4] if b in each.humanoid] for each in (figure, other))
    if not others or len(own) <= len(others):
        return figure
    humanoid = {bone: joint for bone, joint in figure.humanoid.items() if bone != own[-1]}
    return replace(figure, humanoid=humanoid | {others[-1]: figure.humanoid[own[-1]]})


def _starting_pose(target: Figure, moved: Collection[str]) -> Pose:
    """Its rest pose. Fingers that the source lacks curl as they do in the target's own clip."""
    pose = target.armature.rest.copy()
    if target.default_clip:
        fingers = [
            joint
            for bone, joint in target.humanoid.items()
            if bone not in moved and any(digit in bone for digit in DIGITS)
        ]
        pose.rotations[fingers] = target.default_clip.pose_at(0).rotations[fingers]
    return pose


def _expression_matrix(source: Figure, target: Figure) -> Floats:
    """From the source's morph weights to the target's, by the expressions that both have."""
    names = [name for name in source.expressions if name in target.expressions]
    old, new = (np.zeros((len(names), len(each.armature.rest.morphs))) for each in (source, target))
    for figure, table in ((source, old), (target, new)):
        for row, name in zip(table, names, strict=True):
            weights = figure.expressions[name].weights
            row[list(weights)] = list(weights.values())
    matrix: Floats = np.linalg.pinv(old) @ new
    return matrix


def _without_scale(matrices: Floats) -> Floats:
    before, _, after = np.linalg.svd(matrices)
    turns: Floats = before @ after
    return turns
