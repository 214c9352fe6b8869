"""Eyes and brows. His left iris is red, and his right is blue.

Whites and irises lie in coats behind the opening in the face, so the lids close over them.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from models.aoi_ren import head_paints
from models.aoi_ren.expressions import BROW_MORPHS
from models.aoi_ren.face import (
    BROW,
    LID_CREASE,
    LOWER_LID,
    SHUT_LINE,
    UPPER_LID,
    Line,
    height_of,
    on_face,
    smooth_normals,
)
from models.aoi_ren.head import COAT, SKIN_SHADOW, feature, stroke
from models.aoi_ren.rig import EYE_LEVEL, HEAD_SIZE, LID_DEPTH, ON_HEAD, pair
from models.figure.part import Part
from models.geometry.arrays import as_array, smoothsteps
from models.geometry.patch import Patch, both_sides
from models.geometry.shapes import BACK, at

IRIS_CENTRE, IRIS_SIZE, PUPIL_SIZE = (45, 0.2), (12.2, 13), (3.9, 5.8)
WHITE_COAT, IRIS_COAT, PUPIL_COAT, CATCHLIGHT_COAT = -6, -3.8, -3.1, -2.4
# From the pupil outwards: (share of the iris, brightness).
IRIS_RINGS = ((0, 0.2), (0.42, 0.35), (0.5, 0.85), (0.7, 1), (0.86, 0.7), (0.92, 0.12), (1, 0.05))
# The upper lashes: (across, how far above the lid they reach). They end in a wing.
LASHES: Line = ((17.5, 0), (21, 1.8), (30, 3.2), (46, 4), (62, 4.4), (73, 4.6), (84, 0))


def parts(fine: bool = False) -> list[Part]:
    brow = stroke(BROW, (0.5, 3.2, 3.1, 2.2, 0), coat=3, fine=fine).shaded((0.22, 0.34))
    crease = stroke(LID_CREASE, (0, 0.45, 0), coat=2, fine=fine)
    pupil = disc(IRIS_CENTRE, PUPIL_SIZE, PUPIL_COAT, fine=fine)
    brows = pair(
        "brow", head_paints.BLUE_HAIR, ["head"], [brow], right_material=head_paints.RED_HAIR
    )
    glints = catchlights(fine)
    eyeballs = [
        Part("catchlight_left", head_paints.CATCHLIGHT, ("eye_left",), glints[: len(glints) // 2]),
        Part(
            "catchlight_right", head_paints.CATCHLIGHT, ("eye_right",), glints[len(glints) // 2 :]
        ),
        *pair("pupil", head_paints.LASHES, ["eye"], [pupil]),
        *pair(
            "iris",
            head_paints.RED_IRIS,
            ["eye"],
            [iris(fine)],
            right_material=head_paints.BLUE_IRIS,
        ),
        Part("eye_whites", head_paints.EYE_WHITE, ("eyes",), both_sides([eye_white(fine)])),
        Part("shut_lids", head_paints.LASHES, ("shut_lids",), both_sides([shut_lid()])),
    ]
    still = [*eyeballs, *(replace(part, morphs=BROW_MORPHS) for part in brows)]
    listed = [
        feature(
            "upper_lids", head_paints.LASHES, both_sides([upper_lashes(fine)]), joint="eyelids"
        ),
        feature("lower_lids", head_paints.LIPS, both_sides([lower_lashes(fine).shaded([0.4])])),
        *([feature("lid_creases", head_paints.LIPS, both_sides([crease]))] if fine else ()),
        *(replace(part, normals=smooth_normals, occlusion=0, exact=True) for part in still),
    ]
    return [part.placed(ON_HEAD) for part in listed]


def upper_lashes(fine: bool) -> Patch:
    """A heavy line on the lid. Its last row turns in under the lid, as its thickness."""
    x = np.linspace(17.5, 84, 40) if fine else np.array([17.5, 20, 29, 45, 62, 75, 84])
    wing = smoothsteps(74, 84, x) * 2.6 - smoothsteps(20, 17, x) * 1.5
    lid = height_of(UPPER_LID, x) + wing
    points = on_face(x, np.stack([lid + height_of(LASHES, x), lid + 0.02]), 2.4 * COAT)
    inner = on_face(x, lid + 0.02, -COAT)
    inner[:, 2] -= 0.0003
    return Patch.of_arrays(np.vstack([points, inner[None]]), np.ones((3, len(x), 3)))


def lower_lashes(fine: bool) -> Patch:
    """A fine line that thickens towards the outer corner."""
    x = np.linspace(29, 74.9, 30) if fine else np.array([29, 45, 62, 74.9])
    lid = height_of(LOWER_LID, x) - 0.02
    points = on_face(x, np.stack([lid, lid - np.interp(x, (29, 56, 75), (0, 0.9, 3.6))]), COAT)
    return Patch.of_arrays(points, np.ones_like(points))


def eye_white(fine: bool = False) -> Patch:
    """Larger than the opening, and shaded by the upper lid."""
    x = np.linspace(18, 78, 13 if fine else 5)
    lid = height_of(UPPER_LID, x)
    rows = np.stack([lid + 6, lid - 2, lid - 6.5, (lid - 22) / 2, np.full_like(x, -16)])
    points = on_face(x, rows, WHITE_COAT * COAT)
    shades = np.array([(0.16, 0.16, 0.24), (0.3, 0.3, 0.42), *[(1, 1, 1)] * 3])[:, None]
    return Patch.of_arrays(points, shades + 0 * points)


def iris(fine: bool = False) -> Patch:
    """Dark under the lid and at the rim, and bright where the light comes through."""
    rings, brightness = zip(*(IRIS_RINGS if fine else ((0, 0.8), (0.8, 1), (1, 0.1))), strict=True)
    shape = disc(IRIS_CENTRE, IRIS_SIZE, IRIS_COAT, rings, fine)
    points = np.array([as_array(row) for row in shape.points])
    under_lid = 1 - 0.85 * smoothsteps(-0.008, 0.005, points[..., 2] - EYE_LEVEL)
    fibres = 1 - 0.2 * fine * (np.arange(points.shape[1]) % 2)
    shades = np.array(brightness)[:, None] * under_lid * fibres
    return Patch.of_arrays(points, shades[..., None] + 0 * points, closed=True)


def catchlights(fine: bool = False) -> list[Patch]:
    # Not mirrored: both eyes see the same moon.
    x, z = IRIS_CENTRE
    glints = ((-4.6, -1, 2.3), (5, -6.5, 1))[: 1 + fine]
    return [
        disc((side * x + across, z + up), (size, size), CATCHLIGHT_COAT, fine=fine)
        for side in (1, -1)
        for across, up, size in glints
    ]


def shut_lid() -> Patch:
    """It lies inside the head. Clips that blink by joints, and not by morphs, bring it out."""
    lashes = stroke(SHUT_LINE, (0.5, 1.8, 2.2, 2, 0), coat=4)
    return lashes.placed(at(BACK * LID_DEPTH / HEAD_SIZE))


def disc(
    centre: tuple[float, float],
    size: tuple[float, float],
    coat: float,
    rings: Sequence[float] = (0, 1),
    fine: bool = False,
) -> Patch:
    sides = (14 if size[0] < 3 else 32) if fine else (5 if size[0] < 5 else 10)
    angles, reach = np.linspace(0, 2 * np.pi, sides, endpoint=False), np.array(rings)[:, None]
    x, z = (
        centre[0] + size[0] * reach * np.cos(angles),
        centre[1] + size[1] * reach * np.sin(angles),
    )
    points = on_face(x, z, coat * COAT)
    return Patch.of_arrays(points, np.ones_like(points), closed=True)


def lid_shadow() -> Patch:  # Released name.
    return stroke(LID_CREASE, (2, 5, 3), coat=1).tinted(lambda _: SKIN_SHADOW)
