"""Below the waist: pleated trousers, under skirt panels that hang open like a coat's tails."""

from typing import NamedTuple

from models.aoi_ren import materials as made
from models.aoi_ren.rig import WAIST, pair
from models.cloth import knife_pleats, tucked
from models.form import Form, Ring
from models.mesh import Part
from models.patch import Patch, Vec3, ramp
from models.shapes import UP, slab, smoothstep

SKIRT = Form(
    Ring(1.07, 0.12, 0.086, y=-0.008),
    Ring(1.0, 0.146, 0.104),
    Ring(0.88, 0.184, 0.126, y=0.006),
    Ring(0.7, 0.25, 0.162, y=0.016),
    Ring(0.54, 0.325, 0.205, y=0.04),
    Ring(0.36, 0.43, 0.27, y=0.085),
    squareness=2.5,
)
TROUSER_LEG = Form(
    Ring(1.05, 0.062, 0.076, x=0.044, y=-0.008),
    Ring(0.91, 0.08, 0.098, x=0.066, y=-0.006),
    Ring(0.74, 0.088, 0.102, x=0.108, y=-0.012),
    Ring(0.58, 0.094, 0.102, x=0.146, y=-0.012),
    Ring(0.5, 0.096, 0.098, x=0.162, y=-0.002),
    Ring(0.455, 0.046, 0.05, x=0.154, y=-0.012),
)
TROUSER_PLEATS = (0.8, 0.9, 1.6, 2, 1.3, 2.4, 2.2, 0.9)  # Their widths, from the front outwards.
PLEAT_WIDTHS = (1.5, 0.8, 1.2, 0.7)


class Panel(NamedTuple):
    """A pleated length of cloth that hangs from under the waist wrap."""

    angles: tuple[float, float]
    hem: tuple[float, float, float]  # Its height at either end and in the middle.
    lift: float
    pleats: int = 3
    parting: tuple[float, float] = (0, 0)  # Degrees that each edge falls away on the way down.


FRONT_PANEL = Panel((30, 114), hem=(0.45, 0.52, 0.56), lift=0.008, parting=(26, -8))
BACK_PANEL = Panel((178, 112), hem=(0.4, 0.45, 0.52), lift=-0.004, parting=(-16, 2))
HIP_PANEL = Panel((38, 138), hem=(0.8, 0.83, 0.87), lift=0.026, pleats=2, parting=(14, -10))
PLEAT, THICKNESS = 0.013, 0.005


def parts() -> list[Part]:
    side, back = ("side_cloth",), ("skirt_tail",)
    listed = [
        *pair("hip_panel_hem", made.WRAPS, side, [hem_band(HIP_PANEL)]),
        *pair("hip_panel", made.HIP_CLOTH, side, pleated(HIP_PANEL)),
        *pair("hakama", made.HAKAMA, ["leg"], [trouser_leg()]),
    ]
    for name, panel, joints in (
        ("skirt_panel", FRONT_PANEL, side),
        ("skirt_tail", BACK_PANEL, back),
    ):
        cloth, lining = pleated(panel)
        listed += [
            *pair(f"{name}_hem", made.BLUE_SILK, joints, [hem_band(panel)], made.RED_SILK),
            *pair(name, made.SKIRT, joints, [cloth]),
            *pair(f"{name}_lining", made.BLUE_SILK, joints, [lining], made.RED_SILK),
        ]
    return listed


def pleated(panel: Panel) -> list[Patch]:
    """The cloth, and its lining."""
    cloth = tucked(hanging(panel, ramp((0, 1), 5)), PLEAT, start=0.3)
    return slab(cloth.shaded((0.3, 0.7, 1, 1, 1)), THICKNESS, lining_shade=0.5)


def hem_band(panel: Panel) -> Patch:
    drop = WAIST - panel.hem[1]
    band = hanging(panel, [1 - rise / drop for rise in (0.03, 0.016)], proud=0.002)
    return tucked(band, PLEAT, start=0.97).shaded([0.8])


def hanging(panel: Panel, downs: list[float], proud: float = 0.0) -> Patch:
    """Rows of a panel, each a share of the way from the waist to the hem."""
    rows = []
    for down in downs:
        start, end = (
            angle + fall * down**0.7
            for angle, fall in zip(panel.angles, panel.parting, strict=True)
        )
        angles = knife_pleats(start, end, PLEAT_WIDTHS[: panel.pleats])
        hems = ramp(panel.hem, 101)
        lift = panel.lift * smoothstep(-0.1, 0.5, down) + proud
        row = []
        for angle in angles:
            hem = hems[round(100 * (angle - start) / (end - start))]
            row.append(SKIRT.point(angle, WAIST - 0.02 + (hem - WAIST + 0.02) * down, lift))
        rows.append(row if start < end else row[::-1])
    return Patch.of(rows)


def trouser_leg() -> Patch:
    """Its pleats fall straight, break over the knee, and wind into the top of the leg wrap."""
    angles = knife_pleats(-20, 340, TROUSER_PLEATS)[:-1]
    levels = (1.05, 0.91, 0.74, 0.6, 0.5, 0.5, 0.455)
    rows = [
        [TROUSER_LEG.point(angle + 34 * smoothstep(0.66, 0.42, z), z) for angle in angles]
        for z in levels
    ]
    cloth = tucked(Patch.of(rows, closed=True), 0.016, start=0.5)
    return cloth.bent(sagging).shaded((0.25, 0.6, 1, 1, 0.9, 0.5, 0.2))


def sagging(point: Vec3) -> Vec3:
    """The knee holds the cloth up in front, and it hangs lowest behind and outside."""
    slack = 0.4 * (point.x - 0.15) + 0.35 * (point.y + 0.02)
    return point - UP * slack * smoothstep(0.75, 0.5, point.z)
