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
from config.system.screen_saver import ScreenSaver
from gui.devices.gamepad import GAMEPAD_LOST, Gamepads
from gui.devices.keyboard import Keyboard
from gui.devices.mouse import Cursor, FocusClickFilter

PRESSED: Final = "action-pressed"  # Carries the Action. A held key sends it once.
BUTTON_USED: Final = "button-used"  # A key or a gamepad was used, as opposed to the pointer.
DEVICE_CHANGED: Final = "device-changed"  # `Inputs.uses_gamepad` has changed.
# The player cannot play: the window lost the keyboard or was minimised, or a gamepad dropped out.
FOCUS_LOST: Final = "focus-lost"

LATCH_LENGTH = 32


class Inputs(DirectObject):
    """Listen for PRESSED, or ask `held` and `take_pressed` once a tick."""

    def __init__(self, base: ShowBase, settings: Settings) -> None:
        self._window = base.win
        self._settings = settings
        self._sources: dict[str, Action] = {}
        self._latched: deque[Action] = deque(maxlen=LATCH_LENGTH)
        self._has_focus = True
        self.uses_gamepad = False  # Whether the last press came from a gamepad.
        # While this is set, it gets each key's name, and the key's action is not sent.
        self.key_catcher: Callable[[str], None] | None = None
        # The same for each gamepad button, which is named by its position.
        self.button_catcher: Callable[[str], None] | None = None
        self._keyboard = Keyboard(base, self._press_key, self.release, self._press_shortcut)
        self._cursor = Cursor(base)
        self._screen_saver = ScreenSaver()
        FocusClickFilter(base)
        Gamepads(base, self._press_gamepad, self._press_button, self.release)
        self.accept("window-event", self._watch_focus)
        self.accept(GAMEPAD_LOST, self._lose_gamepad)

    @property
    def held(self) -> set[Action]:
        ignored = self._keyboard.down if self._keyboard.modifiers else ()
        return {action for source, action in self._sources.items() if source not in ignored}

    def take_pressed(self) -> list[Action]:
        """Every press since the last call, in order, however short it was."""
        pressed = list(self._latched)
        self._latched.clear()
        return pressed

    def label(self, action: Action) -> str:
        """The name of the action's key, for on-screen prompts: "Z", "Enter"."""
        return key_label(self._settings.bindings[action][0])

    def pad_button(self, action: Action) -> str | None:
        """The position of the action's gamepad button, if it has one: "south"."""
        return self._settings.pad_bindings.get(action)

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
        action = action_for(bindings, name)
        if not action and (position, name) == ("z", "y"):
            action = action_for(bindings, "z")  # QWERTZ puts Y next to X, and Z far from it.
        if self.key_catcher:
            self.key_catcher(name)
        elif action:
            self._use_device(is_gamepad=False)
            self.press(position, action)

    def _press_shortcut(self, name: str) -> None:
        """All other shortcuts are the desktop's, or a habit such as Ctrl+C, and must not play."""
        if name == "enter" and self._keyboard.modifiers == {"alt"}:
            self.tap(Action.FULLSCREEN)

    def _press_button(self, source: str, button: str) -> None:
        if self.button_catcher and self._has_focus:
            self.button_catcher(button)
        elif action := action_for_button(self._settings.pad_bindings, button):
            self._press_gamepad(source, action)

    def _press_gamepad(self, source: str, action: Action) -> None:
        if self._has_focus:  # The engine reports a gamepad even while another program uses it.
            self._screen_saver.postpone()
            messenger.send(BUTTON_USED)
            self._use_device(is_gamepad=True)
            self.press(source, action)

    def _use_device(self, is_gamepad: bool) -> None:
        self._cursor.hide()
        self._set_uses_gamepad(is_gamepad)

    def _set_uses_gamepad(self, uses_gamepad: bool) -> None:
        if uses_gamepad != self.uses_gamepad:
            self.uses_gamepad = uses_gamepad
            messenger.send(DEVICE_CHANGED)

    def _lose_gamepad(self) -> None:
        self._set_uses_gamepad(False)
        messenger.send(FOCUS_LOST)

    def _watch_focus(self, window: GraphicsWindow) -> None:
        if window != self._window:
            return
        properties = window.get_properties()
        has_focus = properties.get_foreground() and not properties.get_minimized()
        if self._has_focus and not has_focus:
            self._keyboard.release_all()
            self._sources.clear()
            self._cursor.show()
            messenger.send(FOCUS_LOST)
        self._has_focus = has_focus
