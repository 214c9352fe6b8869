"""A room, with the player and everything that stands in it."""

from collections.abc import Callable

from models.pixel import doorways, figures, grounds, props
from models.pixel.canvas import Box
from models.pixel.font import NARROW
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite, see_through, silhouette
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.walker import Facing
from scenes.undertale1.rules.world import Room, Thing
from scenes.undertale1.views import meadow, sealed_dark
from scenes.undertale1.views.flash import draw_flash
from scenes.undertale1.views.frame import MIDDLE, Frame
from scenes.undertale1.views.specks import draw_specks

GROUNDS = {
    Room.MEADOW: grounds.meadow,
    Room.PLAZA: grounds.plaza,
    Room.SEALED_DARK: grounds.sealed_dark,
}
NAME_INKS = {Room.MEADOW: Ink.MINT, Room.PLAZA: Ink.GOLD, Room.SEALED_DARK: Ink.VIOLET}
SHADOW_INKS = {Room.MEADOW: Ink.PINE, Room.PLAZA: Ink.GLOOM, Room.SEALED_DARK: Ink.BLACK}
SPECKS = {
    Room.MEADOW: ((Ink.TURF, Ink.GRASS, Ink.TEAL, Ink.MINT), (0.12, -0.02)),
    Room.PLAZA: ((Ink.DUSK, Ink.MAUVE, Ink.BRASS), (-0.03, -0.08)),
    Room.SEALED_DARK: ((Ink.PLUM, Ink.MAUVE, Ink.PURPLE), (0, -0.14)),
}
PLAYER = {
    Facing.DOWN: figures.PLAYER_DOWN,
    Facing.UP: figures.PLAYER_UP,
    Facing.LEFT: figures.PLAYER_LEFT,
    Facing.RIGHT: figures.PLAYER_RIGHT,
}
STAND, BLINK, LEFT_STEP, RIGHT_STEP = range(4)
STEP_TICKS = 7
FEET = 10  # below a figure's centre

PORTAL_LABELS = {
    world.TRADING_PORTAL: script.TRADING_LABEL,
    world.DARK_PORTAL: script.DARK_LABEL,
    world.MEADOW_PORTAL: script.MEADOW_LABEL,
}
# How far above each thing's centre its mark floats.
MARK_HEIGHTS = {
    world.MOTHKIN: 22,
    world.PEL: 27,
    world.VENDOR: 26,
    world.WRAITH: 18,
    world.RIFT: 24,
    world.AFTERIMAGE: 20,
    world.SIGN: 26,
    world.SHOP: -22,
    world.DOOR: 42,
}
MARK_HEIGHTS |= dict.fromkeys(PORTAL_LABELS, 14)
MARK_CLEARANCE = 13  # from the middle of the player


def draw_exploring(frame: Frame) -> None:
    draw_room(frame)
    if thing := frame.game.walker.in_reach:
        _draw_mark(frame, thing)
    frame.hints(script.FIELD_HINTS, MIDDLE, grounds.HINT_BAR.top + 3)
    progress = frame.game.progress
    if progress.room is Room.SEALED_DARK:
        sealed_dark.draw_wall(frame)
    else:
        draw_flash(frame, 151 if progress.position.y < 138 else 104)  # out of the player's way


def _draw_mark(frame: Frame, thing: Thing) -> None:
    """Over the thing, or a step to the side where the player stands in the way."""
    player = frame.game.progress.position
    x, y = thing.centre.x, thing.centre.y - MARK_HEIGHTS[thing]
    if abs(player.x - x) < MARK_CLEARANCE and abs(player.y - y) < FEET + 7:
        x = player.x + (MARK_CLEARANCE if player.x <= x else -MARK_CLEARANCE)
    frame.put_centered(figures.REACH_MARK, x, y - frame.cycle((0, 1), 20))


def draw_ground(frame: Frame) -> None:
    room = frame.game.progress.room
    frame.put(GROUNDS[room](), 0, 0)
    frame.text(world.ROOM_NAMES[room], 8, 4, NAME_INKS[room])


def draw_room(frame: Frame) -> None:
    progress = frame.game.progress
    draw_ground(frame)
    if progress.room is Room.MEADOW:
        meadow.draw_turf(frame)
    fade, wind = SPECKS[progress.room]
    draw_specks(frame, grounds.FLOOR, 12, fade, wind)
    if progress.room is Room.SEALED_DARK:
        sealed_dark.draw_rejection(frame)

    # Whatever stands lower on the screen is nearer. One steps into a portal, not behind it.
    behind = [
        thing
        for thing in progress.things
        if thing.centre.y <= progress.position.y + (FEET if thing.leads_to else 0)
    ]
    for thing in behind:
        THINGS[thing](frame, thing)
    player, (x, y) = _player(frame), progress.position
    frame.put_centered(_shadow(frame), x, y + FEET - 1)
    frame.put_standing(player, x, y + FEET)
    for thing in progress.things:
        if thing not in behind:
            THINGS[thing](frame, thing)
            if thing.scenery or thing.leads_to:  # large enough to lose the player behind
                frame.put_standing(see_through(player), x, y + FEET)
    if progress.room is Room.PLAZA:
        frame.plant(grounds.parapet(), MIDDLE, grounds.HINT_BAR.top)


def _player(frame: Frame) -> Sprite:
    walker, line = frame.game.walker, frame.game.line
    if line and line.text == script.WAKE:
        return figures.PLAYER_LYING
    if walker.steps:
        pose = (LEFT_STEP, STAND, RIGHT_STEP, STAND)[walker.steps // STEP_TICKS % 4]
    else:
        pose = BLINK if frame.clock % 200 > 192 else STAND
    return PLAYER[walker.facing][pose]


def _shadow(frame: Frame) -> Sprite:
    return silhouette(figures.SHADOW, SHADOW_INKS[frame.game.progress.room])


def _stand(frame: Frame, figure: Sprite, x: int, y: int) -> None:
    frame.plant(_shadow(frame), x, y + FEET + 2)
    frame.plant(figure, x, y + FEET)


def _draw_mothkin(frame: Frame, thing: Thing) -> None:
    _stand(frame, figures.MOTHKIN[frame.cycle((0, 0, 0, 0, 0, 1, 0, 1), 14)], *thing.centre)


def _draw_pel(frame: Frame, thing: Thing) -> None:
    _stand(frame, figures.PEL[frame.cycle((0, 0, 0, 0, 1), 30)], *thing.centre)


def _draw_vendor(frame: Frame, thing: Thing) -> None:
    _stand(frame, frame.cycle(figures.VENDOR, 26), *thing.centre)


def _draw_portal(frame: Frame, thing: Thing) -> None:
    x, y = thing.centre
    dark = thing is world.DARK_PORTAL
    shimmer = frame.cycle(range(doorways.SHIMMER_FRAMES), 16 if dark else 8)
    inks = doorways.DARK_PORTAL if dark else doorways.OPEN_PORTAL
    frame.plant(doorways.portal(inks, shimmer), x, y + 16)
    if dark:
        frame.plant(doorways.CHAIN, x, y + 10)

    words = PORTAL_LABELS[thing].split()
    width, height = max(map(NARROW.width, words)) + 6, NARROW.leading * len(words) + 3
    plate = Box(x - width // 2, y - 25 - height, width, height)
    frame.panel(plate, Ink.NIGHT, Ink.MAUVE if dark else Ink.LAGOON)
    ink = Ink.VIOLET if dark else Ink.CYAN
    frame.paragraph(PORTAL_LABELS[thing], plate.grown(-3), ink, NARROW, centered=True)


def _draw_shop(frame: Frame, thing: Thing) -> None:
    shop = grounds.SHOP
    name, window, *slogans = script.SHOP_SIGN
    frame.put(grounds.shop(), 0, 0)
    frame.text_centered(name, shop.middle, shop.top + 4, Ink.GOLD, NARROW)
    frame.text_centered(window, shop.middle, shop.top + 28, Ink.MINT, NARROW)
    for row, (slogan, ink) in enumerate(zip(slogans, (Ink.CREAM, Ink.GRAY), strict=True)):
        frame.text_centered(slogan, shop.middle, shop.top + 40 + 10 * row, ink, NARROW)
    frame.put(props.DEAD_LANTERN, shop.left - 4, shop.top + 24)
    frame.put(props.LANTERN[frame.cycle((0, 0, 0, 1, 0, 1), 17)], shop.right - 2, shop.top + 24)


THINGS: dict[Thing, Callable[[Frame, Thing], None]] = {
    world.SIGN: meadow.draw_sign,
    world.MOTHKIN: _draw_mothkin,
    world.PEL: _draw_pel,
    world.WRAITH: meadow.draw_wraith,
    world.TRADING_PORTAL: _draw_portal,
    world.DARK_PORTAL: _draw_portal,
    world.SHOP: _draw_shop,
    world.VENDOR: _draw_vendor,
    world.MEADOW_PORTAL: _draw_portal,
    world.DOOR: sealed_dark.draw_door,
    world.RIFT: sealed_dark.draw_rift,
}
