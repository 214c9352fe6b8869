"""The three kinds of row in Options. Each shows one setting, and changes it."""

from dataclasses import dataclass
from functools import partial

from direct.task.Task import Task
from panda3d.core import NodePath

from config.settings import PERCENTAGES, Settings
from gui.box import Box
from gui.button import BARE
from gui.drawing import Drawing
from gui.lettering import Type
from gui.menu import Control, Menu
from gui.theme import BLUE, INK, MIST, NIGHT, faded, hairline

PADDING = 14
TRACK = faded(MIST, 0.16)


@dataclass(frozen=True)
class Row:
    name: str  # The setting's.
    label: str
    help: str

    def add_to(self, menu: Menu, settings: Settings, box: Box) -> Control:
        control = menu.add_control(self.name, box, 11, BARE, partial(self.advance, settings))
        self.draw(menu, settings)
        return control

    def draw(self, menu: Menu, settings: Settings) -> None:
        button = menu.controls[self.name].button
        button.face.node().remove_all_children()
        shapes, inside = Drawing(), self._inside(menu)
        Type(16 * menu.unit).write(button.face, self.label, inside.left, inside.centre[1])
        self.draw_value(shapes, button.face, inside, menu.unit, settings)
        shapes.node().reparent_to(button.face, -1)

    def draw_value(
        self, shapes: Drawing, face: NodePath, inside: Box, unit: float, settings: Settings
    ) -> None:
        raise NotImplementedError

    def advance(self, settings: Settings) -> None:
        """What Confirm does."""

    def _inside(self, menu: Menu) -> Box:
        box, padding = menu.controls[self.name].button.box, round(PADDING * menu.unit)
        return box._replace(left=box.left + padding, right=box.right - padding)


def _at_right(inside: Box, width: float, height: float) -> Box:
    return Box.at(inside.right - round(width), inside.centre[1] - height / 2, width, height)


class Switch(Row):
    def advance(self, settings: Settings) -> None:
        settings.change(self.name, not getattr(settings, self.name))

    def draw_value(
        self, shapes: Drawing, face: NodePath, inside: Box, unit: float, settings: Settings
    ) -> None:
        is_on, track = getattr(settings, self.name), _at_right(inside, 44 * unit, 24 * unit)
        shapes.rounded(track, track.height, BLUE if is_on else TRACK)
        x = track.right - track.height / 2 if is_on else track.left + track.height / 2
        shapes.disc((x, track.centre[1]), 9 * unit, INK if is_on else MIST)


@dataclass(frozen=True)
class Choice(Row):
    labels: dict[str, str]  # By value.

    def add_to(self, menu: Menu, settings: Settings, box: Box) -> Control:
        control = super().add_to(menu, settings, box)
        control.button.on_click(partial(self._click, menu, settings))
        return control

    def advance(self, settings: Settings) -> None:
        values = list(self.labels)
        at = values.index(getattr(settings, self.name))
        settings.change(self.name, values[(at + 1) % len(values)])

    def draw_value(
        self, shapes: Drawing, face: NodePath, inside: Box, unit: float, settings: Settings
    ) -> None:
        segments = self._segments(inside, unit)
        boxes = list(segments.values())
        whole = boxes[0]._replace(right=boxes[-1].right)
        shapes.plate(whole, 16 * unit, faded(NIGHT, 0.55), TRACK, hairline(unit))
        for value, box in segments.items():
            is_chosen = value == getattr(settings, self.name)
            if is_chosen:
                shapes.rounded(box.inset(3 * unit), 16 * unit, BLUE)
            style = Type(13.5 * unit, "Bold", INK if is_chosen else MIST)
            style.write(face, self.labels[value], *box.centre, align=0.5)

    def _segments(self, inside: Box, unit: float) -> dict[str, Box]:
        whole = _at_right(inside, 234 * unit, min(32 * unit, inside.height - 2 * unit))
        edges = [
            whole.left + whole.width * n // len(self.labels) for n in range(len(self.labels) + 1)
        ]
        return {
            value: whole._replace(left=edges[n], right=edges[n + 1])
            for n, value in enumerate(self.labels)
        }

    def _click(self, menu: Menu, settings: Settings) -> None:
        x, _ = menu.pointer() or (0, 0)
        for value, box in self._segments(self._inside(menu), menu.unit).items():
            if box.left <= x < box.right:
                settings.change(self.name, value)


class Slider(Row):
    STEP = 5

    def add_to(self, menu: Menu, settings: Settings, box: Box) -> Control:
        control = super().add_to(menu, settings, box)
        control.adjust = lambda way: self._set(settings, getattr(settings, self.name) + way * 10)
        control.button.on_press(partial(self._grab, menu, settings))
        control.button.on_release(menu.remove_all_tasks)
        return control

    def draw_value(
        self, shapes: Drawing, face: NodePath, inside: Box, unit: float, settings: Settings
    ) -> None:
        value, allowed = getattr(settings, self.name), PERCENTAGES[self.name]
        track = self._track(inside, unit)
        x = track.left + track.width * (value - allowed[0]) / (allowed[-1] - allowed[0])
        shapes.rounded(track, track.height, TRACK)
        shapes.rounded(track._replace(right=round(x)), track.height, BLUE)
        shapes.disc((x, track.centre[1]), 8 * unit, INK)
        Type(13.5 * unit, "Bold", MIST).write(face, f"{value}%", inside.right, inside.centre[1], 1)

    def _track(self, inside: Box, unit: float) -> Box:
        whole = _at_right(inside, 234 * unit, max(5 * unit, 1))
        return whole._replace(right=whole.right - round(58 * unit))

    def _set(self, settings: Settings, value: float) -> None:
        allowed = PERCENTAGES[self.name]
        stepped = round(value / self.STEP) * self.STEP
        settings.change(self.name, min(max(stepped, allowed[0]), allowed[-1]))

    def _grab(self, menu: Menu, settings: Settings) -> None:
        menu.set_focus(self.name)
        track, allowed = self._track(self._inside(menu), menu.unit), PERCENTAGES[self.name]

        def follow() -> int:
            if pointer := menu.pointer():
                share = (pointer[0] - track.left) / max(track.width, 1)
                self._set(settings, allowed[0] + share * (allowed[-1] - allowed[0]))
            return Task.DS_cont

        # A click on the row's name only selects it.
        if (menu.pointer() or (0, 0))[0] > track.left - PADDING * menu.unit:
            follow()
            menu.add_task(follow, "slide", extraArgs=[])
