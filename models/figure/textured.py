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
from models.figure.part import Part
from models.figure.skeleton import Skeleton
from models.geometry.arrays import Floats, smoothsteps
from models.geometry.srgb import srgb_bytes
from models.geometry.uv_atlas import Atlas

FACE_TEXELS = 3  # How much larger the charts are in a group that morphs.
SHIFT_RANGE = 2.5  # The shift map holds shifts from minus this to plus this.
# PBR light is darker, so toon paint glows a little there, and more if it is never in shade.
GLOW, UNSHADED_GLOW = 0.16, 0.55


def textured_meshes(
    skeleton: Skeleton,
    armature: Armature,
    groups: Mapping[str, Sequence[Part]],
    morphs: Sequence[str],
    toon: bool,
) -> list[Mesh]:
    """Unless `toon`, toon paint becomes a matt PBR material."""
    parts = [part for group in groups.values() for part in group]
    whole = assemble(skeleton, parts, fine=True, seams=True)
    importance = [
        FACE_TEXELS if any(part.morphs for part in group) else 1
        for group in groups.values()
        for part in group
        for _ in part.patches
    ]
    atlas = Atlas(whole.grids, np.array(importance, float))
    colours = _map(srgb_bytes(atlas.baked(whole.colours if toon else _shaded(whole))), srgb=True)
    materials = {part.paint.drawn_as.material for part in parts}
    if toon:
        _, shifts, inks = whole.shading.T
        data = atlas.baked(np.column_stack([0.5 + shifts / SHIFT_RANGE / 2, inks, 0 * inks]))
        shading = _map(np.asarray(data.clip(0, 1) * 255 + 0.5, np.uint8), srgb=False)
        baked = {each: _as_toon(each, colours, shading) for each in materials}
    else:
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


def _shaded(whole: Assembly) -> Floats:
    """Each vertex's colour, with toon paint's occlusion and painted shadows multiplied in."""
    toons = [part.paint.toon for part in whole.parts]
    shades = np.array([toon.shade if toon else (1, 1, 1) for toon in toons])[whole.owners]
    is_toon = np.array([toon is not None for toon in toons])[whole.owners]
    occlusion, shifts, _ = whole.shading.T
    painted = 0.7 * smoothsteps(-0.4, -1.2, shifts)[:, None]
    darkened = np.where(is_toon, occlusion, 1)[:, None] * (1 + (shades - 1) * painted)
    shaded: Floats = whole.colours * darkened
    return shaded


def _as_pbr(material: Material, colours: Map) -> Material:
    emission = material.emission
    if material.toon:
        glow = UNSHADED_GLOW if material.toon.shift >= 1 else GLOW
        emission = tuple(glow * each for each in material.colour[:3])
    slots = ["color", "emission"] if any(emission) else ["color"]
    return replace(material, toon=None, emission=emission, maps=dict.fromkeys(slots, colours))


def _as_toon(material: Material, colours: Map, shading: Map) -> Material:
    if material.toon is None:
        return _as_pbr(material, colours)
    toon = replace(
        material.toon, shift=material.toon.shift - SHIFT_RANGE, shift_scale=2 * SHIFT_RANGE
    )
    maps = {"color": colours, "shade": colours, "shift": shading, "outline": shading}
    return replace(material, toon=toon, maps=maps)


def _map(pixels: NDArray[np.uint8], srgb: bool) -> Map:
    texture, (height, width, _) = Texture("colours" if srgb else "shading"), pixels.shape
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
