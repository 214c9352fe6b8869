"""After a victory: the player's ghost, the wraith's outline, and the key that brings both back."""

from models.pixel import figures, icons
from models.pixel.canvas import WIDTH, Box
from models.pixel.font import WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, silhouette
from scenes.undertale1.rules import world
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.frame import Frame

# From the wraith's place to the ghost.
FOOTPRINTS = ((134, 140), (124, 146), (114, 140), (104, 146))
# The row of a ghost that slips, and by how many blocks, in each step of its flicker.
SLIPS = ((3, 0), (3, 0), (3, 1), (7, 0), (7, -1), (5, 0), (1, 2), (8, -1))
REWIND_TICKS = 36


def draw_traces(frame: Frame) -> None:
    """What lies on the ground. The footprints and the outline are for a first victory only."""
    x, y = world.AFTERIMAGE.centre
    frame.plant(frame.cycle(figures.GHOST_LIGHT, 24), x, y + 14)
    first_time = not frame.game.memory.ledger.awake
    for index, spot in enumerate(FOOTPRINTS if first_time else ()):
        ink = frame.cycle((Ink.CYAN, Ink.TEAL, Ink.TEAL, Ink.TEAL), 14, lag=14 * index)
        frame.put(silhouette(figures.FOOTPRINT, ink), *spot)
    x, y = world.WRAITH.centre
    if frame.game.walker.in_reach is world.AFTERIMAGE:  # a preview of what the key will do
        _draw_flickering(frame, figures.PEBBLE_GHOST, x, y + 2)
    elif first_time and frame.cycle((True,) * 9 + (False, True, False), 7):
        _draw_flickering(frame, figures.PEBBLE_OUTLINE, x, y + 2)


def draw_afterimage(frame: Frame, thing: Thing) -> None:
    x, y = thing.centre
    _draw_flickering(frame, figures.AFTERIMAGE[frame.cycle((0, 0, 1, 0, 1, 0), 16)], x, y + 10)
    game = frame.game
    in_reach = game.walker.in_reach is thing
    # A player who has gone back before needs no prompt from across the room.
    if game.afterimage_key and (in_reach or not game.memory.ledger.awake):
        player = game.progress.position
        in_the_way = abs(player.x - x) < 40 and y - 44 < player.y < y - 2
        top = y + 13 if in_the_way else y - 30
        _draw_prompt(frame, game.afterimage_key, x, top - frame.cycle((0, 1), 20), in_reach)


def _draw_prompt(frame: Frame, button: Button, x: int, top: int, in_reach: bool) -> None:
    """A key cap, and the rewind sign."""
    name = frame.key_name(button)
    width = WIDE.width(name) + 10
    left = x - (width + 3 + icons.REWIND.width) // 2
    cap = Box(left, top, width, 13)
    frame.panel(cap._replace(height=15), Ink.BRASS, Ink.BRASS)
    frame.panel(cap, Ink.GOLD if in_reach else Ink.NIGHT, Ink.GOLD)
    frame.text(name, cap.left + 5, top + 3, Ink.NIGHT if in_reach else Ink.YELLOW)
    frame.put(icons.REWIND, cap.right + 3, top + 2)
    if button is Button.LOAD:  # Confirm works only from close by, so a click walks there instead.
        frame.taps.append((cap.grown(2), button))


def _draw_flickering(frame: Frame, figure: Sprite, x: int, ground: int) -> None:
    row, blocks = frame.cycle(SLIPS, 9, lag=x)
    frame.plant(figures.torn(figure, row, blocks), x, ground)


def draw_rewind(frame: Frame) -> None:
    """Streaks that run up the screen, as on a tape that is being wound back."""
    ticks = frame.since(Fact.REWOUND)
    if ticks >= REWIND_TICKS or frame.calm:
        return
    for streak in range(5):
        y = 164 + 30 * streak - 8 * ticks
        for row, ink in enumerate((Ink.CYAN, Ink.TEAL, Ink.LAGOON)):
            left = (streak * 74 + row * 46 + ticks * 22) % WIDTH - 80
            frame.rect(left, y + GRID * row, 160 - 40 * row, GRID, ink)
