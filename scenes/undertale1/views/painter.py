"""Paints the game's current state into a frame. Needs no window."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from direct.showbase.DirectObject import DirectObject

from models.pixel.canvas import HEIGHT, WIDTH
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.views.afterimage import draw_rewind
from scenes.undertale1.views.archive import draw_archive
from scenes.undertale1.views.battle import draw_battle
from scenes.undertale1.views.dialogue import draw_dialogue
from scenes.undertale1.views.frame import Frame
from scenes.undertale1.views.menu import draw_menu
from scenes.undertale1.views.room import draw_exploring
from scenes.undertale1.views.title import draw_title
from scenes.undertale1.views.trails import Trail, Trails

VIEWS: dict[Screen, Callable[[Frame], None]] = {
    Screen.TITLE: draw_title,
    Screen.ARCHIVE: draw_archive,
    Screen.EXPLORE: draw_exploring,
    Screen.DIALOGUE: draw_dialogue,
    Screen.MENU: draw_menu,
    Screen.BATTLE: draw_battle,
}

# A Bayer matrix for the fade-in: the tick on which each block of a 4x4 tile is uncovered.
DITHER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
DITHER_TICKS = 15


class Painter(DirectObject):
    def __init__(
        self, game: Game, key_name: Callable[[Button], str], transcribe: Callable[[str], None]
    ) -> None:
        self._game = game
        self._key_name = key_name
        self._transcribe = transcribe
        self._fact_ticks: dict[Fact, int] = {}
        self._on_canvas: Counter[str] = Counter()
        self._trails = Trails()
        for fact in Fact:
            self.accept(fact, self._hear, [fact])

    def paint(self, reduced_motion: bool = False) -> Frame:
        frame = Frame(self._game, self._fact_ticks, self._key_name, reduced_motion)
        frame.trails = self._follow_fragments()
        VIEWS[self._game.screen](frame)
        arrived = min(frame.ticks_since(Fact.ROOM_ENTERED), frame.ticks_since(Fact.BATTLE_BEGUN))
        if arrived < DITHER_TICKS and not reduced_motion:
            strip = _dither_strip(arrived)
            for top in range(0, HEIGHT, strip.height):
                frame.put(strip, 0, top)
        draw_rewind(frame)
        self._transcribe_new_texts(frame)
        return frame

    def close(self) -> None:
        self.ignore_all()

    def _hear(self, fact: Fact) -> None:
        self._fact_ticks[fact] = self._game.ticks
        # A repeated flash, or a room entered again, is transcribed again.
        if fact is Fact.FLASHED and self._game.flash:
            del self._on_canvas[self._game.flash]
        elif fact is Fact.ROOM_ENTERED:
            self._on_canvas.clear()
        elif fact is Fact.BULLETS_SPAWNED:
            self._follow_fragments()

    def _follow_fragments(self) -> list[Trail]:
        battle = self._game.battle
        return self._trails.follow(battle.dodge if battle else None)

    def _transcribe_new_texts(self, frame: Frame) -> None:
        before, self._on_canvas = self._on_canvas, Counter()
        for text, _ in frame.captions:
            self._on_canvas[text] += 1
            if self._on_canvas[text] > before[text]:
                self._transcribe(str(text))


@cache
def _dither_strip(tick: int) -> Sprite:
    tile = [bytes(Ink.NIGHT if due > tick else Ink.CLEAR for due in row) for row in DITHER]
    rows = Sprite(tuple(tile)).enlarged(GRID).rows
    return Sprite(tuple(row * (WIDTH // len(row)) for row in rows))
