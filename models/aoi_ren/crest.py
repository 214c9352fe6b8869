"""The crest on his back: in a pale ring, a blue comma and a red one that chase each other."""

from collections.abc import Callable
from math import cos, pi, radians, sin

from models.aoi_ren import materials
from models.figure.part import Part, WeightRule
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import circle

RING, COMMA_REACH, COMMA_HEAD = (0.87, 1.0), 0.77, 0.31  # Shares of the crest's radius.
COMMA_LENGTH = 160  # Degrees round the centre.

Surface = Callable[[float, float], Vec3]  # Takes how far right and up, each from -1 to 1.


def parts(surface: Surface, weights: WeightRule, fine: bool) -> list[Part]:
    ring = [[surface(-x * r, y * r) for x, y in circle(40 if fine else 14)] for r in RING]
    blue, red = (comma(surface, turn, fine) for turn in (-1, 1))
    return [
        Part("crest_left", materials.CREST_BLUE, (), [blue], weights),
        Part("crest_right", materials.CREST_RED, (), [red], weights),
        Part("crest_ring", materials.PALE_TRIM, (), [Patch.of(ring, closed=True)], weights),
    ]


def comma(surface: Surface, turn: int, fine: bool) -> Patch:
    """A round head at the top, and a tail down the right. A `turn` of -1 is half a turn round."""
    inner, outer, centre = [], [], COMMA_REACH - COMMA_HEAD
    for angle in ramp((0, pi / 2), 6 if fine else 3)[:-1]:
        inner.append((-COMMA_HEAD * cos(angle), centre - COMMA_HEAD * sin(angle)))
        outer.append((-COMMA_HEAD * cos(angle), centre + COMMA_HEAD * sin(angle)))
    for share in ramp((0, 1), 19 if fine else 7):
        angle, width = radians(COMMA_LENGTH * share), 2 * COMMA_HEAD * cos(share * pi / 2) ** 1.5
        for line, radius in ((inner, COMMA_REACH - width), (outer, COMMA_REACH)):
            line.append((radius * sin(angle), radius * cos(angle)))
    return Patch.of([[surface(x * turn, y * turn) for x, y in line] for line in (outer, inner)])
