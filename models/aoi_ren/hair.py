"""His hair, lock by lock: blue on his left, red on his right, parted down the middle."""

from collections.abc import Sequence
from dataclasses import replace
from math import cos, exp, radians, sin

from models.aoi_ren import head_paints, materials
from models.aoi_ren.rig import HAIR_TAIL, ON_HEAD, pair
from models.figure.part import Part
from models.geometry.patch import NOWHERE, WHITE, Patch, Vec3, both_sides, ramp
from models.geometry.shapes import UP, Point, at, between, curve, mm, sphere, sweep, torus, tube
from models.geometry.srgb import linear

SCALP = Vec3(0.108, 0.116, 0.128)  # Radii, about the head's centre.
SHINE_LEVEL, SHINE_DEPTH = 0.082, 0.013  # The band of moonlight round his head.
# Degrees round from the nose, and how far up from the ear the hair starts there.
HAIRLINE = {
    **{0: 16, 10: 22, 22: 24, 35: 23, 50: 17, 62: 4, 76: 0, 95: 4},
    **{108: -30, 122: -56, 140: -64, 160: -70, 180: -72},
}
# A lock's section, coarse and fine: (across, out, shade, how far the shine on it is displaced).
SECTIONS = (
    ((-1, 0, 0.55, 0), (0, 1, 1, 0), (0, 1, 0.66, 1), (1, 0, 0.3, 1), (0, -0.3, 0.2, 9)),
    (
        *((-1, 0, 0.3, 1.5), (-0.7, 0.52, 0.9, -0.5), (-0.34, 0.8, 0.7, 1.6), (0, 1, 1, 0)),
        *((0.08, 0.94, 0.52, -1.7), (0.62, 0.58, 0.6, 0.4), (1, 0, 0.13, 2)),
        *((1, 0, 0.12, 9), (-1, 0, 0.12, 9)),  # Its back.
    ),
)
# A lock's width, from root to point. From afar it is blunter, or its point would break into dots.
LEAF, BLUNT_LEAF = (0.6, 0.95, 1, 0.88, 0.6, 0.28, 0), (0.6, 0.95, 1, 0.95, 0.8, 0.52, 0)

# A lock is a half-width in millimetres, then the places that it passes through from its root:
# (degrees round from the nose, degrees up from the ear, millimetres off the scalp).
Lock = tuple[float, *tuple[Point, ...]]
FRINGE = (
    (25, (6, 66, 0), (20, 50, 27), (28, 29, 29), (31, 11, 17), (26, -3, 7)),
    (28, (12, 68, 0), (39, 53, 22), (50, 29, 25), (56, 5, 20), (53, -20, 8)),
)
UNDER_FRINGE = (
    (20, (6, 58, -2), (15, 42, 10), (17, 25, 10), (15, 7, 4)),
    (17, (12, 56, -2), (25, 40, 9), (28, 26, 9), (28, 13, 4)),
    (22, (20, 58, -2), (35, 40, 10), (41, 20, 10), (43, 0, 5)),
)
# These are on one side only, so that the two halves are no mirror image.
LEFT_FORELOCK: Sequence[Lock] = (
    (19, (2, 64, 0), (5, 45, 19), (7, 21, 20), (5, -1, 10), (1, -19, 3)),
    (20, (4, 64, 4), (24, 58, 36), (40, 42, 44), (52, 25, 46), (63, 12, 52)),
    (22, (40, 80, 4), (90, 80, 26), (112, 68, 42), (116, 56, 64)),
)
RIGHT_FORELOCK = (
    (18, (2, 64, 0), (5, 47, 17), (6, 28, 18), (7, 12, 11), (10, -3, 5)),
    (22, (4, 62, 4), (13, 48, 37), (23, 27, 38), (35, 6, 27), (47, -8, 20)),
)
SIDE_LOCKS = (
    (22, (30, 62, 0), (60, 36, 14), (68, 2, 11), (69, -28, 3), (62, -56, -4)),
    (25, (40, 70, 0), (70, 46, 21), (78, 16, 20), (81, -8, 20), (86, -26, 34)),
    (29, (70, 66, 0), (92, 42, 18), (96, 16, 19), (100, -4, 20), (108, -24, 30)),
)
CROWN: Sequence[Lock] = (
    (32, (4, 72, 0), (38, 67, 23), (58, 50, 33), (69, 31, 37), (78, 13, 52)),
    (34, (4, 84, 0), (68, 73, 21), (88, 55, 29), (99, 36, 37), (108, 19, 60)),
    (33, (176, 86, 0), (122, 72, 18), (119, 51, 25), (123, 29, 31), (128, 9, 56)),
    (30, (178, 80, 0), (152, 66, 18), (144, 45, 24), (143, 23, 34), (143, 3, 54)),
    (26, (178, 84, 0), (170, 70, 20), (166, 52, 27), (165, 33, 36), (163, 15, 56)),
    (26, (2, 66, 0), (22, 77, 18), (80, 76, 26), (120, 60, 35), (134, 42, 60)),
)
BACK_STRANDS = (
    (22, (104, 50, 0), (111, 26, 17), (116, 2, 19), (122, -18, 24), (129, -31, 46)),
    (26, (110, 30, 0), (113, 0, 9), (117, -24, 6), (119, -42, 8), (116, -56, 30)),
    (28, (136, 20, 0), (133, -4, 9), (133, -28, 7), (133, -48, 12), (131, -64, 40)),
    (30, (164, 20, 0), (162, -10, 8), (162, -36, 6), (161, -58, 10), (158, -76, 36)),
)

# Fine strands that break up the hairline, at the temple, round the ear and at the nape.
WISPS: Sequence[Lock] = (
    (6, (10, 58, 14), (19, 38, 26), (21, 16, 20), (19, -4, 9)),
    (6, (30, 52, 18), (42, 32, 25), (45, 10, 17), (42, -6, 8)),
    (14, (46, 40, 2), (54, 20, 7), (59, 0, 5), (60, -20, 1)),
    (8, (52, 44, 20), (64, 16, 21), (66, -14, 12), (62, -38, 4)),
    (12, (74, 24, 4), (76, 2, 7), (77, -18, 1), (75, -38, -8)),
    (13, (82, 34, 8), (85, 16, 13), (86, 0, 11), (84, -13, 7)),
    (13, (92, 34, 8), (94, 18, 15), (97, 4, 16), (102, -8, 15)),
    (15, (104, 6, 0), (106, -14, -1), (108, -34, -7), (106, -56, -14)),
)

TIE, TIE_END = mm((29, 134, -76), (30, 146, -96))
TIE_ENDS = (
    mm((43, 144, -84), (52, 150, -98), (52, 158, -120), (58, 160, -142)),
    mm((43, 144, -84), (55, 142, -90), (60, 146, -108), (58, 146, -124)),
)
# These hang free, so their places are plain (x, y, z), in millimetres.
TAIL_LOCKS: Sequence[Lock] = (
    (21, (33, 178, -150), (38, 198, -230), (36, 210, -320), (40, 222, -410), (56, 244, -500)),
    (15, (42, 172, -140), (56, 190, -205), (62, 200, -275), (66, 210, -335), (86, 226, -385)),
    (15, (30, 186, -140), (32, 216, -205), (34, 234, -275), (36, 246, -340), (30, 270, -400)),
    (11, (38, 184, -132), (48, 214, -175), (56, 236, -215), (68, 262, -250)),
)
GATHERED_INTO_TIE = (
    ((126, 34, 6), (132, 4, 20), (146, -20, 21)),
    ((148, 44, 6), (150, 14, 23), (156, -14, 24)),
    ((170, 50, 8), (171, 18, 24), (170, -14, 25)),
)


def parts(fine: bool = False) -> list[Part]:
    def split(name: str, left: list[Patch], joints: Sequence[str] = ("head",)) -> list[Part]:
        return pair(name, head_paints.BLUE_HAIR, joints, left, head_paints.RED_HAIR)

    def lit(rows: Sequence[Lock]) -> list[Patch]:
        return [shine(row, fine) for row in rows]

    def shaded(rows: Sequence[Lock]) -> list[Patch]:
        return [under_lock(row, fine) for row in rows]

    right_forelock = [each.mirrored() for each in lit(RIGHT_FORELOCK)]
    listed = [
        *split("fringe", [*lit(FRINGE), *shaded(UNDER_FRINGE)]),
        *split("side_locks", shaded(SIDE_LOCKS)),
        *split("crown", lit(CROWN)),
        *split("back_strands", [*shaded(BACK_STRANDS), scalp(fine)]),
        *split("hair_tail", tail(fine), HAIR_TAIL),
        *split("gathered_hair", [gathered_lock(through, fine) for through in GATHERED_INTO_TIE]),
        *(split("wisps", [wisp(row) for row in (*WISPS, *split_ends())]) if fine else ()),
        Part("forelock_left", head_paints.BLUE_HAIR, ("head",), lit(LEFT_FORELOCK)),
        Part("forelock_right", head_paints.RED_HAIR, ("head",), right_forelock),
        Part("hair_ties", materials.WRAPS, ("head",), both_sides(tie(fine))),
    ]
    return [
        replace(_glossed(part), occlusion=0.6, exact=fine, tolerance=0.00034).placed(ON_HEAD)
        for part in listed
    ]


def lock(row: Lock, fine: bool = False) -> Patch:
    width, *through = row
    path = [over_scalp(*place) for place in curve(through, 22 if fine else 7)]
    widths = [width * share for share in (LEAF if fine else BLUNT_LEAF)]
    return strand(path, widths, plumpness=0.3 if fine else 0.5, fine=fine)


def split_ends() -> list[Lock]:
    """A finer point that forks from the side of each large lock."""
    strands: list[Lock] = []
    for index, (width, *through) in enumerate((*FRINGE, *CROWN[:5])):
        way, aside = curve(through, 9), Vec3((-1) ** index, 0, 0)
        fork = (way[2] - UP * 3, way[4] + aside * 6, way[6] + aside * 9, way[7] + aside * 11)
        strands.append((width * 0.36, *fork))
    return strands


def wisp(row: Lock) -> Patch:
    width, *through = row
    path = [over_scalp(*place) for place in curve(through, 14)]
    return strand(path, [width * share for share in (0.1, *LEAF[1:])], plumpness=0.3)


def under_lock(row: Lock, fine: bool = False) -> Patch:
    """One that grows in the shade of others."""
    return lock(row, fine).shaded((0.16, 0.26, 0.62, 0.9))


def shine(row: Lock, fine: bool = False) -> Patch:
    """A lock that catches the moon. Where it does, its tint is more than 1."""
    plain = lock(row, fine)

    def gleam(z: float, displaced: float) -> float:
        return exp(-(((z - SHINE_LEVEL) / SHINE_DEPTH - displaced / 2) ** 2)) / (1 + displaced**2)

    tints = [
        [
            tint * (1 + tint.y * gleam(point.z, place[-1]))
            for point, tint, place in zip(*both, SECTIONS[fine], strict=True)
        ]
        for both in zip(plain.points, plain.tints, strict=True)
    ]
    return replace(plain, tints=tints)


def tail(fine: bool = False) -> list[Patch]:
    return [tail_lock(row, fine) for row in TAIL_LOCKS]


def gathered_lock(through: Sequence[Point], fine: bool = False) -> Patch:
    path = curve([*(over_scalp(*place) for place in through), TIE, TIE_END], 14 if fine else 7)
    return strand(path, (12, 20, 18, 11, 6), plumpness=0.4, fine=fine).shaded((0.25, 0.7, 0.9, 0.5))


def tail_lock(row: Lock, fine: bool = False) -> Patch:
    width, *through = row
    loose = curve([TIE_END, *mm(*through)], 20 if fine else 8)[1:]
    tapering = ramp((0.95, 1, 1, 0.85, 0.55, 0), len(loose))
    path, widths = [TIE, TIE_END, *loose], [12, 13, *(width * share for share in tapering)]
    return strand(path, widths, plumpness=1, lying_on=Vec3(0.03, -0.1, -0.2), fine=fine)


def tie(fine: bool = True) -> list[Patch]:
    """Four slanting turns of cord, its knot, and its two loose ends."""
    if not fine:
        return [tube([TIE + (TIE - TIE_END) * 0.1, TIE_END], [0.016], 6).shaded([0.7])]
    turn = torus(0.0142, 0.0029, 16, 4).bent(lambda point: point + UP * point.x * 0.2)
    turns = [turn.placed(at(UP * z)).shaded([0.6 + 20 * z]) for z in (-0.008, -0.003, 0.002, 0.007)]
    binding = [turn.placed(between((TIE + TIE_END) / 2, TIE, UP)) for turn in turns]
    knot = sphere(0.0048, 8).placed(at(TIE_ENDS[0][0])).shaded([0.7])
    ends = [tube(curve(end, 10), (0.002, 0.002, 0.002, 0.003, 0), 5) for end in TIE_ENDS]
    return [*binding, knot, *(end.shaded([0.6]) for end in ends)]


def strand(
    path: list[Vec3],
    millimetres: Sequence[float],
    plumpness: float,
    lying_on: Vec3 = NOWHERE,
    fine: bool = False,
) -> Patch:
    widths = [width / 1000 for width in millimetres]
    depths = [width * plumpness for width in widths]
    section = [(across, out) for across, out, *_ in SECTIONS[fine]]
    shape = sweep(path, widths, depths, section, lambda point: point - lying_on)
    # Neither colour may cross the parting, so what would is pressed nearly flat against it.
    parted = shape.bent(lambda p: p if p.x > 1e-4 else Vec3(1e-4 + p.x * 1e-3, p.y, p.z))
    return parted.shaded(along=(0.2, 0.95, 1, 1, 0.85), around=[row[2] for row in SECTIONS[fine]])


def _glossed(part: Part) -> Part:
    """Tints of more than 1 go towards the material's shine, and not just brighter."""
    own, bright = linear(part.paint.colour), linear(part.paint.drawn_as.colour)
    gain = Vec3(*(high / low - 1 for low, high in zip(own, bright, strict=True)))
    patches = [
        replace(
            patch,
            tints=[
                [t if t.y <= 1 else WHITE + gain * (t.y - 1) for t in row] for row in patch.tints
            ],
        )
        for patch in part.patches
    ]
    return replace(part, patches=patches)


def scalp(fine: bool = False) -> Patch:
    """The shadowed hair that shows between the locks."""
    rows = [
        [over_scalp(around, 90 + (low - 90) * down, 5) for around, low in HAIRLINE.items()]
        for down in ramp((0, 1), 12 if fine else 5)
    ]
    return Patch.of(rows).shaded([0.2])


def over_scalp(around: float, up: float, millimetres: float) -> Vec3:
    """Above the ears hair follows the skull, and below them it hangs."""
    rise, lift = radians(up), millimetres / 1000
    reach, height = (cos(rise), sin(rise)) if up > 0 else (1 - 0.13 * rise * rise, rise)
    x, y = sin(radians(around)) * reach, -cos(radians(around)) * reach
    return Vec3(x * (SCALP.x + lift), y * (SCALP.y + lift), height * (SCALP.z + lift * (up > 0)))
