"""Strokes, glows and discs for the unlit scenery. They are flat in X and Z."""

from collections.abc import Callable, Iterator, Sequence
from math import cos, sin, tau

from models.geometry.flat_mesh import FlatMesh
from models.geometry.patch import NOWHERE, Vec3, ramp


class Brushwork(FlatMesh):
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
        self.grid(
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
        self.grid(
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
        self.grid(
            [[(centre + out * r, *shade(out * r), r / radii[-1]) for out in rim] for r in radii]
        )


def _sides(path: Sequence[Vec3], widths: Sequence[float]) -> Iterator[tuple[Vec3, Vec3]]:
    """Each point of a path, and the offset from it to one side of a stroke."""
    for index, width in enumerate(ramp(widths, len(path))):
        heading = path[min(index + 1, len(path) - 1)] - path[max(index - 1, 0)]
        yield path[index], Vec3(heading.z, 0, -heading.x).normalized() * width
