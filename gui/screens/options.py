"""The Options screen. Every change goes straight to the settings."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from config.actions import Action
from config.settings import SETTINGS_CHANGED, Settings
from gui.devices.inputs import FOCUS_LOST, Inputs
from gui.narration import narrate
from gui.screens.key_table import KeyTable
from gui.screens.option_rows import Choice, Row, Slider, Switch
from gui.widgets.button import BARE, SOLID
from gui.widgets.keycap import draw_keycap, keycap_text
from gui.widgets.menu import MARGIN, STEPS, Menu
from gui.widgets.text import TextStyle
from gui.widgets.theme import INK, MIST, NIGHT, SKY


class Group(NamedTuple):
    """A panel of rows, with its left, top, width and height on a wide page and on a tall one."""

    title: str
    wide: tuple[int, int, int, int]
    tall: tuple[int, int, int, int]
    rows: list[Row]


SOUND = Group(
    "SOUND",
    (16, 56, 298, 122),
    (16, 56, 328, 128),
    [
        Slider("music_volume", "Music", "Undertale1’s tunes."),
        Slider("effects_volume", "Effects", "Its voices, blows and portals."),
    ],
)
PLAY = Group(
    "PLAY",
    (16, 186, 298, 122),
    (16, 192, 328, 128),
    [
        Slider("speed", "Game speed", "Slower gives you time to dodge.", notched=True),
        Switch("instant_text", "Instant text", "Show each line at once."),
    ],
)
DISPLAY = Group(
    "DISPLAY",
    (326, 56, 298, 252),
    (16, 328, 328, 236),
    [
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
)
BY_EAR = Group(
    "BY EAR",
    (16, 56, 298, 146),
    (16, 56, 328, 140),
    [
        Switch("speech", "Speech", "Your screen reader or system voice narrates."),
        Switch("mono", "Mono sound", "Both ears hear everything."),
    ],
)
BATTLE = Group(
    "BATTLE",
    (16, 210, 298, 98),
    (16, 204, 328, 88),
    [Switch("assist", "Assist", "Fragments do no harm. Nobody minds.")],
)
SPEECH_KEYS = Group("KEYS FOR SPEECH", (326, 56, 298, 252), (16, 300, 328, 236), [])
SPEECH_KEY_HELP = {
    Action.SPEECH: "Turn speech on or off",
    Action.REPEAT: "Repeat what was said",
    Action.WHERE: "Say where you are",
    Action.NEXT: "Walk to the next thing in the room",
}

GROUPS = {"General": [SOUND, PLAY, DISPLAY], "Access": [BY_EAR, BATTLE, SPEECH_KEYS]}
ROWS = {row.name: row for groups in GROUPS.values() for group in groups for row in group.rows}
TABS = ("General", "Controls", "Access")


class Options(Menu):
    title = "Options"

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
        self.write_heading(self.title)
        self._draw_tabs()
        if self._tab == "Controls":
            self._keys.draw()
        else:
            self._draw_groups()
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
            self._keys.stop_listening()  # Keys are being caught, so this is a gamepad.
        elif action in (Action.BACK, Action.MENU):
            self._on_close()
        elif action is Action.DOWN and self.focus in TABS:
            self.set_focus(next(name for name in self.controls if name not in TABS))
        elif action in (Action.UP, Action.DOWN) and self.focus in ROWS:
            # Left and Right change a row, so Up and Down must lead through both columns.
            order = [self._tab, *self._rows(), "Done"]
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

    def _draw_groups(self) -> None:
        eyebrow = TextStyle(9.5 * self.unit, "Bold", SKY, tracking=0.16)
        for group in GROUPS[self._tab]:
            left, top, width, height = group.wide if self.is_wide else group.tall
            self.shapes.glass(self.box(left, top, width, height), 14 * self.unit, self.unit * 0.7)
            eyebrow.write(self.root, group.title, *self.point(left + 15, top + 15))
            if group is SPEECH_KEYS:
                self._draw_speech_keys(left + 15, top + 25, height - 30)
            for number, row in enumerate(group.rows):
                pitch = (height - 30) / len(group.rows)
                box = self.box(left + 5, top + 25 + number * pitch, width - 10, pitch)
                row.add_to(self, self._settings, box)

    def _draw_speech_keys(self, left: float, top: float, height: float) -> None:
        for number, (action, words) in enumerate(SPEECH_KEY_HELP.items()):
            x, middle = self.point(left, top + (number + 0.5) * height / len(SPEECH_KEY_HELP))
            key = keycap_text(self.inputs.label(action))
            right = draw_keycap(self.root, key, x, middle, self.unit)
            x = max(x + 34 * self.unit, right + 8 * self.unit)
            TextStyle(13 * self.unit).write(self.root, words, x, middle)

    def _rows(self) -> list[str]:
        return [name for name in self.controls if name in ROWS]

    def _show_change(self, name: str) -> None:
        if name in self.controls:
            ROWS[name].draw(self, self._settings)
            if name == self.focus and name != "speech":  # Speech announces itself.
                narrate(f"{ROWS[name].label}, {ROWS[name].spoken_value(self._settings)}")
