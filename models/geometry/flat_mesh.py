"""Unlit brushwork, for what needs no light: the sky, the moon, the wind and soft shadows."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from math import cos, sin, tau

from panda3d.core import Geom, GeomNode

from models.geometry.geom import geom_node
from models.geometry.patch import NOWHERE, Vec3, ramp

# `edge` runs from 0 in the middle of a mark to 1 or -1 at its outline, which is feathered.
COLUMNS = (("vertex", 3, Geom.C_point), ("color", 4, Geom.C_color), ("edge", 1, Geom.C_other))

Dab = tuple[Vec3, Vec3, float, float]  # (place, screen colour, opacity, edge)


class FlatMesh:
    """Marks are flat in X and Z, and later ones cover earlier ones."""

    def __init__(self) -> None:
        self._floats = array("f")
        self._triangles: list[tuple[int, int, int]] = []
        self._count = 0

    def wash(self, rows: Sequence[Sequence[Dab]]) -> None:
        columns, first = len(rows[0]), self._count
        for row in rows:
            for place, colour, opacity, edge in row:
                self._floats.extend(
                    (place.x, place.y, place.z, colour.x, colour.y, colour.z, opacity, edge)
                )
        self._count += columns * len(rows)
        for top in range(first, self._count - columns, columns):
            for a in range(top, top + columns - 1):
                self._triangles += [(a, a + columns, a + columns + 1), (a, a + columns + 1, a + 1)]

    def stroke(
        self,
        path: Sequence[Vec3],
        widths: Sequence[float],
        colours: tuple[Vec3, Vec3],
        opacities: Sequence[float] = (1,),
    ) -> None:
        """Half-widths and opacities are ramps; the colour runs from the first to the second."""
        count, (start, end) = len(path), colours
        ramps = zip(_sides(path, widths), ramp(opacities, count), ramp((0, 1), count), strict=True)
        self.wash(
            [
                [
                    (point + side * edge, start + (end - start) * along, opacity, edge)
                    for edge in (-1, 1)
                ]
                for (point, side), opacity, along in ramps
            ]
        )

    def glow(
        self,
        path: Sequence[Vec3],
        widths: Sequence[float],
        colour: Vec3,
        opacities: Sequence[float],
    ) -> None:
        """A stroke that fades to nothing from its middle to its sides."""
        ramps = zip(_sides(path, widths), ramp(opacities, len(path)), strict=True)
        self.wash(
            [
                [(point + side * edge, colour, opacity * (not edge), 0) for edge in (-1, 0, 1)]
                for (point, side), opacity in ramps
            ]
        )

    def disc(
        self,
        radii: Sequence[float],
        sides: int,
        shade: Callable[[Vec3], tuple[Vec3, float]],
        centre: Vec3 = NOWHERE,
    ) -> None:
        """`shade` gives the colour and opacity at each offset from the centre."""
        rim = [Vec3(cos(angle), 0, sin(angle)) for angle in ramp((0, tau), sides + 1)]
        self.wash(
            [[(centre + out * r, *shade(out * r), r / radii[-1]) for out in rim] for r in radii]
        )

    def node(self, name: str) -> GeomNode:
        return geom_node(name, COLUMNS, self._floats.tobytes(), self._triangles)


def _sides(path: Sequence[Vec3], widths: Sequence[float]) -> Iterator[tuple[Vec3, Vec3]]:
    """Each point of a path, and the offset from it to one side of a stroke."""
    for index, width in enumerate(ramp(widths, len(path))):
        heading = path[min(index + 1, len(path) - 1)] - path[max(index - 1, 0)]
        yield path[index], Vec3(heading.z, 0, -heading.x).normalized() * width
