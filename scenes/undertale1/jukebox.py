"""Plays the motif of the place, the hum of the dark door, and an effect for each fact."""

import time
from dataclasses import dataclass
from itertools import count

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import AudioSound, Filename, VirtualFileMountRamdisk, VirtualFileSystem

from config.settings import Settings
from models.sound import effects, tunes
from models.sound.synth import Score, wav_file
from scenes.undertale1.rules import world
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.script import Speaker
from scenes.undertale1.rules.world import Room

EFFECTS = {
    Fact.CONFIRMED: effects.CONFIRM,
    Fact.CURSOR_MOVED: effects.CURSOR,
    Fact.SAVED: effects.SAVE,
    Fact.LOADED: effects.LOAD,
    Fact.REFUSED: effects.REFUSE,
    Fact.PORTAL_USED: effects.PORTAL,
    Fact.BATTLE_BEGUN: effects.ENCOUNTER,
    Fact.WRAITH_STRUCK: effects.STRIKE,
    Fact.WRAITH_LAUGHED: effects.LAUGH,
    Fact.WRAITH_FLINCHED: effects.FLINCH,
    Fact.WRAITH_SPARED: effects.ROLL_AWAY,
    Fact.WRAITH_CRUMBLED: effects.CRUMBLE,
    Fact.BISCUIT_EATEN: effects.EAT,
    Fact.BULLETS_SPAWNED: effects.THROW,
    Fact.HEART_HIT: effects.HURT,
    Fact.HEART_BROKEN: effects.HEARTBREAK,
}
VOICES = {
    Speaker.NARRATOR: effects.NARRATOR,
    Speaker.MOTHKIN: effects.MOTHKIN,
    Speaker.PEL: effects.PEL,
    Speaker.VENDOR: effects.VENDOR,
}
MOTIFS = {Room.MEADOW: tunes.MEADOW, Room.PLAZA: tunes.PLAZA, Room.SEALED_DARK: tunes.SEALED_DARK}
SILENT_PHASES = (Phase.CRUMBLE, Phase.ROLL_AWAY, Phase.FALL)
HUMMING = (world.DARK_PORTAL, world.DOOR)
HUM_HEARD_WITHIN, HUM_LOUDEST_WITHIN = 110, 20
FADE_TICKS = 10
BLIP_TICKS = 4
# A sound that is stopped clicks, unless the mixer has had this long to turn it down.
HUSH_SECONDS = 0.06
HUSH_TICKS = 10

_folder_numbers = count()


def music_for(game: Game) -> Score | None:
    """Mercy adds a voice to every motif. Killing takes one away, and killing again another."""
    if game.battle and game.battle.phase in SILENT_PHASES:
        return None
    if game.screen in (Screen.TITLE, Screen.ARCHIVE):
        motif = tunes.TITLE
    else:
        motif = tunes.BATTLE if game.battle else MOTIFS[game.progress.room]
    route = game.memory.route
    return motif.score(
        descant=route is Route.MERCIFUL,
        echo=route in (None, Route.MERCIFUL),
        bass=route is not Route.RELENTLESS,
    )


def hum_level(game: Game) -> float:
    if game.screen in (Screen.TITLE, Screen.ARCHIVE, Screen.BATTLE):
        return 0
    for thing in game.progress.things:
        if thing in HUMMING:
            distance: float = thing.centre.distance_squared(game.progress.position) ** 0.5
            nearness = (HUM_HEARD_WITHIN - distance) / (HUM_HEARD_WITHIN - HUM_LOUDEST_WITHIN)
            return min(max(nearness, 0), 1) ** 2
    return 0


@dataclass
class _Loop:
    sound: AudioSound
    level: float
    silent_ticks: int = 0


class Jukebox(DirectObject):
    def __init__(self, base: ShowBase, game: Game, settings: Settings) -> None:
        self._audio = base.sfxManagerList[0]
        self._game = game
        self._settings = settings
        self._files: dict[Score, Filename] = {}
        self._loops: dict[Score, _Loop] = {}
        self._ticks = self._last_blip = game.ticks

        # The engine plays only files, so the synthesiser's go on a disk in memory.
        self._folder = f"/undertale1-sound-{next(_folder_numbers)}"
        self._disk = VirtualFileMountRamdisk()
        VirtualFileSystem.get_global_ptr().mount(self._disk, self._folder, 0)

        if self._audio.is_valid():
            for fact, effect in EFFECTS.items():
                self.accept(fact, self._play, [effect])
            self.accept(Fact.LETTER_TYPED, self._speak)
        self.update()

    def update(self) -> None:
        """Bring each loop toward the level that the game calls for."""
        if not self._audio.is_valid():
            return
        elapsed, self._ticks = self._game.ticks - self._ticks, self._game.ticks
        music, hum = music_for(self._game), hum_level(self._game)
        if music and music not in self._loops:
            self._start_loop(music, level=1)  # Its first note has an attack of its own.
        if hum and tunes.HUM not in self._loops:
            self._start_loop(tunes.HUM, level=0)

        fade = elapsed / FADE_TICKS
        for score, loop in list(self._loops.items()):
            wanted = hum if score is tunes.HUM else float(score == music)
            loop.silent_ticks = 0 if loop.level or wanted else loop.silent_ticks + elapsed
            loop.level = min(max(wanted, loop.level - fade), loop.level + fade)
            loop.sound.set_volume(loop.level * _loudness(self._settings.music_volume))
            if loop.silent_ticks > HUSH_TICKS:
                self._loops.pop(score).sound.stop()

    def close(self) -> None:
        self.ignore_all()
        if self._audio.is_valid():
            self._audio.set_volume(0)
            time.sleep(HUSH_SECONDS)
            self._audio.stop_all_sounds()
            self._audio.set_volume(1)
        self._loops.clear()
        self._audio.clear_cache()
        VirtualFileSystem.get_global_ptr().unmount(self._disk)

    def _start_loop(self, score: Score, level: float) -> None:
        sound = self._sound(score, level * _loudness(self._settings.music_volume))
        sound.set_loop(True)
        sound.play()
        self._loops[score] = _Loop(sound, level)

    def _speak(self) -> None:
        game = self._game
        line = (game.battle.aside or game.battle.line) if game.battle else game.line
        if line and game.ticks - self._last_blip >= BLIP_TICKS:
            self._last_blip = game.ticks
            blips = VOICES[line.speaker]
            self._play(blips[ord(line.text[line.shown - 1]) % len(blips)])

    def _play(self, effect: Score) -> None:
        # A new sound each time: playing one again would cut it short, with a click.
        self._sound(effect, _loudness(self._settings.effects_volume)).play()

    def _sound(self, score: Score, volume: float) -> AudioSound:
        if score not in self._files:
            path = self._files[score] = Filename(f"{self._folder}/{len(self._files)}.wav")
            VirtualFileSystem.get_global_ptr().write_file(path, wav_file(score), False)
        sound = self._audio.get_sound(self._files[score], False, self._audio.SM_sample)
        sound.set_volume(volume)
        return sound


def _loudness(percent: int) -> float:
    """Squared, so that equal steps of a volume setting sound about equal."""
    return (percent / 100) ** 2
