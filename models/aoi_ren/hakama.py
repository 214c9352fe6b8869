"""Below the waist: pleated trousers, under skirt panels that hang open like a coat's tails."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from models.aoi_ren import materials
from models.aoi_ren.rig import SKIRT_CHAINS, WAIST, bending, pair
from models.figure.part import Paint, Part, ValueRule, WeightRule
from models.figure.weights import degrees_round, graded, height, rigid
from models.geometry.cloth import Pleats, Row
from models.geometry.form import Form, Ring
from models.geometry.patch import Patch, Vec3, ramp, reading
from models.geometry.shapes import UP, smoothstep

SKIRT = Form(  # Straight from the waist to the hem, so that the hips stay narrow.
    Ring(1.07, 0.125, 0.086, y=-0.012),
    Ring(1.0, 0.145, 0.107, y=-0.004),
    Ring(0.88, 0.184, 0.142, y=-0.002),
    Ring(0.7, 0.252, 0.196, y=-0.008),
    Ring(0.54, 0.322, 0.246, y=-0.006),
    Ring(0.3, 0.43, 0.32, y=0.012),
    squareness=2.3,
)
TOP = WAIST - 0.02


class Panel(NamedTuple):
    """A pleated length of cloth that hangs from under the waist wrap."""

    angles: tuple[float, float]
    parting: tuple[float, float]  # Degrees that each edge moves on the way down.
    hem: tuple[float, float]  # Its height at each edge.
    starts: tuple[float, ...]  # How far down each pleat begins to open.


# From the front backwards. They meet at the waist, part below the hip, and each falls to a point.
FRONT_PANEL = Panel((22, 82), parting=(12, 8), hem=(0.42, 0.5), starts=(0.25, 0.05, 0.3))
SIDE_PANEL = Panel((82, 130), parting=(11, 0), hem=(0.4, 0.49), starts=(0.1, 0.3))
BACK_PANEL = Panel((134, 180), parting=(2, -7), hem=(0.47, 0.33), starts=(0.05, 0.4, 0.2))
HIP_PANEL = Panel((20, 126), parting=(12, -4), hem=(0.79, 0.87), starts=(0.3, 0.05, 0.4, 0.15))
BACK_HIP_PANEL = Panel((126, 180), parting=(2, 0), hem=(0.87, 0.79), starts=(0.1, 0.35))
PLEAT_DEPTH, HIP_PLEAT_DEPTH, THICKNESS = 0.026, 0.007, 0.008
SKIRT_LIFTS, HIP_LIFTS = (-0.007, 0, 0, 0, 0, 0), (0.007, 0.024)  # Ramps down each layer.

SKIRT_ROWS, HEM_ROWS = (0, 0.2, 0.42, 0.64), (Row(0.905), Row(1))
# The hem's pattern, from the top: a pale zigzag, a dark gap, and peaks in the side's colour.
ZIGZAG, GAP, PEAKS = Row(0.905, peak=0.1), Row(0.92, peak=0.1), Row(0.945, peak=0.1)
HIP_BAND = Row(0.95)
PIPING, HIP_PIPING = 1.6, 2.8  # Degrees.

TROUSER_LEG = Form(
    Ring(1.05, 0.058, 0.068, x=0.042, y=-0.01),
    Ring(0.88, 0.076, 0.092, x=0.072, y=-0.012),
    Ring(0.7, 0.098, 0.108, x=0.114, y=-0.03),
    Ring(0.5, 0.106, 0.108, x=0.152, y=-0.042),
    Ring(0.465, 0.094, 0.096, x=0.156, y=-0.042),
    Ring(0.44, 0.056, 0.06, x=0.158, y=-0.04),
)
TROUSER_PLEATS = {0: 0.1, 42: 0.3, 100: 0.2, 165: 0.3, 225: 0.15, 280: 0.3, 322: 0.05}


def shade_above(level: float, sharpness: float) -> ValueRule:
    """Toon paint takes no shadow map, so the shadow of the layer above is painted on."""
    return lambda points: np.clip(sharpness * (level - points[:, 2]), -3, 0)


WRAP_SHADOW = shade_above(0.99, sharpness=30)
HIP_PANEL_SHADOW = shade_above(0.72, sharpness=9)
SKIRT_SHADOW = shade_above(0.8, sharpness=6)


def parts(fine: bool) -> list[Part]:
    # The back parts from the side when a thigh is raised, and does not stretch after it.
    front, side, back = (bending(chain.parent, *chain.links) for chain in SKIRT_CHAINS)
    on_thigh = graded(degrees_round, {52: front, 112: side})
    thigh = graded(height, {0.84: bending("leg", "knee", blends=[0.07]), 1.02: rigid("hips")})
    leg = trouser_leg(fine)
    return [
        *skirt("", on_thigh, HIP_PANEL, [FRONT_PANEL, SIDE_PANEL], fine),
        *skirt("back_", back, BACK_HIP_PANEL, [BACK_PANEL], fine),
        *pair("hakama", materials.HAKAMA, thigh, leg, shift=SKIRT_SHADOW, smooth=True),
    ]


def skirt(
    name: str, hung: WeightRule, hip: Panel, panels: Sequence[Panel], fine: bool
) -> list[Part]:
    """A short hip panel over long ones, which are hemmed and lined in the colour of their side."""
    rule = graded(height, {0.86: hung, 1.04: rigid("hips")})
    short = pleated(hip, HIP_PLEAT_DEPTH, HIP_LIFTS, 4 if fine else 2)
    long = [pleated(panel, PLEAT_DEPTH, SKIRT_LIFTS, 5 if fine else 3) for panel in panels]
    rows = [Row(down) for down in ramp(SKIRT_ROWS, 10 if fine else len(SKIRT_ROWS))]
    hip_rows = [Row(down) for down in ramp((0, HIP_BAND.down), 7 if fine else 4)]

    def bands(*rows: Row) -> list[Patch]:
        return [patch for pleats in long for patch in pleats.band(rows)]

    def layer(
        what: str,
        paint: Paint,
        left: Sequence[Patch],
        right_paint: Paint | None = None,
        shift: ValueRule | None = None,
    ) -> list[Part]:
        return pair(name + what, paint, rule, left, right_paint, shift, smooth=True)

    # From afar the skirt has no outline, so its hem has none either.
    blue = materials.BLUE_SILK if fine else materials.BLUE_TRIM
    red = materials.RED_SILK if fine else materials.RED_TRIM
    cloth = bands(*rows, ZIGZAG) + bands(GAP, PEAKS)
    peaks = bands(PEAKS, Row(1)) + [each.piping([*rows, *HEM_ROWS], PIPING) for each in long]
    lining = [each.lining([*rows[1:], *HEM_ROWS], THICKNESS) for each in long]
    border = [*short.band([HIP_BAND, Row(1)]), short.piping([*hip_rows, Row(1)], HIP_PIPING)]
    return [
        *layer("hip_panel_hem", materials.PALE_TRIM, border),
        *layer("hip_panel", materials.HIP_CLOTH, short.band(hip_rows), shift=WRAP_SHADOW),
        *layer("skirt_zigzag", materials.PALE_TRIM, bands(ZIGZAG, GAP)),
        *layer("skirt_hem", blue, peaks, red),
        *layer("skirt_panel", materials.SKIRT, cloth, shift=HIP_PANEL_SHADOW),
        *layer("skirt_lining", materials.BLUE_LINING, lining, materials.RED_LINING),
    ]


def pleated(panel: Panel, depth: float, lifts: Sequence[float], columns: int) -> Pleats:
    (first, last), (first_parting, last_parting), (first_hem, last_hem), starts = panel

    def surface(angle: float, down: float, lift: float) -> Vec3:
        share = (angle - first) / (last - first)
        angle += (first_parting + (last_parting - first_parting) * share) * down
        hem = first_hem + (last_hem - first_hem) * share
        return SKIRT.point(angle, TOP + (hem - TOP) * down, lift + reading(lifts, down))

    return Pleats(surface, ramp((first, last), len(starts) + 1), starts, depth, columns)


def trouser_leg(fine: bool) -> list[Patch]:
    """Its pleats fall straight, and then wind into the top of the legging."""
    top, bottom = TROUSER_LEG.rings[0].z, TROUSER_LEG.rings[-1].z

    def surface(angle: float, down: float, lift: float) -> Vec3:
        z = top + (bottom - top) * down
        return sagging(TROUSER_LEG.point(angle + 26 * smoothstep(0.62, 0.42, z), z, lift))

    levels = [ring.z for ring in TROUSER_LEG.rings]
    rows = [Row((top - z) / (top - bottom)) for z in (ramp(levels, 16) if fine else levels)]
    starts = [*TROUSER_PLEATS.values()]
    return Pleats(surface, [*TROUSER_PLEATS, 360], starts, 0.016, 4 if fine else 2).band(rows)


def sagging(point: Vec3) -> Vec3:
    """The knee holds the cloth up in front, and it hangs lowest behind and outside."""
    slack = 0.2 * (point.x - 0.13) + 0.24 * (point.y + 0.11)
    return point - UP * slack * smoothstep(0.75, 0.5, point.z)
