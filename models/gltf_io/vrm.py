"""What VRM adds to glTF: toon materials, a humanoid map and springs. 0.x is upgraded to 1.0."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import numpy as np

from config.failure import Failure
from models.figure.pose import Pose, multiplied, shortest_arc
from models.figure.springs import Collider, SpringJoint
from models.geometry.arrays import Floats, normalized, transformed
from models.gltf_io.document import Document, Json, as_index, number, numbers
from models.gltf_io.nodes import Tree
from models.gltf_io.swatches import to_linear

# How far each hangs out from the body and forward of it, in degrees.
ARMS = {("UpperArm", "LowerArm"): (17, -2), ("LowerArm", "Hand"): (13, 12)}
LEAF_TAIL = 0.07  # Metres. In 0.x the last joint of a chain swings too, as if it were this long.
DOWN, ORIGIN, WHITE = (0.0, -1.0, 0.0), (0.0, 0.0, 0.0), (1.0, 1.0, 1.0, 1.0)
TOON = "VRMC_materials_mtoon"
OLD_UNLIT_ALPHA_MODES = {
    "VRM/UnlitTexture": "OPAQUE",
    "VRM/UnlitCutout": "MASK",
    "VRM/UnlitTransparent": "BLEND",
    "VRM/UnlitTransparentZWrite": "BLEND",
}


def faces_away(document: Document) -> bool:
    """VRM 0.x faces -Z, where glTF and VRM 1.0 face +Z."""
    extensions = document.json.get("extensions")
    return isinstance(extensions, dict) and "VRM" in extensions and "VRMC_vrm" not in extensions


def upgrade_materials(document: Document) -> None:
    """0.x keeps its real materials in a list of Unity's properties. Write them in as 1.0 does."""
    with document.reading("its materials"):
        materials = list(enumerate(document.json.get("materials", [])))
    with _passing_over(document, "toon material"):
        properties = document.extension("VRM").get("materialProperties") or []
        for (index, material), unity in zip(materials, properties, strict=False):
            with _passing_over(document, "toon material"):
                if unity.get("shader") == "VRM/MToon":
                    document.json["materials"][index] = _upgraded_toon(document, material, unity)
                elif unity.get("shader") in OLD_UNLIT_ALPHA_MODES:
                    material["alphaMode"] = OLD_UNLIT_ALPHA_MODES[unity["shader"]]
                    material.setdefault("extensions", {})["KHR_materials_unlit"] = {}
    for index, _ in materials:
        with _passing_over(document, "toon material"):
            material = document.json["materials"][index]
            # It is put back only once it has been read without fault.
            if (toon := material.get("extensions", {}).pop(TOON, None)) is not None:
                numbers(toon, "shadeColorFactor", WHITE[:3])
                if use := toon.get("shadeMultiplyTexture"):
                    document.item("textures", use["index"])
                material["extensions"][TOON] = toon


def human_bones(document: Document) -> dict[str, int]:
    """The node of each bone of the humanoid, such as "leftUpperArm". Empty for plain glTF."""
    with document.reading("its VRM humanoid"):
        bones = document.extension("VRMC_vrm").get("humanoid", {}).get("humanBones", {})
        old = document.extension("VRM").get("humanoid", {}).get("humanBones", [])
        bones = bones or {each["bone"]: each for each in old if each.get("node", -1) != -1}
        return {name: _node(document, bone["node"]) for name, bone in bones.items()}


def with_arms_down(document: Document, tree: Tree) -> Pose:
    """The rest pose, but not in the T that every avatar is stored in."""
    bones, pose = human_bones(document), tree.armature.rest.copy()
    turn = -1 if faces_away(document) else 1
    for side, left in (("left", turn), ("right", -turn)):
        for (bone, next_bone), degrees in ARMS.items():
            if side + bone in bones and side + next_bone in bones:
                joint, matrices = bones[side + bone], tree.armature.matrices(pose)
                out, forward = (math.tan(math.radians(angle)) for angle in degrees)
                wanted = np.array([out * left, -1, forward * turn])
                now = matrices[bones[side + next_bone], 3, :3] - matrices[joint, 3, :3]
                to_joint = np.linalg.pinv(matrices[joint, :3, :3])
                arc = shortest_arc(normalized(now @ to_joint), normalized(wanted @ to_joint))
                pose.rotations[joint] = multiplied(pose.rotations[joint], arc)
    return pose


def read_springs(
    document: Document, tree: Tree, to_world: Floats
) -> tuple[list[SpringJoint], list[Collider]]:
    """`to_world` turns the file's directions into the stage's, for gravity."""
    rest = tree.armature.matrices(tree.armature.rest)
    joints: dict[int, SpringJoint] = {}
    colliders: list[Collider] = []
    with _passing_over(document, "spring"):
        springs = document.extension("VRMC_springBone") or _upgraded_springs(document, tree, rest)
        places = {}  # In `colliders`, for each of the file's.
        for index, each in enumerate(springs.get("colliders") or []):
            with _passing_over(document, "spring collider"):
                colliders.append(_collider(document, each))
                places[index] = len(colliders) - 1
        for spring in springs.get("springs") or []:
            with _passing_over(document, "spring"):
                hit = []
                for group in spring.get("colliderGroups") or []:
                    with _passing_over(document, "spring collider"):
                        members = springs["colliderGroups"][as_index(group)]["colliders"]
                        hit += [places[index] for index in members if index in places]
                for joint, after in zip(spring["joints"], spring["joints"][1:], strict=False):
                    made = _spring_joint(document, joint, after, rest, to_world, hit)
                    if np.abs(made.tail).max() > 1e-6:
                        joints[made.joint] = made
    return list(joints.values()), colliders


@contextmanager
def _passing_over(document: Document, what: str) -> Iterator[None]:
    """An avatar can be shown without any one of its springs or toon settings."""
    try:
        with document.reading(what):
            yield
    except Failure:
        document.note(f"a damaged {what} entry is passed over")


def _spring_joint(
    document: Document, joint: Json, after: Json, rest: Floats, to_world: Floats, hit: list[int]
) -> SpringJoint:
    node = _node(document, joint["node"])
    end = after["place"] if "place" in after else rest[_node(document, after["node"]), 3]
    gravity = np.array(numbers(joint, "gravityDir", DOWN)) @ to_world
    return SpringJoint(
        node,
        tuple(transformed(np.asarray(end[:3]), np.linalg.pinv(rest[node]))),
        stiffness=number(joint, "stiffness", 1.0),
        drag=min(max(number(joint, "dragForce", 0.5), 0), 1),
        gravity=tuple(gravity * number(joint, "gravityPower", 0.0)),
        radius=number(joint, "hitRadius", 0.0),
        colliders=hit,
    )


def _upgraded_toon(document: Document, material: Json, unity: Json) -> Json:
    material = deepcopy(material)
    floats, vectors = unity.get("floatProperties", {}), unity.get("vectorProperties", {})
    x, y, width, height = numbers(vectors, "_MainTex", (0.0, 0.0, 1.0, 1.0))
    placed = {"KHR_texture_transform": {"offset": (x, 1 - height - y), "scale": (width, height)}}

    def texture(name: str) -> Json | None:
        with _passing_over(document, "toon texture"):
            if (index := unity.get("textureProperties", {}).get(name)) is not None:
                document.item("textures", index)
                return {"index": index, "extensions": placed}
        return None

    def colour(name: str) -> list[float]:
        *srgb, alpha = numbers(vectors, name, WHITE)
        return [*to_linear(np.array(srgb)).tolist(), alpha]

    pbr = material.setdefault("pbrMetallicRoughness", {})
    pbr["baseColorFactor"] = colour("_Color")
    pbr["baseColorTexture"] = texture("_MainTex") or pbr.get("baseColorTexture")
    material["alphaMode"] = {0: "OPAQUE", 1: "MASK"}.get(floats.get("_BlendMode", 0), "BLEND")
    material["alphaCutoff"] = floats.get("_Cutoff", 0.5)
    material["doubleSided"] = floats.get("_CullMode", 2) != 2
    material["emissiveFactor"] = numbers(vectors, "_EmissionColor", (0.0,) * 4)[:3]
    material["emissiveTexture"] = texture("_EmissionMap")
    material.setdefault("extensions", {})[TOON] = {
        "shadeColorFactor": colour("_ShadeColor")[:3],
        "shadeMultiplyTexture": texture("_ShadeTexture") or pbr["baseColorTexture"],
    }
    return material


def _upgraded_springs(document: Document, tree: Tree, rest: Floats) -> Json:
    """0.x names only the root of each chain, and all that hangs from it swings."""
    old = document.extension("VRM").get("secondaryAnimation", {})
    colliders: list[Json] = []
    groups, springs = [], []
    for group in old.get("colliderGroups") or []:
        first = len(colliders)
        with _passing_over(document, "spring collider"):
            for each in group.get("colliders", []) if group.get("node", -1) != -1 else []:
                x, y, z = _xyz(each.get("offset", {}))
                sphere = {"offset": (x, y, -z), "radius": each.get("radius", 0)}  # In Unity's axes.
                colliders.append({"node": group["node"], "shape": {"sphere": sphere}})
        groups.append({"colliders": range(first, len(colliders))})
    for group in old.get("boneGroups") or []:
        with _passing_over(document, "spring"):
            settings = group | {
                "stiffness": group.get("stiffiness", 1.0),  # The specification's own spelling.
                "gravityDir": _xyz(group.get("gravityDir", {"y": -1})),
            }
            hit = [index for index in group.get("colliderGroups") or [] if index != -1]
            roots = [_node(document, index) for index in group.get("bones", []) if index != -1]
            for node in sorted(tree.with_descendants(roots)):
                place, parent = rest[node, 3, :3], rest[tree.armature.parents[node], 3, :3]
                end: Json = {"place": place + normalized(place - parent) * LEAF_TAIL}
                end = {"node": tree.children[node][0]} if tree.children[node] else end
                springs.append({"joints": [settings | {"node": node}, end], "colliderGroups": hit})
    return {"colliders": colliders, "colliderGroups": groups, "springs": springs}


def _collider(document: Document, collider: Json) -> Collider:
    shape = collider["shape"].get("sphere") or collider["shape"].get("capsule") or {}
    offset: Any = numbers(shape, "offset", ORIGIN)
    tail: Any = numbers(shape, "tail", ORIGIN) if "capsule" in collider["shape"] else None
    return Collider(_node(document, collider["node"]), offset, number(shape, "radius", 0.0), tail)


def _xyz(vector: Json) -> tuple[float, ...]:
    return tuple(number(vector, axis, 0.0) for axis in "xyz")


def _node(document: Document, index: object) -> int:
    document.item("nodes", index)
    return as_index(index)
