"""Cloth with crisp folds, as a figure's sculptor would carve it."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, radians, sin

from models.geometry.form import Form
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import frames

GOLDEN_ANGLE = 2.4  # Radians. Folds that are this far out of step never line up.
RIDGE_PLACE = 0.62  # Across its fold, so that one face is broad and the other steep.
FOLD_SHADES = (0.5, 1, 0.62, 0.2)  # Up the broad face, and down the steep one.
HALF_THICKNESS = 0.0016
# Across a streamer and back again: (share of its half-width, which face).
TWO_FACES = ((-1, 0), (-0.35, 1), (0.35, 1), (1, 0), (1, 0), (0.35, -1), (-0.35, -1), (-1, 0))


def bunched(
    path: Sequence[Vec3],
    widths: Sequence[float],
    depths: Sequence[float],
    facing: Vec3 | Callable[[Vec3], Vec3],
    folds: int = 3,
    drift: Sequence[float] = (0, 6),
) -> Patch:
    """A band that lies on something, with folds along it that swell, wander and die away.

    Sizes are ramps, as for a sweep. So is `drift`: the folds repeat at each 2 pi of it.
    """
    count = len(path)
    sizes = zip(ramp(widths, count), ramp(depths, count), ramp(drift, count), strict=True)
    rows = [
        [centre + across * (x * width) + out * (y * depth) for x, y in _cut(folds, phase)]
        for (centre, across, out), (width, depth, phase) in zip(
            frames(path, facing), sizes, strict=True
        )
    ]
    return Patch.of(rows).shaded(around=FOLD_SHADES * folds)


def streamer(
    path: Sequence[Vec3], widths: Sequence[float], facing: Vec3, twist: Sequence[float]
) -> Patch:
    """A free length of cloth, with two faces and a slanting end. It is rippled across, and turns
    about its own length by a ramp of degrees, so that it is never all edge-on."""
    count, rows = len(path), []
    sizes = zip(frames(path, facing), ramp(widths, count), ramp(twist, count), strict=True)
    for index, ((centre, across, out), width, degrees) in enumerate(sizes):
        turn, down = radians(degrees), index / (count - 1)
        across, out = across * cos(turn) + out * sin(turn), out * cos(turn) - across * sin(turn)
        slant = across.cross(out) * (-0.7 * width * down**12)
        rows.append(
            [
                centre
                + (across * width + slant) * x
                + out * (width * 0.18 * sin(2.6 * x + 7 * down) + side * HALF_THICKNESS)
                for x, side in TWO_FACES
            ]
        )
    return Patch.of(rows, closed=True).shaded(around=(1, 0.7, 0.9, 1, 1, 0.7, 0.9, 1))


def hemmed(band: Patch, depth: float) -> Patch:
    """Turn both long edges of a band under, so that nothing shows behind it."""
    points, tints = [], []
    for row, shades in zip(band.points, band.tints, strict=True):
        across, rise = (row[-1] - row[0]).normalized(), row[len(row) // 2] - row[0]
        under = (across * rise.dot(across) - rise).normalized() * depth
        points.append([row[0] + under, *row, row[-1] + under])
        tints.append([shades[0] * 0.3, *shades, shades[-1] * 0.3])
    return Patch(points, tints, closed=False)


def crumpled(form: Form, levels: Sequence[float], sides: int, depth: float, slant: float) -> Patch:
    """A tube of cloth that laps over itself at each level, slanting one way and then the other."""
    angles = ramp((0, 360), sides + 1)[:-1]
    rows = []
    for index, z in enumerate(levels):
        tilt = slant * (-1) ** index * (0 < index < len(levels) - 1)
        heights = [z + tilt * sin(radians(angle + 20)) for angle in angles]
        for lift in (depth, 0):
            rows.append([form.point(*place, lift) for place in zip(angles, heights, strict=True)])
    return Patch.of(rows, closed=True).shaded([1, 0.3] * len(levels))


def knife_pleats(start: float, end: float, shares: Sequence[float]) -> list[float]:
    """Angles for `tucked`: each pleat takes its share, and tucks under the one before."""
    angles, step = [start], (end - start) / sum(shares)
    for share in shares:
        edge = angles[-1]
        angles += [edge + step * min(shares) * 0.14, edge + step * share]
    return angles


def tucked(cloth: Patch, depth: float, start: float = 0.0) -> Patch:
    """Press knife pleats into a patch. Their narrow undersides are dark, or they would glint."""
    pleated = cloth.pleated(depth, start)
    hem = pleated.points[-1]
    first = int(cloth.closed)
    faces = [(i, (i + 1) % len(hem)) for i in range(first, len(hem), 2)]
    even, odd = (sum((hem[a] - hem[b]).length() for a, b in faces[n::2]) for n in (0, 1))
    hidden = {column for face in faces[even > odd :: 2] for column in face}
    return pleated.shaded(around=[0.25 if column in hidden else 1 for column in range(len(hem))])


def _cut(folds: int, phase: float) -> list[tuple[float, float]]:
    valleys = [(-1.0, 0.0)]
    for fold in range(1, folds):
        x = (2 * fold + 0.85 * sin(phase + fold * GOLDEN_ANGLE)) / folds - 1
        valleys.append((x, 0.62 * (1 - x * x)))
    valleys.append((1, 0))

    points = []
    for low, high in pairwise(valleys):
        x = low[0] + (high[0] - low[0]) * RIDGE_PLACE
        ridge = x, 0.62 * (1 - x * x) + 0.26 * folds * (high[0] - low[0])
        points += [low, ridge, ridge, high]
    return points
