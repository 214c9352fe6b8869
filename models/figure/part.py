"""A figure's parts as they are written in code. `assembly` turns them into meshes.

Units are metres. Z is up, a figure faces -Y, and its own left is +X.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import mul

import numpy as np

from models.figure.material import Material, Toon
from models.geometry.arrays import Floats, normalized
from models.geometry.patch import Patch
from models.geometry.srgb import linear

WELDING_DISTANCE = 1e-4

# Each of these takes a part's points, one to a row, in the figure's own space.
WeightRule = Callable[[Floats], Mapping[str, Floats]]  # Gives each joint's share of them.
MorphRule = Callable[[Floats], Floats]  # Gives how far each moves.
NormalRule = Callable[[Floats, Floats], Floats]  # Takes their normals too, and gives better ones.
ValueRule = Callable[[Floats], Floats]  # Gives a number for each.


@dataclass(frozen=True)
class Paint:
    """A material as it is written in code."""

    name: str
    colour: str
    roughness: float
    metallic: float = 0.0
    toon: Toon | None = None  # Here its `shade` multiplies the colour.
    base: "Paint | None" = None  # The lighter paint that this one is a shade of.

    @property
    def drawn_as(self) -> "Paint":
        """Shades of one paint share a draw call, with their colours on their vertices."""
        return self.base or self

    @cached_property
    def material(self) -> Material:
        colour = linear(self.colour)
        return Material(
            self.name,
            (*colour, 1.0),
            self.metallic,
            self.roughness,
            toon=self.toon and replace(self.toon, shade=tuple(map(mul, self.toon.shade, colour))),
        )

    def shade(self, name: str, colour: str) -> "Paint":
        return replace(self, name=name, colour=colour, base=self)


@dataclass(frozen=True)
class Part:
    name: str
    paint: Paint
    joints: tuple[str, ...]  # One joint carries it rigidly; a chain of them bends it.
    patches: Sequence[Patch]
    weights: WeightRule | None = None  # In place of `joints`.
    morphs: Mapping[str, MorphRule] = field(default_factory=dict)
    normals: NormalRule | None = None
    shift: ValueRule | None = None  # Adds to a toon paint's shift: -2 is always in shade.
    ink: ValueRule | None = None  # Scales a toon paint's outline, from 0 to 1.

    @property
    def bends(self) -> bool:
        return self.weights is not None or len(self.joints) > 1


def welded(points: Floats, normals: Floats) -> Floats:
    """A `NormalRule` that smooths creases. An outline follows the normals, so it tears at one."""
    places = np.round(points / WELDING_DISTANCE).astype(np.int64) @ (1 << 40, 1 << 20, 1)
    _, shared = np.unique(places, return_inverse=True)
    sums = np.column_stack([np.bincount(shared, axis) for axis in normals.T]).astype(float)
    # The two faces of a thin sheet cancel out, so there each keeps its own normal.
    return normalized(sums[shared] + 0.01 * normals)
