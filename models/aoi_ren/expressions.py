"""His morphs. Each says in millimetres how his features slide over the face, at any detail."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from models.aoi_ren.face import (
    BROW,
    INNER_CORNER,
    LOWER_LID,
    MOUTH,
    MOUTH_WIDTH,
    OUTER_CORNER,
    SHUT_LINE,
    UPPER_LID,
    depth,
    height_of,
)
from models.aoi_ren.head_surface import MILLIMETRE, in_head, vectors
from models.figure.part import MorphRule
from models.geometry.arrays import Floats, smoothsteps


class Expression(NamedTuple):
    upper_lids: tuple[float, float] = (0, 0)  # The share of the way to shut: inner and outer end.
    lower_lids: float = 0
    arch: float = 0  # How far the middle of the line that they shut on is raised.
    irises: float = 0  # The share by which they shrink.
    brows: tuple[float, float, float] = (0, 0, 0)  # How far the inner end, middle and tail rise.
    smile: float = 0  # How far the mouth's corners rise.
    gape: float = 0
    stretch: float = 0  # The share by which the mouth widens. Narrowing it also purses the lips.
    teeth: float = 0  # How much more of them shows.
    side: int = 0  # 1 for his left only, and -1 for his right.


SHUT = Expression(upper_lids=(1, 1), lower_lids=1)
# By VRM's names.
EXPRESSIONS = {
    "blink": SHUT,
    "blinkLeft": SHUT._replace(side=1),
    "blinkRight": SHUT._replace(side=-1),
    "aa": Expression(gape=18, stretch=-0.05),
    "ih": Expression(gape=5.5, stretch=0.16, smile=0.6, teeth=1.5),
    "ou": Expression(gape=8, stretch=-0.55, teeth=-3),
    "ee": Expression(gape=9, stretch=0.2, smile=1, teeth=1),
    "oh": Expression(gape=16, stretch=-0.36, teeth=-2),
    "happy": SHUT._replace(arch=11, brows=(6, 5, 0), smile=5.5, gape=11, stretch=0.3),
    "angry": Expression(
        (0.55, 0), 0.25, irises=0.2, brows=(-9, -4, 5), smile=-4, gape=7, stretch=0.2, teeth=7
    ),
    "sad": Expression((0.05, 0.55), 0.15, brows=(15, 1, -10), smile=-4.5, stretch=-0.15),
    "relaxed": SHUT._replace(brows=(8, 4, -4), smile=3.8, stretch=0.05),
    "surprised": Expression(
        (-0.36, -0.2), -0.7, irises=0.27, brows=(13, 16, 3), gape=14, stretch=-0.4, teeth=-4
    ),
}
IRIS_CENTRE = (48.5, 0.0)
UPPER_LIP, LOWER_LIP, JAW = 0.14, 0.36, 0.5  # Their shares of a gape.
THROUGH_FRINGE = 15  # How far the brows come forward when they move, so that they show.
POUT = 5.0  # How far the lips would come forward if the mouth narrowed to nothing.

# Each of these takes the X, Y and Z of some points, and gives how far they move.
Movement = Callable[[Expression, Floats, Floats, Floats], Floats]


def lips_apart(x: Floats) -> Floats:
    """The shape of the open mouth: 1 in its middle, and 0 from its corners outwards."""
    shape: Floats = np.maximum(1 - (x / MOUTH_WIDTH) ** 2, 0) ** 0.55
    return shape


def _mouth(expression: Expression, x: Floats, y: Floats, z: Floats) -> Floats:
    across, above = np.abs(x), z - height_of(MOUTH, x)
    near = smoothsteps(52, MOUTH_WIDTH, across) * smoothsteps(22, 4, np.abs(above))
    near *= y < -60
    corners = expression.smile * (np.minimum(across / MOUTH_WIDTH, 1.1) ** 2 - 0.2) * near
    # The jaw parts from the upper lip sharply at the mouth, and gradually across the cheeks.
    apart = lips_apart(x)
    in_cheek = smoothsteps(14, -14, above)
    jaw = (in_cheek + ((above < 0) - in_cheek) * apart) * smoothsteps(10, -70, y)
    upper, lower = UPPER_LIP * smoothsteps(16, 2, above), LOWER_LIP * smoothsteps(-30, -3, above)
    lips = np.where(above > 0, upper, -lower) * apart * (y < -60)
    aside = x * expression.stretch * near
    back = depth(x + aside, z) - depth(x, z) + POUT * min(expression.stretch, 0) * near
    drop = expression.gape * JAW * jaw
    return vectors(aside, back + 0.3 * drop, corners + expression.gape * lips - drop)


def _teeth(expression: Expression, x: Floats, y: Floats, z: Floats) -> Floats:
    lowered = (expression.teeth - 0.6 * expression.smile * (x / MOUTH_WIDTH) ** 2) * (
        z < MOUTH[0][1]
    )
    return vectors(0, 0.12 * expression.gape, -lowered)


def _tongue(expression: Expression, x: Floats, y: Floats, z: Floats) -> Floats:
    return vectors(0 * x, 0.08 * expression.gape, -0.68 * expression.gape)


def _lids(expression: Expression, x: Floats, y: Floats, z: Floats) -> Floats:
    across = np.abs(x)
    upper, lower, shut = (height_of(line, across) for line in (UPPER_LID, LOWER_LID, SHUT_LINE))
    along = np.clip((across - INNER_CORNER) / (OUTER_CORNER - INNER_CORNER), 0, 1)
    shut = shut + expression.arch * 4 * along * (1 - along)
    upper_share = np.interp(along, (0.15, 0.85), expression.upper_lids)
    # At the eye's outer corner the two lids become one skin, and must move together.
    corner = smoothsteps(0.7, 0.98, along)
    lower_share = expression.lower_lids + corner * (upper_share - expression.lower_lids)
    over = upper_share * (shut - upper) * np.interp(z - upper, (0, 8, 22), (1, 0.86, 0))
    under = lower_share * (shut - lower) * smoothsteps(-26, -1, z - lower)
    rise = np.where(z >= (upper + lower) / 2, over, under) * smoothsteps(92, 83, across)
    return _slide(x, z, 0, rise * (x * expression.side >= 0))


def _lashes(expression: Expression, x: Floats, y: Floats, z: Floats) -> Floats:
    """They thin as the eye shuts, or both rows together would make a blot."""
    across, shut = np.abs(x), max(expression.lower_lids, 0) * (x * expression.side >= 0)
    above, below = z - height_of(UPPER_LID, across), height_of(LOWER_LID, across) - z
    return _slide(x, z, 0, shut * (0.95 * np.maximum(below, 0) - 0.5 * above.clip(0, 7)))


def _brows(expression: Expression, x: Floats, y: Floats, z: Floats) -> Floats:
    places = BROW[0][0], BROW[2][0], BROW[-1][0]
    curve = np.polyfit(places, expression.brows, 2)
    rise = np.polyval(curve, np.abs(x))
    forward = THROUGH_FRINGE * smoothsteps(85, 30, np.abs(x))
    return _slide(x, z, 0, rise) - vectors(0, forward, 0)


def _irises(expression: Expression, x: Floats, y: Floats, z: Floats) -> Floats:
    aside, up = np.sign(x) * IRIS_CENTRE[0] - x, IRIS_CENTRE[1] - z
    return _slide(x, z, aside * expression.irises, up * expression.irises)


def _slide(x: Floats, z: Floats, aside: Floats | float, up: Floats) -> Floats:
    return vectors(aside, depth(x + aside, z + up) - depth(x, z), up)


def _morphs(*movements: Movement) -> dict[str, MorphRule]:
    """A rule for each expression that sets a field which one of the movements reads."""

    def change(expression: Expression, moves: list[Movement], points: Floats) -> Floats:
        x, y, z = in_head(points).T
        changes: Floats = np.sum([move(expression, x, y, z) for move in moves], axis=0)
        return changes * MILLIMETRE

    rules: dict[str, MorphRule] = {}
    for name, each in EXPRESSIONS.items():
        if moves := [move for move in movements if any(_READS[move](each))]:
            rules[name] = partial(change, each, moves)
    return rules


_READS: dict[Movement, Callable[[Expression], tuple[float, ...]]] = {
    _mouth: lambda each: (each.smile, each.gape),
    _teeth: lambda each: (each.teeth, each.gape),
    _tongue: lambda each: (each.gape,),
    _lashes: lambda each: (each.lower_lids,),
    _lids: lambda each: each.upper_lids,
    _brows: lambda each: each.brows,
    _irises: lambda each: (each.irises,),
}
SKIN_MORPHS = _morphs(_lids, _mouth)
LASH_MORPHS, BROW_MORPHS, IRIS_MORPHS = _morphs(_lids, _lashes), _morphs(_brows), _morphs(_irises)
MOUTH_MORPHS, TEETH_MORPHS, TONGUE_MORPHS = _morphs(_mouth), _morphs(_teeth), _morphs(_tongue)
