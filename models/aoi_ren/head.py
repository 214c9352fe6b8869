"""Head and neck, modelled about the head's centre. The eyes and the mouth are real openings."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from models.aoi_ren import head_paints, materials
from models.aoi_ren.expressions import MOUTH_WIDTH, SKIN_MORPHS, lips_apart
from models.aoi_ren.face import (
    LOWER_LID,
    MOUTH,
    NOSE,
    SKULL,
    UPPER_LID,
    Line,
    front,
    height_of,
    nose_relief,
    on_face,
    relief,
    section,
    smooth_normals,
)
from models.aoi_ren.rig import EYE_LEVEL, ON_HEAD, bending
from models.figure.part import Paint, Part
from models.geometry.arrays import Floats, as_array, normalized, smoothsteps
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3, both_sides, ramp
from models.geometry.shapes import FRONT, LEFT, curve, mm, smoothstep

# The face's grid, coarse and then fine. Columns are millimetres from the middle, at the eyes, and
# then degrees round from the nose. Rows are millimetres above the eyes, a lid or the mouth.
COLUMNS = (
    (0, 12, 20, 29, 45, 62, 75, 87),
    (0, 5, 10, 15, 20, 23, 26, 29, 33, 38, 44, 50, 56, 61, 65, 68, 71, 73, 75, 80, 86, 92),
)
ANGLES = ((76, 92, 110), (71, 77, 84, 92, 100, 112, 140, 180))
FOREHEAD = ((80, 30), (142, 122, 88, 58, 42, 28))
OVER_THE_LID = ((5,), (14, 9, 5, 2))
UNDER_THE_LID = ((), (-2, -5))
CHEEK = ((-24, -42), (-21, -26, -32, -38, -44, -50))
OVER_THE_MOUTH = ((7,), (11, 8, 5.5, 3.5, 1.8))
UNDER_THE_MOUTH = ((-5,), (-1.8, -3.5, -5.5, -8, -11))
CHIN_ROWS = ((-82, -96, -106), (-80, -84, -88, -92, -96, -100, -103, -105, -106))
# The skull is cut off along the jaw: degrees round from the chin, and the height there.
JAW = {
    **{0: -0.13, 9: -0.13, 18: -0.13, 28: -0.1284, 39: -0.1243, 51: -0.117, 64: -0.107},
    **{78: -0.094, 92: -0.08, 110: -0.056, 140: -0.052, 180: -0.052},
}
SOCKET_DEPTH, MOUTH_DEPTH, LIPS_APART = 6.0, 9.0, 0.25  # Millimetres.

NECK = Form(
    Ring(-0.03, 0.066, 0.074, y=0.008),
    Ring(-0.075, 0.042, 0.047, y=0.006),
    Ring(-0.115, 0.035, 0.035, y=0.004),
    Ring(-0.16, 0.039, 0.04, y=0.014),
    Ring(-0.21, 0.052, 0.054, y=0.026),
)
EAR = mm(
    *((100, -10, -28), (105, -5, -15), (112, 5, -11), (117, 15, -20), (115, 15, -36)),
    *((108, 8, -49), (101, 3, -60), (96, -5, -61), (95, -8, -51), (98, -11, -40)),
)
EAR_HOLE = Vec3(0.102, -0.004, -0.037)
# From behind the ear to its hole: (share of its outline, millimetres out, shade).
EAR_RINGS = (
    *((0.62, -16, 0.3), (0.92, -4, 0.6), (1.03, 0, 0.95), (0.95, 3, 1), (0.83, 2.6, 1)),
    *((0.77, -0.6, 0.36), (0.66, 0, 0.7), (0.54, 1.6, 1), (0.42, -0.6, 0.5), (0, -3, 0.14)),
)
CHIN_ROUNDING = (0.2, 0.8, 2, 4)  # Millimetres that the last rows turn under the jaw.
UNDER_THE_LIP: Line = ((-7, -72.6), (0, -73.6), (7, -72.6))
SKIN_SHADOW, BLUSH = Vec3(0.68, 0.5, 0.5), Vec3(0.97, 0.76, 0.75)
SOCKET, THROAT = Vec3(0.3, 0.16, 0.18), Vec3(0.1, 0.016, 0.022)
UNDER_HAIR = 0.008  # How far the crown is sunk, so that it never shows between the locks.
COAT = 0.5  # Millimetres that each coat of paint stands off the one under it.


def parts(fine: bool = False) -> list[Part]:
    skin = face(fine)
    lip_line = [(x, z + 0.75) for x, z in MOUTH]
    lips = stroke(lip_line, (0.35, 0.68, 0.45, 0.68, 0.35), coat=1, fine=fine)
    if not fine:  # Heavier, or it would be thinner than a pixel.
        lips = stroke(MOUTH, (0.4, 1.2, 0.9, 1.2, 0.4), coat=3)
    neck_rule = bending("chest", "neck", "head", blends=(0.025, 0.02))
    listed = [
        feature("mouth", head_paints.LIPS, [lips]),
        feature("lip_shadow", head_paints.SKIN, [lip_shadow(fine)]),
        replace(feature("teeth", materials.LINEN, [teeth()]), morphs={}),
        replace(feature("nose", head_paints.SKIN, both_sides([half_nose(fine)])), morphs={}),
        feature("head", head_paints.SKIN, both_sides([skin])),
        feature("jaw", head_paints.SKIN, both_sides([under_jaw(skin)])),
        Part(
            "ears",
            head_paints.SKIN,
            ("head",),
            both_sides(ear(fine)),
            occlusion=0.3,
            tolerance=0.0002,
        ),
        Part("neck", head_paints.SKIN, (), [neck(fine)], neck_rule, occlusion=0.4),
    ]
    return [part.placed(ON_HEAD) for part in listed]


def feature(name: str, material: Paint, patches: list[Patch], joint: str = "head") -> Part:
    """A part that lies on the face, is lit as the face is, and moves with its expressions."""
    return Part(
        name,
        material,
        (joint,),
        patches,
        None,
        SKIN_MORPHS,
        smooth_normals,
        occlusion=0,
        exact=True,
    )


def face(fine: bool = False) -> Patch:
    """Its left half. Rows follow the lids and lips, dive in between them, and end at the jaw."""
    across, angles = np.array(COLUMNS[fine], float), np.radians(ANGLES[fine])
    x = np.concatenate([across, np.full(len(angles), 100)])
    # Lower down the face narrows, and its columns with it.
    x_at_mouth = x * MOUTH_WIDTH / 29
    upper, lower = height_of(UPPER_LID, x), height_of(LOWER_LID, x)
    mouth, gap = height_of(MOUTH, x_at_mouth), LIPS_APART * lips_apart(x_at_mouth)
    eye = [upper, upper, lower, lower]
    above = [*FOREHEAD[fine], *(upper + rise for rise in OVER_THE_LID[fine])]
    between = [*(lower + rise for rise in UNDER_THE_LID[fine]), *CHEEK[fine]]
    between += [mouth + rise for rise in OVER_THE_MOUTH[fine]]
    lips = [mouth + gap, mouth + gap, mouth - gap, mouth - gap]
    below = [*(mouth + rise for rise in UNDER_THE_MOUTH[fine]), *CHIN_ROWS[fine]]
    z = EYE_LEVEL + np.array(np.broadcast_arrays(*above, *eye, *between, *lips, *below)) / 1000

    column_angles = np.concatenate([np.degrees(np.arcsin(across / 103)), ANGLES[fine]])
    jaw = np.maximum(height_of(tuple(JAW.items()), column_angles), JAW[0])
    z += (jaw - JAW[0]) * np.maximum((z + 0.045) / (JAW[0] + 0.045), 0)

    count = len(across)
    narrowing = np.minimum(section(z[:, :count])[0] / 0.0975, 1)
    at_mouth = smoothsteps(0.03, 0.004, np.abs(z[:, :count] + 0.089)) * smoothsteps(80, 30, across)
    narrowing += (MOUTH_WIDTH / 29 - narrowing) * at_mouth
    points = np.hstack(
        [front(across / 1000 * narrowing, z[:, :count]), _side(angles, z[:, count:])]
    )
    points *= 1 - UNDER_HAIR / 0.1 * smoothsteps(0.04, 0.07, z)[..., None]
    if fine:
        inward = normalized((np.array([0, 0.02, 0]) - points[-1]) * (1, 1, 0))
        points[-4:] += inward * np.array(CHIN_ROUNDING)[:, None, None] / 1000
    tints = _complexion(points)

    socket, throat = len(above) + 1, len(above) + len(eye) + len(between) + 1
    for first, is_open, depth, tint in (
        (socket, upper > lower + 0.1, SOCKET_DEPTH, SOCKET),
        (throat, gap > 0, MOUTH_DEPTH, THROAT),
    ):
        points[first : first + 2, is_open, 1] += depth / 1000
        tints[first : first + 2, is_open] = np.array(tint)
    return Patch.of_arrays(points, tints)


def under_jaw(skin: Patch) -> Patch:
    """From the jaw's edge into the neck, in shade."""
    edge = skin.points[-1]
    angles = np.degrees([np.arctan2(point.x, 0.01 - point.y) for point in edge]).tolist()
    throat = [NECK.point(a, p.z * 0.8 - 0.014, -0.006) for a, p in zip(angles, edge, strict=True)]
    rounded = [a + (b - a) * 0.22 - Vec3(0, 0, 0.002) for a, b in zip(edge, throat, strict=True)]
    shades = [[SKIN_SHADOW * shade] * len(edge) for shade in (0.8, 0.42)]
    return Patch([edge, rounded, throat], [skin.tints[-1], *shades], closed=False)


def half_nose(fine: bool = False) -> Patch:
    """It rises out of the face, and its edges lie just under it."""
    z, wide, _ = as_array(curve(NOSE[::-1], 22 if fine else 8)).T[..., None]
    shares = np.linspace(0, 1, 7 if fine else 3)
    points = front(wide * shares, z + 0 * shares)
    x, _, z = np.moveaxis(points, -1, 0)
    points[..., 1] += 0.0004 - nose_relief(x, z)
    underside = smoothsteps(-0.062, -0.0665, z) * smoothsteps(-0.073, -0.068, z)
    shadow = _towards(SKIN_SHADOW, 0.8 * underside * smoothsteps(0.011, 0.004, x))
    return Patch.of_arrays(points, _complexion(points) * shadow)


def lip_shadow(fine: bool = False) -> Patch:
    shadow = stroke(UNDER_THE_LIP, (0, 1, 0), coat=1 if fine else 2, fine=fine)
    return shadow.tinted(lambda _: Vec3(0.8, 0.62, 0.61))


def teeth() -> Patch:
    """The upper row, which shows when he speaks."""
    x = np.linspace(-13, 13, 5)
    points = on_face(x, height_of(MOUTH, x) + np.array([[0.2], [0.1]]), -4)
    points[0, :, 2] += 0.001
    points[1, :, 2] -= 0.0022
    return Patch.of_arrays(points, np.ones_like(points))


def neck(fine: bool = False) -> Patch:
    """A muscle runs from behind each ear to the throat."""

    def muscle(angle: float, z: float) -> float:
        off_line = min(angle, 360 - angle) - (100 + 560 * (z + 0.06))
        return 0.004 * smoothstep(34, 0, abs(off_line))

    return (
        NECK.skin(16 if fine else 8, lift=muscle)
        .tinted(lambda _: SKIN_SHADOW)
        .shaded((0.4, 0.45, 0.55, 0.9, 0.85))
    )


def ear(fine: bool = False) -> list[Patch]:
    """Rings inside its outline rise and fall to make the rim, the inner fold and the bowl."""
    outline = curve([*EAR, EAR[0]], 16)[:-1] if fine else EAR
    rings = EAR_RINGS if fine else [EAR_RINGS[index] for index in (0, 2, 3, 5, -1)]
    # The lobe is smooth: the folds die away towards it.
    folds = [smoothstep(-0.056, -0.042, point.z) for point in outline]
    rows, tints = [], []
    for share, out, shade in rings:
        shown = [fold if 0.5 < share < 0.8 else 1 for fold in folds]
        outs = [LEFT * (2.4 + (out - 2.4) * part) / 1000 for part in shown]
        rows.append(
            [EAR_HOLE + (p - EAR_HOLE) * share + o for p, o in zip(outline, outs, strict=True)]
        )
        tints.append([Vec3(shade**0.7, shade, shade) * part + Vec3(1 - part) for part in shown])
    shell = Patch(rows, tints, closed=True)
    return [shell.tinted(lambda _: Vec3(0.95, 0.78, 0.74))]


def stroke(line: Line, widths: Sequence[float], coat: float, fine: bool = False) -> Patch:
    """A brush line, left to right; `widths` is a ramp of half-widths."""
    x, _, z = as_array(traced(line, (6 if fine else 2) * (len(line) - 1) + 1)).T
    edges = z + np.array([[1], [-1]]) * ramp(widths, len(x))
    points = on_face(x, edges, coat * COAT)
    return Patch.of_arrays(points, np.ones_like(points))


def traced(line: Line, count: int) -> list[Vec3]:
    return curve([(x, 0, z) for x, z in line], count)


def _side(angles: Floats, z: Floats) -> Floats:
    width, depth, centre = section(z)
    across, ahead, power = np.sin(angles), np.cos(angles), SKULL.squareness
    reach = (np.abs(across) ** power + np.abs(ahead) ** power) ** (-1 / power)
    return np.stack([width * across * reach, centre - depth * ahead * reach, z], axis=-1)


def _complexion(points: Floats) -> Floats:
    x, y, z = np.moveaxis(points, -1, 0)
    under_fringe = smoothsteps(-0.022, 0.004, z + 0.003 * np.cos(x * 230))
    round_the_eye = 0.8 * np.exp(-(((np.abs(x) - 0.04) / 0.034) ** 4) - ((z + 0.016) / 0.012) ** 2)
    under_cheekbone = 0.85 * smoothsteps(-0.082, -0.04, y)
    shadow = 1 - (1 - under_fringe) * (1 - round_the_eye) * (1 - under_cheekbone)
    cheeks = 0.35 * np.exp(-(((np.abs(x) - 0.056) / 0.026) ** 2) - ((z + 0.052) / 0.014) ** 2)
    lips = np.exp(-((x / 0.015) ** 4) - ((z + 0.0905) / 0.0042) ** 2)
    return _towards(SKIN_SHADOW, shadow) * _towards(BLUSH, np.maximum(cheeks, lips))


def _towards(tint: Vec3, shares: Floats) -> Floats:
    tints: Floats = 1 + (np.array(tint) - 1) * shares[..., None]
    return tints


# Released names, for one point at a time.


def modelled(point: Vec3) -> Vec3:
    return point + FRONT * float(relief(np.array(point.x), np.array(point.z))) * (point.y < -0.06)


def complexion(point: Vec3) -> Vec3:
    return Vec3(*_complexion(np.array(point)))


def painted(point: Vec3, coat: int) -> Vec3:
    return Vec3(*on_face(np.array(point.x), np.array(point.z), coat * COAT))
