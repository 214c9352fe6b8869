"""The wraith's acting: a pose for each mood and moment, and its two ways of leaving."""

from typing import NamedTuple

from models.pixel import wraith
from models.pixel.font import LARGE
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, silhouette
from scenes.undertale1.rules.battle import KNIFE_DAMAGE, Battle, Phase
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.views.frame import MIDDLE, Frame

HOVER = 38  # from the ground up to the middle of its body
SUNK_BY_A_BLOW = 12
SLASH_TICKS = 10
SINK_TICKS = 30


class Pose(NamedTuple):
    face: Sprite | None
    body: tuple[int, int]  # from where it usually floats
    left_hand: tuple[int, int]  # from the middle of its body
    right_hand: tuple[int, int]
    sweating: bool = False


def draw_wraith(frame: Frame, battle: Battle, ground: int) -> None:
    _draw_mountains(frame, battle, ground)
    if battle.phase is Phase.CRUMBLE:
        _crumble(frame, battle, ground)
    elif battle.phase is Phase.ROLL_AWAY:
        _roll_away(frame, battle, ground)
    else:
        _draw_pose(frame, battle, _pose(frame, battle), ground)
    if battle.phase is Phase.STRIKE:
        _draw_blow(frame, battle.phase_ticks, ground)


def _draw_mountains(frame: Frame, battle: Battle, ground: int) -> None:
    """The range that it remembers sinks with every blow."""
    sunk = SUNK_BY_A_BLOW * battle.blows
    if battle.phase is Phase.STRIKE:
        sunk -= max(0, SUNK_BY_A_BLOW - battle.phase_ticks // 2)
    elif battle.phase is Phase.CRUMBLE:
        sunk += battle.phase_ticks // 2
    mountains = wraith.mountains()
    height = max(0, mountains.height - sunk // GRID * GRID)
    frame.put(mountains, 0, ground - height, height=height)


def _pose(frame: Frame, battle: Battle) -> Pose:
    bob = frame.cycle((0, -1, -2, -2, -1, 0), 12)
    sway = frame.cycle((0, -1, -2, -2, -1, 0), 12, lag=18)
    shiver = frame.cycle((0, 1), 3)

    if battle.phase is Phase.STRIKE:
        reel = frame.cycle((1, -1), 3) * max(0, 6 - battle.phase_ticks // 5)
        return Pose(wraith.HURT, (reel, 0), (-44, -14), (42, 4))
    if battle.phase is Phase.FLINCH:
        return Pose(wraith.HURT, (10 + shiver, 4), (-24, -16), (-8, -22), sweating=True)
    if battle.turn == 0 and (route := frame.game.memory.route):
        return {
            Route.MERCIFUL: Pose(
                wraith.GLAD, (0, bob), (-40, 10 + sway), (frame.cycle((38, 44), 10), -14)
            ),
            Route.MIXED: Pose(wraith.HESITANT, (18, 2), (-30, 10), (-18 + shiver, 18), True),
            Route.RELENTLESS: Pose(None, (0, 16), (-40, 18), (40, 18)),
        }[route]

    match battle.mood:
        case Mood.ANGRY:
            pound = frame.cycle((0, 8), 18 - 3 * battle.blows)
            return Pose(wraith.ANGRY, (shiver, 2), (-40, -14 + pound), (40, -6 - pound))
        case Mood.LAUGHING:
            hop = frame.cycle((-4, 0, -4, 0, -6, -2, 0, 0), 6)
            face = wraith.LAUGHING if hop else wraith.GASPING
            return Pose(face, (0, hop), (-24, 16), (40, 8 - 2 * hop))
        case Mood.HESITANT:
            tap = frame.cycle((0, 2), 14)
            return Pose(wraith.HESITANT, (8, 2 + bob), (-7 - tap, 22), (5 + tap, 22), True)
        case Mood.RELUCTANT:
            return Pose(wraith.SORRY, (0, 6 + bob // 2), (-34, 24), (34, 24))
    face = frame.cycle((wraith.WARY, wraith.WARY_ASIDE), 110)
    if frame.clock % 220 > 210:
        face = wraith.BLINKING
    return Pose(face, (0, bob), (-40, 10 + sway), (40, 10 + sway))


def _body(frame: Frame, battle: Battle, face: Sprite | None) -> Sprite:
    return wraith.portrait(face, battle.blows, frame.game.memory.ledger.kills_undone > 0)


def _draw_pose(frame: Frame, battle: Battle, pose: Pose, ground: int) -> None:
    x, y = MIDDLE + pose.body[0], ground - HOVER + pose.body[1]
    body = _body(frame, battle, pose.face)
    if battle.phase is Phase.STRIKE and battle.phase_ticks < 4 and not frame.calm:
        body = silhouette(body, Ink.CREAM)
    frame.put_centered(frame.cycle(wraith.TAIL, 10), x, y + 27)
    frame.put_centered(body, x, y)
    for hand_x, hand_y in (pose.left_hand, pose.right_hand):
        frame.put_centered(wraith.HAND, x + hand_x, y + hand_y)
    if pose.sweating:
        frame.put(wraith.SWEAT, x + 26, y - 18 + frame.cycle((0, 2, 4), 16))


def _draw_blow(frame: Frame, ticks: int, ground: int) -> None:
    y = ground - HOVER
    if ticks < SLASH_TICKS and not frame.calm:
        for step in range(max(0, 4 * ticks - 16), min(24, 6 * ticks + 6)):
            frame.rect(MIDDLE + 22 - 2 * step, y - 24 + 2 * step, 4, 2, Ink.RED)
    flown = 20 if frame.calm else ticks
    arc = round(1.3 * flown - 0.03 * flown**2)
    frame.text(str(KNIFE_DAMAGE), MIDDLE + 44 + flown, y - 14 - arc, Ink.RED, LARGE)


def _crumble(frame: Frame, battle: Battle, ground: int) -> None:
    """It stands hollow for a moment, then falls apart from the bottom up into a heap."""
    body = _body(frame, battle, wraith.HOLLOW)
    left, top = MIDDLE - body.width // 2, ground - HOVER - body.height // 2
    for index, (chunk, x, y) in enumerate(wraith.chunks(body)):
        falling = max(0, battle.phase_ticks - 18 - (body.height - y) // 2 - index * 7 % 5)
        side = x + chunk.width // 2 - body.width // 2
        landing = side * 3 // 2 + index * 5 % 7 - 3
        heap = max(0, 44 - abs(landing)) * (body.height - y) // 100
        drop = ground - chunk.height - heap - top - y
        fallen = min(drop, falling**2 // 8)
        frame.put(chunk, left + x + (landing - side) * fallen // drop, top + y + fallen)


def _roll_away(frame: Frame, battle: Battle, ground: int) -> None:
    """It sighs, sinks to the ground, rocks back, and rolls off the screen."""
    body = _body(frame, battle, wraith.RELIEVED)
    ticks = battle.phase_ticks
    resting = HOVER - body.height // 2
    if ticks < SINK_TICKS:
        sunk = resting * ticks // SINK_TICKS
        _draw_pose(frame, battle, Pose(wraith.RELIEVED, (0, sunk), (-38, 14), (38, 14)), ground)
        return
    ticks -= SINK_TICKS
    rolled = round(0.035 * ticks**2 - 0.7 * ticks)
    eighths = round(rolled / 16) % 8
    lift = (0, 3, 8, 5)[eighths % 4]
    y = ground - body.height // 2 - lift
    frame.put_centered(wraith.rolling(body, eighths), MIDDLE + rolled, y)
    if rolled < MIDDLE + body.width:
        for behind in (30, 42, 56):
            if rolled > behind - 20:
                frame.rect(MIDDLE + rolled - behind, ground - 2 - behind // 9, 2, 2, Ink.SLATE)
