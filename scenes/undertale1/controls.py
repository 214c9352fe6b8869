"""Converts the application's actions into the rules' Pad."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from direct.showbase.DirectObject import DirectObject

from config.actions import Action
from config.settings import Settings
from gui.devices.inputs import FOCUS_LOST, Inputs
from scenes.undertale1.rules.pad import Button, Command, Pad

ACTIONS = {
    Button.UP: Action.UP,
    Button.DOWN: Action.DOWN,
    Button.LEFT: Action.LEFT,
    Button.RIGHT: Action.RIGHT,
    Button.CONFIRM: Action.CONFIRM,
    Button.MENU: Action.MENU,
    Button.SAVE: Action.SAVE,
    Button.LOAD: Action.LOAD,
}
BUTTONS = {action: button for button, action in ACTIONS.items()}
DIRECTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
HOLDABLE = (*DIRECTIONS, Action.CONFIRM)


class Controls(DirectObject):
    """Gives the rules one press a tick, so that quick presses all count, and in their order."""

    def __init__(self, inputs: Inputs, settings: Settings) -> None:
        self._inputs = inputs
        self._settings = settings
        self._waiting: deque[Button | Command] = deque()
        self._automatic: Iterator[Pad] | None = None
        inputs.take_pressed()  # Discard presses that were meant for the launcher.
        self.accept(FOCUS_LOST, self.pause)

    @property
    def following(self) -> bool:
        return self._automatic is not None

    def pause(self) -> None:
        self._collect()
        self._waiting.append(Button.PAUSE)

    def choose(self, command: Command) -> None:
        self._collect()
        self._waiting.append(command)

    def follow(self, pads: Iterable[Pad]) -> None:
        """Use these pads, one a tick, until they run out or the player presses a game button."""
        self._collect()
        self._automatic = iter(pads)

    def next_pad(self) -> Pad:
        self._collect()
        held = Button.NONE
        for action in self._inputs.held.intersection(HOLDABLE):
            held |= BUTTONS[action]
        if self._waiting:
            press = self._waiting.popleft()
            pad = Pad(held, command=press) if isinstance(press, Command) else Pad(held, press)
        else:
            pad = self._next_automatic() or Pad(held)
        instant_text = pad.instant_text or self._settings.instant_text
        return replace(pad, instant_text=instant_text, assist=self._settings.assist)

    def close(self) -> None:
        self.ignore_all()

    def _collect(self) -> None:
        if presses := [BUTTONS[each] for each in self._inputs.take_pressed() if each in BUTTONS]:
            self._waiting += presses
            self._automatic = None

    def _next_automatic(self) -> Pad | None:
        pad = next(self._automatic, None) if self._automatic else None
        if pad is None:
            self._automatic = None
        return pad
