import io
import wave

import pytest

from models.sound.synth import RATE, Score, Voice, Wave, frequency, wav_file
from tests.models.sound.ear import (
    cents_off,
    peak,
    samples_of,
    share_under_200_hz,
    strength,
    worst_click,
)

NOTES = [f"{name}{octave}" for octave in range(2, 7) for name in ("C", "D", "Eb", "F#", "A", "Bb")]


def tone(shape, notes, seconds=0.3, **shaping):
    return samples_of(Score(seconds, (Voice(shape, 0.5, notes, **shaping),)))


def test_notes_have_their_usual_frequencies():
    assert [round(frequency(note), 2) for note in ("A4", "C4", "F#2", "Bb5")] == [
        440,
        261.63,
        92.5,
        932.33,
    ]
    with pytest.raises(ValueError, match="H2"):
        frequency("H2")


@pytest.mark.parametrize("note", NOTES)
def test_every_note_is_within_two_cents(note):
    assert abs(cents_off(tone(Wave.SQUARE, note), RATE, frequency(note))) < 2


def test_the_ear_hears_a_wrong_pitch_and_a_cut_note():
    samples = tone(Wave.TRIANGLE, "A4")
    assert cents_off(samples, RATE, 440 / 2 ** (10 / 1200)) == pytest.approx(10, abs=1.5)
    loudest = samples.argmax()
    assert worst_click([*samples[:loudest], *[0] * 20]) > 0.3 > 0.01 > worst_click(samples)


@pytest.mark.parametrize(("shape", "third"), [(Wave.SQUARE, 1 / 3), (Wave.TRIANGLE, 1 / 9)])
def test_waves_have_their_own_overtones(shape, third):
    samples = tone(shape, "A3", half_life=60)
    first, second, heard = (strength(samples, RATE, 220 * n) for n in (1, 2, 3))
    assert heard / first == pytest.approx(third, rel=0.1)
    assert second / first < 0.001


def test_a_short_duty_moves_a_low_notes_power_above_200_hz_and_keeps_its_pitch():
    plain, thin = (tone(Wave.SQUARE, "D3", duty=duty) for duty in (0.5, 0.15))
    assert share_under_200_hz(plain) > 0.8 > 0.45 > share_under_200_hz(thin)
    assert abs(cents_off(thin, RATE, frequency("D3"))) < 2
    assert abs(thin.mean()) < 0.005 * thin.max()


def test_a_note_halves_in_its_half_life_and_ends_in_silence():
    samples = tone(Wave.TRIANGLE, "A4 - - .", half_life=0.3)
    step = len(samples) // 4
    assert peak(samples[2 * step :]) / peak(samples[step:]) == pytest.approx(0.5, abs=0.01)
    assert samples[0] == 0
    assert peak(samples[3 * step - 1 :]) == 0


def test_voices_add_up():
    low, high = Voice(Wave.TRIANGLE, 0.3, "D3 - ."), Voice(Wave.SQUARE, 0.2, "A4 . F4", delay=1)
    for step in (0.1, 1):  # The longer is mixed in several pieces.
        apart = samples_of(Score(step, (low,))) + samples_of(Score(step, (high,)))
        assert abs(apart - samples_of(Score(step, (low, high)))).max() <= 1


def test_the_file_is_a_wav_of_the_right_length():
    with wave.open(io.BytesIO(wav_file(Score(0.5, (Voice(Wave.NOISE, 0.1, "A5 ."),))))) as file:
        assert file.getnframes() == file.getframerate() == RATE
