"""Where the camera stands, and where things fall in a picture of a given size."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import ceil, floor, hypot, inf

import numpy as np
from panda3d.core import Lens, LPoint3f, NodePath, OrthographicLens, PandaNode, PerspectiveLens

from models.geometry.arrays import Floats
from models.geometry.patch import Vec3
from models.rect import Rect
from scenes.split_soul.staged_figure import StagedFigure

# The camera for the full figure. Lengths are in metres.
EYE, AIM = LPoint3f(0, -7, 1.755), LPoint3f(0, 0, 0.905)
DISTANCE = (AIM - EYE).length()
STATURE, HEAD_REACH = 1.81, 0.2  # Aoi Ren's. Other figures bring their own.
HEADROOM, FOOTROOM = 0.11, 0.37  # Over his head, and under his feet for the pedestal.
SKY_SHARE = 0.7  # This share of any unused height goes above the figure.
SEEN_WIDTH, LOWEST_STATURE = 1.3, 0.45

PORTRAIT_VIEW = Vec3(0, -1, 0.045).normalized()  # From his face to the camera.
PORTRAIT_ASPECT = 0.72  # The width that a portrait needs, over its height.
NEAREST = 2.2  # Metres. Any closer would distort a face, so from there the lens zooms.

STILL_MARGIN = 0.06  # Of the picture's shorter side.
NO_PANEL = Rect(0, 0, 0, 0)


@dataclass(frozen=True)
class Framing:
    width: int
    height: int
    metre: float  # Pixels to a metre, at the figure's distance.
    aim_x: float
    aim_y: float
    eye: LPoint3f = field(default_factory=lambda: EYE)
    aim: LPoint3f = field(default_factory=lambda: AIM)  # It shows at (aim_x, aim_y).
    panel: Rect = NO_PANEL
    is_orthographic: bool = False

    @staticmethod
    def of(
        figure: StagedFigure, width: int, height: int, panel: Rect = NO_PANEL, tray: Rect = NO_PANEL
    ) -> "Framing":
        face, portrait_height = figure.portrait
        head_reach = hypot(face.x, face.y) + portrait_height / 3
        reach = figure.framed_reach
        return Framing.fitted(width, height, panel, reach, figure.height, head_reach, tray)

    @staticmethod
    def fitted(
        width: int,
        height: int,
        panel: Rect = NO_PANEL,
        reach: float = 0,
        stature: float = STATURE,
        head_reach: float = HEAD_REACH,
        tray: Rect = NO_PANEL,
    ) -> "Framing":
        """Centre a figure as large as it fits: its head clear of the HUD's `panel`, beside or
        below it, and the pedestal clear of the `tray` of buttons, beside or above that."""
        stature = max(stature, LOWEST_STATURE)
        # The camera looks down, so the far side of something wide shows above its height.
        headroom = HEADROOM + reach * max(EYE.z - AIM.z - stature / 2, 0) / DISTANCE
        seen = headroom + stature + FOOTROOM
        # Each choice is an edge of the room that is left, and the largest scale that it allows.
        tops = [(0.0, (width / 2 - panel.right) / head_reach), (min(panel.bottom, height / 2), inf)]
        bottoms = [(float(height), inf)]
        if tray.width:
            bottoms = [(height, (tray.left - width / 2) / 0.8), (max(tray.top, height * 0.7), inf)]
        widest = width / max(SEEN_WIDTH, 2.1 * reach)

        def scale(top: float, bottom: float, limit: float) -> float:
            # The HUD has margins of its own, so the figure needs less against it.
            spare = 0.06 * (top > 0) + 0.04 * (bottom < height)
            return min((bottom - top) / (seen - spare), widest, limit)

        metre, top, bottom = max(
            (
                (scale(t, b, min(over, under)), t, b)
                for (t, over), (b, under) in product(tops, bottoms)
            ),
            key=lambda choice: choice[0],
        )
        aim = LPoint3f(0, 0, stature / 2)
        spare = bottom - top - seen * metre
        aim_y = top + spare * SKY_SHARE + (headroom + stature / 2) * metre
        return Framing(width, height, metre, width / 2, aim_y, aim + (EYE - AIM), aim, panel)

    def filled_by(self, points: Floats) -> "Framing":
        """From the same place, with these points centred and as large as they fit."""
        xs, ys = self.pixels(points)
        (left, right), (top, bottom) = ((float(v.min()), float(v.max())) for v in (xs, ys))
        margins = 2 * STILL_MARGIN * min(self.width, self.height)
        least = 0.2 * self.metre
        gain = min(
            (self.width - margins) / max(right - left, least),
            (self.height - margins) / max(bottom - top, least),
        )
        aim_x = self.width / 2 + (self.aim_x - (left + right) / 2) * gain
        aim_y = self.height / 2 + (self.aim_y - (top + bottom) / 2) * gain
        return replace(self, metre=self.metre * gain, aim_x=aim_x, aim_y=aim_y)

    def closer(
        self, zoom: float, face: Vec3, portrait_height: float, busy_until: float = 0
    ) -> "Framing":
        """The camera `zoom` of the way, from 0 to 1, to a portrait round `face`.

        If there is room, the face ends up to the right of the pixel column `busy_until`.
        """
        if zoom <= 0:
            return self
        end_metre, end = self._portrait(portrait_height, busy_until)
        metre = self.metre * (end_metre / self.metre) ** zoom
        # The face moves in step with the scale, as under a dolly, so it never leaves the picture.
        share = (metre - self.metre) / (end_metre - self.metre)
        start = self.pixel(face)
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))

        view = (self.eye - self.aim).normalized()
        view = (view + (PORTRAIT_VIEW - view) * share).normalized()
        aim = self.aim + (face - self.aim) * share
        eye = aim + view * max(self.distance * self.metre / metre, NEAREST)
        moved = replace(self, metre=metre, aim_x=0, aim_y=0, eye=LPoint3f(eye), aim=LPoint3f(aim))
        face_x, face_y = moved.pixel(face)
        return replace(moved, aim_x=x - face_x, aim_y=y - face_y)

    @property
    def distance(self) -> float:
        return (self.aim - self.eye).length()

    @property
    def full_rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def lens(self, box: Rect) -> Lens:
        """A lens that sees just that part of the picture."""
        left, top, right, bottom = box
        lens = OrthographicLens() if self.is_orthographic else PerspectiveLens()
        lens.set_film_size((right - left) / self.metre, (bottom - top) / self.metre)
        if not self.is_orthographic:
            lens.set_focal_length(self.distance)
        across, up = (left + right) / 2 - self.aim_x, self.aim_y - (top + bottom) / 2
        lens.set_film_offset(across / self.metre, up / self.metre)
        lens.set_near_far(max(self.distance - 2, self.distance / 3), self.distance + 2)
        return lens

    def place_camera(self, node: "NodePath[PandaNode]") -> None:
        node.set_pos(self.eye)
        node.look_at(self.aim)

    def pixel(self, point: Vec3) -> tuple[float, float]:
        ahead = (self.aim - self.eye) / self.distance
        ray = point - self.eye
        scale = self.metre * self.distance / ray.dot(ahead)
        return self.aim_x + ray.x * scale, self.aim_y - ray.dot(Vec3(1, 0, 0).cross(ahead)) * scale

    def pixels(self, points: Floats) -> tuple[Floats, Floats]:
        """`pixel` for an array of points: their Xs, and their Ys."""
        seen = self._projection[:3].T @ points.reshape(-1, 3).T + self._projection[3, :, None]
        x, y, _, w = seen.reshape(4, *points.shape[:-1])
        return (1 + x / w) * (self.width / 2), (1 - y / w) * (self.height / 2)

    def around(self, points: Floats) -> Rect:
        """The part of the picture that holds all the points; never empty."""
        xs, ys = self.pixels(np.asarray(points))
        left = min(max(floor(xs.min()) - 1, 0), self.width - 1)
        top = min(max(floor(ys.min()) - 1, 0), self.height - 1)
        right = max(min(ceil(xs.max()) + 1, self.width), left + 1)
        return Rect(left, top, right, max(min(ceil(ys.max()) + 1, self.height), top + 1))

    def place_plane(self, plane: "NodePath[PandaNode]") -> None:
        """Put it through the figure, square to the camera, with its X and Z in pixels."""
        plane.clear_transform()
        self.place_camera(plane)
        plane.set_pos(plane, -self.aim_x / self.metre, self.distance, self.aim_y / self.metre)
        plane.set_scale(1 / self.metre, 1, -1 / self.metre)

    @cached_property
    def _projection(self) -> Floats:
        camera = NodePath("camera")
        self.place_camera(camera)
        return np.array(
            NodePath("world").get_mat(camera) * self.lens(self.full_rect).get_projection_mat()
        )

    def _portrait(
        self, portrait_height: float, busy_until: float
    ) -> tuple[float, tuple[float, float]]:
        """Its scale, and the pixel where its centre shows."""
        below, beside = (min(self.panel.bottom, self.height / 2), 0), (0, self.panel.right)
        size, top, left = max(
            (min(self.height - top, (self.width - left) / PORTRAIT_ASPECT), top, left)
            for top, left in (below, beside)
        )
        clear = max(left, busy_until) + 0.3 * size
        x = max(min(clear, self.width - 0.4 * size), (left * 0.5 + self.width) / 2)
        metre = max(size / portrait_height, 1.2 * self.metre)
        return metre, (x, (top + self.height) / 2)
