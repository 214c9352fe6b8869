"""Any figure's face: blinking, an expression, and looking at the viewer."""

from math import atan2, degrees, radians, tan

import numpy as np

from models.figure.figure import Figure
from models.figure.pose import Pose, multiplied, shortest_arc
from models.geometry.arrays import Floats, normalized, transformed
from models.geometry.shapes import FRONT, LEFT, UP, smoothstep
from models.scenery.wind import LOOP_SECONDS

BLINKS, BLINK_SECONDS = (2.6, 7.1, 10.4), 0.24
FULL_LOOK = 45  # Degrees off centre at which a viewer turns the eyes as far as they go.
OUT_OF_SIGHT = (65, 85)  # Between these angles to the viewer, the eyes return to centre.


def blink(seconds: float) -> float:
    """0 with the eyes open, 1 with them shut."""
    since = min((seconds - start) % LOOP_SECONDS for start in BLINKS) / BLINK_SECONDS
    return smoothstep(0, 0.35, since) * smoothstep(1, 0.5, since)


def with_expressions(figure: Figure, pose: Pose, held: str | None, seconds: float) -> Pose:
    """Add the `held` expression and the blink. A clip's own morph stays where it is stronger."""
    amounts = {"blink": blink(seconds)} if "blink" in figure.expressions else {}
    if held:
        if figure.expressions[held].override_blink != "none":
            amounts.clear()
        amounts[held] = 1.0
    if not any(amounts.values()):
        return pose
    morphs = pose.morphs.copy()
    for name, amount in amounts.items():
        expression = figure.expressions[name]
        amount = float(amount > 0.5) if expression.is_binary else amount
        for index, weight in expression.weights.items():
            morphs[index] = max(morphs[index], weight * amount)
    return pose._replace(morphs=morphs)


def looking_at(figure: Figure, pose: Pose, viewer: Floats, share: float) -> Pose:
    """Turn the eyes `share` of the way to a point in the figure's upright space."""
    eyes = [figure.humanoid[name] for name in ("leftEye", "rightEye") if name in figure.humanoid]
    if not (share and eyes and figure.eye_range):
        return pose
    at_rest, posed = figure.matrices(figure.armature.rest), figure.matrices(pose)
    rotations = pose.rotations.copy()
    for eye in eyes:
        axes = normalized(np.array([FRONT, LEFT, UP]) @ np.linalg.pinv(at_rest[eye, :3, :3]))
        ahead, aside, above = axes @ transformed(viewer, np.linalg.pinv(posed[eye]))
        angles = degrees(atan2(aside, ahead)), degrees(atan2(above, abs(ahead) + abs(aside)))
        amount = share * (1 - smoothstep(*OUT_OF_SIGHT, abs(angles[0])))
        turns = np.clip(np.divide(angles, FULL_LOOK), -1, 1) * figure.eye_range * amount
        gaze = normalized(np.array([1, *(tan(radians(turn)) for turn in turns)]) @ axes)
        rotations[eye] = multiplied(rotations[eye], shortest_arc(axes[0], gaze))
    return pose._replace(rotations=rotations)
