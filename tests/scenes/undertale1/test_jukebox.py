import pytest

from config.settings import Settings
from gui.devices.audio import AHEAD
from models.sound import effects, tunes
from scenes.undertale1 import jukebox
from scenes.undertale1.cues.places import Height, ambience
from scenes.undertale1.jukebox import VOICES, Jukebox, music_for
from scenes.undertale1.rules import world
from scenes.undertale1.rules.last_word import Stage
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.script import Speaker
from tests.scenes.undertale1.player import Player
from tests.scenes.undertale1.views.moments import Viewer


def test_each_place_has_its_motif():
    player = Player()
    for go, motif in (
        (lambda: player, tunes.TITLE),
        (player.start, tunes.MEADOW),
        (lambda: player.use(world.TRADING_PORTAL), tunes.PLAZA),
        (player.meet_wraith, tunes.BATTLE),
        (lambda: player.start().use(world.DARK_PORTAL).press(Button.CONFIRM), tunes.SEALED_DARK),
    ):
        assert music_for(go().game) == motif.score()


def test_the_music_stops_for_the_wraith_to_leave():
    player = Player().start().meet_wraith().turns(Command.TALK).choose(Command.MERCY)
    assert music_for(player.game) is None


def test_mercy_adds_a_voice_and_killing_takes_voices_away():
    def voices(history):
        with Viewer() as viewer:
            return {voice._replace(level=1) for voice in music_for(history(viewer).game).voices}

    first = voices(Viewer.start)
    assert voices(Viewer.merciful) > first > voices(Viewer.mixed) > voices(Viewer.relentless)


def test_the_sealed_dark_has_a_melody_for_each_route():
    def melody(history):
        with Viewer() as viewer:
            return tuple(music_for(history(viewer).enter_the_dark().game).voices[0].steps)

    histories = Viewer.start, Viewer.merciful, Viewer.mixed, Viewer.relentless
    assert len(set(map(melody, histories))) == len(histories)


def test_the_dark_door_hums_from_its_side_and_louder_as_the_player_nears_it():
    player = Player().start()
    assert ambience(player.game) == {}
    player.hold(Button.RIGHT, 15)
    hums = [ambience(player.hold(Button.RIGHT, 16).game)[tunes.HUM] for _ in range(5)]
    assert [hum.level for hum in hums] == sorted({hum.level for hum in hums})
    assert hums[-1].level > 0.9
    assert all(hum.pan > 0.7 for hum in hums)
    assert ambience(player.press(Button.TITLE).game) == {}


def test_between_the_rift_and_the_door_each_is_in_its_own_ear():
    places = ambience(Player().start().enter_the_dark().game)
    assert (places[tunes.SHIMMER].pan, places[tunes.HUM].pan) == (-1, 1)


def test_after_a_victory_the_afterimage_calls_from_the_left():
    assert ambience(Player().start().spare().game)[tunes.AFTERIMAGE].pan == -1


def test_no_two_speakers_share_a_blip():
    blips = [set(VOICES[speaker]) for speaker in Speaker]
    assert len(set().union(*blips)) == sum(map(len, blips))


class NotingMixer:
    """Notes what it is asked to play. tests/window/test_sound.py listens to the real one."""

    def __init__(self):
        self.pans, self.loops = {}, {}

    def play(self, score, place=AHEAD):
        self.pans[score] = place.pan

    def set_loops(self, music, places):
        self.loops = places

    def prepare(self, scores):
        pass

    def close(self):
        pass


@pytest.fixture
def viewer(monkeypatch):
    with Viewer() as viewer:
        viewer.mixer, viewer.settings = NotingMixer(), Settings()
        monkeypatch.setattr(jukebox, "Mixer", lambda base, settings: viewer.mixer)
        box = Jukebox(None, viewer.game, viewer.settings)
        viewer.each_tick = box.update
        yield viewer.start()
        box.close()


def test_a_walk_to_a_portal_is_heard_in_steps_then_reach_then_a_bump(viewer):
    pans = viewer.hold(Button.LEFT, 130).mixer.pans
    *steps, reach, bump = (score for score in pans if score is not effects.CONFIRM)
    assert set(steps) == set(effects.GRASS_STEPS)
    assert (reach, bump) == (effects.IN_REACH[Height.LEVEL], effects.BUMPS[Height.LEVEL])
    assert all(pans[score] < -0.25 for score in (*steps, reach, bump))
    viewer.press(Button.CONFIRM)
    assert pans[effects.PORTAL] > 0.5  # The plaza's is on its right.


def test_what_is_above_sounds_higher(viewer):
    pans = viewer.hold(Button.UP, 70).mixer.pans
    assert {effects.IN_REACH[Height.ABOVE], effects.BUMPS[Height.ABOVE]} <= set(pans)


def test_the_sign_and_the_counter_each_answer_in_their_own_way(viewer):
    pans = viewer.hold(Button.UP, 25).press(Button.CONFIRM).mixer.pans
    assert (effects.SIGN in pans, effects.COUNTER in pans) == (True, False)
    viewer.use(world.TRADING_PORTAL).hold(Button.LEFT, 70).press(Button.CONFIRM)
    assert effects.COUNTER in pans


def test_only_a_remembered_line_has_the_chime_and_an_echoing_voice(viewer):
    remembered = {effects.REMEMBERED, *map(effects.with_echo, effects.PEL)}
    heard = viewer.use(world.PEL).wait(60).mixer.pans
    assert not remembered & set(heard)
    viewer.press(Button.TITLE).merciful().use(world.PEL)
    viewer.until(lambda: viewer.game.line.remembered, lambda: viewer.press(Button.CONFIRM)).wait(60)
    assert remembered <= set(heard)


@pytest.mark.parametrize("speech", [False, True])
def test_fragments_beep_and_the_music_makes_way_only_with_speech_on(viewer, speech):
    viewer.settings.speech = speech
    viewer.meet_wraith().dodging(Command.FIGHT, 120)
    beeps = {beep for side in effects.FRAGMENTS for beep in side}
    assert bool(beeps & set(viewer.mixer.pans)) == speech
    assert (viewer.mixer.loops[tunes.BATTLE.score()].level < 0.25) == speech
    assert ({effects.AIM, effects.THROW_HEAVY} <= set(viewer.mixer.pans)) != speech


def test_a_near_miss_and_the_rune_are_heard(viewer):
    viewer.assist = False
    heard = viewer.meet_wraith().turns(Command.FIGHT).mixer.pans
    assert (effects.NEAR_MISS in heard, effects.RUNE in heard) == (True, False)
    viewer.assist = True
    viewer.turns(*[Command.FIGHT] * 3)
    assert effects.RUNE in heard


def test_the_last_word_begins_in_silence_and_leaves_its_song_and_no_hum():
    with Viewer() as viewer:
        game = viewer.hearing("merciful", Stage.DEEDS, 1).game
        assert (music_for(game), ambience(game)) == (None, {})
        viewer.read_on()
        assert music_for(game) is tunes.LAST_WORD_MERCIFUL
        assert tunes.HUM not in ambience(game)
