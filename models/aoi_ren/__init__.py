"""Aoi Ren, as a costume list. Left and right are his own, so his left is +X.

The costume, in which each file has `parts()`:
    hair, scarf, armour, swords, eyes, head, robes, hakama, limbs
What the costume is made of and laid on:
    materials, rig (measurements and joints), face (its surface and lines)
How he moves:
    stance, idle, expressions, spring_bones; motion puts them together
For other programs:
    humanoid (the T-pose, and VRM's names for his joints)
"""

from models.aoi_ren import armour, eyes, hair, hakama, head, limbs, robes, scarf, swords
from models.aoi_ren.rig import SKELETON
from models.figure.part import Part

__all__ = ["NAME", "SKELETON", "meshes", "parts"]

NAME = "Aoi Ren"


def meshes(fine: bool = False) -> dict[str, list[Part]]:
    """His parts, in the groups that an export lets one hide."""
    # Outer layers come first: what they hide then costs nothing to shade.
    return {
        "hair": hair.parts(fine),
        "armour": armour.parts(fine),
        "long_sword": swords.long_sword(fine),
        "short_sword": swords.short_blade(),
        "face": [*eyes.parts(fine), *head.parts(fine)],
        "robes": [*scarf.parts(fine), *robes.parts(fine), *hakama.parts(fine)],
        "body": limbs.parts(fine),
    }


def parts(fine: bool = False) -> list[Part]:
    return [part for group in meshes(fine).values() for part in group]
