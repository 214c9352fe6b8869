"""Every step of a write fails in turn, and nothing is lost."""

import contextlib
import errno
import itertools
import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from config.system import safe_write
from config.system.safe_write import locked, write_safely
from scenes.undertale1.rules.ledger import Entry
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.storage.memory_file import MemoryFile
from scenes.undertale1.storage.save_file import SaveFile
from tests.scenes.undertale1.player import Player
from tests.scenes.undertale1.storage import faults
from tests.scenes.undertale1.storage.faults import interrupting

ROOT = Path(__file__).parents[4]
# Forked from one server that has the imports, each process starts in a few milliseconds.
PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
# Each process imports the main module again, and that is pytest.
multiprocessing.set_forkserver_preload(["pytest", faults.__name__])
CAUSES = pytest.mark.parametrize("cause", [errno.ENOSPC, errno.EACCES], ids=errno.errorcode.get)


@pytest.fixture(autouse=True)
def no_retries(monkeypatch):
    monkeypatch.setattr(safe_write, "RETRY_SECONDS", 0)


def failing(number, cause):
    def fail():
        raise OSError(cause, os.strerror(cause))

    return interrupting(number, fail)


def used_folder(folder):
    SaveFile(folder).save(Progress(gold=1))
    MemoryFile(folder, print).keep([Entry.BLOW])
    return folder


def python(*arguments, **options):
    return subprocess.Popen([sys.executable, *map(str, arguments)], cwd=ROOT, **options)


def steps_of(what, folder):
    with interrupting() as steps:
        faults.write(folder, what)
    assert len(steps) > 15
    return range(len(steps))


def test_a_file_is_synced_before_its_rename_and_its_folder_after(tmp_path):
    with interrupting() as steps:
        write_safely(tmp_path / "file", b"new")
    folder_sync = [] if sys.platform == "win32" else ["fsync"]
    assert [step for step in steps if step in ("fsync", "replace")] == [
        "fsync",
        "replace",
        *folder_sync,
    ]


@CAUSES
def test_a_failed_save_says_so_and_leaves_a_whole_one(tmp_path, cause):
    for number in steps_of("save", used_folder(tmp_path / "count")):
        folder = used_folder(tmp_path / str(number))
        player = Player(slot=SaveFile(folder)).start()
        with failing(number, cause) as steps:
            flash = player.press(Button.SAVE).game.flash
        loaded = SaveFile(folder).load()
        assert loaded.flash is Flash.LOADED
        if flash is Flash.WRITTEN:
            assert (steps[number], loaded.progress.gold) == ("mkdir", 12)  # it was there already
        else:
            assert flash is Flash.NOT_WRITTEN
            assert loaded.progress in (Progress(gold=1), Progress(gold=12))
        assert not list(folder.glob("*.tmp"))


@CAUSES
def test_a_failed_entry_is_written_later_and_only_once(tmp_path, cause):
    for number in steps_of("ledger", used_folder(tmp_path / "count")):
        file = MemoryFile(used_folder(tmp_path / str(number)), print)
        with failing(number, cause):
            file.keep([Entry.BLOW])
        assert file.read().blows in (1, 2)
        file.keep([Entry.TALK])
        assert (file.read().blows, file.read().talks) == (2, 1)


@CAUSES
def test_a_damaged_save_is_never_overwritten_without_a_copy(tmp_path, cause):
    for number in itertools.count():
        folder = used_folder(tmp_path / str(number))
        (folder / "save.json").write_bytes(b"precious")
        with failing(number, cause) as steps:
            SaveFile(folder).save(Progress())
        assert b"precious" in [path.read_bytes() for path in folder.glob("save*.json")]
        if number >= len(steps):
            break


@pytest.mark.parametrize("what", ["save", "ledger"])
def test_a_process_killed_at_any_step_leaves_the_old_or_the_new(tmp_path, what):
    found = []
    for number in steps_of(what, used_folder(tmp_path / "count")):
        folder = used_folder(tmp_path / str(number))
        writer = PROCESSES.Process(target=faults.write_until_killed, args=(folder, what, number))
        writer.start()
        writer.join(60)
        assert writer.exitcode not in (None, 0, 1)
        notices = []
        loaded, ledger = SaveFile(folder).load(), MemoryFile(folder, notices.append).read()
        assert (loaded.flash, notices) == (Flash.LOADED, [])
        found.append(loaded.progress.gold if what == "save" else ledger.blows)
        # The next write finds the lock free, and tidies up.
        faults.write(folder, what)
        assert not list(folder.glob("*.tmp"))
    assert found == sorted(found)
    assert set(found) == {1, 2}


BUSY_COPY = """
import sys
from pathlib import Path
from unittest import mock
from tests.scenes.undertale1.storage.faults import *
folder = Path(sys.argv[1])
save, memory = SaveFile(folder), MemoryFile(folder, sys.exit)
print(flush=True)
input()
for gold in range(40):
    memory.keep([Entry.BLOW])
    assert save.save(Progress(gold=gold))
    assert save.load().flash == "SAVE FILE LOADED."
"""


def test_two_copies_at_once_in_an_awkward_folder_lose_nothing(tmp_path):
    folder = tmp_path / "mes données セーブ"
    c_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        python("-c", BUSY_COPY, folder, **pipes) as one,
        python("-c", BUSY_COPY, folder, env=c_locale, **pipes) as other,
    ):
        for copy in (one, other):
            copy.stdout.readline()
        for copy in (one, other):
            copy.stdin.write(b"\n")
            copy.stdin.flush()
    assert (one.returncode, other.returncode) == (0, 0)
    assert MemoryFile(folder, print).read().blows == 80
    assert SaveFile(folder).load().progress.gold == 39


def test_a_copy_that_hangs_with_the_lock_does_not_hang_this_one(tmp_path, monkeypatch):
    monkeypatch.setattr(safe_write, "LOCK_TIMEOUT", 0.01)
    with locked(tmp_path):
        assert not SaveFile(tmp_path).save(Progress())
    assert SaveFile(tmp_path).save(Progress())


@pytest.mark.parametrize(("seconds", "kept"), [(60, b"new"), (0, b"old")])
def test_a_file_that_is_locked_for_a_moment_is_tried_again(tmp_path, monkeypatch, seconds, kept):
    path, replace = tmp_path / "file", Path.replace
    path.write_bytes(b"old")
    refusals = [PermissionError(errno.EACCES, "In use")] * 3

    def scanned(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(safe_write, "RETRY_SECONDS", seconds)
    monkeypatch.setattr(Path, "replace", scanned)
    with contextlib.suppress(PermissionError):
        write_safely(path, b"new")
    assert path.read_bytes() == kept


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_macos_is_asked_for_a_full_sync_of_the_file_and_its_folder(tmp_path, monkeypatch):
    fcntl = mock.Mock()
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(sys, "platform", "darwin")
    write_safely(tmp_path / "file", b"new")
    assert fcntl.fcntl.call_args_list == [mock.call(mock.ANY, fcntl.F_FULLFSYNC)] * 2


def test_a_data_folder_that_is_a_file_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    notices = []
    memory = MemoryFile(tmp_path / "file", notices.append)
    memory.keep([Entry.BLOW])
    memory.keep([Entry.BLOW])
    assert notices.count("memory.json could not be written.") == 1
    assert not SaveFile(tmp_path / "file").save(Progress())


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links and pipes")
def test_links_stay_links_and_special_files_are_left_alone(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_safely(tmp_path / "link", b"new")
    assert (tmp_path / "real").read_bytes() == b"new"

    os.mkfifo(tmp_path / "save.json")
    assert SaveFile(tmp_path).load().flash is Flash.UNREADABLE
    with pytest.raises(OSError, match="ordinary"):
        write_safely(tmp_path / "save.json", b"")
    assert (tmp_path / "save.json").is_fifo()
