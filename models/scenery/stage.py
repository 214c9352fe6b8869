"""The pedestal: flagstones, an ink ring and a sweep of red cloth. Its top is at height 0.

Both renderers draw this one mesh, so its look is all in its vertices and in one small texture.
"""

from itertools import pairwise
from math import atan2, cos, degrees, radians, sin
from random import Random
from typing import Any

import numpy as np
from panda3d.core import (
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    LColor,
    Material,
    MaterialAttrib,
    RenderState,
    Texture,
    TextureAttrib,
)

from models.geometry.arrays import Floats, smoothsteps
from models.geometry.grids import Grids
from models.geometry.patch import Patch, Vec3, as_grids, ramp
from models.geometry.shapes import lathe, smoothstep, torus
from models.geometry.srgb import linear
from models.scenery.brushwork import Brushwork
from models.scenery.red_sweep import red_sweep

RADIUS, HEIGHT = 0.8, 0.12
CLEAR_RADIUS, GRASS_HEIGHT = 0.72, 0.2  # No grass grows inside that radius, or above that height.
INK_RADIUS = 0.71
WORN_EDGE = 0.005
JOINT = 0.003  # Half the gap between two stones.
COURSES = ((0.29, 0.52, 7), (0.52, RADIUS, 14))  # (from, to, number of stones)
STONE, INK = "#8998bb", "#0d0e14"
POOL = (-0.05, -0.18)  # The middle of the pool of moonlight.
GRAIN_TEXELS, GRAIN_METRES = 64, 0.7

COLUMNS: tuple[tuple[str, int, Any], ...] = (
    ("vertex", 3, Geom.C_point),
    ("normal", 3, Geom.C_normal),
    ("color", 4, Geom.C_color),
    ("texcoord", 2, Geom.C_texcoord),
    ("tangent", 4, Geom.C_vector),  # Unused, but simplepbr draws black on some GPUs without one.
)


def pedestal() -> GeomNode:
    node = GeomNode("pedestal")
    node.add_geom(_geom(red_sweep(RADIUS), Vec3(1), is_misty=False), _matte())
    node.add_geom(_geom(as_grids([ink_ring()]), linear(INK), is_misty=False), _matte())
    stones = _geom(as_grids([*flagstones(), *plinth()]), linear(STONE), is_misty=True)
    node.add_geom(stones, _matte().add_attrib(TextureAttrib.make(grain())))
    return node


def outline() -> Floats:
    """Points round the pedestal and its cloth."""
    levels = (-HEIGHT - 0.03, 0.05)
    return np.array([polar(RADIUS + 0.06, angle, z) for angle in range(0, 360, 15) for z in levels])


def polar(radius: float, angle: float, z: float) -> Vec3:
    """0 degrees is the front, and 90 is the viewer's right."""
    return Vec3(radius * sin(radians(angle)), -radius * cos(radians(angle)), z)


def ink_ring() -> Patch:
    """It swells and thins, as if drawn in one stroke of a brush."""

    def brushed(point: Vec3) -> Vec3:
        angle = degrees(atan2(point.x, -point.y))
        middle = polar(INK_RADIUS, angle, 0)
        pressure = 1.25 + 0.6 * sin(radians(angle + 120)) + 0.2 * sin(radians(angle * 5))
        across = (point - middle) * pressure
        return middle + Vec3(across.x, across.y, point.z * 0.6 + 0.002)

    return torus(INK_RADIUS, 0.019, sides=48, tube_sides=4).bent(brushed)


def flagstones() -> list[Patch]:
    chance = Random(17)
    hub, worn = COURSES[0][0] - JOINT, WORN_EDGE
    profile = [(0, 0), (hub / 2, 0), (hub - worn, 0), (hub - worn, 0), (hub, -worn)]
    stones = [lathe(profile, 40).shaded((0.8, 0.8, 0.8, 0.4, 0.1))]
    for inner, outer, count in COURSES:
        first = chance.uniform(0, 360)
        cuts = [first + 360 / count * (i + chance.uniform(-0.15, 0.15)) for i in range(count)]
        for start, end in pairwise([*cuts, cuts[0] + 360]):
            stones.append(flagstone(inner, outer, start, end).shaded([chance.uniform(0.55, 0.93)]))
    return stones


def flagstone(inner: float, outer: float, start: float, end: float) -> Patch:
    """A level top with worn edges. The outermost ones reach down the pedestal's side."""
    near, far, worn = inner + JOINT, outer - JOINT, WORN_EDGE
    level = [(radius, 0.0) for radius in (near + worn, far - worn)]
    profile = [(near, -worn), level[0], *level, level[-1], (far, -worn)]
    shades = [0.1, 0.4, 1, 1, 0.5, 0.1]  # Dark in the joints.
    if outer == RADIUS:
        profile += [(far, -worn * 2), (far, -HEIGHT * 0.62)]
        shades[4:] = 1, 1, 0.9, 0.7
    gap = degrees(JOINT / inner)
    angles = ramp((start + gap, end - gap), 2 + round((end - start) / 6))
    rows = [[polar(radius, angle, z) for angle in angles] for radius, z in profile]
    return Patch.of(rows).shaded(shades)


def plinth() -> list[Patch]:
    """The dark bed that shows through the joints, and the step that the stones stand on."""
    side, step, wide = RADIUS - 0.014, -HEIGHT * 0.6, RADIUS + 0.04
    bed = lathe([(0, -0.008), (side, -0.008), (side, -0.008), (side, step)], 48).shaded([0.1])
    profile = [(side, step), (wide - 0.008, step), (wide - 0.008, step), (wide, step - 0.008)]
    foot = lathe([*profile, (wide, step - 0.016), (wide, -HEIGHT)], 56)
    return [bed, foot.shaded((0.2, 0.6, 0.7, 0.7, 0.8, 1))]


def grain() -> Texture:
    """Mottling that repeats without a seam: random waves, stronger the longer they are."""
    chance, size = Random(3), GRAIN_TEXELS
    noise = np.frombuffer(chance.randbytes(size * size), np.uint8).reshape(size, size) - 127.5
    blurred, total = noise, 0.12 * noise / noise.std()
    for reach in (1, 1, 2, 3):
        for axis in (0, 1):
            blurred = blurred + np.roll(blurred, reach, axis)
        total = total + 0.25 * blurred / blurred.std()
    texture = Texture("grain")
    texture.setup_2d_texture(size, size, Texture.T_unsigned_byte, Texture.F_rgb)
    texture.set_ram_image(np.repeat(205 + 24 * total, 3).clip(0, 255).astype(np.uint8).tobytes())
    return texture


def foot_shadow() -> GeomNode:
    """A disc in X and Z. It is dark to a radius of about 0.8, and has faded out by 1.5."""
    mesh = Brushwork()

    def shade(offset: Vec3) -> tuple[Vec3, float]:
        core, skirt = (smoothstep(edge, 0.6, offset.length()) for edge in (1.05, 1.5))
        return Vec3(0.005, 0.008, 0.025), 0.6 * core + 0.3 * skirt

    mesh.disc((0, 0.65, 0.85, 1.05, 1.25, 1.5), 14, shade)
    return mesh.node("foot_shadow")


def _matte() -> RenderState:
    material = Material()
    material.base_color, material.roughness, material.metallic = LColor(1), 1, 0
    material.emission = LColor(0.006, 0.006, 0.008, 1)  # simplepbr shows anything darker as black.
    return RenderState.make(MaterialAttrib.make(material), ColorAttrib.make_vertex())


def _geom(grids: Grids, colour: Vec3, is_misty: bool) -> Geom:
    grids = grids.with_normals()
    x, y, z = grids.positions.T
    # The top is darker away from a pool of moonlight. The side gets no moon, so it stays pale.
    pool = np.exp(-1.7 * ((x - POOL[0]) ** 2 + (y - POOL[1]) ** 2))
    upward = np.maximum(grids.normals[:, 2], 0)
    colours = grids.tints * np.array(colour) * (1 - 0.84 * upward * (1 - pool))[:, None]
    # Its foot fades out, so that the mist in the sky's picture shows through.
    mist = 0.018 * np.sin(7 * x + 1) + 0.012 * np.sin(17 * x + 9 * y)
    alphas = smoothsteps(-HEIGHT, -0.055, (z + mist * (z > -HEIGHT + 0.001)) * is_misty)
    uvs = np.column_stack([x + z, y + 2 * z]) / GRAIN_METRES
    rows = np.column_stack(
        [grids.positions, grids.normals, colours, alphas, uvs, np.ones((len(x), 4))]
    )

    layout = GeomVertexArrayFormat()
    for name, size, meaning in COLUMNS:
        layout.add_column(name, size, Geom.NT_float32, meaning)
    vertices = GeomVertexData("stage", GeomVertexFormat.register_format(layout), Geom.UH_static)
    vertices.modify_array_handle(0).set_data(rows.astype(np.float32).tobytes())
    triangles = GeomTriangles(Geom.UH_static)
    triangles.modify_vertices().modify_handle().set_data(
        grids.triangles().astype(np.uint16).tobytes()
    )
    geom = Geom(vertices)
    geom.add_primitive(triangles)
    return geom
