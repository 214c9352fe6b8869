import numpy as np
import pytest

from models.geometry.occlusion import DARKEST, ambient_occlusion

CELLS = 10


def sheet(corner, across, along):
    """A square grid, as (positions, normals, triangles)."""
    steps = np.linspace(0, 1, CELLS + 1)
    points = [np.add(corner, np.multiply(across, a) + np.multiply(along, b))
              for b in steps for a in steps]  # fmt: skip
    normal = np.cross(across, along)
    firsts = [row * (CELLS + 1) + column for row in range(CELLS) for column in range(CELLS)]
    triangles = [(n, n + 1, n + CELLS + 1) for n in firsts]
    triangles += [(n + 1, n + CELLS + 2, n + CELLS + 1) for n in firsts]
    return points, [normal / np.linalg.norm(normal)] * len(points), np.array(triangles)


def on_floor(other):
    """The occlusion along the middle row of a floor that has another sheet near it."""
    floor = sheet((0, 0, 0), (0.4, 0, 0), (0, 0.4, 0))
    triangles = np.vstack([floor[2], other[2] + len(floor[0])])
    values = ambient_occlusion(floor[0] + other[0], floor[1] + other[1], triangles)
    return values[: len(floor[0])].reshape(CELLS + 1, -1)[CELLS // 2]


@pytest.mark.parametrize("seed", range(6))
def test_a_flat_surface_does_not_shade_itself_at_any_angle(seed):
    axes = np.linalg.qr(np.random.default_rng(seed).normal(size=(3, 3)))[0] * 0.3
    assert ambient_occlusion(*sheet((0, 0, 0), axes[0], axes[1])).min() == 1


def test_a_crease_darkens_toward_its_corner():
    row = on_floor(sheet((-0.01, 0, 0), (0, 0.4, 0), (0, 0, 0.4)))
    assert row[0] < 0.9
    assert row[0] < row[1] <= row[3] == 1


def test_what_lies_under_a_plate_is_dark():
    row = on_floor(sheet((0, 0, 0.024), (0.2, 0, 0), (0, 0.4, 0)))
    assert DARKEST <= row[2] < 0.6
    assert row[-1] == 1
