"""The flash: a short message after a save, a load, or a try at the dark portal or the door."""

from models.pixel.font import WIDE
from models.pixel.palette import Ink
from models.rect import Rect
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.views.frame import MIDDLE, Frame

INKS = {
    Flash.WRITTEN: Ink.MINT,
    Flash.LOADED: Ink.MINT,
    Flash.SEALED: Ink.VIOLET,
    Flash.WALL: Ink.VIOLET,
}
LIT_TICKS = 6


def half_width(flash: Flash) -> int:
    return WIDE.width(flash) // 2 + 8


def draw_flash(frame: Frame, top: int, right: int | None = None, middle: int = MIDDLE) -> None:
    if not (flash := frame.game.flash):
        return
    ink, background = INKS.get(flash, Ink.GOLD), Ink.NIGHT
    half = half_width(flash)
    if frame.ticks_since(Fact.FLASHED) < LIT_TICKS and not frame.reduced_motion:
        ink, background = background, ink
    middle = middle if right is None else right - half
    frame.panel(
        Rect.at(middle - half, top, 2 * half + 1, 15), background, INKS.get(flash, Ink.GOLD)
    )
    frame.text_centered(flash, middle, top + 4, ink)
