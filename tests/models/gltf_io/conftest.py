import pytest

from models.gltf_io.model import Model


@pytest.fixture
def load(tmp_path):
    return lambda file: Model(file.glb(tmp_path / "model.glb"))
