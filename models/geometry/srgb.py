"""Between sRGB, which screens and pictures use, and linear light, which shaders and glTF use."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from models.colour import parse_hex
from models.geometry.arrays import Floats
from models.geometry.patch import Vec3


def to_linear(colours: ArrayLike) -> Floats:
    encoded: Floats = np.asarray(colours)
    return np.where(encoded <= 0.04045, encoded / 12.92, ((np.abs(encoded) + 0.055) / 1.055) ** 2.4)


def to_srgb(colours: ArrayLike) -> Floats:
    light: Floats = np.clip(colours, 0, 1)
    return np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def srgb(colour: str) -> Vec3:
    """A "#rrggbb" colour in sRGB, each channel from 0 to 1."""
    return Vec3(*parse_hex(colour))


def linear(colour: str) -> Vec3:
    """A "#rrggbb" colour in linear light."""
    return Vec3(*to_linear(parse_hex(colour)))


def srgb_bytes(light: Floats) -> NDArray[np.uint8]:
    return np.asarray(to_srgb(light) * 255 + 0.5, np.uint8)
