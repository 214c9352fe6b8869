"""One small avatar in a T, written as VRM 0.x and as 1.0. Each limb is a triangle on its joint."""

from PIL import Image

from tests.models.gltf_io.files import File, box, encoded

TAIL = (0, -0.2, 0)


def avatar(version):
    """It has a nose in front, and a tail of hair behind its head that hangs on a spring."""
    file, front = File(), 1 if version == "1.0" else -1
    texture = file.texture(encoded(Image.new("RGBA", (2, 2), (255, 255, 255, 255))))
    look = file.add("materials", extensions={"KHR_materials_unlit": {}})

    def limb(name, parent, start, end):
        mesh = file.mesh([(0, 0, 0), end, (0, 0.01, 0.01)], TEXCOORD_0=[(0, 0)] * 3, material=look)
        return file.node(parent, name=name, translation=start, mesh=mesh)

    bones = {"hips": file.node(name="hips", mesh=file.mesh(box((-0.1, 0, -0.1), (0.1, 1.8, 0.1))))}
    bones["head"] = limb("nose", bones["hips"], (0, 1.6, 0), (0, 0, 0.3 * front))
    for side, out in (("left", front), ("right", -front)):
        parent, start = bones["hips"], (0.15 * out, 1.4, 0)
        for bone in (f"{side}UpperArm", f"{side}LowerArm", f"{side}Hand"):
            parent = bones[bone] = limb(bone, parent, start, (0.25 * out, 0, 0))
            start = (0.25 * out, 0, 0)
    hair = limb("hair", bones["head"], (0, 0.1, -0.2 * front), TAIL)
    tip = file.node(hair, translation=TAIL)
    nose = file.json["nodes"][bones["head"]]["mesh"]
    lifts = [{"POSITION": file.accessor([(0, lift, 0)] * 3)} for lift in (0.01, 0.02)]
    file.json["meshes"][nose]["primitives"][0]["targets"] = lifts

    if version == "1.0":
        toon = {"shadeColorFactor": [0.214, 0, 0]}
        file.json["materials"][look] |= {"alphaMode": "MASK", "doubleSided": True}
        file.json["materials"][look]["extensions"]["VRMC_materials_mtoon"] = toon
        colour = {"baseColorFactor": [1, 0.214, 0, 1], "baseColorTexture": {"index": texture}}
        file.json["materials"][look]["pbrMetallicRoughness"] = colour
        sphere = {"sphere": {"offset": [0, -0.1, -0.15], "radius": 0.08}}
        joints = [{"node": hair, "stiffness": 0.3, "dragForce": 0.3}, {"node": tip}]
        aim = {"aim": {"source": tip, "aimAxis": "PositiveX"}}
        file.node(extensions={"VRMC_node_constraint": {"constraint": aim}})
        blink = {"morphTargetBinds": [{"node": bones["head"], "index": 1, "weight": 0.5}]}
        file.json["extensions"] = {
            "VRMC_vrm": {
                "expressions": {"preset": {"blinkLeft": blink | {"isBinary": True}}},
                "meta": {"name": "Mio", "authors": ["Ann", "Bo"]}
                | {"licenseUrl": "https://vrm.dev/licenses/1.0/"},
                "humanoid": {"humanBones": {name: {"node": node} for name, node in bones.items()}},
            },
            "VRMC_springBone": {
                "colliders": [{"node": bones["head"], "shape": sphere}],
                "colliderGroups": [{"colliders": [0]}],
                "springs": [{"joints": joints, "colliderGroups": [0]}],
            },
        }
    else:
        toon = {
            "shader": "VRM/MToon",
            "floatProperties": {"_BlendMode": 1, "_CullMode": 0},
            "vectorProperties": {"_Color": [1, 0.5, 0, 1], "_ShadeColor": [0.5, 0, 0, 1]},
            "textureProperties": {"_MainTex": texture},
        }
        sphere = {"offset": {"x": 0, "y": -0.1, "z": -0.15}, "radius": 0.08}
        chain = {"bones": [hair], "stiffiness": 0.3, "dragForce": 0.3, "colliderGroups": [0]}
        blink = {"presetName": "blink_l", "binds": [{"mesh": nose, "index": 1, "weight": 50}]}
        file.json["extensions"] = {
            "VRM": {
                "blendShapeMaster": {"blendShapeGroups": [blink | {"isBinary": True}]},
                "meta": {"title": "Mio", "author": "Ann, Bo", "licenseName": "CC_BY_NC_SA"},
                "humanoid": {"humanBones": [{"bone": b, "node": n} for b, n in bones.items()]},
                "materialProperties": [toon],
                "secondaryAnimation": {
                    "colliderGroups": [{"node": bones["head"], "colliders": [sphere]}],
                    "boneGroups": [chain],
                },
            }
        }
    file.json["extensionsUsed"] = list(file.json["extensions"])
    return file
