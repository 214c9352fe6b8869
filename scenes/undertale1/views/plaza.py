"""What only the plaza has: the shop."""

from models.pixel import grounds, props
from models.pixel.font import NARROW
from models.pixel.grounds import SHOP
from models.pixel.palette import Ink
from scenes.undertale1.rules import script
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.frame import Frame

# A knock shakes a tin off the counter. Its places, from the shop's lower right corner:
TIN_PATH = (
    (-14, -10),
    (-12, -12),
    (-10, -8),
    (-8, 0),
    (-6, 8),
    (-2, 2),
    (2, 2),
    (6, 8),
    (10, 6),
    (14, 8),
)
TIN_STEP_TICKS, TIN_LIES_TICKS = 4, 240


def draw_shop(frame: Frame, thing: Thing) -> None:
    name, window, *slogans = script.SHOP_SIGN
    frame.put(grounds.shop(), 0, 0)
    frame.text_centered(name, SHOP.middle, SHOP.top + 4, Ink.GOLD, NARROW)
    frame.text_centered(window, SHOP.middle, SHOP.top + 28, Ink.MINT, NARROW)
    for row, (slogan, ink) in enumerate(zip(slogans, (Ink.CREAM, Ink.GRAY), strict=True)):
        frame.text_centered(slogan, SHOP.middle, SHOP.top + 40 + 10 * row, ink, NARROW)

    shake = frame.wobble(Fact.SCENERY_TOUCHED)
    frame.put(props.WARES, SHOP.left + 10 + shake, SHOP.top + 60)
    frame.put(props.DEAD_LANTERN, SHOP.left - 4 - shake, SHOP.top + 24)
    lantern = props.LANTERN[frame.cycle((0, 0, 0, 1, 0, 1), 17)]
    frame.put(lantern, SHOP.right - 2 - shake, SHOP.top + 24)
    _draw_falling_tin(frame)


def _draw_falling_tin(frame: Frame) -> None:
    ticks = frame.since(Fact.SCENERY_TOUCHED)
    if ticks < min(TIN_LIES_TICKS, frame.since(Fact.ROOM_ENTERED)):
        last = len(TIN_PATH) - 1
        step = last if frame.calm else min(ticks // TIN_STEP_TICKS, last)
        x, y = TIN_PATH[step]
        frame.plant(props.FALLEN_TIN[step % len(props.FALLEN_TIN)], SHOP.right + x, SHOP.bottom + y)
