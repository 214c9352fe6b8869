"""Handing parts to panda3d-gltf, in a document so plain that it has nothing to get wrong."""

from typing import Any

from gltf import GltfSettings
from gltf._converter import Converter
from panda3d.core import GeomNode

from models.gltf_io.accessors import Table
from models.gltf_io.document import Json
from models.gltf_io.primitives import Primitive
from models.gltf_io.writer import Writer


class _Converter(Converter):  # type: ignore[misc]
    """Takes textures that are already decoded, and leaves missing directions to the shader.

    The stock normals and tangents stay still when a mesh morphs or bends, and fail on lines.
    """

    def load_texture(self, texid: int, gltf_tex: Json, gltf_data: Json) -> None:
        self.textures[texid] = gltf_tex["extras"]

    def calculate_normals(self, geom: Any) -> None:
        pass

    def calculate_tangents(self, geom: Any) -> None:
        pass


def convert(parts: list[Primitive]) -> list[GeomNode]:
    """One GeomNode for each part, still Y-up."""
    writer = Writer()
    for part in parts:
        writer.add("meshes", {"primitives": [_primitive(writer, part)]})
    converter = _Converter("plain.glb", GltfSettings(skip_axis_conversion=True))
    converter.buffers[0] = bytes(writer.binary)
    converter.update(writer.json)
    return [converter.meshes[index] for index in range(len(parts))]


def _primitive(writer: Writer, part: Primitive) -> Json:
    def written(tables: dict[str, Table]) -> Json:
        return {name: writer.accessor(table) for name, table in tables.items()}

    attributes = dict(part.attributes)
    for slot, uvs in part.uvs.items():
        attributes[f"{slot}uv"] = uvs  # A column that the shader finds by this name.
    if "color" in part.uvs:
        attributes["TEXCOORD_0"] = part.uvs["color"]
    return {
        "mode": part.mode,
        "indices": writer.accessor(part.indices),
        "attributes": written(attributes),
        "targets": [written(target) for target in part.targets.values()],
        "material": writer.add("materials", _material(writer, part)),
    }


def _material(writer: Writer, part: Primitive) -> Json:
    surface = part.surface
    pbr: Json = {
        "baseColorFactor": surface.color,
        "metallicFactor": surface.metallic,
        "roughnessFactor": surface.roughness,
    }
    if color := surface.maps.get("color"):
        pbr["baseColorTexture"] = {"index": writer.add("textures", {"extras": color.texture})}
    return {
        "pbrMetallicRoughness": pbr,
        "emissiveFactor": surface.emission,
        "doubleSided": surface.double_sided,
    }
