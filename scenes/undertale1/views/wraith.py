"""The wraith in battle: a posture for each mood and moment, then crumbling or rolling away."""

from typing import NamedTuple

from models.pixel import wraith
from models.pixel.canvas import WIDTH
from models.pixel.font import DAMAGE
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, on_grid, silhouette
from scenes.undertale1.rules.battle import KNIFE_DAMAGE, Battle, Phase
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.views.frame import MIDDLE, Frame

HOVER = 14  # Pixels between the ground and its underside.
SUNK_BY_A_BLOW = 12
SLASH_TICKS = 10
SINK_TICKS = 30


class Posture(NamedTuple):
    face: Sprite | None
    place: tuple[int, int]  # Offset from its usual place.
    hands: tuple[tuple[int, int], tuple[int, int]]  # Offsets from the middle of its underside.
    lean: int = 0
    rise: int = 0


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
    """The mountains behind it sink with every blow."""
    sunk = SUNK_BY_A_BLOW * battle.blows
    if battle.phase is Phase.STRIKE:
        sunk -= max(0, SUNK_BY_A_BLOW - battle.phase_ticks // 2)
    elif battle.phase is Phase.CRUMBLE:
        sunk += battle.phase_ticks // 2
    height = max(0, wraith.mountains().height - on_grid(sunk))
    frame.put(wraith.mountains(), 0, ground - height, height=height)


def _pose(frame: Frame, battle: Battle) -> Posture:
    bob = frame.cycle((0, -1, -2, -2, -1, 0), 12)
    sway = frame.cycle((0, -1, -2, -2, -1, 0), 12, lag=18)
    shiver = frame.cycle((0, 1), 3)

    if battle.phase is Phase.STRIKE:
        reel = max(0, 5 - battle.phase_ticks // 7)
        return Posture(wraith.HURT, (-reel - shiver, 0), ((-46, -36), (42, -14)), lean=-reel)
    if battle.phase is Phase.FLINCH:
        return Posture(wraith.HURT, (12 + shiver, 4), ((-26, -32), (-10, -40)), lean=3, rise=-4)
    if battle.turn == 0 and (route := frame.game.memory.route):
        wave = frame.cycle((38, 46), 10)
        return {
            Route.MERCIFUL: Posture(wraith.GLAD, (0, bob), ((-40, sway - 12), (wave, -38)), -2, 1),
            Route.MIXED: Posture(wraith.HESITANT, (22, 2), ((-34, -22), (-22 + shiver, -6)), 3, -2),
            Route.RELENTLESS: Posture(None, (0, HOVER), ((-42, -5), (42, -5)), rise=-3),
        }[route]

    match battle.mood:
        case Mood.ANGRY:  # rears up and pounds
            pound = frame.cycle((0, 10), 18 - 3 * battle.blows)
            hands = (-40, -42 + pound), (40, -32 - pound)
            return Posture(wraith.ANGRY, (shiver, 4), hands, rise=4)
        case Mood.LAUGHING:  # rocks, holding its side
            hop = frame.cycle((-4, 0, -4, 0, -6, -2, 0, 0), 6)
            face = wraith.LAUGHING if hop else wraith.GASPING
            hands = (-26, -6), (42, -12 - 2 * hop)
            return Posture(face, (0, hop), hands, lean=-3 if hop else 1, rise=1 if hop else -2)
        case Mood.HESITANT:  # shrinks back, tapping its hands together
            tap = frame.cycle((0, 2), 14)
            return Posture(wraith.HESITANT, (10, 2 + bob), ((-18 - tap, 0), (-6 + tap, 0)), 4, -1)
        case Mood.RELUCTANT:  # slumps
            return Posture(wraith.SORRY, (0, 6 + bob // 2), ((-36, 2), (34, 2)), -2, -4)
        case Mood.PLAYFUL:  # juggles
            toss = frame.cycle((0, 6, 10, 6, 0, -6, -10, -6), 5)
            hands = (-42, -26 - toss), (42, -26 + toss)
            return Posture(wraith.GLAD, (toss // 2, bob), hands, lean=toss // 4, rise=1)
        case Mood.NERVOUS:  # laughs with wide eyes
            hop = frame.cycle((-2, 0, -2, 0, -4, 0), 4)
            return Posture(wraith.NERVOUS, (14 + shiver, hop), ((-34, -16), (-20, -2)), 3, -1)
        case Mood.VENGEFUL:  # stands tall and still
            return Posture(wraith.VENGEFUL, (0, 6), ((-50, -46 + sway), (50, -46 + sway)), rise=4)
    face = frame.cycle((wraith.WARY, wraith.WARY_ASIDE), 110)
    if frame.clock % 220 > 210:
        face = wraith.BLINKING
    return Posture(face, (0, bob), ((-42, sway - 14), (42, sway - 14)))


def _body(frame: Frame, battle: Battle, face: Sprite | None) -> Sprite:
    return wraith.portrait(face, battle.blows, frame.game.memory.ledger.kills_undone > 0)


def _draw_pose(frame: Frame, battle: Battle, pose: Posture, ground: int) -> None:
    x, y = MIDDLE + pose.place[0], ground - HOVER + pose.place[1]
    body = wraith.bent(_body(frame, battle, pose.face), pose.lean, pose.rise)
    if battle.phase is Phase.STRIKE and battle.phase_ticks < 4 and not frame.reduced_motion:
        body = silhouette(body, Ink.CREAM)
    frame.put_centered(frame.cycle(wraith.SHROUD, 10), x, y + 3)
    frame.put_standing(body, x, y)
    for hand_x, hand_y in pose.hands:
        frame.put_centered(wraith.HAND, x + hand_x, y + hand_y)


def _draw_blow(frame: Frame, ticks: int, ground: int) -> None:
    top = ground - HOVER - 50
    if ticks < SLASH_TICKS and not frame.reduced_motion:
        # A curved slash. It grows from the top right, and is then erased from the same end.
        for step in range(max(0, 5 * ticks - 22), min(28, 8 * ticks + 8)):
            fullness = step * (27 - step)
            x = MIDDLE + 28 - GRID * (step + fullness // 40)
            frame.rect(x, top + GRID * step, GRID * (2 + fullness // 50), GRID, Ink.RED)
            frame.rect(x, top + GRID * step, GRID * (1 + fullness // 50), GRID, Ink.CREAM)
    flown = 20 if frame.reduced_motion else ticks
    arc = round(1.3 * flown - 0.03 * flown**2)
    frame.text(str(KNIFE_DAMAGE), MIDDLE + 42 + flown, top + 12 - arc, Ink.RED, DAMAGE)


def _crumble(frame: Frame, battle: Battle, ground: int) -> None:
    """It hangs still for a moment, then falls apart from the bottom up into a heap."""
    body = _body(frame, battle, wraith.HOLLOW)
    left, top = MIDDLE - body.width // 2, ground - HOVER - body.height
    for index, (chunk, x, y) in enumerate(wraith.chunks(body)):
        falling = max(0, battle.phase_ticks - 18 - (body.height - y) // 2 - index * 7 % 5)
        side = x + chunk.width // 2 - body.width // 2
        landing = side * 3 // 2 + index * 5 % 7 - 3
        heap = max(0, 44 - abs(landing)) * (body.height - y) // 100
        drop = ground - chunk.height - heap - top - y
        fallen = min(drop, falling**2 // 8)
        spread = (landing - side) * fallen // drop
        frame.put(chunk, left + x + on_grid(spread), top + y + on_grid(fallen + 1))


def _roll_away(frame: Frame, battle: Battle, ground: int) -> None:
    """It sighs, sinks to the ground, tucks itself up, rocks back, and rolls off the screen."""
    ticks = battle.phase_ticks
    if ticks < SINK_TICKS:
        sunk, reach = HOVER * ticks // SINK_TICKS, 42 - ticks * 2 // 3
        hands = (-reach, -10), (reach, -10)
        pose = Posture(wraith.RELIEVED, (0, sunk), hands, rise=-sunk // 4)
        _draw_pose(frame, battle, pose, ground)
        return
    ticks -= SINK_TICKS
    rolled = min(round(0.035 * ticks**2 - 0.7 * ticks), WIDTH)
    bump = 2 * (rolled // 12 % 2)
    frame.put_standing(wraith.rolling(round(rolled / 24) % 4), MIDDLE + rolled, ground - bump)
    for behind in (26, 38, 52):
        if rolled > behind - 20:
            frame.rect(MIDDLE + rolled - behind, ground - behind // 6, GRID, GRID, Ink.SLATE)
