"""Reads a .glb, .gltf, .vrm or .vrma file as a Figure.

panda3d-gltf is not used here: it checks nothing, and it misreads much of the format without an
error, such as sparse accessors and the animation of whole nodes.
"""

from pathlib import Path

import numpy as np

from models.figure.clip import Clip
from models.figure.figure import Figure
from models.figure.mesh import Mesh
from models.gltf_io import vrm
from models.gltf_io.accessors import Accessors
from models.gltf_io.clips import ClipReader
from models.gltf_io.credits import read_caption
from models.gltf_io.document import Document
from models.gltf_io.extensions import check_extensions
from models.gltf_io.meshes import MeshReader
from models.gltf_io.nodes import Tree
from models.gltf_io.see_through import Visibility
from models.gltf_io.vrm_springs import read_springs

Z_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
ABOUT_FACE = np.diag([-1.0, 1, -1, 1])  # VRM 0.x faces -Z, where glTF and VRM 1.0 face +Z.


@np.errstate(all="ignore")  # A damaged file's numbers may overflow.
def read(path: Path, assets: Path | None = None) -> Figure:
    """Raises Failure for a file that cannot be shown.

    The files that it names must be in its own folder, or in the folder `assets`.
    """
    document = Document(path, assets)
    check_extensions(document)
    accessors, tree = Accessors(document), Tree(document, vrm.expression_nodes(document).values())
    upright = ABOUT_FACE @ Z_UP if vrm.is_version_0(document) else Z_UP
    humanoid = vrm.read_humanoid(document)
    springs = read_springs(document, tree, upright[:3, :3])
    meshes = _visible_meshes(document, accessors, tree)
    clips = ClipReader(document, accessors, tree)
    if not meshes and not clips.all:
        raise document.refusal("its scene holds no mesh", "Export it with its meshes")
    constraints = vrm.read_constraints(document, tree)
    joints = {bone for mesh in meshes for bone in mesh.skin.bones.tolist()}
    joints.update(each.source for each in constraints)
    placing = set(tree.armature.with_ancestors(joints) if meshes else range(len(tree)))
    return Figure(
        caption=read_caption(document),
        armature=tree.armature,
        meshes=meshes,
        clips=clips.all,
        default_clip=clips.default(placing),
        upright=upright,
        humanoid=humanoid,
        eye_range=vrm.read_eye_range(document) if "leftEye" in humanoid else None,
        expressions=vrm.read_expressions(document, tree),
        springs=springs,
        constraints=constraints,
        source=str(path),
        notes=tuple(document.notes),
    )


def read_clips(path: Path, assets: Path | None = None) -> list[Clip]:
    """Like `read(...).clips`, but reads no mesh or texture, and checks every clip's keys."""
    document = Document(path, assets)
    clips = ClipReader(document, Accessors(document), Tree(document))
    clips.check()
    return clips.all


def _visible_meshes(document: Document, accessors: Accessors, tree: Tree) -> list[Mesh]:
    reader, visibility = MeshReader(document, accessors, tree), Visibility()
    visible, transparent, transparent_nodes = [], [], []
    for node in sorted(set(tree.shown) - vrm.first_person(document, tree)):
        for mesh in reader.meshes_of(node):
            if visibility.is_visible(mesh):
                visible.append(mesh)
            else:
                transparent.append(mesh)
                transparent_nodes.append(node)
    if tree.hidden:
        document.note(f"what is hidden is left out ({tree.labels(tree.hidden)})")
    if visible and transparent:
        document.note(f"what is fully transparent is left out ({tree.labels(transparent_nodes)})")
    return visible or transparent
