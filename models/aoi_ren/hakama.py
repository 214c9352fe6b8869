"""Below the waist: pleated trousers, under skirt panels that hang open like a coat's tails."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle, islice, zip_longest
from math import radians, sin
from typing import NamedTuple

from models.aoi_ren import materials as made
from models.aoi_ren.rig import WAIST, pair
from models.geometry.cloth import knife_pleats, tucked
from models.geometry.form import Form, Ring
from models.geometry.mesh import Part
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import UP, slab, smoothstep

SKIRT = Form(
    Ring(1.07, 0.127, 0.088, y=-0.011),
    Ring(1.0, 0.155, 0.114, y=0.003),
    Ring(0.88, 0.194, 0.142, y=0.01),
    Ring(0.7, 0.252, 0.166, y=0.006),
    Ring(0.54, 0.298, 0.196, y=0.02),
    Ring(0.3, 0.36, 0.215, y=0.04),
    squareness=2.3,
)
TROUSER_LEG = Form(
    Ring(1.05, 0.064, 0.074, x=0.042, y=-0.01),
    Ring(0.91, 0.084, 0.102, x=0.068, y=-0.01),
    Ring(0.74, 0.096, 0.106, x=0.106, y=-0.027),
    Ring(0.6, 0.103, 0.106, x=0.138, y=-0.039),
    Ring(0.52, 0.106, 0.102, x=0.152, y=-0.037),
    Ring(0.496, 0.07, 0.072, x=0.155, y=-0.039),
    Ring(0.45, 0.046, 0.05, x=0.158, y=-0.04),
)
TROUSER_PLEATS = (0.9, 1.5, 2.4, 2.4, 1.6, 1.1)  # Their widths, from the front outwards.
PLEAT_WIDTHS = (1.2, 1.7, 0.9, 1.4, 1)


class Panel(NamedTuple):
    """A pleated length of cloth that hangs from under the waist wrap."""

    angles: tuple[float, float]
    hem: tuple[float, ...]  # A ramp of heights.
    lift: float
    pleats: int = 3
    parting: tuple[float, float] = (0, 0)  # Degrees that each edge falls away on the way down.
    tatters: tuple[float, ...] = ()  # How much is torn off at each fold of the hem.


SKIRT_PANEL = Panel(
    (32, 179),
    hem=(0.42, 0.48, 0.44, 0.38, 0.35),
    lift=0.004,
    pleats=5,
    parting=(26, -4),
    tatters=(0, 0.01, 0.1, 0.13, 0, 0.01, 0.1, 0.01, 0.13, 0.11, 0),
)
HIP_PANEL = Panel((20, 146), hem=(0.77, 0.83, 0.87), lift=0.028, pleats=4, parting=(16, -8))
PLEAT, THICKNESS, ROWS = 0.02, 0.008, 6


def parts() -> list[Part]:
    side = ("side_cloth",)
    skirt, lining = pleated(SKIRT_PANEL)
    lining = lining.shaded((0.1, 0.2, 1))
    return [
        *pair("hip_panel_hem", made.WRAPS, side, [hem_band(HIP_PANEL)]),
        *pair("hip_panel", made.HIP_CLOTH, side, pleated(HIP_PANEL)),
        *pair("skirt_hem", made.BLUE_SILK, side, [dyed_hem(SKIRT_PANEL)], made.RED_SILK),
        *pair("skirt_panel", made.SKIRT, side, [skirt]),
        *pair("hakama", made.HAKAMA, ["leg"], [trouser_leg()]),
        *pair("skirt_lining", made.BLUE_LINING, side, [lining], made.RED_LINING),
    ]


def pleated(panel: Panel) -> list[Patch]:
    """The cloth and its lining. Even where the lining is never seen, it casts the shadow."""
    return slab(pleats_of(panel).shaded((0.3, 0.8, 1, 0.75, 1)), THICKNESS, lining_shade=0.6)


def hem_band(panel: Panel) -> Patch:
    return overlay(panel, (0.024, 0.012)).shaded([0.4])


def dyed_hem(panel: Panel) -> Patch:
    return overlay(panel, (0.085, 0.03, 0)).shaded((0.04, 0.4, 0.8))


def overlay(panel: Panel, rises: Sequence[float]) -> Patch:
    """Rows at these heights above the hem, that follow every pleat."""
    cloth = pleats_of(panel)
    rows = [
        [
            hem + (above - hem).normalized() * rise + Vec3(hem.x, hem.y, 0).normalized() * 0.005
            for above, hem in zip(*cloth.points[-2:], strict=True)
        ]
        for rise in rises
    ]
    return Patch(rows, [cloth.tints[-1]] * len(rows), closed=False)


@cache
def pleats_of(panel: Panel) -> Patch:
    return tucked(hanging(panel), PLEAT, start=0.3)


def hanging(panel: Panel) -> Patch:
    hems = ramp(panel.hem, 101)  # At each hundredth of the way across.
    rows = []
    for down in ramp((0, 1), ROWS):
        start, end = (
            angle + fall * down**0.7
            for angle, fall in zip(panel.angles, panel.parting, strict=True)
        )
        angles = knife_pleats(start, end, [*islice(cycle(PLEAT_WIDTHS), panel.pleats)])
        lift = panel.lift * smoothstep(-0.1, 0.5, down)
        row = []
        for angle, torn in zip_longest(angles, panel.tatters, fillvalue=0):
            hem = hems[round(100 * (angle - start) / (end - start))] + torn * down
            z = WAIST - 0.02 + (hem - WAIST + 0.02) * down
            row.append(SKIRT.point(angle, z, lift + billow(angle, z)))
        rows.append(row)
    return Patch.of(rows)


def billow(angle: float, z: float) -> float:
    """Broad waves that the wind sends down the skirt, on a slant."""
    return 0.02 * smoothstep(0.85, 0.4, z) * (1 + sin(radians(angle * 6) + z * 8))


def trouser_leg() -> Patch:
    """Its pleats fall straight, break over the knee, and wind into the top of the leg wrap."""
    angles = knife_pleats(0, 360, TROUSER_PLEATS)[:-1]
    levels = [ring.z for ring in TROUSER_LEG.rings]
    rows = [
        [TROUSER_LEG.point(angle + 52 * smoothstep(0.8, 0.44, z), z) for angle in angles]
        for z in levels
    ]
    cloth = tucked(Patch.of(rows, closed=True), 0.02, start=0.7)
    return cloth.bent(sagging).shaded((0.25, 0.6, 1, 1, 1, 0.7, 0.2))


def sagging(point: Vec3) -> Vec3:
    """The knee holds the cloth up in front, and it hangs lowest behind and outside."""
    slack = 0.42 * (point.x - 0.15) + 0.4 * (point.y + 0.07)
    return point - UP * slack * smoothstep(0.75, 0.5, point.z)
