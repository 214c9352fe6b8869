import pytest

from models.gltf_io.reader import read


@pytest.fixture
def load(tmp_path):
    return lambda file: read(file.glb(tmp_path / "model.glb"))
