"""Aoi Ren, as a costume list. Left and right are his own, so his left is +X."""

from models.aoi_ren import armor, eyes, hair, hakama, head, limbs, robes, scarf, swords
from models.aoi_ren.rig import SKELETON
from models.geometry.mesh import Part

__all__ = ["NAME", "SKELETON", "parts"]

NAME = "Aoi Ren"


def parts() -> list[Part]:
    # Outer layers come first: what they hide then costs nothing to shade.
    layers = (hair, scarf, armor, swords, eyes, head, robes, hakama, limbs)
    return [part for layer in layers for part in layer.parts()]
