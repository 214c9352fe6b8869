"""The Options screen. Every change goes straight to the settings."""

from collections.abc import Callable
from functools import partial

from direct.showbase.ShowBase import ShowBase

from config.actions import Action
from config.settings import SETTINGS_CHANGED, Settings
from gui.devices.inputs import FOCUS_LOST, Inputs
from gui.screens.key_table import KeyTable
from gui.screens.option_rows import Choice, Row, Slider, Switch
from gui.widgets.button import BARE, SOLID
from gui.widgets.menu import MARGIN, STEPS, Menu
from gui.widgets.text import TextStyle
from gui.widgets.theme import INK, MIST, NIGHT, SKY

GROUPS: dict[str, list[Row]] = {
    "SOUND": [
        Slider("music_volume", "Music", "Undertale1’s tunes."),
        Slider("effects_volume", "Effects", "Its voices, blows and portals."),
    ],
    "PLAY": [
        Slider("speed", "Game speed", "Slower gives you time to dodge.", notched=True),
        Switch("instant_text", "Instant text", "Show each line at once."),
    ],
    "DISPLAY": [
        Switch("fullscreen", "Fullscreen", "Alt+Enter does this from anywhere."),
        Choice(
            "scaling",
            "Scaling",
            "Keep every pixel even, or use the whole window.",
            {"whole": "Whole pixels", "fill": "Fill"},
        ),
        Switch("reduced_motion", "Reduce flashing and motion", "Less blinking and shaking."),
        Choice(
            "renderer",
            "3D renderer",
            "PBR is richer. Lite needs no graphics card.",
            {"auto": "Auto", "pbr": "PBR", "lite": "Lite"},
        ),
    ],
}
ROWS = {row.name: row for rows in GROUPS.values() for row in rows}

# Each group's left, top, width and height on the page.
WIDE_PANELS = [(16, 56, 298, 122), (16, 186, 298, 122), (326, 56, 298, 252)]
TALL_PANELS = [(16, 56, 328, 128), (16, 192, 328, 128), (16, 328, 328, 236)]
TABS = ("General", "Keys")


class Options(Menu):
    def __init__(
        self, base: ShowBase, settings: Settings, inputs: Inputs, on_close: Callable[[], None]
    ) -> None:
        self._settings = settings
        self._on_close = on_close
        self._tab = TABS[0]
        self._keys = KeyTable(self, settings, inputs)
        super().__init__(base, inputs, focus=next(iter(ROWS)))
        self.accept(SETTINGS_CHANGED, self._show_change)
        self.accept("mouse1", self._keys.stop_listening)
        self.accept(FOCUS_LOST, self._keys.stop_listening)

    def draw_page(self) -> None:
        self.remove_all_tasks()  # A slider that is being dragged is about to be replaced.
        self.write_heading("Options")
        right = (640 if self.is_wide else 360) - MARGIN
        for number, tab in enumerate(TABS):
            box = self.box(right - 156 + number * 80, 14, 76, 29)
            is_open = tab == self._tab
            self.add_pill(tab, box, partial(self._open, tab), BARE, INK if is_open else MIST)
            if is_open:
                self.shapes.glass(box, box.height, self.unit * 0.7)
        if self._tab == "Keys":
            self._keys.draw()
        else:
            self._draw_groups()
        done = (544, 321, 80, 29) if self.is_wide else (MARGIN, 590, 328, 38)
        self.add_pill("Done", self.box(*done), self._on_close, SOLID, NIGHT).accent = INK

    def point_at(self, name: str) -> None:
        if not self._keys.listening:
            super().point_at(name)

    def set_focus(self, name: str) -> None:
        if name != self.focus:
            self._keys.stop_listening()
        super().set_focus(name)

    def act(self, action: Action) -> None:
        if self._keys.listening:
            self._keys.stop_listening()  # Keys are being caught, so this is a gamepad.
        elif action in (Action.BACK, Action.MENU):
            self._on_close()
        elif action in (Action.UP, Action.DOWN) and self.focus in ROWS:
            # Left and Right change a row, so Up and Down must lead through both columns.
            order = [self._tab, *ROWS, "Done"]
            self.set_focus(order[order.index(self.focus) + STEPS[action][1]])
        else:
            super().act(action)

    def destroy(self) -> None:
        self._keys.stop_listening()
        super().destroy()

    def _open(self, tab: str) -> None:
        self._tab = self.focus = tab
        self.redraw()

    def _draw_groups(self) -> None:
        eyebrow = TextStyle(9.5 * self.unit, "Bold", SKY, tracking=0.16)
        panels = WIDE_PANELS if self.is_wide else TALL_PANELS
        for (title, rows), (left, top, width, height) in zip(GROUPS.items(), panels, strict=True):
            self.shapes.glass(self.box(left, top, width, height), 14 * self.unit, self.unit * 0.7)
            eyebrow.write(self.root, title, *self.point(left + 15, top + 15))
            pitch = (height - 30) / len(rows)
            for number, row in enumerate(rows):
                box = self.box(left + 5, top + 25 + number * pitch, width - 10, pitch)
                row.add_to(self, self._settings, box)
        if self.is_wide:  # From either tab, Down leads to the first row.
            self.controls[next(iter(ROWS))].anchor = self.box(MARGIN, 56, 608, 1)

    def _show_change(self, name: str) -> None:
        if name in self.controls:
            ROWS[name].draw(self, self._settings)
