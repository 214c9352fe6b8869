"""His morphs. Each says in millimetres how his features slide over the face, at any detail."""

from functools import partial
from typing import NamedTuple

import numpy as np

from models.aoi_ren import face
from models.aoi_ren.face import LOWER_LID, MOUTH, SHUT_LINE, UPPER_LID, height_of
from models.aoi_ren.rig import EYE_LEVEL, HEAD_SIZE
from models.geometry.arrays import Floats, smoothsteps
from models.geometry.mesh import MorphRule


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
    "aa": Expression(gape=13, stretch=-0.08),
    "ih": Expression(gape=4.5, stretch=0.14, smile=0.6),
    "ou": Expression(gape=6, stretch=-0.5),
    "ee": Expression(gape=7.5, stretch=0.16, smile=1),
    "oh": Expression(gape=12, stretch=-0.36),
    "happy": Expression(0.12, 0.7, brows=(2.5, 1), smile=4.6, stretch=0.12),
    "angry": Expression(0.16, 0.4, brows=(-5, 2), smile=-2, stretch=0.05, gape=1.5),
    "sad": Expression(0.26, 0, brows=(5.5, -3.5), smile=-2.6, stretch=-0.1),
    "relaxed": Expression(0.4, 0.2, brows=(2.5, -0.5), smile=2.4),
    "surprised": Expression(-0.26, -0.3, brows=(7, 5), gape=6, stretch=-0.3),
}
MOUTH_WIDTH = MOUTH[-1][0]


def lips_apart(x: Floats) -> Floats:
    """The shape of the open mouth: 1 in its middle, and 0 from its corners outwards."""
    shape: Floats = np.maximum(1 - (x / MOUTH_WIDTH) ** 2, 0) ** 0.6
    return shape


def _move_skin(expression: Expression, points: Floats) -> Floats:
    x, z, is_front = _on_face(points)
    across = np.abs(x)
    upper, lower, shut = (height_of(line, across) for line in (UPPER_LID, LOWER_LID, SHUT_LINE))
    over = expression.upper_lids * (shut - upper) * smoothsteps(20, 5, z - upper)
    under = expression.lower_lids * (shut - lower) * smoothsteps(-22, -1, z - lower)
    # Beyond the eye's outer corner the two lids are one skin, and must move together.
    corner = smoothsteps(62, UPPER_LID[-1][0] - 1, across)
    under += (
        corner
        * (expression.upper_lids - expression.lower_lids)
        * (shut - lower)
        * smoothsteps(-22, -1, z - lower)
    )
    lids = np.where(z >= (upper + lower) / 2, over, under) * smoothsteps(96, 82, across)
    lids *= x * expression.side >= 0

    above = z - height_of(MOUTH, x)
    near = smoothsteps(50, MOUTH_WIDTH, across) * smoothsteps(20, 4, np.abs(above))
    parting = np.where(
        above > 0, 0.2 * smoothsteps(14, 2, above), -0.55 * smoothsteps(-34, -3, above)
    )
    jaw = (
        -0.25
        * smoothsteps(6, -6, above * np.where(across < MOUTH_WIDTH, 1, 0.5))
        * smoothsteps(90, 20, across)
    )
    corners = expression.smile * np.minimum(across / MOUTH_WIDTH, 1.1) ** 2 * near
    rise = lids + corners + expression.gape * (parting * lips_apart(x) + jaw)
    change = _slide(x, z, x * expression.stretch * near, rise - expression.gape * jaw)
    change[:, 1] += 0.005 * min(expression.stretch, 0) * near
    change[:, 2] += expression.gape * jaw / 1000
    return change * is_front[:, None]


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
