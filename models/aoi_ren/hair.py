"""His hair, lock by lock: blue on his left, red on his right, parted down the middle."""

from collections.abc import Sequence
from math import cos, radians, sin

from models.aoi_ren import materials as made
from models.aoi_ren.rig import HAIR_TAIL, ON_HEAD, pair
from models.mesh import Part
from models.patch import NOWHERE, Patch, Vec3, both_sides, ramp
from models.shapes import UP, Point, Section, at, between, curve, cylinder, mm, sweep, tube

SCALP = Vec3(0.108, 0.116, 0.128)  # Radii, about the head's centre.
SHINE_LEVEL = 0.085
HAIRLINE = {0: 14, 15: 24, 35: 26, 55: 20, 75: -4, 100: -10, 120: -48, 150: -58, 180: -60}
RIDGED: Section = ((-1, 0), (0, 1), (0, 1), (1, 0), (1, 0), (-1, 0))  # Two facets and a back.
FACET_SHADES = (0.8, 1, 0.72, 0.4, 0.1, 0.5)
LEAF = (0.55, 0.92, 1, 0.9, 0.64, 0.32, 0)  # A lock's width, from root to point.

# A lock is a half-width in millimetres, then the places that it passes through from its root:
# (degrees round from the nose, degrees up from the ear, millimetres off the scalp).
Lock = tuple[float, *tuple[Point, ...]]
FRINGE = (
    (25, (6, 66, 0), (20, 49, 25), (27, 28, 27), (30, 12, 16), (27, 1, 7)),
    (27, (12, 68, 0), (39, 52, 18), (49, 28, 20), (54, 6, 17), (52, -15, 9)),
)
UNDER_FRINGE = (
    (20, (6, 58, -2), (15, 42, 10), (17, 25, 10), (15, 9, 4)),
    (22, (20, 58, -2), (35, 40, 10), (40, 20, 10), (42, 2, 5)),
)
# These are on one side only, so that the two halves are no mirror image.
LEFT_FORELOCK = ((19, (2, 64, 0), (5, 45, 16), (7, 21, 17), (5, -1, 8), (1, -19, 2)),)
RIGHT_FORELOCK = (
    (18, (2, 64, 0), (5, 47, 15), (6, 28, 16), (7, 12, 11), (10, -1, 5)),
    (21, (4, 62, 4), (13, 47, 35), (22, 26, 36), (33, 6, 24), (45, -5, 14)),
)
SIDE_LOCKS = (
    (22, (30, 62, 0), (60, 36, 14), (67, 2, 11), (67, -28, 3), (60, -58, -4)),
    (25, (40, 70, 0), (70, 46, 21), (78, 16, 20), (80, -10, 17), (81, -34, 19)),
    (29, (70, 66, 0), (92, 42, 18), (97, 14, 18), (102, -6, 22), (109, -23, 33)),
)
CROWN: Sequence[Lock] = (
    (34, (4, 72, 0), (38, 66, 21), (55, 48, 30), (64, 30, 34), (70, 16, 46)),
    (40, (4, 84, 0), (68, 72, 19), (85, 53, 27), (93, 34, 32), (99, 21, 52)),
    (40, (176, 85, 0), (116, 72, 16), (116, 51, 22), (120, 29, 26), (125, 11, 44)),
    (34, (178, 76, 0), (146, 62, 14), (139, 42, 18), (138, 18, 21), (139, -6, 34)),
    (30, (20, 88, 0), (140, 80, 13), (160, 60, 16), (163, 38, 19), (161, 18, 32)),
    (26, (2, 66, 0), (26, 77, 14), (84, 72, 25), (106, 56, 38)),
)
BACK_STRANDS = (
    (29, (110, 44, 0), (113, 10, 11), (115, -22, 7), (115, -44, 8), (110, -60, 26)),
    (30, (136, 44, 0), (133, 8, 13), (135, -26, 8), (135, -50, 10), (131, -68, 34)),
    (29, (158, 44, 0), (154, 8, 14), (154, -26, 10), (154, -52, 13), (152, -70, 38)),
    (24, (176, 50, 0), (173, 8, 15), (173, -26, 12), (174, -52, 15), (175, -70, 36)),
)

TAIL_ROOT, TIE, TIE_END = mm((40, 110, -20), (45, 132, -56), (47, 142, -76))
TIE_ENDS = (
    mm((60, 142, -64), (71, 146, -80), (76, 148, -112)),
    mm((60, 142, -64), (75, 140, -72), (85, 140, -94)),
)
# These hang free, so their places are plain (x, y, z), in millimetres.
TAIL_LOCKS: Sequence[Lock] = (
    (25, (52, 164, -140), (56, 180, -220), (52, 190, -300), (52, 200, -380), (70, 214, -460)),
    (18, (62, 160, -130), (76, 172, -190), (80, 180, -250), (86, 188, -300), (106, 196, -350)),
    (16, (42, 162, -130), (38, 176, -200), (34, 186, -270), (30, 194, -330), (20, 208, -390)),
    (12, (52, 172, -125), (58, 192, -180), (62, 204, -230), (72, 220, -280)),
)
GATHERED_INTO_TIE = (
    ((142, 50, 8), (143, 22, 17), (149, -6, 19)),
    ((168, 54, 8), (169, 24, 20), (167, -6, 21)),
)


def parts() -> list[Part]:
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
    return strand(path, [width * share for share in LEAF], plumpness=0.3)


def under_lock(row: Lock) -> Patch:
    """One that grows in the shade of others."""
    return lock(row).shaded((0.3, 0.4, 0.85, 0.9))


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
    return strand(path, (14, 22, 20, 11, 6), plumpness=0.28).shaded((0.4, 0.6, 0.9, 0.7))


def tail_lock(row: Lock) -> Patch:
    width, *through = row
    loose = curve([TIE_END, *mm(*through)], 11)[1:]
    widths = [13, 13, 14, *(width * share for share in ramp((0.95, 1, 1, 0.85, 0.55, 0), 10))]
    path = [TAIL_ROOT, TIE, TIE_END, *loose]
    return strand(path, widths, plumpness=0.75, lying_on=Vec3(0.03, -0.1, -0.2))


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
