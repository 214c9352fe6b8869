"""Listens to the real mix, which OpenAL Soft writes to a file in place of a sound card."""

from array import array

import pytest

from models.sound import tunes
from models.sound.synth import RATE, frequency
from scenes.undertale1.rules import script
from tests.models.sound.ear import cents_off, decibels, peak, samples_of, strength, worst_click


class Recorder:
    def __init__(self, folder):
        self._file = folder / "mix.wav"
        (folder / "alsoft.conf").write_text(
            f"[general]\nfrequency={RATE}\nchannels=stereo\nsample-type=int16\ndither=false\n"
            f"[wave]\nfile={self._file}\n"
        )
        self.env = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(folder / "alsoft.conf")}

    @property
    def samples(self):
        """The left channel so far."""
        data = self._file.read_bytes().partition(b"data")[2][4:]
        return array("h", data[: len(data) // 4 * 4])[::2]

    def listen(self, program, seconds, since=0):
        program.wait_until(lambda: len(self.samples) > since + seconds * RATE, "enough sound")
        return self.samples[since : since + round(seconds * RATE)]

    def first_sound(self, program, since=0):
        def find():
            return next((at for at, v in enumerate(self.samples[since:], since) if abs(v) > 9), 0)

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
        program = start("undertale1", env=recorder.env)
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
    assert -30 < decibels(mix) < -20
    assert worst_click(mix) < 0.01
    first, again = mix[2000:RATE], mix[loop + 2000 : loop + RATE]
    assert peak([a - b for a, b in zip(first, again, strict=True)]) < 0.001


def test_quick_presses_and_leaving_neither_click_nor_clip(play, recorder):
    program = play()
    begun = recorder.first_sound(program)
    program.key("c", "z", "z", "c", "c", "c", "x", "x", "x", "l")
    program.wait_for_text(script.Flash.LOADED)
    program.key("Escape")
    mix = recorder.listen(program, (len(recorder.samples) - begun) / RATE + 1, begun)
    assert worst_click(mix) < 0.01
    assert peak(mix) < 0.8


def test_the_two_volumes_are_apart(play, recorder):
    program = play("music_volume = 0\neffects_volume = 50")
    assert peak(recorder.listen(program, 1, len(recorder.samples))) == 0
    program.key("c")
    confirmation = recorder.listen(program, 0.2, recorder.first_sound(program))
    assert 0.01 < peak(confirmation) < 0.03


def test_the_dark_door_hums_and_leaving_the_game_ends_all_sound(play, recorder):
    program = play(
        save="""{"version": 1, "room": "meadow", "player": {"x": 280, "y": 96}, "hp": 24,
        "gold": 12, "weapon": "Bent Knife", "inventory": [], "swords": [],
        "flags": {"wraith_defeated": false}}"""
    )

    def hum():  # No note of the title or the meadow is as low.
        return strength(recorder.samples[-RATE // 2 :], RATE, frequency("D2"))

    recorder.listen(program, 1, recorder.first_sound(program))
    assert hum() < 0.001
    program.key("x")
    program.wait_until(lambda: hum() > 0.02, "the hum")
    program.key("Escape")
    program.wait_until(lambda: peak(recorder.samples[-3 * RATE :]) == 0, "silence")
