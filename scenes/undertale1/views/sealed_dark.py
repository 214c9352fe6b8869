"""The Sealed Dark: a wall that writes, a door that watches, and the way out."""

from models.pixel import doorways, props
from models.pixel.font import LARGE
from models.pixel.palette import Ink
from models.pixel.sprite import GRID
from scenes.undertale1.rules import script
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.flash import draw_flash
from scenes.undertale1.views.frame import MIDDLE, Frame

WRITING_TOP = 20
WATCHERS = ((20, 20, 0), (284, 24, 130), (26, 140, 310))  # place and lag
WAKING_DISTANCE = 104
SHUT, OPEN = doorways.DOOR_EYE


def draw_watcher(frame: Frame, x: int, y: int, lag: int) -> None:
    if lids := frame.cycle((0, 0, 0, 1, 2, 2, 2, 2, 1, 0, 0, 0), 40, lag):
        frame.put(props.EYES[lids], x, y)


def draw_rejection(frame: Frame) -> None:
    for watcher in WATCHERS:
        draw_watcher(frame, *watcher)
    frame.rect(74, 136, 172, 26, Ink.VOID)
    frame.text_centered(script.DOOR_REMEMBERS, MIDDLE, 138, Ink.VIOLET)
    frame.text_centered(script.REJECTED, MIDDLE, 152, Ink.GRAY)


def draw_wall(frame: Frame) -> None:
    """It says one thing at a time."""
    flash = frame.game.flash
    if flash is Flash.WALL:
        frame.text_centered(flash, MIDDLE, WRITING_TOP, Ink.LILAC, LARGE)
    elif flash:
        draw_flash(frame, WRITING_TOP)
    else:
        ink = frame.cycle((Ink.RED, Ink.RED, Ink.WINE), 50)
        frame.text_centered(script.ACCESS_DENIED, MIDDLE, WRITING_TOP, ink, LARGE)


def draw_door(frame: Frame, thing: Thing) -> None:
    (x, y), player = thing.centre, frame.game.progress.position
    frame.plant(doorways.DOOR, x, y + 30)
    frame.text_centered(script.DOOR_LABEL, x, y - 26, frame.cycle((Ink.VIOLET, Ink.PURPLE), 60))
    awake = player.distance_squared(thing.centre) < WAKING_DISTANCE**2 or frame.game.flash
    if not awake or frame.clock % 310 > 300:
        frame.plant(SHUT, x, y + 4)
        return
    frame.plant(OPEN, x, y + 4)
    aside = max(-2, min(round((player.x - x) / 16), 2))
    frame.plant(doorways.DOOR_PUPIL, x + GRID * aside, y + 2)


def draw_rift(frame: Frame, thing: Thing) -> None:
    frame.plant(frame.cycle(doorways.RIFT, 9), thing.centre.x, thing.centre.y + 16)
