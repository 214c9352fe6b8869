"""The field menu: the inventory, and the list of nine swords."""

from functools import cache

from models.pixel import icons
from models.pixel.font import NARROW, WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite, sprite
from models.rect import Rect
from scenes.undertale1.rules import script
from scenes.undertale1.rules.progress import MAX_HP
from scenes.undertale1.views.flash import draw_flash
from scenes.undertale1.views.frame import MIDDLE, Frame
from scenes.undertale1.views.room import GROUNDS

PANEL = Rect.at(2, 2, 316, 176)
LEFT, RIGHT = 8, 312
SWORD_INKS = (Ink.RED, Ink.GREEN, Ink.BLUE, Ink.ORANGE, Ink.YELLOW, Ink.VIOLET, None, None, None)
ITEM_ICONS = {
    script.BISCUIT: icons.BISCUIT,
    script.KNIFE: icons.KNIFE,
    script.KEY: icons.KEY,
    script.RUNE: icons.RUNE,
}
ITEM_SLOTS = 4
# Marks the weapon, for those who cannot tell gold from cream.
EQUIPPED = sprite(
    """
    .....y
    ....yy
    y..yy.
    yyyy..
    .yy...
    """,
    scale=1,
)
TORN_RULE = ((0, 120), (124, 40), (170, 14), (192, 6), (206, 2), (220, 1))


def draw_menu(frame: Frame) -> None:
    frame.put(GROUNDS[frame.game.progress.room](), 0, 0)
    frame.panel(PANEL, Ink.DEEP, Ink.MINT)
    frame.fill(PANEL.inset(1).adjusted(height=17), Ink.BRINE)
    # The header is hidden only if a flash leaves no room for it.
    flash = frame.game.flash
    if not flash or WIDE.width(flash + script.MENU_HEADER) < RIGHT - LEFT - 24:
        frame.text(script.MENU_HEADER, LEFT, PANEL.top + 6, Ink.MINT)
    draw_flash(frame, PANEL.top + 2, right=RIGHT + 3)
    _draw_stats_and_items(frame, 24)
    _draw_swords(frame, 52)
    frame.rect(LEFT, PANEL.bottom - 17, RIGHT - LEFT, 1, Ink.LAGOON)
    frame.hints(script.MENU_HINTS, MIDDLE, PANEL.bottom - 13)


def _draw_stats_and_items(frame: Frame, top: int) -> None:
    progress = frame.game.progress
    frame.put(icons.HEART, LEFT, top)
    frame.text(script.HP.format(hp=progress.hp, max_hp=MAX_HP), LEFT + 12, top, Ink.CREAM)
    frame.meter(Rect.at(LEFT + 64, top, 2 * MAX_HP + 2, 7), progress.hp, MAX_HP, Ink.RED)
    frame.put(icons.COIN, LEFT + 156, top)
    frame.text(script.GOLD.format(gold=progress.gold), LEFT + 167, top, Ink.GOLD)

    # An edited save may hold any number of things, with any names.
    items = progress.inventory
    if len(items) > ITEM_SLOTS:
        items = [*items[: ITEM_SLOTS - 1], f"+{len(items) - ITEM_SLOTS + 1}"]
    for index, item in enumerate(items):
        left, name = LEFT + 78 * index, NARROW.shortened(item, 61) or "?"
        icon, ink = ITEM_ICONS.get(item, icons.RUNE), Ink.CREAM
        if item == progress.weapon:
            name, ink = NARROW.shortened(name, 49), Ink.GOLD
            plate = Rect.at(left - 3, top + 12, NARROW.width(name) + 26, 13)
            frame.panel(plate, Ink.DEEP, Ink.BRASS)
            frame.put(EQUIPPED, plate.right - 9, top + 16)
        frame.put(icon, left, top + 15)
        frame.text(name, left + 11, top + 15, ink, NARROW)


def _draw_swords(frame: Frame, top: int) -> None:
    header = frame.text(script.SWORDS_HEADER, LEFT, top, Ink.GOLD)
    frame.rect(header.right + 5, top + 3, RIGHT - header.right - 5, 1, Ink.LAGOON)
    for left, length in TORN_RULE:
        frame.rect(LEFT + left, top + 72, length, 1, Ink.STEEL)
    for row, ((name, lore), ink) in enumerate(zip(script.SWORDS, SWORD_INKS, strict=True)):
        y = top + 12 + 10 * row + (0 if ink else 5)
        frame.put(_sword(ink), LEFT, y - 1)
        frame.text(name, LEFT + 10, y, ink or Ink.GRAY, NARROW)
        frame.text(lore, LEFT + (50 if ink else 29), y, Ink.CREAM if ink else Ink.GRAY, NARROW)
        frame.text_right(script.NOT_FOUND, RIGHT, y, Ink.TEAL, NARROW)


@cache
def _sword(ink: Ink | None) -> Sprite:
    return (icons.SWORD if ink else icons.ERASED_SWORD).recolored({Ink.BLACK: ink or Ink.GRAY})
