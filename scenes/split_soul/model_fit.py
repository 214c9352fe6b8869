"""Measuring a loaded model through its clip, to stand it on the stone and to frame it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from models.geometry.arrays import Floats
from models.geometry.patch import Vec3
from models.gltf_io.model import Model
from models.scenery import stage

POSES_MEASURED = 25
PARTS_MEASURED = 10_000  # Over all poses. A model of very many parts is measured in fewer.
CLEARANCE = 0.002  # Metres. A flat model would otherwise flicker in the stone's own surface.
LARGEST_SCALE = 1e3
FURTHEST = 1e3  # In the model's own sizes. A clip that flies further is not followed.
NEAR_ORIGIN = 0.08  # Of its height. An origin this near its middle is where its artist stood it.
GROUNDED = 0.1  # Of its height. What is lower keeps to the pedestal; the rest may overhang it.
DEEPEST_DIP = 0.15  # Of its height.
WORTH_MOVING = 1.2  # Standing off centre must make it this much larger.
HEAD = re.compile(r"(^|[\W_\d]|(?<=[a-z])(?=H))(Head|head|HEAD)([\W_]*(\d+|[Mm]|[Jj]nt))*$|^頭$")
PROP = re.compile(r"(arrow|axe|club|flail|hammer|lance|mace|spear|staff|weapon)[\W_]*head", re.I)
PLAN_ANGLES = np.linspace(0, 2 * np.pi, 16, endpoint=False)
PLAN_SIDES = np.array([np.cos(PLAN_ANGLES), np.sin(PLAN_ANGLES)])


class Fit(NamedTuple):
    """Lengths are in metres on the stage, but `floor` and `stride` are in the model's own units."""

    scale: float
    floor: float
    offset: Floats
    stride: Floats  # How far one round of the clip travels. Zero if it stays about where it is.
    height: float
    reach: float
    extents: Floats  # How far it ever gets towards each of PLAN_SIDES.
    portrait: tuple[Vec3, float]
    footprint: tuple[Vec3, float, float]
    left_out: dict[
        str, list[int]
    ]  # The nodes that are "collapsed" or "strays" all through the clip.


@np.errstate(all="ignore")
def fit_clip(model: Model, height: float, reach: float, default: Fit | None = None) -> Fit:
    """As large as stays within `height` and `reach` all through the model's present clip.

    Given the `default` clip's fit, it keeps to that one's ground, and is no larger, or a figure
    would grow whenever it sat down.
    """
    count = min(POSES_MEASURED, 5 + PARTS_MEASURED // len(model.pieces))
    shares = np.linspace(0, 1, count if model.clip.seconds > model.clip.start else 1)
    moments = model.clip.start + shares * (model.clip.seconds - model.clip.start)
    poses = map(model.pose_at, moments)
    points = np.array([model.outline.points(model.matrices(pose), pose.morphs) for pose in poses])
    # From here on: by pose, then by point. Only the poses in which something shows are kept.
    shows = (np.abs(points) < FURTHEST).all(axis=2)
    outline, is_absent = model.outline, np.isnan(points).all(axis=(0, 2))
    kinds = {"collapsed": is_absent & ~outline.is_stray, "strays": is_absent & outline.is_stray}
    if not shows.any():
        points, shows = np.zeros_like(points), ~shows
    points[~shows] = np.nan
    points, shares = points[shows.any(axis=1)], shares[shows.any(axis=1)]

    lows, highs = np.nanmin(points, axis=1), np.nanmax(points, axis=1)
    stride = (lows[-1] + highs[-1] - lows[0] - highs[0]) / 2 * (1, 1, 0)
    first, last = (highs - lows)[[0, -1]]
    # A walk ends in the shape that it began in, and a fall does not.
    if np.linalg.norm(stride) <= first.max() / 2 or np.abs(last - first).max() > first.max() / 4:
        stride[:] = 0
    points = points - shares[:, None, None] * stride

    floor = lows[:, 2].min()
    if default:  # A sword or a cape may dip into the stone, as it did into its artist's ground.
        floor = np.clip(default.floor, floor, min(lows[:, 2].max(), floor + DEEPEST_DIP * first[2]))
    own_height = highs[:, 2].max() - floor
    centre, origin = (lows[0, :2] + highs[0, :2]) / 2, model.to_model[3, :2]
    if np.linalg.norm(origin - centre) < NEAR_ORIGIN * (highs - lows)[:, 2].max():
        centre = origin
    points[..., 2] -= floor
    is_grounded = points[..., 2] <= GROUNDED * own_height

    def scale_round(centre: Floats) -> float:
        radii = np.nan_to_num(np.linalg.norm(points[..., :2] - centre, axis=2))
        shares = own_height / height, radii.max() / reach, radii[is_grounded].max() / stage.RADIUS
        return float(1 / max(*shares, 1 / (default.scale if default else LARGEST_SCALE)))

    # A clip that ends far from where it began, such as a fall, is better centred as a whole.
    middle = (np.nanmin(points[..., :2], axis=(0, 1)) + np.nanmax(points[..., :2], axis=(0, 1))) / 2
    centre = middle if scale_round(middle) > WORTH_MOVING * scale_round(centre) else centre
    scale = scale_round(centre)
    points[..., :2] -= centre
    points *= scale
    return Fit(
        scale,
        float(floor),
        offset=np.array([*-centre * scale, CLEARANCE - floor * scale]),
        stride=stride,
        height=float(own_height * scale),
        reach=float(np.nanmax(np.hypot(points[..., 0], points[..., 1]))),
        extents=np.nanmax(points[..., :2] @ PLAN_SIDES, axis=(0, 1)),
        portrait=_portrait(model, points),
        footprint=_footprint(points[0]),
        left_out={kind: sorted(set(outline.nodes[of].tolist())) for kind, of in kinds.items()},
    )


def plan_of(extents: Floats) -> list[Vec3]:
    """The corners of the polygon that has its sides at those distances."""
    x, y = PLAN_SIDES
    next_x, next_y, next_extents = np.roll([x, y, extents], -1, axis=1)
    corners = [extents * next_y - next_extents * y, next_extents * x - extents * next_x]
    return [Vec3(x, y, 0) for x, y in (np.transpose(corners) / np.sin(PLAN_ANGLES[1])).tolist()]


def _portrait(model: Model, points: Floats) -> tuple[Vec3, float]:
    """Round its head wherever the clip takes that, or with no bone for one, round its top."""
    top = np.nanmax(points[..., 2])
    is_seen = ~np.isnan(points).all(axis=(0, 2))
    for bones in _heads(model):
        if (
            chosen := np.isin(model.outline.bones, np.array(bones, int), kind="table") & is_seen
        ).any():
            head = points[:, chosen].reshape(-1, 3)
            low, high = np.nanmin(head, axis=0), np.nanmax(head, axis=0)
            span = float(min(max(1.7 * (high - low).max(), 0.3 * top), 1.1 * top))
            return Vec3(*(low + high) / 2) - Vec3(0, 0, 0.06 * span), max(span, 0.2)
    # An antenna, a raised spear or an ornament has few of its points, and is left out.
    crown = float(min(top, np.nanquantile(points[..., 2], 0.95) + 0.06 * top))
    upper = points[points[..., 2] >= crown / 2, :2]
    low, high = np.quantile(upper, (0.1, 0.9), axis=0)
    span = float(min(max(0.38 * crown, 1.7 * (high - low).max()), top))
    x, y = ((low + high) / 2).tolist()
    return Vec3(x, y, max(crown - 0.4 * span, span / 2)), max(span, 0.2)


def _heads(model: Model) -> Iterator[list[int]]:
    """The nodes that may be its head, likeliest first: "Head" comes before "Mop_Head"."""
    by_letters: dict[int, list[int]] = {}
    for node, name in enumerate(model.tree.armature.names):
        if HEAD.search(name) and not PROP.search(name):
            by_letters.setdefault(sum(map(str.isalpha, name)), []).append(node)
    if "head" in model.human_bones:
        by_letters[0] = [model.human_bones["head"]]
    for _, nodes in sorted(by_letters.items()):
        yield nodes  # Alone at first, since hair that hangs from it would draw the picture down.
        yield list(model.tree.with_descendants(nodes))


def _footprint(points: Floats) -> tuple[Vec3, float, float]:
    """One soft shadow under its lowest part, since nothing says where its feet are."""
    lowest, top = np.nanmin(points[:, 2]), np.nanmax(points[:, 2])
    feet = points[points[:, 2] <= lowest + 0.15 * (top - lowest), :2]
    low, high = feet.min(axis=0), feet.max(axis=0)
    width, length = np.clip((high - low) * 0.7, 0.1, 0.8).tolist()
    x, y = ((low + high) / 2).tolist()
    return Vec3(x, y, 0), width, length
