"""Which glTF extensions are shown, which are passed over with a note, and which are refused."""

from models.gltf_io.document import Document

SHOWN = {
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_node_visibility",
    "KHR_texture_transform",
    "VRM",
    "VRMC_materials_mtoon",
    "VRMC_springBone",
    "VRMC_vrm",
}

# These change nothing in how the figure looks here: the stage has lights of its own.
BESIDE_THE_POINT = {
    "EXT_lights_image_based",
    "KHR_lights_punctual",
    "KHR_materials_variants",
    "KHR_xmp",
    "KHR_xmp_json_ld",
}

_MESHOPT = "meshopt compression", "Export it without compression (gltfpack: leave out -c and -cc)"

# Other encodings of the same data: harmless where the file also holds a plain copy.
ENCODINGS = {
    "EXT_meshopt_compression": _MESHOPT,
    "KHR_meshopt_compression": _MESHOPT,
    "KHR_texture_basisu": (
        "KTX2 textures",
        "Export it with PNG or JPEG textures (gltfpack: leave out -tc)",
    ),
    "EXT_texture_avif": ("AVIF textures", "Export it with PNG or JPEG textures"),
    "MSFT_texture_dds": ("DDS textures", "Export it with PNG or JPEG textures"),
}


def check_extensions(document: Document) -> None:
    with document.reading("its list of extensions"):
        known = SHOWN | BESIDE_THE_POINT
        for name in document.json.get("extensionsRequired", []):
            if name not in known:
                refuse_extension(document, name)
        if ignored := set(document.json.get("extensionsUsed", [])) - known - set(ENCODINGS):
            document.note(f"shown without the optional {', '.join(sorted(ignored))}")


def refuse_extension(document: Document, name: str) -> None:
    meaning, way_out = ENCODINGS.get(name, ("an extension", "Export it with that turned off"))
    raise document.refusal(f"it needs {name} ({meaning}), which this program lacks", way_out)


def refuse_if_encoded(document: Document, extensions: dict[str, object]) -> None:
    """For data that has no plain copy: some exporters forget to call the encoding required."""
    for name in extensions:
        if name in ENCODINGS:
            refuse_extension(document, name)
