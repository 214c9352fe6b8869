from models.sound import tunes
from scenes.undertale1.jukebox import VOICES, hum_level, music_for
from scenes.undertale1.rules import world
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
            return set(music_for(history(viewer).game).voices)

    first = voices(Viewer.start)
    assert voices(Viewer.merciful) > first > voices(Viewer.mixed) > voices(Viewer.relentless)


def test_the_dark_door_hums_louder_as_the_player_nears_it():
    player = Player().start()
    assert hum_level(player.game) == 0
    player.hold(Button.RIGHT, 30)
    levels = [hum_level(player.hold(Button.RIGHT, 15).game) for _ in range(5)]
    assert levels == sorted(set(levels))
    assert levels[-1] == 1
    assert hum_level(player.press(Button.TITLE).game) == 0


def test_no_two_speakers_share_a_blip():
    blips = [set(VOICES[speaker]) for speaker in Speaker]
    assert len(set().union(*blips)) == sum(map(len, blips))
