"""Parts as one set of skinned vertices, for the screen or an export."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from models.figure.armature import Armature
from models.figure.mesh import Mesh, Morph, Skin, renumbered
from models.figure.part import Paint, Part
from models.figure.skeleton import Skeleton
from models.figure.skinned_node import SHADER_INFLUENCES
from models.figure.weights import along, strongest
from models.geometry.arrays import Floats, Ints
from models.geometry.grids import Grids
from models.geometry.patch import as_grids
from models.geometry.srgb import linear


@dataclass(frozen=True)
class Assembly:
    """Every array but `triangles` has a row for each vertex, in the skeleton's rest pose."""

    parts: Sequence[Part]
    grids: Grids
    owners: Ints  # Indices into `parts`.
    normals: Floats
    colours: Floats  # Linear. They multiply the colour of the part's `drawn_as` material.
    shading: Floats  # As `Mesh.shading`: toon shift and outline width.
    joints: Ints
    weights: Floats
    triangles: Ints

    @property
    def positions(self) -> Floats:
        return self.grids.positions

    def morph(self, name: str) -> Floats:
        """How far a weight of 1 moves each vertex."""
        change = np.zeros_like(self.positions)
        for part, rows in _spans(self.parts, self.owners):
            if name in part.morphs:
                change[rows] = part.morphs[name](self.positions[rows])
        return change

    def meshes(
        self, groups: Mapping[str, Sequence[Part]], armature: Armature, morphs: Sequence[str]
    ) -> list[Mesh]:
        """One for each paint in each named group. `morphs` are in the order of a pose's weights."""
        inverse_binds = np.linalg.inv(armature.matrices(armature.rest))
        bones = np.arange(len(inverse_binds))
        changes = [self.morph(name) for name in morphs]
        meshes = []
        for name, parts in groups.items():
            has_morphs = any(part.morphs for part in parts)
            for paint, rows, triangles in self.by_material(parts):
                skin = Skin(self.joints[rows], self.weights[rows], bones, inverse_binds)
                own = [Morph.of(change.take(rows, 0)) for change in changes if has_morphs]
                mesh = Mesh(
                    name,
                    paint.material,
                    triangles,
                    self.positions[rows],
                    skin.trimmed(),
                    self.normals[rows],
                    self.colours[rows],
                    morphs={index: morph for index, morph in enumerate(own) if len(morph.rows)},
                    shading=self.shading[rows],
                )
                meshes.append(mesh)
        return meshes

    def by_material(self, parts: Sequence[Part]) -> Iterator[tuple[Paint, Ints, Ints]]:
        """For each material of those parts, in order of first use: the vertices to draw, and
        triangles of indices into that list."""
        wanted, chunks = {id(part) for part in parts}, dict[Paint, list[Ints]]()
        for part, span in _spans(self.parts, self.owners.take(self.triangles[:, 0])):
            if id(part) in wanted:
                chunks.setdefault(part.paint.drawn_as, []).append(self.triangles[span])
        for material, own in chunks.items():
            yield material, *renumbered(np.concatenate(own))


def assemble(skeleton: Skeleton, parts: Sequence[Part], seams: bool = False) -> Assembly:
    """With `seams`, no patch is closed, so that each can be given UVs."""
    patch_owners = np.repeat(np.arange(len(parts)), [len(part.patches) for part in parts])
    grids = as_grids([patch for part in parts for patch in part.patches]).with_normals()
    if seams:
        grids = grids.cut_open()
    owners, triangles = patch_owners[grids.owners], grids.triangles()

    normals, index = grids.normals.copy(), {name: place for place, name in enumerate(skeleton)}
    joints = np.zeros((len(owners), SHADER_INFLUENCES), int)
    weights = np.zeros(joints.shape, np.float32)
    shifts, inks = np.zeros(len(owners), np.float32), np.ones(len(owners), np.float32)
    for part, rows in _spans(parts, owners):
        points = grids.positions[rows]
        if part.shift:
            shifts[rows] = part.shift(points)
        if part.ink:
            inks[rows] = part.ink(points)
        if part.normals:
            normals[rows] = part.normals(points, normals[rows])
        if part.bends:
            rule = part.weights or along(skeleton, part.joints)
            pulls, shares = strongest(rule(points), index)
            joints[rows, : pulls.shape[1]], weights[rows, : pulls.shape[1]] = pulls, shares
        else:
            joints[rows, 0], weights[rows, 0] = index[part.joints[0]], 1

    colours = grids.tints * np.array([_share_of_colour(part.paint) for part in parts])[owners]
    shading = np.column_stack([shifts, inks])
    return Assembly(parts, grids, owners, normals, colours, shading, joints, weights, triangles)


def _spans(parts: Sequence[Part], owners: Ints) -> Iterator[tuple[Part, slice]]:
    starts = np.searchsorted(owners, np.arange(len(parts) + 1)).tolist()
    return zip(parts, (slice(*ends) for ends in pairwise(starts)), strict=True)


@cache
def _share_of_colour(material: Paint) -> Floats:
    own, shared = (
        np.array(linear(each.colour), np.float32) for each in (material, material.drawn_as)
    )
    return np.divide(own, shared, out=np.ones_like(own), where=shared > 0)
