"""The battle screen, below and around the wraith."""

from models.pixel import icons, wraith
from models.pixel.canvas import Box
from models.pixel.font import NARROW, WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import silhouette
from scenes.undertale1.rules import bullets, script
from scenes.undertale1.rules.battle import KNIFE_DAMAGE, WRAITH_HP, Battle, Phase
from scenes.undertale1.rules.bullets import FORMING_TICKS, Bullet, Kind
from scenes.undertale1.rules.dodge import Dodge
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.progress import MAX_HP
from scenes.undertale1.rules.space import SUB
from scenes.undertale1.views.frame import MIDDLE, Frame
from scenes.undertale1.views.trails import Trail
from scenes.undertale1.views.wraith import draw_wraith

_LEFT, _TOP, _RIGHT, _BOTTOM = bullets.ARENA
ARENA = Box(_LEFT, _TOP, _RIGHT - _LEFT + 1, _BOTTOM - _TOP + 1).grown(2)
# The arena opens out to hold a message.
MESSAGE_BOX = Box(8, ARENA.top, 305, ARENA.height)
OPENING_TICKS = 6

COMMAND_TOP = 165
COMMAND_LOOKS = {
    Command.FIGHT: (icons.KNIFE, Ink.ORANGE),
    Command.TALK: (icons.BUBBLE, Ink.CYAN),
    Command.MERCY: (icons.FLAG, Ink.YELLOW),
    Command.ITEM: (icons.BISCUIT, Ink.GREEN),
}
FRAGMENT_LOOKS = {Kind.ROCK: (icons.ROCK, Ink.ORANGE), Kind.SHARD: (icons.SHARD, Ink.VIOLET)}
# The ticks ago at which a trail has a dot. A hop needs every one to show its arc.
TRAIL_DOTS, HOP_DOTS = slice(3, 16, 2), slice(2, 11)
HOPPING_MOODS = (Mood.LAUGHING, Mood.NERVOUS)
# One for each dot, and all too dim to be taken for something that hurts.
TRAIL_INKS = {
    Kind.ROCK: (Ink.BRASS,) * 3 + (Ink.WOOD,) * 6,
    Kind.SHARD: (Ink.PURPLE,) * 5 + (Ink.MAUVE,) * 4,
}
TUMBLE = 10 * SUB
RUNE_DROPS_AT = 44
HEART_BREAKS_AT = 24
HEART_SHARDS = ((-1.1, -1.6), (0.9, -1.9), (-0.5, -2.4), (0.3, -1.2), (1.4, -0.8), (-1.5, -0.6))


def draw_battle(frame: Frame) -> None:
    if not (battle := frame.game.battle):
        return
    frame.clear(Ink.BLACK)
    if battle.phase is Phase.FALL:
        _draw_fall(frame, battle)
        return

    draw_wraith(frame, battle, ARENA.top)
    frame.text(script.BATTLE_HEADER, 8, 4, Ink.GRAY, NARROW)
    _draw_enemy_status(frame, battle)
    _draw_arena(frame, battle)
    _draw_player_status(frame)
    if battle.dodge:
        _draw_dodge(frame, battle.dodge)
        return
    _draw_commands(frame, battle)
    if battle.phase is Phase.CRUMBLE and battle.phase_ticks > RUNE_DROPS_AT:
        short = 0 if frame.calm else max(0, RUNE_DROPS_AT + 16 - battle.phase_ticks)
        frame.put_centered(wraith.RUNE, MIDDLE, bullets.ARENA.centre.y - short)
    elif not battle.line:
        frame.put_centered(icons.HEART, *bullets.ARENA.centre)  # where a dodge begins


def _draw_enemy_status(frame: Frame, battle: Battle) -> None:
    name = frame.text(script.WRAITH_NAME, 8, 18, Ink.YELLOW if battle.mercy else Ink.LILAC)
    bar = Box(name.left, name.bottom + 1, name.width, 6)
    frame.meter(bar, battle.wraith_hp, WRAITH_HP, Ink.VIOLET)
    if battle.phase is Phase.STRIKE:  # what the blow took drains away
        inside = bar.grown(-1)
        left = inside.left + inside.width * battle.wraith_hp // WRAITH_HP
        lost = inside.width * KNIFE_DAMAGE // WRAITH_HP
        frame.fill(inside._replace(left=left, width=lost - battle.phase_ticks // 2), Ink.CREAM)


def _draw_player_status(frame: Frame) -> None:
    hp = frame.game.progress.hp
    ink = Ink.CREAM
    if frame.since(Fact.BISCUIT_EATEN) < 60:
        ink = Ink.GREEN
    if frame.since(Fact.HEART_HIT) < 12 and not frame.calm:
        ink = Ink.RED
    bar = Box(ARENA.right - 74, ARENA.bottom + 4, 3 * MAX_HP + 2, 6)
    frame.text_right(script.HP.format(hp=hp, max_hp=MAX_HP), bar.left - 5, bar.top, ink, NARROW)
    frame.meter(bar, hp, MAX_HP, Ink.RED)


def _draw_arena(frame: Frame, battle: Battle) -> None:
    # It opens as a dodge ends, and closes on the press that ends a choice or a message.
    if battle.line:
        opened = min(frame.since(Fact.BULLETS_CLEARED), OPENING_TICKS)
    else:
        opened = max(OPENING_TICKS - frame.since(Fact.CONFIRMED), 0)
    if frame.calm:
        opened = OPENING_TICKS if battle.line else 0
    spread = (ARENA.left - MESSAGE_BOX.left) * opened // OPENING_TICKS
    box = ARENA._replace(left=ARENA.left - spread, width=ARENA.width + 2 * spread)
    struck = battle.dodge and battle.dodge.stopped and not frame.calm
    frame.panel(box, Ink.BLACK, Ink.RED if struck else Ink.MINT)
    frame.outline(box.grown(-1), Ink.LAGOON)
    if not battle.line or box != MESSAGE_BOX:
        return

    words = box.grown(-11)._replace(top=box.top + (24 if battle.has_aside else 29))
    line = battle.line
    taken = frame.paragraph(line.text, words, Ink.CREAM, shown=line.shown, centered=True)
    if aside := battle.aside:
        below = words._replace(top=taken.bottom + 5)
        frame.paragraph(aside.text, below, Ink.VIOLET, shown=aside.shown, centered=True)
    if battle.phase is not Phase.COMMAND:
        frame.hints(script.NEXT_HINT, box.right - 7, box.bottom - 13, from_right=True)
        frame.taps.append((box, Button.CONFIRM))


def _draw_commands(frame: Frame, battle: Battle) -> None:
    live = battle.phase is Phase.COMMAND
    for index, (command, (icon, ink)) in enumerate(COMMAND_LOOKS.items()):
        button = Box(8 + 78 * index, COMMAND_TOP, 71, 13)
        chosen = command is battle.command
        if not live:
            icon, ink = silhouette(icon, Ink.STEEL), ink if chosen else Ink.SLATE
        elif chosen:
            icon = icons.CURSOR
        else:
            ink = Ink.SILVER
        lit = live and chosen
        frame.outline(button, ink if lit else Ink.STEEL if live else Ink.DEEP)
        label = frame.text_centered(command, button.middle + 6, button.top + 3, ink)
        frame.put_centered(icon, label.left - 9, button.top + 6)
        if live:
            frame.taps.append((button.grown(3), command))


def _draw_dodge(frame: Frame, dodge: Dodge) -> None:
    for trail in frame.trails:
        _draw_trail(frame, trail, HOP_DOTS if dodge.mood in HOPPING_MOODS else TRAIL_DOTS)
    for bullet in dodge.bullets:
        _draw_fragment(frame, bullet)

    heart = icons.HEART
    if dodge.stopped and not frame.calm:
        heart = silhouette(heart, Ink.CREAM)
    elif dodge.grace and (frame.calm or dodge.grace // 4 % 2):
        heart = silhouette(heart, Ink.WINE)
    frame.put_centered(heart, *dodge.heart)
    if dodge.harmless:
        frame.put_centered(icons.ASSIST_RING, *dodge.heart)

    if dodge.paused:
        frame.hints(script.PAUSED_HINT, MIDDLE, COMMAND_TOP + 2, Ink.CREAM, WIDE)
        frame.taps.append((ARENA, Button.CONFIRM))
    else:
        frame.text_centered(script.DODGE, MIDDLE, COMMAND_TOP + 2, Ink.MINT)


def _draw_fragment(frame: Frame, bullet: Bullet) -> None:
    shapes, ink = FRAGMENT_LOOKS[bullet.kind]
    if bullet.forming:
        shape = silhouette(icons.FORMING[bullet.age * len(icons.FORMING) // FORMING_TICKS], ink)
    else:
        # It tumbles by the ground that it covers, so one at rest is still.
        turns = 0 if frame.calm else (bullet.x + bullet.y) // TUMBLE
        shape = shapes[turns % len(shapes)]
    frame.put_centered(shape, *bullet.position)


def _draw_trail(frame: Frame, trail: Trail, dots: slice) -> None:
    inks, (x, y) = TRAIL_INKS[trail.bullet.kind], trail.bullet.position
    for ink, spot in zip(inks, list(trail.spots)[dots], strict=False):
        if abs(spot.x - x) + abs(spot.y - y) > 3:  # or else the fragment hides it
            frame.rect(spot.x, spot.y, 1, 1, ink)


def _draw_fall(frame: Frame, battle: Battle) -> None:
    """Everything else is gone; the heart splits, and its halves fall away."""
    x, y = battle.last_heart
    flown = 0 if frame.calm else max(0, battle.phase_ticks - HEART_BREAKS_AT)
    for side, half in ((-1, icons.HEART_LEFT), (1, icons.HEART_RIGHT)):
        frame.put_centered(half, x + side * (1 + flown // 3), y + round(0.04 * flown**2))
    for speed_x, speed_y in HEART_SHARDS if flown else ():
        drop = speed_y * flown + 0.08 * flown**2
        frame.rect(x + round(speed_x * flown), y + round(drop), 2, 1, Ink.WINE)
