"""His hair, lock by lock: blue on his left, red on his right, parted down the middle."""

from collections.abc import Sequence
from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import HAIR_TAIL, ON_HEAD, pair
from models.geometry.mesh import Part
from models.geometry.patch import NOWHERE, Patch, Vec3, both_sides, ramp
from models.geometry.shapes import UP, Point, Section, at, between, curve, cylinder, mm, sweep, tube

SCALP = Vec3(0.108, 0.116, 0.128)  # Radii, about the head's centre.
SHINE_LEVEL = 0.085
HAIRLINE = {0: 14, 15: 24, 35: 26, 55: 20, 75: -4, 95: -2, 120: -48, 150: -62, 180: -70}
RIDGED: Section = ((-1, 0), (0, 1), (0, 1), (1, 0), (1, 0), (-1, 0))  # Two facets and a back.
FACET_SHADES = (0.62, 1, 0.66, 0.3, 0.2, 0.34)
LEAF = (0.55, 0.92, 1, 0.92, 0.68, 0.34, 0)  # A lock's width, from root to point.

# A lock is a half-width in millimetres, then the places that it passes through from its root:
# (degrees round from the nose, degrees up from the ear, millimetres off the scalp).
Lock = tuple[float, *tuple[Point, ...]]
FRINGE = (
    (25, (6, 66, 0), (20, 50, 27), (28, 29, 29), (31, 11, 17), (26, -3, 7)),
    (28, (12, 68, 0), (39, 53, 22), (50, 29, 25), (56, 5, 20), (53, -20, 8)),
)
UNDER_FRINGE = (
    (20, (6, 58, -2), (15, 42, 10), (17, 25, 10), (15, 7, 4)),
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

TAIL_ROOT, TIE, TIE_END = mm((28, 108, -36), (29, 134, -76), (30, 146, -96))
TIE_ENDS = (
    mm((43, 144, -84), (53, 150, -100), (57, 154, -130)),
    mm((43, 144, -84), (57, 142, -92), (66, 144, -112)),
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
        return pair(name, made.BLUE_HAIR, joints, left, made.RED_HAIR)

    shines = [*map(shine, (*FRINGE, *CROWN[:5]))]
    listed = [
        *split("fringe", [*map(lock, FRINGE), *map(under_lock, UNDER_FRINGE)]),
        *split("side_locks", [*map(under_lock, SIDE_LOCKS)]),
        *split("crown", [*map(lock, CROWN)]),
        *split("back_strands", [*map(under_lock, BACK_STRANDS), scalp()]),
        *split("hair_tail", tail(), HAIR_TAIL),
        *pair("hair_shine", made.BLUE_SHINE, ["head"], shines, made.RED_SHINE),
        Part("forelock_left", made.BLUE_HAIR, ("head",), [*map(lock, LEFT_FORELOCK)]),
        Part(
            "forelock_right",
            made.RED_HAIR,
            ("head",),
            [lock(row).mirrored() for row in RIGHT_FORELOCK],
        ),
        Part("hair_ties", made.WRAPS, ("head",), both_sides(tie())),
    ]
    return [part.placed(ON_HEAD) for part in listed]


def lock(row: Lock) -> Patch:
    width, *through = row
    path = [over_scalp(*place) for place in curve(through, 8)]
    return strand(path, [width * share for share in LEAF], plumpness=0.38)


def under_lock(row: Lock) -> Patch:
    """One that grows in the shade of others."""
    return lock(row).shaded((0.4, 0.45, 0.8, 0.95))


def shine(row: Lock) -> Patch:
    """A sliver of moonlight beside a lock's ridge. Together they ring his head."""
    rows = lock(row).points
    middle = min(range(2, 7), key=lambda index: abs(rows[index][1].z - SHINE_LEVEL))
    edge, ridge = rows[middle][:2]
    top, bottom = (ridge + (rows[middle + step][1] - ridge) * 0.85 for step in (-1, 1))
    sliver = Patch.of([[top, top], [ridge + (edge - ridge) * 0.3, ridge], [bottom, bottom]])
    return sliver.placed(at(scale=Vec3(1.012)))


def tail() -> list[Patch]:
    return [*map(tail_lock, TAIL_LOCKS), *map(gathered_lock, GATHERED_INTO_TIE)]


def gathered_lock(through: Sequence[Point]) -> Patch:
    path = curve([*(over_scalp(*place) for place in through), TIE, TIE_END], 9)
    return strand(path, (12, 20, 18, 11, 6), plumpness=0.4).shaded((0.5, 0.9, 1, 0.8))


def tail_lock(row: Lock) -> Patch:
    width, *through = row
    loose = curve([TIE_END, *mm(*through)], 11)[1:]
    widths = [13, 13, 14, *(width * share for share in ramp((0.95, 1, 1, 0.85, 0.55, 0), 10))]
    path = [TAIL_ROOT, TIE, TIE_END, *loose]
    return strand(path, widths, plumpness=1, lying_on=Vec3(0.03, -0.1, -0.2))


def tie() -> list[Patch]:
    """Three slanting turns of cord, and its two loose ends."""
    turn = cylinder(0.0162, 0.0058, 8).bent(lambda point: point + UP * point.x * 0.22)
    turns = [
        turn.placed(at(UP * z)).shaded([shade])
        for z, shade in ((-0.007, 0.5), (0, 0.8), (0.007, 0.5))
    ]
    binding = [turn.placed(between((TIE + TIE_END) / 2, TIE, UP)) for turn in turns]
    return binding + [tube(curve(end, 4), (0.0022, 0.0028), 4).shaded([0.6]) for end in TIE_ENDS]


def strand(
    path: list[Vec3], millimetres: Sequence[float], plumpness: float, lying_on: Vec3 = NOWHERE
) -> Patch:
    widths = [width / 1000 for width in millimetres]
    depths = [width * plumpness for width in widths]
    shape = sweep(path, widths, depths, RIDGED, lambda point: point - lying_on)
    # Neither colour may cross the parting, so what would is pressed nearly flat against it.
    parted = shape.bent(lambda point: Vec3(max(point.x, point.x * 1e-3 + 1e-4), point.y, point.z))
    return parted.shaded(along=(0.2, 0.95, 1, 1, 0.85), around=FACET_SHADES)


def scalp() -> Patch:
    """The shadowed hair that shows between the locks."""
    rows = [
        [over_scalp(around, 90 + (low - 90) * down, 5) for around, low in HAIRLINE.items()]
        for down in ramp((0, 1), 7)
    ]
    return Patch.of(rows).shaded([0.2])


def over_scalp(around: float, up: float, millimetres: float) -> Vec3:
    """Above the ears hair follows the skull, and below them it hangs."""
    rise, lift = radians(up), millimetres / 1000
    reach, height = (cos(rise), sin(rise)) if up > 0 else (1 - 0.13 * rise * rise, rise)
    x, y = sin(radians(around)) * reach, -cos(radians(around)) * reach
    return Vec3(x * (SCALP.x + lift), y * (SCALP.y + lift), height * (SCALP.z + lift * (up > 0)))
