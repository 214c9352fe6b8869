"""The pedestal: flagstones, an ink ring and a sweep of red cloth. Its top is at height 0."""

from itertools import pairwise
from math import cos, radians, sin
from random import Random

from models.mesh import Material, Part
from models.patch import WHITE, Patch, Vec3, ramp
from models.shapes import at, lathe, smoothstep, torus

RADIUS, HEIGHT = 0.86, 0.15
INK_RADIUS = 0.77
JOINT = 0.004  # Half the gap between two stones.
COURSES = ((0.0, 0.3, 1), (0.3, 0.55, 7), (0.55, RADIUS, 14))  # (from, to, number of stones)

STONE = Material("stone", "#50545f", roughness=0.9)
INK = Material("ink", "#0d0e14", roughness=0.3)
CLOTH = Material("stage cloth", "#921f2d", roughness=0.75)


def parts() -> list[Part]:
    ring = torus(INK_RADIUS, 0.019, sides=64).placed(at((0, 0, 0.004), (1, 1, 0.8)))
    return [
        Part("red_sweep", CLOTH, (), [red_sweep()]),
        Part("ink_ring", INK, (), [ring]),
        Part("pedestal", STONE, (), [*flagstones(), *plinth()]),
    ]


def polar(radius: float, degrees: float, z: float) -> Vec3:
    """0 degrees is the front, and 90 is the viewer's right."""
    return Vec3(radius * sin(radians(degrees)), -radius * cos(radians(degrees)), z)


def flagstones() -> list[Patch]:
    chance = Random(17)
    stones = []
    for inner, outer, count in COURSES:
        first = chance.uniform(0, 360)
        cuts = [first + 360 / count * (i + chance.uniform(-0.15, 0.15)) for i in range(count)]
        for start, end in pairwise([*cuts, cuts[0] + 360]):
            shade = chance.uniform(0.68, 0.95)
            stone = flagstone(inner, outer, start, end)
            stones.append(stone.tinted(lambda _: WHITE * chance.uniform(0.86, 1)).shaded([shade]))
    return stones


def flagstone(inner: float, outer: float, start: float, end: float) -> Patch:
    """A level top with a worn edge. The outermost ones reach down the pedestal's side."""
    near, far, worn = inner + JOINT * (inner > 0), outer - JOINT, 0.007
    profile = [(near, -worn * (inner > 0)), *((r, 0.0) for r in ramp((near + worn, far - worn), 4))]
    profile += [(far - worn, 0), (far, -worn)]
    if outer == RADIUS:
        profile += [(far, -worn * 2), (far, -HEIGHT * 0.62)]
    rows = []
    for radius, z in profile:
        gap = JOINT / max(radius, 0.01) * 57.3 * (inner > 0)
        angles = ramp((start + gap, end - gap), 2 + round((end - start) / 7))
        rows.append([polar(radius if inner or z or radius > 0.01 else 0, a, z) for a in angles])
    return Patch.of(rows)


def plinth() -> list[Patch]:
    """The dark bed that shows through the joints, and the step that the stones stand on."""
    side, step, wide = RADIUS - 0.014, -HEIGHT * 0.6, RADIUS + 0.045
    bed = lathe([(0, -0.008), (side, -0.008), (side, -0.008), (side, step)], 48).shaded([0.1])
    profile = [(side, step), (wide - 0.008, step), (wide - 0.008, step), (wide, step - 0.008)]
    foot = lathe([*profile, (wide, step - 0.016), (wide, -HEIGHT)], 72)
    return [bed, foot.shaded((0.2, 0.7, 0.8, 0.7, 0.6, 0.4))]


def red_sweep() -> Patch:
    """It trails from behind his right, round the back of him, and slips over the front edge."""
    rows = []
    for along in ramp((0, 1), 44):
        angle = 215 - 178 * along
        middle = 0.62 - 0.07 * sin(along * 4.2) + 0.3 * smoothstep(0.66, 1, along)
        width = 0.012 + 0.1 * smoothstep(0, 0.5, along)
        row = []
        for across in ramp((-1, 1), 13):
            fold = (1 + sin(across * 7.5 + along * 9 + 2 * sin(along * 7))) / 2
            radius = middle + across * width
            row.append(draped(radius, angle + across * 7 * along, 0.004 + fold * width * 0.24))
        rows.append(row)
    sweep = Patch.of(rows).turned_over()
    return sweep.tinted(lambda p: WHITE * (0.4 + 0.6 * smoothstep(0, 0.025, abs(p.z))))


def draped(radius: float, angle: float, lift: float) -> Vec3:
    """Where cloth lies that is spread `radius` from the centre: over the ring, then hanging."""
    over_ring = 0.02 * smoothstep(0.09, 0.02, abs(radius - INK_RADIUS))
    spare = max(radius - RADIUS, 0)
    tipped = smoothstep(0, 0.05, spare)
    out = min(radius, RADIUS) + min(spare, 0.014) + lift * tipped
    drop = min(spare * tipped * 0.6, HEIGHT * 0.6 - 0.004)
    return polar(out, angle, over_ring + lift * (1 - tipped) - drop)
