"""Accessors of every layout (interleaved, sparse, quantized, Draco) as arrays of rows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from models.geometry.arrays import Floats, Ints
from models.gltf_io.document import Document, Json, as_index

TYPECODES = {5120: "b", 5121: "B", 5122: "h", 5123: "H", 5125: "I", 5126: "f"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
FULL_SCALE = {"b": 127, "B": 255, "h": 32767, "H": 65535}


class Accessors:
    """Reads each accessor once, however many meshes share it."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._stored: dict[int, NDArray[Any]] = {}
        self._floats: dict[int, tuple[Floats, bool]] = {}  # With whether all are finite.
        self._changes: dict[int, tuple[Ints, Floats]] = {}

    def read_integers(self, index: object, width: int) -> Ints:
        rows = self._read(index, (width,))
        if rows.dtype.kind != "u":
            raise ValueError(f"accessor {index} should hold unsigned whole numbers")
        return rows

    def read_floats(self, index: object, *widths: int, fractions: bool = False) -> Floats:
        """`fractions` is for colours, which some exporters forget to mark as normalized."""
        stored, key = self._read(index, widths), as_index(index)
        if key not in self._floats:
            normalized = fractions or self._document.item("accessors", index).get("normalized")
            rows = _as_floats(stored, normalized)
            self._floats[key] = rows, bool(np.isfinite(rows).all())
        return self._floats[key][0]

    def read_finite(self, index: object, *widths: int) -> Floats:
        """For shapes and motion, where one NaN would spoil the whole picture."""
        rows = self.read_floats(index, *widths)
        if not self._floats[as_index(index)][1]:
            raise ValueError(f"accessor {index} holds infinity or NaN")
        return rows

    def read_changes(self, index: object) -> tuple[Ints, Floats]:
        """For a morph target: the rows that are not zero, ascending, and their values."""
        accessor, key = self._document.item("accessors", index), as_index(index)
        if key not in self._changes:
            if "bufferView" in accessor or key in self._stored:
                dense = self.read_finite(index, 3)
                rows: Ints = np.flatnonzero(dense.any(axis=1))
                values = dense[rows]
            else:  # Never expanded: an avatar may have hundreds, each of a few vertices.
                with self._document.reading(f"accessor {index}"):
                    _width(accessor, (3,))
                    changed, stored = self._sparse(accessor)
                    rows, order = np.unique(changed.astype(np.intp), return_index=True)
                    values = _as_floats(stored[order], accessor.get("normalized"))
                    if not np.isfinite(values).all():
                        raise ValueError("it holds infinity or NaN")
            self._changes[key] = rows, values
        return self._changes[key]

    def decode_draco(self, primitive: Json, draco: Json) -> None:
        """Fill a primitive's accessors, which have no buffer views, from its compressed data."""
        import DracoPy  # Slow to import, and few files need it.

        try:
            mesh = DracoPy.decode(bytes(self._document.view(draco["bufferView"])))
            decoded = {
                primitive["attributes"][name]: mesh.get_attribute_by_unique_id(number)["data"]
                for name, number in draco["attributes"].items()
            }
            if "indices" in primitive:
                decoded[primitive["indices"]] = mesh.faces
        except (DracoPy.FileTypeException, ValueError, TypeError, AttributeError) as error:
            raise ValueError("its Draco data cannot be decoded") from error
        for index, rows in decoded.items():
            accessor = self._document.item("accessors", index)
            self._document.spend(rows.size, "stored numbers")
            # Decoding may add vertices, which could overflow the indices' declared type.
            kind = "I" if index == primitive.get("indices") else _typecode(accessor)
            self._stored[as_index(index)] = rows.astype(kind).reshape(-1, WIDTHS[accessor["type"]])
            self._floats.pop(as_index(index), None)

    def _read(self, index: object, widths: tuple[int, ...]) -> NDArray[Any]:
        accessor, key = self._document.item("accessors", index), as_index(index)
        with self._document.reading(f"accessor {index}"):
            width = _width(accessor, widths)
            if key not in self._stored:
                self._stored[key] = self._unpack(accessor, width)
            return self._stored[key]

    def _unpack(self, accessor: Json, width: int) -> NDArray[Any]:
        count, typecode = as_index(accessor["count"]), _typecode(accessor)
        self._document.spend(count * width, "stored numbers")
        if "bufferView" in accessor:
            rows = self._gather(accessor, typecode, count, width)
        else:
            rows = np.zeros((count, width), typecode)
        if accessor.get("sparse"):
            changed, values = self._sparse(accessor)
            rows = rows.copy()
            rows[changed] = values
        return rows

    def _sparse(self, accessor: Json) -> tuple[Ints, NDArray[Any]]:
        """The rows that a sparse accessor replaces, and their values."""
        sparse, width = accessor.get("sparse"), WIDTHS[accessor["type"]]
        if not sparse:
            return np.zeros(0, int), np.zeros((0, width))
        count = as_index(sparse["count"])
        self._document.spend(count * width, "stored numbers")
        rows = self._gather(sparse["indices"], _typecode(sparse["indices"]), count, 1)[:, 0]
        if ((rows < 0) | (rows >= as_index(accessor["count"]))).any():
            raise ValueError("a sparse index is past its end")
        return rows, self._gather(sparse["values"], _typecode(accessor), count, width)

    def _gather(self, source: Json, typecode: str, count: int, width: int) -> NDArray[Any]:
        view = self._document.item("bufferViews", source["bufferView"])
        data = self._document.view(source["bufferView"])[as_index(source.get("byteOffset", 0)) :]
        size = np.dtype(typecode).itemsize
        stride = as_index(view.get("byteStride", 0)) or size * width
        if stride < size * width or (count and (count - 1) * stride + size * width > len(data)):
            raise ValueError("it runs past the end of its buffer view")
        return np.ndarray((count, width), typecode, data, strides=(stride, size))


def _as_floats(stored: NDArray[Any], normalized: bool | None) -> Floats:
    rows = np.ascontiguousarray(stored, np.float32)
    if normalized and (full := FULL_SCALE.get(stored.dtype.char)):
        return np.maximum(rows / full, -1)
    return rows


def _width(accessor: Json, allowed: tuple[int, ...]) -> int:
    if WIDTHS.get(accessor["type"]) not in allowed:
        raise ValueError(f"type {accessor['type']} does not suit its use")
    return WIDTHS[accessor["type"]]


def _typecode(source: Json) -> str:
    if source["componentType"] not in TYPECODES:
        raise ValueError(f"{source['componentType']} is no component type")
    return TYPECODES[source["componentType"]]
