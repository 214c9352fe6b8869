"""The dialogue box. Its frame turns violet for a line from remarks.py."""

from models.pixel import figures, portraits
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite
from models.rect import Rect
from scenes.undertale1.rules import script
from scenes.undertale1.rules.line import Line
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.script import Speaker
from scenes.undertale1.rules.talk import Talk
from scenes.undertale1.views.dark_looks import look_of
from scenes.undertale1.views.frame import Frame
from scenes.undertale1.views.room import draw_room, draw_room_flash
from scenes.undertale1.views.sealed_dark import door_portrait

BOX = Rect.at(6, 122, 308, 54)
PORTRAIT = Rect.at(BOX.left + 4, BOX.top + 4, 38, BOX.height - 8)
WORDS = Rect.at(PORTRAIT.right + 7, BOX.top + 19, 252, 20)

NAME_INKS = {
    Speaker.MOTHKIN: Ink.VIOLET,
    Speaker.PEL: Ink.BLUE,
    Speaker.VENDOR: Ink.GOLD,
    Speaker.DOOR: Ink.LILAC,
}
PORTRAITS = {
    Speaker.MOTHKIN: portraits.MOTHKIN,
    Speaker.PEL: portraits.PEL,
    Speaker.VENDOR: portraits.VENDOR,
}


def draw_dialogue(frame: Frame) -> None:
    draw_room(frame)
    draw_room_flash(frame)
    line, talk = frame.game.line, frame.game.talk
    if not (line and talk):
        return
    frame.fill(BOX.inset(-1), Ink.NIGHT)
    if line.remembered:
        frame.panel(BOX.inset(-1), Ink.VIOLET, Ink.VIOLET)
        frame.panel(BOX.inset(1), Ink.VOID, Ink.PURPLE)
        if not (talk.lines[talk.number].known or frame.game.last_word):
            _draw_news_mark(frame, 0)
    else:
        frame.panel(BOX, Ink.DEEP, Ink.MINT)
    frame.click_targets.append((BOX, Button.CONFIRM))

    if line.speaker is Speaker.NARRATOR:
        words = WORDS.adjusted(left=BOX.left + 12)
    else:
        frame.fill(PORTRAIT, Ink.PLUM if line.remembered else Ink.NAVY)
        frame.put_standing(_portrait(frame, line), PORTRAIT.middle, PORTRAIT.bottom)
        frame.text(line.speaker, WORDS.left, BOX.top + 7, NAME_INKS[line.speaker])
        words = WORDS
    frame.paragraph(line.text, words, Ink.PEARL if line.remembered else Ink.CREAM, shown=line.shown)
    hint = frame.hints(script.NEXT_HINT, BOX.right - 6, BOX.bottom - 11, from_right=True)
    if talk.can_leave:
        frame.hints(script.LEAVE_HINT, hint.left - 15, hint.top, from_right=True)
    elif not line.remembered and any(words.remembered for words in talk.to_come):
        _draw_lines_to_come(frame, talk)
        if talk.can_hurry:
            frame.hints(script.HURRY_HINT, hint.left - 15, hint.top, from_right=True)


def _portrait(frame: Frame, line: Line) -> Sprite:
    if line.speaker is Speaker.DOOR:
        return door_portrait(look_of(frame))
    poses = PORTRAITS[line.speaker]
    return poses[0] if line.complete else frame.cycle(poses, 8)


def _draw_news_mark(frame: Frame, lift: int) -> None:
    frame.put_standing(figures.NEWS_MARK, BOX.right - 10, BOX.top + 11 - lift)


def _draw_lines_to_come(frame: Frame, talk: Talk) -> None:
    """A progress dot for each usual line, then a "!" to show that a remark follows them."""
    _draw_news_mark(frame, frame.cycle((0, 1), 14))
    count = sum(not words.remembered for words in talk.lines)
    for number in range(count):
        left = BOX.right - 17 - 9 * (count - number)
        frame.rect(left, BOX.top + 5, 4, 4, Ink.CREAM if number == talk.number else Ink.SLATE)
