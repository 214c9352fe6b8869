"""A guest stands centred on the stone and fills its place, whatever its size or clip."""

import math

import pytest

from scenes.split_soul.loaded_model import LoadedModel
from tests.models.gltf_io.files import TRIANGLE, File, about_z, skinned_triangle, triangle


@pytest.fixture
def guest(tmp_path):
    return lambda file: LoadedModel(file.glb(tmp_path / "Little Fox e\u0301.glb"))


def bounds(guest, seconds=0.0):
    guest.pose(seconds)
    low, high = guest.root.get_tight_bounds()
    return (*low, *high)


def animated(path, *values, seconds=1):
    file = File()
    joint = file.node()
    skinned_triangle(file, joint)
    times = [seconds * key / (len(values) - 1) for key in range(len(values))]
    file.clip((joint, path, times, values))
    return file


def on_the_stone(half_width, height):
    return pytest.approx((-half_width, 0, 0, half_width, 0, height), abs=0.005)


@pytest.mark.parametrize("size", [1e-4, 1, 1e5])
@pytest.mark.parametrize("kind", ["vertices", "node", "joint", "shrunk vertices"])
def test_any_size_and_place_is_fitted(guest, kind, size):
    file, place = File(), {"scale": (size,) * 3, "translation": (1e6 * size, -9 * size, 0)}
    if kind == "vertices":
        file.node(mesh=file.mesh([(x * size, (y + 5) * size, 0) for x, y, _ in TRIANGLE]))
    elif kind == "node":
        file.node(mesh=file.mesh(), **place)
    elif kind == "joint":
        skinned_triangle(file, file.node(**place))
    else:
        mesh = file.mesh([(x * size, y * size, 0) for x, y, _ in TRIANGLE])
        file.node(mesh=mesh, scale=(1 / size,) * 3)
    assert bounds(guest(file)) == on_the_stone(0.45, 1.8)


def test_a_wide_model_is_fitted_to_the_pedestal(guest):
    wide = guest(triangle(scale=(10, 1, 1)))
    assert bounds(wide) == on_the_stone(0.8, 0.32)
    assert (wide.reach, wide.height) == pytest.approx((0.8, 0.32))
    assert wide.name == "Little Fox é"


def test_a_flat_model_lies_just_above_the_stone(guest):
    file = File()
    file.node(mesh=file.mesh([(0, 0, 0), (0, 0, 1), (1, 0, 0)]))
    _, _, bottom, _, _, top = bounds(guest(file))
    assert 0 < bottom <= top < 0.005


def test_the_whole_clip_stays_in_its_place_and_out_of_the_stone(guest):
    swinging = guest(animated("rotation", about_z(0), about_z(130), about_z(0)))
    for step in range(100):
        left, _, bottom, right, _, top = bounds(swinging, step / 100)
        assert max(-left, right) < swinging.reach + 0.01 < 0.92
        assert -0.01 < bottom < top < swinging.height + 0.01 < 1.82


def test_the_clip_loops(guest):
    bobbing = guest(animated("translation", (0, 0, 0), (0, 1, 0), seconds=2))
    assert bounds(bobbing, 6.5) == pytest.approx(bounds(bobbing, 0.5), abs=1e-5)
    assert bounds(bobbing, 1.5) != pytest.approx(bounds(bobbing, 0.5), abs=0.1)


def test_a_walk_that_travels_is_kept_on_the_spot(guest):
    walker = guest(animated("translation", (0, 0, 0), (0, 0, 30)))
    assert bounds(walker, 0.7) == on_the_stone(0.45, 1.8)
    assert "kept on the spot" in walker.notes[0]


def test_a_figure_may_grow_from_nothing(guest):
    grower = guest(animated("scale", (0, 0, 0), (1, 1, 1), (1, 1, 1)))
    assert bounds(grower, 0.9)[5] == pytest.approx(1.6, abs=0.01)


def test_a_clip_that_flies_beyond_all_measure_still_gives_finite_numbers(guest):
    far = [(0, 0, 0), (0, 3e38, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0)]
    assert all(map(math.isfinite, bounds(guest(animated("translation", *far)), 0.25)))


@pytest.mark.parametrize(("seconds", "loop", "noted"), [(3.1, 3, False), (30, 12, True)])
def test_a_clip_is_fitted_to_a_turn(guest, seconds, loop, noted):
    bobbing = guest(animated("translation", (0, 0, 0), (0, 1, 0), seconds=seconds))
    halfway = bounds(bobbing, seconds / 2)
    bobbing.repeat_within(12)
    assert bounds(bobbing, 12 + loop / 2) == pytest.approx(halfway, abs=1e-4)
    assert bool(bobbing.notes) == noted
