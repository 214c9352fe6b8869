"""What only the plaza has: the shop."""

from models.pixel import grounds, props
from models.pixel.font import NARROW
from models.pixel.grounds import SHOP
from models.pixel.palette import Ink
from scenes.undertale1.rules import script
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.frame import Frame

# Touching the shop shakes two tins off it. Their paths, relative to the shop's bottom centre:
TIN_PATHS = (
    ((32, -10), (36, -16), (40, -10), (42, 2), (44, 14), (48, 8), (52, 8), (56, 16)),
    ((-34, -10), (-38, -18), (-40, -14), (-44, -4), (-46, 10), (-50, 4), (-54, 6), (-56, 12)),
)
TIN_STEP_TICKS = 4


def draw_shop(frame: Frame, thing: Thing) -> None:
    name, window, *slogans = script.SHOP_SIGN
    shake = frame.wobble(Fact.SCENERY_TOUCHED)
    shop = SHOP.adjusted(left=SHOP.left + shake)
    frame.put(grounds.shop(), shake, 0)
    frame.text_centered(name, shop.middle, shop.top + 4, Ink.GOLD, NARROW)
    frame.text_centered(window, shop.middle, shop.top + 28, Ink.MINT, NARROW)
    for row, (slogan, ink) in enumerate(zip(slogans, (Ink.CREAM, Ink.GRAY), strict=True)):
        frame.text_centered(slogan, shop.middle, shop.top + 40 + 10 * row, ink, NARROW)
    frame.put(props.WARES, SHOP.left + 10 - shake, shop.top + 60)
    frame.put(props.DEAD_LANTERN, SHOP.left - 4, shop.top + 24)
    frame.put(props.LANTERN[frame.cycle((0, 0, 0, 1, 0, 1), 17)], SHOP.right - 2, shop.top + 24)
    _draw_fallen_tins(frame)


def _draw_fallen_tins(frame: Frame) -> None:
    """The tins stay on the ground until the player leaves the room."""
    ticks = frame.ticks_since(Fact.SCENERY_TOUCHED)
    if ticks >= frame.ticks_since(Fact.ROOM_ENTERED):
        return
    for path in TIN_PATHS:
        last = len(path) - 1
        step = last if frame.reduced_motion else min(ticks // TIN_STEP_TICKS, last)
        x, y = path[step]
        frame.put_on_grid(
            props.FALLEN_TIN[step % len(props.FALLEN_TIN)], SHOP.middle + x, SHOP.bottom + y
        )
