"""Someone else's model as a figure for the stage, in Aoi Ren's place on the pedestal."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode

from config.system.terminal import say
from gui.widgets.fonts import missing_letters
from models.figure.caption import Caption
from models.figure.pose import Pose
from models.figure.springs import Simulation, turned_about_z
from models.geometry.arrays import Floats, transformed
from models.geometry.patch import Vec3
from models.gltf_io.model import Model
from models.scenery import wind
from scenes.split_soul.model_fit import PLAN_SIDES, fit_clip, plan_of
from scenes.split_soul.rendering import skinning
from scenes.split_soul.rendering.model_shader import apply_shaders, render_passes

UNNOTICED_CHANGE_OF_SPEED = 0.15
LEAP = 1.35  # Clips other than the default may go this much higher, and the camera draws back.
SWING, BEYOND_A_JOINT = 0.4, 0.16  # Metres: how far springs fly out, and what hangs on the last.
WIND_FORCE = 0.05  # In VRM's units. Gentle, since an avatar's springs are tuned for none.
MOST_NODES_NAMED = 3
LEFT_OUT = {
    "hidden": "what is hidden",
    "transparent": "what is fully transparent",
    "collapsed": "what is scaled to nothing",
    "floor": "a floor",
    "strays": "stray pieces",
}


def load_model(
    path: Path, turn_seconds: float | None = None, clip: str | None = None, title: str | None = None
) -> "LoadedModel":
    """Load a model and print its notes: once, however often the showcase is entered."""
    return _load_once(path, turn_seconds, clip, title)  # A cache tells keywords from positions.


@lru_cache(maxsize=1)
def _load_once(
    path: Path, turn_seconds: float | None, clip: str | None, title: str | None
) -> "LoadedModel":
    figure = LoadedModel(path, clip=clip, title=title)
    if turn_seconds:
        figure.repeat_within(turn_seconds)
    for note in figure.notes:
        say(note)
    return figure


class LoadedModel:
    """It stands on z = 0, centred and facing -Y, and stays within `height` and `reach` all through
    its clip. Needs no window until `apply_shaders`. Raises Failure for a file it cannot show."""

    def __init__(
        self,
        path: Path,
        height: float = 1.8,
        reach: float = 1.2,
        clip: str | None = None,
        title: str | None = None,
    ) -> None:
        model = self.model = Model(path, clip)
        self.notes = model.notes
        self.name = model.credits.title if title is None else title
        author, licence = model.credits.author, model.credits.licence
        self.caption = Caption(self.name, tuple(filter(None, (author and f"by {author}", licence))))
        if lacking := missing_letters(self.name + author + licence):
            model.note(f'no font on this system can draw "{lacking:.12}", so it shows as "?"')

        self.root: NodePath[PandaNode] = NodePath("loaded_model")
        self._fitted = self.root.attach_new_node("fitted")
        model.root.reparent_to(self._fitted)
        self._passes = [each for piece in model.pieces for each in render_passes(piece)]

        self._room, chosen = (height * LEAP, reach), model.clip.number
        model.clip = model.default_clip
        self._default_fit = fit_clip(model, height, reach)
        self.play(chosen)
        self._note_what_differs()

    def play(self, number: int, since: float = 0.0) -> None:
        """Loop another clip, which is at its first key when the stage's clock is at `since`."""
        model, default = self.model, self._default_fit
        model.play(number)
        self.loop_seconds = model.clip.seconds - model.clip.start  # Zero if it stands still.
        self._since = since
        is_default = number == model.default_clip.number
        fit = self._fit = default if is_default else fit_clip(model, *self._room, default)
        self.height = max(fit.height, default.height)  # No clip draws the camera in.
        self.framed_reach = max(fit.reach, default.reach)
        self.reach = self.framed_reach + (SWING if model.springs else 0)
        self.portrait, self.plan = fit.portrait, plan_of(fit.extents)
        self._fitted.set_scale(fit.scale)
        self._fitted.set_pos(*fit.offset)
        springs = model.springs
        self._springs = springs and Simulation(springs, self._pose_at, self._placement, _wind_at)
        self._show(self._pose_at(since), since)

    def advance(self, seconds: float, yaw: float) -> None:
        self.seconds = seconds  # By the stage's clock.
        if self._springs:
            self._show(self._springs.advance(seconds, yaw), seconds)
        elif self.loop_seconds:
            self._show(self._pose_at(seconds), seconds)

    def settle(self, seconds: float, yaw: float, spin: float = 0.0) -> None:
        springs = self._springs
        self._show(
            springs.settle(seconds, yaw, spin) if springs else self._pose_at(seconds), seconds
        )

    def pose(self, seconds: float, trail: float = 0.0) -> None:  # Released name.
        self.advance(seconds, 0.0)

    def set_detail(self, pixels_per_metre: float) -> None:
        """It has one mesh."""

    def apply_shaders(self, gsg: GraphicsStateGuardian, renderer: str) -> None:
        is_shaded = apply_shaders(gsg, self._passes, pbr=renderer == "pbr")
        skinning.set_defaults(self.root)
        self.model.use_shader(skinning.max_joints(gsg) if is_shaded else 0)

    dress = apply_shaders  # Released name.

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        return [self._fit.footprint]

    def outline(self) -> Floats:
        """Points that reach as far as its present pose does, springs aside."""
        pose = self._pose_at(self.seconds)
        points = self.model.outline.points(self.model.matrices(pose), pose.morphs)
        return transformed(
            points[~np.isnan(points[:, 0])], np.array(self.model.root.get_mat(self.root))
        )

    def repeat_within(self, seconds: float) -> None:
        """Change the clip's speed, as little as possible, to repeat exactly in that time."""
        if self.loop_seconds:
            fitted = seconds / max(round(seconds / self.loop_seconds), 1)
            speed, self.loop_seconds = self.loop_seconds / fitted, fitted
            if abs(speed - 1) > UNNOTICED_CHANGE_OF_SPEED:
                self.model.note(f"its clip plays at {speed:.0%} speed, to loop with the turn")

    def _share(self, seconds: float) -> float:
        """How far through the clip it is, from 0 to 1."""
        return (seconds - self._since) / self.loop_seconds % 1 if self.loop_seconds else 0.0

    def _pose_at(self, seconds: float) -> Pose:
        clip = self.model.clip
        return self.model.pose_at(clip.start + self._share(seconds) * (clip.seconds - clip.start))

    def _placement(self, yaw: float) -> Floats:
        """From the file's space to the stage's."""
        placement: Floats = self.model.to_model @ np.array(self._fitted.get_mat())
        placement @= turned_about_z(yaw)
        return placement

    def _show(self, pose: Pose, seconds: float) -> None:
        self.seconds = seconds
        self.model.set_pose(pose)
        self.model.root.set_pos(*self._fit.stride * -self._share(seconds))
        if self._springs:
            joints = self.model.matrices(pose)[self.model.swinging, 3, :3]
            joints = transformed(joints, np.array(self.model.root.get_mat(self.root)))
            swung = np.fmin((joints[:, :2] @ PLAN_SIDES).max(axis=0) + BEYOND_A_JOINT, self.reach)
            self.plan = plan_of(np.maximum(self._fit.extents, swung))

    def _note_what_differs(self) -> None:
        if self._fit.stride.any():
            self.model.note("its clip travels, so it is kept on the spot")
        phrases = []
        for kind, nodes in (self.model.left_out | self._fit.left_out).items():
            if labels := [self.model.tree.label(node) for node in dict.fromkeys(nodes)]:
                more = len(labels) - MOST_NODES_NAMED
                named = ", ".join(labels[:MOST_NODES_NAMED]) + (f" and {more} more" * (more > 0))
                phrases.append(f"{LEFT_OUT[kind]} ({named})")
        if phrases:
            self.model.note(f"left out of the fit: {'; '.join(phrases)}")


def _wind_at(seconds: float) -> Floats:
    return np.array(wind.velocity(seconds) * WIND_FORCE)
