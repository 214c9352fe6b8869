"""All that he wears, and what is under it.

Each part is made at two levels of detail. The coarse one, for the full figure, has fewer rows and
columns, and leaves out what only a close-up shows. The `fine` one is for close-ups and exports.
"""

from dataclasses import replace

from models.aoi_ren import armour, eyes, hair, hakama, head, limbs, robes, scarf, swords
from models.aoi_ren.materials import for_detail
from models.figure.part import Part


def groups(fine: bool = False) -> dict[str, list[Part]]:
    """His parts, in the groups that an export names, and that --hide takes."""
    # Outer layers come first: what they hide then costs nothing to shade.
    listed = {
        "hair": hair.parts(fine),
        "armour": armour.parts(fine),
        "long_sword": swords.long_sword(fine),
        "short_sword": swords.short_blade(fine),
        "face": [*eyes.parts(fine), *head.parts(fine)],
        "robes": [*scarf.parts(fine), *robes.parts(fine), *hakama.parts(fine)],
        "body": limbs.parts(fine),
    }
    return {
        name: [replace(part, paint=for_detail(part.paint, fine)) for part in parts]
        for name, parts in listed.items()
    }
