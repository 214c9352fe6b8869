"""Head and neck, in the head's millimetres. The eyes and the mouth are real openings.

Where a pair of values is given, the first is for the coarse mesh and the second for the fine.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from models.aoi_ren import face, hair
from models.aoi_ren import head_paints as paints
from models.aoi_ren.expressions import (
    MOUTH_MORPHS,
    SKIN_MORPHS,
    TEETH_MORPHS,
    TONGUE_MORPHS,
    lips_apart,
)
from models.aoi_ren.face import (
    CHIN,
    INNER_CORNER,
    LOWER_LID,
    MOUTH,
    MOUTH_WIDTH,
    NOSE,
    OUTER_CORNER,
    TOP,
    UPPER_LID,
    Line,
    height_of,
)
from models.aoi_ren.head_surface import (
    LIT,
    SHADED,
    Surface,
    both_sides,
    colour_of,
    head_part,
    spline,
    vectors,
)
from models.aoi_ren.rig import bending
from models.figure.part import Part
from models.geometry.arrays import Floats, normalized, smoothsteps

# The face's grid. Columns are distances from the middle at the eyes, and then shares of the way
# from the eye's outer corner to the ear. Rows are heights above the eyes, a lid or the mouth.
COLUMNS = (
    (0, 6, 22, 29, 45, 63, 75),
    (0, 2.5, 6, 10, 14, 17.5, 20.5, 22, 24, 27, 31, 36, 42, 48, 54, 60, 64, 68, 71, 73, 75),
)
TOWARDS_THE_EAR = ((0.7, 1), (0.2, 0.4, 0.6, 0.76, 0.88, 0.96, 1))
FOREHEAD = ((TOP, 95, 50, 24), (TOP, 115, 88, 66, 50, 38, 29))
OVER_THE_LID = ((), (14, 9, 4))
UNDER_THE_LID = ((), (-3,))
CHEEK = ((-26, -46), (-19, -23, -27, -31, -35, -39, -43, -48))
OVER_THE_MOUTH = ((4,), (9, 6, 3.6, 1.6))
UNDER_THE_MOUTH = ((-4,), (-1.6, -3.6, -6, -9, -12.5))
CHIN_ROWS = ((-77, -93, CHIN), (-78, -83, -88, -92, -94.5, -96.5, -98, CHIN))
# Where the face is narrower than this half-width, its columns draw together. That brings the column
# of the eye's inner corner to the corner of the mouth.
FULL_WIDTH = face.half_width(np.array(MOUTH[0][1])) * INNER_CORNER / MOUTH_WIDTH
SOCKET_DEPTH, MOUTH_DEPTH, LIPS_APART = 9.0, 14.0, 0.1
# Behind the face: (the height of a row, and the Y and the height at which it meets its twin).
BACK_OF_HEAD = ((CHIN, 10, -78), (-60, 45, -58), (-30, 84, -30), (30, 102, 30), (TOP, 0, TOP))

# From the top down: (height, half-width, half-depth, Y of its middle).
NECK = (
    (-30, 46, 50, 14),
    (-62, 39, 41, 10),
    (-92, 35.5, 37, 7),
    (-132, 39, 40, 13),
    (-186, 52, 54, 26),
)
CHIN_SHADOW = (-140, -98)  # The height of its edge on the throat, and on the nape.

# The ear's outline from where it leaves the temple, and its hole: (back, up).
EAR: Line = (
    *((2, -4), (7, 6), (17, 10), (26, 4), (28, -9), (23, -23), (15, -34), (7, -39), (1, -34)),
)
EAR_HOLE, EAR_FLARE = (5, -19), 0.36  # It stands out by that share of the way back.
EAR_FACING = normalized(vectors(1, -EAR_FLARE, 0))
# From behind the ear to its hole: (share of its outline, how far out).
EAR_RINGS = ((0.5, -15), (0.9, -4), (1.04, 3), (1, 8), (0.86, 9), (0.76, 5), (0, 4))
EAR_RIM = 4  # How far out its rim starts.
# Shapes inside it. Each is a line, and half-widths along it.
EAR_SHADOWS: Sequence[tuple[Line, Sequence[float]]] = (
    (((4, -9), (8, -1), (15, 1.5), (20, -2.5), (20.5, -12), (16, -23)), (0.5, 2, 2.4, 1.8, 1, 0)),
    (((5, -10), (7.5, -14), (8.5, -20), (5.5, -28)), (1, 4.5, 4.5, 0.5)),
)
EAR_FOLDS: Sequence[tuple[Line, Sequence[float]]] = (
    (((9, -6), (13, -11), (13.5, -20), (7, -29)), (0, 0.9, 0.8, 0)),
    (((4, -7), (8, 1.5), (16, 4), (22, -2), (22, -13), (17, -24)), (0, 0.8, 0.9, 0.9, 0.7, 0)),
)

# The normal of the nose's side: degrees aside, and how far it dips. It has its small shadow in a
# light from the front, yet is never lit while the cheek beside it is shaded.
NOSE_TURN, NOSE_DIP = 58, 1.2
NOSE_TIP: Line = ((-2.8, -37.4), (0, -38.4), (2.8, -37.4))
UNDER_THE_LIP: Line = ((-5.5, -68.2), (0, -69), (5.5, -68.2))
LIP_LINE = (0.7, 1.2, 1.4, 1.4, 1.4, 1.2, 0.7)  # Its thickness, from corner to corner.
HAIRLINE_SHADOW = (84, 48)  # Between these heights the whole forehead is in shade.
FRINGE_DROP = (-2, 0, -13)  # From each lock to its shadow.


def parts(fine: bool = False) -> list[Part]:
    skin = half_face(fine)
    tongue = face.disc((0, -64), (12, 5.5), -9, (4, 16)[fine])
    neck_rule = bending("chest", "neck", "head", blends=(0.025, 0.02))
    return [
        head_part("mouth", paints.LIP_LINE, mouth(fine), morphs=MOUTH_MORPHS),
        head_part("throat", paints.THROAT, both_sides(throat(*skin)), morphs=MOUTH_MORPHS),
        head_part("teeth", paints.EYE_WHITE, [teeth()], morphs=TEETH_MORPHS),
        head_part("tongue", paints.TONGUE, [tongue], morphs=TONGUE_MORPHS),
        head_part("nose_tip", paints.SKIN_LINE, [nose_tip(fine)]),
        head_part("nose", paints.SKIN, both_sides(half_nose(fine))),
        head_part("fringe_shadow", paints.UNINKED_SKIN, fringe_shadow(fine)),
        head_part("head", paints.SKIN, both_sides(*skin), morphs=SKIN_MORPHS),
        head_part("jaw", paints.SKIN, both_sides(behind(*skin, fine)), morphs=MOUTH_MORPHS),
        head_part("ears", paints.SKIN, both_sides(ear(fine))),
        *([head_part("ear_folds", paints.UNINKED_SKIN, both_sides(*ear_folds()))] if fine else ()),
        head_part("neck", paints.SKIN, [neck(fine)], joints=(), weights=neck_rule),
    ]


def half_face(fine: bool) -> tuple[Surface, Surface]:
    """His left, above the mouth and below it. Rows follow the lids, and dive in between them."""
    outer = np.array(TOWARDS_THE_EAR[fine])
    columns = np.array([*COLUMNS[fine], *[OUTER_CORNER] * len(outer)], float)
    at_mouth = columns * MOUTH_WIDTH / INNER_CORNER  # One column holds eye's and mouth's corners.
    upper, lower = height_of(UPPER_LID, columns), height_of(LOWER_LID, columns)
    line, gap = height_of(MOUTH, at_mouth), LIPS_APART * lips_apart(at_mouth)

    def skin(*rows: Floats | float) -> Surface:
        z = np.array(np.broadcast_arrays(*rows))
        width = face.half_width(z)
        x = columns * np.minimum(width / FULL_WIDTH, 1)
        x[:, -len(outer) :] += (width - x)[:, -len(outer) :] * outer
        points = face.on_face(x, z)
        near_eye = (np.abs(z) < 14) & (columns >= INNER_CORNER) & (x < OUTER_CORNER + 1)
        mid_face = (z > NOSE[-1][0]) & (columns < 62)
        ink = 1.0 - (near_eye | mid_face) - 0.5 * ((np.abs(z - line) < 2) & (gap > 0))
        return Surface(points, face.level_normals(face.turn_of_normals(points)), ink=ink)

    brow = [*FOREHEAD[fine], *(upper + rise for rise in OVER_THE_LID[fine]), upper]
    cheek = [lower, *(lower + rise for rise in UNDER_THE_LID[fine]), *CHEEK[fine]]
    lip = [*(line + rise for rise in OVER_THE_MOUTH[fine]), line + gap]
    above = skin(*brow, upper, lower, *cheek, *lip)
    above.points[len(brow) : len(brow) + 2, upper > lower + 0.1, 1] += SOCKET_DEPTH
    return above, skin(
        line - gap, *(line + rise for rise in UNDER_THE_MOUTH[fine]), *CHIN_ROWS[fine]
    )


def throat(above: Surface, below: Surface) -> Surface:
    """A pocket that hangs from the lips, and opens with them."""
    lips = np.stack([above.points[-1], below.points[0]])
    lips = lips[:, lips[0, :, 0] < MOUTH_WIDTH + 1]
    back = lips + vectors(0, MOUTH_DEPTH * lips_apart(lips[..., 0]) ** 0.5, 0)
    normals = vectors(0, -1, np.array([[-1], [-1], [1], [1]]))
    return Surface(np.stack([lips[0], *back, lips[1]]), normals, shift=LIT)


def behind(above: Surface, below: Surface, fine: bool) -> Surface:
    """The back of the head and the underside of the jaw, which are always in shade."""
    edge = np.vstack([above.points[:, -1], below.points[:, -1]])
    edge = np.vstack([edge[np.diff(edge[:, 2], prepend=np.inf) < -0.5], below.points[-1, 0]])
    x, y, z = edge.T[..., None]
    levels, *meeting = np.transpose(BACK_OF_HEAD)
    back, height = (np.interp(z, levels, each) for each in meeting)
    angles = np.radians(((0, 40, 90), (0, 12, 35, 62, 90))[fine])
    way = np.sin(angles)
    points = vectors(x * np.cos(angles), y + (back - y) * way, z + (height - z) * way)
    down = smoothsteps(-40, -100, z)
    normals = vectors(np.cos(angles) * np.minimum(x / 30, 1), way * (1 - down), -1.4 * down)
    return Surface(points, normals, shift=SHADED, ink=1)


def half_nose(fine: bool) -> Surface:
    """Its side turns well away, so that it has a small shadow, and a line when he turns."""
    z, wide, _ = (spline(len(NOSE), 22) @ NOSE if fine else np.array(NOSE)[[0, 2, 4, 7]]).T
    shares = np.array(((0, 0.3, 1), (0, 0.16, 0.55, 1))[fine])
    x, z = wide[:, None] * shares, z[:, None]
    points = face.on_face(x, z, face.nose_relief(x, z) + np.where(shares < 1, 0.15, -0.2))
    turn = face.turn_of_normals(points)
    is_side = smoothsteps(-2, -22, z) * (shares > 0)
    normals = face.level_normals(turn + (NOSE_TURN - turn) * is_side)
    normals[..., 2] = -NOSE_DIP * is_side
    normals[:, 0, 2] = -smoothsteps(-34, -38, z[:, 0]) * 0.6
    ink = smoothsteps(-8, -30, z) * smoothsteps(-43, -37, z) * (shares < 1) * (0.4, 1)[fine]
    return Surface(points, normals, ink=ink)


def nose_tip(fine: bool) -> Surface:
    mark = face.stroke(NOSE_TIP, (0, (1.3, 0.85)[fine], 0), 0.6, (3, 7)[fine])
    x, _, z = np.moveaxis(mark.points, -1, 0)
    return replace(mark, points=mark.points - vectors(0, face.nose_relief(x, z), 0))


def mouth(fine: bool) -> list[Surface]:
    """A line on each lip, and the small shadow under the lower one."""
    columns = np.array(COLUMNS[fine], float)
    half = columns[columns <= INNER_CORNER] * MOUTH_WIDTH / INNER_CORNER
    x = np.concatenate([-half[:0:-1], half])
    line, lift = height_of(MOUTH, x), (1.5, 0.8)[fine]
    thickness = np.interp(x, np.linspace(x[0], x[-1], len(LIP_LINE)), LIP_LINE) * (1.7, 1)[fine]
    upper = face.drawn(x, np.stack([line + thickness, line + 0.04]), lift)
    if not fine:
        return [upper]
    lower = face.drawn(x, np.stack([line - 0.04, line - 0.5]), lift)
    shadow = face.stroke(UNDER_THE_LIP, (0, 1.2, 0), lift, 7).painted(paints.LIP_SHADOW)
    return [upper, lower, shadow]


def teeth() -> Surface:
    x = np.linspace(-22, 22, 7)
    z = np.array([[-55], [-62.6]]) + 0 * x
    return Surface(vectors(x, face.depth(x, z[1]) + 3.2, z), vectors(0, -1, 0), shift=LIT)


def fringe_shadow(fine: bool) -> list[Surface]:
    """The shape of each lock over the face, dropped on to the skin. It stops above the eyes."""
    points = hair.over_the_face(fine)
    # Low down the locks lie close to the skin, and so do their shadows.
    points += np.interp(points[..., 2:], (-14, 24), (0.3, 1)) * FRINGE_DROP
    points[..., 2] = z = np.minimum(points[..., 2], HAIRLINE_SHADOW[0])
    x = face.under(points)
    over_eye = (np.abs(x) > INNER_CORNER - 2) & (np.abs(x) < OUTER_CORNER) & (z > -22)
    z = np.where(over_eye, np.maximum(z, height_of(UPPER_LID, np.abs(x)) + 2), z)
    levels = np.linspace(*HAIRLINE_SHADOW, (2, 5)[fine])[:, None]
    across = face.half_width(levels) * np.sin(np.linspace(-1.4, 1.4, (9, 25)[fine]))
    shadows = []
    for shape in face.on_face(x, z, face.nose_relief(x, z)), face.on_face(across, levels):
        normals = face.level_normals(face.turn_of_normals(shape))
        shadows.append(Surface(shape + normals * (1.6, 0.8)[fine], normals, shift=SHADED))
    return shadows


def neck(fine: bool) -> Surface:
    rings = spline(len(NECK), 13) @ NECK if fine else np.array(NECK)
    z, wide, deep, middle = rings.T[..., None]
    angles = np.linspace(-np.pi, np.pi, (9, 21)[fine])
    points = vectors(wide * np.sin(angles), middle - deep * np.cos(angles), z)
    edge = np.interp(np.abs(angles), (0, 0.6 * np.pi), CHIN_SHADOW)
    shift = np.clip((edge - z) / 10, SHADED, 0.4)
    return Surface(points, face.level_normals(np.degrees(angles)), shift=shift, ink=1)


def ear(fine: bool) -> Surface:
    """A shell with a rounded rim."""
    outline = spline(len(EAR), 25) @ EAR if fine else np.array(EAR)[[0, 2, 4, 6, 8]]
    rings = np.array(EAR_RINGS if fine else [EAR_RINGS[index] for index in (0, 3, -1)])
    shares, out = rings.T[..., None]
    places = EAR_HOLE + (outline - EAR_HOLE) * shares[..., None]
    free = smoothsteps(0, 7, outline[:, 0])  # Both ends of the rim sink into the cheek.
    points = _on_ear(places, out - 9 * (1 - free) * (shares > 0.8))
    outward = normalized(_on_ear(outline, 0) - _on_ear(np.array(EAR_HOLE), 0))
    normals = outward * (shares[..., None] > 0.89) + EAR_FACING * (out[..., None] - 3) / 6
    normals[-1] = EAR_FACING
    # Its back is always shaded, and its face is always lit, so that it stands clear of the cheek.
    skin, root = colour_of(paints.SKIN), colour_of(paints.BEHIND_THE_EAR)
    colours = root + (skin - root) * smoothsteps(-6, EAR_RIM, out[..., None])
    shift = np.where(out < EAR_RIM, SHADED, LIT)
    return Surface(points, normals, colours, shift, ink=free * (shares > 0.89))


def ear_folds() -> list[Surface]:
    def mark(line: Line, widths: Sequence[float], lift: float) -> Surface:
        places, half = spline(len(line), 14) @ line, spline(len(widths), 14) @ widths
        along = normalized(np.gradient(places, axis=0))
        aside = along[:, ::-1] * (-1, 1) * half[:, None]
        points = _on_ear(np.stack([places + aside, places - aside]), lift)
        return Surface(points, EAR_FACING, shift=LIT)

    shadows = [replace(mark(line, widths, 5.2), shift=SHADED) for line, widths in EAR_SHADOWS]
    folds = [mark(line, widths, 5.5).painted(paints.SKIN_LINE) for line, widths in EAR_FOLDS]
    return [*shadows, *folds]


def _on_ear(places: Floats, out: Floats | float) -> Floats:
    back, up = places[..., 0], places[..., 1]
    return vectors(91 + 0.16 * up + EAR_FLARE * back + out, back - 2, up)
