"""The tab of Options that gives each action two keys and a gamepad button."""

import math
from functools import partial
from itertools import product

from config.actions import (
    DEFAULT_BINDINGS,
    ESCAPE,
    KEYS_PER_ACTION,
    Action,
    action_name,
    key_label,
    rebind,
)
from config.pad_buttons import BUTTON_NAMES, DEFAULT_PAD_BINDINGS, rebind_button
from config.settings import Settings
from gui.devices.inputs import Inputs
from gui.narration import narrate
from gui.screens.pad_glyphs import draw_pad_button
from gui.screens.panels import columns, draw_panel, write_title
from gui.widgets.button import BARE, QUIET, Button
from gui.widgets.drawing import Drawing
from gui.widgets.keycap import ARROWS, keycap_text
from gui.widgets.menu import MARGIN, Menu
from gui.widgets.text import TextStyle
from gui.widgets.theme import DUSK, GOLD, INK, MIST, NIGHT, SKY, Colour
from models.rect import Rect

PAD_SLOT = KEYS_PER_ACTION  # The gamepad's slot follows the keys' slots.
SLOT_NAMES = ("first key", "second key", "gamepad")
HELP = "Choose a slot, then press its new key or button."

# In the page's units.
HEADER, PADDING, SLOT_WIDTH = 24, 12, 50
SLOT_LEFTS = (-164, -110, -50)  # From the right end of a row.


class KeyTable:
    def __init__(self, menu: Menu, settings: Settings, inputs: Inputs) -> None:
        self._menu = menu
        self._settings = settings
        self._inputs = inputs
        self._slot, self._prompt = 0, ""  # The slot that waits for a press, and its prompt.
        self.listening: Action | None = None  # The action that the next press will be given to.

    def draw(self) -> None:
        menu = self._menu
        page = columns(menu)
        rows = math.ceil((len(Action) + 1) / len(page))  # The last row resets the table.
        pitch = (page[0].height - HEADER - 6) / rows
        for column in page:
            self._draw_panel(column)
        for number, action in enumerate([*Action, None]):
            column = page[number // rows]
            left, top = column.left, column.top + HEADER + number % rows * pitch
            right = column.right - PADDING
            if action is None:
                box = menu.box(right + SLOT_LEFTS[0], top + 2, -SLOT_LEFTS[0], pitch - 4)
                menu.add_pill("Reset all", box, self._reset, BARE, SKY)
                break
            name_at = menu.point(left + 15, top + pitch / 2)
            TextStyle(12 * menu.unit).write(menu.root, action_name(action), *name_at)
            for slot, slot_left in enumerate(SLOT_LEFTS):
                box = menu.box(right + slot_left, top + 2, SLOT_WIDTH, pitch - 4)
                listen = partial(self._listen, action, slot)
                control = menu.add_control(f"{action.value} {slot}", box, 6, QUIET, listen)
                control.spoken = partial(self._spoken_slot, action, slot)
        self._messages = menu.root.attach_new_node("messages", 2)
        self._show(*((self._prompt, MIST) if self.listening else (HELP, DUSK)))

    def stop_listening(self) -> None:
        if self.listening:
            self._stop_catching()
            self._show(HELP, DUSK)
            narrate("Cancelled.")

    def _draw_panel(self, column: Rect) -> None:
        draw_panel(self._menu, column, "ACTION")
        right = column.right - PADDING
        for title, slots in (("KEYS", SLOT_LEFTS[:PAD_SLOT]), ("PAD", SLOT_LEFTS[PAD_SLOT:])):
            middle = right + (slots[0] + slots[-1] + SLOT_WIDTH) / 2
            write_title(self._menu, title, middle, column.top, align=0.5)

    def _bound(self, action: Action, slot: int) -> str:
        """The key or button in a slot, or nothing."""
        if slot == PAD_SLOT:
            return self._settings.pad_bindings.get(action, "")
        return "".join(self._settings.bindings[action][slot : slot + 1])

    def _spoken_slot(self, action: Action, slot: int) -> str:
        bound = self._bound(action, slot)
        words = BUTTON_NAMES.get(bound) if slot == PAD_SLOT else key_label(bound)
        return f"{action_name(action)}, {SLOT_NAMES[slot]}: {words or 'none'}"

    def _button(self, action: Action, slot: int) -> Button:
        return self._menu.controls[f"{action.value} {slot}"].button

    def _show(self, message: str, ink: Colour) -> None:
        menu = self._menu
        for action, slot in product(Action, range(len(SLOT_NAMES))):
            self._draw_slot(action, slot)
        self._messages.node().remove_all_children()
        style = TextStyle((12 if menu.is_wide else 11) * menu.unit, colour=ink)
        room = (516 if menu.is_wide else 328) * menu.unit
        at = menu.point(MARGIN + 1, 335.5 if menu.is_wide else 577)
        style.write(self._messages, style.shortened(message, room), *at)
        if self.listening:
            first, last = (self._button(self.listening, slot).box for slot in (0, PAD_SLOT))
            prompt, box = Drawing(), first._replace(right=last.right).inset(-2 * menu.unit)
            prompt.rounded(box, 7 * menu.unit, GOLD)
            prompt.node().reparent_to(self._messages)
            words = "Press a pad button" if self._slot == PAD_SLOT else "Press a key"
            style = TextStyle(11 * menu.unit, "Bold", NIGHT)
            style.write(self._messages, words, *box.centre, align=0.5)

    def _draw_slot(self, action: Action, slot: int) -> None:
        button, bound, unit = self._button(action, slot), self._bound(action, slot), self._menu.unit
        button.face.node().remove_all_children()
        button.set_opacity(0.2 if self.listening else 1 if bound else 0.4)
        if bound and slot == PAD_SLOT:
            draw_pad_button(button.face, bound, button.box.centre, unit)
        else:
            text = keycap_text(key_label(bound)) or "+"
            size = 11 if bound and text not in ARROWS.values() else 14
            TextStyle(size * unit, "Bold", INK).write(button.face, text, *button.box.centre, 0.5)

    def _listen(self, action: Action, slot: int) -> None:
        self._stop_catching()
        self.listening, self._slot = action, slot
        if slot == PAD_SLOT:
            self._inputs.button_catcher = partial(self._bind, action, slot)
            self._inputs.key_catcher = lambda _key: self.stop_listening()
            self._prompt = f"Press a button for {action_name(action)}. Esc or the stick cancels."
        else:
            self._inputs.key_catcher = partial(self._bind, action, slot)
            self._prompt = f"Press a key for {action_name(action)}. Esc cancels."
        self._show(self._prompt, MIST)
        narrate(self._prompt)

    def _stop_catching(self) -> None:
        self.listening = self._inputs.key_catcher = self._inputs.button_catcher = None

    def _bind(self, action: Action, slot: int, pressed: str) -> None:
        if pressed == ESCAPE:
            self.stop_listening()
            return
        self._stop_catching()
        settings = self._settings
        before = {other: self._spoken_binding(other, slot) for other in Action}
        try:
            if slot == PAD_SLOT:
                buttons = rebind_button(settings.pad_bindings, action, pressed)
                settings.change("pad_bindings", buttons)
            else:
                settings.change("bindings", rebind(settings.bindings, action, slot, pressed))
        except ValueError as refusal:
            self._show(str(refusal), GOLD)
            narrate(str(refusal))
            return
        after = {other: self._spoken_binding(other, slot) for other in Action}
        exchange = [after[a] for a in Action if a is not action and after[a] != before[a]]
        self._show(*((exchange[0], GOLD) if exchange else (HELP, DUSK)))
        narrate(after[action], *exchange)

    def _spoken_binding(self, action: Action, slot: int) -> str:
        if slot != PAD_SLOT:
            keys = " and ".join(map(key_label, self._settings.bindings[action]))
            return f"{action_name(action)} is now on {keys}."
        if button := self._bound(action, slot):
            return f"{action_name(action)} is now on {BUTTON_NAMES[button]}."
        return f"{action_name(action)} now has no button."

    def _reset(self) -> None:
        self._settings.change("bindings", DEFAULT_BINDINGS)
        self._settings.change("pad_bindings", DEFAULT_PAD_BINDINGS)
        message = "Every key and button is back to its default."
        self._show(message, MIST)
        narrate(message)
