"""A model reads only from its own folder, or from the one that --assets names."""

import shlex
from pathlib import Path, PureWindowsPath

import pytest

from config.failure import Failure
from models.gltf_io.document import files_of
from models.gltf_io.linked_files import places_to_look
from models.gltf_io.reader import read
from tests.models.gltf_io.files import TRIANGLE, corners, near, triangle


@pytest.fixture
def model_naming(tmp_path):
    """The model is in hero/, and its buffer is beside that, in "hero parts"."""
    for folder in ("hero", "hero parts"):
        (tmp_path / folder).mkdir()
    (tmp_path / "hero parts" / "mesh.bin").write_bytes(triangle().binary)
    return lambda uri: triangle().gltf(tmp_path / "hero" / "model.gltf", uri)


def link(path, target):
    try:
        path.symlink_to(target, target.is_dir())
    except OSError:
        pytest.skip("this system does not allow links")


def assert_needs_assets(model, folder):
    with pytest.raises(Failure, match=r"mesh\.bin is outside the model's folder") as raised:
        read(model)
    advised = Path(shlex.split(str(raised.value).partition("--assets")[2])[0])
    assert advised == folder.resolve()
    assert corners(read(model, advised)) == near(TRIANGLE)
    assert (len(files_of(model)), len(files_of(model, advised))) == (1, 2)


@pytest.mark.parametrize(
    "uri",
    ["../hero parts/mesh.bin", "%2E%2E%2Fhero%20parts/mesh.bin", "..\\HERO PARTS\\Mesh.bin", None],
)
def test_a_file_outside_is_refused_with_the_flag_that_allows_it(tmp_path, model_naming, uri):
    model = model_naming(uri or str(tmp_path.resolve() / "hero parts" / "mesh.bin"))
    assert_needs_assets(model, tmp_path / "hero parts")


@pytest.mark.parametrize(("name", "uri"), [("mesh.bin", "mesh.bin"), ("", "parts/mesh.bin")])
def test_a_link_is_judged_by_where_it_leads(tmp_path, model_naming, name, uri):
    link(tmp_path / "hero" / (name or "parts"), tmp_path / "hero parts" / name)
    assert_needs_assets(model_naming(uri), tmp_path / "hero parts")


def test_a_path_that_leaves_and_comes_back_is_inside(tmp_path, model_naming):
    (tmp_path / "hero" / "own.bin").write_bytes(triangle().binary)
    assert corners(read(model_naming("../hero/own.bin"))) == near(TRIANGLE)


def test_an_absent_file_in_the_assets_folder_is_called_missing(tmp_path, model_naming):
    with pytest.raises(Failure, match=r"lost\.bin is missing"):
        read(model_naming(str(tmp_path.resolve() / "lost.bin")), tmp_path)


def test_with_assets_given_the_advice_covers_both_folders(tmp_path, model_naming):
    (tmp_path / "maps").mkdir()
    with pytest.raises(Failure) as raised:
        read(model_naming("../hero parts/mesh.bin"), tmp_path / "maps")
    advised = shlex.split(str(raised.value).partition("--assets")[2])[0]
    assert Path(advised) == tmp_path.resolve()


@pytest.mark.parametrize(
    "name",
    [
        r"\??\UNC\server\share\a.png",
        r"\\?\UNC\server\share\a.png",
        r"\\.\UNC\server\share\a.png",
        r"\\server\share\a.png",
        r"\??\GLOBALROOT\Device\Mup\server\a.png",
        r"Z:\pictures\a.png",
        r"Z:a.png",
    ],
)
def test_on_windows_a_path_to_another_drive_or_computer_is_never_tried(name):
    """These are only strings here: nothing opens them."""
    folder = PureWindowsPath(r"C:\Downloads\hero")
    assert places_to_look(name.replace("\\", "/"), [folder]) == [(folder, "a.png")]
