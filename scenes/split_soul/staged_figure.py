"""A figure on the stage: fitted, animated and shaded. It stands on z = 0 and faces -Y."""

from collections.abc import Sequence
from pathlib import Path
from threading import Thread

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode

from config.command_line import CommandLine
from config.system.terminal import printable
from gui.widgets.fonts import missing_letters
from models.figure.animator import Animator
from models.figure.clip import Clip
from models.figure.face import looking_at
from models.figure.figure import Figure
from models.figure.mesh import Mesh, merged_by_material
from models.figure.outline import hulls_round
from models.figure.pose import Pose
from models.figure.puppet import Puppet
from models.figure.springs import turned_about_z
from models.geometry.arrays import Floats, transformed
from models.geometry.patch import Vec3
from scenes.split_soul import casting
from scenes.split_soul.fit import Fitter
from scenes.split_soul.rendering.figure_shader import FigureShader
from scenes.split_soul.rendering.lighting import Lighting

FINE_FROM = 560  # Pixels to a metre. A 1280x720 window has about 320.
UNNOTICED_CHANGE_OF_SPEED = 0.15
SWING = 0.4  # Metres that springs may fly out past the measured reach.
STRAY = 0.3  # Metres past the reach or the height. What is wholly further out is not drawn.


class StagedFigure:
    """Needs no window until `apply_shaders`. The showcase turns `root`, and passes on the yaw."""

    def __init__(
        self, figure: Figure, clip: Clip | None = None, expression: str | None = None
    ) -> None:
        self.rest_clip = figure.rest_clip
        self.default_clip = figure.default_clip or self.rest_clip
        self._fitter = Fitter(figure, self.default_clip)
        self.figure = self._fitter.figure
        self.notes = list(figure.notes)
        self.root: NodePath[PandaNode] = NodePath("figure")
        self._expression = expression
        self._levels: dict[bool, tuple[Puppet, FigureShader]] = {}  # By whether it is the fine one.
        self._fine = self._wants_fine = False
        self._builder: Thread | None = None
        self._shading: tuple[GraphicsStateGuardian, Lighting, bool] | None = None
        self._viewer, self._gaze, self._metres_seen = np.zeros(3), 0.0, 2.0
        self._feet = self._foot_corners()
        self.play(clip or self.default_clip)
        self.note_fit()

    def note(self, text: str) -> None:
        """Record something that is shown differently from what its file says."""
        line = printable(f"{Path(self.figure.source).name}: {text}.")
        if line not in self.notes:
            self.notes.append(line)

    def note_fit(self) -> list[str]:
        """Record what fitting the present clip changed. Returns the notes that are new."""
        count = len(self.notes)
        if self._fit.stride.any():
            self.note("its clip travels, so it is kept on the spot")
        if left_out := self._fitter.left_out(self._fit):
            self.note(f"left out of the fit: {left_out}")
        return self.notes[count:]

    def play(self, clip: Clip, since: float = 0.0) -> None:
        """Loop a clip, which starts when the stage's clock is at `since`."""
        self._fit = fit = self._fitter.fit(clip)
        self.clip, self.scale = clip, fit.scale
        self.height, self.framed_reach = fit.stature.height, fit.stature.reach
        self.reach = self.framed_reach + (SWING if self.figure.springs.chains else 0)
        self.portrait = fit.stature.face, fit.stature.portrait_height
        self._animator = Animator(self.figure, clip, fit.placement, self._expression, since)
        self._set_outline_units()
        self._show(self._animator.pose_at(since), since, 0.0)

    def repeat_within(self, seconds: float) -> None:
        """Change the clip's speed as little as possible, to repeat exactly in that time."""
        if self.clip.seconds:
            loops = max(round(seconds / self.clip.seconds), 1)
            self._animator.speed = speed = loops * self.clip.seconds / seconds
            if abs(speed - 1) > UNNOTICED_CHANGE_OF_SPEED:
                self.note(f"its clip plays at {speed:.0%} speed, to loop with the turn")

    def advance(self, seconds: float, yaw: float) -> None:
        """Move on from the last pose to this moment. `yaw` is in radians."""
        self._show(self._animator.advance(seconds, yaw), seconds, yaw)

    def settle(self, seconds: float, yaw: float, spin: float = 0.0) -> None:
        """Like `advance`, but resets the springs. `spin` is in radians a second."""
        self._show(self._animator.settle(seconds, yaw, spin), seconds, yaw)

    def seen_from(self, eye: Vec3, zoom: float, metres_seen: float) -> None:
        """Its eyes turn to the camera as `zoom` nears 1. `metres_seen` is the picture's height."""
        self._viewer, self._gaze, self._metres_seen = np.array(eye), zoom, metres_seen
        self._set_outline_units()

    def set_detail(self, pixels_per_metre: float, wait: bool = True) -> None:
        """Choose meshes that are fine enough for that scale.

        Building the fine ones takes many frames. With `wait` off, a thread builds them.
        """
        build = self.figure.fine_meshes
        self._wants_fine = pixels_per_metre > FINE_FROM and build is not None
        if self._wants_fine and not (wait or self._builder):
            self._builder = Thread(target=build, daemon=True)
            self._builder.start()
        if wait and self._builder:
            self._builder.join()
        if self._shading:
            self._attach()

    def apply_shaders(self, gsg: GraphicsStateGuardian, lighting: Lighting, pbr: bool) -> None:
        """The first call also builds its nodes."""
        if self._shading != (gsg, lighting, pbr):
            self._shading = gsg, lighting, pbr
            for _, shader in self._levels.values():
                shader.apply(*self._shading)
        self._attach()

    @property
    def corners(self) -> Floats:
        """Groups of its outermost vertices in the present pose, shaped (groups, points, 3)."""
        corners = self._corners
        limit = self.reach + STRAY
        low, high = np.array([[-limit, -limit, -STRAY], [limit, limit, self.height + STRAY]])
        axes = corners.reshape(-1, 3).T.copy()  # numpy reduces contiguous rows far more quickly.
        if (axes.min(axis=1) >= low).all() and (axes.max(axis=1) <= high).all():
            return corners
        is_near = ((corners.max(axis=1) > low) & (corners.min(axis=1) < high)).all(axis=1)
        return corners[is_near].clip(low, high) if is_near.any() else np.zeros((1, 1, 3))

    @property
    def hulls(self) -> Floats:
        """Groups of points. From any side, their bounding boxes together cover the figure."""
        return hulls_round(self.corners)

    def present_portrait(self) -> tuple[Vec3, float]:
        """Like `portrait`, which covers the whole clip, but for the present pose only."""
        if self._fit.stature is self.figure.stature:
            return self.portrait
        return self._fitter.portrait_in(self._matrices, self._pose.morphs) or self.portrait

    def joint_position(self, joint: int) -> Floats:
        position: Floats = self._matrices[joint, 3, :3]
        return position

    def vertices(self) -> list[Floats]:
        """Of each of `figure.meshes`, in the present pose. This is slow."""
        return [mesh.posed(self._matrices, self._pose.morphs) for mesh in self.figure.meshes]

    def footprints(self) -> list[tuple[Vec3, float, float]]:
        """Each sole's centre, half-width and half-length, in the present pose."""
        feet = [self._corners[chosen] for chosen in self._feet]
        if not feet:
            points = self.corners.reshape(-1, 3)
            feet = [points[points[:, 2] <= points[:, 2].min() + 0.15 * self.height]]
        prints = []
        for points in feet:
            low, high = np.nan_to_num([points.min(axis=0), points.max(axis=0)])
            width, length = np.clip((high - low)[:2] / 2, 0.03, 0.7).tolist()
            x, y, _ = ((low + high) / 2).tolist()
            prints.append((Vec3(x, y, max(float(low[2]), 0)), width, length))
        return prints

    @np.errstate(all="ignore")
    def _show(self, pose: Pose, seconds: float, yaw: float) -> None:
        placement, to_world = self._fit.placement.copy(), turned_about_z(yaw)
        placement[3, :3] -= self._fit.stride * self._animator.share(seconds)
        if self._gaze:
            viewer = transformed(self._viewer, np.linalg.inv(placement @ to_world))
            pose = looking_at(self.figure, pose, viewer, self._gaze)
        self.seconds, self._pose, self._away = seconds, pose, to_world[:3, 1]
        self._matrices = self.figure.armature.matrices(pose) @ (self.figure.upright @ placement)
        self._corners = self._fitter.outline.corners(self._matrices, pose.morphs)
        if self._shading and self._fine != self._wants_fine:
            self._attach()
        elif self._shading:
            self._pose_puppet()

    def _attach(self) -> None:
        """Each level of detail is built when it is first needed."""
        self._fine = self._wants_fine and not (self._builder and self._builder.is_alive())
        if self._fine not in self._levels and self._shading:
            puppet = Puppet(self._meshes())
            self._levels[self._fine] = puppet, (shader := FigureShader(puppet))
            shader.apply(*self._shading)
        self.root.get_children().detach()
        self._levels[self._fine][0].root.reparent_to(self.root)
        self._pose_puppet()

    def _meshes(self) -> Sequence[Mesh]:
        return merged_by_material(self.figure.finest_meshes() if self._fine else self.figure.meshes)

    @np.errstate(all="ignore")
    def _pose_puppet(self) -> None:
        puppet, shader = self._levels[self._fine]
        puppet.set_pose(self._matrices, self._pose.morphs)
        shader.sort_blended(self._matrices, self._away)

    def _set_outline_units(self) -> None:
        self.root.set_shader_input("outline_units", (self.scale, self._metres_seen))

    def _foot_corners(self) -> list[NDArray[np.bool_]]:
        """For each of a humanoid's feet, which of the outline's corners are on it."""
        humanoid, bones = self.figure.humanoid, self._fitter.outline.hull_bones
        ankles = [humanoid[name] for name in ("leftFoot", "rightFoot") if name in humanoid]
        feet = (self.figure.armature.with_descendants([ankle]) for ankle in ankles)
        found = [np.isin(bones, foot, kind="table") for foot in feet]
        return [each for each in found if each.any()]


def stage_figure(options: CommandLine) -> StagedFigure:
    """The figure that the flags ask for. Raises Failure for a bad file or name."""
    figure = casting.cast(options)
    clip = casting.chosen_clip(figure, options)
    staged = StagedFigure(figure, clip, casting.chosen_expression(figure, options))
    if lacking := missing_letters(figure.caption.name + "".join(figure.caption.lines)):
        staged.note(f'no font on this system can draw "{lacking:.12}", so it shows as "?"')
    return staged
