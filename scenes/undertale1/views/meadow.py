"""What only the meadow has: grass, graves, the sign, the wraith, and traces of past victories."""

from dataclasses import replace
from functools import cache

from models.pixel import figures, grounds, props
from models.pixel.font import WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, silhouette
from models.rect import Rect
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.progress import Outcome
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.afterimage import draw_traces
from scenes.undertale1.views.frame import Frame
from scenes.undertale1.views.sealed_dark import draw_watcher

GRASS = [(18, 44), (126, 44), (214, 62), (296, 40), (110, 130), (200, 118), (70, 154), (62, 68)]
SHORT_GRASS = [(92, 76), (120, 140), (248, 128), (162, 156), (196, 74), (54, 120)]
FLOWERS = [(36, 148), (56, 152), (14, 140)]
TRACK_FLOWERS = [(172, 146), (186, 128), (198, 148), (214, 132), (218, 154), (244, 146)]
RUBBLE_HEAPS = ((122, 146), (180, 116), (116, 116), (190, 154), (104, 146), (146, 152))
DIM_GHOST = Point(world.AFTERIMAGE.centre.x, world.AFTERIMAGE.centre.y + 10)

SIGN_FONT = replace(WIDE, leading=9)  # capitals need no room for descenders
WIND_PERIOD = 30
WISP_TICKS = 72
NOTICE_DISTANCE = 48
SHY_DISTANCE = 64
AWAKE, BLINKING, TURNED_AWAY = figures.PEBBLE


def draw_ground_details(frame: Frame) -> None:
    route, ledger = frame.game.memory.route, frame.game.memory.ledger
    outcome = frame.game.progress.outcome
    if outcome is Outcome.SPARED or (route and ledger.spares_undone):
        frame.put(props.TRACK, world.WRAITH.centre.x - 8, world.WRAITH.centre.y)
    if outcome is Outcome.KILLED:
        frame.put_on_grid(props.RUBBLE, world.WRAITH.centre.x, world.WRAITH.centre.y + 18)
    for x, y in RUBBLE_HEAPS[: ledger.kills_undone]:
        frame.put(props.RUBBLE, x, y)

    if world.AFTERIMAGE in frame.game.things:
        draw_traces(frame)
    else:
        _draw_dim_ghost(frame)
    draw_watcher(frame, 296, 22, lag=100)

    flowers = props.DROOPING_FLOWER, FLOWERS
    if route is Route.MERCIFUL:
        flowers = props.FLOWER, FLOWERS + TRACK_FLOWERS
    for plant, spots in ((props.GRASS, GRASS), (props.SHORT_GRASS, SHORT_GRASS), flowers):
        for x, y in spots:
            if route is Route.RELENTLESS:
                frame.put(_withered(plant[1]), x, y)
            else:
                # A gust crosses from the left.
                frame.put(plant[frame.cycle((0, 0, 0, 1, 0, 1), WIND_PERIOD, x // 3)], x, y)


def _draw_dim_ghost(frame: Frame) -> None:
    """A shadow by the graves. On a route, a dim ghost shows there while the player is far away."""
    frame.put_on_grid(silhouette(figures.SHADOW, Ink.NIGHT), DIM_GHOST.x, DIM_GHOST.y + GRID)
    alone = frame.game.progress.position.distance_squared(DIM_GHOST) > SHY_DISTANCE**2
    if frame.game.memory.route and alone and frame.cycle((True, False), 200):
        frame.put_on_grid(figures.DIM_GHOST[frame.clock % 200 > 184], *DIM_GHOST)


@cache
def _withered(plant: Sprite) -> Sprite:
    return plant.recolored({Ink.GRASS: Ink.WOOD, Ink.TURF: Ink.UMBER, Ink.SILVER: Ink.UMBER})


def draw_graves(frame: Frame, thing: Thing) -> None:
    """The stones are part of the ground. When they are touched, a wisp rises from each."""
    for index, (x, y) in enumerate(grounds.HEADSTONES):
        frame.figures.append(Rect.at(x, y, props.HEADSTONE.width, props.HEADSTONE.height))
        ticks = frame.ticks_since(Fact.SCENERY_TOUCHED) - 8 * index
        if frame.game.touched is thing and 0 <= ticks < WISP_TICKS:
            risen = 0 if frame.reduced_motion else ticks // 4
            frame.put_on_grid(props.WISP[ticks * len(props.WISP) // WISP_TICKS], x + 6, y - risen)


def draw_sign(frame: Frame, thing: Thing) -> None:
    x, y = thing.centre
    x += frame.wobble(Fact.SCENERY_TOUCHED) if frame.game.touched is thing else 0
    frame.put_on_grid(props.SIGN, x, y + 12)
    frame.paragraph(script.SIGN, Rect.at(x - 24, y - 16, 48, 0), Ink.SAND, SIGN_FONT, centered=True)


def draw_wraith(frame: Frame, thing: Thing) -> None:
    x, y = thing.centre
    player, route = frame.game.progress.position, frame.game.memory.route
    noticed = player.distance_squared(thing.centre) < NOTICE_DISTANCE**2
    body = BLINKING if frame.clock % 170 > 160 else AWAKE
    lift = frame.cycle((0, 2), 42)
    frame.put_on_grid(silhouette(figures.SHADOW, Ink.PINE), x, y + 16)

    if route is Route.RELENTLESS:
        frame.put_on_grid(TURNED_AWAY, x, y + 10)
        return
    if route is Route.MERCIFUL and noticed:
        lift = frame.cycle((4, 6, 8, 6, 4, 0, 0, 0), 4)
    elif route is Route.MIXED and noticed:
        x += (4 if player.x <= x else -4) + frame.cycle((0, 0, 0, GRID), 4)
    frame.put_on_grid(frame.cycle(figures.PEBBLE_TAIL, 12), x, y + 12 - lift)
    frame.put_on_grid(body, x, y + 6 - lift)
