"""All that he wears, and what is under it."""

from dataclasses import replace

from models.aoi_ren import armour, eyes, hair, hakama, head, limbs, robes, scarf, swords
from models.figure.part import Part


def groups(fine: bool = False) -> dict[str, list[Part]]:
    """His parts, in the groups that an export names, and that --hide takes."""
    # Outer layers come first: what they hide then costs nothing to shade.
    return {
        "hair": hair.parts(fine),
        "armour": _exact(armour.parts(fine)),
        "long_sword": _exact(swords.long_sword(fine)),
        "short_sword": _exact(swords.short_blade(fine)),
        "face": [*eyes.parts(fine), *head.parts(fine)],
        "robes": _exact([*scarf.parts(fine), *robes.parts(fine), *hakama.parts(fine)]),
        "body": _exact(limbs.parts(fine)),
    }


def parts(fine: bool = False) -> list[Part]:
    return [part for group in groups(fine).values() for part in group]


def _exact(parts: list[Part]) -> list[Part]:
    return [replace(part, exact=True) for part in parts]
