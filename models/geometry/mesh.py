"""Plain mesh data: the one description that feeds both the screen and the export.

Units are metres. Z is up, a figure faces -Y, and its own left is +X.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LMatrix4f

from models.colour import parse_hex
from models.geometry.arrays import Floats, as_vectors
from models.geometry.patch import Patch, Vec3, as_grids

# Each of these takes a part's points, one to a row, in the figure's own space.
WeightRule = Callable[[Floats], Mapping[str, Floats]]  # Gives each joint's share of them.
MorphRule = Callable[[Floats], Floats]  # Gives how far each moves.
NormalRule = Callable[[Floats, Floats], Floats]  # Takes their normals too, and gives better ones.


def srgb(colour: str) -> Vec3:
    """A "#rrggbb" colour as the screen shows it, each channel from 0 to 1."""
    return Vec3(*parse_hex(colour))


def linear(colour: str) -> Vec3:
    """A "#rrggbb" colour as an amount of light, which is what shaders and glTF work in."""
    return Vec3(
        *(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in srgb(colour))
    )


def srgb_bytes(light: Floats) -> NDArray[np.uint8]:
    """Amounts of light as a picture stores them."""
    light = np.clip(light, 0, 1)
    shown = np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.asarray(shown * 255 + 0.5, np.uint8)


@dataclass(frozen=True)
class Material:
    name: str
    colour: str
    roughness: float
    metallic: float = 0.0
    glow: float = 0.0  # The share of its colour that it keeps in the dark.
    base: "Material | None" = None  # The lighter material that this one is a shade of.

    @property
    def drawn_as(self) -> "Material":
        """Shades of one material are drawn in one go, with their colours on their vertices."""
        return self.base or self

    def shade(self, name: str, colour: str) -> "Material":
        return replace(self, name=name, colour=colour, base=self)


@dataclass(frozen=True)
class Part:
    name: str
    material: Material
    joints: tuple[str, ...]  # One joint carries it rigidly; a chain of them bends it.
    patches: Sequence[Patch]
    weights: WeightRule | None = None  # In place of `joints`.
    morphs: Mapping[str, MorphRule] = field(default_factory=dict)
    normals: NormalRule | None = None
    occlusion: float = 0.8  # How much of the baked ambient occlusion it takes.
    tolerance: float = 0.0  # Metres that simplifying may move it, where that is more than usual.
    exact: bool = False  # It is made for its level of detail: no refining, and only `tolerance`.

    @property
    def bends(self) -> bool:
        return self.weights is not None or len(self.joints) > 1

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
    listed = list(patches)
    if not listed:
        return Mesh()
    grids = (as_grids(listed).refined() if fine else as_grids(listed)).with_normals()
    positions, normals, tints = map(as_vectors, (grids.positions, grids.normals, grids.tints))
    return Mesh(positions, normals, tints, [(a, b, c) for a, b, c in grids.triangles().tolist()])
