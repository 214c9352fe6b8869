"""What version 1.0 offered here, for code that was written against it. New code uses numpy."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d import core

if TYPE_CHECKING:
    from models.gltf_io.primitives import Primitive


@dataclass(frozen=True)
class Table:
    """Rows of `width` numbers, stored flat."""

    values: array[Any]
    width: int

    @staticmethod
    def of_floats(values: Iterable[float], width: int) -> Table:
        return Table(array("f", values), width)

    @staticmethod
    def of_columns(columns: Sequence[Sequence[float]], typecode: str = "f") -> Table:
        return _table(np.array(columns, typecode).T)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.values, dtype).reshape(-1, self.width)

    def __len__(self) -> int:
        return len(self.values) // self.width

    def columns(self) -> list[array[Any]]:
        return [self.values[index :: self.width] for index in range(self.width)]

    def rows(self) -> Iterable[tuple[Any, ...]]:
        return zip(*self.columns(), strict=True)

    def pick(self, rows: Sequence[int]) -> Table:
        return _table(np.asarray(self)[list(rows)])

    def scaled(self, factor: float) -> Table:
        return _table(np.asarray(self, "f") * factor)

    def plus(self, other: Table, weight: float) -> Table:
        return _table(np.asarray(self, "f") + np.asarray(other, "f") * weight)


@dataclass(frozen=True, eq=False)
class Bone:
    node: int
    inverse_bind: core.LMatrix4d


def returning_table(function: Callable[..., ArrayLike]) -> Callable[..., Table]:
    return wraps(function)(lambda *args, **named: _table(np.asarray(function(*args, **named))))


def blends_of(part: Primitive) -> list[tuple[tuple[int, float], ...]]:
    rows = map(zip, part.skin.joints.tolist(), part.skin.weights.tolist())
    return [tuple(pull for pull in pulls if pull[1]) for pulls in rows]


def bones_of(part: Primitive) -> list[Bone]:
    matrices = (core.LMatrix4d(*matrix.ravel()) for matrix in part.skin.inverse_binds)
    return list(map(Bone, part.skin.bones.tolist(), matrices))


def bind_skin(
    node: core.GeomNode, part: Primitive, bones: Mapping[int, core.VertexTransform]
) -> None:
    table, column = core.TransformBlendTable(), array("I")
    for pulls in blends_of(part):
        blend = core.TransformBlend()
        for joint, weight in pulls:
            blend.add_transform(bones[joint], weight)
        column.append(table.add_blend(blend))
    table.set_rows(core.SparseArray.lower_on(len(column)))
    vertices = node.modify_geom(0).modify_vertex_data()
    layout, on_the_cpu = core.GeomVertexFormat(vertices.format), core.GeomVertexAnimationSpec()
    blends = core.GeomVertexArrayFormat(
        "transform_blend", 1, core.Geom.NT_uint32, core.Geom.C_index
    )
    added = layout.add_array(blends)
    on_the_cpu.set_panda()
    layout.set_animation(on_the_cpu)
    vertices.set_format(core.GeomVertexFormat.register_format(layout))
    vertices.modify_array_handle(added).copy_data_from(column)
    vertices.set_transform_blend_table(table)


def bind_morphs(node: core.GeomNode, part: Primitive) -> dict[int, core.UserVertexSlider]:
    vertices, table = node.modify_geom(0).modify_vertex_data(), core.SliderTable()
    sliders = {index: core.UserVertexSlider(str(at)) for at, index in enumerate(part.targets)}
    for slider in sliders.values():
        table.add_slider(slider, core.SparseArray.lower_on(vertices.get_num_rows()))
    vertices.set_slider_table(core.SliderTable.register_table(table))
    return sliders


def _table(rows: NDArray[Any]) -> Table:
    return Table(array(rows.dtype.char, rows.tobytes()), rows.shape[1])
