"""The screen in words. Any scene calls `narrate`; `Narration` passes it on to voice and file."""

from collections.abc import Callable
from typing import Final

from direct.showbase.DirectObject import DirectObject
from direct.showbase.MessengerGlobal import messenger
from direct.task.Task import Task

from config.actions import Action, key_label
from config.settings import SETTINGS_CHANGED, Settings
from config.system.line_file import LineFile
from config.system.terminal import printable
from gui.devices.inputs import PRESSED
from gui.devices.speech import Speech, how_to_get_speech

NARRATED: Final = "narrated"  # Carries a line, and whether it interrupts.
WHERE_ASKED: Final = "where-asked"  # Whichever scene has the window answers with `narrate`.

AFTER_SCENES = 40  # Scenes run at sort 0 and 1, and the engine draws at 50.


def narrate(*sentences: str, interrupt: bool = True) -> None:
    """Say one line. Interrupt for a reply to the player, but not for other events."""
    if line := " ".join(filter(None, map(as_sentence, sentences))):
        messenger.send(NARRATED, [line, interrupt])


def as_sentence(text: str) -> str:
    """Ends it with a full stop, so that a voice pauses before whatever follows."""
    text = printable(" ".join(text.split()))
    return text if not text or text[-1] in ".!?:" else f"{text}."


class Narration(DirectObject):
    """Also handles the keys that turn speech on, repeat it and ask where the player is."""

    def __init__(self, settings: Settings, file: LineFile, notice: Callable[[str], None]) -> None:
        self._settings = settings
        self._file = file
        self._notice = notice
        self._speech = Speech() if settings.speech else None
        # A frame's lines are spoken as one, so that none of them cuts another off.
        self._unspoken: list[str] = []
        self._interrupts = False
        self._latest: list[str] = []  # Since the last interruption.
        self.accept(NARRATED, self._add)
        self.accept(PRESSED, self._act)
        self.accept(SETTINGS_CHANGED, self._switch)
        self.add_task(self._speak, "narration", sort=AFTER_SCENES)

    def close(self) -> None:
        self.ignore_all()
        self.remove_all_tasks()
        if self._speech:
            self._speech.close()
        self._file.close()

    def _add(self, line: str, interrupt: bool) -> None:
        self._file.write(line)
        self._unspoken.append(line)
        self._interrupts |= interrupt

    def _speak(self, task: Task) -> int:
        if self._speech and self._speech.failed:
            self._speech = None
            way_out = f"{key_label(self._settings.bindings[Action.SPEECH][0])} turns speech off."
            self._notice(f"No speech service was found\n{how_to_get_speech()} {way_out}")
        if self._unspoken:
            if self._speech and self._settings.speech:
                self._speech.say(" ".join(self._unspoken), self._interrupts)
            self._latest = self._unspoken if self._interrupts else self._latest + self._unspoken
            self._unspoken, self._interrupts = [], False
        return Task.DS_cont

    def _act(self, action: Action) -> None:
        if action is Action.SPEECH:
            self._settings.change("speech", not self._settings.speech)
        elif action is Action.WHERE:
            messenger.send(WHERE_ASKED)
        elif action is Action.REPEAT and not self._unspoken:
            narrate(*self._latest)

    def _switch(self, setting: str) -> None:
        if setting != "speech":
            return
        if self._settings.speech:
            self._speech = self._speech or Speech()
            narrate("Speech on.")
            messenger.send(WHERE_ASKED)
        else:
            narrate("Speech off.")
            if self._speech:
                self._speech.say("Speech off.", interrupt=True)
