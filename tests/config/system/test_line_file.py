import os
import sys

import pytest

from config.failure import Failure
from config.system.line_file import LineFile

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's /dev")


def test_an_old_file_is_kept_until_the_first_line(tmp_path):
    path = tmp_path / "text"
    path.write_text("an old, long line\n")
    lines = LineFile(str(path), "transcript")
    assert path.read_text() == "an old, long line\n"
    lines.write("one")
    lines.write("two — \x1b")
    assert path.read_bytes() == "one\ntwo — \\x1b\n".encode()
    lines.close()


def test_a_read_only_file_is_refused(tmp_path):
    (tmp_path / "text").touch(0o444)
    with pytest.raises(Failure, match="read-only"):
        LineFile(str(tmp_path / "text"), "transcript")


@on_linux
def test_a_failed_write_is_reported_at_the_end():
    lines = LineFile("/dev/full", "transcript")
    lines.write("one")
    lines.write("two")
    with pytest.raises(Failure, match="Cannot write the transcript to /dev/full"):
        lines.close()


@on_linux
def test_a_reader_that_stops_reading_is_only_logged(caplog):
    reader, writer = os.pipe()
    lines = LineFile(f"/dev/fd/{writer}", "transcript")
    os.close(reader)
    os.close(writer)
    lines.write("one")
    lines.close()
    assert "has stopped" in caplog.text
