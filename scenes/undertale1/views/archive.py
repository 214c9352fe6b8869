"""The archive screen, which opens from the title screen."""

from models.pixel import icons
from models.pixel.font import WIDE
from models.pixel.palette import Ink
from models.rect import Rect
from scenes.undertale1.rules import script
from scenes.undertale1.views.frame import MIDDLE, Frame
from scenes.undertale1.views.title import backdrop

PAGE = Rect.at(8, 6, 304, 168)
# Lines that were blacked out: left, top and width.
REDACTIONS = ((192, 45, 40), (236, 45, 22), (136, 109, 64), (204, 109, 28), (180, 137, 34))


def draw_archive(frame: Frame) -> None:
    frame.put(backdrop(), 0, 0)
    frame.panel(PAGE, Ink.DEEP, Ink.TEAL)
    frame.fill(PAGE.inset(1).adjusted(height=17), Ink.BRINE)
    frame.text(script.ARCHIVE_HEADER, PAGE.left + 8, PAGE.top + 6, Ink.GOLD)

    top = PAGE.top + 25
    for note, icon in zip(script.ARCHIVE_NOTES, icons.ARCHIVE, strict=True):
        frame.put(icon, PAGE.left + 8, top)
        top = frame.paragraph(note, Rect.at(PAGE.left + 24, top, 272, 0), Ink.CREAM).bottom + 5
    for left, top, width in REDACTIONS:
        frame.rect(left, top, width, 7, Ink.NAVY)

    frame.rect(PAGE.left + 8, PAGE.bottom - 19, PAGE.width - 16, 1, Ink.LAGOON)
    frame.hints(script.ARCHIVE_HINT, MIDDLE, PAGE.bottom - 13, Ink.MINT, WIDE)
