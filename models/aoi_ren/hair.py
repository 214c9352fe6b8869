"""His hair, lock by lock: blue on his left and red on his right.

Every table is written for his left, as `locks.Lock` describes, and mirrored for his right. A lock
with a negative angle crosses the parting, where the two colours interlock.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from models.aoi_ren import head_paints as paints
from models.aoi_ren import locks
from models.aoi_ren.head_surface import (
    SHADED,
    Surface,
    both_sides,
    colour_of,
    head_part,
    in_head,
    spline,
    vectors,
)
from models.aoi_ren.locks import LEAF, Lock, Locks, Style
from models.aoi_ren.rig import HAIR_CHAIN, HAIR_TAIL, SIDES, sided
from models.figure.part import Paint, Part
from models.geometry.arrays import Floats, cross, normalized, smoothsteps

BROAD, MEDIUM, THIN = 27, 18, 11  # Half-widths.


class Tier(NamedTuple):
    """Locks that lie at about one depth."""

    style: Style
    both: Sequence[Lock] = ()
    left: Sequence[Lock] = ()
    right: Sequence[Lock] = ()
    wisps: Sequence[Lock] = ()  # On both sides, in the fine mesh only.


# The fringe and the crown both grow from the top of his head, so that they make one dome.
FRINGE = Tier(
    Style(ridge=0.22, widths=(0.3, 0.9, 1, 1, 0.92, 0.68, 0.34, 0), shines=True),
    both=((MEDIUM, (40, 141, 14), (46, 122, 22), (54, 84, 21), (60, 38, 14), (60, -8, 5)),),
    left=(
        (MEDIUM, (-30, 141, 17), (2, 124, 27), (13, 84, 26), (5, 40, 12), (-7, 1, -2)),
        (MEDIUM, (10, 141, 15), (24, 124, 24), (32, 92, 23), (36, 58, 16), (33, 27, 6)),
    ),
    right=(
        (MEDIUM, (-24, 132, 10), (-6, 118, 22), (1, 90, 22), (10, 58, 14), (19, 29, 6)),
        (MEDIUM, (20, 141, 15), (20, 125, 26), (26, 92, 25), (35, 56, 17), (45, 24, 9)),
    ),
    wisps=((THIN, (20, 140, 14), (36, 122, 24), (43, 90, 24), (47, 54, 16), (45, 18, 6)),),
)
UNDER_FRINGE = Tier(
    Style(covered=0.62),
    both=((MEDIUM, (14, 126, 2), (34, 106, 13), (42, 80, 12), (48, 54, 8), (51, 26, 3)),),
    left=((MEDIUM, (4, 124, 2), (16, 106, 15), (21, 82, 15), (23, 56, 9), (21, 30, 4)),),
    right=(
        (MEDIUM, (2, 124, 2), (10, 106, 15), (18, 84, 14), (25, 60, 9), (31, 34, 4)),
        (MEDIUM, (-4, 120, 4), (-5, 98, 13), (-4, 72, 12), (1, 46, 7), (9, 20, 3)),
    ),
)
SIDE_LOCKS = Tier(
    Style(ridge=0.32, belly=0.2, covered=0.36),
    both=(
        (MEDIUM, (46, 120, 4), (64, 84, 13), (69, 32, 12), (69, -20, 10), (62, -72, 7)),
        (MEDIUM, (72, 100, 2), (79, 58, 8), (81, 16, 6), (82, -22, 2), (79, -62, 0)),
        (MEDIUM, (72, 116, 6), (79, 84, 18), (84, 52, 19), (90, 24, 19), (99, 2, 28)),
        (BROAD, (96, 116, 4), (99, 84, 14), (103, 50, 16), (110, 18, 16), (121, -16, 25)),
    ),
)
CROWN = Tier(
    Style(ridge=0.26, belly=0.2, widths=(0.15, 0.85, *LEAF[2:]), shines=True),
    both=(
        (BROAD, (30, 141, 15), (58, 128, 24), (67, 100, 27), (73, 64, 27), (81, 30, 42)),
        (BROAD, (60, 142, 17), (86, 132, 26), (94, 106, 29), (100, 76, 31), (109, 52, 54)),
        (BROAD, (150, 142, 17), (120, 130, 23), (118, 98, 23), (121, 56, 23), (130, 14, 33)),
        (BROAD, (184, 141, 16), (148, 128, 25), (141, 102, 29), (142, 72, 31), (149, 46, 53)),
    ),
    left=((BROAD, (200, 141, 16), (168, 122, 23), (164, 80, 24), (172, 32, 25), (189, -14, 27)),),
    right=(
        (MEDIUM, (150, 141, 17), (180, 126, 27), (182, 98, 31), (185, 68, 31), (193, 40, 35)),
        (BROAD, (170, 140, 12), (165, 120, 21), (163, 84, 21), (160, 44, 23), (154, 2, 30)),
    ),
    wisps=((THIN, (40, 140, 14), (74, 126, 26), (81, 98, 28), (86, 68, 29), (91, 40, 35)),),
)
# These lie on the crown, and only their points leave it.
TUFTS = Tier(
    Style(ridge=0.16, belly=0.1, widths=(0.2, 0.8, 1, 0.85, 0.45, 0)),
    left=(
        (20, (40, 142, 14), (64, 134, 24), (73, 120, 33), (79, 103, 38), (86, 82, 52)),
        (20, (170, 142, 14), (138, 135, 24), (131, 121, 32), (129, 104, 37), (131, 84, 50)),
    ),
    right=(
        (20, (70, 142, 14), (94, 135, 26), (102, 121, 34), (108, 104, 39), (115, 85, 53)),
        (20, (170, 142, 14), (166, 135, 24), (163, 121, 32), (161, 105, 37), (157, 86, 50)),
    ),
)
BACK_STRANDS = Tier(
    Style(ridge=0.28, belly=0.55, covered=0.42),
    both=((BROAD, (134, 104, 4), (134, 64, 14), (133, 26, 19), (130, -8, 15), (126, -42, 21)),),
    left=((MEDIUM, (174, 100, 2), (173, 60, 9), (172, 20, 11), (171, -16, 11), (170, -46, 13)),),
    right=((BROAD, (170, 100, 4), (168, 56, 14), (169, 12, 18), (177, -28, 17), (186, -66, 18)),),
    wisps=((THIN, (118, 60, 8), (121, 26, 16), (124, -4, 16), (127, -30, 19), (128, -52, 32)),),
)
NAPE = Tier(
    Style(ridge=0.28, covered=0.66),
    both=(
        (MEDIUM, (108, 50, 2), (112, 16, 7), (114, -16, 5), (114, -48, 2), (106, -80, 12)),
        (MEDIUM, (126, 40, 2), (127, 6, 9), (128, -26, 8), (128, -56, 7), (124, -84, 24)),
        (MEDIUM, (146, 30, 2), (146, -2, 7), (145, -32, 7), (144, -60, 7), (142, -86, 16)),
        (BROAD, (168, 30, 2), (168, -2, 6), (168, -32, 6), (168, -60, 6), (170, -88, 10)),
    ),
)
LAYERS = {
    "fringe": (FRINGE, UNDER_FRINGE),
    "side_locks": (SIDE_LOCKS,),
    "crown": (CROWN, TUFTS),
    "back_strands": (BACK_STRANDS, NAPE),
}
PARTING_LIFT = 15  # The scalp rises at the top, so that the parting is no trench.
UNDERSIDE = 0.55  # The brightness of the scalp, and of each lock's underside.
# Degrees round from the nose, and the height at which the hair starts there.
HAIRLINE = (
    *((0, 76), (30, 74), (58, 54), (78, 6), (88, 16)),
    *((104, 14), (116, -36), (148, -52), (180, -56)),
)

HAIRLINE_POINTS = 16  # In the fine mesh it is cut into points of this length.

# The tails hang free, so their places are plain (x, y, z).
TIE, TIE_END = (32, 126, -52), (37, 143, -79)
# Along the tie: (share of the way, radius, toon shift). The grooves between its turns are shaded.
TIE_RINGS = (
    ((0.2, 11.5, 0), (0.75, 11.5, 0)),
    (
        *((0.2, 0, SHADED), (0.2, 10.5, SHADED), (0.25, 12, 0), (0.42, 12, 0)),
        *((0.47, 10.5, SHADED), (0.52, 12, 0), (0.7, 12, 0), (0.75, 10.5, SHADED)),
        (0.75, 0, SHADED),
    ),
)
# These run from under the crown, from behind the ear and from the nape into the tie.
IN_TIE = (34, 134, -65)
GATHERED = (
    ((46, 84, 70), (48, 106, 26), (41, 115, -14), (33, 122, -44), IN_TIE),
    ((72, 70, 14), (68, 85, -10), (54, 103, -33), (36, 122, -50), IN_TIE),
    ((24, 60, -26), (27, 84, -38), (31, 104, -47), (32, 121, -55), IN_TIE),
)
# Each lock follows the spring chain: (half-width, its share of the chain's length, degrees that it
# faces aside, and how far it strays at its middle and at its point).
TAIL = (
    (24, 1.0, 10, (0, 0, 0), (0, 0, 0)),
    (MEDIUM, 0.76, 65, (15, 0, 0), (24, 4, 0)),
    (MEDIUM, 0.84, -60, (-16, 12, 0), (-24, 16, 0)),
    (12, 0.5, 80, (4, 21, 6), (12, 36, 8)),
)
TAIL_STYLE = Style(0.72, 0.68, widths=(0.43, 0.9, 1, 1, 0.95, 0.75, 0.42, 0))
GATHERED_STYLE = Style(0.62, 0.8, covered=0.44, widths=(0.6, 1, 0.9, 0.58, 0.32))


def parts(fine: bool = False) -> list[Part]:
    listed = []
    for (side, sign), paint in zip(SIDES, (paints.BLUE_HAIR, paints.RED_HAIR), strict=True):
        for name, tiers in LAYERS.items():
            tiered = [_locks_of(tier, sign, fine) for tier in tiers]
            listed.append(_part(name, side, paint, _painted(tiered, paint)))
        under = [scalp(paint, fine), *_painted([gathered(fine, sign)], paint)]
        tail = _painted([hair_tail(fine, sign)], paint)
        listed += [
            _part("scalp", side, paint, under),
            _part("hair_tail", side, paint, tail, HAIR_TAIL),
        ]
    return [*listed, head_part("hair_ties", paints.HAIR_CORD, both_sides(tie(fine)))]


def over_the_face(fine: bool) -> Floats:
    """The points of the locks that cast a shadow on the face."""
    stacks = []
    for _, sign in SIDES:
        tops = [_locks_of(tier, sign, fine).top for tier in (FRINGE, UNDER_FRINGE, SIDE_LOCKS)]
        *fringe, side_locks = ((top if sign > 0 else top.mirrored()).points for top in tops)
        # The side lock hangs below the jaw, so its shadow is shortened.
        stacks += [*fringe, side_locks[:1] * (1, 1, 0.72)]
    return np.concatenate(stacks)[:, (2, 7)[fine] :, [0, 2, -1]]


def scalp(paint: Paint, fine: bool) -> Surface:
    """The hair that shows between the locks. Below the top of his head, it is in their shadow."""
    around, low = (spline(len(HAIRLINE), 33) @ HAIRLINE if fine else np.array(HAIRLINE)).T
    down = 1 - np.cos(np.linspace(0, np.pi / 2, (5, 10)[fine]))[:, None]
    lift = (5, 2)[fine] + PARTING_LIFT * smoothsteps(0.4, 0.05, down)
    top = locks.WIDEST_LEVEL + locks.SCALP[2]
    heights = top + (low - top) * down
    if fine:
        heights[-1, ::2] -= HAIRLINE_POINTS
    points = locks.on_scalp(vectors(around, heights, lift))
    covered = smoothsteps(130, 100, heights)
    colours = colour_of(paint) * (1 + (UNDERSIDE - 1) * covered**2)[..., None]
    return Surface(points, locks.mass_normals(points), colours, SHADED * covered, 1 - covered)


def gathered(fine: bool, sign: int) -> Locks:
    paths = spline(5, (5, 13)[fine]) @ np.array(GATHERED)
    facing = normalized(vectors(paths[..., 0] / 160, 1, 0.6))
    return locks.blades(paths, np.array([BROAD, MEDIUM, 15]), facing, GATHERED_STYLE, fine, sign)


def hair_tail(fine: bool, sign: int) -> Locks:
    widths, lengths, turns, middles, points = map(np.array, zip(*TAIL, strict=True))
    chain = in_head(np.array(HAIR_CHAIN.places))
    chain[0] = np.average([TIE, TIE_END], axis=0, weights=(1, 2))  # They start inside the tie.
    down = np.linspace(0, 1, (8, 22)[fine])
    guide = spline(len(chain), 201) @ chain
    paths = guide[(200 * lengths[:, None] * down).round().astype(int)]
    paths += spline(3, len(down)) @ np.stack([0 * middles, middles, points], axis=1)
    turns = np.radians(turns)[:, None] + 0 * down
    facing = normalized(vectors(np.sin(turns), np.cos(turns), 0.3))
    return locks.blades(paths, widths, facing, TAIL_STYLE, fine, sign)


def tie(fine: bool) -> Surface:
    """Two turns of pale cord."""
    way, radius, shift = np.transpose(TIE_RINGS[fine])[..., None]
    along = np.subtract(TIE_END, TIE, dtype=float)
    aside = normalized(cross(along, vectors(0, 0, 1)))
    angles = np.linspace(0, 2 * np.pi, (6, 15)[fine])[:, None]
    outward = aside * np.cos(angles) + cross(aside, normalized(along)) * np.sin(angles)
    points = TIE + along * way[..., None] + outward * radius[..., None]
    endwise = normalized(along) * ((way - 0.5) * (radius < 1))[..., None] * 8
    return Surface(points, outward + endwise, shift=shift, ink=1)


@cache
def _locks_of(tier: Tier, sign: int, fine: bool) -> Locks:
    table = [*tier.both, *(tier.left if sign > 0 else tier.right), *(tier.wisps if fine else ())]
    return locks.over_scalp(table, tier.style, fine, sign)


def _painted(stacks: Sequence[Locks], paint: Paint) -> list[Surface]:
    surfaces = []
    for top, underside, shine in stacks:
        surfaces += [top, _darker(underside, paint)]
        if shine:
            surfaces.append(shine.painted(paint.drawn_as))
    return surfaces


def _darker(surface: Surface, paint: Paint) -> Surface:
    return replace(surface, colours=colour_of(paint) * UNDERSIDE)


def _part(
    name: str, side: str, paint: Paint, left: Sequence[Surface], joints: Sequence[str] = ("head",)
) -> Part:
    surfaces = left if side == "left" else [each.mirrored() for each in left]
    return head_part(f"{name}_{side}", paint, surfaces, tuple(sided(j, side) for j in joints))
