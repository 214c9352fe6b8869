"""A loaded model stands centred on the stone and fills its place, whatever its size or clip."""

import math

import numpy as np
import pytest
from PIL import Image

from config.command_line import CommandLine
from gui.widgets import fonts
from scenes.split_soul.staged_figure import stage_figure
from tests.models.gltf_io.files import (
    TRIANGLE,
    File,
    about_z,
    box,
    encoded,
    skinned_triangle,
    triangle,
)


@pytest.fixture
def stand(tmp_path):
    return lambda file, **more: stage_figure(
        CommandLine(model=file.glb(tmp_path / "Little Fox e\u0301.glb"), **more)
    )


def bounds(figure, seconds=0.0):
    figure.advance(seconds, 0)
    points = np.vstack(figure.vertices())
    return (*points.min(axis=0), *points.max(axis=0))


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
def test_any_size_and_place_is_fitted(stand, kind, size):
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
    assert bounds(stand(file)) == on_the_stone(0.45, 1.8)


def test_a_wide_model_is_kept_inside_the_ring_of_grass(stand):
    wide = stand(triangle(scale=(10, 1, 1)))
    assert bounds(wide) == on_the_stone(0.72, 0.288)
    assert (wide.reach, wide.height) == pytest.approx((0.72, 0.288))
    assert wide.figure.caption.name == "Little Fox é"


def test_what_is_off_the_ground_may_overhang_the_pedestal(stand):
    winged = stand(person(*box((-1.1, 1.4, 0), (1.1, 1.5, 0.1))))
    assert bounds(winged)[3::2] == pytest.approx((1.1, 1.8), abs=0.005)


def test_a_flat_model_lies_just_above_the_stone(stand):
    file = File()
    file.node(mesh=file.mesh([(0, 0, 0), (0, 0, 1), (1, 0, 0)]))
    _, _, bottom, _, _, top = bounds(stand(file))
    assert 0 < bottom <= top < 0.005


def test_the_whole_clip_stays_in_its_place_and_out_of_the_stone(stand):
    swinging = stand(animated("rotation", about_z(0), about_z(130), about_z(0)))
    for step in range(100):
        left, _, bottom, right, _, top = bounds(swinging, step / 100)
        assert max(-left, right) < swinging.reach + 0.01 < 1.57
        assert -0.01 < bottom < top < swinging.height + 0.01 < 1.82


def test_the_clip_loops(stand):
    bobbing = stand(animated("translation", (0, 0, 0), (0, 1, 0), seconds=2))
    assert bounds(bobbing, 6.5) == pytest.approx(bounds(bobbing, 0.5), abs=1e-5)
    assert bounds(bobbing, 1.5) != pytest.approx(bounds(bobbing, 0.5), abs=0.1)


def test_a_walk_that_travels_is_kept_on_the_spot(stand):
    walker = stand(animated("translation", (0, 0, 0), (0, 0, 30)))
    assert bounds(walker, 0.7) == on_the_stone(0.45, 1.8)
    assert "kept on the spot" in walker.notes[0]


def test_a_fall_is_not_taken_for_a_walk_and_keeps_to_the_idles_ground(stand):
    file = person()
    file.clip((0, "scale", [0, 1], [(1, 1, 1)] * 2), name="Idle")
    falls = (0, "rotation", [0, 1], [about_z(0), about_z(90)])
    file.clip(falls, (0, "translation", [0, 1], [(0, 0, 0), (-1, 0.1, 0)]), name="Death")
    falling = stand(file, clip="Death")
    assert (bounds(falling)[2], falling.notes) == (pytest.approx(0, abs=0.005), [])


def test_a_figure_may_grow_from_nothing(stand):
    grower = stand(animated("scale", (0, 0, 0), (1, 1, 1), (1, 1, 1)))
    assert bounds(grower, 0.9)[5] == pytest.approx(grower.height, abs=0.01) and grower.height > 1.4


def test_a_clip_that_flies_beyond_all_measure_still_gives_finite_numbers(stand):
    far = [(0, 0, 0), (0, 3e38, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0)]
    assert all(map(math.isfinite, bounds(stand(animated("translation", *far)), 0.25)))


@pytest.mark.parametrize(("seconds", "loop", "noted"), [(3.1, 3, False), (30, 12, True)])
def test_a_clip_is_fitted_to_a_turn(stand, seconds, loop, noted):
    bobbing = stand(animated("translation", (0, 0, 0), (0, 1, 0), seconds=seconds))
    halfway = bounds(bobbing, seconds / 2)
    bobbing.repeat_within(12)
    assert bounds(bobbing, 12 + loop / 2) == pytest.approx(halfway, abs=1e-4)
    assert bool(bobbing.notes) == noted


def test_a_clip_that_starts_late_loops_from_its_first_key(stand):
    file = triangle()
    file.clip((0, "translation", [20, 21], [(0, 0, 0), (0, 1, 0)]))
    late = stand(file)
    assert late.clip.seconds == 1
    assert bounds(late, 0.5)[2] == pytest.approx(0.3, abs=0.005)


@pytest.mark.parametrize(("start", "loop"), [(20, 1), (2, 3)])
def test_a_constant_track_keeps_a_short_pause_but_not_a_long_one(stand, start, loop):
    file = triangle()
    moves = (0, "translation", [start, start + 1], [(0, 0, 0), (0, 1, 0)])
    file.clip((0, "scale", [0, start + 1], [(1, 1, 1)] * 2), moves)
    assert stand(file).clip.seconds == loop


def test_another_clip_starts_from_its_first_key_and_never_enlarges_the_figure(stand):
    file = triangle()
    file.clip((0, "translation", [0, 1], [(0, 0, 0), (0, 2, 0)]), name="Jump")
    file.clip((0, "scale", [0, 1], [(1, 0.5, 1)] * 2), name="Crouch")
    file.clip((0, "scale", [0, 1], [(1, 1, 1)] * 2), name="Idle")
    figure = stand(file)
    assert bounds(figure) == on_the_stone(0.45, 1.8)
    figure.play(figure.figure.clips[0], since=7.3)
    assert bounds(figure, 7.3) == on_the_stone(0.30375, 1.215)
    figure.play(figure.figure.clips[1])
    assert bounds(figure) == on_the_stone(0.45, 0.9) == bounds(stand(file, clip="crouch"))
    assert figure.height == pytest.approx(1.8)


BODY = box((-0.25, 0, -0.15), (0.25, 1.8, 0.15))
PLANE = [(-2, 0, -2), (-2, 0, 2), (2, 0, 2), (-2, 0, -2), (2, 0, 2), (2, 0, -2)]
SPECK = box((100, 0, 0), (100.01, 0.01, 0.01))
FAR_BELOW = {"translation": (0, -3, 0)}


def person(*merged):
    file = File()
    file.node(mesh=file.mesh([*BODY, *merged]), name="Body")
    return file


def assert_fits_as_if_alone(figure, note):
    assert (figure.height, figure.reach) == pytest.approx((1.8, 0.2915), abs=0.002)
    assert figure.vertices()[0][:36].min(axis=0) == pytest.approx((-0.25, -0.15, 0), abs=0.005)
    assert figure.notes == [f"Little Fox e\u0301.glb: left out of the fit: {note}."]


def with_extra(corners, is_merged=False, **mesh):
    file = person(*corners) if is_merged else person()
    if not is_merged:
        file.node(mesh=file.mesh(corners, **mesh), name="Extra")
    return file


FLOORS = {
    "plane": PLANE,
    "vast plane": [(500 * x, y, 500 * z) for x, y, z in PLANE],
    "slab": box((-3, -0.1, -3), (3, 0, 3)),
    "thick slab": box((-3, -0.3, -3), (3, 0, 3)),
    "above the soles": [(x, 0.2, z) for x, _, z in PLANE],
    "turned": [(x + z / 2, 0, x - z / 2) for x, _, z in PLANE],
    "tilted": [(x, x / 15, z) for x, _, z in PLANE],
    "two": [*PLANE, *((3 * x, -0.5, 3 * z) for x, _, z in PLANE)],
}
STRAYS = {
    "speck": SPECK,
    "distant speck": box((0, -1e6, 0), (0.1, 0.1 - 1e6, 0.1)),
    "near speck": box((0, -0.5, 0), (0.005, -0.495, 0.005)),
    "chain": [c for y in (2.7, 4, 6, 9) for c in box((0, y, 0), (0.005, y + 0.005, 0.005))],
    "sliver": [(0, 1, 0), (0, 1.01, 0), (60, 1, 0)],
    "no width": box((0, -0.7, 0), (0, 2.3, 0)),
}


@pytest.mark.parametrize("is_merged", [False, True])
@pytest.mark.parametrize("kind", FLOORS)
def test_floors_are_left_off_the_stage(stand, kind, is_merged):
    figure = stand(with_extra(FLOORS[kind], is_merged))
    assert_fits_as_if_alone(figure, f'a floor or a wall ("{"Body" if is_merged else "Extra"}")')
    assert bounds(figure) == pytest.approx((-0.25, -0.15, 0, 0.25, 0.15, 1.8), abs=0.005)


def test_a_grid_of_lines_is_a_floor(stand):
    assert_fits_as_if_alone(stand(with_extra(PLANE, mode=1)), 'a floor or a wall ("Extra")')


def test_what_lies_on_a_floor_is_not_removed_with_it(stand):
    file = with_extra(PLANE)
    file.node(mesh=file.mesh(box((-0.05, 0, -0.7), (0.05, 0.04, -0.1))), name="Tail")
    assert len(stand(file).figure.meshes) == 2


@pytest.mark.parametrize("is_merged", [False, True])
@pytest.mark.parametrize("kind", STRAYS)
def test_strays_are_left_out_of_the_fit(stand, kind, is_merged):
    figure = stand(with_extra(STRAYS[kind], is_merged))
    assert_fits_as_if_alone(figure, f'stray pieces ("{"Body" if is_merged else "Extra"}")')


def test_a_parked_prop_is_shown_and_fitted_when_a_clip_brings_it_in(stand):
    file = person()
    sword = file.mesh(box((0, 0, 0), (0.1, 0.9, 0.1)))
    sword = file.node(mesh=sword, name="Sword", translation=(0, -50, 0))
    file.clip((0, "scale", [0, 1], [(1, 1, 1)] * 2), name="Idle")
    file.clip((sword, "translation", [0, 1], [(0.3, 0.8, 0)] * 2), name="Attack")
    assert_fits_as_if_alone(stand(file), 'stray pieces ("Sword")')
    armed = stand(file, clip="Attack")
    left, _, _, right, _, _ = bounds(armed)
    assert (right - left, armed.notes) == (pytest.approx(0.65), [])
    assert armed.hulls[..., 0].max() >= right - 1e-4


@pytest.mark.parametrize(
    ("wings", "body"),
    [
        (box((-1.5, 0, -0.6), (1.5, 0.06, 0.6)), box((-0.2, 0, -0.8), (0.2, 0.3, 0.9))),
        (box((-1, 0, -0.5), (1, 0.05, 0.5)), box((-0.15, 0.05, 0), (0.15, 0.2, 0.4))),
    ],
    ids=["manta", "ray"],
)
def test_a_low_creature_keeps_its_wings(stand, wings, body):
    file = File()
    file.node(mesh=file.mesh(wings))
    file.node(mesh=file.mesh(body))
    figure = stand(file)
    assert (len(figure.figure.meshes), figure.notes) == (2, [])


@pytest.mark.parametrize(("right", "is_seen"), [(0.5, False), (0.51, True)])
def test_a_part_is_transparent_if_all_its_own_piece_of_an_atlas_is(stand, right, is_seen):
    file, atlas = person(), Image.new("RGBA", (16, 16), "red")
    atlas.paste((0, 0, 0, 0), (0, 0, 8, 8))
    painted = {"baseColorTexture": {"index": file.texture(encoded(atlas))}}
    look = file.add("materials", pbrMetallicRoughness=painted, alphaMode="MASK")
    file.node(mesh=file.mesh(TEXCOORD_0=[(0, 0), (right, 0), (0, 0.5)], material=look))
    assert len(stand(file).figure.meshes) == 1 + is_seen


@pytest.mark.parametrize(
    ("node", "material", "kind"),
    [
        ({"scale": (0, 0, 0)}, {}, "scaled to nothing"),
        ({"scale": (1e-5,) * 3}, {}, "scaled to nothing"),
        ({"extensions": {"KHR_node_visibility": {"visible": False}}}, {}, "hidden"),
        ({}, {"alphaMode": "BLEND"}, "fully transparent"),
        ({}, {"alphaMode": "MASK"}, "fully transparent"),
    ],
)
def test_what_cannot_be_seen_does_not_decide_the_fit(stand, node, material, kind):
    file = person()
    look = file.add("materials", pbrMetallicRoughness={"baseColorFactor": [0] * 4}, **material)
    file.node(mesh=file.mesh(material=look), name="Prop", **FAR_BELOW, **node)
    figure = stand(file)
    assert (figure.height, figure.reach) == pytest.approx((1.8, 0.2915), abs=0.002)
    [note] = figure.notes
    assert kind in note and '"Prop"' in note


def test_a_prop_in_the_skin_that_a_clip_hides_is_left_out_only_for_that_clip(stand):
    file = File()
    joints = [file.node(), file.node(**FAR_BELOW)]
    rows = [(0, 0, 0, 0)] * len(BODY) + [(1, 0, 0, 0)] * 3
    mesh = file.mesh([*BODY, *TRIANGLE], JOINTS_0=rows, WEIGHTS_0=[(1, 0, 0, 0)] * len(rows))
    file.node(mesh=mesh, skin=file.add("skins", joints=joints), name="Body")
    file.clip((joints[1], "scale", [0, 1], [(0, 0, 0)] * 2), name="Idle")
    figure = stand(file)
    assert_fits_as_if_alone(figure, 'what is scaled to nothing ("Body")')
    figure.play(figure.rest_clip)
    left, _, bottom, right, _, top = bounds(figure)
    assert (bottom, (top - bottom) / (right - left)) == pytest.approx((0, 4.8 / 1.25), abs=0.01)


@pytest.mark.parametrize(
    "more",
    [
        box((-0.3, -0.05, -0.3), (0.3, 0, 0.3)),
        box((-1.5, 1.4, -1), (1.5, 1.41, 1)),
        box((0.7, 1.5, 0), (0.75, 1.55, 0.05)),
        [c for x in (-1, 1) for z in (-1, 1) for c in box((x, 0, z), (x + 0.1, 0.05, z + 0.1))],
        box((3, 0, 0), (3.5, 1.8, 0.3)),
        box((-0.45, -0.1, -0.8), (0.45, 0, 0.8)),
        box((0.3, 0, 0), (0.31, 2.6, 0.01)),
    ],
    ids=["small base", "wings", "floating orb", "spread feet", "companion", "hoverboard", "spear"],
)
def test_what_belongs_to_the_figure_stays(stand, more):
    file = person()
    file.node(mesh=file.mesh(more))
    figure = stand(file)
    assert (len(figure.figure.meshes), figure.notes) == (2, [])


@pytest.mark.parametrize("name", ["Head", "mixamorig:Head", "b_Head_05", "DEF-head", "Bip01Head"])
def test_the_portrait_is_of_the_head_wherever_that_is(stand, name):
    file = File()
    file.node(mesh=file.mesh(box((-0.2, 0, -0.6), (0.2, 0.8, 0.4))), name="Headless")
    file.node(mesh=file.mesh(box((-0.1, 0.3, 0.4), (0.1, 0.5, 0.6))), name=name)
    for prop in ("Axe_Head", "Feather_Duster_Head"):
        file.node(mesh=file.mesh(box((0, 0, -0.5), (0.1, 0.1, -0.4))), name=prop)
    figure = stand(file)
    centre, height = figure.portrait
    assert tuple(centre / figure.scale) == pytest.approx((0, -0.6, 0.39), abs=0.02)
    assert 0.2 < height / figure.scale < 0.5


def test_with_no_named_head_the_portrait_passes_over_sparse_ornaments(stand):
    head = box((-0.1, 1.1, -0.1), (0.1, 1.3, 0.1)) * 20  # A face has most of a figure's vertices.
    file = File()
    file.node(mesh=file.mesh(head + box((-0.2, 0, -0.1), (0.2, 1.1, 0.1))))
    file.node(mesh=file.mesh(box((-0.7, 0, -0.2), (0.7, 1.8, -0.15))))
    centre, height = stand(file).portrait
    assert centre.z == pytest.approx(1.2, abs=0.05)
    assert height < 0.6


def test_the_hulls_hold_it_all_through_the_clip(stand):
    figure = stand(animated("rotation", about_z(0), about_z(-80), about_z(0)))
    for step in range(24):
        left, _, _, right, _, _ = bounds(figure, step / 24)
        assert left - 0.1 < figure.hulls[..., 0].min() <= left
        assert right <= figure.hulls[..., 0].max() < right + 0.1


def test_a_figure_stands_centred_on_its_feet_and_not_on_its_sword(stand):
    figure = stand(person(*box((0.25, 1, 0), (1.4, 1.05, 0.05))))
    assert bounds(figure)[::3] == pytest.approx((-0.25, 1.4), abs=0.005)


WALL = [(x, z + 2, -1) for x, _, z in PLANE]


@pytest.mark.parametrize("is_merged", [False, True])
@pytest.mark.parametrize(
    "backdrop",
    [WALL, WALL + PLANE, box((-2, 0, -1.05), (2, 3, -1)), WALL + [(-2, y, x) for x, y, _ in WALL]],
    ids=["wall", "wall and floor", "slab", "corner"],
)
def test_a_backdrop_wall_does_not_shrink_the_figure(stand, backdrop, is_merged):
    figure = stand(with_extra(backdrop, is_merged))
    assert_fits_as_if_alone(figure, f'a floor or a wall ("{"Body" if is_merged else "Extra"}")')


def test_the_caption_credits_the_file_unless_given_a_title(stand):
    file = triangle()
    file.json["asset"]["extras"] = {"title": "Fox", "author": "Ann", "license": "CC0"}
    assert stand(file).figure.caption[:2] == ("Fox", ("by Ann", "CC0"))
    assert stand(file, title="Rey").figure.caption[:2] == ("Rey", ("by Ann", "CC0"))


def test_a_name_that_no_font_can_draw_gets_a_note(stand, monkeypatch):
    monkeypatch.setattr(fonts, "face_for", lambda letter: letter.isascii())
    assert 'no font on this system can draw "蒼"' in stand(triangle(), title="Ao 蒼").notes[0]
