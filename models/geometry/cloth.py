"""Cloth for a toon shader: flat faces, sharp creases, and shadows painted as flat shapes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from math import cos, radians, sin
from typing import NamedTuple

from models.geometry.patch import Grid, Patch, Vec3, ramp, reading
from models.geometry.shapes import curve_at, rim, smoothstep

SHADOW, CREASE = Vec3(0.42, 0.43, 0.56), Vec3(0.16, 0.15, 0.22)  # Tints.
STEEPEST_FOLD = 0.4  # A fold stands out by at most this share of its width.
HALF_THICKNESS, BEVEL = 0.0012, 0.003  # Of a streamer, in metres.
NARROW_FACE = 0.26  # The share of an open pleat that is its narrow face.


def hemmed(cloth: Patch, depth: float) -> list[Patch]:
    """Cloth that lies on something, with its edge turned under. That edge makes its outline."""
    return [cloth, rim(cloth, ((0, 0), (-0.3 * depth, -depth)), with_top=False).toned(CREASE)]


def folds(lines: Grid, depth: float, shadows: Sequence[Sequence[float]]) -> list[Patch]:
    """Flat folds that overlap like roof tiles, one between each line and the next below it.

    Each fold has a ramp in `shadows`: the share of its width that the fold above it shades.
    """
    patches = []
    for (upper, lower), shadow in zip(pairwise(lines), shadows, strict=True):
        lips, shadow_edges = [], []
        shares, last = ramp(shadow, len(upper)), len(upper) - 1
        for index, (top, bottom) in enumerate(zip(upper, lower, strict=True)):
            down, along = bottom - top, lower[min(index + 1, last)] - lower[max(index - 1, 0)]
            height = min(depth, STEEPEST_FOLD * down.length())
            lip = bottom + (down.cross(along).normalized() + down.normalized() * 0.4) * height
            lips.append(lip)
            shadow_edges.append(top + (lip - top) * min(max(shares[index], 0), 1))
        patches += [
            Patch.of([upper, shadow_edges]).toned(SHADOW),
            Patch.of([shadow_edges, lips]),
            Patch.of([lips, lower]).toned(CREASE),
        ]
    return patches


def knot(width: float, height: float, depth: float, fine: bool) -> list[Patch]:
    """Three upright folds, pulled tight over the origin. It faces -Y, and its sizes are halves."""
    turns = [radians(angle) for angle in ramp((-115, 115), 9 if fine else 4)]
    # Each line: (share of the width, share of the depth, how far it slants).
    cuts = ((-0.9, 0.1, 0), (-0.9, 0.75, 0), (-0.1, 1, 0.45), (0.9, 0.75, 0), (0.9, 0.1, 0))
    lines = [
        [
            Vec3(
                width * (x * (0.75 + 0.25 * cos(turn)) + slant * sin(turn)),
                -depth * bulge * cos(turn),
                height * (0.5 + 0.5 * bulge) * sin(turn),
            )
            for turn in turns
        ]
        for x, bulge, slant in cuts
    ]
    return folds(lines, 0.003, ([1], [0], (0.7, 0.4, 0.1), [1]))


class Row(NamedTuple):
    """A line across pleats. With a `peak` it is a zigzag, which rises in the middle of each."""

    down: float  # From 0 at the top of the cloth to 1 at its hem.
    peak: float = 0.0


@dataclass(frozen=True)
class Pleats:
    """Knife pleats. Each is a broad face, and then a narrow, shaded one that turns in."""

    surface: Callable[[float, float, float], Vec3]  # Takes an angle, `down` and a lift.
    angles: Sequence[float]  # The edges of the pleats.
    starts: Sequence[float]  # How far down each pleat begins to open.
    depth: float
    columns: int  # Across a broad face. A zigzag needs an odd number.

    def band(self, rows: Sequence[Row]) -> list[Patch]:
        """The cloth from the first row to the last. Bands that share a row meet exactly."""
        patches, shares = [], ramp((0, 1), self.columns)
        for pleat, (start, end) in enumerate(pairwise(self.angles)):
            broad, narrow = [], []
            for down, peak in rows:
                sunk, opening = self._opening(pleat - 1, down), self._opening(pleat, down)
                width = (end - start) * (1 - NARROW_FACE * opening)
                row = [
                    self.surface(
                        start + width * share,
                        down - peak * (1 - abs(2 * share - 1)),
                        -self.depth * sunk * (1 - share) ** 1.5,
                    )
                    for share in shares
                ]
                broad.append(row)
                narrow.append([row[-1], self.surface(end, down, -self.depth * opening)])
            patches += [Patch.of(broad), Patch.of(narrow).toned(SHADOW)]
        return patches

    def lining(self, rows: Sequence[Row], thickness: float) -> Patch:
        """The back of the cloth, stretched across the pleats. It meets the front at both sides."""
        gaps = [0, *[thickness] * (len(self.angles) - 2), 0]
        grid = [
            [
                self.surface(angle, down, -self.depth * self._opening(edge - 1, down) - gap)
                for edge, (angle, gap) in enumerate(zip(self.angles, gaps, strict=True))
            ]
            for down, _ in rows
        ]
        return Patch.of(grid).turned_over()

    def piping(self, rows: Sequence[Row], degrees: float) -> Patch:
        """A narrow strip that is sewn down the first edge."""
        sides = self.angles[0] - degrees, self.angles[0]
        return Patch.of(
            [
                [
                    self.surface(angle, down, -self.depth * self._opening(-1, down))
                    for angle in sides
                ]
                for down, _ in rows
            ]
        )

    def _opening(self, pleat: int, down: float) -> float:
        start = self.starts[pleat]
        return max(down - start, 0) / (1 - start)


@dataclass(frozen=True)
class Streamer:
    """A free length of cloth. It is gathered at its start, and its end is cut on a slant.

    The sequences after `path` are ramps down its length.
    """

    path: Sequence[Vec3]
    facing: Vec3
    widths: Sequence[float]  # Halves.
    twists: Sequence[float]  # Degrees, so that it is never all edge-on.
    creases: Sequence[float]  # Where its fold lies, from -1 to 1 across it.
    folds: Sequence[float]  # The width of the fold's shadow, as a share of the cloth's.
    slant: float = 1.0  # How far the end's point reaches, as a share of the width.

    def band(self, downs: Sequence[float]) -> list[Patch]:
        """Both faces, through these shares of its length."""
        rows = [self._section(down) for down in downs]

        def strip(*columns: int) -> Patch:
            return Patch.of([[row[column] for column in columns] for row in rows])

        def back(*columns: int) -> Patch:
            """Transposed, so that its quads split as the front's do, and never cross them."""
            return Patch.of([[row[column] for row in rows] for column in columns])

        # A strip goes round each edge, so its normals point sideways there and make an outline.
        faces = [strip(8, 9, 0, 1), strip(2, 3, 4, 5), back(8, 7), back(6, 5)]
        return [*faces, strip(1, 2).toned(SHADOW), back(7, 6).toned(SHADOW)]

    def striped(
        self, stripes: Sequence[tuple[float, float]], rows: int
    ) -> tuple[list[Patch], list[Patch]]:
        """The cloth, and the stripes across it. Each starts and ends at a share of its length."""
        edges = [*(edge for stripe in stripes for edge in stripe), 1]
        bands = [self.band(ramp((0, edges[0]), rows)), *map(self.band, pairwise(edges))]
        return list(chain(*bands[::2])), list(chain(*bands[1::2]))

    def _section(self, down: float) -> list[Vec3]:
        """Across the front, round one edge, across the back, and round the other."""
        before, centre, after = curve_at(self.path, (down - 0.02, down, down + 0.02))
        width, twist, crease, fold = (
            reading(each, down) for each in (self.widths, self.twists, self.creases, self.folds)
        )
        along = (after - before).normalized()
        level = self.facing.cross(along).normalized()
        across = level * cos(radians(twist)) + along.cross(level) * sin(radians(twist))
        out = along.cross(across)
        across += along * self.slant * smoothstep(0.5, 0.9, down)
        inner, rise = 1 - BEVEL / width, 0.7 * fold
        cut = ((-inner, 0), (crease - fold, rise), (crease + fold, -rise), (inner, 0))
        middle = [centre + (across * x + out * y) * width for x, y in cut]
        front = [point + out * HALF_THICKNESS for point in middle]
        back = [point - out * HALF_THICKNESS for point in reversed(middle)]
        return [*front, centre + across * width, *back, centre - across * width]
