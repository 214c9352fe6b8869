"""Armour plates. Metal has no toon outline, so each plate has a dark edge modelled on it."""

from typing import NamedTuple

from models.geometry.patch import Patch, ramp
from models.geometry.shapes import rim

LIP, LIP_RISE = 0.0045, 0.0012


class Plate(NamedTuple):
    field: Patch
    lip: Patch  # A polished border round the field.
    edge: Patch  # The dark line round that.


def plate(face: Patch, fine: bool, with_top: bool = False) -> Plate:
    """A top that is under another plate needs no lip or edge."""
    line = 0.0022 if fine else 0.004
    lip = rim(face, ((0, 0), (LIP, LIP_RISE)), with_top)
    return Plate(face, lip, rim(face, ((LIP, LIP_RISE), (LIP + line, -0.003)), with_top))


def ridged(centre: float, spread: float, steps: int) -> list[float]:
    """Angles across a plate. The middle one comes twice, which creases it there."""
    return ramp((centre - spread, centre), steps + 1) + ramp((centre, centre + spread), steps + 1)
