"""Armour plates, laid on a form."""

from collections.abc import Sequence

from models.geometry.form import Form
from models.geometry.patch import Patch, ramp

SHADED_TOP, LIT_FOOT = 0.22, 0.62  # The plate above shades each one.
RIM = 0.84  # How far down a plate its rim starts.


def ridged(centre: float, spread: float, steps: int) -> list[float]:
    """Angles across a plate. The middle one comes twice, which creases it there."""
    return ramp((centre - spread, centre), steps + 1) + ramp((centre, centre + spread), steps + 1)


def rimmed(
    body: Form,
    angles: Sequence[float],
    top: Sequence[float],
    bottom: Sequence[float],
    lifts: tuple[float, float],
    rows: int = 2,
) -> Patch:
    """A plate that tilts out towards its lower edge, where the steel is polished bright.

    `top` and `bottom` are ramps of heights across it.
    """
    distinct = sorted(set(angles))
    tops, bottoms = (
        dict(zip(distinct, ramp(edge, len(distinct)), strict=True)) for edge in (top, bottom)
    )
    points = []
    for down in (*ramp((0, RIM), rows), RIM, 1):
        lift = lifts[0] + (lifts[1] - lifts[0]) * down
        points.append(
            [body.point(a, tops[a] + (bottoms[a] - tops[a]) * down, lift) for a in angles]
        )
    return Patch.of(points).shaded([*ramp((SHADED_TOP, LIT_FOOT), rows), 1, 1])
