"""Below the waist: pleated trousers, under skirt panels that hang open like a coat's tails."""

from collections.abc import Sequence
from functools import cache
from math import cos, radians, sin, tau
from typing import NamedTuple

from models.aoi_ren import materials
from models.aoi_ren.rig import BELOW_THE_PORTRAIT, SKIRT_CHAINS, WAIST, bending, pair, roughly
from models.figure.part import Part, WeightRule
from models.figure.weights import degrees_round, graded, height, rigid
from models.geometry.cloth import knife_pleats, tucked
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import UP, curve, lining, smoothstep

SKIRT = Form(
    Ring(1.07, 0.127, 0.088, y=-0.011),
    Ring(1.0, 0.15, 0.11, y=0.001),
    Ring(0.88, 0.184, 0.142, y=0),
    Ring(0.7, 0.244, 0.186, y=-0.012),
    Ring(0.54, 0.31, 0.232, y=-0.01),
    Ring(0.3, 0.42, 0.3, y=0.012),
    squareness=2.3,
)
TROUSER_LEG = Form(
    Ring(1.05, 0.064, 0.074, x=0.042, y=-0.01),
    Ring(0.98, 0.076, 0.09, x=0.055, y=-0.01),
    Ring(0.88, 0.086, 0.103, x=0.074, y=-0.012),
    Ring(0.74, 0.096, 0.106, x=0.106, y=-0.027),
    Ring(0.6, 0.101, 0.106, x=0.138, y=-0.043),
    Ring(0.51, 0.102, 0.102, x=0.152, y=-0.042),
    Ring(0.478, 0.074, 0.078, x=0.155, y=-0.042),
    Ring(0.44, 0.046, 0.05, x=0.158, y=-0.04),
)
TROUSER_PLEATS = (0.9, 1.5, 2.4, 2.4, 1.6, 1.1)  # Their widths, from the front outwards.


class Panel(NamedTuple):
    """A curved length of cloth, in soft folds, that hangs from under the waist wrap."""

    angles: tuple[float, float]
    hem: tuple[float, ...]  # Heights, across it.
    lift: float
    pleats: int = 3
    parting: tuple[float, float] = (0, 0)  # Degrees that each edge falls away on the way down.
    tatters: tuple[float, ...] = ()  # How much is torn off at each fold of the hem.


# From the front backwards. They overlap at the waist, part at the hip, and each falls to a point.
SIDE_PANELS = (
    Panel((20, 80), hem=(0.44, 0.5, 0.52, 0.51), lift=0.003, pleats=3, parting=(14, 10)),
    Panel((76, 130), hem=(0.38, 0.45, 0.5, 0.52), lift=0.003, pleats=2, parting=(16, -2)),
)
BACK_PANEL = Panel((128, 180), hem=(0.5, 0.46, 0.41, 0.33), lift=0.006, pleats=2, parting=(7, -6))
HIP_PANEL = Panel((24, 126), hem=(0.78, 0.83, 0.85, 0.86), lift=0.028, parting=(12, -2))
BACK_HIP_PANEL = Panel((124, 180), hem=(0.86, 0.84, 0.79), lift=0.034, pleats=2, parting=(4, -3))
FOLD, THICKNESS = 0.026, 0.006
ROWS, COLUMNS_PER_FOLD = 8, 4
TOP = WAIST - 0.02
LONG = 0.6  # A panel whose hem is below this is a long one.


def parts(fine: bool = False) -> list[Part]:
    # The back parts from the side when a thigh is raised, and does not stretch after it.
    front, side, back = (bending(chain.parent, *chain.links) for chain in SKIRT_CHAINS)
    on_thigh = graded(degrees_round, {52: front, 112: side})
    thigh = graded(height, {0.84: bending("leg", "knee", blends=[0.07]), 1.02: rigid("hips")})
    listed = [
        *skirt("", on_thigh, HIP_PANEL, SIDE_PANELS, fine),
        *skirt("back_", back, BACK_HIP_PANEL, [BACK_PANEL], fine),
        *pair("hakama", materials.HAKAMA, thigh, [trouser_leg()]),
    ]
    return roughly(BELOW_THE_PORTRAIT, listed)


def skirt(
    name: str, hung: WeightRule, hip: Panel, panels: Sequence[Panel], fine: bool
) -> list[Part]:
    """A short hip panel over long ones, which are hemmed and lined in the colour of their side."""
    rule = graded(height, {0.86: hung, 1.04: rigid("hips")})
    outsides, linings = zip(*(pleated(panel, fine) for panel in panels), strict=True)
    hip_cloth = pleated(hip) if fine else [pleats_of(hip)]
    hems = [dyed_hem(panel) for panel in panels]
    return [
        *pair(f"{name}hip_panel_hem", materials.WRAPS, rule, [hem_band(hip)]),
        *pair(f"{name}hip_panel", materials.HIP_CLOTH, rule, hip_cloth),
        *pair(f"{name}skirt_hem", materials.BLUE_SILK, rule, hems, materials.RED_SILK),
        *pair(f"{name}skirt_panel", materials.SKIRT, rule, outsides),
        *pair(f"{name}skirt_lining", materials.BLUE_LINING, rule, linings, materials.RED_LINING),
    ]


def pleated(panel: Panel, fine: bool = True) -> list[Patch]:
    """The cloth, and its lining, which turns over the edges as their thickness."""
    cloth = pleats_of(panel)
    first = 0 if fine else 2  # From afar, the top of the lining never shows.
    points, tints = ([row[::2] for row in grid[first:]] for grid in (cloth.points, cloth.tints))
    back = lining(Patch(points, tints, closed=False), THICKNESS)
    return [cloth, back.shaded((0.1, 0.25, 0.7), around=(0.1, 1, 1, 1, 1, 1, 0.1))]


def hem_band(panel: Panel) -> Patch:
    return overlay(panel, (0.011, 0)).shaded([0.5])


def dyed_hem(panel: Panel) -> Patch:
    return overlay(panel, (0.044, 0.034, 0)).shaded((0.05, 0.7, 0.9))


def overlay(panel: Panel, rises: Sequence[float]) -> Patch:
    """Rows at these heights above the hem, that follow every fold."""
    cloth = pleats_of(panel)
    rows = [
        [
            hem + (above - hem).normalized() * rise + Vec3(hem.x, hem.y, 0).normalized() * 0.004
            for above, hem in zip(*cloth.points[-2:], strict=True)
        ]
        for rise in rises
    ]
    return Patch(rows, [cloth.tints[-1]] * len(rows), closed=False)


@cache
def pleats_of(panel: Panel) -> Patch:
    """Shaded in the hollow of each fold."""
    return hanging(panel).shaded((0.4, 0.85, 1, 1, 1), [*(1, 0.85, 0.45, 0.7) * panel.pleats, 1])


def hanging(panel: Panel) -> Patch:
    shares, is_long = ramp((0, 1), COLUMNS_PER_FOLD * panel.pleats + 1), min(panel.hem) < LONG
    cut = curve([(0, 0, z) for z in panel.hem], len(shares))
    torn = ramp(panel.tatters or [0], len(shares))
    hems = [point.z + tear for point, tear in zip(cut, torn, strict=True)]
    rows = []
    for down in ramp((0, 1), ROWS if is_long else ROWS // 2):
        start, end = (panel.angles[edge] + panel.parting[edge] * down**1.2 for edge in (0, 1))
        lift, row = panel.lift * smoothstep(-0.1, 0.5, down), []
        for share, hem in zip(shares, hems, strict=True):
            angle, z = start + (end - start) * share, TOP + (hem - TOP) * down
            fullness = 0.15 + smoothstep(1.12, 0.4, z)
            fold = FOLD * (1 + cos(tau * panel.pleats * share)) / 2
            row.append(
                SKIRT.point(
                    angle, z, lift + fold * fullness * (1 if is_long else 0.6) + billow(angle, z)
                )
            )
        rows.append(row)
    return Patch.of(rows)


def billow(angle: float, z: float) -> float:
    """Broad waves down the skirt, on a slant."""
    return 0.008 * smoothstep(0.85, 0.4, z) * (1 + sin(radians(angle * 3) + z * 13))


def trouser_leg() -> Patch:
    """Its pleats fall straight, break over the knee, and wind into the top of the leg wrap."""
    angles = knife_pleats(0, 360, TROUSER_PLEATS)[:-1]
    levels = [ring.z for ring in TROUSER_LEG.rings]
    rows = [
        [TROUSER_LEG.point(angle + 52 * smoothstep(0.8, 0.44, z), z) for angle in angles]
        for z in levels
    ]
    cloth = tucked(Patch.of(rows, closed=True), 0.02, start=0.7)
    return cloth.bent(sagging).shaded((0.25, 0.45, 0.7, 1, 1, 1, 0.7, 0.2))


def sagging(point: Vec3) -> Vec3:
    """The knee holds the cloth up in front, and it hangs lowest behind and outside."""
    slack = 0.25 * (point.x - 0.13) + 0.28 * (point.y + 0.11)
    return point - UP * slack * smoothstep(0.75, 0.5, point.z)
