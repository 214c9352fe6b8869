"""From the application's actions to the rules' Pad."""

from collections import deque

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


class Controls(DirectObject):
    """Gives the rules one press a tick, so that quick presses all count, and in their order."""

    def __init__(self, inputs: Inputs, settings: Settings) -> None:
        self._inputs = inputs
        self._settings = settings
        self._waiting: deque[Button | Command] = deque()
        inputs.take_pressed()  # Those were meant for the launcher.
        self.accept(FOCUS_LOST, self.pause)

    def pause(self) -> None:
        self._collect()
        self._waiting.append(Button.PAUSE)

    def choose(self, command: Command) -> None:
        self._collect()
        self._waiting.append(command)

    def next_pad(self) -> Pad:
        self._collect()
        held = Button.NONE
        for action in self._inputs.held.intersection(DIRECTIONS):
            held |= BUTTONS[action]
        press = self._waiting.popleft() if self._waiting else Button.NONE
        if isinstance(press, Command):
            return Pad(held, command=press, instant_text=self._settings.instant_text)
        return Pad(held, press, instant_text=self._settings.instant_text)

    def close(self) -> None:
        self.ignore_all()

    def _collect(self) -> None:
        self._waiting += [BUTTONS[each] for each in self._inputs.take_pressed() if each in BUTTONS]
