"""His morphs. Each says in millimetres how his features slide over the face, at any detail."""

from functools import partial
from typing import NamedTuple

import numpy as np

from models.aoi_ren import face
from models.aoi_ren.face import LOWER_LID, MOUTH, SHUT_LINE, UPPER_LID, height_of
from models.aoi_ren.rig import EYE_LEVEL, HEAD_SIZE
from models.figure.part import MorphRule
from models.geometry.arrays import Floats, smoothsteps


class Expression(NamedTuple):
    upper_lids: float = 0  # The share of the way to shut, as for the lower ones.
    lower_lids: float = 0
    brows: tuple[float, float] = (0, 0)  # How far their inner and outer ends rise.
    smile: float = 0  # How far the mouth's corners rise.
    gape: float = 0
    stretch: float = 0  # The share by which the mouth widens. Narrowing it also purses the lips.
    side: int = 0  # 1 for his left only, and -1 for his right.


# By VRM's names.
EXPRESSIONS = {
    "blink": Expression(upper_lids=1, lower_lids=1),
    "blinkLeft": Expression(upper_lids=1, lower_lids=1, side=1),
    "blinkRight": Expression(upper_lids=1, lower_lids=1, side=-1),
    "aa": Expression(gape=16, stretch=-0.08),
    "ih": Expression(gape=5.5, stretch=0.14, smile=0.6),
    "ou": Expression(gape=8, stretch=-0.5),
    "ee": Expression(gape=9, stretch=0.16, smile=1),
    "oh": Expression(gape=15, stretch=-0.36),
    "happy": Expression(0.12, 0.7, brows=(2.5, 1), smile=4.6, stretch=0.12),
    "angry": Expression(0.16, 0.4, brows=(-5, 2), smile=-2, stretch=0.05, gape=1.5),
    "sad": Expression(0.26, 0, brows=(8, -4), smile=-2.6, stretch=-0.1),
    "relaxed": Expression(0.4, 0.2, brows=(2.5, -0.5), smile=2.4),
    "surprised": Expression(-0.26, -0.3, brows=(7, 5), gape=8, stretch=-0.3),
}
MOUTH_WIDTH = MOUTH[-1][0]
UPPER_LIP, LOWER_LIP, JAW = 0.2, 0.62, 0.25  # Their shares of a gape.
POUT = 5.0  # How far the lips would come forward if the mouth narrowed to nothing.


def lips_apart(x: Floats) -> Floats:
    """The shape of the open mouth: 1 in its middle, and 0 from its corners outwards."""
    shape: Floats = np.maximum(1 - (x / MOUTH_WIDTH) ** 2, 0) ** 0.6
    return shape


def _move_skin(expression: Expression, points: Floats) -> Floats:
    x, z, is_front = _on_face(points)
    across, above_mouth = np.abs(x), z - height_of(MOUTH, x)
    near_mouth = smoothsteps(50, MOUTH_WIDTH, across) * smoothsteps(20, 4, np.abs(above_mouth))
    corners = expression.smile * np.minimum(across / MOUTH_WIDTH, 1.1) ** 2 * near_mouth
    upper_lip, lower_lip = smoothsteps(14, 2, above_mouth), smoothsteps(-34, -3, above_mouth)
    lips = np.where(above_mouth > 0, UPPER_LIP * upper_lip, -LOWER_LIP * lower_lip) * lips_apart(x)
    rise = _lids(expression, x, z) + corners + expression.gape * lips
    change = _slide(x, z, x * expression.stretch * near_mouth, rise)

    change[:, 1] += POUT / 1000 * min(expression.stretch, 0) * near_mouth
    jaw = smoothsteps(8, -8, above_mouth) * smoothsteps(90, 20, across)
    change[:, 2] -= expression.gape / 1000 * JAW * jaw
    return change * is_front[:, None]


def _lids(expression: Expression, x: Floats, z: Floats) -> Floats:
    """How far the skin round each eye rises."""
    across = np.abs(x)
    upper, lower, shut = (height_of(line, across) for line in (UPPER_LID, LOWER_LID, SHUT_LINE))
    # At the eye's outer corner the two lids become one skin, and must move together.
    corner = smoothsteps(62, UPPER_LID[-1][0] - 1, across)
    lower_share = expression.lower_lids + corner * (expression.upper_lids - expression.lower_lids)
    over = expression.upper_lids * (shut - upper) * smoothsteps(20, 5, z - upper)
    under = lower_share * (shut - lower) * smoothsteps(-22, -1, z - lower)
    rise: Floats = np.where(z >= (upper + lower) / 2, over, under) * smoothsteps(96, 82, across)
    return rise * (x * expression.side >= 0)


def _move_brows(expression: Expression, points: Floats) -> Floats:
    x, z, _ = _on_face(points)
    return _slide(x, z, 0 * x, np.interp(np.abs(x), (14, 76), expression.brows))


def _on_face(points: Floats) -> tuple[Floats, Floats, Floats]:
    x, y, z = face.in_head(points).T
    return x * 1000, (z - EYE_LEVEL) * 1000, smoothsteps(0, -0.03, y)


def _slide(x: Floats, z: Floats, aside: Floats, up: Floats) -> Floats:
    change: Floats = (face.on_face(x + aside, z + up) - face.on_face(x, z)) * HEAD_SIZE
    return change


SKIN_MORPHS: dict[str, MorphRule] = {
    name: partial(_move_skin, each) for name, each in EXPRESSIONS.items()
}
BROW_MORPHS: dict[str, MorphRule] = {
    name: partial(_move_brows, each) for name, each in EXPRESSIONS.items() if any(each.brows)
}
