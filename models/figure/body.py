"""A humanoid's measurements at rest: its bones, its soles, and each bone's turn to a T-pose."""

from collections.abc import Collection

import numpy as np

from models.figure.bone_search import DIGITS, SIDES
from models.figure.figure import Figure
from models.figure.humanoid import body_axes
from models.figure.pose import Pose, rotation_matrices, shortest_arc
from models.geometry.arrays import Floats, Ints, length, normalized, rotated, transformed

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
# For each bone that a T-pose straightens, the next bone. The trunk and collar bones are left out.
ENDS = {
    parent: bone
    for bone, parent in PARENTS.items()
    if parent not in ("", *TRUNK) and not parent.endswith(("Shoulder", "Hand", "Foot"))
} | {side + "Hand": side + "MiddleProximal" for side in SIDES}
LIMBS = [side + bone for side in SIDES for bone in (*ARM[1:3], *LEG[:2])]


def carried_points(figure: Figure, bones: Collection[str], pose: Pose) -> Floats:
    """The vertices that these bones carry, in this pose.

    That includes those of non-humanoid joints under them, such as a boot's or a cape's.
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


class Body:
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
            turn = self._axes.T @ arcs(toes * is_clear, -BACK)
            return turn @ arcs(self.along(bone) @ turn, -UP)
        way = outward - BACK if "Thumb" in bone else outward
        turn = turn @ arcs(self.along(bone) @ turn, way)
        if bone.endswith("Hand"):  # Palm down.
            last = "Little" if side + "LittleProximal" in self.figure.humanoid else "Ring"
            knuckles = self._between(side + "IndexProximal", side + last + "Proximal")
            turn = turn @ arcs(knuckles @ turn * (0, 1, 1), BACK)
        return turn

    def _between(self, start: str, end: str) -> Floats:
        humanoid = self.figure.humanoid
        if start not in humanoid or end not in humanoid:
            return np.zeros(3)
        way: Floats = self._all_places[humanoid[end]] - self._all_places[humanoid[start]]
        return way

    def _find_soles(self) -> tuple[Ints, Floats]:
        """The corners of its feet: for each, its foot's row and its offset from that joint."""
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


def arcs(starts: Floats, ends: Floats) -> Floats:
    """Like `shortest_arc`, as 3x3 matrices. A zero vector gives no rotation."""
    return rotation_matrices(shortest_arc(normalized(starts), normalized(ends)))[..., :3, :3]
