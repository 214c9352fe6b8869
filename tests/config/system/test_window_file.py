import pytest

from config.system.window_file import WindowState, load_window_state, store_window_state

VERSION_1 = '{"version": 1, "width": 900, "height": 500, "maximised": true}'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_file_loads(tmp_path, encoding):
    (tmp_path / "window.json").write_text(VERSION_1, encoding)
    assert load_window_state(tmp_path) == WindowState((900, 500), maximised=True)


def test_what_is_stored_loads_again(tmp_path):
    store_window_state(tmp_path / "new", WindowState((640, 480)))
    assert load_window_state(tmp_path / "new") == WindowState((640, 480), maximised=False)


@pytest.mark.parametrize(
    "text",
    ["", "[]", "7", '{"width": 9}', '{"width": 1e999, "height": 1}', '{"width": null}', "[" * 9999],
    ids=range(7),
)
def test_a_damaged_file_is_logged_and_ignored(tmp_path, caplog, text):
    (tmp_path / "window.json").write_text(text)
    assert load_window_state(tmp_path) is None
    assert "window.json was ignored" in caplog.text


def test_a_file_that_cannot_be_written_is_only_logged(tmp_path, caplog):
    (tmp_path / "window.json").mkdir()
    store_window_state(tmp_path, WindowState((640, 480)))
    assert "window.json could not be written" in caplog.text
