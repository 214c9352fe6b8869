"""From `narrate` to the voice and the file. tests/window/test_speech.py has a real voice."""

import sys
import threading
from types import SimpleNamespace

import pytest
from direct.showbase.MessengerGlobal import messenger
from direct.task.TaskManagerGlobal import taskMgr

from config.actions import Action
from config.settings import Settings
from config.system.line_file import LineFile
from gui.devices import speech
from gui.devices.inputs import PRESSED
from gui.narration import Narration, narrate


class Voice:
    """Stands for prism's backend, and notes each call."""

    def __init__(self, name):
        self.name = name
        self.calls = []
        self.spoke = threading.Semaphore(0)

    def output(self, text, interrupt):
        self.calls.append((text, interrupt))
        self.spoke.release()

    def stop(self):
        self.calls.append("stop")

    def hear(self):
        """Play a frame, and wait for what it says."""
        taskMgr.step()
        assert self.spoke.acquire(timeout=60)
        calls, self.calls = self.calls, []
        return calls


@pytest.fixture
def voice(request, monkeypatch, tmp_path):
    voice = Voice(getattr(request, "param", "NVDA"))
    services = SimpleNamespace(create_best=lambda: voice)
    prism = SimpleNamespace(Context=lambda: services, PrismError=OSError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    file = LineFile(str(tmp_path / "said.txt"), "narration")
    narration = Narration(Settings(speech=True), file, pytest.fail)
    yield voice
    narration.close()


def test_the_lines_of_one_frame_never_cut_each_other_off(voice, tmp_path):
    narrate("Screenshot saved", interrupt=False)
    narrate("Options", "", "Music, 100%")
    assert voice.hear() == [("Screenshot saved. Options. Music, 100%.", True)]
    lines = (tmp_path / "said.txt").read_text("utf-8").splitlines()
    assert lines == ["Screenshot saved.", "Options. Music, 100%."]


def test_repeat_says_all_since_the_last_interruption(voice):
    for line, interrupt in (("Stale", True), ("Battle", True), ("Fight", False)):
        narrate(line, interrupt=interrupt)
        assert voice.hear() == [(f"{line}.", interrupt)]
    for _ in range(2):
        messenger.send(PRESSED, [Action.REPEAT])
        assert voice.hear() == [("Battle. Fight.", True)]


@pytest.mark.parametrize("voice", ["Speech Dispatcher"], indirect=True)
def test_speech_dispatcher_is_told_to_stop_once_for_each_stale_line(voice):
    for line, interrupt in (("One", True), ("Two", False), ("Three", False)):
        narrate(line, interrupt=interrupt)
        voice.hear()
    narrate("Four")
    assert voice.hear() == ["stop", "stop", ("Four.", True)]


def test_a_name_from_a_file_cannot_break_the_line_or_the_voice(voice):
    narrate("A\nmodel\0\udcff")
    assert voice.hear() == [(r"A model\x00\udcff.", True)]


def test_on_macos_quitting_does_not_wait_for_a_voice_that_waits_for_the_main_thread(
    voice, monkeypatch
):
    main_thread_is_free, stopped = threading.Event(), threading.Event()
    voice.stop = lambda: main_thread_is_free.wait() and stopped.set()
    speaker = speech.Speech()
    speaker.say("Hello", interrupt=True)
    assert voice.spoke.acquire(timeout=60)
    with monkeypatch.context() as mac:
        mac.setattr(speech, "sys", SimpleNamespace(platform="darwin"))
        mac.setattr(threading.Thread, "join", lambda *_: pytest.fail("it waited"))
        speaker.close()
    main_thread_is_free.set()
    assert stopped.wait(60)


@pytest.mark.parametrize(
    ("glibc", "advice"), [("2.31", "needs glibc 2.34"), ("2.4", "has 2.4"), ("2.34", "espeak-ng")]
)
def test_with_no_speech_an_old_linux_is_told_why(monkeypatch, glibc, advice):
    monkeypatch.setattr(speech, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(speech.platform, "libc_ver", lambda: ("glibc", glibc))
    assert advice in speech.how_to_get_speech()
