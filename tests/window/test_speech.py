"""Speech from the real program, to a real Speech Dispatcher that each test starts for itself."""

import os
import re
import signal

import pytest

from config.settings_file import load_settings
from tests.window.harness import end, wait_until

SETTINGS = """
LogLevel 5
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""


def private_session(folder):
    """An environment in which no speech service of the user's is found, or started."""
    return {
        "XDG_RUNTIME_DIR": str(folder),
        "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech-dispatcher/speechd.sock",
        "SPEECHD_CMD": "/bin/false",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",  # Orca is reached through it.
    }


class Dispatcher:
    def __init__(self, display):
        self._folder = display.home / "speech-dispatcher"
        settings = display.home / ".config/speech-dispatcher/speechd.conf"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(SETTINGS)
        (display.home / ".libao").write_text("default_driver=null\n")
        self.process = display.spawn("speech-dispatcher", "--run-single", "--timeout", "0")
        wait_until(lambda: "waiting for clients" in self._log, "Speech Dispatcher")

    @property
    def received(self):
        return " ".join(re.findall(r"Queueing message \|(.*)\| with priority", self._log))

    @property
    def voiced(self):
        """What it has handed on to the synthesiser."""
        return " ".join(re.findall(r"Command sent to output module: \|<speak>(.*)\|", self._log))

    @property
    def stops(self):
        return self._log.lower().count("data:|stop self")

    @property
    def has_listed_voices(self):
        """The library then spends seconds on the list, before it can speak."""
        return "VOICE LIST SENT" in self._log

    @property
    def _log(self):
        path = self._folder / "log/speech-dispatcher.log"
        return path.read_text("utf-8", "replace") if path.is_file() else ""


@pytest.fixture
def start_narrated(start, display):
    def start_narrated(*arguments):
        outputs = "--narration", "-", "--transcript", os.devnull
        return start(*arguments, *outputs, env=private_session(display.home))

    return start_narrated


def test_the_words_arrive_and_a_service_that_hangs_delays_no_frame(start_narrated, display):
    dispatcher = Dispatcher(display)
    dispatcher.process.send_signal(signal.SIGSTOP)
    try:
        program = start_narrated("--speak")
        program.key("Right")
        card = program.wait_for_text("View Split Soul")
    finally:
        dispatcher.process.send_signal(signal.SIGCONT)
    program.wait_until(lambda: "View Split Soul" in dispatcher.voiced, "the voice")
    assert dispatcher.received == card  # The opening words had gone stale by then.

    def press(key, words):
        program.key(key)
        line = program.wait_for_text(words)
        program.wait_until(lambda: dispatcher.received.endswith(line), repr(line))

    press("v", "Speech off.")
    program.key("Left")
    program.wait_for_text("Play Undertale1")
    program.key("z")
    program.wait_for_text("The save file that should not exist")
    press("v", "The save file that should not exist")
    assert "Speech off. Speech on. Undertale1, a forgotten build." in dispatcher.received
    press("z", "Mourning Meadow")
    assert load_settings(program.data_dir / "settings.toml")[0].speech

    end(dispatcher.process)
    program.key("h")
    program.wait_for_text("No speech service")
    assert (program.close(), program.stderr) == (0, "")


def test_quitting_while_speech_starts_is_clean(start_narrated, display):
    dispatcher = Dispatcher(display)
    program = start_narrated()
    program.key("v")
    program.wait_until(lambda: dispatcher.has_listed_voices, "the list of voices")
    assert (program.close(), program.stderr) == (0, "")


def test_quitting_is_clean_when_the_service_never_answered(start_narrated, display):
    dispatcher = Dispatcher(display)
    dispatcher.process.send_signal(signal.SIGSTOP)
    try:
        program = start_narrated("--speak")
        program.wait_for_text("Play Undertale1")
        assert (program.close(), program.stderr) == (0, "")
    finally:
        dispatcher.process.send_signal(signal.SIGCONT)


def test_quitting_stops_the_voice(start_narrated, display):
    dispatcher = Dispatcher(display)
    program = start_narrated("--speak")
    program.wait_until(lambda: "Play Undertale1" in dispatcher.voiced, "the voice")
    stops = dispatcher.stops
    assert (program.close(), program.stderr) == (0, "")
    wait_until(lambda: dispatcher.stops > stops, "the voice to be stopped")


def test_with_no_service_one_notice_says_what_to_install_and_the_game_plays_on(start_narrated):
    program = start_narrated("undertale1", "--speak")
    assert "Install speech-dispatcher" in program.wait_for_text("No speech service")
    program.key("z")
    program.wait_for_text("Mourning Meadow")
    program.key("x")
    program.wait_for_text("Field menu")
    assert sum("No speech service" in line for line in program.transcript) == 1
    assert (program.close(), program.stderr) == (0, "")
    assert not load_settings(program.data_dir / "settings.toml")[0].speech  # A flag is not stored.
