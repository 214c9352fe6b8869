"""Finds meshes that are invisible, and faces that are glass, from the texels that they cover."""

from dataclasses import replace

import numpy as np

from models.figure.material import INVISIBLE
from models.figure.mesh import Mesh
from models.gltf_io.textures import pixels_of, texels_at

MOST_BOXES = 256  # A mesh's faces are looked up in this many groups.
# A search of the textures stops after this many texels in all, and the rest counts as visible.
MOST_TEXELS = 1_000_000_000
TEXELS_PER_BOX = 30_000  # Charged for each box too, as the cost of setting it up.


class Visibility:
    def __init__(self) -> None:
        self._texels_left = MOST_TEXELS

    def is_visible(self, mesh: Mesh) -> bool:
        """False only if it is blended or masked away at every pixel."""
        material = mesh.material
        if material.alpha_mode == "OPAQUE":
            return True
        least = material.alpha_cutoff if material.alpha_mode == "MASK" else INVISIBLE
        if material.alphas[0] >= least or material.alphas[1] < least or "color" not in mesh.uvs:
            return material.alphas[1] >= least
        needed = 255 * least / (material.colour[3] or 1)
        return self._covers_alpha(mesh, needed)

    def _covers_alpha(self, mesh: Mesh, needed: float) -> bool:
        texture, uvs = mesh.material.maps["color"].texture, mesh.uvs["color"]
        centres = uvs[mesh.indices[:: len(mesh.indices) // MOST_BOXES + 1]].mean(axis=1)
        is_repeated = not -0.001 <= uvs.min() <= uvs.max() <= 1.001
        if is_repeated or texels_at(texture, centres)[:, 3].max() >= needed:
            return True
        alphas = pixels_of(texture)[..., 3]
        size = np.array(alphas.shape[::-1])
        for faces in np.array_split(mesh.indices, min(len(mesh.indices), MOST_BOXES)):
            places = uvs[faces.ravel()] * size
            left, top = first = np.clip(places.min(axis=0), 0, size - 1).astype(int)
            right, bottom = np.maximum(np.ceil(places.max(axis=0)).astype(int), first + 1)
            box = alphas[top:bottom, left:right]
            self._texels_left -= box.size + TEXELS_PER_BOX
            if self._texels_left < 0 or box.max() >= needed:
                return True
        return False


def split_at_glass(mesh: Mesh) -> list[Mesh]:
    """Its glass faces as one blended mesh and the others as another, by its transmission map."""
    material, maps, uvs = mesh.material, dict(mesh.material.maps), dict(mesh.uvs)
    if not material.transmission:
        return [mesh]
    shares = np.ones(len(mesh.indices))
    if glass_map := maps.pop("transmission", None):
        centres = uvs.pop("transmission")[mesh.indices].mean(axis=1)
        shares = texels_at(glass_map.texture, centres)[:, 0] / 255
    is_glass, meshes = shares > 0.25, []
    if not is_glass.all():
        solid = replace(material, maps=maps, transmission=0.0)
        meshes.append(replace(mesh, material=solid, uvs=uvs).only(mesh.indices[~is_glass]))
    if is_glass.any():
        lost = material.transmission * float(shares[is_glass].mean())
        alphas = material.alphas[0] * (1 - lost), material.alphas[1]
        glass = replace(material, maps=maps, transmission=lost, alpha_mode="BLEND", alphas=alphas)
        meshes.append(replace(mesh, material=glass, uvs=uvs).only(mesh.indices[is_glass]))
    return [replace(each, skin=each.skin.trimmed()) for each in meshes]
