"""What can be clicked in a frame, and what the touch pad must leave uncovered."""

from typing import NamedTuple

from config.actions import Action
from models.pixel.canvas import HEIGHT, WIDTH
from models.rect import Rect
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.space import Area, Point
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.frame import Frame

CANVAS = Rect.at(0, 0, WIDTH, HEIGHT)
# Click boxes, relative to each thing's centre. Each covers the sprite, a margin and any label.
FIGURE = Area(-15, -19, 15, 14)
EXTENTS = {
    "sign": Area(-33, -22, 33, 14),
    "graves": Area(-22, -14, 23, 16),
    "pel": Area(-17, -24, 15, 14),
    "vendor": Area(-15, -22, 17, 14),
    "wraith": Area(-14, -13, 14, 18),
    "afterimage": Area(-18, -33, 18, 17),
    "trading_portal": Area(-22, -39, 22, 18),
    "meadow_portal": Area(-20, -39, 20, 18),
    "dark_portal": Area(-20, -48, 20, 18),
    "rift": Area(-13, -20, 13, 18),
    "shop": Area(-56, -42, 58, 42),
    "door": Area(-26, -40, 26, 32),
}


class Target(NamedTuple):
    box: Rect
    meaning: Button | Command | Thing


def thing_box(thing: Thing) -> Rect:
    left, top, right, bottom = EXTENTS.get(thing.name, FIGURE)
    x, y = thing.centre
    return Rect(x + left, y + top, x + right, y + bottom)


def target_at(frame: Frame, spot: Point) -> Target | None:
    """Hints and commands come before things. A button comes before the hint inside it."""
    targets = [Target(*tap) for tap in frame.click_targets if tap[0].contains(*spot)]
    if targets:
        same = (each for each in targets if each.meaning is targets[0].meaning)
        return max(same, key=lambda each: each.box.width)
    things = frame.game.things if frame.game.screen is Screen.EXPLORE else ()
    return next((Target(thing_box(t), t) for t in things if thing_box(t).contains(*spot)), None)


def text_boxes(frame: Frame) -> list[Rect]:
    return [caption.box for caption in frame.captions]


def boxes_pad_must_not_cover(frame: Frame) -> list[Rect]:
    """Text and click targets. On screens where any click advances, the whole canvas."""
    game = frame.game
    if game.screen in (Screen.TITLE, Screen.EXPLORE) or (game.battle and game.battle.dodge):
        return text_boxes(frame) + [box for box, _ in frame.click_targets]
    return [CANVAS]


def pad_actions(frame: Frame) -> set[Action]:
    """The touch pad's actions that do something on this screen."""
    directions = {Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT}
    if frame.game.screen is Screen.TITLE:
        return {Action.CONFIRM, Action.MENU}
    return directions if frame.game.battle else directions | {Action.CONFIRM, Action.MENU}
