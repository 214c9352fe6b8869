import pytest

from tests.window.harness import Program, VirtualDisplay


@pytest.fixture
def display():
    """A fresh X server, so that no held key or keyboard layout reaches the next test."""
    display = VirtualDisplay()
    yield display
    display.close()


@pytest.fixture
def start(display, tmp_path):
    """start("undertale1", "--seed", "1") runs the program. Runs in one test share a data folder."""
    programs = []

    def start(*arguments, size=(640, 360), data_dir=None, env=None, prc=None, wait=True):
        folder = tmp_path / f"run-{len(programs)}"
        env = dict(env or {})
        if prc:
            (tmp_path / "prc").mkdir(exist_ok=True)
            (tmp_path / "prc" / "test.prc").write_text(prc)
            env["PANDA_PRC_PATH"] = str(tmp_path / "prc")
        words = [str(word) for word in arguments]
        if size:
            words += ["--size", "{}x{}".format(*size)]
        if words[:1] != ["split-soul"] and "--transcript" not in words:
            words += ["--transcript", "-"]
        program = Program(display, folder, words, data_dir=data_dir or tmp_path / "data", env=env)
        programs.append(program)
        if wait:
            program.wait_for_window()
        return program

    yield start
    for program in programs:
        program.close()
