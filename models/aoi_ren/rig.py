"""His measurements and joints. Everything that he has two of is made for the left and mirrored."""

from collections.abc import Sequence

from models.geometry.form import Form, Ring
from models.geometry.mesh import Material, Part
from models.geometry.patch import Patch, Vec3
from models.geometry.shapes import at, between, mm
from models.rigging.skeleton import Joint

HEAD_CENTRE = Vec3(0, -0.008, 1.636)
HEAD_SIZE = 1.05
EYE_LEVEL = -0.024  # From the head's centre.
LID_DEPTH = 0.009  # How far inside the head a lid waits while it is not shown.
NECK_BASE, BREAST, WAIST, HIPS = 1.445, 1.3, 1.085, 1.0

SHOULDER = Vec3(0.17, 0.014, 1.36)
ELBOW = Vec3(0.266, 0.05, 1.126)
WRIST = Vec3(0.33, -0.036, 0.917)
HIP = Vec3(0.07, 0, 1.04)
KNEE = Vec3(0.15, -0.056, 0.52)
ANKLE = Vec3(0.2, 0.034, 0.125)
TOES_OUT = 16

# Each of these stands a shape, modelled about the origin and hanging down, in its place.
ON_HEAD = at(HEAD_CENTRE, scale=Vec3(HEAD_SIZE))
ON_UPPER_ARM = between(SHOULDER, ELBOW)
ON_FOREARM = between(ELBOW, WRIST)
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

# Seen from above, he stays inside this outline unless he is spun fast.
PLAN = mm(
    *((50, -305, 0), (378, -288, 0), (552, 135, 0), (500, 288, 0), (-100, 410, 0)),
    *((-332, 405, 0), (-400, 60, 0), (-365, -90, 0), (-260, -150, 0)),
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
    Joint("shut_lids", "head", HEAD_CENTRE + Vec3(0, -0.1, EYE_LEVEL)),
)
_PAIRED = (
    Joint("shoulder", "chest", SHOULDER),
    Joint("elbow", "shoulder", ELBOW),
    Joint("wrist", "elbow", WRIST),
    Joint("leg", "root", HIP),
    Joint("foot", "leg", ANKLE),
    Joint("side_cloth", "hips", Vec3(0.06, 0, 1.05)),
    Joint("hair_tail_1", "head", Vec3(0.032, 0.15, 1.52)),
    Joint("hair_tail_2", "hair_tail_1", Vec3(0.04, 0.2, 1.39)),
    Joint("hair_tail_3", "hair_tail_2", Vec3(0.04, 0.22, 1.26)),
    Joint("scarf_1", "chest", Vec3(0.07, 0.15, 1.33)),
    Joint("scarf_2", "scarf_1", Vec3(0.14, 0.19, 1.12)),
    Joint("scarf_3", "scarf_2", Vec3(0.26, 0.23, 0.91)),
    Joint("sash_1", "hips", Vec3(0.03, -0.12, 1.02)),
    Joint("sash_2", "sash_1", Vec3(0.05, -0.14, 0.85)),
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
