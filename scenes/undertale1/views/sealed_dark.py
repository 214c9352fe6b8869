"""The Sealed Dark: the written wall, the door and the rift, drawn in the route's Look."""

from functools import cache

from models.pixel import doorways, figures, grounds, props
from models.pixel.canvas import Canvas
from models.pixel.font import LARGE
from models.pixel.lighting import with_glow
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, silhouette
from scenes.undertale1.rules import script
from scenes.undertale1.rules.last_word import Stage
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.dark_looks import SHUT, Look, look_of
from scenes.undertale1.views.flash import draw_flash
from scenes.undertale1.views.frame import MIDDLE, Frame
from scenes.undertale1.views.last_word import is_candle_out, is_dark

WRITING_TOP = 16
WAKING_DISTANCE = 104
TALLY_GROUND, MOST_TALLIED = 56, 3
CRACK_SPOTS = ((82, 106), (190, 100), (42, 32))
UNLIT = (Ink.NIGHT, Ink.DEEP, Ink.DEEP, Ink.NAVY, Ink.NAVY, Ink.STEEL)  # From dark to bright.
GLOW_MIDDLE = (160, 100)
RUBBLE_HEAPS = ((234, 78), (56, 72), (264, 100))  # One for each kill beyond MOST_TALLIED.


@cache
def ground(look: Look) -> Sprite:
    plain = grounds.sealed_dark().recolored(look.inks)
    return with_glow(plain, look.glow, GLOW_MIDDLE) if look.glow else plain


def draw_watcher(frame: Frame, x: int, y: int, lag: int) -> None:
    if lids := frame.cycle((0, 0, 0, 1, 2, 2, 2, 2, 1, 0, 0, 0), 40, lag):
        frame.put(props.EYES[lids], x, y)


def draw_decorations(frame: Frame) -> None:
    """The room's decorations: eyes, candles, cracks, the tally, flowers and the slab's text."""
    route, ledger, look = frame.game.memory.route, frame.game.memory.ledger, look_of(frame)
    for index, (x, y) in enumerate(look.watchers):
        if route is not Route.RELENTLESS:
            draw_watcher(frame, x, y, 155 * index)
        elif frame.cycle((True,) * 11 + (False,), 14, lag=53 * index):
            frame.put(props.RED_EYES, x, y)
    _draw_candles(frame, look)
    for crack, spot in zip(_floor_cracks(look), CRACK_SPOTS, strict=False):
        frame.put(crack, *spot)
    if route:
        _draw_tally(frame, frame.cycle(figures.WHOLE_PEBBLE, 24), ledger.times_spared, -1)
        _draw_tally(frame, figures.BROKEN_PEBBLE, ledger.times_killed, 1)
        for spot in RUBBLE_HEAPS[: max(ledger.times_killed - MOST_TALLIED, 0)]:
            frame.put(props.DARK_RUBBLE, *spot)
    for x, y in look.flowers:
        frame.put(frame.cycle(props.FLOWER, 50, lag=x), x, y)
    if not (frame.game.line or frame.game.last_word):  # The dialogue box lies over the slab.
        top = 146 if frame.game.just_heard_last_word else 140
        frame.text_centered(script.DOOR_REMEMBERS, MIDDLE, top, _ink(frame, Ink.VIOLET))
        if not frame.game.just_heard_last_word:
            ink = Ink.SLATE if frame.game.is_at_rest else Ink.SILVER
            frame.text_centered(script.REJECTED, MIDDLE, 152, ink)


def _draw_candles(frame: Frame, look: Look) -> None:
    for index, (x, y) in enumerate(grounds.PILLARS):
        if look.fire is None or is_candle_out(frame.game.last_word, index):
            frame.put_on_grid(frame.cycle(props.WISP[1:], 24, lag=x), x + 6, y - GRID)
        else:
            frame.put(frame.cycle(_flames(look), 9, lag=x), x + GRID, y - props.FLAME[0].height)


@cache
def _flames(look: Look) -> list[Sprite]:
    return [flame.recolored(look.fire or {}) for flame in props.FLAME]


@cache
def _floor_cracks(look: Look) -> list[Sprite]:
    return [*look.cracks, *(crack.turned().turned() for crack in look.cracks[:1])]


def _ink(frame: Frame, ink: Ink) -> Ink:
    return look_of(frame).inks.get(ink, ink)


def _draw_tally(frame: Frame, pebble: Sprite, count: int, way: int) -> None:
    """One pebble for each victory, on the ledge, from the door outwards."""
    for index in range(min(count, MOST_TALLIED)):
        x = MIDDLE + way * (42 + 32 * index)
        frame.rect(x - 10, TALLY_GROUND - GRID, 22, 2 * GRID, Ink.NIGHT)
        frame.put_on_grid(pebble, x, TALLY_GROUND)


def draw_wall(frame: Frame) -> None:
    """The wall shows the flash if there is one, and otherwise ACCESS DENIED.

    ACCESS DENIED is hidden right after the door's last word, where it would look like failure.
    """
    flash = frame.game.flash
    if flash is Flash.WALL:
        frame.text_centered(flash, MIDDLE, WRITING_TOP, Ink.LILAC, LARGE)
    elif flash:
        draw_flash(frame, WRITING_TOP - 1)
    elif not (frame.game.last_word or frame.game.just_heard_last_word):
        lit, dim = look_of(frame).writing
        ink = frame.cycle((lit, lit, dim), 50)
        frame.text_centered(script.ACCESS_DENIED, MIDDLE, WRITING_TOP, ink, LARGE)


def draw_door(frame: Frame, thing: Thing) -> None:
    (x, y), player, look = thing.centre, frame.game.progress.position, look_of(frame)
    if (word := frame.game.last_word) and is_dark(word):
        frame.put_on_grid(_unlit_door(look), x, y + 30)
    else:
        frame.put_on_grid(_door(look), x, y + 30)
        ink = _ink(frame, frame.cycle((Ink.VIOLET, Ink.PURPLE), 60))
        frame.text_centered(script.DOOR_LABEL, x, y - 26, ink)
    if _eye_is_shut(frame, thing):
        if word:
            frame.put_on_grid(silhouette(SHUT, Ink.SLATE), x, y + 4)
        else:
            frame.put_on_grid(_lid(look, asleep=frame.game.is_at_rest), x, y + 4)
        return
    frame.put_on_grid(look.eye, x, y + 4)
    aside = max(-2, min(round((player.x - x) / 16), 2))
    frame.put_on_grid(look.pupil, x + GRID * aside, y + 2)


def _eye_is_shut(frame: Frame, door: Thing) -> bool:
    game, route = frame.game, frame.game.memory.route
    if game.last_word:
        return game.last_word.stage is Stage.SILENCE
    if game.is_at_rest:
        return not game.line
    near = game.progress.position.distance_squared(door.centre) < WAKING_DISTANCE**2
    blinking = frame.clock % 310 > 300 and route is not Route.RELENTLESS
    return blinking or not (route or near or game.flash)


@cache
def _lid(look: Look, asleep: bool) -> Sprite:
    return (doorways.SLEEPING_EYE if asleep else SHUT).recolored(look.inks)


@cache
def _unlit_door(look: Look) -> Sprite:
    return _door(look).recolored(
        {ink: UNLIT[max(ink.rgb) * len(UNLIT) // 256] for ink in Ink if ink}
    )


@cache
def _door(look: Look) -> Sprite:
    canvas = Canvas()
    canvas.put(doorways.DOOR.recolored(look.inks), 0, 0)
    if look.marks:
        canvas.put(look.marks, 0, 0)
    return canvas.flatten(doorways.DOOR.width, doorways.DOOR.height)


@cache
def door_portrait(look: Look) -> Sprite:
    """The middle of the door, with its eye, for the dialogue box."""
    canvas = Canvas()
    canvas.put(_door(look), 0, 0)
    canvas.put_on_grid(look.eye, 26, 42)
    canvas.put_on_grid(look.pupil, 26, 40)
    return canvas.flatten().cropped(8, 22, 36, 46)


def draw_rift(frame: Frame, thing: Thing) -> None:
    frame.put_on_grid(frame.cycle(doorways.RIFT, 9), thing.centre.x, thing.centre.y + 16)
