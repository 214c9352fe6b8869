"""The box in which people speak."""

from models.pixel import portraits
from models.pixel.canvas import Box
from models.pixel.palette import Ink
from scenes.undertale1.rules import script
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.script import Speaker
from scenes.undertale1.views.flash import draw_flash
from scenes.undertale1.views.frame import Frame
from scenes.undertale1.views.room import draw_room

BOX = Box(6, 122, 308, 54)
PORTRAIT = Box(BOX.left + 4, BOX.top + 4, 38, BOX.height - 8)
WORDS = Box(PORTRAIT.right + 7, BOX.top + 19, 252, 20)

SPEAKERS = {
    Speaker.MOTHKIN: (Ink.VIOLET, portraits.MOTHKIN),
    Speaker.PEL: (Ink.BLUE, portraits.PEL),
    Speaker.VENDOR: (Ink.GOLD, portraits.VENDOR),
}


def draw_dialogue(frame: Frame) -> None:
    draw_room(frame)
    if not (line := frame.game.line):
        return
    draw_flash(frame, BOX.top - 18)
    frame.fill(BOX.grown(1), Ink.NIGHT)
    frame.panel(BOX, Ink.DEEP, Ink.MINT)
    frame.taps.append((BOX, Button.CONFIRM))

    if line.speaker in SPEAKERS:
        ink, poses = SPEAKERS[line.speaker]
        frame.fill(PORTRAIT, Ink.NAVY)
        pose = poses[0] if line.complete else frame.cycle(poses, 8)
        frame.put_standing(pose, PORTRAIT.middle, PORTRAIT.bottom)
        frame.text(line.speaker, WORDS.left, BOX.top + 7, ink)
        words = WORDS
    else:
        words = WORDS._replace(left=BOX.left + 12)
    frame.paragraph(line.text, words, Ink.CREAM, shown=line.shown)
    frame.hints(script.NEXT_HINT, BOX.right - 6, BOX.bottom - 11, from_right=True)
