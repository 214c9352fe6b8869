"""A figure that is read, written and read again is the same figure."""

import numpy as np
import pytest
from PIL import Image

from models.gltf_io.figure_writer import write_glb
from models.gltf_io.reader import read
from models.gltf_io.textures import pixels_of
from tests.models.gltf_io.files import File, about_z, encoded, skinned_triangle


def points(figure, seconds):
    pose = figure.default_clip.pose_at(seconds)
    return np.vstack([mesh.posed(figure.matrices(pose), pose.morphs) for mesh in figure.meshes])


def test_meshes_materials_and_clips_survive(tmp_path):
    file = File()
    texture = {"index": file.texture(encoded(Image.new("RGBA", (2, 1), (9, 99, 199, 50))))}
    toon = {"VRMC_materials_mtoon": {"shadeMultiplyTexture": texture, "shadingShiftFactor": 0.25}}
    look = file.add("materials", alphaMode="BLEND", extensions=toon)
    arm = file.node(file.node(matrix=np.diag([2, 2, 2, 1]).ravel().tolist()), translation=(1, 0, 0))
    file.node(arm, mesh=file.mesh(TEXCOORD_0=[(0, 0), (1, 0), (0, 1)], material=look), name="A")
    skinned_triangle(file, arm, name="B")
    file.clip((arm, "rotation", [0, 1], [about_z(0), about_z(90)]), name="Wave")
    first = read(file.glb(tmp_path / "first.glb"))
    (tmp_path / "second.glb").write_bytes(write_glb(first))
    second = read(tmp_path / "second.glb")

    assert [(clip.name, clip.seconds) for clip in second.clips] == [("Wave", 1)]
    for seconds in (0, 0.5, 1):
        assert points(second, seconds) == pytest.approx(points(first, seconds), abs=1e-4)
    material = second.meshes[0].material
    assert (material.toon.shift, material.alpha_mode) == (0.25, "BLEND")
    assert pixels_of(material.maps["shade"].texture).tolist() == [[[199, 99, 9, 50]] * 2]
