"""VRM 0.x's materials, which are lists of Unity's properties, rewritten as VRM 1.0's JSON.

The conversion gives the same values as three-vrm's.
"""

from models.geometry.srgb import to_linear
from models.gltf_io.document import Document, Json, number, numbers

MTOON = "VRMC_materials_mtoon"
BLACK, WHITE = (0.0, 0.0, 0.0, 1.0), (1.0, 1.0, 1.0, 1.0)
DEFAULT_SHADE = (0.97, 0.81, 0.86, 1.0)
CULL_FRONT, CULL_BACK = 1, 2
OUTLINE_MODES = "none", "worldCoordinates", "screenCoordinates"
# Each shader's _BlendMode: opaque, cut-out, transparent, or transparent and writing depth.
UNLIT_SHADERS = {
    "VRM/UnlitTexture": 0,
    "VRM/UnlitCutout": 1,
    "VRM/UnlitTransparent": 2,
    "VRM/UnlitTransparentZWrite": 3,
}


def converted_materials(document: Document) -> dict[int, Json]:
    """What to read in place of the file's glTF materials, by index."""
    converted: dict[int, Json] = {}
    queues: dict[bool, dict[int, float]] = {False: {}, True: {}}  # By z-write, then by index.
    with document.skipping("toon material"):
        for index, unity in enumerate(document.extension("VRM").get("materialProperties") or []):
            with document.skipping("toon material"):
                if unity.get("shader") in ("VRM/MToon", *UNLIT_SHADERS):
                    material = _material(document, document.item("materials", index), unity)
                    if material["alphaMode"] == "BLEND" and "renderQueue" in unity:
                        z_write = material["extensions"][MTOON]["transparentWithZWrite"]
                        queues[z_write][index] = number(unity, "renderQueue", 0)
                    converted[index] = material
    # Unity's queue is any number. In 1.0 it is 0 to 9 with z-write, and -9 to 0 without.
    for z_write, queue_of in queues.items():
        ranks = {queue: rank for rank, queue in enumerate(sorted(set(queue_of.values())))}
        for index, queue in queue_of.items():
            offset = ranks[queue] if z_write else ranks[queue] + 1 - len(ranks)
            converted[index]["extensions"][MTOON]["renderQueueOffsetNumber"] = offset
    return converted


class _Properties:
    def __init__(self, document: Document, unity: Json) -> None:
        self._document = document
        self._floats = unity.get("floatProperties") or {}
        self._vectors = unity.get("vectorProperties") or {}
        self._textures = unity.get("textureProperties") or {}

    def number(self, name: str, default: float) -> float:
        return number(self._floats, name, default)

    def colour(self, name: str, default: tuple[float, ...]) -> list[float]:
        *srgb, alpha = numbers(self._vectors, name, default)
        return [*to_linear(srgb).tolist(), alpha]

    def texture(self, name: str) -> Json | None:
        """Every texture uses the main one's transform. Unity's UVs start at the bottom."""
        x, y, width, height = numbers(self._vectors, "_MainTex", (0.0, 0.0, 1.0, 1.0))
        transform = {"offset": (x, 1 - height - y), "scale": (width, height)}
        with self._document.skipping("toon texture"):
            if (index := self._textures.get(name)) is not None:
                self._document.item("textures", index)
                return {"index": index, "extensions": {"KHR_texture_transform": transform}}
        return None


def _material(document: Document, gltf: Json, unity: Json) -> Json:
    given, keywords = _Properties(document, unity), unity.get("keywordMap") or {}
    colour = given.colour("_Color", WHITE)
    fallback = gltf.get("pbrMetallicRoughness", {}).get("baseColorTexture")
    texture = given.texture("_MainTex") or fallback
    material = gltf | {
        "pbrMetallicRoughness": {"baseColorFactor": colour, "baseColorTexture": texture},
        "alphaCutoff": given.number("_Cutoff", 0.5),
    }
    if unity["shader"] in UNLIT_SHADERS:
        blend_mode: float = UNLIT_SHADERS[unity["shader"]]
        toon = {"shadeColorFactor": colour[:3], "shadeMultiplyTexture": texture}
    else:
        blend_mode, toon = given.number("_BlendMode", 0), _toon(given)
        normals, culled = given.texture("_BumpMap"), given.number("_CullMode", CULL_BACK)
        if culled == CULL_FRONT:
            document.note("a material that hides its front faces is drawn from both sides")
        material |= {
            "normalTexture": normals and normals | {"scale": given.number("_BumpScale", 1.0)},
            "emissiveFactor": given.colour("_EmissionColor", BLACK)[:3],
            "emissiveTexture": given.texture("_EmissionMap"),
            "doubleSided": culled != CULL_BACK,
        }
    is_blended = blend_mode >= 2 or bool(keywords.get("_ALPHABLEND_ON"))
    is_masked = blend_mode == 1 or keywords.get("_ALPHATEST_ON")
    z_write = is_blended and (blend_mode == 3 or given.number("_ZWrite", 0) == 1)
    return material | {
        "alphaMode": "BLEND" if is_blended else "MASK" if is_masked else "OPAQUE",
        "extensions": {MTOON: toon | {"transparentWithZWrite": z_write}},
    }


def _toon(given: _Properties) -> Json:
    # In 0.x the shift is where the shade ends. In 1.0 it is the middle of the edge, negated.
    shift, toony = given.number("_ShadeShift", 0.0), given.number("_ShadeToony", 0.9)
    toony += (1 - toony) * (0.5 + 0.5 * shift)
    is_outline_lit = given.number("_OutlineColorMode", 0) == 1
    return {
        "shadeColorFactor": given.colour("_ShadeColor", DEFAULT_SHADE)[:3],
        "shadeMultiplyTexture": given.texture("_ShadeTexture"),
        "shadingShiftFactor": -shift - (1 - toony),
        "shadingToonyFactor": toony,
        "giEqualizationFactor": 1 - (given.number("_IndirectLightIntensity", 0) or 0.1),
        "matcapTexture": given.texture("_SphereAdd"),
        "rimMultiplyTexture": given.texture("_RimTexture"),
        "rimLightingMixFactor": given.number("_RimLightingMix", 0.0),
        "parametricRimColorFactor": given.colour("_RimColor", BLACK)[:3],
        "parametricRimFresnelPowerFactor": given.number("_RimFresnelPower", 1.0),
        "parametricRimLiftFactor": given.number("_RimLift", 0.0),
        "outlineWidthMode": OUTLINE_MODES[int(given.number("_OutlineWidthMode", 0))],
        "outlineWidthFactor": given.number("_OutlineWidth", 0.0) / 100,
        "outlineWidthMultiplyTexture": given.texture("_OutlineWidthTexture"),
        "outlineColorFactor": given.colour("_OutlineColor", BLACK)[:3],
        "outlineLightingMixFactor": given.number("_OutlineLightingMix", 1.0) * is_outline_lit,
        "uvAnimationScrollXSpeedFactor": given.number("_UvAnimScrollX", 0.0),
        "uvAnimationScrollYSpeedFactor": -given.number("_UvAnimScrollY", 0.0),
        "uvAnimationRotationSpeedFactor": given.number("_UvAnimRotation", 0.0),
    }
