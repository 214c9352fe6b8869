"""What a click or a drag means on each screen. Works in canvas pixels, and needs no window."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from direct.showbase.DirectObject import DirectObject

from config.actions import Action
from gui.devices.inputs import BUTTON_USED, FOCUS_LOST, PRESSED, Inputs
from models.pixel.canvas import HEIGHT, WIDTH
from scenes.undertale1.controls import ACTIONS
from scenes.undertale1.pointer.autowalk import AutoWalk, HeartSteering
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.bullets import ARENA
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import Room, Thing

SOURCE = "pointer"  # The input source's name, for an action held by a click.
DOUBLE_CLICK_TICKS = 24
DOUBLE_CLICK_PIXELS = 3


class Click(NamedTuple):
    spot: Point
    tick: int
    place: tuple[Screen, Room]
    is_on_command: bool


class Pointer(DirectObject):
    def __init__(
        self,
        game: Game,
        inputs: Inputs,
        choose: Callable[[Command], None],
        follow: Callable[[Iterable[Pad]], None],
    ) -> None:
        self.spot: Point | None = None  # None after a key press, until the pointer moves.
        self._game = game
        self._inputs = inputs
        self._choose = choose
        self._follow = follow
        self._guide: AutoWalk | HeartSteering | None = None
        self._is_down = False
        self._last_click: Click | None = None
        self.accept(PRESSED, lambda _action: self._stop())
        self.accept(BUTTON_USED, self._cancel)
        self.accept(FOCUS_LOST, self._cancel)

    @property
    def guide(self) -> AutoWalk | HeartSteering | None:
        """The automatic movement that the last click or drag began, if it is still going."""
        return self._guide if self._guide and not self._guide.finished else None

    def press(self, spot: Point, target: Button | Command | Thing | None) -> None:
        """`target` is what is drawn there."""
        game, battle = self._game, self._game.battle
        if self._is_extra_click(spot, isinstance(target, Command)):
            return
        self.spot, self._is_down = spot, True
        if battle and battle.dodge:
            if battle.dodge.paused:
                self._inputs.tap(Action.CONFIRM)
            elif ARENA.holds(spot) and (steering := self._steering()):
                steering.aim(spot)
        elif isinstance(target, Command):
            self._choose(target)
        elif isinstance(target, Button):
            self._inputs.press(SOURCE, ACTIONS[target])
        elif game.screen is Screen.EXPLORE:
            if 0 <= spot.x < WIDTH and 0 <= spot.y < HEIGHT:
                self._walk(target or spot)
        elif battle and battle.phase is Phase.COMMAND:
            # Only complete the line. Confirm could give a command if the line had just ended.
            self._follow([Pad(instant_text=True)])
        elif game.screen is not Screen.TITLE:
            self._inputs.press(SOURCE, Action.CONFIRM)

    def move(self, spot: Point) -> None:
        before, self.spot = self.spot, spot
        if not self._is_down or not before or spot == before:
            return
        if steering := self._steering():
            # Relative movement, so that a drag can begin anywhere.
            x, y = steering.target
            steering.aim(Point(x + spot.x - before.x, y + spot.y - before.y))
        elif isinstance(self._guide, AutoWalk) and isinstance(self._guide.target, Point):
            self._walk(spot)

    def release(self) -> None:
        self._is_down = False
        self._inputs.release(SOURCE)

    def close(self) -> None:
        self.release()
        self.ignore_all()

    def _is_extra_click(self, spot: Point, is_on_command: bool) -> bool:
        """Whether to ignore a repeated click, because the first one changed the screen."""
        game, last = self._game, self._last_click
        place = game.screen, game.progress.room
        self._last_click = Click(spot, game.ticks, place, is_on_command)
        if (
            last is None
            or game.ticks - last.tick > DOUBLE_CLICK_TICKS
            or spot.distance_squared(last.spot) > DOUBLE_CLICK_PIXELS**2
        ):
            return False
        if game.screen in (Screen.DIALOGUE, Screen.BATTLE):  # Any other click only hurries text.
            is_uncovered = is_on_command and not last.is_on_command
        else:
            is_uncovered = place != last.place
        if is_uncovered:
            self._last_click = last._replace(tick=game.ticks)
        return is_uncovered

    def _walk(self, target: Point | Thing) -> None:
        self._guide = AutoWalk(self._game, target)
        self._follow(self._guide)

    def _steering(self) -> HeartSteering | None:
        battle = self._game.battle
        if not battle or not battle.dodge:
            return None
        if not isinstance(self._guide, HeartSteering) or self._guide.finished:
            self._guide = HeartSteering(self._game, battle.dodge)
            self._follow(self._guide)
        return self._guide

    def _stop(self) -> None:
        if self.guide:
            self._follow([])
        self._guide = None

    def _cancel(self) -> None:
        self._stop()
        self.release()
        self.spot = None
