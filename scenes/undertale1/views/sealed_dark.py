"""The Sealed Dark: the written wall, the door and the rift, each as the player's route has it."""

from functools import cache
from typing import NamedTuple

from models.pixel import doorways, figures, grounds, props
from models.pixel.canvas import Canvas
from models.pixel.font import LARGE
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, silhouette
from scenes.undertale1.rules import script
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.flash import draw_flash
from scenes.undertale1.views.frame import MIDDLE, Frame

WRITING_TOP = 16
WAKING_DISTANCE = 104
TALLY_GROUND, MOST_TALLIED = 56, 3
SHUT, OPEN, KIND, NARROWED, STARING = doorways.DOOR_EYE


class Look(NamedTuple):
    inks: dict[Ink, Ink]  # Changes to the colours of the ground and the door.
    eye: Sprite
    pupil: Sprite
    marks: Sprite | None  # Laid over the door.
    watchers: tuple[tuple[int, int], ...]  # Pairs of eyes in the dark.
    specks: tuple[Ink, ...]
    writing: tuple[Ink, Ink]  # ACCESS DENIED, lit and dim.


FEW_WATCHERS = ((16, 20), (288, 24), (26, 140))
RED_WATCHERS = (*FEW_WATCHERS, (288, 76))
RED_FIRE = {Ink.VIOLET: Ink.RED, Ink.PURPLE: Ink.WINE, Ink.LILAC: Ink.ORANGE}
LOOKS = {
    None: Look(
        {},
        OPEN,
        doorways.DOOR_PUPIL,
        None,
        FEW_WATCHERS,
        (Ink.PLUM, Ink.MAUVE, Ink.PURPLE),
        (Ink.RED, Ink.WINE),
    ),
    Route.MERCIFUL: Look(
        {Ink.VIOLET: Ink.GOLD, Ink.PURPLE: Ink.BRASS, Ink.MAUVE: Ink.WOOD, Ink.DUSK: Ink.UMBER},
        KIND,
        doorways.KIND_PUPIL,
        doorways.DOOR_IVY,
        (),
        (Ink.WOOD, Ink.BRASS, Ink.GOLD, Ink.YELLOW),
        (Ink.SAND, Ink.BRASS),
    ),
    Route.MIXED: Look(
        {
            Ink.VIOLET: Ink.SILVER,
            Ink.PURPLE: Ink.GRAY,
            Ink.MAUVE: Ink.SLATE,
            Ink.DUSK: Ink.STEEL,
            Ink.PLUM: Ink.NAVY,
        },
        NARROWED,
        doorways.NARROWED_PUPIL,
        doorways.DOOR_SEAM,
        FEW_WATCHERS,
        (Ink.NAVY, Ink.STEEL, Ink.SLATE),
        (Ink.RED, Ink.WINE),
    ),
    Route.RELENTLESS: Look(
        {},
        STARING,
        doorways.STARING_PUPIL,
        doorways.DOOR_CRACKS,
        RED_WATCHERS,
        (Ink.PLUM, Ink.DUSK, Ink.MAUVE),
        (Ink.RED, Ink.RED),
    ),
}
FLOWERS = ((92, 116), (116, 104), (196, 104), (218, 116), (116, 76), (238, 80))
CRACKS = (
    (props.CRACKS[0], (82, 106)),
    (props.CRACKS[1], (190, 100)),
    (props.CRACKS[0].turned().turned(), (42, 32)),
)
RUBBLE_HEAPS = ((234, 78), (56, 72), (264, 100))  # For the kills that the ledge has no room for.


def look_of(frame: Frame) -> Look:
    return LOOKS[frame.game.memory.route]


@cache
def ground(route: Route | None) -> Sprite:
    return grounds.sealed_dark().recolored(LOOKS[route].inks)


def draw_watcher(frame: Frame, x: int, y: int, lag: int) -> None:
    if lids := frame.cycle((0, 0, 0, 1, 2, 2, 2, 2, 1, 0, 0, 0), 40, lag):
        frame.put(props.EYES[lids], x, y)


def draw_rejection(frame: Frame) -> None:
    """All that lies flat in the room: the inscription, and what the ledger has left there."""
    route, ledger = frame.game.memory.route, frame.game.memory.ledger
    for index, (x, y) in enumerate(look_of(frame).watchers):
        if route is not Route.RELENTLESS:
            draw_watcher(frame, x, y, 155 * index)
        elif frame.cycle((True,) * 11 + (False,), 14, lag=53 * index):
            frame.put(props.RED_EYES, x, y)
    for x, y in grounds.PILLARS:
        frame.put(frame.cycle(_flames(route), 9, lag=x), x + GRID, y - props.FLAME[0].height)
    if route is Route.RELENTLESS:
        for crack, spot in CRACKS:
            frame.put(crack, *spot)
    if route:
        _draw_tally(frame, frame.cycle(figures.WHOLE_PEBBLE, 24), ledger.times_spared, -1)
        _draw_tally(frame, figures.BROKEN_PEBBLE, ledger.times_killed, 1)
        for spot in RUBBLE_HEAPS[: max(ledger.times_killed - MOST_TALLIED, 0)]:
            frame.put(props.DARK_RUBBLE, *spot)
    for x, y in FLOWERS if route is Route.MERCIFUL else ():
        frame.put(frame.cycle(props.FLOWER, 50, lag=x), x, y)
    if not frame.game.line:  # The dialogue box lies over the slab.
        frame.text_centered(script.DOOR_REMEMBERS, MIDDLE, 140, _ink(frame, Ink.VIOLET))
        frame.text_centered(script.REJECTED, MIDDLE, 152, Ink.SILVER)


@cache
def _flames(route: Route | None) -> list[Sprite]:
    inks = RED_FIRE if route is Route.RELENTLESS else LOOKS[route].inks
    return [flame.recolored({Ink.LILAC: Ink.CREAM} | inks) for flame in props.FLAME]


def _ink(frame: Frame, ink: Ink) -> Ink:
    return look_of(frame).inks.get(ink, ink)


def _draw_tally(frame: Frame, pebble: Sprite, count: int, way: int) -> None:
    """A wraith for each time, on the wall's ledge, from beside the door outwards."""
    for index in range(min(count, MOST_TALLIED)):
        x = MIDDLE + way * (42 + 32 * index)
        frame.rect(x - 10, TALLY_GROUND - GRID, 22, 2 * GRID, Ink.NIGHT)
        frame.plant(pebble, x, TALLY_GROUND)


def draw_wall(frame: Frame) -> None:
    """The wall shows the flash if there is one, and otherwise ACCESS DENIED."""
    flash = frame.game.flash
    if flash is Flash.WALL:
        frame.text_centered(flash, MIDDLE, WRITING_TOP, Ink.LILAC, LARGE)
    elif flash:
        draw_flash(frame, WRITING_TOP - 1)
    else:
        lit, dim = look_of(frame).writing
        ink = frame.cycle((lit, lit, dim), 50)
        frame.text_centered(script.ACCESS_DENIED, MIDDLE, WRITING_TOP, ink, LARGE)


def draw_door(frame: Frame, thing: Thing) -> None:
    (x, y), player = thing.centre, frame.game.progress.position
    route, look = frame.game.memory.route, look_of(frame)
    frame.plant(_door(route), x, y + 30)
    ink = _ink(frame, frame.cycle((Ink.VIOLET, Ink.PURPLE), 60))
    frame.text_centered(script.DOOR_LABEL, x, y - 26, ink)
    near = player.distance_squared(thing.centre) < WAKING_DISTANCE**2
    blinking = frame.clock % 310 > 300 and route is not Route.RELENTLESS
    if blinking or not (route or near or frame.game.flash):
        frame.plant(silhouette(SHUT, _ink(frame, Ink.MAUVE)), x, y + 4)
        return
    frame.plant(look.eye, x, y + 4)
    aside = max(-2, min(round((player.x - x) / 16), 2))
    frame.plant(look.pupil, x + GRID * aside, y + 2)


@cache
def _door(route: Route | None) -> Sprite:
    look, canvas = LOOKS[route], Canvas()
    canvas.put(doorways.DOOR.recolored(look.inks), 0, 0)
    if look.marks:
        canvas.put(look.marks, 0, 0)
    return canvas.flatten(doorways.DOOR.width, doorways.DOOR.height)


@cache
def door_portrait(route: Route | None) -> Sprite:
    """The middle of the door, with its eye, for the dialogue box."""
    look, canvas = LOOKS[route], Canvas()
    canvas.put(_door(route), 0, 0)
    canvas.plant(look.eye, 26, 42)
    canvas.plant(look.pupil, 26, 40)
    return canvas.flatten().cropped(8, 22, 36, 46)


def draw_rift(frame: Frame, thing: Thing) -> None:
    frame.plant(frame.cycle(doorways.RIFT, 9), thing.centre.x, thing.centre.y + 16)
