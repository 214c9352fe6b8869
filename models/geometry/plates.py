"""Armour plates. Metal has no toon outline, so each plate has a dark edge modelled on it."""

from models.geometry.patch import Patch, ramp
from models.geometry.shapes import rim

# Tints. A field is darkest at its top, under the plate above. The polished lip has no tint.
FIELD, INK = (0.16, 0.46), 0.006
LIP, LIP_RISE = 0.0045, 0.0012


def ridged(centre: float, spread: float, steps: int) -> list[float]:
    """Angles across a plate. The middle one comes twice, which creases it there."""
    return ramp((centre - spread, centre), steps + 1) + ramp((centre, centre + spread), steps + 1)


def plate(face: Patch, fine: bool, with_top: bool = False) -> list[Patch]:
    """Its field, its lip and its dark edge. A top that is under another plate needs neither."""
    line = 0.002 if fine else 0.0034
    return [
        face.shaded(FIELD),
        rim(face, ((0, 0), (LIP, LIP_RISE)), with_top),
        rim(face, ((LIP, LIP_RISE), (LIP + line, -0.003)), with_top).toned(INK),
    ]


def underside(face: Patch) -> Patch:
    """For a plate that stands clear of the body."""
    return face.turned_over().toned(INK)
