"""A humanoid Figure in a T-pose as a VRM 1.0 avatar. It has no clips: an app moves it."""

import numpy as np
from PIL import Image

from config import NAME, VERSION
from models.figure.face import FULL_LOOK
from models.figure.figure import Expression, Figure
from models.figure.springs import Collider, SpringJoint
from models.geometry.arrays import length, transformed
from models.gltf_io.document import Json
from models.gltf_io.figure_writer import FigureWriter
from models.gltf_io.reader import Z_UP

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


def write_vrm(figure: Figure, thumbnail: Image.Image) -> bytes:
    """The figure's expressions must have VRM's preset names."""
    writer = FigureWriter(figure)
    about = {"name": figure.caption.name, "version": VERSION, "authors": [NAME]}
    expressions = {name: _expression(writer, each) for name, each in figure.expressions.items()}
    avatar = {
        "meta": about | {"thumbnailImage": writer.image("thumbnail", thumbnail)} | PERMISSIONS,
        "humanoid": {"humanBones": {bone: {"node": at} for bone, at in figure.humanoid.items()}},
        "expressions": {"preset": expressions},
        **_look_at(figure),
    }
    for name, extension in (("VRMC_vrm", avatar), ("VRMC_springBone", _springs(writer))):
        writer.use_extension(name)
        writer.json.setdefault("extensions", {})[name] = {"specVersion": "1.0", **extension}
    return writer.glb()


def _look_at(figure: Figure) -> Json:
    if figure.eye_range is None:
        return {}
    at_rest = figure.armature.matrices(figure.armature.rest)
    head, left, right = (at_rest[figure.humanoid[b]] for b in ("head", "leftEye", "rightEye"))
    between_eyes = transformed((left[3, :3] + right[3, :3]) / 2, np.linalg.inv(head))
    aside, upright = (
        {"inputMaxValue": FULL_LOOK, "outputScale": each} for each in figure.eye_range
    )
    look_at = {
        "type": "bone",
        "offsetFromHeadBone": between_eyes.round(6).tolist(),
        "rangeMapHorizontalInner": aside,
        "rangeMapHorizontalOuter": aside,
        "rangeMapVerticalDown": upright,
        "rangeMapVerticalUp": upright,
    }
    return {"lookAt": look_at}


def _expression(writer: FigureWriter, expression: Expression) -> Json:
    binds = [
        {"node": node, "index": target, "weight": expression.weights[morph]}
        for node, morphs in writer.targets.items()
        for target, morph in enumerate(morphs)
        if morph in expression.weights
    ]
    return {"morphTargetBinds": binds, "overrideBlink": expression.override_blink}


def _springs(writer: FigureWriter) -> Json:
    """Each chain's last joint needs a child at its tail, and its colliders must be whole groups."""
    rig, springs = writer.figure.springs, []
    for name, chain in rig.chains.items():
        end = writer.json["nodes"][chain[-1].joint]["children"][0]
        touched = set(chain[0].colliders)
        groups = [at for at, group in enumerate(rig.groups.values()) if touched >= set(group)]
        joints = [*map(_spring_joint, chain), _spring_joint(chain[-1]) | {"node": end}]
        springs.append({"name": name, "joints": joints, "colliderGroups": groups})
    return {
        "colliders": [_collider(each) for each in rig.colliders],
        "colliderGroups": [{"name": name, "colliders": list(g)} for name, g in rig.groups.items()],
        "springs": springs,
    }


def _spring_joint(joint: SpringJoint) -> Json:
    gravity = Z_UP[:3, :3] @ joint.gravity
    power = float(length(gravity))
    return {
        "node": joint.joint,
        "hitRadius": joint.radius,
        "stiffness": round(joint.stiffness, 6),
        "dragForce": joint.drag,
        "gravityPower": round(power, 6),
        "gravityDir": (gravity / power).round(6).tolist() if power else [0, -1, 0],
    }


def _collider(collider: Collider) -> Json:
    joint, offset, radius, tail = collider
    shape = {"offset": offset, "radius": radius}
    kind = {"sphere": shape} if tail is None else {"capsule": shape | {"tail": tail}}
    return {"node": joint, "shape": kind}
