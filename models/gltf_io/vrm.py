"""What VRM adds to glTF, in VRM 1.0's terms: the humanoid map, expressions, gaze and constraints.

The extension is "VRMC_vrm" in 1.0, "VRM" in 0.x, and "VRMC_vrm_animation" in a .vrma file.
"""

from collections.abc import Iterator
from typing import Any, Literal

from models.figure.constraints import Constraint, in_order
from models.figure.figure import Expression
from models.gltf_io.document import Document, Json, as_index, number
from models.gltf_io.nodes import Tree

UNSET = -1  # How 0.x writes "no node".
RENAMED_THUMBS = {
    side + old: side + new
    for side in ("leftThumb", "rightThumb")
    for old, new in (("Proximal", "Metacarpal"), ("Intermediate", "Proximal"))
}
# 0.x's presets, and the usual name of a custom expression that became a preset.
RENAMED_EXPRESSIONS = {
    **{"a": "aa", "i": "ih", "u": "ou", "e": "ee", "o": "oh"},
    **{"joy": "happy", "angry": "angry", "sorrow": "sad", "fun": "relaxed"},
    **{"blink": "blink", "blink_l": "blinkLeft", "blink_r": "blinkRight"},
    **{f"look{way.lower()}": f"look{way}" for way in ("Up", "Down", "Left", "Right")},
    **{"neutral": "neutral", "surprised": "surprised"},
}
AXES = {"X": (1.0, 0.0, 0.0), "Y": (0.0, 1.0, 0.0), "Z": (0.0, 0.0, 1.0)}
AIM_AXES = {f"Positive{name}": axis for name, axis in AXES.items()} | {
    f"Negative{name}": (-x, -y, -z) for name, (x, y, z) in AXES.items()
}


def is_version_0(document: Document) -> bool:
    return bool(document.extension("VRM")) and not document.extension("VRMC_vrm")


def read_humanoid(document: Document) -> dict[str, int]:
    """The node of each bone, such as "leftUpperArm". Empty for plain glTF."""
    with document.reading("its VRM humanoid"):
        if is_version_0(document):
            listed = document.extension("VRM").get("humanoid", {}).get("humanBones", [])
            bones = {RENAMED_THUMBS.get(each["bone"], each["bone"]): each for each in listed}
        else:
            vrm = document.extension("VRMC_vrm") or document.extension("VRMC_vrm_animation")
            bones = vrm.get("humanoid", {}).get("humanBones", {})
        nodes = {name: bone.get("node", UNSET) for name, bone in bones.items()}
        return {name: document.node(node) for name, node in nodes.items() if node != UNSET}


def read_eye_range(document: Document) -> tuple[float, float] | None:
    """Degrees aside and up, if its eyes are turned by bones."""
    new = document.extension("VRMC_vrm").get("lookAt")
    old = document.extension("VRM").get("firstPerson")
    ways = "HorizontalInner", "HorizontalOuter", "VerticalUp"
    with document.skipping("look-at"):
        if new and new.get("type", "bone") == "bone":
            ranges = [number(new.get(f"rangeMap{way}", {}), "outputScale", 10) for way in ways]
        elif old and old.get("lookAtTypeName", "Bone") == "Bone":
            ranges = [number(old.get(f"lookAt{way}", {}), "yRange", 10) for way in ways]
        else:
            return None
        return min(ranges[:2]), ranges[2]
    return None


def first_person(document: Document, tree: Tree) -> set[int]:
    """The nodes whose meshes only the avatar's wearer sees."""
    with document.skipping("first-person"):
        new = document.extension("VRMC_vrm").get("firstPerson", {}).get("meshAnnotations", [])
        old = document.extension("VRM").get("firstPerson", {}).get("meshAnnotations", [])
        nodes = {each["node"] for each in new if each["type"] == "firstPersonOnly"}
        meshes = {each["mesh"] for each in old if each.get("firstPersonFlag") == "FirstPersonOnly"}
        return nodes | {at for at in tree.shown if document.item("nodes", at)["mesh"] in meshes}
    return set()


def expression_nodes(document: Document) -> dict[str, int]:
    """In a .vrma, the node whose x is the weight of each expression."""
    animation, nodes = document.extension("VRMC_vrm_animation"), {}
    with document.skipping("expression"):
        for name, each in _named_expressions(animation):
            with document.skipping("expression"):
                nodes[name] = document.node(each["node"])
    return nodes


def read_expressions(document: Document, tree: Tree) -> dict[str, Expression]:
    """Those that move a morph, and "neutral"."""
    found = {
        name: Expression({tree.expression_morphs[node]: 1.0})
        for name, node in expression_nodes(document).items()
    }
    with document.skipping("expression"):
        listed = _named_expressions(document.extension("VRMC_vrm"))
        for name, each in _converted(document, tree) if is_version_0(document) else listed:
            with document.skipping("expression"):
                if each.get("materialColorBinds") or each.get("textureTransformBinds"):
                    document.note("its expressions change shape only, not colours or UVs")
                expression = _expression(document, tree, each)
                if expression.weights or name == "neutral":
                    found.setdefault(name, expression)
    return found


def read_constraints(document: Document, tree: Tree) -> list[Constraint]:
    constraints = []
    for index, node in enumerate(document.json.get("nodes", [])):
        if extension := node.get("extensions", {}).get("VRMC_node_constraint"):
            document.spend(1, "node constraints")
            with document.skipping("node constraint"):
                constraints.append(_constraint(document, index, extension["constraint"]))
    aims = sum(each.kind == "aim" for each in constraints)  # Each has to place every node.
    document.check_limit(aims * len(tree), "pairs of an aim constraint and a node")
    ordered = in_order(tree.armature, constraints)
    if len(ordered) < len(constraints):
        document.note("node constraints that depend on themselves are skipped")
    return ordered


def _named_expressions(vrm: Json) -> Iterator[tuple[str, Json]]:
    for kind in ("preset", "custom"):
        yield from vrm.get("expressions", {}).get(kind, {}).items()


def _expression(document: Document, tree: Tree, source: Json) -> Expression:
    weights = {}
    for bind in source.get("morphTargetBinds") or []:
        if places := tree.morphs.get(document.node(bind["node"])):
            weights[places[as_index(bind["index"])]] = number(bind, "weight", 1.0)
    override: Any = source.get("overrideBlink")
    if override not in ("block", "blend"):
        override = "none"
    return Expression(weights, bool(source.get("isBinary")), override)


def _converted(document: Document, tree: Tree) -> Iterator[tuple[str, Json]]:
    """0.x's expressions as 1.0 writes them. They name meshes, and their weights run to 100."""
    nodes: dict[int, list[int]] = {}
    for node in tree.morphs:
        nodes.setdefault(document.item("nodes", node)["mesh"], []).append(node)
    for group in document.extension("VRM").get("blendShapeMaster", {}).get("blendShapeGroups", []):
        name, preset = str(group.get("name") or ""), str(group.get("presetName")).lower()
        name = RENAMED_EXPRESSIONS.get(preset) or RENAMED_EXPRESSIONS.get(name.lower(), name)
        binds = []
        with document.skipping("expression"):
            for bind in group.get("binds") or []:
                morph = {"index": bind["index"], "weight": number(bind, "weight", 100) / 100}
                document.spend(len(nodes.get(bind["mesh"], [])), "morph targets")
                binds += [morph | {"node": node} for node in nodes.get(bind["mesh"], [])]
        colours = group.get("materialValues")
        yield name, group | {"morphTargetBinds": binds, "materialColorBinds": colours}


def _constraint(document: Document, node: int, source: Json) -> Constraint:
    kind: Literal["roll", "aim", "rotation"]
    if "roll" in source:
        kind, axis = "roll", AXES[source["roll"]["rollAxis"]]
    elif "aim" in source:
        kind, axis = "aim", AIM_AXES[source["aim"]["aimAxis"]]
    else:
        kind, axis = "rotation", (0.0, 0.0, 0.0)
    weight = min(max(number(source[kind], "weight", 1.0), 0), 1)
    return Constraint(kind, node, document.node(source[kind]["source"]), axis, weight)
