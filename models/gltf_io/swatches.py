"""A model's main colours, as its materials give them and before any light falls on them."""

from collections.abc import Sequence

import numpy as np

from models.geometry.arrays import Floats, Ints
from models.gltf_io.primitives import TRIANGLES, Primitive
from models.gltf_io.textures import texels_at

SAMPLES, MOST_SWATCHES, LEAST_SHARE = 2000, 5, 0.01
ALIKE = 0.16  # Colours that are nearer than this, in sRGB from 0 to 1, make one swatch.


def main_colours(parts: Sequence[Primitive], areas: Sequence[Floats]) -> list[tuple[str, float]]:
    """Each as "#rrggbb", with its share of the surface. `areas` are those of each part's faces."""
    step = sum(float(each.sum()) for each in areas) / SAMPLES
    found: list[Floats] = [np.empty((0, 3))]
    for part, faces in zip(parts, areas, strict=True):
        if part.mode == TRIANGLES and step > 0:
            sums = np.cumsum(faces, dtype=float)
            found.append(_colours(part, sums.searchsorted(np.arange(step / 2, sums[-1], step))))
    levels = np.round(_to_srgb(np.clip(np.nan_to_num(np.concatenate(found)), 0, 1)) * 255)
    colours, counts = np.unique(levels, axis=0, return_counts=True)
    # Lightness counts for half, or the shades of one grey would take every swatch.
    places = (colours - colours.mean(axis=1, keepdims=True) / 2) / 255
    distances = np.sqrt(sum((axis[:, None] - axis) ** 2 for axis in places.T.astype(np.float32)))
    swatches = []
    for _ in range(MOST_SWATCHES if len(colours) else 0):
        # The commonest shade stands for its group: an average might be on no part of the model.
        best = (np.maximum(1 - distances / ALIKE, 0) ** 2 @ counts * (counts > 0)).argmax()
        share = counts[distances[best] < ALIKE].sum() / len(levels)
        counts = counts * (distances[best] >= ALIKE)
        if share >= LEAST_SHARE:
            swatches.append(("#" + bytes(colours[best].astype(np.uint8)).hex(), float(share)))
    return sorted(swatches, key=lambda swatch: -swatch[1])


def _colours(part: Primitive, faces: Ints) -> Floats:
    """Linear, at points spread over the faces. Those where it is see-through are left out."""
    across = np.arange(len(faces))[:, None] * [0.7549, 0.5698] % 0.96 + 0.02  # An even scatter.
    across = np.where(across.sum(axis=1, keepdims=True) > 1, 1 - across, across)
    weights, corners = np.column_stack([across, 1 - across.sum(axis=1)]), part.indices[faces]
    colours = np.tile(part.surface.color, (len(faces), 1))
    if (painted := part.attributes.get("COLOR_0")) is not None:
        colours[:, : painted.shape[1]] *= np.vecmat(weights, painted[corners])
    if "color" in part.uvs:
        uvs = np.vecmat(weights, part.uvs["color"][corners])
        texels = texels_at(part.surface.maps["color"].texture, uvs) / 255
        colours *= np.column_stack([to_linear(texels[:, :3]), texels[:, 3]])
    solid: Floats = colours[(colours[:, 3] > 0.2) | (part.surface.alpha_mode == "OPAQUE"), :3]
    return solid


def to_linear(srgb: Floats) -> Floats:
    return np.where(srgb <= 0.04045, srgb / 12.92, ((np.abs(srgb) + 0.055) / 1.055) ** 2.4)


def _to_srgb(linear: Floats) -> Floats:
    return np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
