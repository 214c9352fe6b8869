"""However a file stores or places its vertices, they end up where the specification says."""

import DracoPy
import meshopt
import numpy as np
import pytest

from config.failure import Failure
from tests.models.gltf_io import files
from tests.models.gltf_io.files import (
    SQUARE,
    TRIANGLE,
    File,
    about_z,
    corners,
    near,
    packed,
    triangle,
)


def with_positions(file, accessor, **node):
    file.node(mesh=file.mesh(accessor), **node)
    return file


def test_no_indices_normals_or_material_are_needed(load):
    model = load(triangle())
    assert corners(model) == near(TRIANGLE)
    assert model.notes == ()


def test_y_up_becomes_z_up_and_the_front_faces_minus_y(load):
    file = File()
    file.node(mesh=file.mesh([(0, 0, 0), (0, 1, 0), (0, 0, 1)]))
    figure = load(file)
    rest = figure.armature.rest
    origin, up, front = figure.meshes[0].posed(figure.matrices(rest), rest.morphs)
    assert [tuple(up - origin), tuple(front - origin)] == near([(0, 0, 1), (0, -1, 0)])


def test_interleaved_with_padding_and_an_offset(load):
    file = File()
    view = file.view(packed([(9, 9, *corner, 9) for corner in TRIANGLE]), byteStride=24)
    shape = {"componentType": files.FLOAT, "count": 3, "type": "VEC3"}
    with_positions(file, file.add("accessors", bufferView=view, byteOffset=8, **shape))
    assert corners(load(file)) == near(TRIANGLE)


@pytest.mark.parametrize("over_zeros", [False, True])
def test_sparse(load, over_zeros):
    file = File()
    sparse = {
        "count": 2,
        "indices": {"bufferView": file.view(bytes([1, 2])), "componentType": files.UNSIGNED_BYTE},
        "values": {"bufferView": file.view(packed(TRIANGLE[1:]))},
    }
    accessor = file.accessor([(0, 0, 0), (7, 7, 7), (8, 8, 8)], sparse=sparse)
    if over_zeros:
        del file.json["accessors"][accessor]["bufferView"]
    assert corners(load(with_positions(file, accessor))) == near(TRIANGLE)


@pytest.mark.parametrize(
    ("component", "stored", "normalized", "meant"),
    [
        (files.BYTE, -128, True, -1),
        (files.BYTE, -100, False, -100),
        (files.UNSIGNED_BYTE, 51, True, 0.2),
        (files.SHORT, -32767, True, -1),
        (files.UNSIGNED_SHORT, 13107, True, 0.2),
        (files.UNSIGNED_SHORT, 400, False, 400),
    ],
)
def test_quantized(load, component, stored, normalized, meant):
    file = File()
    file.json["extensionsRequired"] = file.json["extensionsUsed"] = ["KHR_mesh_quantization"]
    rows = [(0, 0, 0), (stored, 0, 0), (0, stored, 0)]
    with_positions(file, file.accessor(rows, component, normalized=normalized))
    assert corners(load(file)) == near([(0, 0, 0), (meant, 0, 0), (0, meant, 0)])


@pytest.mark.parametrize(
    ("mode", "order"),
    [
        (0, [0, 1, 2, 3]),
        (1, [0, 1, 2, 3]),
        (2, [0, 1, 1, 2, 2, 3, 3, 0]),
        (3, [0, 1, 1, 2, 2, 3]),
        (4, [0, 1, 2]),
        (5, [0, 1, 2, 1, 3, 2]),
        (6, [0, 1, 2, 0, 2, 3]),
    ],
    ids=["points", "lines", "loop", "line strip", "triangles", "strip", "fan"],
)
def test_every_kind_of_primitive(load, mode, order):
    file = File()
    file.node(mesh=file.mesh(SQUARE, mode=mode))
    assert corners(load(file)) == near([SQUARE[index] for index in order])


def test_parts_that_share_one_table_of_vertices_keep_only_their_own(load):
    file = File()
    shared = file.accessor([*SQUARE, (1e6, 0, 0)])
    halves = [file.primitive(shared, indices) for indices in ([0, 1, 2], [3, 0, 2])]
    file.node(mesh=file.add("meshes", primitives=halves))
    figure = load(file)
    assert corners(figure) == near([SQUARE[index] for index in (0, 1, 2, 3, 0, 2)])
    assert [len(mesh.positions) for mesh in figure.meshes] == [3, 3]


def test_scale_then_rotation_then_translation_then_the_parent_matrix(load):
    file = File()
    parent = file.node(matrix=[1, 0, 0, 0, 0.5, 1, 0, 0, 0, 0, 1, 0, 0, 0, 7, 1])  # It shears.
    place = {"scale": (2, 1, 1), "rotation": about_z(90), "translation": (5, 0, 0)}
    file.node(parent, mesh=file.mesh(), **place)
    assert corners(load(file)) == near([(5, 0, 7), (6, 2, 7), (3, 0, 7)])


def test_a_mirrored_triangle_keeps_the_files_winding(load):
    assert corners(load(triangle(scale=(-1, 1, 1)))) == near([(-x, y, z) for x, y, z in TRIANGLE])


def test_one_mesh_on_two_nodes_is_drawn_twice(load):
    file = triangle()
    file.node(mesh=0, translation=(0, 0, 3))
    assert corners(load(file)) == near(TRIANGLE + [(x, y, 3) for x, y, _ in TRIANGLE])


def test_only_visible_nodes_of_the_default_scene_are_shown(load):
    file = triangle(translation=(9, 9, 9))
    hidden = file.add("nodes", extensions={"KHR_node_visibility": {"visible": False}})
    file.node(hidden, mesh=0, translation=(4, 4, 4))
    file.json["scene"] = file.add("scenes", nodes=[file.add("nodes", mesh=0), hidden])
    model = load(file)
    assert corners(model) == near(TRIANGLE)
    assert model.notes == (
        "model.glb: of its 2 scenes, the default one is shown.",
        "model.glb: what is hidden is left out (node 2).",
    )


def test_with_no_scene_every_node_is_shown(load):
    file = triangle()
    del file.json["scenes"]
    assert corners(load(file)) == near(TRIANGLE)


def test_its_lights_and_cameras_are_ignored(load):
    file = triangle(camera=0, extensions={"KHR_lights_punctual": {"light": 0}})
    file.add("cameras", type="perspective", perspective={"yfov": 1, "znear": 0.1})
    file.json["extensions"] = {"KHR_lights_punctual": {"lights": [{"type": "point"}]}}
    file.json["extensionsRequired"] = file.json["extensionsUsed"] = ["KHR_lights_punctual"]
    model = load(file)
    assert (corners(model), model.notes) == (near(TRIANGLE), ())


def test_a_chain_of_nodes_may_be_far_deeper_than_pythons_stack(load):
    file, parent = File(), None
    for _ in range(5000):
        parent = file.node(parent, translation=(0, 0, 0.001))
    file.node(parent, mesh=file.mesh())
    assert corners(load(file)) == near([(x, y, 5) for x, y, _ in TRIANGLE])


def test_draco_with_a_skin_and_normalized_colours(load):
    more = {
        7: np.array([(1, 0, 0, 0)] * 4, np.uint8),
        8: np.array([(1, 0, 0, 0)] * 4, np.float32),
        9: np.array([(255, 51, 0)] * 4, np.uint8),
    }
    faces = np.reshape(files.SQUARE_INDICES, (2, 3))
    data = DracoPy.encode(np.array(SQUARE, float), faces, 14, generic_attributes=more)
    position = DracoPy.decode(data).get_attribute_by_type(DracoPy.AttributeType.POSITION)
    ids = {"POSITION": position["unique_id"], "JOINTS_0": 7, "WEIGHTS_0": 8, "COLOR_0": 9}
    file = File()
    file.json["extensionsRequired"] = file.json["extensionsUsed"] = ["KHR_draco_mesh_compression"]

    def declared(kind, component, count=4, **more):
        return file.add("accessors", type=kind, componentType=component, count=count, **more)

    primitive = {
        "attributes": {
            "POSITION": declared("VEC3", files.FLOAT),
            "JOINTS_0": declared("VEC4", files.UNSIGNED_BYTE),
            "WEIGHTS_0": declared("VEC4", files.FLOAT),
            "COLOR_0": declared("VEC3", files.UNSIGNED_BYTE, normalized=True),
        },
        "indices": declared("SCALAR", files.UNSIGNED_SHORT, 6),
        "extensions": {
            "KHR_draco_mesh_compression": {"bufferView": file.view(data), "attributes": ids}
        },
    }
    skin = file.add("skins", joints=[file.node(), file.node(translation=(0, 0, 5))])
    file.node(mesh=file.add("meshes", primitives=[primitive]), skin=skin)
    model = load(file)
    expected = sorted((x, y, 5) for x, y, _ in map(SQUARE.__getitem__, files.SQUARE_INDICES))
    assert sorted(map(tuple, np.round(corners(model), 2).tolist())) == expected
    assert model.meshes[0].colours == pytest.approx(np.array([(1, 0.2, 0)] * 4))


def meshopt_square(name):
    """Its positions use the exponential filter, and its normals the octahedral one."""
    file = File()
    file.json["extensionsRequired"] = file.json["extensionsUsed"] = [name]

    def compressed(rows, mode, filter_name, **accessor):
        data = meshopt.encode_gltf_buffer(rows, mode)
        file.view(bytes(data))
        stored = file.json["bufferViews"][-1]
        stride = rows.nbytes // len(rows)
        how = {"mode": mode, "filter": filter_name, "count": len(rows), "byteStride": stride}
        plain = {"buffer": 1, "byteLength": rows.nbytes, "byteStride": stride}
        view = file.add("bufferViews", **plain, extensions={name: stored | how})
        return file.add("accessors", bufferView=view, count=len(rows), **accessor)

    positions = meshopt.encode_filter_exp(np.array(SQUARE, np.float32), 15)
    normals = meshopt.encode_filter_oct(np.array([(0.6, 0, 0.8, 0)] * 4, np.float32), 4, 8)
    indices, vector = np.array(files.SQUARE_INDICES, np.uint32), {"type": "VEC3"}
    primitive = file.primitive(
        compressed(positions, "ATTRIBUTES", "EXPONENTIAL", componentType=files.FLOAT, **vector),
        NORMAL=compressed(
            normals, "ATTRIBUTES", "OCTAHEDRAL", componentType=files.BYTE, normalized=True, **vector
        ),
    )
    primitive["indices"] = compressed(
        indices, "TRIANGLES", "NONE", componentType=files.UNSIGNED_INT, type="SCALAR"
    )
    file.node(mesh=file.add("meshes", primitives=[primitive]))
    fallback = {"byteLength": 999, "extensions": {name: {"fallback": True}}}
    file.json["buffers"] = [{"byteLength": len(file.binary)}, fallback]
    return file


@pytest.mark.parametrize("name", ["EXT_meshopt_compression", "KHR_meshopt_compression"])
def test_meshopt_with_filters(load, name):
    figure = load(meshopt_square(name))
    assert sorted(corners(figure)) == near(sorted(SQUARE[at] for at in files.SQUARE_INDICES))
    assert figure.meshes[0].normals[0] == pytest.approx((0.6, 0, 0.8), abs=0.02)
    assert figure.notes == ()


@pytest.mark.parametrize(
    "change", [{"byteLength": 5}, {"byteStride": 7}, {"filter": "X"}, {"filter": "OCTAHEDRAL"}]
)
def test_damaged_meshopt_is_refused(load, change):
    file = meshopt_square("EXT_meshopt_compression")
    file.json["bufferViews"][1]["extensions"]["EXT_meshopt_compression"] |= change
    with pytest.raises(Failure, match="meshopt data cannot be decoded"):
        load(file)
