"""The two extensions that make a figure's file a VRM 1.0 avatar."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image

from models.figure.pose import rotation_matrices
from models.figure.springs import Collider, SpringJoint
from models.geometry.arrays import length, rotated
from models.gltf_io.document import Json
from models.gltf_io.figure_writer import Y_UP, FigureWriter

# What others may do with the avatar. These are the specification's defaults, which allow the
# least. They are the owner's to widen.
PERMISSIONS = {
    "licenseUrl": "https://vrm.dev/licenses/1.0/",
    "avatarPermission": "onlyAuthor",
    "allowExcessivelyViolentUsage": False,
    "allowExcessivelySexualUsage": False,
    "commercialUsage": "personalNonProfit",
    "allowPoliticalOrReligiousUsage": False,
    "allowAntisocialOrHateUsage": False,
    "creditNotation": "required",
    "allowRedistribution": False,
    "modification": "prohibited",
}
EMOTIONS = ("happy", "angry", "sad", "relaxed", "surprised")
FULL_LOOK = 45  # Degrees off centre at which a target turns the eyes as far as they go.


def add_avatar(
    figure: FigureWriter,
    about: Json,
    thumbnail: Image.Image,
    human_bones: Mapping[str, str],
    look_ranges: tuple[float, float],
) -> None:
    """`human_bones` gives the joint for each of VRM's. Morphs must have VRM's preset names."""
    nodes = {bone: list(figure.skeleton).index(joint) for bone, joint in human_bones.items()}
    head, left, right = (figure.skeleton[human_bones[b]] for b in ("head", "leftEye", "rightEye"))
    between_eyes = (left.rest + right.rest) / 2 - head.rest
    aside, upright = ({"inputMaxValue": FULL_LOOK, "outputScale": each} for each in look_ranges)
    picture = figure.add_image("thumbnail", thumbnail)
    avatar = {
        "meta": {"name": figure.name, **about, "thumbnailImage": picture, **PERMISSIONS},
        "humanoid": {"humanBones": {bone: {"node": node} for bone, node in nodes.items()}},
        "expressions": {"preset": {name: _expression(figure, name) for name in figure.morphs}},
        "lookAt": {
            "type": "bone",
            "offsetFromHeadBone": figure.in_joint(nodes["head"], [*between_eyes]),
            "rangeMapHorizontalInner": aside,
            "rangeMapHorizontalOuter": aside,
            "rangeMapVerticalDown": upright,
            "rangeMapVerticalUp": upright,
        },
    }
    _extend(figure, "VRMC_vrm", avatar)


def add_springs(
    figure: FigureWriter,
    chains: Mapping[str, Sequence[SpringJoint]],
    colliders: Sequence[Collider],
    groups: Mapping[str, Sequence[int]],
) -> None:
    """Each chain's last joint needs a child at its tail, and its colliders must be whole groups."""
    springs = []
    for name, chain in chains.items():
        end = figure.json["nodes"][chain[-1].joint]["children"][0]
        touched = set(chain[0].colliders)
        springs.append(
            {
                "name": name,
                "joints": [*map(_spring_joint, chain), _spring_joint(chain[-1]) | {"node": end}],
                "colliderGroups": [i for i, g in enumerate(groups.values()) if touched >= set(g)],
            }
        )
    described = {
        "colliders": [_collider(figure, each) for each in colliders],
        "colliderGroups": [{"name": name, "colliders": list(g)} for name, g in groups.items()],
        "springs": springs,
    }
    _extend(figure, "VRMC_springBone", described)


def _extend(figure: FigureWriter, name: str, extension: Json) -> None:
    figure.json.setdefault("extensionsUsed", []).append(name)
    figure.json.setdefault("extensions", {})[name] = {"specVersion": "1.0", **extension}


def _expression(figure: FigureWriter, name: str) -> Json:
    index = figure.morphs.index(name)
    binds = [{"node": node, "index": index, "weight": 1.0} for node in figure.morphing_nodes]
    # An emotion has already moved the lids, and a whole blink on top would take them too far.
    return {"morphTargetBinds": binds, "overrideBlink": "blend" if name in EMOTIONS else "none"}


def _spring_joint(joint: SpringJoint) -> Json:
    gravity = rotated(np.array(joint.gravity), rotation_matrices(Y_UP))
    power = float(length(gravity))
    return {
        "node": joint.joint,
        "hitRadius": joint.radius,
        "stiffness": round(joint.stiffness, 6),
        "dragForce": joint.drag,
        "gravityPower": round(power, 6),
        "gravityDir": (gravity / power).round(6).tolist() if power else [0, -1, 0],
    }


def _collider(figure: FigureWriter, collider: Collider) -> Json:
    joint, offset, radius, tail = collider
    shape = {"offset": figure.in_joint(joint, offset), "radius": radius}
    if tail is None:
        return {"node": joint, "shape": {"sphere": shape}}
    return {"node": joint, "shape": {"capsule": shape | {"tail": figure.in_joint(joint, tail)}}}
