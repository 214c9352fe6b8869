"""Eyes and brows. His left iris is red, and his right is blue.

Whites and irises lie in layers behind the opening in the face, so the lids close over them.
Where a pair of values is given, the first is for the coarse mesh and the second for the fine.
"""

from dataclasses import replace

import numpy as np

from models.aoi_ren import head_paints as paints
from models.aoi_ren.expressions import (
    BROW_MORPHS,
    IRIS_CENTRE,
    IRIS_MORPHS,
    LASH_MORPHS,
)
from models.aoi_ren.face import (
    BROW,
    LOWER_LID,
    OUTER_CORNER,
    SHUT_LINE,
    UPPER_LID,
    Line,
    disc,
    drawn,
    height_of,
    stroke,
)
from models.aoi_ren.head_surface import (
    MILLIMETRE,
    Surface,
    both_sides,
    colour_of,
    head_part,
    vectors,
)
from models.aoi_ren.rig import LID_DEPTH
from models.figure.part import Paint, Part
from models.geometry.arrays import smoothsteps

IRIS_SIZE, PUPIL_SIZE = (11.4, 13.6), (3.7, 5.6)
# How far each layer stands off the skin. The eyeball is behind it.
WHITE, LID_SHADOW, IRIS, GLOW, PUPIL, CATCHLIGHT = -5.4, -4.9, -2.8, -2.5, -2.2, -1.8
COARSE_SINK = 2  # The coarse skin cuts corners, so the eyeball lies that much deeper.
LINES, LASHES, BROWS = 0.8, 1.4, 1.8
# Each is (across, up) from the middle of the iris, and a size.
CATCHLIGHTS = (((4.6, 2.6), (2.9, 2.3)), ((-5.2, -5.6), (1.1, 1.1)))
# The upper edge of the lashes, which end in a wing, and the wing's lower edge.
LASH_TOP: Line = ((21, -6), (26, 2.2), (37, 9.6), (53, 13.8), (68, 14), (83, 10))
WING: Line = ((OUTER_CORNER, 0), (79, 1.4), (83, 4.3))
LASH_SPIKES = ((64, 77, 2.6),)  # (from, to, how far above the lashes it ends)
# (A place along the lower lid, and how far aside and up the lashes reach from it.)
LOWER_LASHES = ((37, 0, 0), (50, 0, -1.1), (63, 0.5, -1.1), (69, 1.6, -1.1), (75, 4, 0))
LID_CREASE: Line = ((25, 6), (34, 12), (46, 15.6), (58, 17))
BROW_WIDTHS = (1.2, 2.6, 2.4, 1.7, 0)


def parts(fine: bool = False) -> list[Part]:
    brow = stroke(BROW, BROW_WIDTHS, BROWS, (5, 17)[fine])
    lids = both_sides(*upper_lashes(fine))
    return [
        head_part("upper_lids", paints.LASHES, lids, ("eyelids",), LASH_MORPHS),
        head_part("lower_lids", paints.LOWER_LASHES, both_sides(*lines(fine)), morphs=LASH_MORPHS),
        head_part("brow_left", paints.BLUE_BROW, [brow], morphs=BROW_MORPHS),
        head_part("brow_right", paints.RED_BROW, [brow.mirrored()], morphs=BROW_MORPHS),
        iris("left", paints.RED_IRIS, fine),
        iris("right", paints.BLUE_IRIS, fine),
        head_part("eye_whites", paints.EYE_WHITE, both_sides(*eye_white(fine)), ("eyes",)),
        head_part("shut_lids", paints.LASHES, both_sides(shut_lid()), ("shut_lids",)),
    ]


def upper_lashes(fine: bool) -> list[Surface]:
    """A heavy line on the lid. Its last row turns in under the lid, as its thickness."""
    x = np.arange(21.0, 84, 2) if fine else np.array([22, 29, 45, 63, 75, 83])
    lid = height_of(UPPER_LID, x) + height_of(WING, x) + 0.02
    top = np.maximum(height_of(LASH_TOP, x) + (0.8, 0)[fine], lid)
    if not fine:
        return [drawn(x, np.stack([top, lid]), LASHES)]
    line = drawn(x, np.stack([top, lid, lid]), np.array([[LASHES], [LASHES], [-0.4]]))
    spikes = []
    for start, end, rise in LASH_SPIKES:
        x = np.linspace(start, end, 4)
        top = height_of(LASH_TOP, x) + rise * np.linspace(0, 1, 4) ** 1.5 - 0.2
        spikes.append(drawn(x, np.stack([top, top - np.linspace(3.5, 0, 4)]), LASHES))
    return [line, *spikes]


def lines(fine: bool) -> list[Surface]:
    """The lower lashes, which thicken into the outer corner, and the crease over the lid."""
    x = np.linspace(37, 74.9, 24) if fine else np.array([45, 63, 74.9])
    lid = height_of(LOWER_LID, x) - 0.02
    places, *offsets = np.transpose(LOWER_LASHES)
    aside, up = (np.interp(x, places, each) for each in offsets)
    lashes = drawn(np.stack([x, x + aside]), np.stack([lid, lid + up]), LINES)
    if not fine:
        return [lashes]
    return [lashes, stroke(LID_CREASE, (0, 0.45, 0.4, 0), LINES, 13).painted(paints.SKIN_LINE)]


def eye_white(fine: bool) -> list[Surface]:
    """Larger than the opening, with the upper lid's shadow across it."""
    x = np.linspace(17, 78, (5, 14)[fine])
    white = drawn(x, np.array([[15], [2], [-17]]) + 0 * x, WHITE - COARSE_SINK * (not fine))
    if not fine:
        return [white]
    rows = np.stack([15 + 0 * x, height_of(UPPER_LID, x) - 4])
    return [white, drawn(x, rows, LID_SHADOW).painted(paints.LID_SHADOW)]


def iris(side: str, paint: Paint, fine: bool) -> Part:
    """Dark under the lid and at the rim, and bright at the foot, where light comes through."""
    x, z = centre = (IRIS_CENTRE[0] * (1 if side == "left" else -1), IRIS_CENTRE[1])
    darkest, dark, glow = paints.IRIS_TONES[paint]
    rings = ((0, 1), (0, 0.3, 0.6, 0.88, 0.9, 1))[fine]
    body = disc(centre, IRIS_SIZE, IRIS, (8, 28)[fine], rings)
    under_lid = smoothsteps(-6, (14, 5)[fine], body.points[..., 2:] - z)
    colours = colour_of(paint) + (colour_of(dark) - colour_of(paint)) * under_lid
    if fine:
        colours[-2:] = colour_of(darkest)
    layers = [
        replace(body, colours=colours),
        disc(centre, PUPIL_SIZE, PUPIL, (4, 16)[fine]).painted(darkest),
    ]
    if fine:
        foot = ((x - 7.6, z - 5.6), (x - 4, z - 8.2), (x, z - 9), (x + 4, z - 8.2))
        foot_line = (*foot, (x + 7.6, z - 5.6))
        layers.append(stroke(foot_line, (0, 1.6, 1.9, 1.6, 0), GLOW, 13).painted(glow))
    # These are not mirrored: both eyes see the same light.
    for (across, up), size in CATCHLIGHTS[: 1 + fine]:
        glint = disc((x + across, z + up), size, CATCHLIGHT, (4, 12)[fine])
        layers.append(glint.painted(paints.EYES))
    if not fine:
        layers = [replace(each, points=each.points + vectors(0, COARSE_SINK, 0)) for each in layers]
    return head_part(f"iris_{side}", paint, layers, (f"eye_{side}",), IRIS_MORPHS)


def shut_lid() -> Surface:
    """It lies inside the head. A program with no morphs can blink by bringing its joint out."""
    return stroke(SHUT_LINE, (0.5, 1.8, 2.2, 2, 0), 2 - LID_DEPTH / MILLIMETRE, 5)
