"""What a surface looks like: glTF's PBR material, or VRM's toon material (MToon 1.0).

Colours are linear. Each field has the meaning and the default that its specification gives it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from panda3d.core import SamplerState, Texture

Colour = tuple[float, ...]

BLACK, WHITE = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)
INVISIBLE = 0.004  # Alpha.

# A material's textures are named by slot. glTF's slots are "color", "normal", "emission",
# "occlusion" and "finish", which is metallic-roughness or specular-glossiness.
# "shade", "shift", "matcap", "rim" and "outline" are MToon's.
SRGB_SLOTS = {"color", "emission", "shade", "matcap", "rim"}


class Map(NamedTuple):
    """The texture holds BGRA bytes, bottom row first. Its format says whether they are sRGB."""

    texture: Texture
    sampler: SamplerState


@dataclass(frozen=True)
class Toon:
    shade: Colour = WHITE
    shift: float = 0.0  # Positive moves the edge of the shade away from the light.
    shift_scale: float = 1.0  # Of the "shift" map.
    toony: float = 0.9  # At 1, the edge of the shade is hard.
    gi_equalization: float = 0.9  # At 1, ambient light is the same from every direction.
    matcap: Colour = WHITE  # Multiplies the "matcap" map.
    rim: Colour = BLACK
    rim_power: float = 5.0
    rim_lift: float = 0.0
    # It scales the rim by the light's strength. Ours is balanced to 1, so only exports need it.
    rim_lighting_mix: float = 1.0
    outline_mode: Literal["none", "worldCoordinates", "screenCoordinates"] = "none"
    outline_width: float = 0.0  # In metres, or as a share of the screen's height.
    outline: Colour = BLACK
    outline_lighting_mix: float = 1.0
    z_write: bool = False  # For a blended material.
    queue_offset: int = 0  # Blended materials with a higher one are drawn later.


@dataclass(frozen=True, eq=False)
class Material:
    name: str = ""
    colour: Colour = (*WHITE, 1.0)  # With alpha.
    metallic: float = 1.0
    roughness: float = 1.0
    specular_glossiness: Colour | None = None  # The older model, in place of the two above.
    emission: Colour = BLACK
    normal_scale: float = 1.0
    occlusion_strength: float = 1.0
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    alpha_cutoff: float = 0.5
    alphas: tuple[float, float] = (1.0, 1.0)  # The least and the most alpha, texture included.
    transmission: float = 0.0  # How much of its opacity it loses where it is not metal.
    double_sided: bool = False
    unlit: bool = False
    toon: Toon | None = None
    maps: Mapping[str, Map] = field(default_factory=dict)  # By slot.
