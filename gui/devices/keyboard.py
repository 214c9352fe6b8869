"""Names the key that was pressed, on any layout."""

from collections.abc import Callable
from string import ascii_lowercase
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonMap, ButtonThrower, Event, EventQueue, ModifierButtons, NodePath

from config.actions import NAMED_KEYS
from config.system.display import main_window

PLAIN_LETTERS = frozenset(ascii_lowercase)
LAST_LATIN = "\u02ff"
# The engine gives the keypad's keys the positions of the digits. With Num Lock off they type none.
KEYPAD_ARROWS = {"8": "arrow_up", "2": "arrow_down", "4": "arrow_left", "6": "arrow_right"}
# The engine calls Super, the Windows key and Command "meta". Shift is not here: it changes nothing.
MODIFIERS = {side + name: name for name in ("control", "alt", "meta") for side in "lr"}


def printed_name(layout: ButtonMap, position: str, typed: str) -> str:
    """Name a key by what is printed on it or, if the layout is not Latin, by its US position.

    What the key typed comes first, since X11's map shows only the first of several layouts.
    """
    if typed in PLAIN_LETTERS:
        return typed
    if position in KEYPAD_ARROWS and not typed:
        return KEYPAD_ARROWS[position]
    letters = {layout.get_mapped_button(at).name for at in ascii_lowercase} & PLAIN_LETTERS
    if not letters or (typed.isalpha() and typed > LAST_LATIN):
        return position
    if mapped := layout.get_mapped_button(position):
        return mapped.name
    if position in NAMED_KEYS:  # Windows maps no arrow while an input method composes.
        return position
    return layout.get_mapped_button_label(position).lower() or position


class Keyboard(DirectObject):
    """Reports each press once, as (US position, printed name), and each release by position.

    A press with Ctrl, Alt or Super held goes to `on_shortcut` instead, by its printed name.
    It listens to raw events, since a letter outside ASCII sends no other kind.
    """

    def __init__(
        self,
        base: ShowBase,
        on_press: Callable[[str, str], None],
        on_release: Callable[[str], None],
        on_shortcut: Callable[[str], None],
    ) -> None:
        self._window = main_window(base)
        self._on_press = on_press
        self._on_release = on_release
        self._on_shortcut = on_shortcut
        self.down: dict[str, str] = {}  # The printed name of each held key, by its position.
        self._unnamed: str | None = None  # A press whose character has yet to arrive.

        thrower = cast("NodePath[ButtonThrower]", base.buttonThrowers[0]).node()
        # Otherwise a click with Shift held would arrive as "shift-mouse1".
        thrower.set_modifier_buttons(ModifierButtons())
        base.mouseWatcherNode.set_modifier_buttons(ModifierButtons())
        thrower.set_raw_button_down_event("key-down")
        thrower.set_raw_button_up_event("key-up")
        thrower.set_button_up_event("named-key-up")
        thrower.set_keystroke_event("key-typed")
        self.accept("key-down", self._press)
        self.accept("key-typed", self._name_press)
        self.accept("key-typed-nothing", self._name_press)
        self.accept("key-up", self._release)
        self.accept("named-key-up", self._release_named)

    @property
    def modifiers(self) -> set[str]:
        """Those that are held, by position or by name, since Caps Lock is often made a Ctrl."""
        return {MODIFIERS[key] for key in (*self.down, *self.down.values()) if key in MODIFIERS}

    def release_all(self) -> None:
        self._name_press()
        for position in list(self.down):
            self._release(position)

    def _press(self, position: str) -> None:
        self._name_press()
        if position not in self.down:  # The system repeats a held key.
            self._unnamed = position
            # Last in this frame's queue, so it comes after the character if there is one.
            EventQueue.get_global_event_queue().queue_event(Event("key-typed-nothing"))

    def _name_press(self, typed: str = "") -> None:
        position, self._unnamed = self._unnamed, None
        if position:
            name = printed_name(self._window.get_keyboard_map(), position, typed.lower())
            # A Ctrl that was held before the window had the focus shows only in what is typed.
            is_control_letter = name in PLAIN_LETTERS and "" < typed < " "
            is_shortcut = bool(self.modifiers) or is_control_letter
            self.down[position] = name
            if is_shortcut:
                self._on_shortcut(name)
            else:
                self._on_press(position, name)

    def _release(self, position: str) -> None:
        self._name_press()
        if self.down.pop(position, None):
            self._on_release(position)

    def _release_named(self, name: str) -> None:
        # If the focus leaves and returns within one frame, these are the only releases sent.
        for position in [at for at, printed in self.down.items() if printed == name]:
            self._release(position)
