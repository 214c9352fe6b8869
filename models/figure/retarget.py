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
from models.figure.clip import Clip
from models.figure.figure import Figure
from models.figure.humanoid import DIGITS, SIDES, body_axes, find_bones, missing_bones
from models.figure.pose import Pose, quaternions, rotation_matrices, shortest_arc
from models.geometry.arrays import TINY, Floats, Ints, length, normalized, rotated, transformed

TRUNK = ("hips", "spine", "chest", "upperChest", "neck", "head")
ARM, LEG = ("Shoulder", "UpperArm", "LowerArm", "Hand"), ("UpperLeg", "LowerLeg", "Foot", "Toes")
LEFT, BACK, UP = np.eye(3)


def _parents() -> dict[str, str]:
    """Each bone's parent, and parents first."""
    chains: list[tuple[str, ...]] = [TRUNK]
    for side in SIDES:
        chains += [("upperChest", *(side + b for b in ARM)), ("hips", *(side + b for b in LEG))]
        for digit, parts in DIGITS.items():
            chains.append((side + "Hand", *(side + digit + part for part in parts)))
    return {"hips": ""} | {bone: chain[i] for chain in chains for i, bone in enumerate(chain[1:])}


PARENTS = _parents()
# The bone at whose joint each one ends. The trunk and the collar bones keep their own shapes.
ENDS = {
    parent: bone
    for bone, parent in PARENTS.items()
    if parent not in ("", *TRUNK) and not parent.endswith(("Shoulder", "Hand", "Foot"))
} | {side + "Hand": side + "MiddleProximal" for side in SIDES}
LIMBS = [side + bone for side in SIDES for bone in (*ARM[1:3], *LEG[:2])]


def retargeted(clips: Sequence[Clip], source: Figure, target: Figure) -> list[Clip]:
    """`source`'s clips, for `target`. Both must have been through `with_humanoid`.

    Each pose is converted when it is asked for, so a long clip costs no more than a short one.
    """
    for figure in (source, target):
        _check_is_humanoid(figure)
    if _have_one_rig(source, target):  # Then capes, props and morphs can move too.
        return list(clips)
    return [*map(_Retargeter(source, target).clip, clips)]


def carried_points(figure: Figure, bones: Collection[str], pose: Pose) -> Floats:
    """The vertices that these bones carry, in this pose.

    A bone also carries the joints under it that are no humanoid's, such as a boot's or a cape's.
    """
    owners = np.array([*figure.armature.parents, -1])
    is_wanted = np.zeros(len(owners), bool)
    for constraint in figure.constraints:  # It may follow any bone, as a sleeve follows an arm.
        owners[constraint.joint] = constraint.joint
    for bone, joint in figure.humanoid.items():
        owners[joint], is_wanted[joint] = joint, bone in bones
    for _ in range(len(owners).bit_length()):  # Each pass looks twice as far up the tree.
        owners = owners[owners]
    matrices = figure.matrices(pose)
    points: list[Floats] = [np.zeros((0, 3))]
    for mesh in figure.meshes:
        if (is_carried := is_wanted[owners[mesh.skin.bones]]).any():
            leading = mesh.skin.leading_joints()
            rows = np.flatnonzero(is_carried[leading])
            points.append(
                transformed(mesh.positions[rows], mesh.skin.palette(matrices)[leading[rows]])
            )
    return np.concatenate(points)


class _Body:
    """A humanoid at rest, in the stage's space. Arrays have a row for each of `bones`."""

    def __init__(self, figure: Figure, bones: list[str]) -> None:
        self.figure, self.row = figure, {bone: row for row, bone in enumerate(bones)}
        self.joints = np.array([figure.humanoid[bone] for bone in bones])
        everything = figure.matrices(figure.armature.rest)
        self._all_places = everything[:, 3, :3]
        self._axes = body_axes(self._all_places, figure.humanoid)
        self.matrices = everything[self.joints]
        self.places = self.matrices[:, 3, :3]
        self.thighs = [self.row[side + "UpperLeg"] for side in SIDES]
        self.leg_length = float(sum(length(self.along(s + b)) for s in SIDES for b in LEG[:2]) / 2)
        turns: dict[str, Floats] = {"": self._axes.T}
        for bone, parent in PARENTS.items():
            turns[bone] = self._straightened(bone, turns[parent])
        self.to_t_pose = np.array([turns[bone] for bone in bones])
        self._sole_rows, self._soles = self._find_soles()
        self.floor = float(((self._soles + self.places[self._sole_rows]) @ self._axes[2]).min())
        self.pelvis = self.places[self.thighs].mean(axis=0) @ self._axes.T

    def along(self, bone: str) -> Floats:
        """From a bone's joint to its end. Zero if that is not known."""
        humanoid, places = self.figure.humanoid, self._all_places
        ends = [humanoid[ENDS[bone]]] if ENDS.get(bone) in humanoid else []
        if not ends and bone in LIMBS:  # It has no hand, but may have fingers.
            ends = np.flatnonzero(np.array(self.figure.armature.parents) == humanoid[bone]).tolist()
        if not ends or bone not in humanoid:
            return np.zeros(3)
        way: Floats = places[ends].mean(axis=0) - places[humanoid[bone]]
        return way

    def lowest(self, places: Floats, turns: Floats) -> float:
        """The height of the lowest point of its soles. `turns` are from rest."""
        rows = self._sole_rows
        return float((rotated(self._soles, turns[rows]) + places[rows])[:, 2].min())

    def _straightened(self, bone: str, turn: Floats) -> Floats:
        """The turn from rest to the T-pose, given its parent's."""
        side = "left" if bone.startswith("left") else "right"
        outward = LEFT if side == "left" else -LEFT
        if bone.endswith(LEG):  # Its foot stays flat, and turns to point ahead.
            toes = self._between(side + "Foot", side + "Toes") @ self._axes.T * (1, 1, 0)
            is_clear = -toes[1] > max(abs(toes[0]), 0.02 * self.leg_length)
            turn = self._axes.T @ _arcs(toes * is_clear, -BACK)
            return turn @ _arcs(self.along(bone) @ turn, -UP)
        way = outward - BACK if "Thumb" in bone else outward
        turn = turn @ _arcs(self.along(bone) @ turn, way)
        if bone.endswith("Hand"):  # Palm down.
            last = "Little" if side + "LittleProximal" in self.figure.humanoid else "Ring"
            knuckles = self._between(side + "IndexProximal", side + last + "Proximal")
            turn = turn @ _arcs(knuckles @ turn * (0, 1, 1), BACK)
        return turn

    def _between(self, start: str, end: str) -> Floats:
        humanoid = self.figure.humanoid
        if start not in humanoid or end not in humanoid:
            return np.zeros(3)
        way: Floats = self._all_places[humanoid[end]] - self._all_places[humanoid[start]]
        return way

    def _find_soles(self) -> tuple[Ints, Floats]:
        """The corners of its feet: the row that carries each, and its place from that joint."""
        humanoid, up = self.figure.humanoid, self._axes[2]
        angles = np.radians(np.arange(-160, 180, 20))
        # Each direction that may face the floor, as a foot rolls and tilts.
        ways = np.array([(x, np.sin(a), -np.cos(a)) for x in (-0.4, 0.4) for a in angles])
        rows, corners = [], []
        for side in SIDES:
            foot, toes = side + "Foot", side + "Toes"
            rigid = [foot] if toes in self.row else [foot, toes]
            points = carried_points(self.figure, rigid, self.figure.armature.rest)
            if not len(points):  # It has no mesh, so its joints stand for its sole.
                points = self._all_places[[humanoid[b] for b in (foot, toes) if b in humanoid]]
                points = points - np.outer(points @ up - (points @ up).min(), up)
            elif toes in self.row:  # The ball of the foot, where the toes bend.
                ball = self.places[self.row[toes]]
                points = np.vstack([points, ball - (ball @ up - (points @ up).min()) * up])
            farthest = np.unique((points @ (ways @ self._axes).T).argmax(axis=0))
            corners.append(points[farthest] - self.places[self.row[foot]])
            rows += [self.row[foot]] * len(farthest)
        return np.array(rows), np.concatenate(corners)

    def toe_tips(self) -> dict[int, Floats]:
        """For each row that is a foot's toes, from its joint to the underside of its tip."""
        tips = {}
        for bone in {"leftToes", "rightToes"} & self.row.keys():
            if len(points := carried_points(self.figure, [bone], self.figure.armature.rest)):
                tip = points[(points @ (self._axes[1] + self._axes[2])).argmin()]
                tips[self.row[bone]] = tip - self.places[self.row[bone]]
        return tips


class _Retargeter:
    def __init__(self, source: Figure, target: Figure) -> None:
        source, target = _with_one_chest(source, target), _with_one_chest(target, source)
        bones = [bone for bone in PARENTS if bone in source.humanoid and bone in target.humanoid]
        self._source, self._target = old, new = _Body(source, bones), _Body(target, bones)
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
            while (bone := PARENTS[bone]) not in new.row:
                pass
            self._parents[row] = new.row[bone]
            self._paths[row] += self._paths[new.row[bone]]
        self._offsets = new.places - new.places[self._parents]

        # What carries a bone in the file may not be its parent in the body: a foot may hang from
        # the root. The extra last row stands for the stage, which carries what no bone does.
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
            (lambda seconds, trail: convert(braced_at(seconds, trail))) if braced_at else None,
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
        old_turns[self._limbs] = limbs @ _arcs(rotated(self._limb_ways, limbs), ways)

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
                turns[row] = turns[row] @ _arcs(way, level + UP * drop)

        undo = np.concatenate([turns, np.eye(3)[None]])[self._carriers].mT
        offsets = places - np.vstack([places, np.zeros(3)])[self._carriers]
        pose = self._start.copy()
        pose.rotations[new.joints] = quaternions(self._axes @ turns @ undo @ self._to_parent_axes)
        at_rest = rotated(offsets, undo) + self._carrier_places
        pose.translations[new.joints] = transformed(at_rest, self._to_parents)
        pose.morphs[:] += source_pose.morphs @ self._expressions
        return pose


def _check_is_humanoid(figure: Figure) -> None:
    if missing_bones(figure.humanoid):
        missing = missing_bones(figure.humanoid or find_bones(figure))
        cause = f"no bone was found for {', '.join(missing)}" if missing else "it is on all fours"
        raise Failure(
            printable(
                f"{figure.source} is not a humanoid: {cause}. --motion needs a person's skeleton, "
                "with a VRM map or the usual names for bones."
            )
        )


def _have_one_rig(source: Figure, target: Figure) -> bool:
    a, b = source.armature, target.armature
    return (
        (a.names, a.parents, source.expressions) == (b.names, b.parents, target.expressions)
        and all(map(np.array_equal, a.rest, b.rest))
        and np.allclose(source.matrices(a.rest), target.matrices(b.rest))
    )


def _with_one_chest(figure: Figure, other: Figure) -> Figure:
    """If the other's spine has fewer bones, the top one of these stands in for its top one."""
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


def _arcs(starts: Floats, ends: Floats) -> Floats:
    """The least turns that take some directions to others. A zero vector gives no turn."""
    return rotation_matrices(shortest_arc(normalized(starts), normalized(ends)))[..., :3, :3]


def _without_scale(matrices: Floats) -> Floats:
    before, _, after = np.linalg.svd(matrices)
    turns: Floats = before @ after
    return turns
