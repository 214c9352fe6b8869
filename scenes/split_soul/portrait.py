"""Finding a figure's head, for the zoom."""

import re
from collections.abc import Iterator

import numpy as np

from models.figure.figure import Figure
from models.geometry.arrays import Floats, Ints
from models.geometry.patch import Vec3

LONGEST_NAME = 120  # Only this much of a name's end is searched.
PROPS = {"arrow", "axe", "club", "flail", "hammer", "lance", "mace", "spear", "staff", "weapon"}
SUFFIXES = {"m", "jnt"}  # As in Head_M and head_jnt.


def portrait(figure: Figure, bones: Ints, points: Floats) -> tuple[Vec3, float]:
    """The centre of its close-up, and how many metres of height that shows.

    `points` are on the stage, by pose and then by point. `bones` gives each point's joint.
    """
    top = np.nanmax(points[..., 2])
    is_seen = ~np.isnan(points).all(axis=(0, 2))
    for joints in _heads(figure):
        if (chosen := np.isin(bones, np.array(joints, int), kind="table") & is_seen).any():
            head = points[:, chosen].reshape(-1, 3)
            low, high = np.nanmin(head, axis=0), np.nanmax(head, axis=0)
            span = float(min(max(1.7 * (high - low).max(), 0.3 * top), 1.1 * top))
            return Vec3(*(low + high) / 2) - Vec3(0, 0, 0.06 * span), max(span, 0.2)
    # With no head, its top is shown. An antenna or a raised spear has few points, and is left out.
    crown = float(min(top, np.nanquantile(points[..., 2], 0.95) + 0.06 * top))
    upper = points[points[..., 2] >= crown / 2, :2]
    low, high = np.quantile(upper, (0.1, 0.9), axis=0)
    span = float(min(max(0.38 * crown, 1.7 * (high - low).max()), top))
    x, y = ((low + high) / 2).tolist()
    return Vec3(x, y, max(crown - 0.4 * span, span / 2)), max(span, 0.2)


def _heads(figure: Figure) -> Iterator[list[int]]:
    """The joints that may be its head, likeliest first: "Head" comes before "Mop_Head"."""
    by_letters: dict[int, list[int]] = {}
    for joint, name in enumerate(figure.armature.names):
        if _is_head(name[-LONGEST_NAME:]):
            by_letters.setdefault(sum(map(str.isalpha, name)), []).append(joint)
    if "head" in figure.humanoid:
        by_letters[0] = [figure.humanoid["head"]]
    for _, joints in sorted(by_letters.items()):
        yield joints  # First without children: long hair would pull the centre down.
        yield figure.armature.with_descendants(joints)


def _is_head(name: str) -> bool:
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())
    words = [word for word in words if word not in SUFFIXES]
    return words == ["頭"] or (words[-1:] == ["head"] and PROPS.isdisjoint(words[-2:]))
