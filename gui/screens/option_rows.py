"""The rows of Options: one class for each kind of setting. A row shows a setting and changes it."""

from typing import Any, Generic, TypeVar

from direct.task.Task import Task
from panda3d.core import NodePath

from config.setting_kinds import Choice, Kind, Slider, Switch
from config.settings import Settings
from gui.widgets.button import BARE
from gui.widgets.drawing import Drawing
from gui.widgets.menu import Menu
from gui.widgets.text import TextStyle
from gui.widgets.theme import DUSK, INK, MIST, NIGHT, SKY, faded, hairline
from models.rect import Rect

# In the page's units.
ROW_HEIGHT = 41  # The least that a row needs at full size.
PADDING = 10
VALUE_WIDTH = 172
TRACK = faded(MIST, 0.18)

SomeKind = TypeVar("SomeKind", bound=Kind)


class Row(Generic[SomeKind]):
    value_width = VALUE_WIDTH

    def __init__(
        self, menu: Menu, settings: Settings, name: str, kind: SomeKind, box: Rect, unit: float
    ) -> None:
        """`unit` is the menu's, or less on a crowded page."""
        self.menu, self.settings, self.name, self.kind, self.unit = menu, settings, name, kind, unit
        top, width = box.centre[1] - 19 * unit, box.width - 2 * PADDING * menu.unit
        # The first of its two lines, which has the label and the value.
        self.line = Rect.at(box.left + PADDING * menu.unit, top, width, 22 * unit)
        control = menu.add_control(name, box, 10, BARE, self.advance)
        control.adjust = self.adjust
        control.spoken = lambda: f"{self.spoken()}. {kind.help}"
        self.button = control.button
        self.listen_to_pointer()
        self.draw()

    @property
    def value(self) -> Any:
        return getattr(self.settings, self.name)

    def change(self, value: object) -> None:
        self.settings.change(self.name, value)

    def spoken(self) -> str:
        return f"{self.kind.label}, {self.spoken_value()}"

    def draw(self) -> None:
        face, line, unit = self.button.face, self.line, self.unit
        face.node().remove_all_children()
        bold, small = TextStyle(13 * unit, "Bold"), TextStyle(11 * unit, colour=DUSK)
        label = bold.shortened(self.kind.label, line.width - (self.value_width + 6) * unit)
        bold.write(face, label, line.left, line.centre[1])
        help_text = small.shortened(self.kind.help, line.width + PADDING * unit)
        small.write(face, help_text, line.left, line.bottom + 8 * unit)
        shapes = Drawing()
        self.draw_value(shapes, face)
        shapes.node().reparent_to(face, -1)

    def value_box(self, height: float) -> Rect:
        width = round(self.value_width * self.unit)
        return Rect.at(self.line.right - width, self.line.centre[1] - height / 2, width, height)

    def draw_value(self, shapes: Drawing, face: NodePath) -> None:
        raise NotImplementedError

    def spoken_value(self) -> str:
        raise NotImplementedError

    def adjust(self, way: int) -> None:
        """What Left (-1) and Right (1) do."""
        raise NotImplementedError

    def advance(self) -> None:
        """What Confirm does. By default, a click does the same."""

    def listen_to_pointer(self) -> None:
        """Override this if the row needs to know which part of it was clicked."""


class SwitchRow(Row[Switch]):
    value_width = 34

    def spoken_value(self) -> str:
        return "on" if self.value else "off"

    def adjust(self, way: int) -> None:
        self.change(way > 0)

    def advance(self) -> None:
        self.change(not self.value)

    def draw_value(self, shapes: Drawing, face: NodePath) -> None:
        is_on, track = self.value, self.value_box(18 * self.unit)
        shapes.rounded(track, track.height, SKY if is_on else TRACK)
        x = track.right - track.height / 2 if is_on else track.left + track.height / 2
        shapes.disc((x, track.centre[1]), 6.5 * self.unit, NIGHT if is_on else MIST)


class ChoiceRow(Row[Choice]):
    def listen_to_pointer(self) -> None:
        self.button.on_click(self._click)

    def spoken_value(self) -> str:
        return self.kind.labels[self.value]

    def adjust(self, way: int) -> None:
        values = list(self.kind.labels)
        self.change(values[(values.index(self.value) + way) % len(values)])

    def advance(self) -> None:
        self.adjust(1)

    def draw_value(self, shapes: Drawing, face: NodePath) -> None:
        whole, unit = self.value_box(self.line.height), self.unit
        shapes.plate(whole, whole.height, faded(NIGHT, 0.55), TRACK, hairline(unit * 0.7))
        for value, box in self.segments().items():
            if value == self.value:
                shapes.rounded(box.inset(2 * unit), box.height, SKY)
            style = TextStyle(11 * unit, "Bold", NIGHT if value == self.value else MIST)
            label = style.shortened(self.kind.labels[value], box.width - 6 * unit)
            style.write(face, label, *box.centre, align=0.5)

    def segments(self) -> dict[str | int, Rect]:
        whole, count = self.value_box(self.line.height), len(self.kind.labels)
        edges = [whole.left + whole.width * n // count for n in range(count + 1)]
        return {
            value: whole._replace(left=edges[n], right=edges[n + 1])
            for n, value in enumerate(self.kind.labels)
        }

    def _click(self) -> None:
        x, _ = self.menu.pointer() or (0, 0)
        for value, box in self.segments().items():
            if box.left <= x < box.right:
                self.change(value)


class SliderRow(Row[Slider]):
    def listen_to_pointer(self) -> None:
        self.button.on_press(self._grab)
        self.button.on_release(self.menu.remove_all_tasks)

    def spoken_value(self) -> str:
        return f"{self.value}{self.kind.unit}"

    def adjust(self, way: int) -> None:
        self._change_to_nearest(self.value + way * self.kind.step)

    def draw_value(self, shapes: Drawing, face: NodePath) -> None:
        kind, track, unit = self.kind, self.track(), self.unit
        middle = track.centre[1]

        def x_of(value: int) -> float:
            return track.left + track.width * (value - kind.least) / (kind.most - kind.least)

        shapes.rounded(track, track.height, TRACK)
        shapes.rounded(track._replace(right=round(x_of(self.value))), track.height, SKY)
        for notch in range(kind.least, kind.most + 1, kind.step) if kind.notched else ():
            shapes.disc((x_of(notch), middle), 3.2 * unit, SKY if notch < self.value else DUSK)
        shapes.disc((x_of(self.value), middle), 6 * unit, INK)
        style = TextStyle(11 * unit, "Bold", MIST)
        style.write(face, self.spoken_value(), self.line.right, middle, align=1)

    def track(self) -> Rect:
        whole = self.value_box(max(3 * self.unit, 1))
        return whole._replace(right=whole.right - round(46 * self.unit))

    def _change_to_nearest(self, value: float) -> None:
        kind = self.kind
        step = kind.step if kind.notched or kind.step % 2 else kind.step // 2
        nearest = kind.least + round((value - kind.least) / step) * step
        self.change(min(max(nearest, kind.least), kind.most))

    def _grab(self) -> None:
        menu, kind, track = self.menu, self.kind, self.track()
        menu.set_focus(self.name)

        def follow() -> int:
            if pointer := menu.pointer():
                share = (pointer[0] - track.left) / max(track.width, 1)
                self._change_to_nearest(kind.least + share * (kind.most - kind.least))
            return Task.DS_cont

        # A click on the row's label only selects it.
        if (menu.pointer() or (0, 0))[0] > track.left - PADDING * self.unit:
            follow()
            menu.add_task(follow, "slide", extraArgs=[])


ROW_OF_KIND: dict[type[Kind], type[Row[Any]]] = {
    Switch: SwitchRow,
    Choice: ChoiceRow,
    Slider: SliderRow,
}
