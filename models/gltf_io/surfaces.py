"""glTF materials, with every default filled in and every texture decoded."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import SamplerState, Texture

from models.geometry.arrays import Floats
from models.gltf_io.document import Json, as_index, number, numbers
from models.gltf_io.released import returning_table
from models.gltf_io.textures import Textures

GLASS_OPACITY = 0.25  # Nothing here refracts, but what stands behind glass should be seen.


@dataclass(frozen=True)
class Map:
    """A texture, and how it lies on the mesh."""

    texture: Texture
    uv_set: int
    offset: tuple[float, ...]
    rotation: float
    scale: tuple[float, ...]
    sampler: SamplerState | None = None  # None leaves it to the texture.

    def transformed(self, uvs: ArrayLike) -> Floats:
        """Apply KHR_texture_transform to the coordinates themselves."""
        cos, sin = math.cos(self.rotation), math.sin(self.rotation)
        turned: Floats = np.multiply(uvs, self.scale) @ ((cos, -sin), (sin, cos)) + self.offset
        return turned.astype(np.float32)

    lay = returning_table(transformed)  # Released name.


@dataclass(frozen=True)
class Surface:
    color: tuple[float, ...]  # Linear, with alpha.
    metallic: float
    roughness: float
    specular_glossiness: tuple[float, ...] | None  # The older model, in place of the two above.
    emission: tuple[float, ...]
    normal_scale: float
    occlusion_strength: float
    alpha_mode: str
    alpha_cutoff: float
    double_sided: bool
    unlit: bool
    maps: dict[str, Map]  # By slot: color, finish, normal, emission, occlusion, shade.
    alphas: tuple[float, float] = (1.0, 1.0)  # The least and the most, texture included.
    transmission: float = 0.0  # How much of its opacity it loses where it is not metal.
    shade: tuple[float, ...] | None = None  # A toon material's colour away from the light.


def read_surface(material: Json, textures: Textures) -> Surface:
    extensions = material.get("extensions", {})
    pbr = material.get("pbrMetallicRoughness", {})
    color = numbers(pbr, "baseColorFactor", (1.0,) * 4)
    slots = {
        "color": pbr.get("baseColorTexture"),
        "finish": pbr.get("metallicRoughnessTexture"),
        "normal": material.get("normalTexture"),
        "emission": material.get("emissiveTexture"),
        "occlusion": material.get("occlusionTexture"),
    }
    srgb_slots = {"color", "emission", "shade"}

    shade = None
    if (toon := extensions.get("VRMC_materials_mtoon")) is not None:
        shade = numbers(toon, "shadeColorFactor", (1.0,) * 3)
        slots |= {"shade": toon.get("shadeMultiplyTexture"), "finish": None, "occlusion": None}

    specular_glossiness = None
    if (older := extensions.get("KHR_materials_pbrSpecularGlossiness")) is not None:
        color = numbers(older, "diffuseFactor", (1.0,) * 4)
        specular = numbers(older, "specularFactor", (1.0,) * 3)
        specular_glossiness = (*specular, number(older, "glossinessFactor", 1.0))
        slots["color"] = older.get("diffuseTexture")
        slots["finish"] = older.get("specularGlossinessTexture")
        srgb_slots.add("finish")

    alpha_mode = material.get("alphaMode", "OPAQUE")
    if alpha_mode not in ("OPAQUE", "MASK", "BLEND"):
        raise ValueError(f"{alpha_mode} is no alpha mode")

    metallic = number(pbr, "metallicFactor", 1.0)
    glass = extensions.get("KHR_materials_transmission", {})
    transmission = number(glass, "transmissionFactor", 0.0) * (1 - GLASS_OPACITY)
    if metallic >= 1 and not slots["finish"]:
        transmission = 0.0  # No light passes through metal.
    elif transmission:
        slots["transmission"] = glass.get("transmissionTexture")  # `split_at_glass` takes it out.

    maps = {
        slot: _read_map(use, textures, slot in srgb_slots) for slot, use in slots.items() if use
    }
    least, most = textures.alphas[maps["color"].texture] if "color" in maps else (1.0, 1.0)

    glow = number(extensions.get("KHR_materials_emissive_strength", {}), "emissiveStrength", 1.0)
    return Surface(
        color=color,
        metallic=metallic,
        roughness=number(pbr, "roughnessFactor", 1.0),
        specular_glossiness=specular_glossiness,
        emission=tuple(glow * part for part in numbers(material, "emissiveFactor", (0.0,) * 3)),
        normal_scale=number(slots["normal"] or {}, "scale", 1.0),
        occlusion_strength=number(slots["occlusion"] or {}, "strength", 1.0),
        alpha_mode=alpha_mode,
        alpha_cutoff=number(material, "alphaCutoff", 0.5),
        double_sided=bool(material.get("doubleSided")),
        unlit="KHR_materials_unlit" in extensions and shade is None,
        maps=maps,
        alphas=(least * color[3], most * color[3]),
        transmission=transmission,
        shade=shade,
    )


def _read_map(use: Json, textures: Textures, srgb: bool) -> Map:
    transform = use.get("extensions", {}).get("KHR_texture_transform", {})
    return Map(
        textures.get(use["index"], srgb=srgb),
        uv_set=as_index(transform.get("texCoord", use.get("texCoord", 0))),
        offset=numbers(transform, "offset", (0.0, 0.0)),
        rotation=number(transform, "rotation", 0.0),
        scale=numbers(transform, "scale", (1.0, 1.0)),
        sampler=textures.sampler(use["index"]),
    )
