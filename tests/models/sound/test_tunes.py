from itertools import pairwise

import pytest

from models.sound import effects, tunes
from models.sound.synth import RATE, Score, Wave
from tests.models.sound.ear import decibels, peak, samples_of, worst_click

MOTIFS = {name: each for name, each in vars(tunes).items() if isinstance(each, tunes.Motif)}
LOOPS = {name: motif.score(descant=True) for name, motif in MOTIFS.items()} | {"HUM": tunes.HUM}
EFFECTS = {name: each for name, each in vars(effects).items() if isinstance(each, Score)}


def onsets(motif):
    """The step and letter of each note of the melody."""
    return {(at, word[0]) for at, word in enumerate(motif.melody.steps) if word not in "-."}


def test_the_five_motifs_are_one_tune_that_decays():
    assert len(MOTIFS) == 5
    whole = onsets(tunes.TITLE)
    for motif in MOTIFS.values():
        assert len(onsets(motif) & whole) >= 2 / 3 * len(onsets(motif))
    kept = [len(onsets(m) & whole) for m in (tunes.TITLE, tunes.MEADOW, tunes.BATTLE)]
    assert all(a > b for a, b in pairwise([*kept, len(onsets(tunes.SEALED_DARK))]))


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_voices_of_one_length_and_no_click_even_at_its_seam(name):
    score = LOOPS[name]
    assert len({len(voice.steps) for voice in score.voices}) == 1
    assert {voice.wave for voice in score.voices} == {Wave.SQUARE, Wave.TRIANGLE}
    samples = samples_of(score)
    assert worst_click(samples + samples[:100]) < 0.005
    assert -27 < decibels(samples) < -19


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_heard_and_starts_and_ends_in_silence(name):
    samples = samples_of(EFFECTS[name])
    assert peak(samples) > 0.05
    assert peak([samples[0], samples[-1]]) < 0.001
    assert len(samples) < 2.5 * RATE


def test_the_loudest_effect_over_the_loudest_music_does_not_clip():
    loudest = [max(peak(samples_of(s)) for s in group.values()) for group in (LOOPS, EFFECTS)]
    assert sum(loudest) < 0.95
