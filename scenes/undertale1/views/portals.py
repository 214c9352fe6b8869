"""The three arches, and their labels."""

from models.pixel import doorways, icons
from models.pixel.font import NARROW
from models.pixel.palette import Ink
from models.rect import Rect
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.frame import Frame

LABELS = {
    world.TRADING_PORTAL: script.TRADING_LABEL,
    world.DARK_PORTAL: script.DARK_LABEL,
    world.MEADOW_PORTAL: script.MEADOW_LABEL,
}
KEY_TICKS = 48


def draw_portal(frame: Frame, thing: Thing) -> None:
    _draw_arch(frame, thing, doorways.OPEN_PORTAL, 8)
    _draw_label(frame, thing, Ink.CYAN, Ink.LAGOON)


def draw_dark_portal(frame: Frame, thing: Thing) -> None:
    """The first Confirm shakes the chain. It then glows until the player enters or walks away."""
    (x, y), knocked = thing.centre, frame.game.knocked
    if knocked:
        _draw_arch(frame, thing, doorways.KNOCKED_PORTAL, 4)
    else:
        _draw_arch(frame, thing, doorways.DARK_PORTAL, 16)
    frame.put_on_grid(doorways.CHAIN, x + (frame.wobble(Fact.REFUSED) if knocked else 0), y + 10)
    if knocked and (ticks := frame.ticks_since(Fact.FLASHED)) < KEY_TICKS:
        _draw_old_key(frame, x, y, ticks)
    if frame.game.has_news(thing):
        frame.put_on_grid(doorways.PORTAL_EYE[frame.cycle((0, 0, 1, 1, 1, 0, 0, 2), 24)], x, y - 6)
    _draw_label(frame, thing, Ink.VIOLET, Ink.VIOLET if knocked else Ink.MAUVE)


def _draw_old_key(frame: Frame, x: int, y: int, ticks: int) -> None:
    """The key goes into the lock, and bounces off."""
    if frame.game.flash is Flash.SEALED and script.KEY in frame.game.progress.inventory:
        flown = 0 if frame.reduced_motion else max(0, ticks - KEY_TICKS // 2)
        frame.put_centered(icons.KEY, x - 8 - flown // 2, y + 6 + flown * (flown - 14) // 24)


def _draw_arch(frame: Frame, thing: Thing, inks: tuple[Ink, ...], shimmer_ticks: int) -> None:
    shimmer = frame.cycle(range(doorways.SHIMMER_FRAMES), shimmer_ticks)
    frame.put_on_grid(doorways.portal(inks, shimmer), thing.centre.x, thing.centre.y + 16)


def _draw_label(frame: Frame, thing: Thing, ink: Ink, border: Ink) -> None:
    words = LABELS[thing].split()
    width, height = max(map(NARROW.width, words)) + 6, NARROW.leading * len(words) + 3
    plate = Rect.at(thing.centre.x - width // 2, thing.centre.y - 25 - height, width, height)
    frame.panel(plate, Ink.NIGHT, border)
    frame.paragraph(LABELS[thing], plate.inset(3), ink, NARROW, centered=True)
