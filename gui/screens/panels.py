"""The columns and glass panels that every tab of Options is made of."""

from gui.widgets.menu import MARGIN, Menu
from gui.widgets.text import TextStyle
from gui.widgets.theme import SKY
from models.rect import Rect

TITLE_HEIGHT = 25


def columns(menu: Menu) -> list[Rect]:
    """The room between the heading and the Done button, in the page's units."""
    if menu.is_wide:
        return [Rect.at(MARGIN, 56, 298, 252), Rect.at(326, 56, 298, 252)]
    return [Rect.at(MARGIN, 56, 328, 508)]


def draw_panel(menu: Menu, area: Rect, title: str) -> None:
    menu.shapes.glass(
        menu.box(area.left, area.top, area.width, area.height), 14 * menu.unit, menu.unit * 0.7
    )
    write_title(menu, title, area.left + 15, area.top)


def write_title(menu: Menu, title: str, x: float, panel_top: float, align: float = 0) -> None:
    style = TextStyle(9.5 * menu.unit, "Bold", SKY, tracking=0.16)
    style.write(menu.root, title, *menu.point(x, panel_top + 15), align=align)
