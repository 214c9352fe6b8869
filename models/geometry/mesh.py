"""Plain mesh data: the one description that feeds both the screen and the export.

Units are metres. Z is up, a figure faces -Y, and its own left is +X.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from operator import sub

from panda3d.core import LMatrix4f

from models.colour import parse_hex
from models.geometry.patch import Patch, Vec3

SLIVER = 2e-9  # Twice the area of a triangle too thin to keep.


def srgb(colour: str) -> Vec3:
    """A "#rrggbb" colour as the screen shows it, each channel from 0 to 1."""
    return Vec3(*parse_hex(colour))


def linear(colour: str) -> Vec3:
    """A "#rrggbb" colour as an amount of light, which is what shaders and glTF work in."""
    return Vec3(
        *(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in srgb(colour))
    )


@dataclass(frozen=True)
class Material:
    name: str
    colour: str
    roughness: float
    metallic: float = 0.0
    glow: float = 0.0  # The share of its colour that it keeps in the dark.


@dataclass(frozen=True)
class Part:
    name: str
    material: Material
    joints: tuple[str, ...]  # One joint carries it rigidly; a chain of them bends it.
    patches: Sequence[Patch]

    def placed(self, matrix: LMatrix4f) -> "Part":
        return replace(self, patches=[patch.placed(matrix) for patch in self.patches])


@dataclass
class Mesh:
    positions: list[Vec3] = field(default_factory=list)
    normals: list[Vec3] = field(default_factory=list)
    tints: list[Vec3] = field(default_factory=list)  # Linear, from 0 to 1.
    triangles: list[tuple[int, int, int]] = field(default_factory=list)  # Anticlockwise.


def triangulate(patches: Iterable[Patch], fine: bool = False) -> Mesh:
    """Join patches into one mesh. A fine one has about four times the triangles."""
    mesh = Mesh()
    for patch in patches:
        _add(mesh, patch.refined() if fine else patch)
    return mesh


def _add(mesh: Mesh, patch: Patch) -> None:
    first, columns = len(mesh.positions), len(patch.points[0])
    for row, normals, tints in zip(patch.points, patch.normals(), patch.tints, strict=True):
        mesh.positions += row
        mesh.normals += normals
        mesh.tints += tints

    spans = [(i, (i + 1) % columns) for i in range(columns if patch.closed else columns - 1)]
    for index, (upper, lower) in enumerate(pairwise(patch.points)):
        top, bottom = first + index * columns, first + (index + 1) * columns
        diagonals = list(map(sub, lower[1:] + lower[:1], upper))
        # Tips and creases repeat points, which leaves triangles with no area.
        left_areas = map(Vec3.length, map(Vec3.cross, map(sub, lower, upper), diagonals))
        right_areas = map(
            Vec3.length, map(Vec3.cross, map(sub, upper[1:] + upper[:1], upper), diagonals)
        )
        for (a, b), left, right in zip(spans, left_areas, right_areas, strict=False):
            if left > SLIVER:
                mesh.triangles.append((top + a, bottom + a, bottom + b))
            if right > SLIVER:
                mesh.triangles.append((top + a, bottom + b, top + b))
