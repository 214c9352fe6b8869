"""Below the waist: skirt and hip panels, over pleated trousers."""

from typing import NamedTuple

from models.aoi_ren import materials as made
from models.aoi_ren.rig import pair
from models.form import Form, Ring
from models.mesh import Part
from models.patch import Patch, both_sides, ramp
from models.shapes import slab

SKIRT = Form(
    Ring(1.09, 0.116, 0.082, y=-0.004),
    Ring(1.03, 0.136, 0.098),
    Ring(0.92, 0.168, 0.12),
    Ring(0.76, 0.218, 0.144),
    Ring(0.6, 0.272, 0.164),
    squareness=2.6,
)
TROUSER_LEG = Form(
    Ring(1.05, 0.05, 0.06, x=0.04),
    Ring(0.92, 0.068, 0.084, x=0.066),
    Ring(0.74, 0.09, 0.102, x=0.104),
    Ring(0.58, 0.105, 0.114, x=0.139, y=-0.004),
    Ring(0.47, 0.104, 0.112, x=0.16, y=-0.004),
    Ring(0.405, 0.088, 0.095, x=0.163, y=-0.002),
    Ring(0.398, 0.046, 0.05, x=0.16),
)


class Panel(NamedTuple):
    """A pleated length of cloth that hangs from under the waist wrap."""

    angles: tuple[float, float]
    hem: tuple[float, float, float]  # Its height at either end and in the middle.
    lift: float
    pleats: int = 3


FRONT_PANEL = Panel(angles=(1.5, 42), hem=(0.6, 0.6, 0.64), lift=0, pleats=2)
BACK_PANEL = Panel(angles=(120, 178.5), hem=(0.64, 0.6, 0.6), lift=0)
HIP_PANEL = Panel(angles=(36, 128), hem=(0.75, 0.66, 0.69), lift=0.018, pleats=4)
PLEAT = 0.015


def parts() -> list[Part]:
    hips, side = ("hips",), ("side_cloth",)
    return [
        *pair("hip_panel_hem", made.BLUE_SILK, side, [hem_band(HIP_PANEL)], made.RED_SILK),
        *pair("hip_panel", made.HIP_CLOTH, side, pleated(HIP_PANEL)),
        Part(
            "skirt_panels",
            made.SKIRT,
            hips,
            both_sides([*pleated(FRONT_PANEL), *pleated(BACK_PANEL)]),
        ),
        *pair("hakama", made.HAKAMA, ["leg"], [trouser_leg()]),
    ]


def pleated(panel: Panel) -> list[Patch]:
    lifts = (-0.004, panel.lift * 0.8, panel.lift, panel.lift)
    cloth = SKIRT.panel(ramp(panel.angles, 2 * panel.pleats + 1), [1.085], panel.hem, lifts, rows=5)
    return slab(cloth.pleated(PLEAT, start=0.2).shaded((0.35, 0.9, 1, 1, 1)), 0.006)


def hem_band(panel: Panel) -> Patch:
    top, bottom = ([z + rise for z in panel.hem] for rise in (0.028, 0.012))
    band = SKIRT.panel(
        ramp(panel.angles, 2 * panel.pleats + 1), top, bottom, [panel.lift + 0.002], rows=2
    )
    return band.pleated(PLEAT, start=0.97).shaded([0.8])


def trouser_leg() -> Patch:
    """It flares to below the knee, and is gathered there into the leg wrap."""
    cloth = TROUSER_LEG.skin(18).pleated(0.018, start=0.6)
    return cloth.shaded((0.25, 0.3, 0.45, 1, 1, 0.7, 0.3))
