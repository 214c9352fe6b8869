"""The three kinds of row in Options. Each shows one setting, and changes it."""

from dataclasses import dataclass
from functools import partial

from direct.task.Task import Task
from panda3d.core import NodePath

from config.settings import PERCENTAGES, Settings
from gui.widgets.button import BARE
from gui.widgets.drawing import Drawing
from gui.widgets.menu import Control, Menu
from gui.widgets.rect import Rect
from gui.widgets.text import TextStyle
from gui.widgets.theme import DUSK, INK, MIST, NIGHT, SKY, faded, hairline

PADDING = 10
VALUE_WIDTH = 172
TRACK = faded(MIST, 0.18)


@dataclass(frozen=True)
class Row:
    name: str  # The setting's.
    label: str
    help: str

    def add_to(self, menu: Menu, settings: Settings, box: Rect) -> Control:
        control = menu.add_control(self.name, box, 10, BARE, partial(self.advance, settings))
        control.adjust = partial(self.adjust, settings)
        control.spoken = lambda: f"{self.label}, {self.spoken_value(settings)}. {self.help}"
        self.draw(menu, settings)
        return control

    def draw(self, menu: Menu, settings: Settings) -> None:
        face, line, unit = menu.controls[self.name].button.face, self.first_line(menu), menu.unit
        face.node().remove_all_children()
        TextStyle(13 * unit, "Bold").write(face, self.label, line.left, line.centre[1])
        TextStyle(11 * unit, colour=DUSK).write(face, self.help, line.left, line.bottom + 8 * unit)
        shapes = Drawing()
        self.draw_value(shapes, face, line, unit, settings)
        shapes.node().reparent_to(face, -1)

    def first_line(self, menu: Menu) -> Rect:
        """Where the label and the value are."""
        box, unit = menu.controls[self.name].button.box, menu.unit
        top, width = box.centre[1] - 19 * unit, box.width - 2 * PADDING * unit
        return Rect.at(box.left + PADDING * unit, top, width, 22 * unit)

    def draw_value(
        self, shapes: Drawing, face: NodePath, line: Rect, unit: float, settings: Settings
    ) -> None:
        raise NotImplementedError

    def spoken_value(self, settings: Settings) -> str:
        raise NotImplementedError

    def adjust(self, settings: Settings, way: int) -> None:
        """What Left (-1) and Right (1) do."""
        raise NotImplementedError

    def advance(self, settings: Settings) -> None:
        """What Confirm does."""


def _at_right(line: Rect, width: float, height: float) -> Rect:
    return Rect.at(line.right - round(width), line.centre[1] - height / 2, width, height)


class Switch(Row):
    def spoken_value(self, settings: Settings) -> str:
        return "on" if getattr(settings, self.name) else "off"

    def adjust(self, settings: Settings, way: int) -> None:
        settings.change(self.name, way > 0)

    def advance(self, settings: Settings) -> None:
        settings.change(self.name, not getattr(settings, self.name))

    def draw_value(
        self, shapes: Drawing, face: NodePath, line: Rect, unit: float, settings: Settings
    ) -> None:
        is_on, track = getattr(settings, self.name), _at_right(line, 34 * unit, 18 * unit)
        shapes.rounded(track, track.height, SKY if is_on else TRACK)
        x = track.right - track.height / 2 if is_on else track.left + track.height / 2
        shapes.disc((x, track.centre[1]), 6.5 * unit, NIGHT if is_on else MIST)


@dataclass(frozen=True)
class Choice(Row):
    labels: dict[str, str]  # By value.

    def add_to(self, menu: Menu, settings: Settings, box: Rect) -> Control:
        control = super().add_to(menu, settings, box)
        control.button.on_click(partial(self._click, menu, settings))
        return control

    def spoken_value(self, settings: Settings) -> str:
        return self.labels[getattr(settings, self.name)]

    def adjust(self, settings: Settings, way: int) -> None:
        values = list(self.labels)
        at = values.index(getattr(settings, self.name))
        settings.change(self.name, values[(at + way) % len(values)])

    def advance(self, settings: Settings) -> None:
        self.adjust(settings, 1)

    def draw_value(
        self, shapes: Drawing, face: NodePath, line: Rect, unit: float, settings: Settings
    ) -> None:
        whole = _at_right(line, VALUE_WIDTH * unit, line.height)
        shapes.plate(whole, whole.height, faded(NIGHT, 0.55), TRACK, hairline(unit * 0.7))
        for value, box in self._segments(line, unit).items():
            is_chosen = value == getattr(settings, self.name)
            if is_chosen:
                shapes.rounded(box.inset(2 * unit), box.height, SKY)
            style = TextStyle(11 * unit, "Bold", NIGHT if is_chosen else MIST)
            style.write(face, self.labels[value], *box.centre, align=0.5)

    def _segments(self, line: Rect, unit: float) -> dict[str, Rect]:
        whole, count = _at_right(line, VALUE_WIDTH * unit, line.height), len(self.labels)
        edges = [whole.left + whole.width * n // count for n in range(count + 1)]
        return {
            value: whole._replace(left=edges[n], right=edges[n + 1])
            for n, value in enumerate(self.labels)
        }

    def _click(self, menu: Menu, settings: Settings) -> None:
        x, _ = menu.pointer() or (0, 0)
        for value, box in self._segments(self.first_line(menu), menu.unit).items():
            if box.left <= x < box.right:
                settings.change(self.name, value)


@dataclass(frozen=True)
class Slider(Row):
    notched: bool = False

    def add_to(self, menu: Menu, settings: Settings, box: Rect) -> Control:
        control = super().add_to(menu, settings, box)
        control.button.on_press(partial(self._grab, menu, settings))
        control.button.on_release(menu.remove_all_tasks)
        return control

    def spoken_value(self, settings: Settings) -> str:
        return f"{getattr(settings, self.name)}%"

    def adjust(self, settings: Settings, way: int) -> None:
        self._set(settings, getattr(settings, self.name) + way * 10)

    def draw_value(
        self, shapes: Drawing, face: NodePath, line: Rect, unit: float, settings: Settings
    ) -> None:
        value, allowed = getattr(settings, self.name), PERCENTAGES[self.name]
        track, middle = self._track(line, unit), self._track(line, unit).centre[1]

        def x_of(percent: int) -> float:
            return track.left + track.width * (percent - allowed[0]) / (allowed[-1] - allowed[0])

        shapes.rounded(track, track.height, TRACK)
        shapes.rounded(track._replace(right=round(x_of(value))), track.height, SKY)
        for notch in allowed[::10] if self.notched else ():
            shapes.disc((x_of(notch), middle), 3.2 * unit, SKY if notch < value else DUSK)
        shapes.disc((x_of(value), middle), 6 * unit, INK)
        TextStyle(11 * unit, "Bold", MIST).write(face, f"{value}%", line.right, middle, align=1)

    def _track(self, line: Rect, unit: float) -> Rect:
        whole = _at_right(line, VALUE_WIDTH * unit, max(3 * unit, 1))
        return whole._replace(right=whole.right - round(46 * unit))

    def _set(self, settings: Settings, value: float) -> None:
        allowed, step = PERCENTAGES[self.name], 10 if self.notched else 5
        settings.change(self.name, min(max(round(value / step) * step, allowed[0]), allowed[-1]))

    def _grab(self, menu: Menu, settings: Settings) -> None:
        menu.set_focus(self.name)
        track, allowed = self._track(self.first_line(menu), menu.unit), PERCENTAGES[self.name]

        def follow() -> int:
            if pointer := menu.pointer():
                share = (pointer[0] - track.left) / max(track.width, 1)
                self._set(settings, allowed[0] + share * (allowed[-1] - allowed[0]))
            return Task.DS_cont

        # A click on the row's name only selects it.
        if (menu.pointer() or (0, 0))[0] > track.left - PADDING * menu.unit:
            follow()
            menu.add_task(follow, "slide", extraArgs=[])
