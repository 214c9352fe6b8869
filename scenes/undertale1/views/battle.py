"""The battle screen. wraith.py draws the wraith, and dodge.py the bullets and the heart."""

from models.pixel import icons, wraith
from models.pixel.font import NARROW, WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import silhouette
from models.rect import Rect
from scenes.undertale1.rules import bullets, script
from scenes.undertale1.rules.battle import KNIFE_DAMAGE, RUNE_SHOWN_AT, WRAITH_HP, Battle, Phase
from scenes.undertale1.rules.dodge import Dodge
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.progress import MAX_HP
from scenes.undertale1.rules.space import Point
from scenes.undertale1.views.dodge import draw_dodge
from scenes.undertale1.views.frame import MIDDLE, Frame
from scenes.undertale1.views.wraith import draw_wraith

_LEFT, _TOP, _RIGHT, _BOTTOM = bullets.ARENA
ARENA = Rect.at(_LEFT, _TOP, _RIGHT - _LEFT + 1, _BOTTOM - _TOP + 1).inset(-2)
# The arena widens to this for a message.
MESSAGE_BOX = Rect.at(8, ARENA.top, 305, ARENA.height)
OPENING_TICKS = 6

COMMAND_TOP = 165
COMMAND_LOOKS = {
    Command.FIGHT: (icons.KNIFE, Ink.ORANGE),
    Command.TALK: (icons.BUBBLE, Ink.CYAN),
    Command.MERCY: (icons.FLAG, Ink.YELLOW),
    Command.ITEM: (icons.BISCUIT, Ink.GREEN),
}
# Ticks into Phase.CRUMBLE. The rune drops, shines, and then flies into the ITEM button.
RUNE_DROP_TICKS = 16
RUNE_LEAVES_AT, RUNE_LANDS_AT = 156, 176
RAYS = ((3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2), (0, -3), (2, -2))
# After a failed MERCY, a speech bubble flies from the wraith to the TALK button.
BUBBLE_START = Point(MIDDLE - 38, 30)
BUBBLE_LEAVES_AT, BUBBLE_LANDS_AT = 14, 36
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
    if battle.phase is Phase.CRUMBLE and battle.phase_ticks > RUNE_SHOWN_AT - RUNE_DROP_TICKS:
        _draw_rune(frame, battle.phase_ticks)
    elif not battle.line:
        frame.put_centered(icons.HEART, *bullets.ARENA.centre)  # A dodge starts here.
    if (
        battle.phase is Phase.FLINCH
        and battle.phase_ticks < BUBBLE_LANDS_AT
        and not frame.reduced_motion
    ):
        flown = (battle.phase_ticks - BUBBLE_LEAVES_AT) / (BUBBLE_LANDS_AT - BUBBLE_LEAVES_AT)
        bubble = silhouette(icons.BUBBLE, Ink.CYAN).enlarged(2)
        frame.put_centered(bubble, *_toward_button(BUBBLE_START, Command.TALK, flown))


def _button(command: Command) -> Rect:
    return Rect.at(8 + 78 * list(Command).index(command), COMMAND_TOP, 71, 13)


def _toward_button(start: Point, command: Command, share: float) -> Point:
    """A point on the way to the button's icon, gathering speed. `share` runs from 0 to 1."""
    button, share = _button(command), max(share, 0)
    right, down = button.left + 18 - start.x, button.top + 6 - start.y
    return Point(start.x + round(right * share), start.y + round(down * share**2))


def _draw_rune(frame: Frame, ticks: int) -> None:
    x, y = MIDDLE, ARENA.top + 29
    if ticks < RUNE_SHOWN_AT:
        frame.put_centered(
            wraith.RUNE, x, y if frame.reduced_motion else y - (RUNE_SHOWN_AT - ticks)
        )
        return
    frame.text_centered(script.RUNE, MIDDLE, ARENA.bottom - 13, Ink.YELLOW)
    if ticks < RUNE_LEAVES_AT or frame.reduced_motion:
        for index, (right, down) in enumerate(RAYS):
            reach = frame.cycle((7, 8), 12, lag=12 * index)
            frame.rect(x + right * reach - 1, y + down * reach - 1, 2, 2, Ink.GOLD)
        flashing = ticks < RUNE_SHOWN_AT + 5 and not frame.reduced_motion
        frame.put_centered(silhouette(wraith.RUNE, Ink.CREAM) if flashing else wraith.RUNE, x, y)
    elif ticks < RUNE_LANDS_AT:
        flown = (ticks - RUNE_LEAVES_AT) / (RUNE_LANDS_AT - RUNE_LEAVES_AT)
        frame.put_centered(wraith.RUNE, *_toward_button(Point(x, y), Command.ITEM, flown))


def _draw_enemy_status(frame: Frame, battle: Battle) -> None:
    name = frame.text(script.WRAITH_NAME, 8, 18, Ink.YELLOW if battle.mercy else Ink.LILAC)
    bar = Rect.at(name.left, name.bottom + 1, name.width, 6)
    frame.meter(bar, battle.wraith_hp, WRAITH_HP, Ink.VIOLET)
    if battle.phase is Phase.STRIKE:  # The HP that the blow took drains away.
        inside = bar.inset(1)
        left = inside.left + inside.width * battle.wraith_hp // WRAITH_HP
        lost = inside.width * KNIFE_DAMAGE // WRAITH_HP
        frame.fill(inside.adjusted(left=left, width=lost - battle.phase_ticks // 2), Ink.CREAM)


def _draw_player_status(frame: Frame) -> None:
    hp = frame.game.progress.hp
    ink = Ink.CREAM
    if frame.ticks_since(Fact.BISCUIT_EATEN) < 60:
        ink = Ink.GREEN
    if frame.ticks_since(Fact.HEART_HIT) < 12 and not frame.reduced_motion:
        ink = Ink.RED
    bar = Rect.at(ARENA.right - 74, ARENA.bottom + 4, 3 * MAX_HP + 2, 6)
    frame.text_right(script.HP.format(hp=hp, max_hp=MAX_HP), bar.left - 5, bar.top, ink, NARROW)
    frame.meter(bar, hp, MAX_HP, Ink.RED)


def _draw_arena(frame: Frame, battle: Battle) -> None:
    # The box widens after a dodge, and narrows when a command is given or a message is closed.
    if battle.line:
        opened = min(frame.ticks_since(Fact.BULLETS_CLEARED), OPENING_TICKS)
    else:
        opened = max(OPENING_TICKS - frame.ticks_since(Fact.CONFIRMED), 0)
    if frame.reduced_motion:
        opened = OPENING_TICKS if battle.line else 0
    spread = (ARENA.left - MESSAGE_BOX.left) * opened // OPENING_TICKS
    box = ARENA.adjusted(left=ARENA.left - spread, width=ARENA.width + 2 * spread)
    struck = battle.dodge and battle.dodge.stopped and not frame.reduced_motion
    frame.panel(box, Ink.BLACK, Ink.RED if struck else Ink.MINT)
    frame.outline(box.inset(1), Ink.LAGOON)
    if not battle.line or box != MESSAGE_BOX:
        return

    words = box.inset(11).adjusted(top=box.top + (24 if battle.has_aside else 29))
    line = battle.line
    taken = frame.paragraph(line.text, words, Ink.CREAM, shown=line.shown, centered=True)
    if aside := battle.aside:
        below = words.adjusted(top=taken.bottom + 5)
        frame.paragraph(aside.text, below, Ink.VIOLET, shown=aside.shown, centered=True)
    if battle.phase is not Phase.COMMAND:
        frame.hints(script.NEXT_HINT, box.right - 7, box.bottom - 13, from_right=True)
        frame.click_targets.append((box, Button.CONFIRM))


def _draw_commands(frame: Frame, battle: Battle) -> None:
    live = battle.phase is Phase.COMMAND
    for command, (icon, ink) in COMMAND_LOOKS.items():
        button = _button(command)
        chosen = command is battle.command
        highlighted = command is _highlighted(frame, battle) and not (live and chosen)
        if highlighted:
            frame.fill(button.inset(1), frame.cycle((Ink.LAGOON, Ink.BRINE), 20))
            icon = icons.RUNE if command is Command.ITEM else icon
            if command is Command.TALK:
                _draw_arrow(frame, button.left + 9, button.top - 3, ink)
        elif not live:
            icon, ink = silhouette(icon, Ink.STEEL), ink if chosen else Ink.SLATE
        elif chosen:
            icon = icons.CURSOR
        else:
            ink = Ink.SILVER
        lit = highlighted or (live and chosen)
        frame.outline(button, ink if lit else Ink.STEEL if live else Ink.DEEP)
        label = frame.text_centered(command, button.middle + 6, button.top + 3, ink)
        frame.put_centered(icon, label.left - 9, button.top + 6)
        if live:
            frame.click_targets.append((button.inset(-3), command))


def _highlighted(frame: Frame, battle: Battle) -> Command | None:
    """TALK after a failed MERCY, and ITEM once the rune has gone into it."""
    match battle.phase:
        case Phase.FLINCH if battle.phase_ticks >= BUBBLE_LANDS_AT or frame.reduced_motion:
            return Command.TALK
        case Phase.COMMAND if battle.wants_talk:
            return Command.TALK
        case Phase.CRUMBLE if battle.phase_ticks >= RUNE_LANDS_AT:
            return Command.ITEM
    return None


def _draw_arrow(frame: Frame, x: int, tip: int, ink: Ink) -> None:
    """An arrow that points down, and moves up and down."""
    tip -= frame.cycle((0, 1, 2, 1), 8)
    for row in range(5):
        frame.rect(x - row, tip - row, 1 + 2 * row, 1, ink)


def _draw_dodge(frame: Frame, dodge: Dodge) -> None:
    draw_dodge(frame, dodge)
    if dodge.paused:
        frame.hints(script.PAUSED_HINT, MIDDLE, COMMAND_TOP + 2, Ink.CREAM, WIDE)
        frame.click_targets.append((ARENA, Button.CONFIRM))
    else:
        frame.text_centered(script.DODGE, MIDDLE, COMMAND_TOP + 2, Ink.MINT)


def _draw_fall(frame: Frame, battle: Battle) -> None:
    """The heart alone: it splits, and its halves fall away."""
    x, y = battle.last_heart
    flown = 0 if frame.reduced_motion else max(0, battle.phase_ticks - HEART_BREAKS_AT)
    for side, half in ((-1, icons.HEART_LEFT), (1, icons.HEART_RIGHT)):
        frame.put_centered(half, x + side * (1 + flown // 3), y + round(0.04 * flown**2))
    for speed_x, speed_y in HEART_SHARDS if flown else ():
        drop = speed_y * flown + 0.08 * flown**2
        frame.rect(x + round(speed_x * flown), y + round(drop), 2, 1, Ink.WINE)
