"""The Options screen, laid out from the table in config/settings.py. Changes apply at once."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from direct.showbase.ShowBase import ShowBase

from config.actions import Action
from config.setting_kinds import Panel
from config.settings import KINDS, SETTINGS_CHANGED, Settings
from gui.devices.inputs import FOCUS_LOST, Inputs
from gui.narration import narrate
from gui.screens.key_table import KeyTable
from gui.screens.option_rows import PADDING, ROW_HEIGHT, ROW_OF_KIND, Row
from gui.screens.panels import TITLE_HEIGHT, columns, draw_panel
from gui.widgets.button import BARE, SOLID
from gui.widgets.keycap import draw_keycap, keycap_text
from gui.widgets.menu import MARGIN, STEPS, Menu
from gui.widgets.text import TextStyle
from gui.widgets.theme import INK, MIST, NIGHT
from models.rect import Rect

CONTROLS = "Controls"
SPEECH_KEYS = Panel("Access", "KEYS FOR SPEECH")  # A reminder. It has no settings.
SPEECH_KEY_HELP = {
    Action.SPEECH: "Turn speech on or off",
    Action.REPEAT: "Repeat what was said",
    Action.WHERE: "Say where you are",
    Action.NEXT: "Walk to the next thing in the room",
}

# Each panel's settings. Panels and tabs come in the order in which the table first names them.
PANELS = {
    kind.panel: [name for name in KINDS if KINDS[name].panel == kind.panel]
    for kind in KINDS.values()
}
ROWS = [name for names in PANELS.values() for name in names]
FIRST_TAB, *OTHER_TABS = dict.fromkeys(panel.tab for panel in PANELS)
TABS = (FIRST_TAB, CONTROLS, *OTHER_TABS)

# In the page's units.
PANEL_GAP, PANEL_PADDING = 8, 5
TALLEST_ROW = 62


class Options(Menu):
    title = "Options"

    def __init__(
        self, base: ShowBase, settings: Settings, inputs: Inputs, on_close: Callable[[], None]
    ) -> None:
        self._settings = settings
        self._on_close = on_close
        self._tab = FIRST_TAB
        self.rows: dict[str, Row[Any]] = {}  # Those of the open tab.
        self._keys = KeyTable(self, settings, inputs)
        super().__init__(base, inputs, focus=ROWS[0])
        self.accept(SETTINGS_CHANGED, self._show_change)
        self.accept("mouse1", self._keys.stop_listening)
        self.accept(FOCUS_LOST, self._keys.stop_listening)

    def draw_page(self) -> None:
        self.remove_all_tasks()  # Ends any drag, because its slider is about to be replaced.
        self.write_heading(self.title)
        self._draw_tabs()
        self.rows = {}
        if self._tab == CONTROLS:
            self._keys.draw()
        else:
            self._draw_panels()
        done = (544, 321, 80, 29) if self.is_wide else (MARGIN, 590, 328, 38)
        self.add_pill("Done", self.box(*done), self._on_close, SOLID, NIGHT).accent = INK

    def spoken_keys(self) -> str:
        back = f"{self.inputs.label(Action.BACK)} goes back."
        if self.focus in ROWS:
            return f"Left and Right change it. The tabs are above: {', '.join(TABS)}. {back}"
        return f"{super().spoken_keys()} {back}"

    def point_at(self, name: str) -> None:
        if not self._keys.listening:
            super().point_at(name)

    def set_focus(self, name: str) -> None:
        if name != self.focus:
            self._keys.stop_listening()
        super().set_focus(name)

    def act(self, action: Action) -> None:
        if self._keys.listening:
            self._keys.stop_listening()  # Keys go to the key table, so this is a gamepad.
        elif action in (Action.BACK, Action.MENU):
            self._on_close()
        elif action is Action.DOWN and self.focus in TABS:
            self.set_focus(next(name for name in self.controls if name not in TABS))
        elif action in (Action.UP, Action.DOWN) and self.focus in ROWS:
            # Left and Right change a row, so Up and Down must lead through both columns.
            order = [self._tab, *self.rows, "Done"]
            self.set_focus(order[order.index(self.focus) + STEPS[action][1]])
        else:
            super().act(action)

    def destroy(self) -> None:
        self._keys.stop_listening()
        super().destroy()

    def _open(self, tab: str) -> None:
        self._tab = self.focus = tab
        self.redraw()
        narrate(self.spoken_focus(), "Down leads into it.")

    def _draw_tabs(self) -> None:
        pitch, gap = (80, 4) if self.is_wide else (222 / len(TABS), 2)
        left = (640 if self.is_wide else 360) - MARGIN + gap - pitch * len(TABS)
        for number, tab in enumerate(TABS):
            box = self.box(left + number * pitch, 14, pitch - gap, 29)
            is_open = tab == self._tab
            pill = self.add_pill(tab, box, partial(self._open, tab), BARE, INK if is_open else MIST)
            pill.spoken = partial("{} tab{}".format, tab, ", open" if is_open else "")
            if is_open:
                self.shapes.glass(box, box.height, self.unit * 0.7)

    def _draw_panels(self) -> None:
        """Each column's rows share its height. If any must shrink to fit, all of them do."""
        filled = list(_fill(columns(self), self._tab))
        scale = min(1, *(_row_height(*each) / ROW_HEIGHT for each in filled))
        for column, panels in filled:
            top, pitch = float(column.top), _row_height(column, panels)
            for panel in panels:
                height = TITLE_HEIGHT + _row_count(panel) * pitch + PANEL_PADDING
                draw_panel(self, column.adjusted(top=round(top), height=round(height)), panel.title)
                left, width = column.left + PANEL_PADDING, column.width - 2 * PANEL_PADDING
                boxes = [
                    self.box(left, top + TITLE_HEIGHT + number * pitch, width, pitch)
                    for number in range(_row_count(panel))
                ]
                if panel == SPEECH_KEYS:
                    self._draw_speech_keys(boxes)
                else:
                    self._add_rows(PANELS[panel], boxes, self.unit * scale)
                top += height + PANEL_GAP

    def _add_rows(self, names: list[str], boxes: list[Rect], unit: float) -> None:
        for name, box in zip(names, boxes, strict=True):
            kind = KINDS[name]
            self.rows[name] = ROW_OF_KIND[type(kind)](self, self._settings, name, kind, box, unit)

    def _draw_speech_keys(self, boxes: list[Rect]) -> None:
        for (action, words), box in zip(SPEECH_KEY_HELP.items(), boxes, strict=True):
            x, middle = box.left + PADDING * self.unit, box.centre[1]
            key = keycap_text(self.inputs.label(action))
            right = draw_keycap(self.root, key, x, middle, self.unit)
            x = max(x + 34 * self.unit, right + 8 * self.unit)
            TextStyle(13 * self.unit).write(self.root, words, x, middle)

    def _show_change(self, name: str) -> None:
        if name in self.rows:
            self.rows[name].draw()
            if name == self.focus and name != "speech":  # Speech announces itself.
                narrate(self.rows[name].spoken())


def _fill(page: list[Rect], tab: str) -> Iterator[tuple[Rect, list[Panel]]]:
    """Divide a tab's panels evenly between the page's columns, keeping their order."""
    panels = [panel for panel in (*PANELS, SPEECH_KEYS) if panel.tab == tab]
    if len(page) == 1 or len(panels) == 1:
        yield page[0], panels
        return
    splits = [(panels[:count], panels[count:]) for count in range(1, len(panels))]
    best = max(splits, key=lambda split: min(map(_row_height, page, split)))
    yield from zip(page, best, strict=True)


def _row_height(column: Rect, panels: list[Panel]) -> float:
    frames = len(panels) * (TITLE_HEIGHT + PANEL_PADDING + PANEL_GAP) - PANEL_GAP
    return min((column.height - frames) / sum(map(_row_count, panels)), TALLEST_ROW)


def _row_count(panel: Panel) -> int:
    return len(SPEECH_KEY_HELP if panel == SPEECH_KEYS else PANELS[panel])
