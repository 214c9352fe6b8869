"""His measurements and joints. Everything that he has two of is made for the left and mirrored."""

from collections.abc import Sequence

from models.form import Form, Ring
from models.mesh import Material, Part
from models.patch import Patch, Vec3
from models.shapes import at, between
from models.skeleton import Joint

HEAD_CENTRE = Vec3(0, -0.008, 1.636)
EYE_LEVEL = -0.024  # From the head's centre.
NECK_BASE, BREAST, WAIST, HIPS = 1.44, 1.31, 1.12, 1.0

SHOULDER = Vec3(0.165, 0.005, 1.385)
ELBOW = Vec3(0.255, 0.02, 1.145)
WRIST = Vec3(0.325, -0.035, 0.925)
HIP = Vec3(0.07, 0, 1.04)
KNEE = Vec3(0.138, -0.012, 0.52)
ANKLE = Vec3(0.172, 0.012, 0.125)
TOES_OUT = 16

# Each of these stands a shape, modelled about the origin and hanging down, in its place.
ON_HEAD = at(HEAD_CENTRE, scale=(1.05, 1.05, 1.05))
ON_UPPER_ARM = between(SHOULDER, ELBOW)
ON_FOREARM = between(ELBOW, WRIST)
ON_SHIN = between(KNEE, ANKLE, facing=Vec3(0.2, -1, 0))
ON_FOOT = at((ANKLE.x, ANKLE.y, 0), heading=TOES_OUT)

TORSO = Form(
    Ring(1.465, 0.045, 0.045, y=0.012),
    Ring(NECK_BASE, 0.095, 0.066, y=0.01),
    Ring(1.405, 0.162, 0.084, y=0.006),
    Ring(1.36, 0.168, 0.099),
    Ring(BREAST, 0.158, 0.106, y=-0.003),
    Ring(1.23, 0.138, 0.098, y=-0.003),
    Ring(1.17, 0.122, 0.089),
    Ring(WAIST, 0.116, 0.086),
    Ring(1.06, 0.122, 0.09),
    squareness=2.4,
)

HAIR_TAIL = ("head", "hair_tail_1", "hair_tail_2", "hair_tail_3")
SCARF_TAIL = ("chest", "scarf_1", "scarf_2", "scarf_3")
SASH_TAIL = ("hips", "sash_1", "sash_2")

_CENTRE = (
    Joint("root", None, Vec3(0, 0, 0)),
    Joint("hips", "root", Vec3(0, 0, HIPS)),
    Joint("chest", "hips", Vec3(0, 0, WAIST)),
    Joint("head", "chest", Vec3(0, 0.01, 1.52)),
    Joint("eyes", "head", HEAD_CENTRE + Vec3(0, -0.1, EYE_LEVEL - 0.008)),
    Joint("eyelids", "head", HEAD_CENTRE + Vec3(0, -0.1, EYE_LEVEL)),
)
_PAIRED = (
    Joint("shoulder", "chest", SHOULDER),
    Joint("elbow", "shoulder", ELBOW),
    Joint("wrist", "elbow", WRIST),
    Joint("leg", "root", HIP),
    Joint("foot", "leg", ANKLE),
    Joint("side_cloth", "hips", Vec3(0.13, 0, 1.07)),
    Joint("hair_tail_1", "head", Vec3(0.05, 0.2, 1.66)),
    Joint("hair_tail_2", "hair_tail_1", Vec3(0.07, 0.23, 1.53)),
    Joint("hair_tail_3", "hair_tail_2", Vec3(0.08, 0.25, 1.4)),
    Joint("scarf_1", "chest", Vec3(0.08, 0.19, 1.36)),
    Joint("scarf_2", "scarf_1", Vec3(0.16, 0.24, 1.14)),
    Joint("scarf_3", "scarf_2", Vec3(0.28, 0.26, 0.92)),
    Joint("sash_1", "hips", Vec3(0.03, -0.13, 1.05)),
    Joint("sash_2", "sash_1", Vec3(0.05, -0.16, 0.85)),
)
_PAIRED_NAMES = {joint.name for joint in _PAIRED}
SIDES = (("left", 1), ("right", -1))


def sided(name: str, side: str) -> str:
    return f"{name}_{side}" if name in _PAIRED_NAMES else name


def pair(
    name: str,
    material: Material,
    joints: Sequence[str],
    left: Sequence[Patch],
    right_material: Material | None = None,
) -> list[Part]:
    """A part for his left, and its mirror image for his right."""
    right = [patch.mirrored() for patch in left]
    halves = (("left", material, left), ("right", right_material or material, right))
    return [
        Part(f"{name}_{side}", made_of, tuple(sided(joint, side) for joint in joints), patches)
        for side, made_of, patches in halves
    ]


def _on_side(joint: Joint, side: str, sign: int) -> Joint:
    x, y, z = joint.rest
    return Joint(sided(joint.name, side), sided(str(joint.parent), side), Vec3(x * sign, y, z))


_JOINTS = [*_CENTRE, *(_on_side(joint, *side) for side in SIDES for joint in _PAIRED)]
SKELETON = {joint.name: joint for joint in _JOINTS}
