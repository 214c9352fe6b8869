"""After a victory: the player's ghost, and the key that goes back to before the victory."""

from models.pixel import figures, icons
from models.pixel.canvas import WIDTH
from models.pixel.font import WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, silhouette
from models.rect import Rect
from scenes.undertale1.rules import world
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.frame import Frame

# From the wraith's place to the ghost.
FOOTPRINTS = ((134, 140), (124, 146), (114, 140), (104, 146))
SCAN_ROWS = range(14)  # More rows than the ghost has, so the scanline pauses between sweeps.
BADGE_HEIGHT = 13
REWIND_TICKS = 36


def draw_traces(frame: Frame) -> None:
    """The light under the ghost, and footprints to it while going back is the next step."""
    x, y = world.AFTERIMAGE.centre
    frame.put_on_grid(frame.cycle(figures.GHOST_LIGHT, 24), x, y + 14)
    for index, spot in enumerate(FOOTPRINTS if frame.game.must_go_back else ()):
        ink = frame.cycle((Ink.CYAN, Ink.TEAL, Ink.TEAL, Ink.TEAL), 14, lag=14 * index)
        frame.put(silhouette(figures.FOOTPRINT, ink), *spot)


def draw_afterimage(frame: Frame, thing: Thing) -> None:
    x, y = thing.centre
    ghost = figures.AFTERIMAGE[frame.clock % 120 > 110]
    frame.put_on_grid(figures.scanned(ghost, frame.cycle(SCAN_ROWS, 4, lag=4)), x, y + 10)
    game = frame.game
    in_reach = game.walker.in_reach is thing
    from_afar = game.must_go_back and not (game.knocked or game.line)
    if game.afterimage_key and (in_reach or from_afar):
        _draw_badge(frame, game.afterimage_key, thing, in_reach)


def _draw_badge(frame: Frame, button: Button, thing: Thing, in_reach: bool) -> None:
    """The key and the rewind sign. It points at the ghost, from below if the player is above."""
    (x, y), player = thing.centre, frame.game.progress.position
    name = frame.key_name(button)
    key_width = WIDE.width(name) + 8
    width = key_width + icons.REWIND.width + 5
    below = abs(player.x - x) < width // 2 + 9 and y - 42 < player.y < y - 2
    top = (y + 16 if below else y - 29) - frame.cycle((0, 1, 2, 1), 10)
    badge = Rect.at(x - width // 2, top, width, BADGE_HEIGHT)
    ink = Ink.YELLOW if in_reach else Ink.GOLD
    frame.panel(badge, ink if in_reach else Ink.NIGHT, ink)
    frame.fill(badge.adjusted(width=key_width + 1).inset(1), ink)
    for row in range(3):
        tip = badge.top - 1 - row if below else badge.bottom + row
        frame.rect(x - 3 + row, tip, 6 - 2 * row, 1, ink)
    frame.text(name, badge.left + 4, top + 3, Ink.NIGHT)
    sign = silhouette(icons.REWIND, Ink.NIGHT) if in_reach else icons.REWIND
    frame.put(sign, badge.left + key_width + 2, top + 3)
    if button is Button.LOAD:  # Confirm works only from close by, so a click walks there instead.
        frame.click_targets.append((badge.inset(-2), button))


def draw_rewind(frame: Frame) -> None:
    """Streaks that run up the screen, as on a tape that is being wound back."""
    ticks = frame.ticks_since(Fact.REWOUND)
    if ticks >= REWIND_TICKS or frame.reduced_motion:
        return
    for streak in range(5):
        y = 164 + 30 * streak - 8 * ticks
        for row, ink in enumerate((Ink.CYAN, Ink.TEAL, Ink.LAGOON)):
            left = (streak * 74 + row * 46 + ticks * 22) % WIDTH - 80
            frame.rect(left, y + GRID * row, 160 - 40 * row, GRID, ink)
