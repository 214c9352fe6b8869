"""Recognises a humanoid, and turns it to face the camera."""

from collections.abc import Mapping
from dataclasses import replace
from math import cos, radians

import numpy as np

from models.figure.bone_search import find_bones, missing_bones
from models.figure.figure import Figure
from models.geometry.arrays import Floats, cross, length, normalized

SQUARE_ENOUGH = radians(10)  # A smaller turn from an axis is part of the pose, and is kept.


@np.errstate(all="ignore")  # A damaged file's numbers may overflow.
def with_humanoid(figure: Figure) -> Figure:
    """With its humanoid map, and turned to face the camera. Any other figure is unchanged."""
    bones = figure.humanoid or find_bones(figure)
    if missing_bones(bones):
        return figure
    places = figure.matrices(figure.armature.rest)[:, 3, :3]
    if not figure.humanoid and not _stands_on_two_legs(places, bones):
        return figure
    turn = _facing_front(places, bones)
    if turn[2, 2] < 0.5 and figure.default_clip:  # Some files lie down until a clip stands them up.
        turn = _facing_front(figure.matrices(figure.default_clip.pose_at(0))[:, 3, :3], bones)
    return replace(figure, humanoid=bones, upright=figure.upright @ turn)


@np.errstate(all="ignore")
def is_humanoid(figure: Figure) -> bool:
    """Whether it has all the required bones, and legs that are longer than zero."""
    if missing_bones(figure.humanoid):
        return False
    matrices = figure.matrices(figure.armature.rest)
    hips, feet = (middle(matrices[:, 3, :3], figure.humanoid, b) for b in ("UpperLeg", "Foot"))
    return bool(
        np.isfinite(matrices[[*figure.humanoid.values()]]).all() and length(hips - feet) > 0
    )


def body_axes(places: Floats, bones: Mapping[str, int]) -> Floats:
    """Its left, back and up, one to a row. Up is along the nearest axis of `places`."""
    rise = places[bones["head"]] - middle(places, bones, "Foot")
    axis = np.abs(rise).argmax()
    up = np.eye(3)[axis] * np.copysign(1, rise[axis])
    left = sum(
        places[bones["left" + bone]] - places[bones["right" + bone]]
        for bone in ("UpperArm", "UpperLeg")
    )
    back = normalized(cross(up, np.asarray(left)))
    return np.array([cross(back, up), back, up])


def middle(places: Floats, bones: Mapping[str, int], bone: str) -> Floats:
    """Halfway between the left one and the right."""
    halfway: Floats = (places[bones["left" + bone]] + places[bones["right" + bone]]) / 2
    return halfway


def _stands_on_two_legs(places: Floats, bones: Mapping[str, int]) -> bool:
    """An animal's bones may have a person's names, but its back is not in line with its legs."""
    feet, hips, arms = (middle(places, bones, bone) for bone in ("Foot", "UpperLeg", "UpperArm"))
    return bool(normalized(hips - feet) @ normalized(arms - hips) > 0.6)


def _facing_front(places: Floats, bones: Mapping[str, int]) -> Floats:
    """The rotation that stands a body up and faces it along -Y."""
    axes, turn = body_axes(places, bones), np.eye(4)
    if np.abs(axes[0]).max() > cos(SQUARE_ENOUGH):
        axes = axes.round()
    if np.linalg.det(axes) > 0.5:  # It is 0 if all its joints are in one place.
        turn[:3, :3] = axes.T
    return turn
