"""Eyes and brows, painted on the face in coats. His left iris is red, and his right is blue."""

from collections.abc import Sequence
from math import cos, sin, tau

from models.aoi_ren import materials as made
from models.aoi_ren.head import SKIN_SHADOW, Line, painted, stroke, traced
from models.aoi_ren.rig import EYE_LEVEL, HEAD_SIZE, LID_DEPTH, ON_HEAD, pair
from models.geometry.mesh import Part
from models.geometry.patch import WHITE, Patch, Vec3, both_sides
from models.geometry.shapes import BACK, at, smoothstep

# The left eye, from its inner corner outwards.
BROW: Line = ((11, 12.8), (22, 15.2), (42, 17.2), (64, 18.8), (85, 17.4))
LID_CREASE: Line = ((27, 5.4), (42, 10.2), (62, 12.8))
UPPER_LID: Line = ((20, -6), (30, 1), (46, 5.2), (62, 8), (75, 8))
LOWER_LID: Line = ((20, -6), (32, -10.4), (48, -12.2), (64, -7.5), (75, 8))
LASH_LINE: Line = ((17.5, -8.6), *UPPER_LID[1:4], (73, 8.8), (82, 7.5))
SHUT_LINE: Line = ((20, -5), (34, -9), (52, -9.5), (68, -5), (79, 1))
IRIS_CENTRE, IRIS_SIZE, PUPIL_SIZE = (45, 2.4), (13.4, 14.4), (3.8, 7)


def parts() -> list[Part]:
    eye, head = ("eyes",), ("head",)
    brow = stroke(BROW, (0.3, 3, 3.1, 2.3, 0), coat=2).shaded([0.3])
    crease = stroke(LID_CREASE, (0, 0.6, 0), coat=2)
    lashes = stroke(LASH_LINE, (0.5, 2.2, 3, 3.4, 3, 0), coat=4)
    lower_lashes = stroke(LOWER_LID[1:], (0, 0.5, 0.9, 1.4), coat=4)
    pupil = disc(IRIS_CENTRE, PUPIL_SIZE, coat=3)
    listed = [
        *pair("brow", made.BLUE_HAIR, head, [brow], right_material=made.RED_HAIR),
        Part("lid_shadows", made.SKIN, head, both_sides([lid_shadow()])),
        Part("lid_creases", made.LIPS, head, both_sides([crease])),
        Part("upper_lids", made.LASHES, ("eyelids",), both_sides([lashes])),
        Part("shut_lids", made.LASHES, ("shut_lids",), both_sides([shut_lid()])),
        Part("catchlights", made.CATCHLIGHT, eye, catchlights()),
        Part("pupils", made.LASHES, eye, both_sides([pupil, lower_lashes])),
        *pair("iris", made.RED_IRIS, eye, [iris()], right_material=made.BLUE_IRIS),
        Part("eye_whites", made.EYE_WHITE, eye, both_sides([eye_white()])),
    ]
    return [part.placed(ON_HEAD) for part in listed]


def lid_shadow() -> Patch:
    """The brow's shadow, which hoods the eye."""
    edges = zip(traced(BROW, 9), traced(UPPER_LID, 9), strict=True)
    columns = [
        [painted(brow + (lid - brow) * down, 1) for down in (0, 0.5, 1)] for brow, lid in edges
    ]
    rows = [list(row) for row in zip(*columns, strict=True)]
    return Patch.of(rows).tinted(lambda _: SKIN_SHADOW).shaded((0.9, 0.7, 0.75), (0.85, 1, 1))


def eye_white() -> Patch:
    lids = list(zip(traced(UPPER_LID, 9), traced(LOWER_LID, 9), strict=True))
    rows = [[painted(high + (low - high) * down, 1) for high, low in lids] for down in (0, 0.5, 1)]
    return Patch.of(rows).shaded((0.45, 1, 1))


def iris() -> Patch:
    """Dark under the lid and at the rim, and bright where the light comes through."""
    shape = disc(IRIS_CENTRE, IRIS_SIZE, coat=2, rings=(0, 0.78, 1)).shaded((1, 1, 0.2))
    return shape.tinted(lambda p: WHITE * (1 - 0.8 * smoothstep(-0.008, 0.004, p.z - EYE_LEVEL)))


def catchlights() -> list[Patch]:
    # Not mirrored: both eyes see the same moon.
    x, z = IRIS_CENTRE
    return [disc((side * x - 5, z - 3), (2.4, 2.4), coat=5) for side in (1, -1)]


def shut_lid() -> Patch:
    """It waits inside the head for a blink."""
    lashes = stroke(SHUT_LINE, (0.5, 1.8, 2.2, 2, 0), coat=4)
    return lashes.placed(at(BACK * LID_DEPTH / HEAD_SIZE))


def disc(
    centre: tuple[float, float],
    size: tuple[float, float],
    coat: int,
    rings: Sequence[float] = (0, 1),
) -> Patch:
    """An ellipse in the eye, cut off by the upper lid."""
    lid = traced(UPPER_LID, 25)

    def spot(ring: float, angle: float) -> Vec3:
        x, z = centre[0] + size[0] * cos(angle), centre[1] + size[1] * sin(angle)
        ceiling = min(lid, key=lambda point: abs(point.x - abs(x))).z
        middle = Vec3(centre[0], 0, centre[1])
        return painted(middle + (Vec3(x, 0, min(z, ceiling)) - middle) * ring, coat)

    return Patch.of([[spot(ring, tau * i / 12) for i in range(12)] for ring in rings], closed=True)
