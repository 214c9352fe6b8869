"""His measurements and joints. Everything that he has two of is made for the left and mirrored.

He is modelled with his arms down and out. The stance and the T-pose both start from there.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from models.figure.part import Paint, Part, ValueRule, WeightRule, welded
from models.figure.skeleton import Joint
from models.figure.weights import along
from models.geometry.arrays import Floats
from models.geometry.form import Form, Ring
from models.geometry.patch import MIRROR, Patch, Vec3
from models.geometry.shapes import FRONT, UP, at, between, mm

HEAD_CENTRE = Vec3(0, -0.008, 1.636)
HEAD_SIZE = 1.05
EYE_LEVEL = -0.024  # From the head's centre.
EYE_PIVOT = Vec3(0.027, -0.04, EYE_LEVEL)  # Deep, so that an iris slides over its white.
LID_DEPTH = 0.009  # How far inside the head the shut lids lie.
NECK_BASE, BREAST, RIBS, WAIST, HIPS = 1.445, 1.3, 1.225, 1.085, 1.0

CLAVICLE = Vec3(0.035, 0.006, 1.395)
SHOULDER = Vec3(0.17, 0.014, 1.36)
ELBOW = Vec3(0.266, 0.05, 1.126)
WRIST = Vec3(0.33, -0.036, 0.917)
HIP = Vec3(0.082, -0.004, 0.96)
KNEE = Vec3(0.15, -0.056, 0.52)
ANKLE = Vec3(0.2, 0.034, 0.125)
TOES_OUT = 16

# Matrices that put a shape in its place. It is modelled at the origin, hanging down.
ON_HEAD = at(HEAD_CENTRE, scale=Vec3(HEAD_SIZE))
ON_UPPER_ARM = between(SHOULDER, ELBOW)
ON_FOREARM = between(ELBOW, WRIST)
ON_HAND = between(WRIST, WRIST * 2 - ELBOW + Vec3(-0.02, 0.04, 0), facing=Vec3(-0.6, -1, 0))
ON_SHIN = between(KNEE, ANKLE, facing=Vec3(0.2, -1, 0))
ON_FOOT = at((ANKLE.x, ANKLE.y, 0), heading=TOES_OUT)

TORSO = Form(
    Ring(1.48, 0.045, 0.045, y=0.014),
    Ring(NECK_BASE, 0.098, 0.07, y=0.018),
    Ring(1.4, 0.166, 0.094, y=0.014),
    Ring(1.355, 0.176, 0.11, y=0.003),
    Ring(BREAST, 0.17, 0.114, y=-0.006),
    Ring(1.22, 0.148, 0.1, y=-0.017),
    Ring(1.14, 0.127, 0.085, y=-0.019),
    Ring(WAIST, 0.124, 0.083, y=-0.014),
    Ring(1.02, 0.133, 0.093, y=-0.005),
    squareness=2.5,
)


def _finger(across: float, length: float) -> list[Vec3]:
    knuckle, way = Vec3(0.002, across, -0.088 + 4 * across**2), Vec3(0, across, -1).normalized()
    return [knuckle + way * (length * share) for share in (0, 0.45, 0.75, 1)]


# Three joints and a tip for each, in the hand's own space: the palm faces -X, the thumb in front.
DIGITS = {
    "thumb": mm((-4, -14, -18), (-14, -42, -50), (-19, -61, -74), (-22, -75, -96)),
    "index": _finger(-0.03, 0.086),
    "middle": _finger(-0.01, 0.093),
    "ring": _finger(0.01, 0.086),
    "little": _finger(0.029, 0.07),
}


class Chain(NamedTuple):
    """Joints in a row, numbered from 1. The last place is the end of the last bone."""

    name: str
    parent: str
    places: Sequence[Vec3]

    @property
    def links(self) -> tuple[str, ...]:
        return tuple(f"{self.name}_{number}" for number in range(1, len(self.places)))

    def joints(self, with_end: bool = True) -> Iterator[Joint]:
        """A spring needs a joint at its end. A finger does not."""
        parents = (self.parent, *self.links)
        for place, name in enumerate(self.links):
            yield Joint(name, parents[place], *self.places[place : place + 2])
        if with_end:
            yield Joint(f"{self.name}_end", parents[-1], self.places[-1])


HAIR_CHAIN = Chain(
    "hair_tail",
    "head",
    mm((36, 148, 1532), (64, 208, 1442), (88, 240, 1335), (102, 254, 1229), (114, 268, 1123)),
)
SCARF_CHAIN = Chain(
    "scarf",
    "chest",
    mm(
        *((76, 152, 1424), (166, 212, 1356), (244, 280, 1252)),
        *((302, 346, 1120), (340, 406, 966), (362, 454, 796)),
    ),
)
SASH_CHAIN = Chain(
    "sash", "hips", mm((20, -122, 1030), (35, -156, 915), (45, -186, 795), (52, -208, 670))
)
# The skirt's front and side hang from the thigh, and its back from the hips.
SKIRT_CHAINS = (
    Chain(
        "skirt_front",
        "side_cloth",
        mm((148, -100, 900), (192, -132, 750), (238, -162, 600), (290, -192, 450)),
    ),
    Chain(
        "skirt_side",
        "side_cloth",
        mm((176, 72, 900), (222, 90, 740), (270, 116, 580), (318, 146, 420)),
    ),
    Chain(
        "skirt_back", "hips", mm((64, 140, 930), (84, 176, 745), (106, 222, 560), (126, 272, 375))
    ),
)
TASSEL_CHAIN = Chain(
    "tassel", "sword_hilt", mm((-379, 120, 1667), (-391, 120, 1623), (-391, 120, 1554))
)
HAIR_TAIL, SCARF_TAIL, SASH_TAIL, TASSEL_CORD = (
    (chain.parent, *chain.links) for chain in (HAIR_CHAIN, SCARF_CHAIN, SASH_CHAIN, TASSEL_CHAIN)
)
DIGIT_CHAINS = [
    Chain(name, "wrist", [ON_HAND.xform_point(place) for place in places])
    for name, places in DIGITS.items()
]
# Each sword's guard and tip.
LONG_SWORD = mm((-256, 138, 1456), (214, 236, 572))
SHORT_BLADE = mm((136, -128, 1128), (196, 200, 1036))


def _on_face(name: str, level: float) -> Joint:
    place = HEAD_CENTRE + Vec3(0, -0.1, level)
    return Joint(name, "head", place, tip=place + FRONT * 0.02)


_EYE, _BALL = ON_HEAD.xform_point(EYE_PIVOT), ON_FOOT.xform_point(Vec3(0, -0.105, 0.068))
_CENTRE = (
    Joint("root", None, Vec3(0, 0, 0)),
    Joint("hips", "root", Vec3(0, 0, HIPS)),
    Joint("spine", "hips", Vec3(0, -0.004, WAIST + 0.035)),
    Joint("chest", "spine", Vec3(0, -0.004, RIBS)),
    Joint("neck", "chest", Vec3(0, 0.012, NECK_BASE)),
    Joint("head", "neck", Vec3(0, 0.004, 1.52), tip=HEAD_CENTRE + UP * 0.13),
    _on_face("eyes", EYE_LEVEL - 0.008),  # Both whites and irises.
    _on_face("eyelids", EYE_LEVEL),  # The upper lashes.
    _on_face("shut_lids", EYE_LEVEL),
    Joint("sword", "chest", *LONG_SWORD),
    Joint("sword_hilt", "sword", *LONG_SWORD),  # With the blade. It moves only when drawn.
    Joint("short_blade", "hips", *SHORT_BLADE),
    Joint("short_blade_hilt", "short_blade", *SHORT_BLADE),
    *TASSEL_CHAIN.joints(),
)
_PAIRED = (
    Joint("eye", "eyes", _EYE, tip=_EYE + FRONT * 0.06),
    Joint("clavicle", "chest", CLAVICLE),
    Joint("shoulder", "clavicle", SHOULDER),
    Joint("elbow", "shoulder", ELBOW),
    Joint("wrist", "elbow", WRIST, tip=ON_HAND.xform_point(UP * -0.08)),
    *(joint for chain in DIGIT_CHAINS for joint in chain.joints(with_end=False)),
    Joint("leg", "hips", HIP),
    Joint("knee", "leg", KNEE),
    Joint("foot", "knee", ANKLE),
    Joint("toes", "foot", _BALL, tip=ON_FOOT.xform_point(Vec3(0, -0.165, 0.068))),
    Joint("side_cloth", "leg", HIP, tip=Vec3(0.2, 0, 0.9)),
    *(j for chain in (HAIR_CHAIN, SCARF_CHAIN, SASH_CHAIN, *SKIRT_CHAINS) for j in chain.joints()),
)
_PAIRED_NAMES = {joint.name for joint in _PAIRED}
SIDES = (("left", 1), ("right", -1))


def sided(name: str, side: str) -> str:
    return f"{name}_{side}" if name in _PAIRED_NAMES else name


def on_side(point: Vec3, sign: int) -> Vec3:
    return Vec3(point.x * sign, point.y, point.z)


def _joint_on_side(joint: Joint, side: str, sign: int) -> Joint:
    tip = None if joint.tip is None else on_side(joint.tip, sign)
    parent = sided(str(joint.parent), side)
    return Joint(sided(joint.name, side), parent, on_side(joint.rest, sign), tip)


_JOINTS = [*_CENTRE, *(_joint_on_side(joint, *side) for side in SIDES for joint in _PAIRED)]
SKELETON = {joint.name: joint for joint in _JOINTS}


def bending(*joints: str, blends: Sequence[float] = ()) -> WeightRule:
    """For cloth or skin that runs along these joints, on his left if he has two of them."""
    return along(SKELETON, [sided(joint, "left") for joint in joints], blends)


def symmetric(left: WeightRule) -> WeightRule:
    """The same rule for a part that spans both sides of him."""

    def shares(points: Floats) -> dict[str, Floats]:
        is_left, result = points[:, 0] >= 0, {}
        for joint, share in left(np.where(is_left[:, None], points, points * MIRROR)).items():
            if joint == (twin := _twin(joint)):
                result[joint] = share
            else:
                result[joint], result[twin] = share * is_left, share * ~is_left
        return result

    return shares


def pair(
    name: str,
    paint: Paint,
    joints: Sequence[str] | WeightRule,
    left: Sequence[Patch],
    right_material: Paint | None = None,
    shift: ValueRule | None = None,
    ink: ValueRule | None = None,
    smooth: bool = False,
) -> list[Part]:
    """A part for his left, and its mirror image for his right. `smooth` welds its normals."""
    names, rule = ((), joints) if callable(joints) else (joints, None)
    own = tuple(sided(joint, "left") for joint in names)
    normals = welded if smooth else None
    part = Part(f"{name}_left", paint, own, left, rule, normals=normals, shift=shift, ink=ink)
    mirrored = replace(
        part,
        name=f"{name}_right",
        paint=right_material or paint,
        joints=tuple(map(_twin, own)),
        patches=[patch.mirrored() for patch in left],
        weights=_mirrored(rule) if rule else None,
        shift=(lambda points: shift(points * MIRROR)) if shift else None,
        ink=(lambda points: ink(points * MIRROR)) if ink else None,
    )
    return [part, mirrored]


def _mirrored(rule: WeightRule) -> Callable[[Floats], dict[str, Floats]]:
    return lambda points: {_twin(joint): share for joint, share in rule(points * MIRROR).items()}


def _twin(joint: str) -> str:
    return joint.replace("_left", "_right")


SPINE = bending("hips", "spine", "chest", blends=(0.035, 0.06))
