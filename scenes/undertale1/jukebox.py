"""Plays the music, the sounds of nearby things, and a sound effect for each fact."""

from functools import cache

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase

from config.settings import Settings
from gui.devices.audio import Mixer, Place
from models.sound import effects, tunes
from models.sound.synth import Score
from scenes.undertale1.cues.dodge import DodgeCues
from scenes.undertale1.cues.places import (
    AMBIENCES,
    Height,
    ambience,
    height_of,
    pan_in_room,
    pan_toward,
)
from scenes.undertale1.rules import world
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.script import Speaker
from scenes.undertale1.rules.world import Room

EFFECTS = {
    Fact.CONFIRMED: effects.CONFIRM,
    Fact.CURSOR_MOVED: effects.CURSOR,
    Fact.SAVED: effects.SAVE,
    Fact.LOADED: effects.LOAD,
    Fact.REFUSED: effects.REFUSE,
    Fact.REWOUND: effects.REWIND,
    Fact.MEMORY_WOKE: effects.WAKING,
    Fact.BATTLE_BEGUN: effects.ENCOUNTER,
    Fact.WRAITH_STRUCK: effects.STRIKE,
    Fact.WRAITH_LAUGHED: effects.LAUGH,
    Fact.WRAITH_FLINCHED: effects.FLINCH,
    Fact.WRAITH_SPARED: effects.ROLL_AWAY,
    Fact.WRAITH_CRUMBLED: effects.CRUMBLE,
    Fact.BISCUIT_EATEN: effects.EAT,
    Fact.BULLETS_SPAWNED: effects.FORM,
    Fact.NEAR_MISS: effects.NEAR_MISS,
    Fact.RUNE_GAINED: effects.RUNE,
    Fact.HEART_HIT: effects.HURT,
    Fact.HEART_BROKEN: effects.HEARTBREAK,
}
THROWS = {  # The other moods have effects.THROW.
    Mood.LAUGHING: effects.THROW_LAUGHING,
    Mood.PLAYFUL: effects.THROW_LAUGHING,
    Mood.ANGRY: effects.THROW_HEAVY,
    Mood.VENGEFUL: effects.THROW_HEAVY,
}
VOICES = {
    Speaker.NARRATOR: effects.NARRATOR,
    Speaker.MOTHKIN: effects.MOTHKIN,
    Speaker.PEL: effects.PEL,
    Speaker.VENDOR: effects.VENDOR,
    Speaker.DOOR: effects.DOOR,
}
FOOTSTEPS = {
    Room.MEADOW: effects.GRASS_STEPS,
    Room.PLAZA: effects.PAVING_STEPS,
    Room.SEALED_DARK: effects.DARK_STEPS,
}
SCENERY = {world.SIGN: effects.SIGN, world.SHOP: effects.COUNTER, world.GRAVES: effects.GRAVES}
MOTIFS = {Room.MEADOW: tunes.MEADOW, Room.PLAZA: tunes.PLAZA, Room.SEALED_DARK: tunes.SEALED_DARK}
DARK_MOTIFS = {
    Route.MERCIFUL: tunes.SEALED_DARK_MERCIFUL,
    Route.MIXED: tunes.SEALED_DARK_MIXED,
    Route.RELENTLESS: tunes.SEALED_DARK_RELENTLESS,
}
LAST_WORDS = {
    Route.MERCIFUL: tunes.LAST_WORD_MERCIFUL,
    Route.MIXED: tunes.LAST_WORD_MIXED,
    Route.RELENTLESS: tunes.LAST_WORD_RELENTLESS,
}
SILENT_PHASES = (Phase.CRUMBLE, Phase.ROLL_AWAY, Phase.FALL)
BLIP_TICKS = 4
# With speech on, the music is quieter, and quieter still during a dodge.
MUSIC_UNDER_SPEECH, MUSIC_UNDER_FRAGMENTS = 0.5, 0.15


def music_for(game: Game) -> Score | None:
    if game.music_is_off or (game.battle and game.battle.phase in SILENT_PHASES):
        return None
    if game.screen in (Screen.TITLE, Screen.ARCHIVE):
        motif = tunes.TITLE
    else:
        motif = tunes.BATTLE if game.battle else MOTIFS[game.progress.room]
    route = game.memory.route
    if route and game.is_at_rest and motif in (tunes.TITLE, tunes.SEALED_DARK):
        return LAST_WORDS[route]
    return _arranged(motif, route)


@cache
def _arranged(motif: tunes.Motif, route: Route | None) -> Score:
    """Merciful adds the descant. Mixed removes the echo, and relentless the bass as well."""
    if route and motif is tunes.SEALED_DARK:
        motif = DARK_MOTIFS[route]
    return motif.score(
        descant=route is Route.MERCIFUL,
        echo=route in (None, Route.MERCIFUL),
        bass=route is not Route.RELENTLESS,
    )


class Jukebox(DirectObject):
    def __init__(self, base: ShowBase, game: Game, settings: Settings) -> None:
        self._game = game
        self._settings = settings
        self._mixer = Mixer(base, settings)
        self._dodge_cues: DodgeCues | None = None
        self._last_blip = game.ticks
        self._footsteps = 0

        for fact, effect in EFFECTS.items():
            self.accept(fact, self._mixer.play, [effect])
        self.accept(Fact.ROOM_ENTERED, self._prepare_music)  # The route may have changed.
        self.accept(Fact.REMARK_BEGUN, self._play_chime)
        self.accept(Fact.LETTER_TYPED, self._play_blip)
        self.accept(Fact.BULLETS_AIMED, self._play_unless_beeping, [effects.AIM])
        self.accept(Fact.BULLETS_THROWN, self._play_throw)
        self.accept(Fact.FOOTSTEP, self._play_footstep)
        self.accept(Fact.BUMPED, self._play_bump)
        self.accept(Fact.CAME_INTO_REACH, self._play_in_reach)
        self.accept(Fact.SCENERY_TOUCHED, self._play_scenery)
        self.accept(Fact.PORTAL_USED, self._play_portal)
        self._prepare_music()
        self._mixer.prepare([*EFFECTS.values(), effects.PORTAL, effects.REMEMBERED])
        self._mixer.prepare([*THROWS.values(), *AMBIENCES.values()])
        self.update()

    def update(self) -> None:
        game = self._game
        level = MUSIC_UNDER_SPEECH if self._settings.speech else 1
        if self._settings.speech and game.battle and (dodge := game.battle.dodge):
            level = MUSIC_UNDER_FRAGMENTS
            if not self._dodge_cues or self._dodge_cues.dodge is not dodge:
                self._dodge_cues = DodgeCues(dodge, self._mixer.play)
            self._dodge_cues.update()
        music = music_for(game)
        self._mixer.set_loops(music, ambience(game) | ({music: Place(level)} if music else {}))

    def close(self) -> None:
        self.ignore_all()
        self._mixer.close()

    def _prepare_music(self) -> None:
        motifs = *MOTIFS.values(), tunes.BATTLE
        route = self._game.memory.route
        self._mixer.prepare(_arranged(motif, route) for motif in motifs)
        if route and self._game.door_is_ready:
            self._mixer.prepare([LAST_WORDS[route]])

    def _play_chime(self) -> None:
        """Not during the door's last word, and only on a battle's first turn."""
        game = self._game
        if not game.last_word and not (game.battle and game.battle.turn):
            self._mixer.play(effects.REMEMBERED)

    def _play_blip(self) -> None:
        game = self._game
        line = (game.battle.aside or game.battle.line) if game.battle else game.line
        if line and game.ticks - self._last_blip >= BLIP_TICKS:
            self._last_blip = game.ticks
            blips = VOICES[line.speaker]
            blip = blips[ord(line.text[line.shown - 1]) % len(blips)]
            self._mixer.play(effects.with_echo(blip) if line.remembered else blip)

    def _play_throw(self) -> None:
        if battle := self._game.battle:
            self._play_unless_beeping(THROWS.get(battle.mood, effects.THROW))

    def _play_unless_beeping(self, effect: Score) -> None:
        """With speech on, these could be mistaken for the warning beeps."""
        if not self._settings.speech:
            self._mixer.play(effect)

    def _play_footstep(self) -> None:
        progress = self._game.progress
        self._footsteps += 1
        step = FOOTSTEPS[progress.room][self._footsteps % 2]
        self._mixer.play(step, Place(pan=pan_in_room(progress.position)))

    def _play_bump(self) -> None:
        x, y = self._game.walker.facing.value
        self._mixer.play(effects.BUMPS[Height.LEVEL + y], Place(pan=x))

    def _play_in_reach(self) -> None:
        if thing := self._game.walker.in_reach:
            height = height_of(thing.centre, self._game.progress.position)
            self._play_from(thing, effects.IN_REACH[height])

    def _play_scenery(self) -> None:
        if thing := self._game.walker.in_reach:
            self._play_from(thing, SCENERY[thing])

    def _play_portal(self) -> None:
        """Panned to the portal that the player has just stepped out of."""
        progress = self._game.progress
        portals = (thing for thing in progress.things if thing.leads_to)
        nearest = min(portals, key=lambda thing: thing.centre.distance_squared(progress.position))
        self._play_from(nearest, effects.PORTAL)

    def _play_from(self, thing: world.Thing, effect: Score) -> None:
        self._mixer.play(effect, Place(pan=pan_toward(thing.centre, self._game.progress.position)))
