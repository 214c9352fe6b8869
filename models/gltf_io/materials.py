"""glTF's PBR materials and VRM's toon materials, with their textures decoded."""

import math
from typing import NamedTuple

import numpy as np

from models.figure.material import BLACK, SRGB_SLOTS, WHITE, Map, Material, Toon
from models.geometry.arrays import Floats
from models.gltf_io.document import Document, Json, as_index, number, numbers
from models.gltf_io.textures import Textures
from models.gltf_io.vrm0_materials import MTOON, converted_materials

GLASS_OPACITY = 0.25  # Nothing here refracts, but what stands behind glass should be seen.
TOON_TEXTURES = {
    "shade": "shadeMultiplyTexture",
    "shift": "shadingShiftTexture",
    "matcap": "matcapTexture",
    "rim": "rimMultiplyTexture",
    "outline": "outlineWidthMultiplyTexture",
}
UV_ANIMATIONS = [f"uvAnimation{each}SpeedFactor" for each in ("ScrollX", "ScrollY", "Rotation")]


class UvSource(NamedTuple):
    """Which of a mesh's UV sets a texture uses, and its KHR_texture_transform."""

    uv_set: int
    offset: tuple[float, ...]
    rotation: float
    scale: tuple[float, ...]

    def transformed(self, uvs: Floats) -> Floats:
        if (self.offset, self.rotation, self.scale) == ((0, 0), 0, (1, 1)):
            return uvs
        cos, sin = math.cos(self.rotation), math.sin(self.rotation)
        turned: Floats = np.multiply(uvs, self.scale) @ ((cos, -sin), (sin, cos)) + self.offset
        return turned.astype(np.float32)


class MaterialReader:
    """Reads each material once, when a mesh first uses it."""

    def __init__(self, document: Document) -> None:
        self._document, self._textures = document, Textures(document)
        self._converted = converted_materials(document)
        self._read: dict[int | None, tuple[Material, dict[str, UvSource]]] = {}

    def get(self, index: int | None) -> tuple[Material, dict[str, UvSource]]:
        """The material, and where each slot's UVs come from. None gives glTF's default."""
        if index not in self._read:
            source: Json = {}
            if index is not None:
                source = self._converted.get(index) or self._document.item("materials", index)
            with self._document.reading(f"material {index}"):
                self._read[index] = self._material(source)
        return self._read[index]

    def _material(self, source: Json) -> tuple[Material, dict[str, UvSource]]:
        extensions, pbr = source.get("extensions", {}), source.get("pbrMetallicRoughness", {})
        colour = numbers(pbr, "baseColorFactor", (*WHITE, 1.0))
        uses = {
            "color": pbr.get("baseColorTexture"),
            "finish": pbr.get("metallicRoughnessTexture"),
            "normal": source.get("normalTexture"),
            "emission": source.get("emissiveTexture"),
            "occlusion": source.get("occlusionTexture"),
        }

        toon, specular_glossiness, srgb_slots = None, None, SRGB_SLOTS
        if MTOON in extensions:
            with self._document.skipping("toon material"):
                toon, toon_uses = self._toon(extensions[MTOON])
                uses |= {"finish": None, "occlusion": None, **toon_uses}
        elif (older := extensions.get("KHR_materials_pbrSpecularGlossiness")) is not None:
            colour = numbers(older, "diffuseFactor", (*WHITE, 1.0))
            specular = numbers(older, "specularFactor", WHITE)
            specular_glossiness = (*specular, number(older, "glossinessFactor", 1.0))
            uses["color"] = older.get("diffuseTexture")
            uses["finish"] = older.get("specularGlossinessTexture")
            srgb_slots = SRGB_SLOTS | {"finish"}

        metallic = number(pbr, "metallicFactor", 1.0)
        glass = extensions.get("KHR_materials_transmission", {})
        transmission = number(glass, "transmissionFactor", 0.0) * (1 - GLASS_OPACITY)
        if metallic >= 1 and not uses["finish"]:
            transmission = 0.0  # No light passes through metal.
        elif transmission:
            uses["transmission"] = glass.get("transmissionTexture")  # For `split_at_glass` only.

        alpha_mode = source.get("alphaMode", "OPAQUE")
        if alpha_mode not in ("OPAQUE", "MASK", "BLEND"):
            raise ValueError(f"{alpha_mode} is not an alpha mode")
        uses = {slot: use for slot, use in uses.items() if use}
        maps = {slot: self._map(use["index"], slot in srgb_slots) for slot, use in uses.items()}
        least, most = self._textures.alphas[maps["color"].texture] if "color" in maps else (1, 1)
        material = Material(
            name=str(source.get("name") or ""),
            colour=colour,
            metallic=metallic,
            roughness=number(pbr, "roughnessFactor", 1.0),
            specular_glossiness=specular_glossiness,
            emission=_emission(source),
            normal_scale=number(uses.get("normal", {}), "scale", 1.0),
            occlusion_strength=number(uses.get("occlusion", {}), "strength", 1.0),
            alpha_mode=alpha_mode,
            alpha_cutoff=number(source, "alphaCutoff", 0.5),
            alphas=(least * colour[3], most * colour[3]),
            transmission=transmission,
            double_sided=bool(source.get("doubleSided")),
            # A toon material is also marked unlit, for programs that lack MToon.
            unlit="KHR_materials_unlit" in extensions and toon is None,
            toon=toon,
            maps=maps,
        )
        return material, {slot: _uv_source(use) for slot, use in uses.items() if slot != "matcap"}

    def _map(self, index: object, srgb: bool) -> Map:
        return Map(self._textures.get(index, srgb=srgb), self._textures.sampler(index))

    def _toon(self, source: Json) -> tuple[Toon, Json]:
        """Its settings, and its textures by slot."""
        uses = {slot: source[key] for slot, key in TOON_TEXTURES.items() if source.get(key)}
        for use in uses.values():
            self._document.item("textures", use["index"])
        if any(source.get(key) for key in UV_ANIMATIONS):
            self._document.note("its UV animation is not played")
        outline_mode = source.get("outlineWidthMode", "none")
        if outline_mode not in ("none", "worldCoordinates", "screenCoordinates"):
            raise ValueError(f"{outline_mode} is not an outline mode")
        default = Toon()
        toon = Toon(
            shade=numbers(source, "shadeColorFactor", default.shade),
            shift=number(source, "shadingShiftFactor", default.shift),
            shift_scale=number(uses.get("shift", {}), "scale", default.shift_scale),
            toony=number(source, "shadingToonyFactor", default.toony),
            gi_equalization=number(source, "giEqualizationFactor", default.gi_equalization),
            matcap=numbers(source, "matcapFactor", default.matcap),
            rim=numbers(source, "parametricRimColorFactor", default.rim),
            rim_power=number(source, "parametricRimFresnelPowerFactor", default.rim_power),
            rim_lift=number(source, "parametricRimLiftFactor", default.rim_lift),
            rim_lighting_mix=number(source, "rimLightingMixFactor", default.rim_lighting_mix),
            outline_mode=outline_mode,
            outline_width=number(source, "outlineWidthFactor", default.outline_width),
            outline=numbers(source, "outlineColorFactor", default.outline),
            outline_lighting_mix=number(source, "outlineLightingMixFactor", 1.0),
            z_write=bool(source.get("transparentWithZWrite")),
            queue_offset=min(max(int(number(source, "renderQueueOffsetNumber", 0)), -9), 9),
        )
        return toon, uses


def _emission(source: Json) -> tuple[float, ...]:
    extensions = source.get("extensions", {})
    older = extensions.get("VRMC_materials_hdr_emissiveMultiplier", {})
    newer = extensions.get("KHR_materials_emissive_strength", {})
    strength = number(newer, "emissiveStrength", number(older, "emissiveMultiplier", 1.0))
    return tuple(strength * part for part in numbers(source, "emissiveFactor", BLACK))


def _uv_source(use: Json) -> UvSource:
    transform = use.get("extensions", {}).get("KHR_texture_transform", {})
    return UvSource(
        uv_set=as_index(transform.get("texCoord", use.get("texCoord", 0))),
        offset=numbers(transform, "offset", (0.0, 0.0)),
        rotation=number(transform, "rotation", 0.0),
        scale=numbers(transform, "scale", (1.0, 1.0)),
    )
