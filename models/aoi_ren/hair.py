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

BROAD, MEDIUM, THIN = 27, 18, 7.5  # Half-widths.


class Tier(NamedTuple):
    """Locks that lie at about one depth."""

    style: Style
    both: Sequence[Lock] = ()
    left: Sequence[Lock] = ()
    right: Sequence[Lock] = ()
    wisps: Sequence[Lock] = ()  # On both sides, in the fine mesh only.


FRINGE = Tier(
    Style(ridge=0.22, shines=True),
    both=((MEDIUM, (10, 130, 4), (42, 114, 20), (54, 78, 21), (57, 36, 15), (52, -8, 6)),),
    left=(
        (MEDIUM, (-8, 126, 6), (6, 109, 28), (11, 70, 25), (6, 26, 14), (-4, -14, 4)),
        (MEDIUM, (-6, 127, 4), (21, 113, 24), (32, 82, 23), (36, 52, 16), (33, 24, 7)),
    ),
    right=(
        (MEDIUM, (2, 126, 2), (0, 106, 17), (3, 80, 17), (10, 52, 13), (19, 27, 7)),
        (MEDIUM, (4, 127, 4), (18, 113, 26), (27, 83, 25), (36, 50, 18), (46, 18, 12)),
    ),
    wisps=((THIN, (0, 126, 10), (30, 114, 25), (43, 82, 23), (46, 48, 16), (42, 14, 7)),),
)
UNDER_FRINGE = Tier(
    Style(covered=0.62),
    both=((MEDIUM, (14, 126, 2), (34, 106, 13), (42, 80, 12), (46, 54, 9), (47, 26, 4)),),
    left=((MEDIUM, (4, 124, 2), (16, 106, 14), (21, 82, 13), (23, 56, 9), (21, 30, 5)),),
    right=(
        (MEDIUM, (2, 124, 2), (10, 106, 14), (18, 84, 12), (25, 60, 9), (31, 34, 5)),
        (THIN, (0, 110, 2), (0, 88, 9), (1, 62, 9), (4, 34, 7), (8, 8, 5)),
    ),
)
SIDE_LOCKS = Tier(
    Style(ridge=0.32, belly=0.2, covered=0.36),
    both=(
        (MEDIUM, (46, 120, 4), (64, 84, 13), (69, 32, 13), (69, -20, 11), (61, -72, 8)),
        (MEDIUM, (72, 110, 2), (80, 70, 8), (84, 32, 8), (83, -2, 4), (78, -36, 1)),
        (MEDIUM, (72, 116, 6), (79, 84, 18), (83, 52, 19), (88, 22, 21), (97, -4, 34)),
        (BROAD, (96, 116, 4), (99, 84, 14), (103, 50, 16), (109, 18, 17), (120, -14, 29)),
    ),
    wisps=((THIN, (56, 100, 14), (68, 62, 19), (73, 22, 18), (75, -14, 17), (74, -48, 20)),),
)
CROWN = Tier(
    Style(ridge=0.3, belly=0.3, widths=(0.15, 0.85, *LEAF[2:]), shines=True),
    both=(
        (BROAD, (-6, 132, 13), (46, 127, 25), (64, 100, 29), (72, 64, 28), (81, 28, 41)),
        (BROAD, (-20, 141, 18), (82, 133, 27), (93, 108, 30), (100, 78, 32), (109, 52, 51)),
        (BROAD, (190, 140, 17), (124, 130, 24), (118, 98, 23), (121, 56, 23), (130, 14, 35)),
        (BROAD, (184, 137, 14), (150, 126, 25), (141, 102, 29), (142, 72, 31), (149, 44, 50)),
    ),
    left=(
        (BROAD, (180, 136, 10), (166, 116, 19), (164, 76, 22), (172, 30, 25), (189, -14, 27)),
        (MEDIUM, (250, 141, 18), (150, 141, 31), (140, 136, 37), (138, 129, 44), (139, 123, 63)),
        (MEDIUM, (-20, 137, 16), (26, 138, 30), (68, 133, 36), (90, 122, 38), (106, 108, 52)),
    ),
    right=(
        (MEDIUM, (170, 138, 14), (178, 122, 26), (180, 96, 31), (184, 68, 31), (193, 40, 35)),
        (BROAD, (180, 137, 4), (168, 118, 18), (163, 84, 21), (160, 44, 23), (154, 2, 30)),
        (MEDIUM, (-14, 139, 16), (56, 140, 30), (102, 134, 36), (119, 123, 40), (130, 112, 57)),
    ),
    wisps=(
        (THIN, (20, 136, 14), (68, 126, 28), (79, 98, 29), (85, 68, 31), (91, 44, 42)),
        (THIN, (160, 134, 14), (134, 120, 25), (130, 90, 26), (132, 56, 28), (139, 26, 36)),
    ),
)
BACK_STRANDS = Tier(
    Style(ridge=0.28, covered=0.42),
    both=((BROAD, (134, 104, 4), (134, 64, 14), (133, 26, 19), (133, -8, 20), (136, -40, 28)),),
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
    "crown": (CROWN,),
    "back_strands": (BACK_STRANDS, NAPE),
}
PARTING_LIFT = 12  # The scalp rises at the top, so that the parting is no trench.
UNDERSIDE = 0.55  # The brightness of the scalp, and of each lock's underside.
# Degrees round from the nose, and the height at which the hair starts there.
HAIRLINE = (
    *((0, 72), (30, 70), (58, 50), (78, -2), (88, 8)),
    *((104, 6), (116, -36), (148, -52), (180, -56)),
)

# The tails hang free, so their places are plain (x, y, z).
TIE, TIE_END = (32, 126, -52), (37, 143, -79)
# Along the tie: (share of the way, radius, toon shift). The grooves between its turns are shaded.
TIE_RINGS = (
    ((0.1, 12.5, 0), (0.85, 12.5, 0)),
    (
        *((0.1, 0, SHADED), (0.1, 11, SHADED), (0.15, 13, 0), (0.3, 13, 0), (0.35, 11.5, SHADED)),
        *((0.4, 13, 0), (0.55, 13, 0), (0.6, 11.5, SHADED), (0.65, 13, 0), (0.8, 13, 0)),
        *((0.85, 11, SHADED), (0.85, 0, SHADED)),
    ),
)
# These run from under the crown into the tie.
GATHERED = (
    ((46, 84, 84), (52, 112, 24), (41, 117, -22), TIE, TIE_END),
    ((70, 74, 20), (65, 88, -12), (47, 108, -36), TIE, TIE_END),
)
# Each lock follows the spring chain: (half-width, its share of the chain's length, degrees that it
# faces aside, and how far it strays at its middle and at its point).
TAIL = (
    (24, 1.0, 10, (0, 0, 0), (0, 0, 0)),
    (MEDIUM, 0.76, 55, (9, 0, 0), (18, 4, 0)),
    (MEDIUM, 0.84, -45, (-11, 10, 0), (-20, 14, 0)),
    (12, 0.5, 15, (4, 17, 4), (12, 32, 6)),
)
TAIL_STYLE = Style(0.72, 0.68, widths=(0.4, 0.86, 1, 1, 0.95, 0.75, 0.42, 0))
GATHERED_STYLE = Style(0.45, 0.45, covered=0.3, widths=(0.6, 1, 0.8, 0.38, 0.28))


def parts(fine: bool = False) -> list[Part]:
    listed = []
    for (side, sign), paint in zip(SIDES, (paints.BLUE_HAIR, paints.RED_HAIR), strict=True):
        for name, tiers in LAYERS.items():
            tiered = [_locks_of(tier, sign, fine) for tier in tiers]
            listed.append(_part(name, side, paint, _painted(tiered, paint)))
        under = [_darker(scalp(fine), paint), *_painted([gathered(fine, sign)], paint)]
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


def scalp(fine: bool) -> Surface:
    """The shadowed hair that shows between the locks."""
    around, low = (spline(len(HAIRLINE), 22) @ HAIRLINE if fine else np.array(HAIRLINE)).T
    down = 1 - np.cos(np.linspace(0, np.pi / 2, (5, 10)[fine]))[:, None]
    lift = (5, 2)[fine] + PARTING_LIFT * smoothsteps(0.3, 0, down)
    top = locks.WIDEST_LEVEL + locks.SCALP[2]
    points = locks.on_scalp(vectors(around, top + (low - top) * down, lift))
    return Surface(points, locks.mass_normals(points), shift=SHADED)


def gathered(fine: bool, sign: int) -> Locks:
    paths = spline(5, (5, 13)[fine]) @ np.array(GATHERED)
    facing = normalized(vectors(paths[..., 0] / 160, 1, 0.6))
    return locks.blades(paths, np.array([BROAD, MEDIUM]), facing, GATHERED_STYLE, fine, sign)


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
    """Three turns of pale cord."""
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
