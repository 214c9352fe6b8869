"""Effects for the door's last word: the lit area shrinks to the door, then grows again."""

from math import sin

from models.pixel import grounds, props
from models.pixel.canvas import HEIGHT, WIDTH
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, on_grid, silhouette
from scenes.undertale1.rules import world
from scenes.undertale1.rules.last_word import PAUSE_TICKS, LastWord, Stage
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.views.frame import Frame

CANDLE_OUT_TICKS = 22  # Between one candle and the next.
WIDEST_LIGHT = 210  # Half the width of an oval that covers the room.
FLATTENING = 1.5
OPENING_TICKS = 200
THRESHOLD = 114
# The light from under the door, from near to far.
BEAMS = {
    Route.MERCIFUL: (Ink.YELLOW, Ink.GOLD, Ink.BRASS, Ink.WOOD, Ink.UMBER),
    Route.MIXED: (Ink.CREAM, Ink.SILVER, Ink.GRAY, Ink.SLATE, Ink.STEEL),
    Route.RELENTLESS: (Ink.RED, Ink.WINE, Ink.GARNET, Ink.GARNET, Ink.GLOOM),
}
WHOLE_NOTE, PAIR_OF_NOTES, BROKEN_NOTE = props.NOTES
NOTES = {
    Route.MERCIFUL: ((WHOLE_NOTE, Ink.YELLOW), (PAIR_OF_NOTES, Ink.CREAM)),
    Route.MIXED: ((BROKEN_NOTE, Ink.SILVER), (WHOLE_NOTE, Ink.YELLOW), (PAIR_OF_NOTES, Ink.GOLD)),
    Route.RELENTLESS: ((BROKEN_NOTE, Ink.GRAY),),
}
NOTE_TICKS, NOTE_LIFE = 32, 150


def is_candle_out(word: LastWord | None, candle: int) -> bool:
    if not word or not word.is_silent:
        return False
    return word.stage is not Stage.DIMMING or word.ticks > CANDLE_OUT_TICKS * candle


def is_dark(word: LastWord) -> bool:
    """Whether the door itself is out of the light."""
    return _light(word) < world.DOOR.area.right - world.DOOR.centre.x


def draw_darkness(frame: Frame, word: LastWord) -> None:
    """Covers all but an oval round the door. Draw the door and the player after it."""
    (x, y), light = world.DOOR.centre, _light(word)
    for top in range(grounds.NAME_BAR.bottom, HEIGHT, GRID):
        half = max(0, light**2 - (FLATTENING * (top - y)) ** 2) ** 0.5
        half = on_grid(half + top % 4 * GRID) if half else 0  # Alternate rows, for a rough edge.
        frame.rect(0, top, x - half, GRID, Ink.NIGHT)
        frame.rect(x + half, top, WIDTH - x - half, GRID, Ink.NIGHT)
    if is_dark(word) and (route := frame.game.memory.route):
        beam = BEAMS[route] if word.stage >= Stage.NAME else BEAMS[route][3:]
        for step, ink in enumerate(beam):
            frame.rect(x - 18 - 4 * step, THRESHOLD + GRID * step, 36 + 8 * step, GRID, ink)


def draw_notes(frame: Frame, word: LastWord) -> None:
    """Musical notes rise from the door, to the left and right in turn, as the tune begins."""
    if word.stage is not Stage.SONG or not (route := frame.game.memory.route):
        return
    x, y = world.DOOR.centre
    for index, born in enumerate(range(0, PAUSE_TICKS[Stage.SONG] - NOTE_LIFE + 1, NOTE_TICKS)):
        if 0 <= word.ticks - born < NOTE_LIFE:
            age = 20 * index if frame.reduced_motion else word.ticks - born
            note, ink = NOTES[route][index % len(NOTES[route])]
            aside = (34 + age * 0.6) * (-1) ** index
            risen = age * 0.36 + 4 * sin(age / 14)
            frame.put_on_grid(silhouette(note, ink), round(x + aside), round(y + 8 - risen))


def _light(word: LastWord) -> float:
    """Half the width of the lit oval."""
    if word.stage is Stage.DIMMING:
        return WIDEST_LIGHT * max(0, 1 - 1.15 * word.ticks / PAUSE_TICKS[Stage.DIMMING])
    if word.stage is Stage.SONG:
        return WIDEST_LIGHT * min(1, word.ticks / OPENING_TICKS)
    return 0 if word.is_silent else WIDEST_LIGHT
