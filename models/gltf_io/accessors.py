"""Accessors of every layout (interleaved, sparse, quantized) as flat arrays of numbers."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from models.gltf_io.document import Document, Json, as_index
from models.gltf_io.extensions import refuse_if_encoded

TYPECODES = {5120: "b", 5121: "B", 5122: "h", 5123: "H", 5125: "I", 5126: "f"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
FULL_SCALE = {"b": 127, "B": 255, "h": 32767, "H": 65535}


@dataclass(frozen=True)
class Table:
    """Rows of `width` numbers, stored flat: a tuple for each vertex would be ten times the size."""

    values: array[Any]
    width: int

    @staticmethod
    def of_floats(values: Iterable[float], width: int) -> Table:
        return Table(array("f", values), width)

    @staticmethod
    def of_columns(columns: Sequence[Sequence[float]], typecode: str = "f") -> Table:
        width = len(columns)
        values: array[Any] = array(typecode, [0]) * (width * len(columns[0]))
        for index, column in enumerate(columns):
            values[index::width] = array(typecode, column)
        return Table(values, width)

    def __len__(self) -> int:
        return len(self.values) // self.width

    def columns(self) -> list[array[Any]]:
        return [self.values[index :: self.width] for index in range(self.width)]

    def rows(self) -> Iterable[tuple[Any, ...]]:
        return zip(*self.columns(), strict=True)

    def pick(self, rows: Sequence[int]) -> Table:
        values, width = self.values, self.width
        picked = [[values[row * width + column] for row in rows] for column in range(width)]
        return Table.of_columns(picked, values.typecode)

    def scaled(self, factor: float) -> Table:
        return Table.of_floats([value * factor for value in self.values], self.width)

    def plus(self, other: Table, weight: float) -> Table:
        pairs = zip(self.values, other.values, strict=True)
        return Table.of_floats([mine + theirs * weight for mine, theirs in pairs], self.width)


class Accessors:
    """Reads each accessor once, however many meshes share it."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._stored: dict[int, Table] = {}
        self._floats: dict[int, Table] = {}

    def integers(self, index: object, width: int) -> Table:
        table = self._read(index, (width,))
        if table.values.typecode not in "BHI":
            raise ValueError(f"accessor {index} should hold unsigned whole numbers")
        return table

    def floats(self, index: object, *widths: int, fractions: bool = False) -> Table:
        """`fractions` is for colours, which some exporters forget to mark as normalized."""
        table, key = self._read(index, widths), as_index(index)
        if key not in self._floats:
            normalized = fractions or self._document.item("accessors", index).get("normalized")
            if normalized and (full := FULL_SCALE.get(table.values.typecode)):
                values = [value / full if value > -full else -1.0 for value in table.values]
                table = Table.of_floats(values, table.width)
            elif table.values.typecode != "f":
                table = table.scaled(1.0)
            self._floats[key] = table
        return self._floats[key]

    def finite(self, index: object, *widths: int) -> Table:
        """For shapes and motion, where one NaN would spoil the whole picture."""
        table = self.floats(index, *widths)
        if not math.isfinite(sum(table.values)):
            raise ValueError(f"accessor {index} holds infinity or NaN")
        return table

    def _read(self, index: object, widths: tuple[int, ...]) -> Table:
        accessor, key = self._document.item("accessors", index), as_index(index)
        with self._document.reading(f"accessor {index}"):
            if WIDTHS.get(accessor["type"]) not in widths:
                raise ValueError(f"type {accessor['type']} does not suit its use")
            if key not in self._stored:
                self._stored[key] = self._unpack(accessor)
            return self._stored[key]

    def _unpack(self, accessor: Json) -> Table:
        count, width = as_index(accessor["count"]), WIDTHS[accessor["type"]]
        typecode = _typecode(accessor)
        self._document.spend(count * width, "stored numbers")
        if "bufferView" in accessor:
            values = self._gather(accessor, typecode, count, width)
        else:
            values = array(typecode, [0]) * (count * width)
        if sparse := accessor.get("sparse"):
            changed = as_index(sparse["count"])
            rows = self._gather(sparse["indices"], _typecode(sparse["indices"]), changed, 1)
            news = self._gather(sparse["values"], typecode, changed, width)
            if rows and not 0 <= min(rows) <= max(rows) < count:
                raise ValueError("a sparse index is past its end")
            for at, row in enumerate(rows):
                values[row * width : (row + 1) * width] = news[at * width : (at + 1) * width]
        return Table(values, width)

    def _gather(self, source: Json, typecode: str, count: int, width: int) -> array[Any]:
        view = self._document.item("bufferViews", source["bufferView"])
        buffer = self._document.item("buffers", view["buffer"])
        if "uri" not in buffer:
            refuse_if_encoded(self._document, buffer.get("extensions", {}))
        data = self._document.view(source["bufferView"])[as_index(source.get("byteOffset", 0)) :]
        values = array(typecode)
        size = values.itemsize * width
        stride = as_index(view.get("byteStride", 0)) or size
        if stride < size or (count and (count - 1) * stride + size > len(data)):
            raise ValueError("it runs past the end of its buffer view")
        if stride == size:
            values.frombytes(data[: count * size])
        else:
            values.frombytes(
                b"".join([data[at : at + size] for at in range(0, count * stride, stride)])
            )
        return values


def _typecode(source: Json) -> str:
    if source["componentType"] not in TYPECODES:
        raise ValueError(f"{source['componentType']} is no component type")
    return TYPECODES[source["componentType"]]
