import stat
import sys

import pytest

from config.system.safe_write import check_writable, write_safely


def test_a_read_only_file_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "save.json"
    path.write_text("old")
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        check_writable(path)
    with pytest.raises(PermissionError, match="read-only"):
        write_safely(path, b"new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_and_its_copy_keep_its_mode(tmp_path, mode):
    path, copy = tmp_path / "save.json", tmp_path / "copy.json"
    path.touch()
    path.chmod(mode)
    write_safely(path, b"new")
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", mode)
    write_safely(copy, b"new", permissions_of=path)
    assert stat.S_IMODE(copy.stat().st_mode) == mode
