"""Telling which key was pressed, on any layout."""

import sys
from collections.abc import Callable
from string import ascii_lowercase
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonMap, ButtonThrower, ModifierButtons, NodePath

from config.display import main_window

LATIN_LETTERS = frozenset(ascii_lowercase)


def printed_name(layout: ButtonMap, position: str) -> str:
    """Name the key at a US position by what is printed on it, if the layout is a Latin one."""
    names = {layout.get_mapped_button(at).name for at in ascii_lowercase}
    if not names & LATIN_LETTERS:
        return position
    mapped = layout.get_mapped_button(position)
    if mapped:
        return mapped.name
    return layout.get_mapped_button_label(position).lower() or position


class Keyboard(DirectObject):
    """Reports each press once, as (US position, printed name), and each release by position.

    It listens to raw events, since a letter outside ASCII sends no other kind.
    """

    def __init__(
        self,
        base: ShowBase,
        on_press: Callable[[str, str], None],
        on_release: Callable[[str], None],
    ) -> None:
        self._window = main_window(base)
        self._on_press = on_press
        self._on_release = on_release
        self._down: dict[str, str] = {}
        self._typed = ""

        thrower = cast("NodePath[ButtonThrower]", base.buttonThrowers[0]).node()
        # Otherwise a click with Shift held would arrive as "shift-mouse1".
        thrower.set_modifier_buttons(ModifierButtons())
        base.mouseWatcherNode.set_modifier_buttons(ModifierButtons())
        thrower.set_raw_button_down_event("key-down")
        thrower.set_raw_button_up_event("key-up")
        thrower.set_button_up_event("named-key-up")
        thrower.set_keystroke_event("key-typed")
        self.accept("key-down", self._press)
        self.accept("key-up", self._release)
        self.accept("named-key-up", self._release_named)
        if sys.platform == "linux":
            # X11's map shows only the first of several layouts. The character that it sends just
            # before each press comes from the one in use.
            self.accept("key-typed", self._remember_character)

    @property
    def alt_is_down(self) -> bool:
        return "lalt" in self._down or "ralt" in self._down

    def release_all(self) -> None:
        for position in list(self._down):
            self._release(position)

    def _remember_character(self, character: str) -> None:
        self._typed = character.lower()

    def _press(self, position: str) -> None:
        typed, self._typed = self._typed, ""
        if position in self._down:
            return  # The system repeats a held key.
        if typed in LATIN_LETTERS:
            name = typed
        else:
            name = printed_name(self._window.get_keyboard_map(), position)
        self._down[position] = name
        self._on_press(position, name)

    def _release(self, position: str) -> None:
        if self._down.pop(position, None):
            self._on_release(position)

    def _release_named(self, name: str) -> None:
        # Focus that leaves and returns within one frame shows only in these releases.
        for position in [at for at, printed in self._down.items() if printed == name]:
            self._release(position)
