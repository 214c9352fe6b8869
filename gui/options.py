"""The Options screen. Every change goes straight to the settings."""

from collections.abc import Callable
from functools import partial

from direct.showbase.ShowBase import ShowBase

from config.actions import DEFAULT_BINDINGS, ESCAPE, KEYS_PER_ACTION, Action, key_label, rebind
from config.settings import SETTINGS_CHANGED, Settings
from gui.button import QUIET
from gui.inputs import FOCUS_LOST, Inputs
from gui.lettering import Type
from gui.menu import Menu
from gui.option_rows import Choice, Row, Slider, Switch
from gui.theme import DUSK, GOLD, INK, MIST, SKY, Colour

ROWS: list[Row] = [
    Slider("music_volume", "Music", "The volume of Undertale1’s tunes."),
    Slider("effects_volume", "Effects", "The volume of its voices, blows and portals."),
    Slider("speed", "Game speed", "Slows all of Undertale1, dodging included."),
    Switch("instant_text", "Instant text", "Lines appear whole, and are not typed out."),
    Switch("reduced_motion", "Reduce flashing and motion", "Less blinking, shaking and shimmer."),
    Choice(
        "scaling",
        "Scaling",
        "Whole pixels stay even. Fill uses all of the window.",
        {"whole": "Whole pixels", "fill": "Fill"},
    ),
    Switch("fullscreen", "Fullscreen", "Alt+Enter does this too, anywhere."),
    Choice(
        "renderer",
        "Renderer",
        "For Split Soul. Lite is quick with no graphics card.",
        {"auto": "Auto", "pbr": "PBR", "lite": "Lite"},
    ),
]

ACTION_NAMES = {action: action.value.title() for action in Action} | {
    Action.BACK: "Back to launcher",
}
ARROWS = {"arrow_up": "↑", "arrow_down": "↓", "arrow_left": "←", "arrow_right": "→"}
KEY_HELP = "Choose a slot, then press its new key."


class Options(Menu):
    WIDE_PAGE = 1160, 720
    TALL_PAGE = 440, 800

    def __init__(
        self, base: ShowBase, settings: Settings, inputs: Inputs, on_close: Callable[[], None]
    ) -> None:
        self.settings = settings
        self._on_close = on_close
        self._rebinding: tuple[Action, int] | None = None
        super().__init__(base, inputs, focus=ROWS[0].name)
        self.accept(SETTINGS_CHANGED, self._show_change)
        self.accept("mouse1", self._stop_rebinding)
        self.accept(FOCUS_LOST, self._stop_rebinding)

    def draw_page(self) -> None:
        self._status = self.root.attach_new_node("status", 1)
        if self.is_wide:
            Type(36 * self.unit, "ExtraBold").write(self.root, "Options", *self.point(68, 68))
            self._draw_rows(68, 112, 560, 53, heading=50)
            self._draw_keys(652, 112, 440, 38.5, heading=50)
            self.add_pill("Reset keys", self.box(820, 628, 140, 42), self._reset_keys)
            self.add_pill("Done", self.box(972, 628, 120, 42), self._on_close)
            self._status_point = self.point(70, 649)
        else:
            Type(26 * self.unit, "ExtraBold").write(self.root, "Options", *self.point(20, 33))
            self._draw_rows(16, 64, 408, 37, heading=6)
            self._draw_keys(16, 382, 408, 33, heading=6)
            self.add_pill("Reset keys", self.box(212, 15, 118, 36), self._reset_keys)
            self.add_pill("Done", self.box(338, 15, 86, 36), self._on_close)
            self._status_point = self.point(22, 778)

    def set_focus(self, name: str) -> None:
        if name != self.focus:
            self._stop_rebinding()
        super().set_focus(name)
        helps = {row.name: row.help for row in ROWS}
        helps |= {"Reset keys": "Puts every key back as it was at first.", "Done": ""}
        self._say(helps.get(name, KEY_HELP), DUSK)

    def act(self, action: Action) -> None:
        if self._rebinding:
            self._stop_rebinding()  # Keys are being caught, so this is a gamepad.
        elif action in (Action.BACK, Action.MENU):
            self._on_close()
        else:
            super().act(action)

    def destroy(self) -> None:
        self.inputs.key_catcher = None
        super().destroy()

    def _draw_panel(
        self, title: str, x: float, y: float, width: float, rows: float, heading: float
    ) -> None:
        height = heading + rows + (14 if self.is_wide else 6)
        self.shapes.glass(self.box(x, y, width, height), 20 * self.unit, self.unit)
        if self.is_wide:
            eyebrow = Type(12.5 * self.unit, "Bold", SKY, tracking=0.16)
            eyebrow.write(self.root, title, *self.point(x + 26, y + 30))

    def _draw_rows(self, x: float, y: float, width: float, pitch: float, heading: float) -> None:
        self._draw_panel("SOUND, PLAY AND PICTURE", x, y, width, pitch * len(ROWS), heading)
        margin = 12 if self.is_wide else 8
        for number, row in enumerate(ROWS):
            top = y + heading + number * pitch + 2
            row.add_to(
                self, self.settings, self.box(x + margin, top, width - 2 * margin, pitch - 4)
            )

    def _draw_keys(self, x: float, y: float, width: float, pitch: float, heading: float) -> None:
        self._draw_panel("KEYS", x, y, width, pitch * len(Action), heading)
        margin = 26 if self.is_wide else 22
        for number, action in enumerate(Action):
            top = y + heading + number * pitch
            name_at = self.point(x + margin, top + pitch / 2)
            Type(16 * self.unit).write(self.root, ACTION_NAMES[action], *name_at)
            for slot in range(KEYS_PER_ACTION):
                left = x + width - margin + 8 - (KEYS_PER_ACTION - slot) * 100
                box = self.box(left, top + 4, 92, pitch - 8)
                start = partial(self._start_rebinding, action, slot)
                self.add_control(f"{action.value} {slot}", box, 8, QUIET, start)
        self._label_keys()

    def _label_keys(self) -> None:
        for action, keys in self.settings.bindings.items():
            for slot in range(KEYS_PER_ACTION):
                if self._rebinding == (action, slot):
                    label, ink = "Press a key", GOLD
                elif slot < len(keys):
                    label, ink = ARROWS.get(keys[slot], key_label(keys[slot])), INK
                else:
                    label, ink = "+", DUSK
                button = self.controls[f"{action.value} {slot}"].button
                button.face.node().remove_all_children()
                is_symbol = label in ("+", *ARROWS.values())
                style = Type((19 if is_symbol else 14) * self.unit, "Bold", ink)
                style.write(button.face, label, *button.box.centre, align=0.5)

    def _show_change(self, name: str) -> None:
        for row in ROWS:
            if row.name == name:
                row.draw(self, self.settings)
        self._label_keys()

    def _say(self, text: str, ink: Colour) -> None:
        self._status.node().remove_all_children()
        Type(15 * self.unit, colour=ink).write(self._status, text, *self._status_point)

    def _start_rebinding(self, action: Action, slot: int) -> None:
        self._rebinding = action, slot
        self.inputs.key_catcher = partial(self._bind, action, slot)
        self._label_keys()
        self._say(f"Press a key for {ACTION_NAMES[action]}. Esc cancels.", MIST)

    def _stop_rebinding(self) -> None:
        if self._rebinding:
            self._rebinding = self.inputs.key_catcher = None
            self._label_keys()
            self._say(KEY_HELP, DUSK)

    def _bind(self, action: Action, slot: int, key: str) -> None:
        self._stop_rebinding()
        if key == ESCAPE:
            return
        before = self.settings.bindings
        try:
            after = rebind(before, action, slot, key)
        except ValueError as refusal:
            self._say(str(refusal), GOLD)
            return
        self.settings.change("bindings", after)
        for other, keys in after.items():
            if other is not action and keys != before[other]:
                labels = " and ".join(map(key_label, keys))
                self._say(f"{ACTION_NAMES[other]} is now on {labels}.", GOLD)

    def _reset_keys(self) -> None:
        self.settings.change("bindings", DEFAULT_BINDINGS)
