"""Measuring a figure through a clip, to stand it on the stone and to frame it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from config.failure import Failure
from config.system.terminal import listed, printable
from models.figure.clip import Clip
from models.figure.figure import Figure, Stature
from models.figure.mesh import Mesh
from models.figure.outline import Collapse, Outline
from models.geometry.arrays import Floats, transformed
from models.geometry.patch import Vec3
from models.scenery.stage import CLEAR_RADIUS, GRASS_HEIGHT
from scenes.split_soul.clutter import NEAR, Elements, find_clutter
from scenes.split_soul.portrait import portrait

HEIGHT, REACH = 1.8, 1.55  # Metres. A figure is scaled to be as large as fits in these.
LEAP = 1.35  # Clips other than the default may go this much higher, and the camera draws back.
POSES_MEASURED = 17
CLEARANCE = 0.002  # Metres. A flat model would otherwise flicker in the stone's own surface.
LARGEST_SCALE = 1e3
FURTHEST = 1e3  # In the figure's own sizes. A clip that flies further is not followed.
GROUNDED = 0.1  # Of its height. Vertices below this count as its feet.
DEEPEST_DIP = 0.15  # Of its height: how far a clip may sink into the stone.
WORTH_MOVING = 1.2  # Its feet are put off centre only if it can then be this much larger.


class Fit(NamedTuple):
    """How a figure stands on the stage in one clip."""

    placement: Floats  # From its upright space to the stage's.
    stride: Floats  # Metres that one loop travels. Zero if it stays about where it is.
    stature: Stature
    absent: Sequence[int] = ()  # Meshes with parts that stay collapsed or astray all through it.

    @property
    def scale(self) -> float:
        return float(self.placement[0, 0])


class Fitter:
    """Fits one figure to the stage, clip by clip. Its `figure` has no floors or walls."""

    @np.errstate(all="ignore")  # Numbers that overflow end in a refusal.
    def __init__(self, figure: Figure, default_clip: Clip) -> None:
        self.figure, self._default_clip = figure, default_clip
        self._to_unit = np.eye(4)  # Puts it near the origin, about one unit across.
        self._first_stray = len(figure.meshes)  # Meshes from this one on are stray pieces.
        self._floors: list[str] = []
        if figure.stature is None:
            self._remove_clutter()
        self.outline = Outline(self.figure.meshes)
        if figure.stature is None:
            self.default = self._measure(default_clip, None)
        else:
            self.default = Fit(np.eye(4), np.zeros(3), figure.stature)

    def left_out(self, fit: Fit) -> str:
        """Names what a fit ignores. Empty if that is nothing."""
        kinds = {"a floor or a wall": self._floors}
        for index in fit.absent:
            kind = "stray pieces" if index >= self._first_stray else "what is scaled to nothing"
            kinds.setdefault(kind, []).append(self.figure.meshes[index].name)
        return "; ".join(f"{kind} ({_listed(names)})" for kind, names in kinds.items() if names)

    def fit(self, clip: Clip) -> Fit:
        # `Figure.stature` describes only the figure's own default clip.
        is_known = clip is self._default_clip and not (clip.is_borrowed and self.figure.stature)
        return self.default if is_known else self._measure(clip, self.default)

    def portrait_in(self, matrices: Floats, morph_weights: Floats) -> tuple[Vec3, float] | None:
        """The close-up for one pose on the stage. None if that pose shows nothing."""
        samples = self.outline.samples
        points = samples.posed(matrices, morph_weights)
        points[samples.owners >= self._first_stray] = np.nan
        if not (points[:, 2] > 0).any():
            return None
        return portrait(self.figure, samples.bones, points[None])

    def _remove_clutter(self) -> None:
        meshes, points = self.figure.meshes, self._first_visible_points()
        elements = Elements.of(points, [mesh.indices for mesh in meshes])
        floors, strays = find_clutter(elements)
        own, apart = list[Mesh](), list[Mesh]()
        for mesh, span in zip(meshes, elements.parts, strict=True):
            if floors[span].any():
                self._floors.append(mesh.name)
            for group, chosen in ((own, ~floors[span] & ~strays[span]), (apart, strays[span])):
                if chosen.any():
                    group.append(mesh if chosen.all() else mesh.only(mesh.indices[chosen]))
        self.figure, self._first_stray = replace(self.figure, meshes=own + apart), len(own)

        low, high = np.array(elements.box(np.isfinite(elements.areas) & ~floors & ~strays), float)
        if not 1e-30 < (size := (high - low).max()) < 1e30:
            cause = "it has no measurable size"
            raise Failure(printable(f"Cannot show {self.figure.source}: {cause}. Check its scale."))
        self._to_unit[3, :3] -= (low + high) / 2
        self._to_unit[:, :3] /= size

    def _first_visible_points(self) -> list[Floats]:
        """Each mesh's vertices, with NaN for those that are scaled to nothing."""
        meshes, clip = self.figure.meshes, self._default_clip
        collapse = Collapse(meshes)
        largest = max(meshes, key=lambda mesh: len(mesh.indices))
        ends = np.cumsum([len(mesh.skin.bones) for mesh in meshes])
        # A clip may grow its figure from nothing, so its middle is tried if its start has no size.
        for pose in map(clip.pose_at, (0, clip.seconds / 2)):
            matrices = self.figure.matrices(pose)
            # Vertices are single precision, so the origin is first moved to one of them.
            bone = largest.skin.leading_joints()[0]
            origin = transformed(largest.positions[0], largest.skin.palette(matrices)[bone])
            self._to_unit[3, :3] = -origin
            matrices = matrices @ self._to_unit
            points = [mesh.posed(matrices, pose.morphs) for mesh in meshes]
            gone = np.split(collapse.bones(matrices), ends)
            for mesh, own, is_gone in zip(meshes, points, gone, strict=False):
                if is_gone.any():
                    own[is_gone[mesh.skin.leading_joints()]] = np.nan
            if any(np.isfinite(each).any() for each in points):
                break
        return points

    def _sampled(self, clip: Clip, shares: Floats) -> tuple[Floats, Floats]:
        """Sample vertices, by pose and then by point, and the joints of the first pose.

        A stray's points are NaN, except in a pose that brings it to the figure.
        """
        samples, poses = self.outline.samples, [clip.pose_at(s * clip.seconds) for s in shares]
        matrices = [self.figure.matrices(pose) @ self._to_unit for pose in poses]
        points = np.array(
            [samples.posed(m, p.morphs) for m, p in zip(matrices, poses, strict=True)]
        )
        is_stray = samples.owners >= self._first_stray
        for posed in points if is_stray.any() else []:
            low, high = (each.reduce(posed[~is_stray]) for each in (np.fmin, np.fmax))
            distances = np.maximum(low - posed, posed - high).max(axis=1)
            posed[distances > NEAR * (high - low).max()] = np.nan
        return points, matrices[0][:, 3, :3]

    @np.errstate(all="ignore")
    def _measure(self, clip: Clip, default: Fit | None) -> Fit:
        """As large as stays within HEIGHT and REACH all through the clip.

        Given the `default` clip's fit, it keeps that one's ground and is no larger. Otherwise a
        figure would grow whenever it sat down.
        """
        shares = np.linspace(0, 1, POSES_MEASURED if clip.seconds else 1)
        points, joints = self._sampled(clip, shares)
        absent = self.outline.samples.owners[np.isnan(points).all(axis=(0, 2))]
        shows = np.asarray((np.abs(points) < FURTHEST).all(axis=2))
        if not shows.any():
            points, shows = np.zeros_like(points), ~shows
        points[~shows] = np.nan
        points, shares = points[shows.any(axis=1)], shares[shows.any(axis=1)]

        lows, highs = np.nanmin(points, axis=1), np.nanmax(points, axis=1)
        first, last = (highs - lows)[[0, -1]]  # Its size at the start and at the end.
        stride = _stride(lows, highs)
        points = points - shares[:, None, None] * stride

        floor, centre = lows[:, 2].min(), self._feet(points[0], joints)
        height, largest = HEIGHT, LARGEST_SCALE
        if default:
            from_stage = np.linalg.inv(default.placement) @ self._to_unit
            height, largest = HEIGHT * LEAP, 1 / from_stage[0, 0]
            # A sword or a cape may dip into the stone, as it did into its artist's ground.
            deepest = min(lows[:, 2].max(), floor + DEEPEST_DIP * first[2])
            floor = np.clip(from_stage[3, 2] + CLEARANCE / largest, floor, deepest)
            if np.linalg.norm(from_stage[3, :2] - centre) < first[2] / 4:
                centre = from_stage[3, :2]
        points[..., 2] -= floor
        own_height = highs[:, 2].max() - floor
        largest = min(largest, height / own_height)
        scale = _largest_scale(points, centre, largest)

        # A clip that ends far from where it began, such as a fall, is better centred as a whole.
        places = points[..., :2].reshape(-1, 2)
        middle = (np.nanmin(places, axis=0) + np.nanmax(places, axis=0)) / 2
        is_standing = self.figure.humanoid and abs(last[2] - first[2]) < first[2] / 4
        scale_if_moved = _largest_scale(points, middle, largest)
        if not is_standing and scale_if_moved > WORTH_MOVING * scale:
            centre, scale = middle, scale_if_moved
        points[..., :2] -= centre
        points *= scale

        placement = np.diag([scale, scale, scale, 1.0])
        placement[3, :3] = *-centre * scale, CLEARANCE - floor * scale
        top, reach = own_height * scale, np.nanmax(np.hypot(points[..., 0], points[..., 1]))
        if default:  # The camera is never closer than for the default clip.
            top, reach = max(top, default.stature.height), max(reach, default.stature.reach)
        face = portrait(self.figure, self.outline.samples.bones, points)
        stature = Stature(float(top), float(reach), *face)
        return Fit(self._to_unit @ placement, stride * scale, stature, sorted(set(absent.tolist())))

    def _feet(self, points: Floats, joints: Floats) -> Floats:
        """Between a humanoid's feet, or else the middle of whatever is near the ground."""
        humanoid = self.figure.humanoid
        if feet := [humanoid[name] for name in ("leftFoot", "rightFoot") if name in humanoid]:
            between: Floats = joints[feet, :2].mean(axis=0)
            if np.isfinite(between).all():
                return between
        low, high = np.nanmin(points[:, 2]), np.nanmax(points[:, 2])
        grounded = points[points[:, 2] <= low + GROUNDED * (high - low), :2]
        middle: Floats = (grounded.min(axis=0) + grounded.max(axis=0)) / 2
        return middle


def _stride(lows: Floats, highs: Floats) -> Floats:
    """How far a walk travels, given the figure's box in each pose. Zero for any other clip."""
    travel: Floats = (lows[-1] + highs[-1] - lows[0] - highs[0]) / 2 * (1, 1, 0)
    first, last = (highs - lows)[[0, -1]]
    # A walk ends in the shape that it began in, and a fall does not.
    keeps_shape = np.abs(last - first).max() <= first.max() / 4
    return travel if keeps_shape and np.linalg.norm(travel) > first.max() / 2 else np.zeros(3)


def _largest_scale(points: Floats, centre: Floats, limit: float) -> float:
    """Keeps each point within REACH of `centre`, and inside the ring of grass or above it."""
    radii = np.nan_to_num(np.linalg.norm(points[..., :2] - centre, axis=2))
    enters_grass, clears_grass = CLEAR_RADIUS / radii, GRASS_HEIGHT / points[..., 2].clip(0)
    scale = min(limit, REACH / radii.max())
    while (is_in_grass := (enters_grass < scale) & (scale < clears_grass)).any():
        scale = enters_grass[is_in_grass].min()
    return float(scale)


def _listed(names: list[str]) -> str:
    return listed([f'"{name:.60}"' if name else "unnamed" for name in dict.fromkeys(names)])
