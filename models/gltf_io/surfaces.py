"""glTF materials, with every default filled in and every texture decoded."""

import math
from dataclasses import dataclass

from panda3d.core import Texture

from models.gltf_io.accessors import Table
from models.gltf_io.document import Json, as_index, number, numbers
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

    def lay(self, uvs: Table) -> Table:
        """Apply KHR_texture_transform to the coordinates themselves."""
        if (self.offset, self.rotation, self.scale) == ((0, 0), 0, (1, 1)):
            return uvs
        cos, sin = math.cos(self.rotation), math.sin(self.rotation)
        scaled = [(u * self.scale[0], v * self.scale[1]) for u, v in uvs.rows()]
        across = [self.offset[0] + cos * u + sin * v for u, v in scaled]
        down = [self.offset[1] - sin * u + cos * v for u, v in scaled]
        return Table.of_columns([across, down])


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
    maps: dict[str, Map]  # By slot: color, finish, normal, emission, occlusion.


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
    srgb_slots = {"color", "emission"}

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
    glass = extensions.get("KHR_materials_transmission", {})
    if (
        clearness := number(glass, "transmissionFactor", 0.0)
    ) and "transmissionTexture" not in glass:
        alpha_mode = "BLEND"
        color = (*color[:3], color[3] * (1 - clearness * (1 - GLASS_OPACITY)))

    glow = number(extensions.get("KHR_materials_emissive_strength", {}), "emissiveStrength", 1.0)
    return Surface(
        color=color,
        metallic=number(pbr, "metallicFactor", 1.0),
        roughness=number(pbr, "roughnessFactor", 1.0),
        specular_glossiness=specular_glossiness,
        emission=tuple(glow * part for part in numbers(material, "emissiveFactor", (0.0,) * 3)),
        normal_scale=number(slots["normal"] or {}, "scale", 1.0),
        occlusion_strength=number(slots["occlusion"] or {}, "strength", 1.0),
        alpha_mode=alpha_mode,
        alpha_cutoff=number(material, "alphaCutoff", 0.5),
        double_sided=bool(material.get("doubleSided")),
        unlit="KHR_materials_unlit" in extensions,
        maps={
            slot: _read_map(use, textures.get(use["index"], srgb=slot in srgb_slots))
            for slot, use in slots.items()
            if use
        },
    )


def _read_map(use: Json, texture: Texture) -> Map:
    transform = use.get("extensions", {}).get("KHR_texture_transform", {})
    return Map(
        texture,
        uv_set=as_index(transform.get("texCoord", use.get("texCoord", 0))),
        offset=numbers(transform, "offset", (0.0, 0.0)),
        rotation=number(transform, "rotation", 0.0),
        scale=numbers(transform, "scale", (1.0, 1.0)),
    )
