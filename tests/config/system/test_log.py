import logging

from config.system.log import LogFile

LARGEST_LOG = 256 * 1024  # As docs/files.md says.


def write(path, *messages):
    log = LogFile(path)
    for message in messages:
        log.emit(logging.makeLogRecord({"msg": message}))
    log.close()


def test_the_log_stays_bounded_and_keeps_the_newest_whole_lines(tmp_path):
    path = tmp_path / "new" / "log.txt"
    write(path, *(f"<{number} {'é' * 300}>" for number in range(2000)))
    kept = path.with_name("log.txt.1").read_bytes() + path.read_bytes()
    assert LARGEST_LOG // 3 < len(kept) <= LARGEST_LOG
    numbers = [int(line.split("<")[1].split()[0]) for line in kept.decode().splitlines()]
    assert numbers == list(range(numbers[0], 2000))


def test_a_path_that_is_not_utf8_can_be_logged(tmp_path):
    write(tmp_path / "log.txt", "caf\udce9")
    assert "caf\\udce9" in (tmp_path / "log.txt").read_text("utf-8")
