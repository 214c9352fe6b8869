"""Cost follows size: where two counts both grow 4 times, memory grows 4 times and not 16."""

import random
import tracemalloc

import pytest
from PIL import Image

from config.failure import Failure
from models.gltf_io.reader import read
from tests.models.gltf_io import files
from tests.models.gltf_io.files import TRIANGLE, File, triangle


def nodes_and_the_keys_they_share(nodes, keys):
    file = triangle()
    file.clip((0, "translation", range(keys), [(key, 0, 0) for key in range(keys)]), name="Idle")
    targets = [{"node": file.node(), "path": "translation"} for _ in range(nodes)]
    file.json["animations"][0]["channels"] += [{"sampler": 0, "target": each} for each in targets]
    return file


def parts_and_the_joints_of_their_skin(parts, joints):
    file = File()
    files.skinned_triangle(file, file.node())
    file.json["skins"][0]["joints"] += [file.node() for _ in range(joints)]
    file.json["meshes"][0]["primitives"] *= parts
    return file


def parts_and_the_vertices_they_share(parts, triangles):
    file = File()
    table = file.accessor(TRIANGLE * triangles)
    ends = [0, 1, 3 * triangles - 1]
    file.node(mesh=file.mesh(table, ends, NORMAL=table, targets=[{"POSITION": table}]))
    file.json["meshes"][0]["primitives"] *= parts
    return file


def sparse_targets_and_vertices(targets, triangles):
    file = File()
    sparse = {
        "count": 1,
        "indices": {"bufferView": file.view(bytes(1)), "componentType": files.UNSIGNED_BYTE},
        "values": {"bufferView": file.view(files.packed([1, 1, 1]))},
    }
    shape = {"componentType": files.FLOAT, "type": "VEC3", "count": 3 * triangles}
    listed = [{"POSITION": file.add("accessors", **shape, sparse=sparse)} for _ in range(targets)]
    file.node(mesh=file.mesh(TRIANGLE * triangles, targets=listed))
    return file


def textures_and_the_bytes_they_share(textures, size):
    file = File()
    file.texture(files.encoded(Image.new("RGB", (1, 1))) + bytes(size * 100))
    for _ in range(textures):
        index = file.add("textures", source=file.add("images", **file.json["images"][0]))
        look = file.add("materials", emissiveTexture={"index": index})
        file.node(mesh=file.mesh(TEXCOORD_0=[(0, 0)] * 3, material=look))
    return file


def peak_bytes(path):
    tracemalloc.start()
    try:
        figure = read(path)
        files.corners(figure)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "make",
    [
        nodes_and_the_keys_they_share,
        parts_and_the_joints_of_their_skin,
        parts_and_the_vertices_they_share,
        sparse_targets_and_vertices,
        textures_and_the_bytes_they_share,
    ],
)
def test_memory_grows_with_the_sum_of_two_counts_and_not_their_product(tmp_path, make):
    chance = random.Random(make.__name__)
    few, many = chance.randrange(30, 50), chance.randrange(400, 600)
    small, large = (make(few * n, many * n).glb(tmp_path / f"{n}.glb") for n in (1, 4))
    read(small)  # What is imported on first use must not count.
    assert peak_bytes(large) < 6 * peak_bytes(small)


def test_copies_of_a_mesh_with_many_targets_are_refused_by_a_limit(tmp_path):
    file = File()
    mesh = file.mesh(targets=[{"POSITION": 0}] * 1000)
    for _ in range(1000):
        file.node(mesh=mesh)
    with pytest.raises(Failure, match="limit of 30,000 morph targets"):
        read(file.glb(tmp_path / "model.glb"))
