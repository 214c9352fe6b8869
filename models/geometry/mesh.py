"""Plain mesh data: the one description that feeds both the screen and the export.

Units are metres. Z is up, a figure faces -Y, and its own left is +X.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from models.geometry.arrays import as_vectors
from models.geometry.patch import Patch, Vec3, as_grids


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
