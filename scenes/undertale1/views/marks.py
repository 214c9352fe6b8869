"""The marks over things: what is in reach, and who has something new to say."""

from models.pixel import figures
from models.pixel.sprite import Sprite
from scenes.undertale1.rules import world
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.frame import Frame

# How far above each thing's centre its reach mark floats. The afterimage has a badge instead.
MARK_HEIGHTS = {
    world.MOTHKIN: 22,
    world.PEL: 27,
    world.VENDOR: 26,
    world.WRAITH: 18,
    world.RIFT: 24,
    world.SIGN: 25,
    world.GRAVES: 16,
    world.SHOP: -32,
    world.DOOR: 15,
    world.TRADING_PORTAL: 14,
    world.DARK_PORTAL: 14,
    world.MEADOW_PORTAL: 14,
}
MARK_CLEARANCE = Point(13, 17)  # from the middle of the player
# The bottom centre of each one's "!".
NEWS_PLACES = {
    world.MOTHKIN: Point(105, 37),
    world.PEL: Point(246, 43),
    world.VENDOR: Point(234, 52),
    world.DOOR: Point(160, 47),
    world.DARK_PORTAL: Point(296, 48),
}


def draw_reach_mark(frame: Frame, thing: Thing) -> None:
    """Over the thing, or moved aside if it would cover the player."""
    if thing not in MARK_HEIGHTS or _news_mark(frame, thing):
        return
    player = frame.game.progress.position
    x, y = thing.centre.x, thing.centre.y - MARK_HEIGHTS[thing]
    if abs(player.x - x) < MARK_CLEARANCE.x and abs(player.y - y) < MARK_CLEARANCE.y:
        x = player.x + (MARK_CLEARANCE.x if player.x <= x else -MARK_CLEARANCE.x)
    frame.put_centered(figures.REACH_MARK, x, y - frame.cycle((0, 1), 20))


def draw_news(frame: Frame, thing: Thing) -> None:
    if not (mark := _news_mark(frame, thing)):
        return
    x, y = NEWS_PLACES[thing]
    if mark is figures.NEWS_MARK or thing is world.DARK_PORTAL:
        y -= frame.cycle((0, 1, 2, 2, 1, 0, 0, 0), 7, lag=x)
    frame.put_standing(mark, x, y)


def _news_mark(frame: Frame, thing: Thing) -> Sprite | None:
    game = frame.game
    if game.screen is Screen.DIALOGUE:
        return None
    if thing is world.DARK_PORTAL:  # Only for the last word. Other news shows an eye in it.
        return figures.NEWS_IN_REACH if game.door_is_ready else None
    if not (thing.speaker and game.has_news(thing)):
        return None
    if game.conversations.has_spoken(thing):
        return figures.MORE_NEWS
    return figures.NEWS_IN_REACH if game.walker.in_reach is thing else figures.NEWS_MARK
