"""Putting a glTF document together: its JSON lists, and one buffer with a view per accessor."""

import io
import json
import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from models.gltf_io.accessors import TYPECODES, WIDTHS
from models.gltf_io.document import Json

VERTICES, INDICES = 34962, 34963  # What a buffer view is bound as.

_COMPONENT_TYPES = {np.dtype(typecode): number for number, typecode in TYPECODES.items()}
_TYPES = {width: name for name, width in WIDTHS.items()}


class Writer:
    def __init__(self, generator: str) -> None:
        self.json: Json = {"asset": {"version": "2.0", "generator": generator}}
        self.binary = bytearray()

    def add(self, kind: str, item: Json) -> int:
        """Append to one of the document's lists, such as "nodes", and return the index."""
        items = self.json.setdefault(kind, [])
        items.append(item)
        return len(items) - 1

    def view(self, data: bytes, target: int | None = None) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)}
        self.binary += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view if target is None else view | {"target": target})

    def array(self, rows: NDArray[Any], target: int | None = None, *, bounds: bool = False) -> int:
        """An accessor for a list of numbers, or for rows of them."""
        rows = rows.reshape(len(rows), -1).astype(
            np.float32 if rows.dtype.kind == "f" else rows.dtype
        )
        accessor: Json = {
            "bufferView": self.view(rows.tobytes(), target),
            "componentType": _COMPONENT_TYPES[rows.dtype],
            "count": len(rows),
            "type": _TYPES[rows.shape[1]],
        }
        if bounds:
            accessor |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        return self.add("accessors", accessor)

    def image(self, name: str, picture: Image.Image) -> int:
        data = io.BytesIO()
        picture.save(data, "PNG")
        view = self.view(data.getvalue())
        return self.add("images", {"name": name, "mimeType": "image/png", "bufferView": view})

    def use_extension(self, name: str) -> None:
        if name not in (used := self.json.setdefault("extensionsUsed", [])):
            used.append(name)

    def glb(self) -> bytes:
        document = self.json | {"buffers": [{"byteLength": len(self.binary)}]}
        text = json.dumps(document, separators=(",", ":"), allow_nan=False).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.binary), b"BIN\0") + self.binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
