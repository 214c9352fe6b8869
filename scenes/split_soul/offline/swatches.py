"""A model's main colours, as its materials give them and before any light falls on them."""

from collections.abc import Sequence

import numpy as np

from models.figure.mesh import Mesh
from models.geometry.arrays import Floats, Ints
from models.geometry.srgb import to_linear, to_srgb
from models.gltf_io.textures import texels_at
from scenes.split_soul.clutter import Elements

SAMPLES, MOST_SWATCHES, LEAST_SHARE = 2000, 5, 0.01
ALIKE = 0.16  # Colours that are nearer than this, in sRGB from 0 to 1, make one swatch.


def main_colours(meshes: Sequence[Mesh], points: Sequence[Floats]) -> list[tuple[str, float]]:
    """Each as "#rrggbb", with its share of the surface. `points` are each mesh's posed vertices."""
    elements = Elements.of(points, [mesh.indices for mesh in meshes])
    areas = [np.nan_to_num(elements.areas[span]) for span in elements.parts]
    step = sum(float(each.sum()) for each in areas) / SAMPLES
    found: list[Floats] = [np.empty((0, 3))]
    for mesh, faces in zip(meshes, areas, strict=True):
        if mesh.has_faces and step > 0:
            sums = np.cumsum(faces, dtype=float)
            found.append(_colours(mesh, sums.searchsorted(np.arange(step / 2, sums[-1], step))))
    levels = np.round(to_srgb(np.nan_to_num(np.concatenate(found))) * 255)
    colours, counts = np.unique(levels, axis=0, return_counts=True)
    # Lightness counts for half, or the shades of one grey would take every swatch.
    places = (colours - colours.mean(axis=1, keepdims=True) / 2) / 255
    distances = np.sqrt(sum((axis[:, None] - axis) ** 2 for axis in places.T.astype(np.float32)))
    swatches = []
    for _ in range(MOST_SWATCHES if len(colours) else 0):
        # Use the commonest shade in a group, since the average may not appear on the model.
        best = (np.maximum(1 - distances / ALIKE, 0) ** 2 @ counts * (counts > 0)).argmax()
        share = counts[distances[best] < ALIKE].sum() / len(levels)
        counts = counts * (distances[best] >= ALIKE)
        if share >= LEAST_SHARE:
            swatches.append(("#" + bytes(colours[best].astype(np.uint8)).hex(), float(share)))
    return sorted(swatches, key=lambda swatch: -swatch[1])


def _colours(mesh: Mesh, faces: Ints) -> Floats:
    """Linear, at points spread over the faces. Those where it is see-through are left out."""
    across = np.arange(len(faces))[:, None] * [0.7549, 0.5698] % 0.96 + 0.02  # An even scatter.
    across = np.where(across.sum(axis=1, keepdims=True) > 1, 1 - across, across)
    weights, corners = np.column_stack([across, 1 - across.sum(axis=1)]), mesh.indices[faces]
    colours = np.tile(mesh.material.colour, (len(faces), 1))
    if (painted := mesh.colours) is not None:
        colours[:, : painted.shape[1]] *= np.vecmat(weights, painted[corners])
    if "color" in mesh.uvs:
        uvs = np.vecmat(weights, mesh.uvs["color"][corners])
        texels = texels_at(mesh.material.maps["color"].texture, uvs) / 255
        colours *= np.column_stack([to_linear(texels[:, :3]), texels[:, 3]])
    solid: Floats = colours[(colours[:, 3] > 0.2) | (mesh.material.alpha_mode == "OPAQUE"), :3]
    return solid
