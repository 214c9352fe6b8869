"""Handing parts to panda3d-gltf, in a document so plain that it has nothing to get wrong."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gltf
import numpy as np
from numpy.typing import NDArray
from panda3d.core import GeomNode, GeomVertexFormat

from config.failure import Failure
from models.geometry.arrays import Floats
from models.gltf_io.document import Json
from models.gltf_io.primitives import Primitive
from models.gltf_io.writer import Writer


def convert(parts: list[Primitive]) -> list[GeomNode]:
    """One GeomNode for each part, with its material, still Y-up."""
    writer = Writer()
    meshes = [writer.add("meshes", {"primitives": [_primitive(writer, part)]}) for part in parts]
    writer.add("scenes", {"nodes": [writer.add("nodes", {"mesh": mesh}) for mesh in meshes]})
    try:
        with TemporaryDirectory() as folder:  # panda3d-gltf reads only from a file.
            path = Path(folder, "plain.glb")
            path.write_bytes(writer.glb())
            root = gltf.load_model(str(path), gltf.GltfSettings(skip_axis_conversion=True))
    except OSError as error:
        cause = f"Cannot write a temporary file: {error.strerror}"
        raise Failure(f"{cause}. Make room, or set TMPDIR to another folder.") from error
    nodes: list[GeomNode] = [child.get_child(0) for child in root.get_children()]
    for node in nodes:
        node.get_parent(0).remove_child(node)
        vertices = node.modify_geom(0).modify_vertex_data()
        layout = GeomVertexFormat(vertices.format)
        layout.remove_column("tangent")
        vertices.set_format(GeomVertexFormat.register_format(layout))
    return nodes


def _primitive(writer: Writer, part: Primitive) -> Json:
    def written(arrays: dict[str, NDArray[Any]]) -> Json:
        return {name: writer.array(array) for name, array in arrays.items()}

    # Given no normals or tangents, panda3d-gltf would work them out, a vertex at a time. The
    # shader does better, as its own follow a mesh that bends.
    zeros = np.zeros((len(part.attributes["POSITION"]), 4), np.float32)
    attributes: dict[str, NDArray[Any]] = {"NORMAL": zeros[:, :3], "TANGENT": zeros.astype("B")}
    attributes |= part.attributes
    # It would also flip each TEXCOORD in Python. These are names that model.vert looks for.
    for slot, uvs in part.uvs.items():
        flipped = np.column_stack([uvs[:, 0], 1 - uvs[:, 1]])
        attributes["texcoord" if slot == "color" else f"{slot}uv"] = flipped
    if "color" in part.uvs:
        attributes["colorbox"] = _uv_boxes(part, attributes["texcoord"])
    surface = part.surface
    pbr = {
        "baseColorFactor": surface.color,
        "metallicFactor": surface.metallic,
        "roughnessFactor": surface.roughness,
    }
    material = {"emissiveFactor": surface.emission, "doubleSided": surface.double_sided}
    return {
        "mode": part.mode,
        "indices": writer.array(part.indices.astype(np.uint32).ravel()),
        "attributes": written(attributes),
        "targets": [written(target) for target in part.targets.values()],
        "material": writer.add("materials", material | {"pbrMetallicRoughness": pbr}),
    }


def _uv_boxes(part: Primitive, uvs: Floats) -> Floats:
    """For each vertex, the box round the UVs of the faces that meet there, less half a texel.

    The shader keeps inside it, so that an edge never shows the next colour of an atlas.
    """
    texture, boxes = part.surface.maps["color"].texture, np.empty((4, len(uvs)), np.float32)
    corners = np.ascontiguousarray(part.indices.T)
    for axis, texels in enumerate((texture.get_x_size(), texture.get_y_size())):
        low, high, values = uvs[:, axis].copy(), uvs[:, axis].copy(), uvs[:, axis].take(corners)
        face_low, face_high = values.min(axis=0), values.max(axis=0)
        for corner in corners:
            np.minimum.at(low, corner, face_low)
            np.maximum.at(high, corner, face_high)
        inset = np.minimum(0.5 / texels, (high - low) / 2)
        boxes[axis], boxes[axis + 2] = low + inset, high - inset
    return boxes.T
