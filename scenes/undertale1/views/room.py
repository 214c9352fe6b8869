"""A room, with the player and everything that stands in it."""

from collections.abc import Callable

from models.pixel import figures, grounds
from models.pixel.font import WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite, see_through, silhouette
from models.rect import Rect
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.walker import Facing
from scenes.undertale1.rules.world import Room, Thing
from scenes.undertale1.views import (
    afterimage,
    last_word,
    marks,
    meadow,
    plaza,
    portals,
    sealed_dark,
)
from scenes.undertale1.views.dark_looks import look_of
from scenes.undertale1.views.flash import draw_flash, half_width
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

# The y of a flash in each room, and a second y for when the first would cover the player.
# Neither lies over a news mark, or over the meadow's rubble and track.
FLASH_TOPS = {Room.MEADOW: (0, 86), Room.PLAZA: (151, 104)}
FLASH_CLEARANCE = 22
KNOCK_BOX = Rect.at(46, 128, 228, 39)  # Between the touch pad's buttons.


def draw_exploring(frame: Frame) -> None:
    draw_room(frame)
    if thing := frame.game.walker.in_reach:
        marks.draw_reach_mark(frame, thing)
    frame.hints(script.FIELD_HINTS, MIDDLE, grounds.HINT_BAR.top + 3)
    draw_room_flash(frame)
    if frame.game.knocked and frame.game.knock_remark:
        _draw_knock_remark(frame, frame.game.knock_remark)


def _draw_knock_remark(frame: Frame, text: str) -> None:
    frame.panel(KNOCK_BOX, Ink.VOID, Ink.VIOLET)
    frame.paragraph(text, KNOCK_BOX.inset(6), Ink.PEARL)
    right, top = KNOCK_BOX.right - 6, KNOCK_BOX.bottom - 11
    frame.hints(script.KNOCK_HINT, right, top, Ink.CREAM, from_right=True)
    frame.click_targets.append((KNOCK_BOX, Button.CONFIRM))


def draw_room_flash(frame: Frame) -> None:
    if frame.game.progress.room is Room.SEALED_DARK:
        sealed_dark.draw_wall(frame)
    elif place := _flash_place(frame):
        draw_flash(frame, place.y, middle=place.x)


def _flash_place(frame: Frame) -> Point | None:
    """The middle of the flash's top edge, if this room shows one in a panel."""
    progress, flash = frame.game.progress, frame.game.flash
    if not flash or progress.room not in FLASH_TOPS:
        return None
    top, other = FLASH_TOPS[progress.room]
    if flash is Flash.SEALED and frame.game.knocked:
        # Beside the portal, where the player is looking.
        return Point(world.EAST_ARCH.left - 18 - half_width(flash), other)
    under_dialogue = frame.game.line and top > grounds.FLOOR.top
    hides_player = abs(progress.position.y - top - 8) < FLASH_CLEARANCE
    middle = world.SIGN.centre.x if progress.room is Room.MEADOW else MIDDLE
    return Point(middle, other if hides_player or under_dialogue else top)


def draw_ground(frame: Frame) -> None:
    room = frame.game.progress.room
    in_the_dark = room is Room.SEALED_DARK
    frame.put(sealed_dark.ground(look_of(frame)) if in_the_dark else GROUNDS[room](), 0, 0)
    name, flash = world.ROOM_NAMES[room], frame.game.flash
    # In the meadow a flash shares its row with the room's name. A long flash hides the name.
    if flash and (place := _flash_place(frame)) and place.y < grounds.NAME_BAR.bottom:
        space_for_name = place.x - half_width(flash) - 12
        if WIDE.width(name) > space_for_name:
            return
    frame.text(name, 8, 4, NAME_INKS[room])


def draw_room(frame: Frame) -> None:
    progress = frame.game.progress
    draw_ground(frame)
    if progress.room is Room.MEADOW:
        meadow.draw_ground_details(frame)
    if progress.room is Room.SEALED_DARK:
        area = grounds.FLOOR.adjusted(top=grounds.WRITTEN_WALL.bottom, height=78)
        draw_specks(frame, area, 12, look_of(frame).specks, (0, -0.14))
        sealed_dark.draw_decorations(frame)
    else:
        draw_specks(frame, grounds.FLOOR, 12, *SPECKS[progress.room])

    things = frame.game.things
    if frame.game.last_word:  # Only the door and the player are drawn over its darkness.
        sealed_dark.draw_rift(frame, world.RIFT)
        last_word.draw_darkness(frame, frame.game.last_word)
        things = (world.DOOR,)
    for thing in things:
        marks.draw_news(frame, thing)
    # Whatever is lower on the screen is drawn in front. Portals are sorted by the player's feet.
    behind = [
        thing
        for thing in things
        if thing.centre.y <= progress.position.y + (FEET if thing.leads_to else 0)
    ]
    for thing in behind:
        THINGS[thing](frame, thing)
    player, (x, y) = _player(frame), progress.position
    frame.put_centered(_shadow(frame), x, y + FEET - 1)
    frame.put_standing(player, x, y + FEET)
    frame.figures.append(frame.stamps[-1].box)
    for thing in things:
        if thing not in behind:
            THINGS[thing](frame, thing)
            if thing is not world.GRAVES and (thing.scenery or not thing.solid_size):
                frame.put_standing(see_through(player), x, y + FEET)  # It may hide the player.
    if frame.game.last_word:
        last_word.draw_notes(frame, frame.game.last_word)
    if progress.room is Room.PLAZA:
        frame.put_on_grid(grounds.parapet(), MIDDLE, grounds.HINT_BAR.top)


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
    frame.put_on_grid(_shadow(frame), x, y + FEET + 2)
    frame.put_on_grid(figure, x, y + FEET)


def _draw_mothkin(frame: Frame, thing: Thing) -> None:
    _stand(frame, figures.MOTHKIN[frame.cycle((0, 0, 0, 0, 0, 1, 0, 1), 14)], *thing.centre)


def _draw_pel(frame: Frame, thing: Thing) -> None:
    _stand(frame, figures.PEL[frame.cycle((0, 0, 0, 0, 1), 30)], *thing.centre)


def _draw_vendor(frame: Frame, thing: Thing) -> None:
    _stand(frame, frame.cycle(figures.VENDOR, 26), *thing.centre)


THINGS: dict[Thing, Callable[[Frame, Thing], None]] = {
    world.SIGN: meadow.draw_sign,
    world.GRAVES: meadow.draw_graves,
    world.MOTHKIN: _draw_mothkin,
    world.PEL: _draw_pel,
    world.WRAITH: meadow.draw_wraith,
    world.TRADING_PORTAL: portals.draw_portal,
    world.DARK_PORTAL: portals.draw_dark_portal,
    world.SHOP: plaza.draw_shop,
    world.VENDOR: _draw_vendor,
    world.MEADOW_PORTAL: portals.draw_portal,
    world.DOOR: sealed_dark.draw_door,
    world.RIFT: sealed_dark.draw_rift,
    world.AFTERIMAGE: afterimage.draw_afterimage,
}
