"""His crest: a blue comma and a red one that chase each other, as in a tomoe or a taegeuk."""

from collections.abc import Callable
from math import cos, pi, radians, sin

from models.aoi_ren import materials
from models.figure.part import Part, WeightRule
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import circle

# Shares of the crest's radius.
PALE_DISC, COMMA_REACH, COMMA_HEAD = 1.0, 0.88, 0.39
COMMA_LENGTH = 165  # Degrees round the centre.
COMMA_LIFT = 0.001

Surface = Callable[[float, float, float], Vec3]  # Takes (right, up) from -1 to 1, and a lift.


def parts(name: str, surface: Surface, weights: WeightRule, fine: bool) -> list[Part]:
    rim = circle(32 if fine else 12)
    disc = [[surface(-x * r, y * r, 0) for x, y in rim] for r in (0, PALE_DISC)]
    blue, red = (comma(surface, turn, fine) for turn in (1, -1))
    return [
        Part(f"{name}_left", materials.BLUE_TRIM, (), [blue], weights),
        Part(f"{name}_right", materials.RED_TRIM, (), [red], weights),
        Part(name, materials.PALE_TRIM, (), [Patch.of(disc, closed=True)], weights),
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
    return Patch.of(
        [[surface(x * turn, y * turn, COMMA_LIFT) for x, y in line] for line in (outer, inner)]
    )
