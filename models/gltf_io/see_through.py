"""What a part's own piece of a texture says of it: that it is invisible, or that it is glass."""

from dataclasses import replace

import numpy as np

from models.gltf_io.primitives import Primitive
from models.gltf_io.textures import pixels_of, texels_at

INVISIBLE = 0.004  # Alpha.
MOST_BOXES = 256  # A part's faces are looked up in this many groups.


def shows(part: Primitive) -> bool:
    """False only if it is blended or masked away at every pixel."""
    surface = part.surface
    least = {"OPAQUE": -np.inf, "MASK": surface.alpha_cutoff, "BLEND": INVISIBLE}[
        surface.alpha_mode
    ]
    if surface.alphas[0] >= least or surface.alphas[1] < least or "color" not in part.uvs:
        return surface.alphas[1] >= least
    texture, uvs = surface.maps["color"].texture, part.uvs["color"]
    needed = 255 * least / surface.color[3]
    centres = uvs[part.indices[:: len(part.indices) // MOST_BOXES + 1]].mean(axis=1)
    is_repeated = not -0.001 <= uvs.min() <= uvs.max() <= 1.001
    if is_repeated or texels_at(texture, centres)[:, 3].max() >= needed:
        return True
    alphas = pixels_of(texture)[..., 3]
    size = np.array(alphas.shape[::-1])
    for faces in np.array_split(part.indices, min(len(part.indices), MOST_BOXES)):
        places = uvs[faces.ravel()] * size
        left, top = first = np.clip(places.min(axis=0), 0, size - 1).astype(int)
        right, bottom = np.maximum(np.ceil(places.max(axis=0)).astype(int), first + 1)
        if alphas[top:bottom, left:right].max() >= needed:
            return True
    return False


def split_at_glass(part: Primitive) -> list[Primitive]:
    """Its glass faces as one blended part and the others as another, by its transmission map."""
    surface, maps = part.surface, dict(part.surface.maps)
    if not surface.transmission:
        return [part]
    shares = np.ones(len(part.indices))
    if laid := maps.pop("transmission", None):
        centres = part.uvs.pop("transmission")[part.indices].mean(axis=1)
        shares = texels_at(laid.texture, centres)[:, 0] / 255
    is_glass, parts = shares > 0.25, []
    if not is_glass.all():
        solid = replace(surface, maps=maps, transmission=0.0)
        parts.append(replace(part.only(part.indices[~is_glass]), surface=solid))
    if is_glass.any():
        lost = surface.transmission * float(shares[is_glass].mean())
        alphas = surface.alphas[0] * (1 - lost), surface.alphas[1]
        glass = replace(surface, maps=maps, transmission=lost, alpha_mode="BLEND", alphas=alphas)
        parts.append(replace(part.only(part.indices[is_glass]), surface=glass))
    return parts
