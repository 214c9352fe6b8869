"""Materials and their textures, written as glTF and MToon 1.0."""

from collections.abc import Mapping

from panda3d.core import Texture
from PIL import Image

from models.figure.material import Map, Material, Toon
from models.gltf_io.document import Json
from models.gltf_io.textures import FILTERS, WRAPS, pixels_of
from models.gltf_io.writer import Writer


class MaterialWriter:
    """Writes each material, texture and image once, however often it is used."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._materials: dict[object, int] = {}
        self._images: dict[Texture, int] = {}
        self._textures: dict[object, int] = {}

    def add(self, material: Material, uv_sets: Mapping[str, int]) -> int:
        """`uv_sets` gives the number of each slot's TEXCOORD."""
        key = material, *uv_sets.items()
        if key not in self._materials:
            uses = {
                slot: {"index": self._texture(each), "texCoord": uv_sets.get(slot, 0)}
                for slot, each in material.maps.items()
            }
            described = _material(material, uses)
            for name in described.get("extensions", ()):
                self._writer.use_extension(name)
            self._materials[key] = self._writer.add("materials", described)
        return self._materials[key]

    def _texture(self, texture_map: Map) -> int:
        texture, sampler = texture_map
        if texture not in self._images:
            picture = Image.fromarray(pixels_of(texture)[..., [2, 1, 0, 3]])
            is_opaque = picture.getchannel("A").getextrema() == (255, 255)
            picture = picture.convert("RGB") if is_opaque else picture
            self._images[texture] = self._writer.image(texture.name, picture)
        filters, wraps = ({v: k for k, v in table.items()} for table in (FILTERS, WRAPS))
        described = _given(
            magFilter=filters.get(sampler.magfilter),
            minFilter=filters.get(sampler.minfilter),
            wrapS=wraps.get(sampler.wrap_u),
            wrapT=wraps.get(sampler.wrap_v),
        )
        if (key := (texture, *described.items())) not in self._textures:
            use = {
                "source": self._images[texture],
                "sampler": self._writer.add("samplers", described),
            }
            self._textures[key] = self._writer.add("textures", use)
        return self._textures[key]


def _material(material: Material, uses: Mapping[str, Json]) -> Json:
    extensions: Json = {}
    if material.unlit:
        extensions["KHR_materials_unlit"] = {}
    if material.toon:
        extensions["VRMC_materials_mtoon"] = _toon(material.toon, uses)
    emission = [min(each, 1) for each in material.emission]
    normal, occlusion = uses.get("normal"), uses.get("occlusion")
    return _given(
        name=material.name,
        pbrMetallicRoughness=_given(
            baseColorFactor=material.colour,
            baseColorTexture=uses.get("color"),
            metallicFactor=material.metallic,
            roughnessFactor=material.roughness,
            metallicRoughnessTexture=uses.get("finish"),
        ),
        normalTexture=normal and normal | {"scale": material.normal_scale},
        occlusionTexture=occlusion and occlusion | {"strength": material.occlusion_strength},
        emissiveFactor=emission if any(emission) else None,
        emissiveTexture=uses.get("emission"),
        alphaMode=material.alpha_mode,
        alphaCutoff=material.alpha_cutoff if material.alpha_mode == "MASK" else None,
        doubleSided=material.double_sided,
        extensions=extensions or None,
    )


def _toon(toon: Toon, uses: Mapping[str, Json]) -> Json:
    shift = uses.get("shift")
    return _given(
        specVersion="1.0",
        transparentWithZWrite=toon.z_write,
        renderQueueOffsetNumber=toon.queue_offset,
        shadeColorFactor=toon.shade,
        shadeMultiplyTexture=uses.get("shade"),
        shadingShiftFactor=toon.shift,
        shadingShiftTexture=shift and shift | {"scale": toon.shift_scale},
        shadingToonyFactor=toon.toony,
        giEqualizationFactor=toon.gi_equalization,
        matcapFactor=toon.matcap if "matcap" in uses else (0, 0, 0),
        matcapTexture=uses.get("matcap"),
        parametricRimColorFactor=toon.rim,
        rimMultiplyTexture=uses.get("rim"),
        rimLightingMixFactor=toon.rim_lighting_mix,
        parametricRimFresnelPowerFactor=toon.rim_power,
        parametricRimLiftFactor=toon.rim_lift,
        outlineWidthMode=toon.outline_mode,
        outlineWidthFactor=toon.outline_width,
        outlineWidthMultiplyTexture=uses.get("outline"),
        outlineColorFactor=toon.outline,
        outlineLightingMixFactor=toon.outline_lighting_mix,
    )


def _given(**values: object) -> Json:
    return {name: value for name, value in values.items() if value is not None}
