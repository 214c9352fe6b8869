"""Keyboard, gamepad and on-screen controls, as one set of actions."""

from collections import deque
from collections.abc import Callable
from typing import Final

from direct.showbase.DirectObject import DirectObject
from direct.showbase.MessengerGlobal import messenger
from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow

from config.actions import Action, action_for, key_label
from config.pad_buttons import action_for_button
from config.settings import Settings
from gui.devices.gamepad import Gamepads
from gui.devices.keyboard import Keyboard

PRESSED: Final = "action-pressed"  # Carries the Action. A held key sends it once.
BUTTON_USED: Final = "button-used"  # A key or a gamepad was used, as opposed to the pointer.
FOCUS_LOST: Final = "focus-lost"  # The window lost the keyboard, or was minimised.

LATCH_LENGTH = 32


class Inputs(DirectObject):
    """Listen for PRESSED, or ask `held` and `take_pressed` once a tick."""

    def __init__(self, base: ShowBase, settings: Settings) -> None:
        self._window = base.win
        self._settings = settings
        self._sources: dict[str, Action] = {}
        self._latched: deque[Action] = deque(maxlen=LATCH_LENGTH)
        self._has_focus = True
        # While this is set, it is given the name of each key in place of the key's action.
        self.key_catcher: Callable[[str], None] | None = None
        # The same for each gamepad button, which is named by its position.
        self.button_catcher: Callable[[str], None] | None = None
        self._keyboard = Keyboard(base, self._press_key, self.release)
        Gamepads(base, self._press_gamepad, self.release, self._press_button)
        self.accept("window-event", self._watch_focus)

    @property
    def held(self) -> set[Action]:
        return set(self._sources.values())

    def take_pressed(self) -> list[Action]:
        """Every press since the last call, in order, however short it was."""
        pressed = list(self._latched)
        self._latched.clear()
        return pressed

    def label(self, action: Action) -> str:
        """The name of the action's key, for on-screen prompts: "Z", "Enter"."""
        return key_label(self._settings.bindings[action][0])

    def tap(self, action: Action) -> None:
        self._latched.append(action)
        messenger.send(PRESSED, [action])

    def press(self, source: str, action: Action) -> None:
        """Hold an action until `release` is given the same source."""
        self._sources[source] = action
        self.tap(action)

    def release(self, source: str) -> None:
        self._sources.pop(source, None)

    def _press_key(self, position: str, name: str) -> None:
        messenger.send(BUTTON_USED)
        bindings = self._settings.bindings
        if name == "enter" and self._keyboard.alt_is_down:
            self.tap(Action.FULLSCREEN)
        elif self.key_catcher:
            self.key_catcher(name)
        elif action := action_for(bindings, name):
            self.press(position, action)
        elif (position, name) == ("z", "y") and (action := action_for(bindings, "z")):
            self.press(position, action)  # QWERTZ puts Z out of reach of X, and Y in its place.

    def _press_button(self, source: str, button: str) -> None:
        if self.button_catcher and self._has_focus:
            self.button_catcher(button)
        elif action := action_for_button(self._settings.pad_bindings, button):
            self._press_gamepad(source, action)

    def _press_gamepad(self, source: str, action: Action) -> None:
        if self._has_focus:  # A gamepad is heard even while it plays some other program.
            messenger.send(BUTTON_USED)
            self.press(source, action)

    def _watch_focus(self, window: GraphicsWindow) -> None:
        if window != self._window:
            return
        properties = window.get_properties()
        has_focus = properties.get_foreground() and not properties.get_minimized()
        if self._has_focus and not has_focus:
            self._keyboard.release_all()
            self._sources.clear()
            messenger.send(FOCUS_LOST)
        self._has_focus = has_focus
