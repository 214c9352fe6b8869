"""The player's screen reader or system voice, through the prismatoid library."""

from __future__ import annotations

import contextlib
import logging
import platform
import sys
import threading
import time
from queue import SimpleQueue
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from prism import Backend  # type: ignore[import-untyped]

OLDEST_GLIBC = (2, 34)  # prismatoid has no wheel for an older one.

# Speech Dispatcher stops one line at a time, and ignores a second stop that comes at once.
STOP_SECONDS = 0.05
MOST_STOPS = 4
CLOSING_SECONDS = 10  # The program exits without a service that takes longer to stop.
THREAD_NAME = "speech"


class Utterance(NamedTuple):
    text: str
    interrupts: bool


def how_to_get_speech() -> str:
    """Advice for a player whose system gave no voice."""
    if sys.platform == "win32":
        return "Install a screen reader such as NVDA, or add a voice in Settings, under Speech."
    if sys.platform == "darwin":
        return "Turn VoiceOver on, or add a voice in System Settings, under Spoken Content."
    library, version = platform.libc_ver()
    if library == "glibc" and tuple(map(int, version.split(".")[:2])) < OLDEST_GLIBC:
        return f"Speech needs glibc 2.34 or later, and this system has {version}."
    return "Install speech-dispatcher and a voice such as espeak-ng, or start Orca."


def is_speech_running() -> bool:
    """If so, an ordinary exit may crash: it would destroy objects that the library is using."""
    return any(thread.name == THREAD_NAME for thread in threading.enumerate())


class Speech:
    """Speaks from a thread of its own, since a speech service may take seconds to start."""

    def __init__(self) -> None:
        self._waiting: SimpleQueue[Utterance | None] = SimpleQueue()  # None ends the thread.
        self._queued = 0  # Lines that the service was given to say after the current one.
        self._has_spoken = False
        self._thread = threading.Thread(target=self._run, name=THREAD_NAME, daemon=True)
        self._thread.start()

    @property
    def failed(self) -> bool:
        """Whether no speech service was found, or the one in use has gone."""
        return not self._thread.is_alive()

    def say(self, text: str, interrupt: bool) -> None:
        self._waiting.put(Utterance(text, interrupt))

    def close(self) -> None:
        """Stop the voice, so that it does not go on after the window has closed."""
        self._waiting.put(None)
        # On macOS the library's calls run on the main thread, so waiting here would deadlock.
        if self._has_spoken and sys.platform != "darwin":
            self._thread.join(CLOSING_SECONDS)

    def _run(self) -> None:
        try:
            import prism

            services = prism.Context()
            voice = services.create_best()
            while utterance := self._next():
                self._has_spoken = True
                try:
                    self._speak(voice, utterance)
                except prism.PrismError:  # The player may have closed one reader for another.
                    voice = services.create_best()
                    self._speak(voice, utterance)
            with contextlib.suppress(prism.PrismError):
                self._stop_queued(voice)
                voice.stop()
        except Exception as error:
            logging.warning("There is no speech: %r", error)

    def _next(self) -> Utterance | None:
        """All the waiting lines as one, without those that a later line interrupts."""
        utterance = self._waiting.get()
        while utterance and not self._waiting.empty():
            later = self._waiting.get()
            if later and not later.interrupts:
                later = utterance._replace(text=f"{utterance.text} {later.text}")
            utterance = later
        return utterance

    def _speak(self, voice: Backend, utterance: Utterance) -> None:
        if utterance.interrupts:
            self._stop_queued(voice)
        else:
            self._queued += 1
        voice.output(utterance.text, utterance.interrupts)  # To a braille display too.

    def _stop_queued(self, voice: Backend) -> None:
        queued, self._queued = self._queued, 0
        if voice.name == "Speech Dispatcher":
            for _ in range(min(queued, MOST_STOPS)):
                voice.stop()
                time.sleep(STOP_SECONDS)
