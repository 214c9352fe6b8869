"""His idle on any other humanoid, so that a model with no clip does not stand in a T."""

import numpy as np

from models.aoi_ren.clips import CLIPS, clip_of, idle
from models.aoi_ren.humanoid import HUMAN_BONES
from models.aoi_ren.rig import SIDES, SKELETON
from models.aoi_ren.stance import FOOTINGS, LEGS, planted
from models.figure.body import carried_points
from models.figure.caption import Caption
from models.figure.clip import Clip
from models.figure.figure import Figure
from models.figure.pose import Pose
from models.figure.retarget import retargeted
from models.figure.skeleton import Move, Moves, armature_of, combined
from models.geometry.arrays import TINY, cross, length, normalized

NAME = "Aoi Ren's idle"
BODY = ("hips", "spine", "chest", "upperChest", "leftUpperLeg", "rightUpperLeg")
WIDEST_SPREAD = 45.0  # Degrees.
WITH_HAND = 1.5  # The length of a forearm and its hand, in forearms.
SWAY = 2.0  # Degrees of room for the arms' own movement.


def borrowed_idle(figure: Figure) -> Clip:
    """`figure` must have a humanoid map."""
    armature = armature_of(SKELETON)
    bones = {bone: armature.index[joint] for bone, joint in HUMAN_BONES.items()}
    ren = Figure(Caption("Aoi Ren"), armature, [], humanoid=bones)
    standing = retargeted([clip_of(CLIPS[0], armature)], ren, figure)[0].pose_at(0)
    spreads = {side: _spread(figure, standing, side, sign) for side, sign in SIDES}

    lifts = _lifts(figure, standing)

    def moves(seconds: float, spin: float = 0.0) -> Moves:
        moves = idle.moves(seconds, spin)
        for side, sign in SIDES:
            raised = Move(hpr=(0, 0, -sign * spreads[side]))
            moves[f"shoulder_{side}"] = combined(moves[f"shoulder_{side}"], raised)
            moves |= planted(side, sign, moves["hips"], FOOTINGS[side]._replace(lift=lifts[side]))
        return moves

    row = CLIPS[0]._replace(name=NAME, moves=moves, bracing=lambda spin: moves(0, spin))
    return retargeted([clip_of(row, armature)], ren, figure)[0]


def _lifts(figure: Figure, pose: Pose) -> dict[str, float]:
    """How far to lift each of his feet so that the figure's are level. His tilted hips would
    otherwise raise one foot of a figure with wider hips."""
    places, heights = figure.matrices(pose)[:, 3, :3], {}
    for side, _ in SIDES:
        leg = places[[figure.humanoid[side + bone] for bone in ("UpperLeg", "LowerLeg", "Foot")]]
        heights[side] = leg[2, 2]
    scale = sum(LEGS["left"].lengths) / (length(np.diff(leg, axis=0)).sum() + TINY)
    return {side: float((max(heights.values()) - own) * scale) for side, own in heights.items()}


def _spread(figure: Figure, pose: Pose, side: str, sign: int) -> float:
    """Degrees to raise an arm to the side, so that its forearm and hand clear the body."""
    body = carried_points(figure, BODY, pose)
    arm = carried_points(figure, [side + "LowerArm", side + "Hand"], pose)
    if not len(arm):
        return 0.0
    places = figure.matrices(pose)[:, 3, :3]
    shoulder, elbow = (places[figure.humanoid[side + bone]] for bone in ("UpperArm", "LowerArm"))
    # Model the forearm and hand as a row of balls. Ignore what is far from it, such as a sword.
    wrist = places[figure.humanoid[side + "Hand"]] if side + "Hand" in figure.humanoid else None
    way = normalized((np.median(arm, axis=0) if wrist is None else wrist) - elbow)
    forearm = length((2 * elbow - shoulder if wrist is None else wrist) - elbow)
    distances = length(cross(arm - elbow, way))
    radius = np.quantile(np.append(distances[distances < 0.4 * forearm], 0.1 * forearm), 0.9)
    needed = 0.0
    for ball in np.linspace(elbow, elbow + way * forearm * WITH_HAND, 8):
        # Raised to the side, a ball keeps its depth and its distance from the shoulder.
        x, _, z = ball - shoulder
        across, _, up = (body[np.abs(body[:, 1] - ball[1]) < 1.5 * radius] - shoulder).T
        is_in_the_way = (np.abs(np.hypot(across, up) - np.hypot(x, z)) < radius) & (up < 0)
        if is_in_the_way.any():
            widest = np.arctan2(sign * across, -up)[is_in_the_way].max()
            needed = max(
                needed, widest + np.arctan2(radius, np.hypot(x, z)) - np.arctan2(sign * x, -z)
            )
    return float(min(np.degrees(needed) + SWAY, WIDEST_SPREAD)) if needed else 0.0
