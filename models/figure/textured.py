"""Meshes that are built in code, with their vertices' colours and shading baked into textures.

Other programs ignore vertex colours on a toon material, and know nothing of `Mesh.shading`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture

from models.figure.armature import Armature
from models.figure.assembly import Assembly, assemble
from models.figure.material import Map, Material
from models.figure.mesh import Mesh
from models.figure.part import Part, welded
from models.figure.skeleton import Skeleton
from models.geometry.arrays import Floats, normalized, smoothsteps
from models.geometry.srgb import srgb_bytes
from models.geometry.uv_atlas import Atlas

FACE_TEXELS = 3  # How much larger the charts are in a group that morphs.
DEEPEST_SHIFT = -2.0  # What white in the shift map stands for.
# PBR light is darker, so toon paint glows a little there, and more if it is seldom in shade.
GLOW, GLOW_PER_SHIFT = 0.14, 0.25


def textured_meshes(
    skeleton: Skeleton,
    armature: Armature,
    groups: Mapping[str, Sequence[Part]],
    morphs: Sequence[str],
    toon: bool,
) -> list[Mesh]:
    """Unless `toon`, toon paint becomes a matt PBR material."""
    parts = [part for group in groups.values() for part in group]
    whole = assemble(skeleton, parts, seams=True)
    importance = [
        FACE_TEXELS if any(part.morphs for part in group) else 1
        for group in groups.values()
        for part in group
        for _ in part.patches
    ]
    atlas = Atlas(whole.grids, np.array(importance, float))
    materials = {part.paint.drawn_as.material for part in parts}
    if toon:
        maps = _toon_maps(whole, atlas)
        baked = {each: _as_toon(each, maps) for each in materials}
    else:
        whole = replace(whole, normals=_true_normals(whole))
        colours = _map("colours", srgb_bytes(atlas.baked(_darkened(whole))))
        baked = {each: _as_pbr(each, colours) for each in materials}

    # The UVs ride along as colours while the assembly is split into meshes.
    meshes = replace(whole, colours=atlas.uvs()).meshes(groups, armature, morphs)
    return [
        replace(
            mesh,
            material=baked[mesh.material],
            uvs=dict.fromkeys(baked[mesh.material].maps, np.asarray(mesh.colours)),
            colours=None,
            shading=None,
        )
        for mesh in meshes
    ]


def _shade_ratios(whole: Assembly) -> Floats:
    """For each vertex, its shade colour over its lit colour."""
    toons = [part.paint.toon for part in whole.parts]
    ratios: Floats = np.array([toon.shade if toon else (1, 1, 1) for toon in toons])[whole.owners]
    return ratios


def _true_normals(whole: Assembly) -> Floats:
    """Normals that are bent to shape a toon shadow would show as ridges in smooth light."""
    normals = whole.normals.copy()
    for index, part in enumerate(whole.parts):
        if part.paint.toon and part.normals:
            rows = whole.owners == index
            smooth = welded(whole.positions[rows], whole.grids.normals[rows])
            # At a thin point the two sides cancel, and only the bent normal is left.
            normals[rows] = normalized(smooth + 0.01 * normals[rows])
    return normals


def _darkened(whole: Assembly) -> Floats:
    """Each vertex's colour, with toon paint's painted shadows multiplied in."""
    shifts, _ = whole.shading.T
    painted = 1 + (_shade_ratios(whole) - 1) * 0.9 * smoothsteps(-0.4, -1.2, shifts)[:, None]
    darkened: Floats = whole.colours * painted
    return darkened


def _toon_maps(whole: Assembly, atlas: Atlas) -> dict[str, Map]:
    """three-vrm reads a shift map as sRGB, and the specification says linear. They agree only on
    black and white. So black means no shift, and what is always lit gets a light shade colour."""
    shifts, inks = whole.shading.T
    ratios = _shade_ratios(whole)
    shades = whole.colours * (ratios + (1 - ratios) * smoothsteps(0.4, 1.2, shifts)[:, None])
    data = atlas.baked(np.column_stack([shifts / DEEPEST_SHIFT, inks, 0 * inks])).clip(0, 1)
    data_bytes = np.asarray(data * 255 + 0.5, np.uint8)
    return {
        "color": _map("colours", srgb_bytes(atlas.baked(whole.colours))),
        "shade": _map("shades", srgb_bytes(atlas.baked(shades))),
        "shift": _map("shifts", data_bytes * np.array([1, 0, 0], np.uint8), srgb=False),
        "outline": _map("outlines", data_bytes * np.array([0, 1, 0], np.uint8), srgb=False),
    }


def _as_pbr(material: Material, colours: Map) -> Material:
    emission = material.emission
    if material.toon:
        glow = GLOW + GLOW_PER_SHIFT * max(material.toon.shift, 0)
        emission = tuple(glow * each for each in material.colour[:3])
    slots = ["color", "emission"] if any(emission) else ["color"]
    return replace(material, toon=None, emission=emission, maps=dict.fromkeys(slots, colours))


def _as_toon(material: Material, maps: Mapping[str, Map]) -> Material:
    if material.toon is None:
        return _as_pbr(material, maps["color"])
    toon = replace(material.toon, shade=material.colour[:3], shift_scale=DEEPEST_SHIFT)
    return replace(material, toon=toon, maps=maps)


def _map(name: str, pixels: NDArray[np.uint8], srgb: bool = True) -> Map:
    texture, (height, width, _) = Texture(name), pixels.shape
    kind = Texture.F_srgb_alpha if srgb else Texture.F_rgba8
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, kind)
    opaque = np.full((height, width, 1), 255, np.uint8)
    texture.set_ram_image(np.dstack([pixels[::-1, :, ::-1], opaque]).tobytes())
    sampler = SamplerState()
    sampler.wrap_u = sampler.wrap_v = SamplerState.WM_clamp
    sampler.magfilter = SamplerState.FT_linear
    # Mipmaps would mix one chart's shading into the next, and move the edge of its shade.
    sampler.minfilter = SamplerState.FT_linear_mipmap_linear if srgb else SamplerState.FT_linear
    return Map(texture, sampler)
