"""Listens to the real mix, which OpenAL Soft writes to a file in place of a sound card."""

import os
import subprocess
import sys
import time
from functools import partial

import numpy as np
import pytest
from direct.showbase.ShowBase import ShowBase

from config.settings import Settings
from config.system.engine import configure_engine
from gui.devices.audio import CENTRE_GAIN, Mixer, Place
from models.sound import effects, tunes
from models.sound.synth import RATE, Score, Voice, Wave, frequency
from scenes.undertale1.cues.volume_sample import VolumeSample
from scenes.undertale1.rules import script
from tests.models.sound.ear import cents_off, decibels, peak, samples_of, strength, worst_click
from tests.window.harness import MAIN, PATIENCE, wait_until

LEFT, RIGHT = 0, 1
# Whether the mix is mono, the pan, and a note to know it by.
PANS = [(False, -1, "C5"), (False, 0, "D5"), (False, 0.5, "E5"), (False, 1, "G5"), (True, 1, "A5")]


class Recorder:
    def __init__(self, folder):
        self._file = folder / "mix.wav"
        (folder / "alsoft.conf").write_text(
            f"[general]\nfrequency={RATE}\nchannels=stereo\nsample-type=int16\ndither=false\n"
            f"[wave]\nfile={self._file}\n"
        )
        self.env = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(folder / "alsoft.conf")}

    @property
    def channels(self):
        data = self._file.read_bytes().partition(b"data")[2][4:]
        return np.frombuffer(data, "<i2", len(data) // 4 * 2).reshape(-1, 2).T.astype(float)

    @property
    def samples(self):
        return self.channels[LEFT]

    def listen(self, program, seconds, since=0):
        size = 4 * (since + seconds * RATE) + 100  # The last is for the header.
        program.wait_until(lambda: self._file.stat().st_size > size, "enough sound")
        return self.samples[since : since + round(seconds * RATE)]

    def first_sound(self, program, since=0):
        def find():
            return next(iter(np.flatnonzero(abs(self.samples[since:]) > 9) + since), 0)

        return program.wait_until(find, "a sound")


@pytest.fixture
def recorder(tmp_path):
    return Recorder(tmp_path)


@pytest.fixture
def play(start, recorder, tmp_path):
    def play(settings="", save=None):
        data = tmp_path / "data"
        data.mkdir()
        (data / "settings.toml").write_text(settings)
        if save:
            (data / "save.json").write_text(save)
        program = start("undertale1", env=recorder.env, size=(320, 180))
        program.wait_for_text(script.TITLE)
        return program

    return play


def test_the_title_plays_in_tune_at_a_fair_level_and_loops_to_the_sample(play, recorder):
    program = play()
    loop, step = len(samples_of(tunes.TITLE.score())), round(tunes.TITLE.step_seconds * RATE)
    mix = recorder.listen(program, loop / RATE + 1, recorder.first_sound(program))

    for at, note in enumerate(tunes.TITLE.melody.steps):
        if note not in "-.":
            heard = mix[at * step + 200 : (at + 1) * step - 400]
            assert abs(cents_off(heard, RATE, frequency(note))) < 3, note
            assert strength(heard, RATE, frequency(note)) > 0.02, note
    assert -21 < decibels(mix) < -19
    assert worst_click(mix) < 0.01
    first, again = mix[2000:RATE], mix[loop + 2000 : loop + RATE]
    assert peak(first - again) < 0.001


def test_quick_presses_and_leaving_neither_click_nor_clip(play, recorder):
    program = play()
    begun = recorder.first_sound(program)
    program.key("c", "z", "z", "c", "c", "c", "x", "x", "x", "l")
    program.wait_for_text(script.Flash.LOADED)
    program.key("Escape")
    mix = recorder.listen(program, (len(recorder.samples) - begun) / RATE + 1, begun)
    assert worst_click(mix) < 0.02
    assert peak(mix) < 0.95


def test_the_two_volumes_are_apart(play, recorder):
    program = play("music_volume = 0\neffects_volume = 50")
    assert peak(recorder.listen(program, 1, len(recorder.samples))) == 0
    program.key("c")
    confirmation = recorder.listen(program, 0.2, recorder.first_sound(program))
    assert 0.02 < peak(confirmation) < 0.04


def test_the_dark_door_hums_on_the_right_and_leaving_the_game_ends_all_sound(play, recorder):
    program = play(
        save="""{"version": 1, "room": "meadow", "player": {"x": 270, "y": 96}, "hp": 24,
        "gold": 12, "weapon": "Bent Knife", "inventory": [], "swords": [],
        "flags": {"wraith_defeated": false}}"""
    )

    def hum(side=RIGHT):  # No note of the title or the meadow is as low.
        return strength(recorder.channels[side][-RATE // 2 :], RATE, frequency("D2"))

    recorder.listen(program, 1, recorder.first_sound(program))
    assert hum() < 0.001
    program.key("x")
    program.wait_until(lambda: hum() > 0.01, "the hum")
    assert hum(LEFT) < 0.002
    program.key("Escape")
    program.wait_until(lambda: peak(recorder.channels[:, -RATE:]) == 0, "silence")


@pytest.fixture
def mix_of(recorder):
    def mix_of(scenario):
        """The two channels, once `scenario(base, settings)` has run in a process with no window."""
        command = [sys.executable, "-m", __name__, scenario.__name__]
        subprocess.run(
            command, env=os.environ | recorder.env, cwd=MAIN.parent, check=True, timeout=PATIENCE
        )
        return recorder.channels

    return mix_of


def play_out(base, is_playing):
    wait_until(lambda: base.task_mgr.step() or not is_playing(), "the sound's end")


def pile_up(base, settings):
    mixer = Mixer(base, settings)
    music = tunes.BATTLE.score(descant=True)
    mixer.set_loops(music, {music: Place(), tunes.HUM: Place(pan=1)})
    for _ in range(12):
        for effect in effects.STRIKE, effects.HURT, effects.LAUGH, effects.HURT, effects.HURT:
            mixer.play(effect, Place(pan=1))
        play_out(base, lambda: mixer.is_playing(effects.HURT))
    mixer.close()


def test_effects_that_pile_up_on_the_music_do_not_clip(mix_of):
    assert 0.5 < peak(mix_of(pile_up)) < 0.96


def pan_across(base, settings):
    mixer = Mixer(base, settings)
    for settings.mono, pan, note in PANS:
        score = Score(0.2, (Voice(Wave.TRIANGLE, 0.5, note),))
        mixer.play(score, Place(pan=pan))
        play_out(base, partial(mixer.is_playing, score))
    mixer.close()


def test_a_sound_is_heard_on_its_side_unless_the_mix_is_mono(mix_of):
    left, right = mix_of(pan_across)
    shares = []
    for _, _, note in PANS:
        at = round(frequency(note) * len(left) / RATE)
        on_left, on_right = (abs(np.fft.rfft(side)[at]) for side in (left, right))
        shares.append(on_right / (on_left + on_right))
    assert shares == pytest.approx([0, 0.5, 0.81, 1, 0.5], abs=0.03)


def drag_the_music_slider(base, settings):
    sample = VolumeSample(base, settings)
    for percent in range(99, 49, -1):
        settings.change("music_volume", percent)
    settings.change("effects_volume", 30)
    end = time.monotonic() + 1.5
    play_out(base, lambda: time.monotonic() < end)
    sample.close()


def test_each_slider_plays_one_sample_that_follows_its_volume(mix_of):
    left, _ = mix_of(drag_the_music_slider)
    start = np.flatnonzero(abs(left) > 9)[0]
    second_note = slice(round(0.85 * RATE), round(1.15 * RATE))
    heard, written = left[start:][second_note], samples_of(tunes.SAMPLE)[second_note]
    assert peak(heard) / peak(written) == pytest.approx(CENTRE_GAIN * 0.5**2, rel=0.1)
    assert strength(left[start : start + RATE // 2], RATE, frequency("F5")) > 0.0005
    assert worst_click(left) < 0.01


if __name__ == "__main__":
    configure_engine()
    globals()[sys.argv[1]](ShowBase(windowType="none"), Settings())
