"""What hangs from him and swings, and the colliders that keep it outside his body.

The same numbers drive the screen and go into the .vrm.
"""

from itertools import pairwise
from typing import NamedTuple

from models.aoi_ren import rig
from models.aoi_ren.rig import (
    HAIR_CHAIN,
    SASH_CHAIN,
    SCARF_CHAIN,
    SIDES,
    SKELETON,
    SKIRT_CHAINS,
    TASSEL_CHAIN,
    Chain,
    on_side,
    sided,
)
from models.figure.skeleton import bone
from models.figure.springs import Collider, SpringJoint, SpringRig
from models.geometry.patch import Vec3, ramp
from models.geometry.shapes import mm


class Capsule(NamedTuple):
    joint: str
    radius: float
    ends: list[Vec3]  # In the figure's own space. With one, it is a sphere.


# Each group is listed for his left, and mirrored, unless it is in ONE_SIDED.
COLLIDERS = {
    "head": [Capsule("head", 0.115, mm((0, 0, 1630)))],
    "back": [
        Capsule("chest", 0.115, mm((62, 4, 1350), (40, -6, 1220))),
        Capsule("hips", 0.125, mm((30, 0, 1090), (60, 10, 900))),
    ],
    "collar": [Capsule("chest", 0.14, mm((0, 24, 1400), (0, 40, 1230)))],
    "arms": [
        Capsule("shoulder", 0.095, [rig.SHOULDER, rig.ELBOW]),
        Capsule("elbow", 0.075, mm((268, 92, 1100), (284, 90, 1010))),  # The sleeve's bag.
        Capsule("elbow", 0.06, [rig.ELBOW, rig.WRIST * 1.45 - rig.ELBOW * 0.45]),
    ],
    "legs": [
        Capsule("leg", 0.119, mm((74, 0, 900), (152, -52, 500))),
        Capsule("knee", 0.085, [rig.KNEE, rig.ANKLE]),
        # A running heel lifts the skirt.
        Capsule("foot", 0.125, mm((196, 60, 40), (236, -90, 40))),
    ],
    "lap": [Capsule("leg", 0.14, mm((84, -16, 900), (176, -100, 540)))],
    "skirt": [Capsule("hips", 0.175, mm((50, 20, 860), (130, 60, 520)))],
    # Thick enough to fill the gap between the sheath and his back, so that nothing slips under it.
    "sword": [
        Capsule("sword", 0.062, mm((-196, 112, 1376), (24, 186, 1060))),
        Capsule("sword", 0.08, mm((24, 170, 1060), (374, 276, 670))),
    ],
    "scarf": [
        Capsule(link, 0.064, [*ends])
        for link, ends in zip(SCARF_CHAIN.links[:3], pairwise(SCARF_CHAIN.places), strict=False)
    ],
    "short_blade": [Capsule("short_blade", 0.03, rig.SHORT_BLADE)],
    "guard": [Capsule("sword", 0.05, rig.LONG_SWORD[:1])],
    "hilt": [Capsule("sword_hilt", 0.02, mm((-256, 138, 1456), (-362, 119, 1682)))],
}
ONE_SIDED = {"head", "collar", "sword", "short_blade", "guard", "hilt"}


class Hung(NamedTuple):
    """A chain of springs. Its stiffness and its radius are ramps, from the root to the tip."""

    chain: Chain
    stiffness: tuple[float, ...]
    radius: tuple[float, ...]
    drag: float  # Low drag lets cloth fly out in a spin, and overshoot when it stops.
    gravity: float
    windage: float  # The push of a full gust, in gravity's units. VRM has no wind.
    colliders: str  # The names of groups.


HUNG = (
    Hung(
        SCARF_CHAIN,
        (1.7, 0.6, 0.24, 0.12, 0.08),
        (0.055,),
        0.1,
        0.1,
        0.24,
        "back arms skirt sword short_blade",
    ),
    Hung(
        HAIR_CHAIN, (2.1, 1, 0.5), (0.034,), 0.11, 0.055, 0.09, "head collar arms sword guard scarf"
    ),
    Hung(SASH_CHAIN, (2.3, 1, 0.5), (0.026,), 0.15, 0.13, 0.08, "lap skirt"),
    *(
        Hung(chain, (1.5, 0.75, 0.45), (0.04, 0.056, 0.06), 0.15, 0.08, 0.09, "legs sword")
        for chain in SKIRT_CHAINS
    ),
    Hung(TASSEL_CHAIN, (0.05, 0.03), (0.008,), 0.15, 0.2, 0.06, "head hilt"),
)

_INDEX = {name: place for place, name in enumerate(SKELETON)}


def spring_rig() -> SpringRig:
    """All of the above, for both sides."""
    colliders: list[Collider] = []
    groups, chains = {}, {}
    for group, capsules in COLLIDERS.items():
        first = len(colliders)
        for side, sign in SIDES[:1] if group in ONE_SIDED else SIDES:
            colliders += [_collider(each, side, sign) for each in capsules]
        groups[group] = list(range(first, len(colliders)))
    for hung in HUNG:
        touches = [index for group in hung.colliders.split() for index in groups[group]]
        for side, _ in SIDES if hung.chain.links[0] not in SKELETON else SIDES[:1]:
            chains[sided(hung.chain.links[0], side).replace("_1", "")] = _chain(hung, side, touches)
    return SpringRig(chains, colliders, groups)


def _collider(capsule: Capsule, side: str, sign: int) -> Collider:
    joint = SKELETON[sided(capsule.joint, side)]
    offset, *tail = ((*(on_side(end, sign) - joint.rest),) for end in capsule.ends)
    return Collider(_INDEX[joint.name], offset, capsule.radius, *tail)


def _chain(hung: Hung, side: str, touches: list[int]) -> list[SpringJoint]:
    links = [SKELETON[sided(link, side)] for link in hung.chain.links]
    stiffnesses, radii = (ramp(each, len(links)) for each in (hung.stiffness, hung.radius))
    return [
        SpringJoint(
            _INDEX[link.name],
            (*bone(SKELETON, link),),
            stiffness,
            hung.drag,
            (0, 0, -hung.gravity),
            radius,
            touches,
            hung.windage,
        )
        for link, stiffness, radius in zip(links, stiffnesses, radii, strict=True)
    ]
