"""The pedestal: flagstones, an ink ring and a sweep of red cloth. Its top is at height 0."""

from itertools import pairwise
from math import atan2, cos, degrees, radians, sin
from random import Random

from models.figure.part import Paint, Part
from models.geometry.cloth import bunched
from models.geometry.patch import Patch, Vec3, ramp
from models.geometry.shapes import UP, curve, lathe, smoothstep, torus

RADIUS, HEIGHT = 0.8, 0.12
INK_RADIUS = 0.71
WORN_EDGE = 0.005
JOINT = 0.003  # Half the gap between two stones.
COURSES = ((0.29, 0.52, 7), (0.52, RADIUS, 14))  # (from, to, number of stones)

# Along the red cloth: its half-width, how high its folds stand, and how far it is from the centre.
SWEEP_WIDTHS = (0.004, 0.04, 0.075, 0.055, 0.1, 0.09, 0.11)
SWEEP_DEPTHS = (0.002, 0.012, 0.02, 0.034, 0.018, 0.026, 0.012)
SWEEP_RADII = (0.52, 0.59, 0.56, 0.6, 0.565, 0.62, 0.8)

STONE = Paint("stone", "#525a6c", roughness=0.9)
INK = Paint("ink", "#0d0e14", roughness=0.75)
CLOTH = Paint("stage cloth", "#b82838", roughness=1.0)
BRAID = Paint("stage braid", "#86704e", roughness=0.9)


def parts() -> list[Part]:
    cloth = red_sweep()
    return [
        Part("red_sweep_braid", BRAID, (), [braid(cloth)]),
        Part("red_sweep", CLOTH, (), [cloth]),
        Part("ink_ring", INK, (), [ink_ring()]),
        Part("pedestal", STONE, (), [*flagstones(), *plinth()]),
    ]


def ink_ring() -> Patch:
    """It swells and thins, as if drawn in one stroke of a brush."""

    def brushed(point: Vec3) -> Vec3:
        angle = degrees(atan2(point.x, -point.y))
        middle = polar(INK_RADIUS, angle, 0)
        pressure = 1.25 + 0.6 * sin(radians(angle + 120)) + 0.2 * sin(radians(angle * 5))
        across = (point - middle) * pressure
        return middle + Vec3(across.x, across.y, point.z * 0.6 + 0.002)

    return torus(INK_RADIUS, 0.019, sides=48).bent(brushed)


def braid(cloth: Patch) -> Patch:
    """A woven stripe along the cloth's inner edge."""
    edges = [row[:2] for row in cloth.points]
    return Patch.of([[a + (b - a) * t + UP * 0.0012 for t in (0.15, 0.35)] for a, b in edges])


def polar(radius: float, angle: float, z: float) -> Vec3:
    """0 degrees is the front, and 90 is the viewer's right."""
    return Vec3(radius * sin(radians(angle)), -radius * cos(radians(angle)), z)


def flagstones() -> list[Patch]:
    chance = Random(17)
    hub, worn = COURSES[0][0] - JOINT, WORN_EDGE
    stones = [lathe([(0, 0), (hub - worn, 0), (hub - worn, 0), (hub, -worn)], 40).shaded([0.8])]
    for inner, outer, count in COURSES:
        first = chance.uniform(0, 360)
        cuts = [first + 360 / count * (i + chance.uniform(-0.15, 0.15)) for i in range(count)]
        for start, end in pairwise([*cuts, cuts[0] + 360]):
            shade = chance.uniform(0.55, 1)
            stone = flagstone(inner, outer, start, end)
            stones.append(stone.shaded([shade * 0.93]))
    return stones


def flagstone(inner: float, outer: float, start: float, end: float) -> Patch:
    """A level top with worn edges. The outermost ones reach down the pedestal's side."""
    near, far, worn = inner + JOINT, outer - JOINT, WORN_EDGE
    level = [(radius, 0.0) for radius in (near + worn, far - worn)]
    profile = [(near, -worn), level[0], *level, level[-1], (far, -worn)]
    if outer == RADIUS:
        profile += [(far, -worn * 2), (far, -HEIGHT * 0.62)]
    gap = degrees(JOINT / inner)
    angles = ramp((start + gap, end - gap), 2 + round((end - start) / 6))
    return Patch.of([[polar(radius, angle, z) for angle in angles] for radius, z in profile])


def plinth() -> list[Patch]:
    """The dark bed that shows through the joints, and the step that the stones stand on."""
    side, step, wide = RADIUS - 0.014, -HEIGHT * 0.6, RADIUS + 0.04
    bed = lathe([(0, -0.008), (side, -0.008), (side, -0.008), (side, step)], 48).shaded([0.1])
    profile = [(side, step), (wide - 0.008, step), (wide - 0.008, step), (wide, step - 0.008)]
    foot = lathe([*profile, (wide, step - 0.016), (wide, -HEIGHT)], 72)
    return [bed, foot.shaded((0.2, 0.7, 0.8, 0.7, 0.6, 0.4))]


def red_sweep() -> Patch:
    """It trails round the back of the stage, bunches, and spills over the edge."""
    way = curve([(radius, 240 - 205 * i / 6, 0) for i, radius in enumerate(SWEEP_RADII)], 44)
    # Folded flat first, with X as the radius and Y as the distance round, and then laid in place.
    flat = [Vec3(radius, radians(angle) * 0.6, 0) for radius, angle, _ in way]
    cloth = bunched(flat, SWEEP_WIDTHS, SWEEP_DEPTHS, UP, folds=3, drift=(0, 26))
    laid = cloth.bent(lambda point: draped(point.x, degrees(point.y / 0.6), 0.004 + point.z))
    return laid.shaded([0.5])


def draped(radius: float, angle: float, lift: float) -> Vec3:
    """Where cloth lies that is spread `radius` from the centre: over the ring, then hanging."""
    over_ring = 0.02 * smoothstep(0.09, 0.02, abs(radius - INK_RADIUS))
    spare = max(radius - RADIUS, 0)
    tipped = smoothstep(0, 0.05, spare)
    out = min(radius, RADIUS) + min(spare, 0.014) + lift * tipped
    drop = min(spare * tipped * 0.6, HEIGHT * 0.6 - 0.004)
    return polar(out, angle, over_ring + lift * (1 - tipped) - drop)
