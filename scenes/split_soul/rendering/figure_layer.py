"""The layer that holds the figure. It follows the pose, since every pixel of it costs time."""

from math import ceil, floor

import numpy as np
from panda3d.core import GraphicsOutput, NodePath, PandaNode, PTA_LVecBase2f

from gui.widgets.rect import Rect
from models.geometry.arrays import Floats
from models.geometry.flat_mesh import FlatMesh
from scenes.split_soul.rendering.framing import DISTANCE, Framing
from scenes.split_soul.rendering.render_layer import RenderLayer

BANDS = 28  # The card is a stack of strips, each as wide as the figure is at that height.
MARGIN = 0.02  # Metres that a mesh may stray outside its hulls.
# A new size costs a new buffer, so it has this much room to spare, and is kept until twice that.
SPARE = 0.1
RIM_WIDTH = 0.0125  # Metres. It narrows as the camera comes closer.

_BAND_EDGES = np.linspace(0, 1, BANDS + 1)[:, None]


class FigureLayer(RenderLayer):
    def __init__(
        self,
        host: GraphicsOutput,
        world: "NodePath[PandaNode]",
        framing: Framing,
        box: Rect,
        samples: int,
        has_depth: bool,
        rim_steps: int,
    ) -> None:
        self._spans = PTA_LVecBase2f.empty_array(BANDS)
        self._span_values = np.frombuffer(self._spans, np.float32).reshape(BANDS, 2)  # type: ignore[call-overload]
        self._span_values[:] = 0, 1
        features = [f"BANDS {BANDS}"] + [f"OUTLINE_RIM {rim_steps}"] * (rim_steps > 0)
        super().__init__(
            host, world, framing, box, samples=samples, has_depth=has_depth, features=features
        )
        self.card.set_shader_input("spans", self._spans)

    def frame(self, framing: Framing, box: Rect) -> None:
        super().frame(framing, box)
        self._framing = framing
        rim = RIM_WIDTH * framing.metre * (framing.distance / DISTANCE) ** 0.7
        self.card.set_shader_input("to_moon", (-0.93 * rim / box.width, 0.36 * rim / box.height))

    def crop(self, framing: Framing, hulls: Floats, tightly: bool) -> None:
        """`hulls` is groups of points in the world, whose boxes between them hold the figure."""
        xs, ys = framing.pixels(hulls)
        margin = MARGIN * framing.metre + 1.5
        lefts, rights = xs.min(axis=1) - margin, xs.max(axis=1) + margin
        tops, bottoms = ys.min(axis=1) - margin, ys.max(axis=1) + margin
        needed = floor(lefts.min()), floor(tops.min()), ceil(rights.max()), ceil(bottoms.max())
        left, right = _followed(needed[0::2], self.box[0::2], framing.width, tightly)
        top, bottom = _followed(needed[1::2], self.box[1::2], framing.height, tightly)
        box = Rect(left, top, right, bottom)
        if box != self.box or framing is not self._framing:
            self.frame(framing, box)

        rows = box.top + box.height * _BAND_EDGES
        is_in_band = (bottoms > rows[:-1]) & (tops < rows[1:])
        starts = np.where(is_in_band, lefts, right).min(axis=1)
        ends = np.maximum(np.where(is_in_band, rights, left).max(axis=1), starts)
        self._span_values.T[:] = ((np.array([starts, ends]) - left) / box.width).clip(0, 1)

    def _card_mesh(self) -> FlatMesh:
        mesh = FlatMesh()
        for band in range(BANDS):
            zs = band / BANDS, (band + 1) / BANDS
            mesh.grid([[((x, 0, z), (1, 1, 1), 1, band) for x in (0, 1)] for z in zs])
        return mesh


def _followed(
    needed: tuple[int, ...], present: tuple[int, ...], limit: int, tightly: bool
) -> tuple[int, int]:
    """A range between 0 and `limit` that holds `needed`, as like `present` as may be."""
    start, end = min(max(needed[0], 0), limit - 1), max(min(needed[1], limit), 1)
    length = present[1] - present[0]
    if tightly or not end - start <= length <= min((end - start) * (1 + 2 * SPARE), limit):
        length = min(round((end - start) * (1 if tightly else 1 + SPARE)), limit)
    first = min(max(present[0], end - length), start, limit - length)
    return first, first + length
