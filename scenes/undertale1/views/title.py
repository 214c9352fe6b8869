"""The title screen."""

from functools import cache
from random import Random

from models.pixel import icons
from models.pixel.canvas import HEIGHT, WIDTH, Canvas
from models.pixel.font import LOGO, WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, blocks_along, on_grid
from models.rect import Rect
from scenes.undertale1.rules import script
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.remarks import TITLE_NAMES
from scenes.undertale1.views.flash import draw_flash
from scenes.undertale1.views.frame import MIDDLE, Frame
from scenes.undertale1.views.specks import draw_specks
from scenes.undertale1.views.title_at_rest import PALETTES, draw_landscape

LOGO_LEFT = MIDDLE - LOGO.width(script.TITLE) // 2
LOGO_TOP = 46
# Top, height and colour. Every text lies wholly on one band, or between two.
BANDS = (
    (8, 2, Ink.ABYSS),
    (16, 4, Ink.ABYSS),
    (40, 2, Ink.BRINE),
    (42, 36, Ink.ABYSS),
    (78, 2, Ink.BRINE),
    (98, 2, Ink.ABYSS),
    (104, 30, Ink.ABYSS),
    (138, 6, Ink.ABYSS),
    (146, 2, Ink.BRINE),
    (152, 2, Ink.ABYSS),
    (174, 4, Ink.ABYSS),
)
# Holes in the logo: column, row and length, in the logo's 3x3 blocks.
LOST_BLOCKS = ((0, 0, 1), (16, 7, 1), (30, 0, 1), (53, 8, 1), (78, 8, 1))
GLITCH_PERIOD = 260
GLITCH_TICKS = 8
DROPOUT_PERIOD = 420
DROPOUT_TICKS = range(110, 190)
# Corners of the crack, from the top of the screen down; then the splinters off it.
SCAR = ((238, 0), (232, 10), (236, 18), (222, 30), (224, 38), (208, 50), (212, 58), (202, 68))
SCAR_TIP = ((202, 68), (206, 74), (200, 82))
SPLINTERS = (((236, 18), (246, 24), (258, 30)), ((222, 30), (238, 42)), ((232, 10), (216, 16)))


def draw_title(frame: Frame) -> None:
    route = frame.game.memory.route
    rest = route if frame.game.is_at_rest else None
    frame.put(_tinted_backdrop(rest) if rest else backdrop(), 0, 0)
    for left, count in ((0, 5), (280, 6)):
        side = Rect.at(left, 0, 40, HEIGHT)
        draw_specks(frame, side, count, (Ink.BRINE, Ink.LAGOON, Ink.TEAL), (0, -0.1))

    frame.text_centered(script.SUBTITLE, MIDDLE, 27, Ink.GRAY)
    background = PALETTES[rest].bands[Ink.ABYSS] if rest else Ink.ABYSS
    _draw_logo(frame, background, is_steady=rest is not None, scarred=route is Route.RELENTLESS)
    frame.text_centered(script.TAGLINE, MIDDLE, 86, Ink.MINT)
    if route is Route.RELENTLESS:
        frame.put(_scar(background), 0, 0)
    if rest is Route.MIXED:
        frame.put(_gold_seam(), 0, 0)
    if rest:
        draw_landscape(frame, rest)
        if not frame.game.flash:
            frame.text_centered(TITLE_NAMES[rest], MIDDLE, 146, PALETTES[rest].name)

    button = Rect.at(MIDDLE - 46, 109, 93, 21)
    frame.panel(button, Ink.NIGHT, frame.cycle((Ink.MINT, Ink.MINT, Ink.TEAL), 30))
    frame.hints(script.START_HINT, MIDDLE, button.top + 7, Ink.CREAM, WIDE)
    frame.click_targets.append((button, Button.CONFIRM))
    hints = frame.hints(script.TITLE_HINTS, MIDDLE, 161, font=WIDE)
    if frame.game.saved:
        frame.put(icons.DISK, hints.left - 18, hints.top - 2 - frame.cycle((0, 1), 40))
    draw_flash(frame, 138)


@cache
def backdrop() -> Sprite:
    """Horizontal bands with ragged ends, and noise."""
    canvas, random = Canvas(), Random(7)
    canvas.clear(Ink.NIGHT)
    for top, height, ink in BANDS:
        canvas.rect(0, top, WIDTH, height, ink)
        for y in range(top, top + height, GRID):
            for side in (0, WIDTH - 38):
                length = random.randrange(4, 14, GRID)
                left = side + random.randrange(0, 38 - length, GRID)
                canvas.rect(left, y, length, GRID, random.choice((Ink.NIGHT, Ink.BRINE, ink, ink)))
    for _ in range(70):
        x, y = random.randrange(0, WIDTH, GRID), random.randrange(0, HEIGHT, GRID)
        behind_text = 36 < x < 280 and (24 < y < 96 or 156 < y < 172)
        if not behind_text:
            canvas.rect(x, y, GRID, GRID, random.choice((Ink.BRINE, Ink.BRINE, Ink.NAVY)))
    return canvas.flatten()


@cache
def _tinted_backdrop(route: Route) -> Sprite:
    """With the bands below the landscape cleared, to leave room for the name."""
    canvas = Canvas()
    canvas.put(backdrop().recolored(PALETTES[route].bands), 0, 0)
    canvas.rect(0, 134, WIDTH, 24, Ink.NIGHT)
    return canvas.flatten()


def _draw_logo(frame: Frame, background: Ink, is_steady: bool, scarred: bool) -> None:
    frame.text(script.TITLE, LOGO_LEFT, LOGO_TOP, Ink.CREAM, LOGO)
    frame.put(_logo_slice(21, 6, Ink.SAND), LOGO_LEFT, LOGO_TOP + 21)
    for column, row, width in LOST_BLOCKS:
        frame.rect(LOGO_LEFT + 3 * column, LOGO_TOP + 3 * row, 3 * width, 3, background)
    if is_steady:
        return
    # Now and then the 1 shows as a missing texture.
    if frame.clock % DROPOUT_PERIOD in DROPOUT_TICKS and not scarred:
        frame.put(_missing_texture(), LOGO_LEFT + LOGO.advance * (len(script.TITLE) - 1), LOGO_TOP)
    if frame.clock % GLITCH_PERIOD >= GLITCH_PERIOD - GLITCH_TICKS:
        row, slip = frame.cycle((6, 15, 9), GLITCH_PERIOD), frame.cycle((6, -3), 4)
        frame.rect(LOGO_LEFT, LOGO_TOP + row, LOGO.width(script.TITLE), 3, Ink.ABYSS)
        frame.put(_logo_slice(row, 3, Ink.MINT), LOGO_LEFT + slip, LOGO_TOP + row)


@cache
def _logo_slice(top: int, height: int, ink: Ink) -> Sprite:
    logo = LOGO.render(script.TITLE, ink)
    return logo.cropped(0, top, logo.width, height)


@cache
def _missing_texture() -> Sprite:
    """The last letter, filled with the checkerboard of a missing texture."""
    letter = LOGO.render(script.TITLE[-1], Ink.CREAM)
    checks = Ink.TEAL, Ink.BRINE
    return Sprite(
        tuple(
            bytes(ink and checks[(x // 3 + y // 3) % 2] for x, ink in enumerate(row))
            for y, row in enumerate(letter.rows)
        )
    )


@cache
def _gold_seam() -> Sprite:
    """The same crack as the scar, mended."""
    canvas = Canvas()
    for crack in (*SPLINTERS, SCAR + SCAR_TIP):
        for x, y in blocks_along(crack):
            canvas.rect(x, y, 4, GRID, Ink.BRASS)
            canvas.rect(x, y, 2, GRID, Ink.GOLD)
    return canvas.flatten(WIDTH, SCAR_TIP[-1][1])


@cache
def _scar(background: Ink) -> Sprite:
    """A crack through the logo. The letters to its right are grey, and moved down."""
    canvas = Canvas()
    dead = LOGO.render(script.TITLE, Ink.SLATE)
    for x, y in blocks_along(SCAR + SCAR_TIP):
        if LOGO_TOP <= y < LOGO_TOP + LOGO.height + 4:
            canvas.rect(x, y, LOGO_LEFT + dead.width - x, GRID, background)
        if LOGO_TOP + 4 <= y < LOGO_TOP + LOGO.height + 4:
            canvas.put(dead.cropped(x - LOGO_LEFT, y - LOGO_TOP - 4, dead.width, GRID), x, y)
    for splinter in (*SPLINTERS, SCAR_TIP):
        for x, y in blocks_along(splinter):
            canvas.rect(x, y, 4, GRID, Ink.BLACK)
            canvas.rect(x, y, 2, GRID, Ink.UMBER)
    for x, y in blocks_along(SCAR):
        gape = on_grid(8 - abs(y - 44) / 7)
        canvas.rect(x - gape, y, 2 * gape + 2, GRID, Ink.BLACK)
        canvas.rect(x, y, 2, GRID, Ink.RED if 48 < y < 58 else Ink.WINE)
    return canvas.flatten(WIDTH, SCAR_TIP[-1][1])
