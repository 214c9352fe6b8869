"""The Keys tab of Options: two slots for each action."""

from functools import partial
from itertools import product

from config.actions import DEFAULT_BINDINGS, ESCAPE, KEYS_PER_ACTION, Action, key_label, rebind
from config.settings import Settings
from gui.devices.inputs import Inputs
from gui.widgets.button import BARE, QUIET
from gui.widgets.drawing import Drawing
from gui.widgets.keycap import ARROWS, keycap_text
from gui.widgets.menu import MARGIN, Menu
from gui.widgets.text import TextStyle
from gui.widgets.theme import DUSK, GOLD, INK, MIST, NIGHT, SKY, Colour

NAMES = {action: action.value.title() for action in Action} | {Action.BACK: "Back to launcher"}
SLOTS = list(product(Action, range(KEYS_PER_ACTION)))
HELP = "Choose a slot, then press its new key."


class KeyTable:
    def __init__(self, menu: Menu, settings: Settings, inputs: Inputs) -> None:
        self._menu = menu
        self._settings = settings
        self._inputs = inputs
        self.listening: Action | None = None  # The action that the next key will be given to.

    def draw(self) -> None:
        menu = self._menu
        columns, width, pitch = (2, 298, 30) if menu.is_wide else (1, 328, 31)
        rows = (len(Action) + 1) // columns  # The last row resets the keys.
        for column in range(columns):
            panel = menu.box(MARGIN + column * 310, 56, width, rows * pitch + 12)
            menu.shapes.glass(panel, 14 * menu.unit, menu.unit * 0.7)
        for number, action in enumerate([*Action, None]):
            left, top = MARGIN + number // rows * 310, 62 + number % rows * pitch
            first_slot = left + width - 158
            if action is None:
                box = menu.box(first_slot, top + 5, 146, pitch - 10)
                menu.add_pill("Reset keys", box, self._reset, BARE, SKY)
                break
            name_at = menu.point(left + 15, top + pitch / 2)
            TextStyle(13 * menu.unit).write(menu.root, NAMES[action], *name_at)
            for slot in range(KEYS_PER_ACTION):
                box = menu.box(first_slot + slot * 76, top + 5, 70, pitch - 10)
                menu.add_control(
                    f"{action.value} {slot}", box, 7, QUIET, partial(self._listen, action, slot)
                )
        self._messages = menu.root.attach_new_node("messages", 2)
        self._show(HELP, DUSK)

    def stop_listening(self) -> None:
        if self.listening:
            self.listening = self._inputs.key_catcher = None
            self._show(HELP, DUSK)

    def _show(self, message: str, ink: Colour) -> None:
        menu = self._menu
        for action, slot in SLOTS:
            keys = self._settings.bindings[action]
            text = keycap_text(key_label(keys[slot])) if slot < len(keys) else ""
            style = TextStyle(
                (12 if text and text not in ARROWS.values() else 16) * menu.unit, "Bold", INK
            )
            button = menu.controls[f"{action.value} {slot}"].button
            button.face.node().remove_all_children()
            style.write(button.face, text or "+", *button.box.centre, align=0.5)
            button.set_opacity(0.2 if self.listening else 1 if text else 0.4)

        self._messages.node().remove_all_children()
        at = menu.point(MARGIN + 1, 335.5 if menu.is_wide else 575)
        TextStyle(12 * menu.unit, colour=ink).write(self._messages, message, *at)
        if self.listening:
            first, last = (menu.controls[f"{self.listening.value} {n}"].button.box for n in (0, 1))
            prompt, box = Drawing(), first._replace(right=last.right).inset(-2 * menu.unit)
            prompt.rounded(box, 8 * menu.unit, GOLD)
            prompt.node().reparent_to(self._messages)
            style = TextStyle(11 * menu.unit, "Bold", NIGHT)
            style.write(self._messages, "Press a key · Esc cancels", *box.centre, align=0.5)

    def _listen(self, action: Action, slot: int) -> None:
        self.listening = action
        self._inputs.key_catcher = partial(self._bind, action, slot)
        self._show(f"Waiting for a key for {NAMES[action]}.", MIST)

    def _bind(self, action: Action, slot: int, key: str) -> None:
        self.stop_listening()
        if key == ESCAPE:
            return
        before = self._settings.bindings
        try:
            after = rebind(before, action, slot, key)
        except ValueError as refusal:
            self._show(str(refusal), GOLD)
            return
        self._settings.change("bindings", after)
        self._show(HELP, DUSK)
        for other, keys in after.items():
            if other is not action and keys != before[other]:
                self._show(f"{NAMES[other]} is now on {' and '.join(map(key_label, keys))}.", GOLD)

    def _reset(self) -> None:
        self._settings.change("bindings", DEFAULT_BINDINGS)
        self._show("Every key is as it was at first.", MIST)
