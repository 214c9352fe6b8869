"""Finds which joints of a skeleton are a person's, from their names and how they are joined.

The result uses VRM 1.0's names for bones, such as "leftUpperArm".
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from models.figure.armature import NO_PARENT
from models.figure.figure import Figure
from models.geometry.arrays import length

SIDES = ("left", "right")
THUMB, FINGER = ("Metacarpal", "Proximal", "Distal"), ("Proximal", "Intermediate", "Distal")
DIGITS = {"Thumb": THUMB, "Index": FINGER, "Middle": FINGER, "Ring": FINGER, "Little": FINGER}
LIMBS = ("UpperArm", "LowerArm", "UpperLeg", "LowerLeg", "Foot")
REQUIRED = ("hips", "head", *(side + bone for side in SIDES for bone in LIMBS))

# The words that rigs use for each bone, the likeliest first. Mixamo's "leg" is a shin, and other
# rigs' is a thigh, so the parent joint's name decides.
WORDS = {
    "Shoulder": ("clavicle", "collar", "shoulder"),
    "UpperArm": ("upperarm", "arm", "shoulder"),
    "LowerArm": ("lowerarm", "forearm", "elbow"),
    "Hand": ("hand", "wrist", "fist"),
    "UpperLeg": ("upperleg", "upleg", "thigh", "leg", "hip"),
    "LowerLeg": ("lowerleg", "calf", "shin", "knee", "leg"),
    "Foot": ("foot", "ankle"),
    "Toes": ("toes", "toe", "toebase", "ball"),
    "Thumb": ("thumb",),
    "Index": ("index",),
    "Middle": ("middle", "mid"),
    "Ring": ("ring",),
    "Little": ("little", "pinky"),
    "head": ("head",),
    "neck": ("neck",),
    "spine": ("spine",),
}
_LONGEST_FIRST = tuple(
    sorted({word for words in WORDS.values() for word in words}, key=len, reverse=True)
)
# Joints with these words in their names are a rig's controls or helpers, not its bones.
HELPER_WORDS = {"ik", "fk", "pole", "target", "control", "ctrl", "twist", "roll", "end", "nub"}
NAME_LENGTH = 64  # Only this much of the end of a name is read.
NEAR = 8  # How many generations may lie between one bone and the next.


class Name(NamedTuple):
    word: str  # One of WORDS' words, or "".
    side: str  # One of SIDES, or "".
    is_helper: bool
    deforms: bool  # Rigify marks the bones that move the mesh with DEF.


def missing_bones(bones: Mapping[str, int]) -> list[str]:
    return [bone for bone in REQUIRED if bone not in bones]


def find_bones(figure: Figure) -> dict[str, int]:
    """As many of a humanoid's bones as the figure has."""
    search = _Search(figure)
    bones: dict[str, int] = {}
    for side in SIDES:
        found = search.arm(side) | search.leg(side)
        bones |= {side + bone: joint for bone, joint in found.items() if joint is not None}
    return bones | search.trunk(bones)


def parsed(name: str) -> Name:
    """Reads names such as mixamorig:LeftUpLeg, DEF-thigh.L and THIGH_L."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name[-NAME_LENGTH:])
    words = re.findall("[a-z]+", re.sub("left|right", r" \g<0> ", spaced.lower()))
    sides = {"l": "left", "left": "left", "r": "right", "right": "right"}
    side = next((sides[word] for word in reversed(words) if word in sides), "")
    # The last known word counts, and it may be split or have a prefix: "LeftHandIndex", "up_leg".
    starts = [*accumulate(word for word in words if word not in sides)]
    known = next((start for start in reversed(starts) if start.endswith(_LONGEST_FIRST)), "")
    word = next((word for word in _LONGEST_FIRST if known.endswith(word)), "")
    return Name(word, side, not HELPER_WORDS.isdisjoint(words), "def" in words)


class _Search:
    def __init__(self, figure: Figure) -> None:
        self._armature = figure.armature
        self._places = figure.matrices(figure.armature.rest)[:, 3, :3]
        self._names = [parsed(name) for name in figure.armature.names]
        if sum(name.deforms for name in self._names) >= len(REQUIRED):
            self._names = [name if name.deforms else parsed("") for name in self._names]
        # A node that holds a mesh often has the name of the bone that moves it.
        holders = {mesh.node for mesh in figure.meshes}
        self._joints = sorted(
            (joint for joint, name in enumerate(self._names) if name.word),
            key=lambda joint: (self._names[joint].is_helper, joint in holders),
        )

    def arm(self, side: str) -> dict[str, int | None]:
        upper, lower = self._limb(side, "UpperArm", "LowerArm")
        if upper is None or lower is None:
            return {}
        clavicles = [
            joint
            for joint in self._named("Shoulder", side)
            if joint != upper and not self._is_under(joint, upper)
        ]
        clavicle = _first(joint for joint in clavicles if self._is_under(upper, joint))
        hand = self._next("Hand", side, lower)
        bones = {"Shoulder": _first(clavicles) if clavicle is None else clavicle}
        bones |= {"UpperArm": upper, "LowerArm": lower, "Hand": hand}
        for digit, parts in DIGITS.items():
            joints = self._digit(digit, side, lower if hand is None else hand)
            bones |= {digit + part: joint for part, joint in zip(parts, joints, strict=False)}
        return bones

    def leg(self, side: str) -> dict[str, int | None]:
        upper, lower = self._limb(side, "UpperLeg", "LowerLeg")
        foot = self._next("Foot", side, lower)
        if foot is None:  # A foot that was animated by IK may hang from the root.
            foot = _first(self._named("Foot", side))
        toes = self._next("Toes", side, foot)
        return {"UpperLeg": upper, "LowerLeg": lower, "Foot": foot, "Toes": toes}

    def trunk(self, limbs: Mapping[str, int]) -> dict[str, int]:
        head = _first(self._named("head", ""))
        is_rigify = head is None  # Its neck and head are the last joints of its spine.
        head = self._end_of_spine() if head is None else self._top(head)
        if head is None or "leftUpperLeg" not in limbs:
            return {} if head is None else {"head": head}
        # Walk down from the head. The hips are the first joint that is also above the legs. Stop
        # earlier at a joint that is nearer the knee than the thigh: it is a root on the floor.
        thigh, shin = limbs["leftUpperLeg"], limbs["leftLowerLeg"]
        above_legs = set(self._armature.ancestors(thigh))
        chain: list[int] = []
        for joint in self._armature.ancestors(head):
            to_thigh, to_shin = length(self._places[[thigh, shin]] - self._places[joint])
            if to_shin < to_thigh and chain:
                break
            chain.append(joint)
            if joint in above_legs:
                break
        if not chain:
            return {"head": head}
        bones = {"head": head, "hips": chain.pop()}
        necks = [place for place, joint in enumerate(chain) if self._names[joint].word == "neck"]
        neck_length = necks[-1] + 1 if necks else min(2, len(chain) // 2) * is_rigify
        if neck_length:
            bones["neck"] = chain[neck_length - 1]
        spine = chain[neck_length:][::-1]
        if len(spine) > 3:
            spine = [spine[0], spine[len(spine) // 2], spine[-1]]
        return bones | dict(zip(("spine", "chest", "upperChest"), spine, strict=False))

    def _limb(self, side: str, upper: str, lower: str) -> tuple[int | None, int | None]:
        for joint in self._named(lower, side):
            for above in self._above(joint):
                name = self._names[above]
                is_another = name.word != self._names[joint].word
                if is_another and name.side == side and name.word in WORDS[upper]:
                    return self._top(above), self._top(joint)
        return None, None

    def _next(self, bone: str, side: str, above: int | None) -> int | None:
        found = _first(joint for joint in self._named(bone, side) if self._is_under(joint, above))
        return None if found is None else self._top(found)

    def _digit(self, digit: str, side: str, hand: int) -> list[int]:
        joints = [joint for joint in self._named(digit, side) if self._is_under(joint, hand)]
        joints.sort(key=lambda joint: [*self._above(joint)].index(hand))
        if digit != "Thumb" and len(joints) > 3:
            to_wrist, to_next = length(self._places[[hand, joints[1]]] - self._places[joints[0]])
            if to_wrist < to_next:  # The first is inside the palm.
                return joints[1:]
        return joints

    def _end_of_spine(self) -> int | None:
        spine = self._named("spine", "")
        inner = {self._armature.parents[joint] for joint in spine}
        return _first(j for j in spine if j not in inner) if len(spine) >= 5 else None

    def _named(self, bone: str, side: str) -> list[int]:
        """The likeliest first."""
        words, names = WORDS[bone], self._names
        found = [j for j in self._joints if names[j].side == side and names[j].word in words]
        return sorted(found, key=lambda j: (names[j].is_helper, words.index(names[j].word)))

    def _top(self, joint: int) -> int:
        """A bone may be split into several joints of one name. This is the first of them."""
        for above in self._above(joint):
            if self._names[above][:2] != self._names[joint][:2]:
                break
            joint = above
        return joint

    def _is_under(self, joint: int, above: int | None) -> bool:
        return above is not None and above in self._above(joint)

    def _above(self, joint: int) -> Iterator[int]:
        for _ in range(NEAR):
            if (joint := self._armature.parents[joint]) == NO_PARENT:
                return
            yield joint


def _first(joints: Iterable[int]) -> int | None:
    return next(iter(joints), None)
