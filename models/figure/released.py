"""Released names that nothing here uses any more. weights.py and skinning.py do their work."""

from collections.abc import Sequence

from panda3d import core
from panda3d.core import (
    Geom,
    GeomNode,
    GeomVertexArrayFormat,
    GeomVertexFormat,
    TransformBlendTable,
)

from models.figure.skeleton import Joint, Moves

Pose = Moves
WEIGHT_STEPS = 16


def weights(chain: Sequence[Joint], height: float) -> tuple[tuple[str, float], ...]:
    """Share a point among a hanging chain: each joint takes over gradually below its pivot."""
    for index in range(len(chain) - 1, 0, -1):
        joint = chain[index]
        if height < joint.rest.z:
            upper = min(index, len(chain) - 2)
            span = abs(chain[upper].rest.z - chain[upper + 1].rest.z)
            share = round(min((joint.rest.z - height) / span, 1) * WEIGHT_STEPS) / WEIGHT_STEPS
            shares = ((chain[index - 1].name, 1 - share), (joint.name, share))
            return tuple((name, weight) for name, weight in shares if weight)
    return ((chain[0].name, 1.0),)


def skin(node: GeomNode, table: TransformBlendTable, blends: Sequence[int]) -> None:
    """Have the engine move each vertex by its entry in the table, before any shader sees it."""
    data = node.modify_geom(0).modify_vertex_data()
    blend_layout = GeomVertexArrayFormat("transform_blend", 1, Geom.NT_uint16, Geom.C_index)
    animation = core.GeomVertexAnimationSpec()
    animation.set_panda()
    layout = GeomVertexFormat(data.format)
    layout.add_array(blend_layout)
    layout.set_animation(animation)
    data.set_format(GeomVertexFormat.register_format(layout))
    writer = core.GeomVertexWriter(data, "transform_blend")
    for blend in blends:
        writer.set_data1i(blend)
    table.set_rows(core.SparseArray.lower_on(len(blends)))
    data.set_transform_blend_table(table)
