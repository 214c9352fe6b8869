"""Which glTF extensions are shown, which are ignored with a note, and which are refused."""

from models.gltf_io.document import MESHOPT, Document

SHOWN = {
    *MESHOPT,
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_node_visibility",
    "KHR_texture_transform",
    "VRM",
    "VRMC_materials_hdr_emissiveMultiplier",
    "VRMC_materials_mtoon",
    "VRMC_node_constraint",
    "VRMC_springBone",
    "VRMC_vrm",
    "VRMC_vrm_animation",
}

# These change nothing in how the figure looks here: the stage has lights of its own.
IRRELEVANT = {
    "EXT_lights_image_based",
    "KHR_lights_punctual",
    "KHR_materials_variants",
    "KHR_xmp",
    "KHR_xmp_json_ld",
}

# Image formats that cannot be read. They are harmless where the file also holds a plain copy.
ENCODINGS = {
    "KHR_texture_basisu": (
        "KTX2 textures",
        "Export it with PNG or JPEG textures (gltfpack: leave out -tc)",
    ),
    "EXT_texture_avif": ("AVIF textures", "Export it with PNG or JPEG textures"),
    "MSFT_texture_dds": ("DDS textures", "Export it with PNG or JPEG textures"),
}


def check_extensions(document: Document) -> None:
    with document.reading("its list of extensions"):
        known = SHOWN | IRRELEVANT
        for name in document.json.get("extensionsRequired", []):
            if name not in known:
                refuse_extension(document, name)
        if ignored := set(document.json.get("extensionsUsed", [])) - known - set(ENCODINGS):
            document.note(f"shown without the optional {', '.join(sorted(ignored))}")


def refuse_extension(document: Document, name: str) -> None:
    meaning, way_out = ENCODINGS.get(name, ("an extension", "Export it with that turned off"))
    raise document.refusal(f"it needs {name} ({meaning}), which this program lacks", way_out)
